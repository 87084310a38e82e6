//! The micro:bit's LEDs and buttons: their logic on the desktop, then the whole in QEMU.

#[path = "../life-nostd/firmware/microbit/src/full/buttons.rs"]
mod buttons;
#[path = "../life-nostd/firmware/microbit/src/full/display.rs"]
mod display;

use std::time::Instant;

use life_nostd::{Board, Pattern, Size};

use crate::support::qemu::{PROMPT, Qemu};
use crate::support::*;
use buttons::{Buttons, Press};
use display::{CROSS, DARK, DOT, Display, Picture, TICK};

/// Each part is the buttons that are down, and for how many milliseconds.
fn presses(parts: &[(&str, u16)]) -> Vec<Press> {
    let mut buttons = Buttons::new();
    let samples = parts.iter().chain(&[("", 100)]);
    samples
        .flat_map(|&(down, millis)| (0..millis / 2).map(move |_| down))
        .filter_map(|down| buttons.sample(down.contains('a'), down.contains('b'), 2))
        .collect()
}

#[test]
fn a_steps_once_for_each_press_however_long_and_however_it_bounces() {
    let bounce = [("a", 2), ("", 4), ("a", 6), ("", 2)];
    for millis in [30, 200, 65_000] {
        let press = [&bounce[..], &[("a", millis)], &bounce, &[("", 40)]].concat();
        assert_eq!(presses(&press.repeat(3)), [Press::A; 3]);
    }
    assert_eq!(presses(&bounce), []);
}

#[test]
fn b_saves_once_after_a_second() {
    assert_eq!(presses(&[("b", 900), ("", 50), ("b", 900)]), []);
    assert_eq!(
        presses(&[("b", 600), ("", 4), ("b", 60_000), ("b", 60_000)]),
        [Press::HoldB]
    );
}

#[test]
fn both_make_one_soup_and_neither_step_nor_save() {
    for (first, last) in [("a", "a"), ("a", "b"), ("b", "a"), ("b", "b")] {
        let parts = [
            (first, 100),
            ("ab", 3000),
            (last, 3000),
            ("", 50),
            ("a", 50),
        ];
        assert_eq!(presses(&parts), [Press::Both, Press::A]);
    }
}

fn picture(board: &Board) -> Picture {
    Display::new().update(board, false, 500).unwrap()
}

fn lit(picture: Picture) -> usize {
    picture.iter().map(|row| row.count_ones() as usize).sum()
}

fn board(text: &str) -> Board {
    let mut board = Board::new(Size::ZERO);
    life_nostd::read(text.as_bytes(), &mut board, None).unwrap();
    board
}

/// No turn or mirror of this is the same.
const LOPSIDED: (&str, Picture) = (
    "5 5\n11001\n00100\n10110\n01001\n11100\n",
    [0b11001, 0b00100, 0b10110, 0b01001, 0b11100],
);

#[test]
fn a_5x5_board_appears_exactly_and_a_smaller_one_in_the_middle() {
    assert_eq!(picture(&board(LOPSIDED.0)), LOPSIDED.1);
    assert_eq!(picture(&board("1 3\n1 1 0\n")), [0, 0, 0b01100, 0, 0]);
}

#[test]
fn something_is_lit_whenever_anything_lives() {
    let mut rng = fastrand::Rng::with_seed(30);
    let mut display = Display::new();
    for round in 0..500 {
        let mut board = Board::new(Size::new(rng.usize(..=100), rng.usize(..=100)).unwrap());
        board.randomize(rng.f64().powi(10), rng.u64(..));
        display.is_stale = true;
        let picture = display.update(&board, false, round * 1024 + 500).unwrap();
        assert_eq!(lit(picture) > 0, board.population() > 0, "{board:?}");
    }
}

#[test]
fn the_window_keeps_a_glider_whole_and_holds_still_for_a_blinker() {
    let mut display = Display::new();
    let mut glider = board("bo$2bo$3o!");
    let mut look = |board: &Board| {
        display.is_stale = true;
        display
            .update(board, false, board.generation() as u32 * 1024 + 500)
            .unwrap()
    };
    for _ in 0..150 {
        glider.step();
        assert_eq!(lit(look(&glider)), 5);
    }
    let mut blinker = board("3o!");
    let [first, second] = [(); 2].map(|()| {
        blinker.step();
        look(&blinker)
    });
    assert_eq!(std::array::from_fn(|row| first[row] & second[row]), DOT);
}

#[test]
fn an_empty_board_blinks_and_a_save_shows_a_sign_for_a_moment() {
    let mut display = Display::new();
    let empty = board("0 0\n");
    let shown = [0, 500, 1030].map(|now| display.update(&empty, false, now));
    assert_eq!(shown, [Some(DOT), Some(DARK), Some(DOT)]);
    for (is_saved, sign, now) in [(true, TICK, 1500), (false, CROSS, u32::MAX - 100)] {
        display.sign(is_saved);
        let shown =
            [0, 600, 700].map(|later| display.update(&empty, false, now.wrapping_add(later)));
        assert_eq!(shown, [Some(sign), None, Some(DARK)]);
    }
}

const A: u8 = 17;
const B: u8 = 26;

/// For each of the v1's three wired rows, the place in the picture of each wired column.
const WIRING: [&str; 3] = [
    "00 02 04 34 33 32 31 30 21",
    "24 20 22 01 03 43 41",
    "42 44 40 10 11 12 13 14 23",
];

impl Qemu {
    /// Waits for the next row of LEDs to light, and returns it with its lit columns.
    fn next_row(&mut self) -> (usize, u32) {
        let start = Instant::now();
        let mut first = None;
        loop {
            let pins = u32::from_str_radix(&self.qtest("readl 0x50000504")[2..], 16).unwrap();
            let rows = pins >> 13 & 0b111;
            assert!(rows.count_ones() <= 1, "two rows are lit at once");
            if rows != 0 && *first.get_or_insert(rows) != rows {
                return (rows.trailing_zeros() as usize, !pins >> 4);
            }
            assert!(start.elapsed() < PATIENCE, "the LEDs are not being scanned");
        }
    }

    fn leds(&mut self) -> Picture {
        let mut picture = DARK;
        let mut seen = [false; 3];
        while seen != [true; 3] {
            let (row, columns) = self.next_row();
            seen[row] = true;
            for (column, place) in WIRING[row].split(' ').enumerate() {
                let place: usize = place.parse().unwrap();
                picture[place / 10] |= u8::from(columns >> column & 1 == 1) << (4 - place % 10);
            }
        }
        picture
    }

    #[track_caller]
    fn wait_for_leds(&mut self, wanted: Picture) {
        let start = Instant::now();
        while self.leds() != wanted {
            assert!(start.elapsed() < PATIENCE, "{:?}", self.leds());
        }
    }

    /// Drives the pins, and waits long enough for that to count.
    fn set(&mut self, pins: &[u8], level: u8) {
        for pin in pins {
            self.qtest(&format!(
                "set_irq_in /machine/nrf51 unnamed-gpio-in {pin} {level}"
            ));
        }
        // The rows are the chip's own clock.
        (0..15).for_each(|_| _ = self.next_row());
    }

    /// Holds the buttons until the console has answered, and returns the answer.
    fn press(&mut self, pins: &[u8]) -> String {
        self.set(pins, 0);
        let reply = self.read_until(PROMPT);
        self.set(pins, 1);
        reply
    }
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn with_only_buttons_it_lights_up_steps_saves_and_resumes() {
    let mut chip = Qemu::firmware();
    let mut gun = Board::new(Size::ZERO);
    Pattern::glider_gun().load(&mut gun, None).unwrap();
    chip.wait_for_leds(picture(&gun));

    assert!(chip.press(&[A]).contains("\nGeneration 1,"));
    assert!(chip.press(&[A]).contains("\nGeneration 2,"));
    assert!(chip.press(&[B]).starts_with("n\nSaved to flash"));
    let soup = chip.press(&[B, A]);
    assert!(
        soup.contains("\nGeneration 0,") && soup.contains("\nseed: "),
        "{soup}"
    );
    assert!(chip.reset().contains("\nGeneration 2,"));
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn the_leds_show_what_is_typed_and_a_half_typed_line_survives_a_press() {
    let mut chip = Qemu::firmware();
    chip.paste(LOPSIDED.0);
    chip.wait_for_leds(LOPSIDED.1);
    // Every LED is tried, so each wire is checked.
    chip.ask("random 100");
    chip.wait_for_leds([0b11111; 5]);

    chip.send("pattern bli");
    chip.read_until("pattern bli");
    chip.press(&[A]);
    assert!(chip.ask("nker").starts_with("pattern blinker\n_"));
    chip.wait_for_leds([0, 0, 0b01110, 0, 0]);
    // The sign is brief, and a slow machine may miss it.
    let mut tries = 0..20;
    assert!(tries.any(|_| {
        chip.ask("n");
        (0..20).any(|_| chip.leds() == TICK)
    }));
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn the_leds_are_scanned_during_a_long_run_and_a_paste() {
    let mut chip = Qemu::firmware();
    chip.paste("5 5\r00000\r00000\r00110\r00110\r00000\r");
    chip.send("s 1000000000000\r");
    chip.read_until("s 1000000000000\r\n");
    chip.wait_for_leds([0, 0, 0b00110, 0b00110, 0]);
    assert!(chip.press(&[A]).contains("Stopped."));

    chip.send("load\r");
    chip.read_until("Ctrl-D.\r\n");
    chip.wait_for_leds([0, 0, 0b00110, 0b00110, 0]);
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn each_press_that_had_to_wait_is_one_step() {
    let mut chip = Qemu::firmware();
    chip.send("load\r");
    chip.read_until("Ctrl-D.\r\n");
    for level in [0, 1].repeat(3) {
        chip.set(&[A], level);
    }
    chip.ask("1 3\r111\rend");
    for generation in 1..=3 {
        assert!(
            chip.read_until(PROMPT)
                .contains(&format!("\nGeneration {generation},"))
        );
    }
}
