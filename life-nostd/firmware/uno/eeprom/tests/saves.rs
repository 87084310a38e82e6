//! The saves, on a model of the EEPROM that can lose its power or wear out.

use life_eeprom::{Eeprom, SaveError, bring_back, holds_larger_game, load, save, set_aside};
use life_nostd::{Board, Size};

#[derive(Clone)]
struct Chip {
    bytes: [u8; 1024],
    writes: Vec<(usize, u8)>,
    /// The address of a byte that no longer changes.
    worn: Option<usize>,
}

impl Eeprom for Chip {
    fn read(&self, address: u16) -> u8 {
        self.bytes[usize::from(address)]
    }

    fn write(&mut self, address: u16, byte: u8) {
        let address = usize::from(address);
        self.writes.push((address, byte));
        if self.worn != Some(address) {
            self.bytes[address] = byte;
        }
    }
}

impl Chip {
    fn holding(bytes: [u8; 1024]) -> Self {
        Self {
            bytes,
            writes: Vec::new(),
            worn: None,
        }
    }

    fn blank() -> Self {
        Self::holding([0xFF; 1024])
    }

    fn boot(&self) -> Option<Board> {
        let mut board = Board::new(Size::ZERO);
        load(self, &mut board).then_some(board)
    }
}

fn soup(rows: usize, cols: usize, density: f64, seed: u64) -> Board {
    let mut board = Board::new(Size::new(rows, cols).unwrap());
    board.randomize(density, seed);
    board
}

/// A board on which the cells with these numbers, counted row by row, are alive.
fn with_cells(rows: usize, cols: usize, cells: impl IntoIterator<Item = usize>) -> Board {
    let mut board = Board::new(Size::new(rows, cols).unwrap());
    for cell in cells {
        board.set(cell / cols, cell % cols, true);
    }
    board
}

#[track_caller]
fn assert_is_kept(chip: &mut Chip, board: Board) {
    assert_eq!(save(chip, &board), Ok(()), "{board:?}");
    assert_eq!(chip.boot(), Some(board));
}

#[test]
fn any_board_of_up_to_4039_cells_is_kept() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut chip = Chip::blank();
    for (rows, cols) in [(0, 0), (0, 9), (1, 1), (60, 60), (63, 64), (40, 100)] {
        for density in [0.0, 0.5, 1.0] {
            assert_is_kept(&mut chip, soup(rows, cols, density, 1));
        }
    }
    // Enough for the sequence number to go round.
    for _ in 0..600 {
        let board = soup(rng.usize(..64), rng.usize(..64), rng.f64(), rng.u64(..));
        assert_is_kept(&mut chip, board);
    }
}

#[test]
fn any_board_with_up_to_700_live_cells_is_kept() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut chip = Chip::blank();
    // Cells side by side are the worst: no dead cell goes into a count.
    assert_is_kept(&mut chip, with_cells(100, 100, 0..700));
    assert_is_kept(&mut chip, with_cells(100, 100, 9300..10_000));
    for _ in 0..300 {
        let (rows, cols) = (rng.usize(64..=100), rng.usize(64..=100));
        let cells = (0..rng.usize(..=700)).map(|_| rng.usize(..rows * cols));
        assert_is_kept(&mut chip, with_cells(rows, cols, cells));
    }
}

#[test]
fn a_settled_soup_is_kept() {
    for seed in 0..20 {
        let mut board = soup(100, 100, 0.35, seed);
        (0..1000).for_each(|_| board.step());
        board.set_generation(0);
        assert_is_kept(&mut Chip::blank(), board);
    }
}

#[test]
fn a_board_that_is_too_full_is_refused_before_any_write() {
    let mut chip = Chip::blank();
    let refused = save(&mut chip, &soup(100, 100, 0.3, 1));
    assert_eq!((refused, chip.writes), (Err(SaveError::TooFull), vec![]));
}

#[test]
fn a_power_cut_in_any_write_leaves_the_old_game_until_the_last() {
    let mut chip = Chip::blank();
    // Each slot is filled, and then filled again.
    for new in [
        soup(100, 100, 0.05, 1),
        soup(60, 60, 0.5, 2),
        soup(5, 5, 0.5, 3),
        soup(100, 100, 0.07, 4),
    ] {
        let mut cut = chip.clone();
        let old = chip.boot();
        chip.writes.clear();
        save(&mut chip, &new).unwrap();
        for (index, &(address, byte)) in chip.writes.iter().enumerate() {
            let is_last = index + 1 == chip.writes.len();
            // Erased, half written, and written.
            for torn in [0xFF, byte | 0x5A, 0x00, byte] {
                cut.bytes[address] = torn;
                let is_new = is_last && torn == byte;
                let expected = if is_new { Some(&new) } else { old.as_ref() };
                let is_kept = cut.boot().as_ref() == expected;
                assert!(is_kept, "a cut in write {index} loses the game");
            }
            if index % 16 == 0 {
                assert_is_kept(&mut cut.clone(), soup(9, 9, 0.5, 5));
            }
        }
    }
}

#[test]
fn a_game_that_is_set_aside_comes_back_and_is_never_the_save() {
    let mut chip = Chip::blank();
    // With no save, with one, and with one in each slot.
    for seed in 0..4 {
        let mut cut = chip.clone();
        let saved = chip.boot();
        let aside = soup(30, 40, 0.5, seed);
        chip.writes.clear();
        set_aside(&mut chip, &aside).unwrap();
        for &(address, byte) in &chip.writes {
            for torn in [0xFF, byte | 0x5A, 0xA1, 0x00, byte] {
                cut.bytes[address] = torn;
                assert_eq!(cut.boot(), saved);
            }
        }
        let mut board = soup(9, 9, 0.5, 1);
        bring_back(&chip, &mut board);
        assert_eq!(board, aside);
        assert_is_kept(&mut chip, soup(20, 20, 0.5, seed));
        assert!(!holds_larger_game(&chip));
    }
}

#[test]
fn a_worn_byte_fails_the_save_and_leaves_the_old_game() {
    let old = soup(7, 7, 0.5, 1);
    let new = soup(9, 9, 0.5, 2);
    let mut chip = Chip::blank();
    save(&mut chip, &old).unwrap();
    let mut healthy = Chip::holding(chip.bytes);
    save(&mut healthy, &new).unwrap();
    for (address, _) in healthy.writes.into_iter().filter(|&(_, byte)| byte != 0xFF) {
        let mut chip = chip.clone();
        chip.worn = Some(address);
        assert_eq!(save(&mut chip, &new), Err(SaveError::Worn));
        assert_eq!(chip.boot().as_ref(), Some(&old));
    }
}

#[test]
fn a_damaged_record_or_another_programs_bytes_are_no_game() {
    let mut chip = Chip::blank();
    assert_eq!((chip.boot(), Chip::holding([0; 1024]).boot()), (None, None));
    save(&mut chip, &soup(60, 60, 0.5, 1)).unwrap();
    for bit in 0..512 * 8 {
        let mut damaged = Chip::holding(chip.bytes);
        damaged.bytes[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(damaged.boot(), None, "bit {bit}");
    }
}

/// Never change this file: a player's Uno may hold the same bytes.
const VERSION_1: [u8; 1024] = *include_bytes!("fixtures/v1.eeprom");

#[test]
fn the_version_1_fixture_is_what_is_written_and_still_opens() {
    let small = with_cells(5, 7, [1, 9, 14, 15, 16]);
    let large = with_cells(100, 100, [1, 102, 200, 201, 202, 9999]);
    let mut chip = Chip::blank();
    save(&mut chip, &small).unwrap();
    save(&mut chip, &large).unwrap();
    assert_eq!(chip.bytes, VERSION_1);

    let mut chip = Chip::holding(VERSION_1);
    assert_eq!(chip.boot(), Some(large));
    chip.bytes[512] = 0;
    assert_eq!(chip.boot(), Some(small));
}
