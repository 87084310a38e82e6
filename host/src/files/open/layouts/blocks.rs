//! Life 1.05 that lacks its first line, or has spaces for dots.

use life_nostd::Rule;

use crate::files::open::cells::{Cells, Row};
use crate::files::open::drawing::{Drawing, Ground, Pair};
use crate::files::open::lines::{Kind, Line};
use crate::files::open::outcome::{Fit, Layout, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::fields;

pub fn read(page: Page<'_>) -> Fit {
    let is_start = |line: &Line<'_>| line.kind == Kind::Setting && line.rule().is_none();
    let start = page.lines.iter().position(is_start).ok_or(UNLIKE)?;
    let has_dots = page.lines[start..]
        .iter()
        .any(|line| !line.is_marked() && line.text.contains('.'));
    let (mut rows, mut corners, mut game) = (Vec::new(), Vec::new(), Vec::new());
    let (mut next, mut rule) = ([0, 0], Rule::CONWAY);
    for (index, line) in page.lines.iter().enumerate() {
        let text = line.text.trim();
        let is_row = index > start && text.chars().all(|symbol| ".O* ".contains(symbol));
        match line.kind {
            Kind::Setting if text[1..].starts_with(['P', 'p']) => {
                let numbers: Result<Vec<i32>, _> = fields(&text[2..]).map(str::parse).collect();
                let Ok(&[x, y]) = numbers.as_deref() else {
                    return Err(UNLIKE);
                };
                next = [y, x].map(i64::from);
            }
            Kind::Setting if text[1..].starts_with(['R', 'r']) => {
                rule = text[2..]
                    .trim()
                    .parse()
                    .ok()
                    .or(page.options.rule)
                    .ok_or(UNLIKE)?;
            }
            Kind::Setting => {}
            _ if text.starts_with("#N") && index > start => rule = Rule::CONWAY,
            // Where spaces are the dead cells, so is a blank line.
            _ if is_row && !(has_dots && text.is_empty()) => {
                rows.push(Row::new(line.number, line.text.replace('O', "*")));
                corners.push(next);
                next[0] += 1;
            }
            _ if index > start && !text.is_empty() && !line.is_marked() => return Err(UNLIKE),
            _ => continue,
        }
        game.push(line.number);
    }
    if rows.iter().all(|row| row.text.trim().is_empty()) {
        return Err(UNLIKE);
    }

    // This format has no gaps, however wide a row is.
    let cells = Cells::read(&rows, Some(usize::MAX / 2), Some('*'))?;
    let placed = |[row, col]: Pair| [corners[row as usize][0], corners[row as usize][1] + col];
    let drawing = Drawing {
        layout: Layout::Blocks,
        live: cells.live().into_iter().map(placed).collect(),
        ground: Ground::Plane,
        notes: cells.notes,
        game,
    };
    let mut opened = drawing.open(page)?;
    opened.board.set_rule(rule);
    Ok(opened)
}
