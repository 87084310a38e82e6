//! `life watch`: the full-screen player and editor.
//!
//! Events go to the `Player`, which holds all the state, and `draw` shows it.
//! This file is the loop between them.

mod draw;
mod game;
mod history;
mod player;
mod stamp;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use life_nostd::Board;

use crate::batch;
use crate::cli::Play;
use crate::save::{self, Saved};
use player::{Player, Request};
use terminal::{Input, Screen};

const SIGINT: i32 = 2;

enum Ending {
    Quit,
    Saved(Saved),
    Signal(i32),
}

pub fn watch(options: &Play) -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "life watch needs a terminal; use `life run` with pipes and files"
    );
    let source = &options.source;
    let (board, name) = match source.size {
        Some(size) if !source.is_given() => {
            let mut board = Board::new(size);
            source.set_rule_and_edges(&mut board);
            (board, Path::new("board"))
        }
        _ => (source.open()?, source.name()),
    };
    let save = |board: &Board| save::save(board, name, options.output.as_deref());
    match run(board, save).context("the terminal failed")? {
        Ending::Quit => Ok(()),
        Ending::Saved(saved) => {
            save::warn_of(saved.loss);
            batch::print(format!("Saved {saved}\n").as_bytes())
        }
        // The status that a shell gives a program killed by that signal.
        Ending::Signal(number) => std::process::exit(128 + number),
    }
}

fn run(board: Board, save: impl Fn(&Board) -> Result<Saved>) -> io::Result<Ending> {
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut screen = Screen::open()?;
    let mut player = Player::new(board, screen.terminal.get_frame().area());
    let mut last_tick = Instant::now();
    loop {
        player.game.look_ahead();
        screen.terminal.draw(|frame| {
            // A resize may have come before the event that tells of it.
            player.view.resize(frame.area());
            draw::draw(frame, &player, colour);
        })?;

        let first = match player.interval() {
            Some(interval) => screen
                .inputs
                .recv_timeout(interval.saturating_sub(last_tick.elapsed()))
                .ok(),
            None => screen.inputs.recv().ok(),
        };
        for input in first.into_iter().chain(screen.inputs.try_iter()) {
            let request = match input {
                Input::Signal(number) => return Ok(Ending::Signal(number)),
                Input::Event(event) => player.handle(&event?),
            };
            let saved = match request {
                None => continue,
                Some(Request::Quit) => return Ok(Ending::Quit),
                Some(Request::Interrupt) => return Ok(Ending::Signal(SIGINT)),
                Some(Request::Save) => save(player.game.board()),
                Some(Request::SaveAs(path)) => save::save_as(player.game.board(), &path),
            };
            match saved {
                Ok(saved) => return Ok(Ending::Saved(saved)),
                Err(error) => {
                    player.playing = false;
                    player.message = Some(format!("{error}. Press w to save elsewhere."));
                }
            }
        }

        if player
            .interval()
            .is_some_and(|interval| last_tick.elapsed() >= interval)
        {
            last_tick = Instant::now();
            player.tick();
        }
    }
}
