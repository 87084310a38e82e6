//! Decides what the 5×5 LEDs show. No hardware is used here.

use life_nostd::{Board, Size, Window};

/// Five rows from the top. In each, the leftmost LED is the highest of five bits.
pub type Picture = [u8; 5];

pub const DARK: Picture = [0; 5];
pub const DOT: Picture = [0, 0, 0b00100, 0, 0];
pub const TICK: Picture = [0, 0b00001, 0b00010, 0b10100, 0b01000];
pub const CROSS: Picture = [0b10001, 0b01010, 0b00100, 0b01010, 0b10001];

const SIGN_MILLIS: u32 = 700;

/// Looking at the board takes time from the game, so it is not done more often.
const REFRESH_MILLIS: u32 = 50;

pub struct Display {
    /// Whether the board has changed since it was last looked at.
    pub is_stale: bool,
    window: Window,
    cells: Picture,
    /// When the picture was last set, and how long it stays.
    since: u32,
    stays: u32,
    sign: Option<Picture>,
}

impl Display {
    pub const fn new() -> Self {
        Self {
            is_stale: true,
            window: Window::new(Size::new(5, 5).unwrap()),
            cells: DARK,
            since: 0,
            stays: 0,
            sign: None,
        }
    }

    /// Shows for a moment whether a save worked.
    pub fn sign(&mut self, is_saved: bool) {
        self.sign = Some(if is_saved { TICK } else { CROSS });
    }

    /// The picture to show from `now`, if it is time for another.
    pub fn update(&mut self, board: &Board, is_running: bool, now: u32) -> Option<Picture> {
        if let Some(sign) = self.sign.take() {
            self.since = now;
            self.stays = SIGN_MILLIS;
            return Some(sign);
        }
        if now.wrapping_sub(self.since) < self.stays {
            return None;
        }
        self.since = now;
        self.stays = REFRESH_MILLIS;
        if core::mem::take(&mut self.is_stale) {
            // During a run, the window moves only when it has gone dark.
            if !is_running || self.cells == DARK {
                self.window.follow(board);
            }
            self.cells = self.look(board);
        }
        // An empty board blinks, so that it is not taken for a dead micro:bit.
        let blinks = self.cells == DARK && now % 1024 < 128;
        Some(if blinks { DOT } else { self.cells })
    }

    /// A board that is smaller than the LEDs goes in their middle.
    fn look(&self, board: &Board) -> Picture {
        let size = self.window.size();
        let (top, left) = ((5 - size.rows()) / 2, (5 - size.cols()) / 2);
        let mut picture = DARK;
        for (row, bits) in picture.iter_mut().skip(top).enumerate() {
            for col in 0..size.cols() {
                if self.window.get(board, row, col) {
                    *bits |= 0b10000 >> (left + col);
                }
            }
        }
        picture
    }
}
