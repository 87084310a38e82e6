//! Saves a game in 1,024 bytes of EEPROM, so that it survives a power cut at any moment.
//!
//! There are two slots of 512 bytes. A save goes to the one that does *not* hold the
//! newest game. It clears that slot's mark first, and writes the mark last. Until
//! then, the old game is the newest whole one. Between saves, that spare slot can hold
//! a game that is set aside: a record that never gets its mark.
//!
//! ```text
//! offset  size
//!      0     1  the mark of a whole record, with the format's version: 0xA1
//!      1     1  sequence number, one more than the other slot's
//!      2     2  rows, then columns
//!      4     1  the bits in a count: see `gaps.rs`
//!      5   505  the cells, low bit first; what follows them is left as it was
//!    510     2  CRC-16 (IBM-3740) of bytes 1 to 509, high byte first
//! ```
//!
//! The Uno plays only Conway's rule on dead edges, and shows no generation number.
//! So the record holds none of those.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod gaps;

use crc::{CRC_16_IBM_3740, Crc, NoTable};
use life_nostd::{Board, Size};

const SLOT: u16 = 512;
const WHOLE: u8 = 0xA1;

// Offsets in a slot.
const MARK: u16 = 0;
const SEQUENCE: u16 = 1;
const ROWS: u16 = 2;
const COLS: u16 = 3;
const COUNT_BITS: u16 = 4;
const CELLS: u16 = 5;
const CHECKSUM: u16 = 510;

/// 1,024 bytes that keep their values while the power is off.
pub trait Eeprom {
    /// The byte at this address.
    fn read(&self, address: u16) -> u8;

    /// Changes it. If the power fails meanwhile, that one byte may get any value.
    fn write(&mut self, address: u16, byte: u8);
}

/// Why a save failed. The game saved before it is still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// The cells do not fit in a slot. Nothing was written.
    TooFull,
    /// A byte did not keep the value that was written.
    Worn,
}

/// Loads the newest whole save. If there is none, or it is larger than this build's
/// boards, it returns `false` and leaves `board` as it was.
pub fn load(eeprom: &impl Eeprom, board: &mut Board) -> bool {
    newest(eeprom).is_some_and(|slot| read_record(eeprom, slot, board))
}

/// Whether the newest whole save is larger than this build's boards.
pub fn holds_larger_game(eeprom: &impl Eeprom) -> bool {
    newest(eeprom).is_some_and(|slot| size(eeprom, slot).is_none())
}

/// Saves the board's size and cells. Any 4,039 cells fit, and so does any board
/// with up to 700 live ones.
pub fn save(eeprom: &mut impl Eeprom, board: &Board) -> Result<(), SaveError> {
    let slot = write_record(eeprom, board)?;
    write(eeprom, slot + MARK, WHOLE)
}

/// Copies the board to the spare slot. The copy has no mark, so it is never taken for a save.
pub fn set_aside(eeprom: &mut impl Eeprom, board: &Board) -> Result<(), SaveError> {
    write_record(eeprom, board).map(|_| ())
}

/// Loads the copy that a good [`set_aside`] has made, if nothing has been saved since.
pub fn bring_back(eeprom: &impl Eeprom, board: &mut Board) {
    let (slot, _) = spare(eeprom);
    read_record(eeprom, slot, board);
}

fn size(eeprom: &impl Eeprom, slot: u16) -> Option<Size> {
    let (rows, cols) = (eeprom.read(slot + ROWS), eeprom.read(slot + COLS));
    Size::new(rows.into(), cols.into())
}

fn read_record(eeprom: &impl Eeprom, slot: u16, board: &mut Board) -> bool {
    let Some(size) = size(eeprom, slot) else {
        return false;
    };
    board.reset(size);
    let mut bit = 0;
    gaps::decode(board, eeprom.read(slot + COUNT_BITS), || {
        let byte = eeprom.read(slot + CELLS + bit / 8);
        let is_set = (byte >> (bit % 8)) & 1 == 1;
        bit += 1;
        is_set
    });
    true
}

/// Fills the spare slot, but for its mark. Returns that slot's address.
fn write_record(eeprom: &mut impl Eeprom, board: &Board) -> Result<u16, SaveError> {
    let room = 8 * (CHECKSUM - CELLS);
    let count_bits = gaps::count_bits_to_fit(board, room).ok_or(SaveError::TooFull)?;
    let (slot, sequence) = spare(eeprom);

    write(eeprom, slot + MARK, 0)?;
    write(eeprom, slot + SEQUENCE, sequence)?;
    write(eeprom, slot + ROWS, board.size().rows() as u8)?;
    write(eeprom, slot + COLS, board.size().cols() as u8)?;
    write(eeprom, slot + COUNT_BITS, count_bits)?;
    write_cells(eeprom, slot + CELLS, board, count_bits)?;
    let [high, low] = checksum(eeprom, slot, CHECKSUM).to_be_bytes();
    write(eeprom, slot + CHECKSUM, high)?;
    write(eeprom, slot + CHECKSUM + 1, low)?;
    Ok(slot)
}

/// Gathers the bits into bytes, and writes each byte when it is full.
fn write_cells(
    eeprom: &mut impl Eeprom,
    start: u16,
    board: &Board,
    count_bits: u8,
) -> Result<(), SaveError> {
    let mut address = start;
    let mut byte = 0;
    let mut bit = 0;
    let mut result = Ok(());
    gaps::encode(board, count_bits, &mut |is_set| {
        byte |= u8::from(is_set) << bit;
        bit += 1;
        if bit == 8 {
            result = result.and(write(eeprom, address, byte));
            address += 1;
            byte = 0;
            bit = 0;
        }
    });
    if bit > 0 {
        write(eeprom, address, byte)?;
    }
    result
}

fn write(eeprom: &mut impl Eeprom, address: u16, byte: u8) -> Result<(), SaveError> {
    eeprom.write(address, byte);
    if eeprom.read(address) != byte {
        return Err(SaveError::Worn);
    }
    Ok(())
}

/// The address of the slot that does not hold the newest game, and its next sequence number.
fn spare(eeprom: &impl Eeprom) -> (u16, u8) {
    match newest(eeprom) {
        Some(old) => (SLOT - old, eeprom.read(old + SEQUENCE).wrapping_add(1)),
        None => (0, 0),
    }
}

/// The address of the slot with the newest whole record.
fn newest(eeprom: &impl Eeprom) -> Option<u16> {
    // Sequence numbers go round from 255 to 0.
    let second_follows_first =
        eeprom.read(SLOT + SEQUENCE) == eeprom.read(SEQUENCE).wrapping_add(1);
    match (is_whole(eeprom, 0), is_whole(eeprom, SLOT)) {
        (true, true) if second_follows_first => Some(SLOT),
        (true, _) => Some(0),
        (false, true) => Some(SLOT),
        (false, false) => None,
    }
}

/// The mark guards against a power cut, and the checksum against all else, such as
/// what another program left there. Any bytes, followed by their own CRC, have a CRC of 0.
fn is_whole(eeprom: &impl Eeprom, slot: u16) -> bool {
    eeprom.read(slot + MARK) == WHOLE && checksum(eeprom, slot, SLOT) == 0
}

fn checksum(eeprom: &impl Eeprom, slot: u16, end: u16) -> u16 {
    // No table: it would take 512 bytes of RAM.
    let crc = const { Crc::<u16, NoTable>::new(&CRC_16_IBM_3740) };
    let mut digest = crc.digest();
    for offset in SEQUENCE..end {
        digest.update(&[eeprom.read(slot + offset)]);
    }
    digest.finalize()
}
