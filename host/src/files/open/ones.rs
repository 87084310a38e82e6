//! Numbers with no `0`: a board that is all alive, or a picture whose dead cells are blank.

use super::Assumed;
use super::doubt::title_like_row;
use super::guess::{Drawing, Opener};
use super::prose::{before_comment, is_blank, is_numeric, is_text};

/// Whether all but the text is ones and blanks. There, `11` is cells and not a size.
pub fn are_all(lines: &[String]) -> bool {
    let mut rows = lines.iter().filter(|line| !is_text(line));
    rows.all(|row| row.chars().all(|c| "1 \t,;\"".contains(c)))
}

/// A board of ones that is laid out so evenly that no blank can be a dead cell.
pub fn solid(lines: &[String]) -> Option<Drawing> {
    let first = lines.iter().position(|line| is_numeric(line))?;
    let last = lines.iter().rposition(|line| is_numeric(line))?;
    let is_empty_row = |line: &String| !is_blank(line) && line.trim_matches([',', ';']).is_empty();
    if lines.iter().any(is_empty_row) || lines[first..last].iter().any(|line| is_blank(line)) {
        return None;
    }
    let rows = lines[first..=last].iter().filter(|line| is_numeric(line));
    let (mut margins, mut gaps) = (Vec::new(), Vec::new());
    for row in rows {
        let parts: Vec<_> = before_comment(row).split('1').collect();
        let [margin, between @ .., end] = &parts[..] else {
            return None;
        };
        let marks = |part: &str| part.matches([',', ';', '\t']).count();
        if between.iter().any(|gap| marks(gap) > 1) || (marks(margin) > 0 && marks(end) > 0) {
            return None;
        }
        margins.push(*margin);
        gaps.extend_from_slice(between);
    }
    margins.dedup();
    gaps.dedup();
    if margins.len() > 1 || gaps.len() > 1 {
        return None;
    }

    // With one cell dead, the core can check all the rest.
    let mut probe = lines.to_vec();
    let cell = before_comment(&probe[last]).rfind('1')?;
    probe[last].replace_range(cell..=cell, "0");
    let (board, note) = Opener::PLAIN.core(probe.join("\n").as_bytes()).ok()?;
    let size = board.size();
    // `1,1` above `1,` is more likely three cells than a size and one.
    let is_size_in_doubt =
        note.is_none() && before_comment(&lines[last]).contains([',', ';', '\t']);
    let is_solid = board.population() + 1 == size.rows() * size.cols() && !is_size_in_doubt;
    (is_solid && title_like_row(lines).is_none()).then(|| Drawing {
        rows: vec![vec![true; size.cols()]; size.rows()],
        cols: Some(size.cols()),
        assumed: Vec::from_iter(note.map(Assumed::Core)),
        spacing: None,
    })
}

/// Whether blanks shape the ones. One blank may be a lost cell, and so may a short row.
pub fn are_drawn(rows: &[Vec<char>]) -> bool {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let ones = rows.iter().flatten().filter(|&&cell| cell == '1').count();
    rows.len() * width > ones + 1 && rows.iter().any(|row| row.is_empty() || row.contains(&' '))
}
