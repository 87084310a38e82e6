//! The save slots, on a flash chip whose power can be cut after any byte.

mod common;

use common::*;
use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};
use life_nostd::flash::{SaveError, Slots};
use life_nostd::{Board, Size, Store};

#[derive(Clone)]
struct Chip<const PAGE: usize = 1024, const WRITE: usize = 4> {
    bytes: Vec<u8>,
    /// How many more bytes can be changed before the power goes.
    power: usize,
    pages_erased: usize,
    /// The offset and length of each write.
    writes: Vec<(u32, usize)>,
    worn_out: bool,
    /// Reads that start here fail.
    unreadable: std::ops::Range<u32>,
}

impl<const PAGE: usize, const WRITE: usize> Chip<PAGE, WRITE> {
    fn filled(byte: u8) -> Self {
        let bytes = vec![byte; 2 * PAGE.max(2048)];
        Self {
            bytes,
            power: usize::MAX,
            pages_erased: 0,
            writes: Vec::new(),
            worn_out: false,
            unreadable: 0..0,
        }
    }

    /// A byte that loses power on its way has changed only some of its bits.
    fn change(&mut self, at: usize, to: u8) -> Result<(), NorFlashErrorKind> {
        let Some(power) = self.power.checked_sub(1) else {
            self.bytes[at] ^= (self.bytes[at] ^ to) & at as u8;
            return Err(NorFlashErrorKind::Other);
        };
        self.power = power;
        if !self.worn_out {
            self.bytes[at] = to;
        }
        Ok(())
    }

    fn save(&mut self, board: &Board) -> Result<String, SaveError<NorFlashErrorKind>> {
        Slots::new(self).save(board).map(|place| place.to_string())
    }

    fn boot(&mut self) -> Option<Board> {
        self.power = usize::MAX;
        let mut board = drawn("*.*");
        let found = Slots::new(self).load(&mut board).unwrap();
        assert!(found || board == drawn("*.*"));
        found.then_some(board)
    }
}

impl<const PAGE: usize, const WRITE: usize> ErrorType for Chip<PAGE, WRITE> {
    type Error = NorFlashErrorKind;
}

impl<const PAGE: usize, const WRITE: usize> ReadNorFlash for Chip<PAGE, WRITE> {
    const READ_SIZE: usize = 4;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        check_read(self, offset, bytes.len()).unwrap();
        if self.unreadable.contains(&offset) {
            return Err(NorFlashErrorKind::Other);
        }
        bytes.copy_from_slice(&self.bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl<const PAGE: usize, const WRITE: usize> NorFlash for Chip<PAGE, WRITE> {
    const WRITE_SIZE: usize = WRITE;
    const ERASE_SIZE: usize = PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        check_erase(self, from, to).unwrap();
        self.pages_erased += (to - from) as usize / PAGE;
        // A page fades all over, and not from one end.
        (from as usize..to as usize)
            .try_for_each(|at| self.change(at / PAGE * PAGE + (at * 37 + 99) % PAGE, 0xFF))
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        check_write(self, offset, bytes.len()).unwrap();
        self.writes.push((offset, bytes.len()));
        (offset as usize..).zip(bytes).try_for_each(|(at, &byte)| {
            assert!(
                self.worn_out || self.bytes[at] == 0xFF,
                "written without an erase"
            );
            self.change(at, byte)
        })
    }
}

fn survives_a_cut_after_every_byte<const PAGE: usize, const WRITE: usize>(earlier_saves: u64) {
    let mut chip = Chip::<PAGE, WRITE>::filled(0xFF);
    for seed in 0..earlier_saves {
        chip.save(&soup(Size::MAX, seed)).unwrap();
    }
    let old = chip.boot();
    let new = high_life_glider();
    for power in 0.. {
        let mut chip = Chip {
            power,
            ..chip.clone()
        };
        if chip.save(&new).is_ok() {
            assert_eq!((power, chip.boot()), (PAGE.max(2048) + 1280, Some(new)));
            break;
        }
        let found = chip.boot();
        assert!(
            found == old || found.as_ref() == Some(&new),
            "cut after {power} bytes"
        );
        if power % 64 == 0 {
            chip.save(&drawn("**")).unwrap();
            assert_eq!(chip.boot(), Some(drawn("**")));
        }
    }
}

#[test]
fn a_power_cut_leaves_the_old_game_or_the_new_one_on_1k_pages() {
    (0..4).for_each(survives_a_cut_after_every_byte::<1024, 4>);
}

#[test]
fn a_power_cut_leaves_the_old_game_or_the_new_one_on_4k_pages() {
    survives_a_cut_after_every_byte::<4096, 4>(2);
    survives_a_cut_after_every_byte::<4096, 256>(2);
}

#[test]
fn any_game_comes_back_whole() {
    let mut chip = <Chip>::filled(0);
    let mut rng = fastrand::Rng::with_seed(10);
    for _ in 0..200 {
        let board = any_game(&mut rng);
        chip.save(&board).unwrap();
        assert_eq!(chip.boot(), Some(board));
    }
}

#[test]
fn blank_or_random_flash_holds_no_save() {
    let mut random = <Chip>::filled(0);
    fastrand::Rng::with_seed(11).fill(&mut random.bytes);
    for mut chip in [Chip::filled(0), Chip::filled(0xFF), random] {
        assert_eq!(chip.boot(), None);
    }
}

#[test]
fn a_flipped_bit_anywhere_falls_back_to_the_save_before() {
    let mut chip = <Chip>::filled(0xFF);
    chip.save(&drawn("*")).unwrap();
    chip.save(&drawn("**")).unwrap();
    for offset in 0..1280 {
        let mut chip = chip.clone();
        chip.bytes[2048 + offset] ^= 1 << (offset % 8);
        assert_eq!(chip.boot(), Some(drawn("*")));
    }
}

#[test]
fn an_unchanged_game_is_not_written_again() {
    let mut chip = <Chip>::filled(0xFF);
    let mut board = drawn("** **");
    chip.save(&board).unwrap();
    assert!(chip.save(&board).unwrap().contains("already"));
    assert_eq!(chip.pages_erased, 2);
    board.step();
    chip.save(&board).unwrap();
    assert_eq!(chip.pages_erased, 4);
}

#[test]
fn worn_out_flash_is_reported() {
    let mut chip = <Chip>::filled(0xFF);
    chip.save(&drawn("*")).unwrap();
    chip.save(&drawn("**")).unwrap();
    chip.worn_out = true;
    assert_eq!(chip.save(&drawn("***")), Err(SaveError::Verify));
    assert_eq!(chip.boot(), Some(drawn("**")));
}

/// Any part of either slot.
const BAD_PLACES: [std::ops::Range<u32>; 4] = [0..2048, 640..672, 2048..4096, 3296..3328];

#[test]
fn a_slot_that_cannot_be_read_neither_hides_nor_harms_the_other() {
    let games = [drawn("*"), drawn("**")];
    for unreadable in BAD_PLACES {
        let mut chip = <Chip>::filled(0xFF);
        games.iter().for_each(|game| _ = chip.save(game).unwrap());
        let good = usize::from(unreadable.start < 2048);
        chip.unreadable = unreadable;
        assert_eq!(chip.boot().as_ref(), Some(&games[good]));

        let before = chip.bytes[good * 2048..][..2048].to_vec();
        assert!(chip.save(&drawn("***")).is_err());
        assert_eq!(chip.bytes[good * 2048..][..2048], before);
        assert_eq!(chip.boot().as_ref(), Some(&games[good]));
    }
}

#[test]
fn a_slot_that_can_be_read_again_never_hides_a_later_save() {
    for (unreadable, damaged) in BAD_PLACES.into_iter().zip([2048, 2048, 0, 0]) {
        let mut chip = <Chip>::filled(0xFF);
        (0..4).for_each(|seed| _ = chip.save(&soup(Size::MAX, seed)).unwrap());
        chip.bytes[damaged] = 0;
        chip.unreadable = unreadable;
        assert!(Slots::new(&mut chip).load(&mut blank()).is_err());
        chip.save(&drawn("*")).unwrap();
        chip.unreadable = 0..0;
        assert_eq!(chip.boot(), Some(drawn("*")));
    }
}

#[test]
fn slots_in_a_range_touch_nothing_outside_it() {
    let mut chip = <Chip>::filled(0xFF);
    chip.bytes = vec![0x5A; 8192];
    let mut slots = Slots::in_range(chip, 3072..7168).unwrap();
    let mut board = blank();
    for seed in 0..3 {
        slots.write(&soup(Size::MAX, seed)).unwrap();
        assert_eq!(
            (slots.load(&mut board), &board),
            (Ok(true), &soup(Size::MAX, seed))
        );
    }
    let bytes = slots.into_inner().bytes;
    assert!(
        bytes[..3072]
            .iter()
            .chain(&bytes[7168..])
            .all(|&byte| byte == 0x5A)
    );
}

#[test]
fn a_range_must_be_whole_pages_of_the_device_with_room_for_two_slots() {
    use NorFlashErrorKind::{NotAligned, OutOfBounds};
    for (from, to, error) in [
        (4, 4096, NotAligned),
        (0, 4000, NotAligned),
        (1024, 4096, OutOfBounds),
        (1024, 5120, OutOfBounds),
        (4096, 0, OutOfBounds),
    ] {
        assert_eq!(
            Slots::in_range(<Chip>::filled(0), from..to).err(),
            Some(error)
        );
    }
}

const VERSION_1: &[u8] = include_bytes!("fixtures/v1.flash");

#[test]
fn the_version_1_fixture_is_what_is_written_and_still_opens() {
    let mut chip = <Chip>::filled(0xFF);
    chip.save(&high_life_glider()).unwrap();
    assert_eq!(&chip.bytes[..1280], VERSION_1);
    assert_eq!(holding(VERSION_1.to_vec()).boot(), Some(high_life_glider()));
}

#[test]
fn large_pages_get_the_same_record_and_each_is_written_once() {
    fn writes<const WRITE: usize>() -> Vec<(u32, usize)> {
        let mut chip = Chip::<4096, WRITE>::filled(0xFF);
        chip.save(&high_life_glider()).unwrap();
        assert_eq!(&chip.bytes[..1280], VERSION_1);
        assert!(chip.bytes[1280..].iter().all(|&byte| byte == 0xFF));
        chip.writes
    }
    assert_eq!(writes::<64>().len(), 20);
    assert_eq!(
        writes::<256>(),
        [0, 256, 512, 768, 1024].map(|at| (at, 256))
    );
    assert_eq!(writes::<512>(), [(0, 512), (512, 512), (1024, 512)]);
    assert_eq!(writes::<4096>(), [(0, 4096)]);
}

/// A chip whose first slot is this record, with its checksum put right.
fn holding(mut record: Vec<u8>) -> Chip {
    record.truncate(1276);
    record.extend(
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC)
            .checksum(&record)
            .to_le_bytes(),
    );
    let mut chip = Chip::filled(0xFF);
    chip.bytes[..1280].copy_from_slice(&record);
    chip
}

#[test]
fn the_sequence_number_can_wrap() {
    let mut chip = holding([&VERSION_1[..1272], &[0xFF; 4]].concat());
    chip.save(&drawn("*")).unwrap();
    assert_eq!(chip.boot(), Some(drawn("*")));
}

#[test]
fn an_unknown_version_or_an_impossible_game_is_no_save() {
    for (offset, byte) in [(4, 2), (5, 101), (7, 2), (8, 1), (11, 2)] {
        let mut record = VERSION_1.to_vec();
        record[offset] = byte;
        assert_eq!(holding(record).boot(), None, "offset {offset}");
    }
}
