//! The last pages of the chip's flash, as a `NorFlash`.

use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};

use crate::chip::{FLASH_PAGE, pac};

unsafe extern "C" {
    /// Placed by `build.rs`, far above the program.
    static _saves: u8;
}

/// The pages that hold the saves. The CPU stalls while one is erased.
///
/// Offset 0 is the first of those pages, so this driver cannot reach the program.
pub struct Flash(pub pac::NVMC);

fn address(offset: u32) -> usize {
    (&raw const _saves).addr() + offset as usize
}

impl Flash {
    fn wait(&self) {
        while self.0.ready.read().ready().is_busy() {}
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        check_read(self, offset, bytes.len())?;
        for (at, byte) in (address(offset)..).zip(bytes) {
            // SAFETY: the range was checked, and flash can always be read.
            *byte = unsafe { (at as *const u8).read_volatile() };
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        2 * FLASH_PAGE.max(2048)
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = FLASH_PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        check_erase(self, from, to)?;
        self.0.config.write(|w| w.wen().een());
        for page in (address(from)..address(to)).step_by(FLASH_PAGE) {
            // SAFETY: the range was checked, and no code or static is in it.
            self.0.erasepage().write(|w| unsafe { w.bits(page as u32) });
            self.wait();
        }
        self.0.config.write(|w| w.wen().ren());
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        check_write(self, offset, bytes.len())?;
        self.0.config.write(|w| w.wen().wen());
        for (at, &word) in (address(offset)..).step_by(4).zip(bytes.as_chunks().0) {
            // SAFETY: range and alignment were checked, and no code or static is there.
            unsafe { (at as *mut u32).write_volatile(u32::from_le_bytes(word)) };
            // The write must reach the flash controller before it is asked if it is busy.
            cortex_m::asm::dmb();
            self.wait();
        }
        self.0.config.write(|w| w.wen().ren());
        Ok(())
    }
}
