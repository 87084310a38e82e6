//! Saves a game in NOR flash, so that it survives a power cut at any moment.
//!
//! Flash must be erased before it is written, so for a while a slot holds
//! nothing. There are two slots, and a save always goes to the one that does
//! *not* hold the newest game. Its checksum is written last: until that
//! moment the old game is the newest whole one.
//!
//! A record is 1,280 bytes. Numbers are little-endian.
//!
//! ```text
//! offset  size
//!      0     4  "LIFE"
//!      4     1  format version: 1
//!      5     1  rows
//!      6     1  columns
//!      7     1  edges: 0 dead, 1 wrap
//!      8     2  birth counts: bit n for n neighbours
//!     10     2  survival counts
//!     12     8  generation
//!     20  1252  cells: bit (100 × row + column), low bit first, padded with 0
//!   1272     4  sequence number, one more than the other slot's
//!   1276     4  CRC-32 (as in zlib) of all the above
//! ```
//!
//! A record is never whole in RAM. It passes through 32 bytes at a time.

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use embedded_storage::nor_flash::{NorFlash, NorFlashError};

use crate::size::MAX_SIDE;
use crate::{Board, Edges, Rule, Size, Store};

const MAGIC_AND_VERSION: [u8; 5] = *b"LIFE\x01";
const CELLS: usize = 20;
const SEQUENCE: usize = 1272;
const CHECKSUM: usize = 1276;
const RECORD: usize = 1280;
const CHUNK: usize = 32;
const _: () = assert!((SEQUENCE - CELLS) * 8 >= MAX_SIDE * MAX_SIDE);
const _: () = assert!(RECORD.is_multiple_of(CHUNK) && RECORD - SEQUENCE <= CHUNK);

/// No table: a save is rare, and 1 KiB of flash is not.
static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Why a save failed. The game saved before it is still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError<E> {
    /// The flash driver's own error.
    Flash(E),
    /// What was read back is not what was written.
    Verify,
}

impl<E: NorFlashError> fmt::Display for SaveError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flash(error) => write!(f, "the flash failed: {}", error.kind()),
            Self::Verify => f.write_str("the flash did not keep what was written"),
        }
    }
}

impl<E: NorFlashError> core::error::Error for SaveError<E> {}

/// Two save slots at the start of a flash device.
///
/// Each is 1,280 bytes rounded up to whole erase pages. The device's read and
/// write sizes must divide 32, or the program does not compile.
pub struct Slots<F> {
    flash: F,
}

/// A slot that holds a whole record.
#[derive(Clone, Copy)]
struct Found {
    slot: usize,
    sequence: u32,
    header: Header,
}

impl<F: NorFlash> Slots<F> {
    const SLOT: usize = RECORD.next_multiple_of(F::ERASE_SIZE);

    /// Takes the flash, without touching it.
    pub const fn new(flash: F) -> Self {
        const { assert!(CHUNK.is_multiple_of(F::READ_SIZE) && CHUNK.is_multiple_of(F::WRITE_SIZE)) };
        Self { flash }
    }

    /// Loads the newest whole save. If the flash is blank or corrupt, it
    /// returns `false` and leaves `board` as it was.
    pub fn load(&mut self, board: &mut Board) -> Result<bool, F::Error> {
        let Some(Found { slot, header, .. }) = self.newest()? else {
            return Ok(false);
        };
        board.reset(header.size);
        board.set_rule(header.rule);
        board.set_edges(header.edges);
        board.set_generation(header.generation);
        self.scan(slot, &mut |offset, byte| {
            for (bit, (row, col)) in cells_at(offset).enumerate() {
                board.set(row, col, byte >> bit & 1 == 1);
            }
        })?;
        Ok(true)
    }

    /// Shows `visit` each byte of a slot's record, with its offset.
    fn scan(&mut self, slot: usize, visit: &mut dyn FnMut(usize, u8)) -> Result<(), F::Error> {
        let mut chunk = [0; CHUNK];
        for start in (0..RECORD).step_by(CHUNK) {
            self.flash
                .read((slot * Self::SLOT + start) as u32, &mut chunk)?;
            (start..)
                .zip(chunk)
                .for_each(|(offset, byte)| visit(offset, byte));
        }
        Ok(())
    }

    fn check(&mut self, slot: usize) -> Result<Option<Found>, F::Error> {
        let (mut header, mut sequence, mut checksum) = ([0; CELLS], [0; 4], [0; 4]);
        let mut digest = CRC.digest();
        self.scan(slot, &mut |offset, byte| {
            match offset {
                ..CELLS => header[offset] = byte,
                CELLS..SEQUENCE => {}
                SEQUENCE..CHECKSUM => sequence[offset % 4] = byte,
                CHECKSUM.. => return checksum[offset % 4] = byte,
            }
            digest.update(&[byte]);
        })?;
        let whole = digest.finalize() == u32::from_le_bytes(checksum);
        let sequence = u32::from_le_bytes(sequence);
        let header = Header::decode(header).filter(|_| whole);
        Ok(header.map(|header| Found {
            slot,
            sequence,
            header,
        }))
    }

    fn newest(&mut self) -> Result<Option<Found>, F::Error> {
        Ok(match (self.check(0)?, self.check(1)?) {
            // The difference is right even when the sequence number wraps.
            (Some(a), Some(b)) if b.sequence.wrapping_sub(a.sequence) as i32 > 0 => Some(b),
            (a, b) => a.or(b),
        })
    }

    fn holds(&mut self, slot: usize, board: &Board) -> Result<bool, F::Error> {
        let mut same = true;
        self.scan(slot, &mut |offset, byte| {
            same &= offset >= SEQUENCE || byte == game_byte(board, offset);
        })?;
        Ok(same)
    }

    fn write(&mut self, slot: usize, sequence: u32, board: &Board) -> Result<(), F::Error> {
        let base = slot * Self::SLOT;
        self.flash.erase(base as u32, (base + Self::SLOT) as u32)?;
        let mut digest = CRC.digest();
        let mut chunk = [0; CHUNK];
        for offset in 0..RECORD {
            let byte = match offset {
                ..SEQUENCE => game_byte(board, offset),
                SEQUENCE..CHECKSUM => sequence.to_le_bytes()[offset % 4],
                CHECKSUM.. => digest.clone().finalize().to_le_bytes()[offset % 4],
            };
            if offset < CHECKSUM {
                digest.update(&[byte]);
            }
            chunk[offset % CHUNK] = byte;
            if (offset + 1).is_multiple_of(CHUNK) {
                self.flash
                    .write((base + offset + 1 - CHUNK) as u32, &chunk)?;
            }
        }
        Ok(())
    }
}

impl<F: NorFlash> Store for Slots<F> {
    type Error = SaveError<F::Error>;

    /// Erases one slot, or none if the newest save is this very game.
    fn save(&mut self, board: &Board) -> Result<impl fmt::Display, Self::Error> {
        let (slot, sequence) = match self.newest().map_err(SaveError::Flash)? {
            Some(old) if self.holds(old.slot, board).map_err(SaveError::Flash)? => {
                return Ok("in flash already; nothing has changed.");
            }
            Some(old) => (1 - old.slot, old.sequence.wrapping_add(1)),
            None => (0, 0),
        };
        self.write(slot, sequence, board)
            .map_err(SaveError::Flash)?;
        match self.check(slot).map_err(SaveError::Flash)? {
            Some(new) if new.sequence == sequence => Ok("to flash. It resumes after a reset."),
            _ => Err(SaveError::Verify),
        }
    }
}

/// The cells, as row and column, in the byte at this offset of a record.
fn cells_at(offset: usize) -> impl Iterator<Item = (usize, usize)> {
    let bits = match offset {
        CELLS..SEQUENCE => (offset - CELLS) * 8..(offset + 1 - CELLS) * 8,
        _ => 0..0,
    };
    bits.map(|bit| (bit / MAX_SIDE, bit % MAX_SIDE))
}

/// The byte at this offset of the board's record, before the sequence number.
fn game_byte(board: &Board, offset: usize) -> u8 {
    match offset {
        0..5 => MAGIC_AND_VERSION[offset],
        5 => board.size().rows() as u8,
        6 => board.size().cols() as u8,
        7 => u8::from(board.edges() == Edges::Wrap),
        8..10 => board.rule().birth().to_le_bytes()[offset - 8],
        10..12 => board.rule().survival().to_le_bytes()[offset - 10],
        12..CELLS => board.generation().to_le_bytes()[offset - 12],
        CELLS.. => (cells_at(offset).enumerate())
            .map(|(bit, (row, col))| u8::from(board.get(row, col)) << bit)
            .sum(),
    }
}

#[derive(Clone, Copy)]
struct Header {
    size: Size,
    edges: Edges,
    rule: Rule,
    generation: u64,
}

impl Header {
    fn decode(bytes: [u8; CELLS]) -> Option<Self> {
        let [
            _,
            _,
            _,
            _,
            _,
            rows,
            cols,
            edges,
            b0,
            b1,
            s0,
            s1,
            generation @ ..,
        ] = bytes;
        let (birth, survival) = (u16::from_le_bytes([b0, b1]), u16::from_le_bytes([s0, s1]));
        bytes.starts_with(&MAGIC_AND_VERSION).then_some(Self {
            size: Size::new(rows.into(), cols.into())?,
            edges: *[Edges::Dead, Edges::Wrap].get(usize::from(edges))?,
            rule: Rule::new(birth, survival).ok()?,
            generation: u64::from_le_bytes(generation),
        })
    }
}
