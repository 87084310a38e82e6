//! The s/n game: gives the core's dialogue stdin, stdout and files.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, BufWriter, Read, Stdout, Write};

use anyhow::{Context, Result, anyhow};
use life_nostd::{Board, Format, Platform, PlayError, PortError, Size, Store};

use crate::cli::Play;
use crate::message::say;
use crate::progress::Progress;
use crate::{batch, save};

pub fn play(options: &Play) -> Result<()> {
    let mut board = options.source.open()?;
    let input = &Input::default();
    let terminal = Terminal {
        input,
        // Room for the largest board file, so that each reply is one write.
        output: BufWriter::with_capacity(32 << 10, io::stdout()),
    };
    let mut files = Files { options, input };
    match life_nostd::play(
        terminal,
        &mut files,
        &mut board,
        &mut Board::new(Size::ZERO),
    ) {
        Ok(()) => Ok(()),
        Err(PlayError::Port(PortError::Failed(error))) => Err(error).context("the terminal failed"),
        Err(PlayError::Port(stalled)) => Err(stalled.into()),
        Err(PlayError::Save(error)) => {
            if let Err(unprinted) = batch::print(&save::encode(&board, Format::Board)) {
                return Err(anyhow!("{error}\n{unprinted:#}"));
            }
            save::warn_of(Format::Board.loss(&board));
            Err(anyhow!(
                "{error}\nThe game is not saved, so its board file went to stdout."
            ))
        }
    }
}

/// Stdin, shared by the dialogue and by the question after a failed save.
#[derive(Default)]
struct Input {
    /// Whether the last read found the end. A terminal can be read past it.
    ended: Cell<bool>,
}

impl Input {
    fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = io::stdin().read(buffer)?;
        self.ended.set(count == 0);
        Ok(count)
    }

    /// The next line that is not blank, or `None` at the end of the input.
    fn line(&self) -> Option<String> {
        let (mut line, mut byte) = (Vec::new(), [0]);
        while !self.ended.get() && self.read(&mut byte).ok()? == 1 {
            match byte[0] {
                b'\r' | b'\n' if !line.trim_ascii().is_empty() => break,
                // No path is this long, and the input may be endless.
                _ if line.len() > 1 << 16 => return None,
                byte => line.push(byte),
            }
        }
        let line = String::from_utf8_lossy(line.trim_ascii());
        (!line.is_empty()).then(|| line.into_owned())
    }
}

struct Terminal<'a> {
    input: &'a Input,
    output: BufWriter<Stdout>,
}

impl embedded_io::ErrorType for Terminal<'_> {
    type Error = io::Error;
}

impl embedded_io::Read for Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer)
    }
}

impl embedded_io::Write for Terminal<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}

impl Platform for Terminal<'_> {
    const SERIAL: bool = false;

    fn advance(&mut self, board: &mut Board, generations: u64, spare: &mut Board) -> bool {
        let mut progress = Progress::new(Some(generations));
        life_nostd::advance(board, generations, spare, |board| progress.step(board));
        true
    }
}

struct Files<'a> {
    options: &'a Play,
    input: &'a Input,
}

impl Store for Files<'_> {
    type Error = anyhow::Error;

    /// Fails only when there is no more input to give another path.
    fn save(&mut self, board: &Board) -> Result<impl Display> {
        let mut result = save::save(
            board,
            self.options.source.name(),
            self.options.output.as_deref(),
        );
        loop {
            match result {
                Ok(saved) => {
                    save::warn_of(saved.loss);
                    return Ok(saved);
                }
                Err(error) if self.input.ended.get() => return Err(error),
                Err(error) => say(format_args!("{error}\nType another path to save to:")),
            }
            result = save::save_as(board, &self.input.line().context("No path was given.")?);
        }
    }
}
