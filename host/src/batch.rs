//! The commands that ask no questions: `run`, `info` and `patterns`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use life_nostd::{Board, Format, Pattern, Size};

use crate::cli::{Info, Run, is_dash};
use crate::message::say;
use crate::progress::Progress;
use crate::{atomic, save};

pub fn run(options: &Run) -> Result<()> {
    let mut board = options.source.open()?;
    let generations = options.generations;
    if board.generation().checked_add(generations).is_none() {
        say(format_args!(
            "warning: the generation counter stops at {}",
            u64::MAX
        ));
    }
    let mut progress = Progress::new(Some(generations));
    if options.no_skip {
        (0..generations).for_each(|_| progress.step(&mut board));
    } else {
        let spare = &mut Board::new(Size::ZERO);
        life_nostd::advance(&mut board, generations, spare, |board| progress.step(board));
    }
    drop(progress);

    let output = options.output.as_deref().filter(|path| !is_dash(path));
    let format = options
        .format
        .or(output.map(save::format_for))
        .unwrap_or(Format::Board);
    let bytes = save::encode(&board, format);
    match output {
        Some(path) => atomic::replace(path, &bytes).map_err(|error| save::failure(path, &error))?,
        None => print(&bytes)?,
    }
    // A frame on stdout is for looking at; nobody expects to resume from it.
    if output.is_some() || format != Format::Frame {
        save::warn_of(format.loss(&board));
    }
    Ok(())
}

pub fn info(options: &Info) -> Result<()> {
    let board = options.source.open()?;
    let mut text = format!(
        "size: {}\nrule: {}\nedges: {}\ngeneration: {}\npopulation: {}\n",
        board.size(),
        board.rule(),
        board.edges(),
        board.generation(),
        board.population(),
    );
    let mut progress = Progress::new(None);
    let spare = &mut [const { Board::new(Size::ZERO) }; 2];
    let fate = life_nostd::fate(&board, options.limit, spare, |board| progress.step(board));
    drop(progress);

    text += &fate.map_or("fate: undecided\n".into(), |fate| {
        let name = match fate.period {
            _ if fate.dies_out => "dies out",
            1 => "still life",
            _ => "oscillates",
        };
        format!(
            "fate: {name}\nsettles after: {}\nperiod: {}\n",
            fate.settles_after, fate.period
        )
    });
    print(text.as_bytes())
}

pub fn patterns() -> Result<()> {
    let lines = Pattern::all().iter().map(|pattern| format!("{pattern}\n"));
    print(lines.collect::<String>().as_bytes())
}

pub fn print(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout();
    let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
    written.context("cannot write to stdout")
}
