//! The layouts, in the order in which they are tried.
//!
//! A new kind of file is a new layout here. It is never an exception inside another.

mod bars;
mod blocks;
mod brackets;
mod coordinates;
mod frame;
mod picture;
mod rows;
mod sized;
mod standard;

use life_nostd::Rule;

use super::lines::{Kind, Line};
use super::outcome::{Cause, Fit, Note, Opened, SETTLED, UNLIKE};
use super::page::Page;
pub use standard::standard_only;

type Layout = fn(Page<'_>) -> Fit;

const LAYOUTS: [Layout; 9] = [
    standard::as_it_is,
    code_block,
    blocks::read,
    standard::among_text,
    frame::read,
    picture::read,
    sized::read,
    brackets::read,
    coordinates::read,
];

/// Each code block is read in full, so a page with more is refused unread.
const MAX_BLOCKS: usize = 16;

/// The first layout that fits wins. If none does, the error is that of the one that got furthest.
pub fn first_fit(page: Page<'_>) -> Fit {
    let mut opened = try_each(page)?;
    opened.notes.extend(rule_not_applied(page, &opened));
    Ok(opened)
}

fn try_each(page: Page<'_>) -> Fit {
    let layouts: &[Layout] = match (page.options.alive, page.options.coordinates) {
        (Some(_), _) => &[code_block, frame::read, picture::read, sized::read],
        (_, Some(_)) => &[code_block, coordinates::read],
        _ => &LAYOUTS,
    };
    let mut furthest = UNLIKE;
    for layout in layouts {
        match layout(page) {
            Err(refusal) if refusal.reach <= furthest.reach => {}
            Err(refusal) if refusal.reach < SETTLED => furthest = refusal,
            fit => return fit,
        }
    }
    Err(furthest)
}

/// A Markdown page. It may have other blocks too, such as a command to run.
fn code_block(page: Page<'_>) -> Fit {
    // Tildes can also be cells, or an underline.
    let tildes = Vec::from_iter(page.lines.iter().filter(|line| line.text.contains('~')));
    let are_fences = tildes.len() == 2 && tildes.iter().all(|line| line.text.starts_with("~~~"));
    let is_fence =
        |line: &Line<'_>| line.kind == Kind::Fence || (are_fences && line.text.contains('~'));
    let blocks = page.lines.split(is_fence).skip(1).step_by(2);
    let blocks = Vec::from_iter(blocks.filter(|block| !block.is_empty()));
    if blocks.len() > MAX_BLOCKS {
        return Err(Cause::SeveralBoards.into());
    }

    let mut best = Err(UNLIKE);
    for lines in blocks {
        let fence = lines[0].number - 1;
        best = match (best, try_each(Page { lines, ..page })) {
            (Ok(_), Ok(_)) => return Err(Cause::SeveralBoards.at(fence, 1).found_at(SETTLED)),
            (Err(_), Ok(mut opened)) => {
                opened.notes.insert(0, Note::CodeBlock(fence));
                Ok(opened)
            }
            (Err(first), Err(refusal)) if first.reach == 0 => Err(refusal.found_at(SETTLED)),
            (best, Err(_)) => best,
        };
    }
    best
}

/// A rule in the text, where neither the user nor the file's format has given one.
fn rule_not_applied(page: Page<'_>, opened: &Opened) -> Option<Note> {
    let gives_rule = |line: &Line<'_>| line.kind == Kind::Header && line.text.contains("rule");
    let has_own = opened.board.rule() != Rule::CONWAY || page.lines.iter().any(gives_rule);
    if has_own || page.options.rule.is_some() {
        return None;
    }
    page.others(&opened.game).find_map(|line| {
        let rule = line.rule()?;
        (rule.parse() != Ok(Rule::CONWAY)).then(|| Note::RuleNotApplied(line.number, rule.into()))
    })
}
