//! Gathers a record's chunks into the pages that the flash writes, if those are larger.

use embedded_storage::nor_flash::NorFlash;

use super::record::{CHUNK, Chunk, RECORD};

const LARGEST_PAGE: usize = 4096;

/// Writes a record at `address`, asking `chunk_at` for each chunk in turn. No page is
/// written twice, which much flash forbids.
pub fn write<F: NorFlash>(
    flash: &mut F,
    address: u32,
    mut chunk_at: impl FnMut(usize) -> Chunk,
) -> Result<(), F::Error> {
    const { assert!(LARGEST_PAGE.is_multiple_of(F::WRITE_SIZE)) };
    // An array's length cannot be `F::WRITE_SIZE`. The compiler keeps only one of these.
    let buffer: &mut [u8] = if const { F::WRITE_SIZE <= CHUNK } {
        &mut [0; CHUNK]
    } else if const { F::WRITE_SIZE <= 512 } {
        &mut [0; 512]
    } else {
        &mut [0; LARGEST_PAGE]
    };
    let page = &mut buffer[..const { F::WRITE_SIZE.next_multiple_of(CHUNK) }];
    for first in (0..RECORD).step_by(page.len()) {
        let mut start = first;
        for chunk in page.as_chunks_mut().0 {
            // What follows the record stays erased.
            *chunk = if start < RECORD {
                chunk_at(start)
            } else {
                [0xFF; CHUNK]
            };
            start += CHUNK;
        }
        flash.write(address + first as u32, page)?;
    }
    Ok(())
}
