//! `Serial`, on a model of a wire and of the drivers that people have.
//!
//! Time is in microseconds, and passes only in the driver. The sender never waits.

mod common;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use common::*;
use embedded_hal_nb::{nb, serial};
use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write};
use life_nostd::{Board, Format, Platform, Serial, Store, play};

/// Ten bits at 115200 baud.
const BYTE: u64 = 87;
const SECOND: u64 = 1_000_000;
/// In a burst, this stands for a break on the line.
const BREAK: u8 = b'~';

/// When a driver tells of an error.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Tells {
    /// Ahead of the bytes that it holds.
    AtOnce,
    /// When it has no more bytes, even those that came after the error.
    Late,
    /// The same, but only to `read`. After a break it is deaf until then.
    OnlyToRead,
}

/// In every driver, `flush` waits until the last bit has left.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Driver {
    tells: Tells,
    /// The bytes that it holds in each direction.
    room: usize,
    /// Otherwise `read` returns 0 while it is empty.
    waits_to_read: bool,
    /// Otherwise `write` returns 0 while it is busy.
    waits_to_write: bool,
    /// It sends nothing until it is full, or flushed.
    needs_flush: bool,
    /// It is used through the traits of `embedded-hal-nb`.
    is_nb: bool,
}

const BY_THE_BOOK: Driver = Driver {
    tells: Tells::AtOnce,
    room: 64,
    waits_to_read: true,
    waits_to_write: true,
    needs_flush: false,
    is_nb: false,
};
const LATE_WITH_ERRORS: Driver = Driver {
    tells: Tells::Late,
    room: 32,
    ..BY_THE_BOOK
};
/// As embassy-rp's `BufferedUart` does.
const HIDES_ERRORS: Driver = Driver {
    tells: Tells::OnlyToRead,
    ..BY_THE_BOOK
};
/// As embassy-stm32's `BufferedUart` does.
const READS_0: Driver = Driver {
    waits_to_read: false,
    ..BY_THE_BOOK
};
/// As stm32f4xx-hal does.
const WRITES_0: Driver = Driver {
    room: 1,
    waits_to_write: false,
    ..BY_THE_BOOK
};
const NEEDS_FLUSH: Driver = Driver {
    needs_flush: true,
    ..BY_THE_BOOK
};
/// As stm32f4xx-hal has it.
const NB: Driver = Driver {
    waits_to_read: false,
    is_nb: true,
    ..WRITES_0
};
/// As rp2040-hal has it.
const NB_WITH_FIFOS: Driver = Driver {
    tells: Tells::Late,
    room: 32,
    ..NB
};

const DRIVERS: [Driver; 8] = [
    BY_THE_BOOK,
    LATE_WITH_ERRORS,
    HIDES_ERRORS,
    READS_0,
    WRITES_0,
    NEEDS_FLUSH,
    NB,
    NB_WITH_FIFOS,
];

/// A UART's input has no end. So the model unwinds the game with this, when nothing more can happen.
struct PowerOff;

struct Machine {
    driver: Driver,
    now: u64,
    /// Bytes still to come, each with the time that it arrives.
    line: VecDeque<(u64, u8)>,
    held: VecDeque<u8>,
    has_error: bool,
    is_deaf: bool,
    lost: usize,
    /// Written, and waiting for a flush.
    unsent: Vec<u8>,
    /// When the last bit of `output` leaves.
    busy_until: u64,
    output: Vec<u8>,
}

impl Machine {
    fn pass(&mut self, micros: u64) {
        self.now += micros;
        assert!(self.now < 20 * SECOND, "the console is stuck");
        while let Some((_, byte)) = self.line.pop_front_if(|(time, _)| *time <= self.now) {
            if byte == BREAK || self.is_deaf || self.held.len() == self.driver.room {
                self.is_deaf |= byte == BREAK && self.driver.tells == Tells::OnlyToRead;
                self.has_error = true;
                self.lost += 1;
            } else {
                self.held.push_back(byte);
            }
        }
    }

    fn pass_until(&mut self, time: u64) {
        self.pass(time.saturating_sub(self.now));
    }

    fn is_error_due(&self) -> bool {
        self.has_error && (self.driver.tells == Tells::AtOnce || self.held.is_empty())
    }

    fn send_unsent(&mut self) {
        self.busy_until = self.busy_until.max(self.now) + BYTE * self.unsent.len() as u64;
        self.output.append(&mut self.unsent);
    }
}

struct Uart<'a>(&'a RefCell<Machine>);

impl ErrorType for Uart<'_> {
    type Error = ErrorKind;
}

impl ReadReady for Uart<'_> {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        let machine = &mut *self.0.borrow_mut();
        machine.pass(10);
        let shows_error = machine.is_error_due() && machine.driver.tells != Tells::OnlyToRead;
        Ok(shows_error || !machine.held.is_empty())
    }
}

impl Read for Uart<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let machine = &mut *self.0.borrow_mut();
        loop {
            if machine.is_error_due() {
                machine.has_error = false;
                machine.is_deaf = false;
                return Err(ErrorKind::Other);
            }
            if let Some(byte) = machine.held.pop_front() {
                buffer[0] = byte;
                return Ok(1);
            }
            let is_silent = machine.now > machine.busy_until + SECOND / 2;
            match machine.line.front() {
                Some(&(next, _)) if machine.driver.waits_to_read => machine.pass_until(next),
                None if machine.driver.waits_to_read || is_silent => {
                    resume_unwind(Box::new(PowerOff))
                }
                _ => {
                    machine.pass(10);
                    return Ok(0);
                }
            }
        }
    }
}

impl Write for Uart<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        let machine = &mut *self.0.borrow_mut();
        let room = machine.driver.room;
        let has_room_at = machine.busy_until.saturating_sub(BYTE * room as u64);
        if machine.now < has_room_at && !machine.driver.waits_to_write {
            machine.pass(10);
            return Ok(0);
        }
        machine.pass_until(has_room_at);
        machine.unsent.push(bytes[0]);
        if !machine.driver.needs_flush || machine.unsent.len() == room {
            machine.send_unsent();
        }
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        let machine = &mut *self.0.borrow_mut();
        machine.send_unsent();
        machine.pass_until(machine.busy_until);
        Ok(())
    }
}

fn one_byte(count: Result<usize, ErrorKind>) -> nb::Result<(), serial::ErrorKind> {
    match count {
        Ok(0) => Err(nb::Error::WouldBlock),
        Ok(_) => Ok(()),
        Err(_) => Err(nb::Error::Other(serial::ErrorKind::Overrun)),
    }
}

impl serial::ErrorType for Uart<'_> {
    type Error = serial::ErrorKind;
}

impl serial::Read for Uart<'_> {
    fn read(&mut self) -> nb::Result<u8, serial::ErrorKind> {
        let mut byte = [0];
        one_byte(Read::read(self, &mut byte))?;
        Ok(byte[0])
    }
}

impl serial::Write for Uart<'_> {
    fn write(&mut self, byte: u8) -> nb::Result<(), serial::ErrorKind> {
        one_byte(Write::write(self, &[byte]))
    }

    fn flush(&mut self) -> nb::Result<(), serial::ErrorKind> {
        one_byte(Write::flush(self).map(|()| 1))
    }
}

/// Sends each burst at full rate, starting at its time.
fn machine(driver: Driver, bursts: &[(u64, &str)]) -> RefCell<Machine> {
    let timed = |&(start, text): &(u64, &str)| {
        let times = (start..).step_by(BYTE as usize);
        times.zip(text.bytes()).collect::<Vec<_>>()
    };
    RefCell::new(Machine {
        driver,
        now: 0,
        line: bursts.iter().flat_map(timed).collect(),
        held: VecDeque::new(),
        has_error: false,
        is_deaf: false,
        lost: 0,
        unsent: Vec::new(),
        busy_until: 0,
        output: Vec::new(),
    })
}

/// It wraps round in the first second.
fn timer(machine: &RefCell<Machine>) -> impl FnMut() -> u32 {
    || (machine.borrow().now as u32).wrapping_sub(500_000)
}

fn play_until_power_off(console: impl Platform, store: &mut impl Store, board: &mut Board) {
    let game = AssertUnwindSafe(|| play(console, store, board, &mut blank()).is_ok());
    let cause = catch_unwind(game).expect_err("the game ended by itself");
    assert!(cause.is::<PowerOff>());
}

/// Returns the output, and how many bytes were lost.
fn played(driver: Driver, board: &mut Board, bursts: &[(u64, &str)]) -> (String, usize) {
    let machine = machine(driver, bursts);
    let uart = Uart(&machine);
    if driver.is_nb {
        play_until_power_off(Serial::from_nb(uart, timer(&machine)), &mut (), board);
    } else {
        play_until_power_off(Serial::new(uart, timer(&machine)), &mut (), board);
    }
    let Machine { output, lost, .. } = machine.into_inner();
    (String::from_utf8(output).unwrap(), lost)
}

#[test]
fn every_driver_shows_each_reply_whole_and_waits_for_the_next_key() {
    let prompt = "Type s for the next generation, n to save, or help.\r\n";
    let expected = format!(
        "___\r\n|*|\r\n___\r\nGeneration 0, population 1\r\n{prompt}s\r\n\
         ___\r\n| |\r\n___\r\nGeneration 1, population 0: died out\r\n{prompt}he"
    );
    for driver in DRIVERS {
        let bursts = [(SECOND / 10, "s\r"), (SECOND / 5, "he")];
        let (output, _) = played(driver, &mut drawn("*"), &bursts);
        assert_eq!(output, expected, "{driver:?}");
    }
}

#[test]
fn no_flush_loses_a_byte_whenever_the_player_starts_to_paste() {
    let new = soup(size(8, 8), 1);
    let paste = format!("load\r{}end\r", written(&new, Format::Board));
    for driver in DRIVERS {
        for start in (0..40_000).step_by(701) {
            let mut board = drawn("*");
            let (_, lost) = played(driver, &mut board, &[(start, &paste)]);
            assert_eq!((lost, &board), (0, &new), "{driver:?} at {start}");
        }
    }
}

#[test]
fn a_full_board_pasted_at_line_rate_loads_whole() {
    let full = soup(size(100, 100), 1);
    let paste = format!("load\r{}end\r", written(&full, Format::Board));
    for driver in DRIVERS {
        let mut board = drawn("*");
        let (output, _) = played(driver, &mut board, &[(SECOND, &paste)]);
        assert!(!output.contains("error"), "{driver:?}: {output}");
        assert_eq!(board, full);
    }
}

#[test]
fn a_paste_that_lost_bytes_is_refused_wherever_the_loss_ends() {
    // What is left of this after any loss is still a good pattern.
    let paste = format!("load\r{}!\rend\r", "ooooooo$\r".repeat(60));
    let old = soup(size(30, 30), 1);
    let new = read(&paste[5..paste.len() - 4]);
    for driver in DRIVERS {
        let mut whole = 0;
        let mut taken_back = 0;
        // The first frame takes about 100 ms to print, and the paste 48 ms to send.
        for start in (40_000..100_000).step_by(173) {
            let mut board = old.clone();
            let (output, lost) =
                played(driver, &mut board, &[(start, &paste), (SECOND / 3, "\x03")]);
            if lost == 0 {
                whole += 1;
                assert_eq!(Ok(board), new, "{driver:?} at {start}");
            } else {
                assert!(output.contains("error"), "{driver:?} at {start}: {output}");
                assert_eq!(board, old, "{driver:?} at {start}: {output}");
                taken_back += usize::from(output.matches("Generation").count() == 3);
            }
        }
        assert!((1..300).contains(&whole));
        assert_eq!(taken_back > 0, driver == HIDES_ERRORS, "{driver:?}");
    }
}

#[test]
fn the_console_hears_again_after_a_break_which_does_not_cost_an_earlier_paste() {
    let bursts = [
        (1000, "load\r2 2\r1 1\r1 1\rend\r"),
        (SECOND, "~"),
        (2 * SECOND, "\r"),
        (3 * SECOND, "s 3\r"),
    ];
    for driver in DRIVERS {
        let mut board = drawn("*");
        let (output, _) = played(driver, &mut board, &bursts);
        assert!(output.contains("Generation 0, population 4: still life"));
        assert!(output.contains("error: input was lost"), "{output}");
        assert_eq!((board.generation(), board.population()), (3, 4));
    }
}

#[test]
fn ctrl_c_stops_a_run_and_the_player_is_told_of_what_it_dropped() {
    for driver in DRIVERS {
        let bursts = [(0, "s 1000000000000\r"), (30_000, "n\r\x03")];
        let (output, _) = played(driver, &mut drawn("*"), &bursts);
        assert!(output.contains("Stopped.") && output.contains("typed ahead was dropped"));
    }
}

#[test]
fn watch_keeps_time_while_the_timer_wraps_round() {
    let mut board = drawn("... *** ...");
    played(BY_THE_BOOK, &mut board, &[(0, "watch\r"), (1_080_000, " ")]);
    assert_eq!(board.generation(), 10);
}

#[test]
fn a_sender_that_is_held_back_loses_nothing() {
    let full = soup(size(100, 100), 1);
    let machine = machine(HIDES_ERRORS, &[]);
    let script = format!("s 50\rload\r{}end\rn\r", written(&full, Format::Board));
    machine.borrow_mut().held.extend(script.bytes());
    let mut saves = Saves::default();
    let console = Serial::new(Uart(&machine), timer(&machine));
    play_until_power_off(console, &mut saves, &mut soup(size(50, 50), 2));
    assert_eq!(saves.0, [full]);
}

#[test]
fn with_nowhere_to_save_n_says_so_in_each_language_and_the_game_goes_on() {
    for (in_portuguese, words) in [(false, "\nThere is nowhere"), (true, "\nAqui não há onde")] {
        let machine = machine(BY_THE_BOOK, &[(0, "n\rs\r")]);
        let console = Serial::new(Uart(&machine), timer(&machine));
        let mut board = drawn("*");
        match in_portuguese {
            true => play_until_power_off(console.in_portuguese(), &mut (), &mut board),
            false => play_until_power_off(console, &mut (), &mut board),
        }
        let output = String::from_utf8(machine.into_inner().output).unwrap();
        assert!(output.contains(words), "{output}");
        assert_eq!(board.generation(), 1);
    }
}
