//! Takes an unsupported rule out of a pattern file, so that its cells can be read.

use life_nostd::Size;

use super::Assumed;
use super::guess::Opener;
use super::outcome::printable;
use super::repair::is_rle_header;

/// The file is read again for each, and no real one has more.
const MAX_RULE_LINES: usize = 4;

/// Puts Conway's rule in the place of each that the core refuses. The grid after
/// the rule is kept if it is supported.
pub fn replace_unsupported(lines: &mut [String]) -> Vec<Assumed> {
    // With a size given, a grid is not refused for being too large.
    let opener = Opener {
        size: Some(Size::MAX),
        rule: None,
    };
    let refused_rule = |lines: &[String]| {
        let error = opener.read(lines).err()?;
        let index = error.line() as usize - 1;
        let start = rule_start(lines.get(index)?)?;
        (error.column() as usize == lines[index][..start].chars().count() + 1)
            .then_some((index, start))
    };
    let mut assumed = Vec::new();
    while assumed.len() < MAX_RULE_LINES
        && let Some((index, start)) = refused_rule(lines)
    {
        let old = lines[index].split_off(start);
        let (name, grid) = old.split_at(old.find(':').unwrap_or(old.len()));
        // The suffix says what the letters of the cells mean.
        let lower = name.trim_end_matches([' ', ',']).to_lowercase();
        let suffix = ["history", "super"]
            .into_iter()
            .find(|suffix| lower.ends_with(suffix));
        lines[index] += &format!("Life{}", suffix.unwrap_or_default());
        let without_grid = lines[index].len();
        lines[index] += grid;
        let mut replaced = name;
        if refused_rule(lines) == Some((index, start)) {
            lines[index].truncate(without_grid);
            replaced = &old;
        }
        assumed.push(Assumed::RuleReplaced(printable(replaced.trim())));
    }
    assumed
}

/// Where the rule starts, in an RLE header or after `#r` or `#R`.
fn rule_start(line: &str) -> Option<usize> {
    let lower = line.to_ascii_lowercase();
    let rest = match lower.trim_start().strip_prefix("#r") {
        Some(rest) => rest,
        None if is_rle_header(line) => lower.split_once("rule")?.1,
        None => return None,
    };
    Some(line.len() - rest.trim_start_matches([' ', '\t', '=']).len())
}
