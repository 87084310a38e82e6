//! Small changes that make a file into one that the core reads.
//!
//! Each changes nothing unless it applies, and then returns what it assumed.

use life_nostd::Rule;

use super::prose::{
    before_comment, fields, has_shape_of, is_blank, is_data, is_numeric, is_text, left_out,
};
use super::{Assumed, Spacing, ones};

type Repair = fn(&mut [String]) -> Option<Assumed>;

/// To be applied in turn until the board opens, so that no more is left out than must be.
pub const OF_BOARDS: [Repair; 4] = [drop_banners, drop_tags, drop_text_below, drop_titles];

pub fn pattern(lines: &mut Vec<String>) -> Vec<Assumed> {
    cut_glued_comments(lines);
    let assumed = [
        drop_remarks(lines),
        drop_slashed(lines),
        split_header(lines),
        add_rle_header(lines),
        add_life_header(lines),
        fill_life_spaces(lines),
    ];
    assumed.into_iter().flatten().collect()
}

/// `bo$#first row`. A `#` with only runs after it may be a damaged letter.
fn cut_glued_comments(lines: &mut [String]) {
    let is_runs = |text: &str| text.chars().all(|c| "0123456789boxy$!.ABCDE ".contains(c));
    let mut is_rle = false;
    for line in lines {
        is_rle |= is_rle_header(line) || before_comment(line).contains('$');
        if let Some((runs, comment)) = line.split_once('#')
            && is_runs(runs)
            && is_rle
            && runs.ends_with(|c| c != ' ')
            && (!is_runs(comment)
                || comment.starts_with(' ')
                || (runs.ends_with('$') && !comment.contains(['b', 'o', '$', '!'])))
        {
            line.truncate(runs.len());
        }
    }
}

/// `#r` or `#R` before words that are not a rule, nor look like one that is not supported.
fn drop_remarks(lines: &mut [String]) -> Option<Assumed> {
    const OTHER_RULES: [&str; 12] = [
        "life",
        "history",
        "super",
        "wire",
        "star wars",
        "starwars",
        "brain",
        "langton",
        "loop",
        "codd",
        "jvn",
        "rule",
    ];
    let is_remark = |text: &str| {
        let words: Vec<_> = text
            .split(|c: char| c.is_whitespace() || ":,".contains(c))
            .filter(|word| !word.is_empty())
            .take(3)
            .collect();
        let starts_with_rule =
            (1..=words.len()).any(|count| words[..count].concat().parse::<Rule>().is_ok());
        let is_code = |word: &&str| word.contains(|c: char| c.is_ascii_digit() || c == '/');
        let start = words[..words.len().min(2)].join(" ").to_lowercase();
        !starts_with_rule
            && !words.first().is_some_and(is_code)
            && !OTHER_RULES.iter().any(|name| start.contains(name))
    };
    let mut remarks = Vec::new();
    for (index, line) in lines.iter_mut().enumerate() {
        if let Some((before, comment)) = line.split_once('#')
            && let Some(text) = comment.strip_prefix(['r', 'R'])
            && (text.is_empty() || text.starts_with([' ', '\t']))
            && is_remark(text)
        {
            remarks.extend(is_blank(before).then_some(index));
            *line = format!("{before}#C");
        }
    }
    left_out(&remarks)
}

/// Comments at the top that start with one `/`, above a pattern.
fn drop_slashed(lines: &mut [String]) -> Option<Assumed> {
    let is_top = |line: &&String| is_blank(line) || line.trim_start().starts_with(['#', '!', '/']);
    let end = lines.iter().take_while(is_top).count();
    let is_comment = |line: &str| {
        let text = line.trim_start().strip_prefix('/');
        text.is_some_and(|text| {
            !text.starts_with(['/', '*']) && text.contains(|c: char| c.is_alphabetic() && c != 'O')
        })
    };
    let comments: Vec<_> = (0..end)
        .filter(|&index| is_comment(&lines[index]))
        .collect();
    drop_lines(lines, &comments)
}

/// Where dots are the dead cells, the spaces before a row are not cells.
pub fn drop_indents(lines: &mut [String]) -> Option<Spacing> {
    let is_row = |line: &str| !is_blank(line) && line.trim().chars().all(|c| ".O*".contains(c));
    let indent = |row: &str| row.len() - row.trim_start().len();
    let rows: Vec<_> = lines
        .iter()
        .map(|line| line.trim_end())
        .filter(|line| is_row(line))
        .collect();
    let least = rows.iter().map(|row| indent(row)).min()?;
    let indented: Vec<_> = rows.iter().filter(|row| indent(row) > least).collect();
    // One space may stand for a lost dot, and so may spaces that square the picture.
    let is_one_space = matches!(indented[..], [row] if indent(row) == least + 1);
    let is_squared = rows.iter().all(|row| row.len() == rows[0].len());
    let lacks_dot = indented
        .iter()
        .any(|row| !row.trim_start().starts_with('.'));
    let has_dots = rows.iter().any(|row| row.contains('.'));
    if indented.is_empty() || !has_dots || (lacks_dot && (is_one_space || is_squared)) {
        return None;
    }
    for row in lines.iter_mut().filter(|line| is_row(line)) {
        *row = row.trim().into();
    }
    Some(Spacing::IndentsIgnored)
}

/// `x = 3, y = 1 3o!`, as a web page or a chat leaves it.
fn split_header(lines: &mut Vec<String>) -> Option<Assumed> {
    let index = lines.iter().position(|line| is_rle_header(line))?;
    let words: Vec<_> = lines[index].split_whitespace().collect();
    let is_runs = |word: &str| {
        word.chars().all(|c| "0123456789bo$!.ABCDE".contains(c)) && word.contains(['o', '$', '!'])
    };
    let first =
        (1..words.len()).find(|&word| is_runs(words[word]) && !words[word - 1].ends_with('='))?;
    // Dead cells just before it would be lost in the rule.
    if words[first - 1].ends_with(['b', '.']) {
        return None;
    }
    let (header, cells) = (words[..first].join(" "), words[first..].join(" "));
    lines.splice(index..=index, [header, cells]);
    Some(Assumed::CellsAfterHeader)
}

pub fn is_rle_header(line: &str) -> bool {
    let rest = line.trim_start().strip_prefix(['x', 'X']);
    rest.is_some_and(|rest| rest.trim_start().starts_with('='))
}

/// To the core, `bo!` is a title. With no board below it, it is RLE.
fn add_rle_header(lines: &mut Vec<String>) -> Option<Assumed> {
    let first = lines
        .iter()
        .position(|line| !is_blank(line) && !line.starts_with('#'))?;
    let (letters, _) = lines[first].trim().split_once('!')?;
    let is_runs = letters.starts_with('b') && letters.chars().all(|c| "bo".contains(c));
    let has_board = lines[first..]
        .iter()
        .any(|line| is_numeric(line) || is_rle_header(line));
    if !is_runs
        || has_board
        || !lines[first + 1..]
            .iter()
            .all(|line| is_blank(line) || is_text(line))
    {
        return None;
    }
    lines.insert(first, "x = 0, y = 0".into());
    Some(Assumed::Rle)
}

fn is_life_header(line: &str) -> bool {
    line.trim_start().to_lowercase().starts_with("#life 1.0")
}

fn is_header(line: &str) -> bool {
    is_life_header(line) || is_rle_header(line)
}

/// Blocks that `#P` places, with no `#Life 1.05` above them.
fn add_life_header(lines: &mut Vec<String>) -> Option<Assumed> {
    let has_blocks = lines.iter().any(|line| line.starts_with("#P "));
    if !has_blocks || lines.iter().any(|line| is_header(line)) {
        return None;
    }
    lines.insert(0, "#Life 1.05".into());
    Some(Assumed::Life105)
}

/// Life 1.05 that has spaces where it should have dots.
fn fill_life_spaces(lines: &mut [String]) -> Option<Assumed> {
    let header = lines.iter().position(|line| is_life_header(line))?;
    let is_row = |line: &String| !line.trim_start().starts_with('#');
    let rows = || lines[header..].iter().filter(|line| is_row(line));
    let has_spaces = rows().any(|row| row.trim_end().contains(' '));
    if !has_spaces || !rows().all(|row| row.chars().all(|c| " *O".contains(c))) {
        return None;
    }
    for row in lines[header..].iter_mut().filter(|line| is_row(line)) {
        // The last dot makes a blank line count as a row.
        *row = row.replace(' ', ".") + ".";
    }
    Some(Assumed::SpacesAreDead)
}

/// The rows on one line, and the columns on the next.
pub fn join_size(lines: &mut [String]) -> Option<Assumed> {
    let mut data =
        (0..lines.len()).filter(|&index| !is_blank(&lines[index]) && !is_text(&lines[index]));
    let (first, second) = (data.next()?, data.next()?);
    let side = |index: usize| {
        let text = lines[index].trim().trim_end_matches([',', ';']);
        text.parse::<u8>()
            .ok()
            .filter(|_| !text.starts_with(['0', '+']))
    };
    // Ones are more likely to be cells.
    let (rows, cols) = side(first)
        .zip(side(second))
        .filter(|&sides| sides != (1, 1) && !ones::are_all(lines))?;
    (lines[first], lines[second]) = (String::new(), format!("{rows} {cols}"));
    Some(Assumed::SizeOnTwoLines)
}

/// Makes these lines into comments, so that the others keep their numbers.
fn drop_lines(lines: &mut [String], indices: &[usize]) -> Option<Assumed> {
    indices.iter().for_each(|&index| lines[index] = "!".into());
    left_out(indices)
}

/// To the core, a line of stars or dots starts a picture, and so may a line of `#`.
fn drop_banners(lines: &mut [String]) -> Option<Assumed> {
    let header = lines
        .iter()
        .position(|line| is_numeric(line) || is_header(line));
    let (end, symbols) = match header {
        // With no size line below them, dots may be a row of dead cells.
        Some(row) if is_row(&lines[row]) => (row, "#*"),
        Some(header) => (header, "#*."),
        None => (
            lines
                .iter()
                .take_while(|line| is_blank(line) || line.starts_with(['#', '!']))
                .count(),
            "#",
        ),
    };
    let is_banner = |line: &str| {
        let is_made_of = |symbol| line.chars().all(|c| c == symbol || c == ' ');
        !is_blank(line) && symbols.chars().any(is_made_of)
    };
    let banners: Vec<_> = (0..end).filter(|&index| is_banner(&lines[index])).collect();
    // Rows such as `***` and `...` together are a picture.
    let uses = |symbol| banners.iter().any(|&index| lines[index].contains(symbol));
    if uses('.') && (uses('*') || uses('#')) {
        return None;
    }
    drop_lines(lines, &banners)
}

/// To the core, a comment such as `#O` or `# ...` is a row of a picture in `#`.
fn drop_tags(lines: &mut [String]) -> Option<Assumed> {
    let is_top = |line: &&String| is_blank(line) || line.trim_start().starts_with(['#', '!']);
    let end = lines.iter().take_while(is_top).count();
    let first = lines.get(end)?.trim();
    let is_picture = first.chars().all(|c| ".O* ".contains(c));
    let is_tag = |line: &str| {
        let may_be_row =
            (is_picture && line.contains('.') && !line.contains(' ')) || has_shape_of(line, first);
        line.starts_with('#')
            && line.chars().all(|c| "#.O*0 ".contains(c))
            && (line == "#O" || !may_be_row)
    };
    let tags: Vec<_> = (0..end)
        .filter(|&index| is_tag(lines[index].trim()))
        .collect();
    drop_lines(lines, &tags)
}

fn is_row(line: &str) -> bool {
    let is_binary = |field: &str| field.chars().all(|c| "01.e+".contains(c));
    is_numeric(line)
        && cells(line) > 2
        && fields(line).all(is_binary)
        && !matches!(line.trim(), "100")
}

/// A row with no separators has a cell for each character.
fn cells(line: &str) -> usize {
    match fields(line).count() {
        1 => fields(line).flat_map(str::chars).count(),
        count => count,
    }
}

/// How many of the line's fields are a whole cell.
fn bits(line: &str) -> usize {
    let is_bit = |field: &&str| matches!(*field, "0" | "1" | "0.0" | "1.0");
    fields(line).filter(is_bit).count()
}

/// Whether a line next to a board is text, and not like `row` with a bad cell.
fn is_text_beside(line: &str, row: &str) -> bool {
    let is_word = |field: &str| field.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let bits = bits(line);
    let words = fields(line).filter(|field| is_word(field)).count();
    let marks = |line: &str| [',', ';', '\t'].map(|mark| line.contains(mark));
    let is_like_row = match (fields(line).count(), fields(row).count()) {
        (1, 1) => line.matches(['0', '1']).count() + 1 >= cells(row).max(2),
        (count @ 3.., width) if count == width && marks(line) == marks(row) => bits > 0,
        _ => bits > 1 && words < 2,
    };
    let is_exclamation = line
        .trim()
        .strip_suffix('!')
        .is_some_and(|word| word.chars().all(|c| "bo".contains(c)));
    (is_text(line) || is_exclamation) && !is_like_row
}

/// Whether a line above `row` is a label such as `Q1)`: less than half of it is digits
/// or cells, it does not start as a size does, and it is not laid out as that row is.
fn is_label(line: &str, row: &str) -> bool {
    let (data, row) = (before_comment(line), before_comment(row));
    let symbols = || fields(data).flat_map(str::chars);
    let digits = symbols()
        .filter(|&c| c.is_ascii_digit() || ".O".contains(c))
        .count();
    let is_number = |field: &&str| field.chars().all(|c| c.is_ascii_digit());
    let is_mostly_text =
        2 * digits < symbols().count() && fields(data).take(2).filter(is_number).count() < 2;
    let bits = bits(data);
    let is_like_row = match fields(row).count() {
        1 => fields(line).count() == 1 && line.matches(['0', '1']).count() + 1 >= cells(row).max(2),
        width => {
            let in_columns = fields(line).count() == width && line.contains([',', ';', '\t']);
            bits >= width || has_shape_of(line, row) || (in_columns && bits > 0)
        }
    };
    let is_remark = line.trim_start().starts_with('/');
    (is_mostly_text || is_remark) && !is_like_row && !is_data(line)
}

/// Each line of text is compared with the row. No real file has much of both.
fn can_compare(text_lines: usize, row: &str) -> Option<()> {
    (text_lines.saturating_mul(row.len()) <= 1 << 22).then_some(())
}

/// Titles that the core took for damaged rows, such as `Board 1 of 1`, or for RLE.
fn drop_titles(lines: &mut [String]) -> Option<Assumed> {
    let first = lines.iter().position(|line| is_numeric(line))?;
    can_compare(first, &lines[first])?;
    if lines[..first]
        .iter()
        .any(|line| is_header(line) || line.contains('$'))
    {
        return None;
    }
    let titles: Vec<_> = (0..first)
        .filter(|&index| {
            is_text_beside(&lines[index], &lines[first]) || is_label(&lines[index], &lines[first])
        })
        .collect();
    drop_lines(lines, &titles)
}

/// Words below the last row, such as `Live cells: 5`.
fn drop_text_below(lines: &mut [String]) -> Option<Assumed> {
    let last = lines.iter().rposition(|line| is_numeric(line))?;
    can_compare(lines.len() - last, &lines[last])?;
    if lines[..last].iter().any(|line| is_header(line)) {
        return None;
    }
    let below: Vec<_> = (last + 1..lines.len())
        .filter(|&index| is_text_beside(&lines[index], &lines[last]))
        .collect();
    drop_lines(lines, &below)
}
