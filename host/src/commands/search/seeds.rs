//! A list of seeds that moves to a temporary file when it gets long.

use std::io::{self, BufReader, Read, Seek, Write};

use tempfile::SpooledTempFile;

pub struct Seeds {
    file: SpooledTempFile,
    count: u64,
}

impl Seeds {
    pub fn new() -> Self {
        Self {
            file: SpooledTempFile::new(1 << 20),
            count: 0,
        }
    }

    pub fn extend(&mut self, seeds: &[u64]) -> io::Result<()> {
        let bytes: Vec<u8> = seeds.iter().flat_map(|seed| seed.to_le_bytes()).collect();
        self.file.write_all(&bytes)?;
        self.count += seeds.len() as u64;
        Ok(())
    }

    pub fn read(mut self) -> io::Result<impl Iterator<Item = io::Result<u64>>> {
        self.file.rewind()?;
        let mut file = BufReader::new(self.file);
        Ok((0..self.count).map(move |_| {
            let mut bytes = [0; 8];
            file.read_exact(&mut bytes)?;
            Ok(u64::from_le_bytes(bytes))
        }))
    }
}
