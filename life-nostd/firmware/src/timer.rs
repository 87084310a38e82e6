//! A one-shot timer that wakes the CPU. The nRF51 has no SysTick.

use cortex_m::peripheral::NVIC;

use crate::chip::pac::{self, Interrupt, interrupt};

pub struct Timer(pac::TIMER0);

impl Timer {
    pub fn new(timer: pac::TIMER0) -> Self {
        // 16 MHz / 2⁴ counts microseconds. The chip resets to this; QEMU does not.
        // SAFETY: the prescaler takes 0 to 9.
        timer.prescaler.write(|w| unsafe { w.prescaler().bits(4) });
        timer.bitmode.write(|w| w.bitmode()._32bit());
        // SAFETY: no critical section relies on the interrupt's own mask.
        unsafe { NVIC::unmask(Interrupt::TIMER0) };
        Self(timer)
    }

    pub fn start(&mut self, millis: u32) {
        // SAFETY: any count is valid, and writing 1 starts a task.
        unsafe {
            self.0.tasks_clear.write(|w| w.bits(1));
            self.0.cc[0].write(|w| w.bits(millis.saturating_mul(1000).max(1)));
            self.0.events_compare[0].reset();
            self.0.intenset.write(|w| w.compare0().set());
            self.0.tasks_start.write(|w| w.bits(1));
        }
    }

    pub fn has_expired(&self) -> bool {
        self.0.events_compare[0].read().bits() != 0
    }

    pub fn stop(&mut self) {
        // SAFETY: writing 1 starts a task.
        self.0.tasks_stop.write(|w| unsafe { w.bits(1) });
    }
}

/// Waking the CPU was the whole job. The event stays set for `has_expired`.
#[interrupt]
fn TIMER0() {
    // SAFETY: the block is always mapped, and this one write is atomic.
    let timer = unsafe { &*pac::TIMER0::ptr() };
    timer.intenclr.write(|w| w.compare0().clear());
}
