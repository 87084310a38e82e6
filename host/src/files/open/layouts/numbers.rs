//! A board file among text, or with its size on two lines.

use itertools::Itertools;

use super::rows::is_damaged;
use super::standard::core;
use crate::files::open::lines::{Kind, Line};
use crate::files::open::outcome::{Fit, Layout, Note, Opened, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::symbols_in;

/// The core reads the lines of numbers, as if the file had nothing else.
pub fn read(page: Page<'_>) -> Fit {
    let mut lines = page.drawn();
    lines.retain(|line| line.kind == Kind::Numbers);
    let (first, last) = lines.first().zip(lines.last()).ok_or(UNLIKE)?;
    let game = lines.iter().map(|line| line.number).collect_vec();

    let may_be_row = |line: &Line<'_>| match line.is_drawn() {
        true => !line.is_bar() || line.width() == last.width(),
        false if line.is_marked() => !line.is_prose(),
        false => {
            (first.number..last.number).contains(&line.number)
                || line.text.trim_start().starts_with(['0', '1'])
                || is_damaged(line, &['0', '1'])
        }
    };
    let is_picture = |line: &&Line<'_>| matches!(symbols_in([&line.text])[..], [_, '#']);
    if page.others(&game).any(may_be_row) || lines.iter().any(is_picture) {
        return Err(UNLIKE);
    }

    let text = lines.iter().map(|line| line.data()).join("\n");
    let is_size_parted = lines.len() > 2 && lines[..2].iter().all(|it| it.numbers().len() == 1);
    let joined = is_size_parted.then(|| text.replacen('\n', " ", 1));
    let mut texts = [text].into_iter().chain(joined);
    let read = |text: String| core(text.as_bytes(), [].into_iter(), page.options).ok();
    let board = texts.find_map(read).ok_or(UNLIKE)?.board;
    let mut notes = vec![Note::ReadAs(Layout::AmongText, board.size())];
    notes.extend(
        page.leave_out(&game)?
            .into_iter()
            .chain(page.text_among(&game)),
    );
    Ok(Opened { board, notes, game })
}
