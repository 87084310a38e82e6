//! `life earlier`: lists the newest earlier games, each with a small picture.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Result, anyhow};
use life_nostd::Board;

use crate::analysis::excerpt;
use crate::files::open;
use crate::files::save::earlier;
use crate::report::glyphs::{self, Zoom};
use crate::report::{Words, ascii, counted, language_flag, live_cells, print, quoted, shown, tr};

/// The characters that a picture may take, unless even the smallest needs more.
const WIDTH: u16 = 50;
const HEIGHT: u16 = 6;

pub struct Settings {
    pub count: NonZeroUsize,
}

pub fn list(settings: &Settings) -> Result<()> {
    let entries = earlier::newest_first().map_err(|failure| {
        let folder = shown(&failure.path);
        let cause = failure.cause.words();
        anyhow!(tr!(
            "{folder}: cannot read: {cause}",
            "{folder}: não foi possível ler: {cause}"
        ))
    })?;
    let fit = |text: String| match ascii::suits_locale() {
        true => ascii::fold(&text),
        false => text,
    };
    let newest = &entries[..entries.len().min(settings.count.get())];
    for (time, path) in newest {
        // A path keeps its accents, or it would be wrong.
        let text = format!("{}\n{}\n", quoted(path), fit(describe(*time, path)));
        print(text.as_bytes())?;
    }
    print(fit(last_line(newest.len(), entries.len()) + "\n").as_bytes())
}

/// The lines below an entry's path.
fn describe(time: SystemTime, path: &Path) -> String {
    let age = age(time.elapsed().unwrap_or_default());
    let Ok(opened) = open::file(path, Default::default()) else {
        return tr!(
            "  {age}; it does not open as it is, and `life FILE` says why\n",
            "  {age}; não abre como está, e `life ARQUIVO` diz por quê\n"
        );
    };
    let board = opened.board;
    let size = board.size();
    let generation = board.generation();
    let cells = live_cells(board.population());
    let facts = tr!(
        "{age}: {size}, generation {generation}, {cells}",
        "{age}: {size}, geração {generation}, {cells}"
    );
    let lines = [facts].into_iter().chain(picture(&board));
    lines
        .map(|line| format!("  {line}").trim_end().to_owned() + "\n")
        .collect()
}

/// The part of the board that has live cells.
fn picture(board: &Board) -> Vec<String> {
    let Some(bounds) = board.bounds() else {
        return Vec::new();
    };
    let zoom = match Zoom::fitting(bounds.size, WIDTH, HEIGHT) {
        zoom if zoom.fits(bounds.size, WIDTH, HEIGHT) => zoom,
        _ => Zoom::Overview,
    };
    glyphs::lines(&excerpt::cut(board, bounds), zoom)
}

fn age(elapsed: Duration) -> String {
    let minutes = elapsed.as_secs() / 60;
    let hours = minutes / 60;
    let time = if minutes == 0 {
        return tr!("just now", "agora mesmo");
    } else if hours == 0 {
        counted(
            minutes,
            &tr!("minute", "minuto"),
            &tr!("minutes", "minutos"),
        )
    } else if hours < 24 {
        counted(hours, &tr!("hour", "hora"), &tr!("hours", "horas"))
    } else {
        counted(hours / 24, &tr!("day", "dia"), &tr!("days", "dias"))
    };
    tr!("{time} ago", "há {time}")
}

fn last_line(listed: usize, all: usize) -> String {
    let flag = language_flag();
    if all == 0 {
        return tr!(
            "There are no earlier games yet. What you draw is kept here, and so is each file \
             that a save replaces.",
            "Ainda não há jogos anteriores. O que você desenha fica guardado aqui, assim como \
             cada arquivo substituído ao salvar."
        );
    }
    let mut line = tr!(
        "The newest is at the top. To open one: life watch FILE{flag}",
        "O mais novo está no alto. Para abrir um: life watch ARQUIVO{flag}"
    );
    if listed < all {
        line += &tr!(
            "\nTo list them all: life earlier {all}{flag}",
            "\nPara listar todos: life earlier {all}{flag}"
        );
    }
    line
}
