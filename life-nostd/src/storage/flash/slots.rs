//! Two save slots, so that a power cut at any moment leaves a whole game.
//!
//! Flash must be erased before it is written, so for a while a slot holds
//! nothing. A save goes to the slot that does *not* hold the newest game. Its
//! checksum is written last: until then, the old game is the newest whole one.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use embedded_storage::nor_flash::NorFlash;

use super::pages;
use super::record::{self, CHECKSUM, CHUNK, Chunk, HAS_LOWER_LIMIT, Header, RECORD, SEQUENCE};
use crate::game::Board;

/// No table: a save is rare, and a table would take 1 KiB of flash.
static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Any bytes, followed by their own CRC-32, have this CRC-32.
const WHOLE: u32 = 0x2144_DF1C;

/// Two save slots in flash. Each is 1,280 bytes, rounded up to whole erase pages.
pub struct Slots<F> {
    pub(super) flash: F,
    pub(super) start: u32,
    /// The checksum of the game whose save has just been refused for a larger one.
    /// In the usual build the array is empty, and takes no room.
    pub(super) refused: [Option<u32>; HAS_LOWER_LIMIT as usize],
}

/// What a good save did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Written {
    /// It erased a slot, and wrote the game there.
    Now,
    /// Nothing: the newest save is this very game.
    Already,
}

/// Why a save failed. The game saved before it is still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SaveError<E> {
    /// The flash driver's own error.
    Flash(E),
    /// What was read back is not what was written.
    Verify,
    /// It would replace a game that is [too large for this build](Slots::holds_larger_game).
    /// The player must be asked: a second save of the very same game goes ahead.
    LargerGame,
}

/// A slot that holds a whole record.
#[derive(Clone, Copy)]
struct Save {
    slot: usize,
    sequence: u32,
    header: Header,
}

fn newest<E>(slots: &[Result<Option<Save>, E>; 2]) -> Option<Save> {
    match *slots {
        // The difference is right even when the sequence number wraps round.
        [Ok(Some(a)), Ok(Some(b))] if b.sequence.wrapping_sub(a.sequence) as i32 > 0 => Some(b),
        [Ok(Some(save)), _] | [_, Ok(Some(save))] => Some(save),
        _ => None,
    }
}

fn checksum(board: &Board) -> u32 {
    let mut digest = CRC.digest();
    for start in (0..RECORD).step_by(CHUNK) {
        digest.update(&record::encode(board, start));
    }
    digest.finalize()
}

impl<F: NorFlash> Slots<F> {
    /// Puts the slots at offset 0, so it assumes a driver that covers only spare
    /// pages. **In most HALs offset 0 is the program itself**, and the first save
    /// would erase it: use [`in_range`](Self::in_range) there.
    ///
    /// The read size must divide 32, and the write size 4,096, or this does not compile.
    pub const fn new(flash: F) -> Self {
        const { assert!(CHUNK.is_multiple_of(F::READ_SIZE)) };
        Self {
            flash,
            start: 0,
            refused: [None; _],
        }
    }

    /// Loads the newest whole save that can be read. If the flash is blank or corrupt, or
    /// [holds a larger game](Self::holds_larger_game), it returns `false` and leaves `board` as it was.
    pub fn load(&mut self, board: &mut Board) -> Result<bool, F::Error> {
        let slots = [self.check(0), self.check(1)];
        let Some(save) = newest(&slots) else {
            let [first, second] = slots;
            return first.and(second).and(Ok(false));
        };
        if self.holds_larger_game() {
            return Ok(false);
        }
        let (size, edges, rule, generation) = save.header;
        board.reset(size);
        board.set_edges(edges);
        board.set_rule(rule);
        board.set_generation(generation);
        for start in (0..RECORD).step_by(CHUNK) {
            record::decode_cells(board, start, &self.chunk(save.slot, start)?);
        }
        Ok(true)
    }

    /// Whether the newest save is of a board larger than [`Size::MAX`](crate::Size::MAX).
    /// Only a build with a lower limit can meet one, and no other has code for it.
    #[inline(always)]
    pub fn holds_larger_game(&mut self) -> bool {
        HAS_LOWER_LIMIT
            && newest(&[self.check(0), self.check(1)])
                .and_then(|save| self.chunk(save.slot, 0).ok())
                .is_some_and(|chunk| record::is_larger_game(&chunk))
    }

    /// Saves the game, unless the newest save is this very game, or
    /// [a larger one](SaveError::LargerGame).
    #[inline(always)]
    pub fn write(&mut self, board: &Board) -> Result<Written, SaveError<F::Error>> {
        let game = self.holds_larger_game().then(|| checksum(board));
        if let Some(refused) = self.refused.first_mut()
            && core::mem::replace(refused, game) != game
            && game.is_some()
        {
            return Err(SaveError::LargerGame);
        }
        self.overwrite(board)
    }

    /// [`write`](Self::write), for a caller that has itself asked about a larger game.
    #[inline(never)] // Its buffers are then off the stack at other times.
    pub fn overwrite(&mut self, board: &Board) -> Result<Written, SaveError<F::Error>> {
        let slots = [self.check(0), self.check(1)];
        let all_readable = slots.iter().all(Result::is_ok);
        let (slot, sequence) = match newest(&slots) {
            Some(old) if all_readable && self.holds(old.slot, board) => {
                return Ok(Written::Already);
            }
            Some(old) => (1 - old.slot, old.sequence.wrapping_add(1)),
            None if slots[0].is_err() => (1, 0),
            None => (0, 0),
        };
        self.fill(slot, sequence, board).map_err(SaveError::Flash)?;
        let new = self.check(slot).map_err(SaveError::Flash)?;
        if new.is_none_or(|new| new.sequence != sequence) {
            return Err(SaveError::Verify);
        }
        if slots.get(1 - slot).is_some_and(Result::is_err) {
            // If it could be read again one day, its old game might seem the newest.
            let _ = self.erase(1 - slot);
        }
        Ok(Written::Now)
    }

    fn check(&mut self, slot: usize) -> Result<Option<Save>, F::Error> {
        let mut digest = CRC.digest();
        let mut header = None;
        let mut sequence = [0; 4];
        for start in (0..RECORD).step_by(CHUNK) {
            let chunk = self.chunk(slot, start)?;
            digest.update(&chunk);
            if start == 0 {
                header = record::decode_header(&chunk);
            }
            sequence.copy_from_slice(&chunk[SEQUENCE..CHECKSUM]);
        }
        let header = header.filter(|_| digest.finalize() == WHOLE);
        Ok(header.map(|header| Save {
            slot,
            sequence: u32::from_le_bytes(sequence),
            header,
        }))
    }

    fn holds(&mut self, slot: usize, board: &Board) -> bool {
        (0..RECORD).step_by(CHUNK).all(|start| {
            let end = if start + CHUNK == RECORD {
                SEQUENCE
            } else {
                CHUNK
            };
            let chunk = self.chunk(slot, start);
            chunk.is_ok_and(|chunk| chunk[..end] == record::encode(board, start)[..end])
        })
    }

    fn fill(&mut self, slot: usize, sequence: u32, board: &Board) -> Result<(), F::Error> {
        self.erase(slot)?;
        let address = self.address(slot, 0);
        let mut digest = CRC.digest();
        pages::write(&mut self.flash, address, |start| {
            let mut chunk = record::encode(board, start);
            if start + CHUNK < RECORD {
                digest.update(&chunk);
            } else {
                chunk[SEQUENCE..CHECKSUM].copy_from_slice(&sequence.to_le_bytes());
                digest.update(&chunk[..CHECKSUM]);
                chunk[CHECKSUM..].copy_from_slice(&digest.clone().finalize().to_le_bytes());
            }
            chunk
        })
    }

    fn erase(&mut self, slot: usize) -> Result<(), F::Error> {
        let (from, to) = (self.address(slot, 0), self.address(slot + 1, 0));
        self.flash.erase(from, to)
    }

    fn chunk(&mut self, slot: usize, start: usize) -> Result<Chunk, F::Error> {
        let mut chunk = [0; CHUNK];
        self.flash.read(self.address(slot, start), &mut chunk)?;
        Ok(chunk)
    }

    /// Each slot is a whole number of the pages that the flash erases.
    pub(super) fn address(&self, slot: usize, offset: usize) -> u32 {
        self.start + (slot * RECORD.next_multiple_of(F::ERASE_SIZE) + offset) as u32
    }
}
