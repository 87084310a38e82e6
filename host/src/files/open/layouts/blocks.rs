//! Life 1.05 that lacks its first line, or has spaces for dots.

use itertools::Itertools;
use life_nostd::Rule;

use crate::files::open::drawing::{Ground, draw};
use crate::files::open::lines::Kind;
use crate::files::open::outcome::{Fit, Layout, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::fields;

pub fn read(page: Page<'_>) -> Fit {
    let lines = page
        .lines
        .iter()
        .skip_while(|line| line.kind != Kind::Setting);
    let has_dots = lines
        .clone()
        .any(|it| !it.is_marked() && it.text.contains('.'));
    let (mut live, mut game, mut rule) = (Vec::new(), Vec::new(), Rule::CONWAY);
    let (mut x, mut y) = (0, 0);
    for line in lines {
        let row = if has_dots {
            line.text.trim()
        } else {
            &line.text
        };
        match (line.kind, line.text.trim().split_at_checked(2)) {
            (Kind::Setting, Some(("#P", place))) => {
                let numbers = fields(place).filter_map(|number| number.parse::<i32>().ok());
                (x, y) = numbers.map(i64::from).collect_tuple().ok_or(UNLIKE)?;
            }
            (Kind::Setting, Some(("#R" | "#r", name))) => {
                rule = name
                    .trim()
                    .parse()
                    .ok()
                    .or(page.options.rule)
                    .ok_or(UNLIKE)?;
            }
            (Kind::Setting, _) => {}
            (_, Some(("#N", _))) => rule = Rule::CONWAY,
            // Where spaces are the dead cells, so is a blank line.
            _ if line.is_marked() || (has_dots && row.is_empty()) => continue,
            _ if row
                .chars()
                .all(|cell| (if has_dots { ".O*" } else { " O*" }).contains(cell)) =>
            {
                live.extend(
                    row.match_indices(['O', '*'])
                        .map(|(col, _)| [y, x + col as i64]),
                );
                y += 1;
            }
            _ => return Err(UNLIKE),
        }
        game.push(line.number);
    }
    if live.is_empty() {
        return Err(UNLIKE);
    }
    let mut opened = draw(page, Layout::Blocks, live, Ground::Plane, game)?;
    opened.board.set_rule(rule);
    Ok(opened)
}
