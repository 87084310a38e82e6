//! The layouts, in the order in which they are tried.
//!
//! A new kind of file is a new layout here. It is never an exception inside another.

mod bars;
mod blocks;
mod brackets;
mod coordinates;
mod frame;
mod numbers;
mod picture;
mod rows;
mod standard;

use itertools::Itertools;
use life_nostd::Rule;

use super::lines::{Kind, Line};
use super::outcome::{Cause, Fit, Note, Opened, Refusal, UNLIKE};
use super::page::Page;
pub use standard::core;

type Layout = fn(Page<'_>) -> Fit;

const PICTURES: [Layout; 3] = [frame::read, picture::without_size, picture::with_size];

const LAYOUTS: [&[Layout]; 3] = [
    &[standard::as_it_is, blocks::read, standard::among_text],
    &PICTURES,
    &[brackets::read, coordinates::read, numbers::read],
];

pub fn open(page: Page<'_>) -> Fit {
    let mut opened = match code_blocks(page) {
        blocks if blocks.is_empty() || standard::as_it_is(page).is_ok() => first_fit(page)?,
        blocks => only_block(page, &blocks)?,
    };
    opened.notes.extend(rule_not_applied(page, &opened));
    Ok(opened)
}

/// The first layout that fits wins. If none does, the error is that of the one that got furthest.
fn first_fit(page: Page<'_>) -> Fit {
    let layouts = match (page.options.alive, page.options.coordinates) {
        (Some(_), _) => PICTURES.to_vec(),
        (_, Some(_)) => vec![coordinates::read as Layout],
        _ => LAYOUTS.concat(),
    };
    let reach = |refusal: &Refusal| match (&refusal.cause, refusal.place) {
        (Cause::Unlike, _) => (0, 0),
        // The size is blamed only after all the rows have been read.
        (Cause::OtherSize(rows, _), Some((line, column))) => (line + rows, column),
        (_, place) => place.unwrap_or((usize::MAX, 0)),
    };
    let mut furthest = UNLIKE;
    for layout in layouts {
        match layout(page) {
            Err(refusal) if reach(&refusal) > reach(&furthest) => furthest = refusal,
            Err(_) => {}
            fit => return fit,
        }
    }
    Err(furthest)
}

/// The code blocks of a Markdown page. Tildes can also be cells, or an underline.
fn code_blocks(page: Page<'_>) -> Vec<&[Line<'_>]> {
    let tildes = page.lines.iter().filter(|line| line.text.contains('~'));
    let are_fences = tildes
        .map(|line| line.text.starts_with("~~~"))
        .eq([true; 2]);
    let fence = if are_fences { "~~~" } else { "```" };
    let parts = page.lines.split(|line| line.text.trim().starts_with(fence));
    parts
        .skip(1)
        .step_by(2)
        .filter(|block| !block.is_empty())
        .collect()
}

/// A page may have other blocks too, such as a command to run.
fn only_block(page: Page<'_>, blocks: &[&[Line<'_>]]) -> Fit {
    let read = |&lines| first_fit(Page { lines, ..page }).map(|opened| (lines[0].number, opened));
    // Each block is read in full, so a page with very many is refused unread.
    let (mut fits, mut refusals): (Vec<_>, Vec<_>) =
        blocks.iter().take(16).map(read).partition_result();
    if fits.len() > 1 || blocks.len() > 16 {
        return Err(Cause::SeveralBoards.into());
    }
    let (line, mut opened) = fits.pop().ok_or_else(|| refusals.remove(0))?;
    opened.notes.insert(0, Note::CodeBlock(line - 1));
    Ok(opened)
}

/// A rule in the text, where neither the user nor the file's format has given one.
fn rule_not_applied(page: Page<'_>, opened: &Opened) -> Option<Note> {
    let gives_rule = |line: &Line<'_>| line.kind == Kind::Header && line.rule().is_some();
    let has_own = opened.board.rule() != Rule::CONWAY || page.lines.iter().any(gives_rule);
    let mut text = page.others(&opened.game);
    let (line, rule) = text.find_map(|line| Some((line.number, line.rule()?)))?;
    let is_lost = !has_own && page.options.rule.is_none() && rule.parse() != Ok(Rule::CONWAY);
    is_lost.then(|| Note::RuleNotApplied(line, rule.into()))
}
