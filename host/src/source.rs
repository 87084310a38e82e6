//! Makes the first board, from a file, a built-in pattern or chance.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use embedded_io_adapters::std::FromStd;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use life_nostd::{Board, Pattern, ReadError, Size};

use crate::cli::{Source, is_dash};
use crate::message::{say, shown};

/// The core has the same limit, but sees UTF-16 only after it has been halved.
const MAX_FILE: u64 = 16 << 20;

impl Source {
    /// With no source, this is the glider gun.
    pub fn open(&self) -> Result<Board> {
        let mut board = Board::new(self.size.unwrap_or(Size::MAX));
        if let Some(path) = &self.file {
            read_file(path, &mut board, self.size)?;
        } else if let Some(density) = self.random {
            let seed = self.seed.unwrap_or_else(|| {
                let seed = fastrand::u32(..).into();
                say(format_args!("seed: {seed}"));
                seed
            });
            board.randomize(density, seed);
        } else {
            let pattern = self.pattern.unwrap_or(Pattern::glider_gun());
            let loaded = pattern.load(&mut board, self.size);
            loaded.map_err(|error| anyhow!("{}: {}", pattern.name(), error.message()))?;
        }
        self.set_rule_and_edges(&mut board);
        Ok(board)
    }

    pub fn set_rule_and_edges(&self, board: &mut Board) {
        board.set_rule(self.rule.unwrap_or(board.rule()));
        board.set_edges(self.edges.unwrap_or(board.edges()));
    }

    /// What the game is called, for naming its save.
    pub fn name(&self) -> &Path {
        match (&self.file, self.random) {
            (Some(path), _) => path,
            (None, Some(_)) => Path::new("random"),
            (None, None) => Path::new(self.pattern.unwrap_or(Pattern::glider_gun()).name()),
        }
    }
}

fn read_file(path: &Path, board: &mut Board, size: Option<Size>) -> Result<()> {
    let (name, file): (String, Box<dyn Read>) = if is_dash(path) {
        ("stdin".into(), Box::new(io::stdin()))
    } else {
        let file = File::open(path).with_context(|| format!("{}: cannot open", shown(path)))?;
        (shown(path), Box::new(file))
    };
    let mut file = file.take(MAX_FILE + 1);
    let result = match decoded(&mut file) {
        Ok(text) => life_nostd::read(FromStd::new(BufReader::new(text)), board, size),
        Err(error) => Err(ReadError::Port(error)),
    };
    match result {
        _ if file.limit() == 0 => bail!("{name}: the file is larger than 16 MiB"),
        Ok(note) => note
            .into_iter()
            .for_each(|note| say(format_args!("{name}: note: {note}"))),
        Err(ReadError::Syntax(error)) => bail!("{name}:{error}"),
        Err(ReadError::Port(error)) => bail!("{name}: cannot read: {error}"),
    }
    Ok(())
}

/// Turns UTF-16 into UTF-8, and passes anything else through.
fn decoded(mut file: impl Read) -> io::Result<impl Read> {
    let mut start = Vec::new();
    let length = file.by_ref().take(1024).read_to_end(&mut start)?;
    let encoding = unmarked_utf16(&start);
    // A terminal would wait for a second Ctrl-D if it were read again.
    let rest = file.take(if length < 1024 { 0 } else { u64::MAX });
    Ok(DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .bom_override(true)
        .utf8_passthru(true)
        .build(Cursor::new(start).chain(rest)))
}

/// With no byte-order mark, UTF-16 shows as a zero in every other byte.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| {
        start
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    (even.abs_diff(odd) > start.len() / 16).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}
