//! What follows from the largest side. CI runs this with lower limits too.

mod common;

use common::*;
use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use life_nostd::flash::{SaveError, Slots, Written};
use life_nostd::{Board, Format, Size, play_with_flash};

const SIDE: usize = Size::MAX.rows();

#[test]
fn the_limit_is_the_one_that_the_build_asked_for() {
    let asked = option_env!("LIFE_MAX_SIDE").unwrap_or("100");
    assert_eq!(Size::MAX.to_string(), format!("{asked}x{asked}"));
}

#[test]
fn the_largest_board_is_read_back_whole() {
    let board = soup(Size::MAX, 1);
    for format in [Format::Board, Format::Rle, Format::Cells] {
        assert_eq!(read(written(&board, format)).as_ref(), Ok(&board));
    }
}

#[test]
fn each_refusal_of_a_larger_board_gives_the_limit() {
    let over = SIDE + 1;
    for (file, words) in [
        (format!("{over} 1\n"), format!("at most {SIDE} rows")),
        ("0 ".repeat(over), format!("at most {SIDE} cells")),
        ("0 1 0\n".repeat(over), format!("after {SIDE} rows")),
        (
            format!("x = 1, y = 1, rule = B3/S23:P{over},1\no!"),
            format!("larger than {SIDE}x{SIDE}"),
        ),
    ] {
        let message = read(&file).unwrap_err();
        assert!(message.contains(&words), "{message}");
    }
    let (replies, _) = Trickle::<false>::new(format!("new {over}x1\n")).play(&mut blank());
    assert!(replies.contains(&format!("0 to {SIDE},")), "{replies}");
}

#[test]
fn a_built_in_pattern_loads_if_its_cells_fit_and_otherwise_costs_no_game() {
    for (name, side, population) in [
        ("glider", 3, 5),
        ("lwss", 5, 9),
        ("diehard", 8, 7),
        ("pulsar", 13, 48),
        ("gosper-glider-gun", 36, 36),
    ] {
        let mut board = drawn("** **");
        let (replies, _) = Trickle::<false>::new(format!("pattern {name}\n")).play(&mut board);
        if side <= SIDE {
            assert_eq!(board.population(), population, "{name}");
        } else {
            assert!(replies.contains(&format!("does not fit in {SIDE}x{SIDE}")));
            assert_eq!(board, drawn("** **"));
        }
    }
}

#[test]
fn a_save_in_flash_is_the_same_whatever_the_limit() {
    let fixture = include_bytes!("fixtures/v1.flash");
    let mut slots = Slots::new(Chip([0xFF; 4096]));
    slots.write(&high_life_glider()).unwrap();
    let mut board = blank();
    assert_eq!(slots.load(&mut board), Ok(true));
    assert_eq!(board, high_life_glider());
    assert_eq!(&slots.into_inner().0[..1280], fixture);
}

/// Flash whose newer save has 100 rows and no live cell, and whose older one is the fixture.
fn with_a_tall_game() -> Slots<Chip> {
    let mut chip = Chip([0xFF; 4096]);
    chip.0[..1280].copy_from_slice(include_bytes!("fixtures/v1.flash"));
    let record = &mut chip.0[2048..][..1280];
    record.fill(0);
    record[..12].copy_from_slice(b"LIFE\x01\x64\x01\0\x08\0\x0c\0");
    record[1272] = 1;
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&record[..1276]);
    record[1276..].copy_from_slice(&checksum.to_le_bytes());
    Slots::new(chip)
}

#[test]
fn a_larger_save_is_replaced_only_by_a_second_save_of_the_same_game() {
    let mut slots = with_a_tall_game();
    let mut board = drawn("*.");
    let is_larger = SIDE < 100;
    assert_eq!(slots.holds_larger_game(), is_larger);
    // The older save, which would fit, is not the player's game.
    assert_eq!(slots.load(&mut blank()), Ok(!is_larger));
    if is_larger {
        assert_eq!(slots.write(&drawn(".*")), Err(SaveError::LargerGame));
        assert_eq!(slots.write(&board), Err(SaveError::LargerGame));
        assert!(slots.holds_larger_game());
    }
    assert_eq!(slots.write(&board), Ok(Written::Now));
    assert_eq!((slots.load(&mut board), board), (Ok(true), drawn("*.")));
}

#[test]
fn the_dialogue_tells_of_a_larger_save_and_asks_before_it_replaces_it() {
    for (keys, refusals, is_kept) in [("n\rs\rn\rs\r", 3, true), ("n\rn\r", 1, false)] {
        let mut slots = with_a_tall_game();
        let mut port = Trickle::<true>::new(keys);
        play_with_flash(&mut port, &mut slots, &mut drawn("*"), &mut blank()).unwrap();
        let replies = String::from_utf8(port.output).unwrap();
        let greeting = format!("The game saved in flash is larger than {SIDE}x{SIDE},");
        let found = (
            replies.starts_with(&greeting),
            replies.matches("to replace it, type n again").count(),
            slots.holds_larger_game(),
        );
        let expected = match SIDE {
            100 => (false, 0, false),
            _ => (true, refusals, is_kept),
        };
        assert_eq!(found, expected, "{replies}");
    }
}

struct Chip([u8; 4096]);

impl ErrorType for Chip {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Chip {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.len()
    }
}

impl NorFlash for Chip {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = 1024;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        self.0[from as usize..to as usize].fill(0xFF);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        self.0[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }
}

#[test]
fn a_board_shrinks_with_the_limit() {
    // The strips keep four words a row, and pad the rows to 16 bands on a desktop.
    let cells = if cfg!(life_plain_layout) {
        SIDE * SIDE.div_ceil(8)
    } else {
        16 * (SIDE + 2 + 3 * 16) + 64
    };
    assert!(size_of::<Board>() <= cells + 24, "{}", size_of::<Board>());
    if cfg!(life_plain_layout) && SIDE == 8 {
        assert_eq!(size_of::<Board>(), 24);
    }
}
