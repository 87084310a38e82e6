//! Time, sleep and chance.

use cortex_m::peripheral::NVIC;
use rp2040_hal::fugit::ExtU32;
use rp2040_hal::pac::{Interrupt, interrupt};
use rp2040_hal::rosc::{Enabled, RingOscillator};
use rp2040_hal::timer::{Alarm, Alarm0, Timer};

pub struct Clock {
    timer: Timer,
    alarm: Alarm0,
    oscillator: RingOscillator<Enabled>,
}

impl Clock {
    pub fn new(mut timer: Timer, oscillator: RingOscillator<Enabled>) -> Self {
        let mut alarm = timer.alarm_0().expect("taken only here");
        alarm.enable_interrupt();
        Self {
            timer,
            alarm,
            oscillator,
        }
    }

    /// Since the boot.
    pub fn micros(&self) -> u64 {
        self.timer.get_counter().ticks()
    }

    /// The time, mixed with bits from an oscillator that keeps no exact time.
    pub fn noise(&self) -> u32 {
        let add_bit = |bits: u32, _| bits << 1 | u32::from(self.oscillator.get_random_bit());
        (0..32).fold(0, add_bit) ^ self.timer.get_counter_low()
    }

    /// Sleeps until USB has work, or for a millisecond. In a port, it may do nothing.
    pub fn nap(&mut self) {
        // An interrupt that is held back still ends `wfi`, so none is missed just before it.
        cortex_m::interrupt::free(|_| {
            self.alarm.clear_interrupt();
            // It refuses only a time of over an hour.
            let _ = self.alarm.schedule(1.millis());
            for interrupt in [Interrupt::TIMER_IRQ_0, Interrupt::USBCTRL_IRQ] {
                NVIC::unpend(interrupt);
                // SAFETY: the handlers below share no data with the program.
                unsafe { NVIC::unmask(interrupt) };
            }
            cortex_m::asm::wfi();
        });
    }
}

// These only wake the CPU. Each turns itself off, as its cause is still there.

#[interrupt]
fn TIMER_IRQ_0() {
    NVIC::mask(Interrupt::TIMER_IRQ_0);
}

#[interrupt]
fn USBCTRL_IRQ() {
    NVIC::mask(Interrupt::USBCTRL_IRQ);
}
