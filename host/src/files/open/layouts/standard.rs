//! The standard formats, which the core reads.

use life_nostd::{Board, Size, SyntaxError, inspect};

use crate::files::open::lines::{Kind, Line};
use crate::files::open::outcome::{Cause, Fit, Layout, Note, Opened, Refusal, UNLIKE};
use crate::files::open::page::{Options, Page, Room};
use crate::files::open::symbols::{fields, is_live, symbols_in};

/// The whole file, as a chip would read it.
pub fn as_it_is(page: Page<'_>) -> Fit {
    let mut opened = read(page, |line| line.bytes)?;
    let lacks_size = |note: &Note| matches!(note, Note::Core(life_nostd::Note::InferredSize(_)));
    if page.line(opened.game[0]).kind == Kind::Symbols || opened.notes.iter().any(lacks_size) {
        opened.notes.extend(page.text_among(&opened.game));
    }
    Ok(opened)
}

/// RLE or Life 1.0x, with titles or comments that the core will not pass over.
pub fn among_text(page: Page<'_>) -> Fit {
    let word = page.lines.iter().position(|line| line.kind == Kind::Runs);
    let start = page.lines.iter().position(Line::is_of_pattern).or(word);
    let (lines, pattern) = page.lines.split_at(start.ok_or(UNLIKE)?);
    let left_out = Page { lines, ..page }.leave_out(&[])?;
    let mut opened = read(page, |line| match (line.kind, line.split_at_remark()) {
        (Kind::Blank | Kind::Setting, _) => line.bytes,
        _ if line.number < pattern[0].number => b"#",
        // A `#` before more runs may be a damaged letter.
        (_, (data, [b'#', rest @ ..] | [b' ', b'#', rest @ ..])) if !rest.contains(&b'$') => data,
        _ => line.bytes,
    })?;
    let read_as = Note::ReadAs(Layout::AmongText, opened.board.size());
    opened.notes.extend([read_as].into_iter().chain(left_out));
    Ok(opened)
}

/// Gives the core the chosen bytes of each line, on the line that they have in the file.
fn read<'a>(page: Page<'a>, choose: impl Fn(&Line<'a>) -> &'a [u8]) -> Fit {
    // In plaintext a blank line is a row, and it would count towards a size that fits.
    let is_fit = page.options.size == Some(Room::Fit);
    let above = page.lines.first().map_or(0, |line| line.number - 1);
    let mut text = if is_fit { "!\n" } else { "\n" }.repeat(above).into_bytes();
    for line in page.lines {
        let bytes = choose(line);
        text.extend([bytes, if bytes == line.bytes { b"" } else { b" \n" }].concat());
    }
    let mut opened = core(&text, page.lines.iter().cloned(), page.options)?;
    if is_in_doubt(page, &opened.game) {
        return Err(UNLIKE);
    }
    let mut below = page.below(opened.game[opened.game.len() - 1]).others(&[]);
    let second = below.find(|line| line.is_of_pattern() && !line.is_marked());
    opened
        .notes
        .extend(second.map(|line| Note::SecondPattern(line.number)));
    Ok(opened)
}

/// Whether the core may have passed over cells. To it, `# 0 0` is a comment and `XXX` a title.
fn is_in_doubt(page: Page<'_>, game: &[usize]) -> bool {
    let Some(first) = game.first().map(|&number| page.line(number)) else {
        return true;
    };
    let symbols = symbols_in(game.iter().map(|&number| &page.line(number).text));
    // Plaintext has two symbols for a live cell, but a picture in just those has dead ones.
    let is_other_pair = matches!(symbols[..], ['#', _] | [_, '#'] | ['O', '*'] | ['*', 'O']);
    // Below a mere word such as `boo!`, a row may have any width.
    let (width, is_word) = (first.width(), first.kind == Kind::Runs);
    let has_cells = |line: &Line<'_>| line.text.contains(|c| c == '.' || is_live(c));
    let is_row = |line: &Line<'_>| match is_word {
        true => line.is_drawn() && (!line.is_bar() || (has_cells(line) && !line.is_marked())),
        false => line.is_drawn() && line.width() == width,
    };
    let is_certain = first.is_of_pattern() || first.has_high_digit();
    !is_certain && (is_other_pair || page.others(game).any(|it| is_row(it) && it.text != "!"))
}

/// `lines` are those of the `text`.
pub fn core<'a>(text: &[u8], lines: impl Iterator<Item = Line<'a>>, options: Options) -> Fit {
    let mut board = Board::new(Size::ZERO);
    let size = options.size.map(|room| match room {
        Room::Exactly(size) => size,
        Room::Fit => fitting_size(text).unwrap_or(Size::MAX),
    });
    let mut notes = Vec::new();
    let details = match inspect(text, &mut board, size, false) {
        Ok(details) => details,
        Err(error) => match (inspect(text, &mut board, size, true), options.rule) {
            (Ok(details), Some(_)) => {
                notes.push(Note::RuleReplaced(error));
                details
            }
            (Ok(_), None) => return Err(refuse(Cause::Rule, error)),
            (Err(later), rule) => return Err(refuse(Cause::Core, rule.map_or(error, |_| later))),
        },
    };
    notes.extend(details.note.map(Note::Core));
    let game = game_lines(lines.skip_while(|line| line.number < details.first_line as usize));
    Ok(Opened { board, notes, game })
}

fn refuse(cause: fn(SyntaxError) -> Cause, error: SyntaxError) -> Refusal {
    let (line, column) = (error.line() as usize, error.column() as usize);
    cause(error).at(line, column)
}

/// The size that the file draws or claims, unless its live cells need more.
fn fitting_size(text: &[u8]) -> Option<Size> {
    let mut board = Board::new(Size::ZERO);
    let details = inspect(text, &mut board, Some(Size::MAX), true).ok()?;
    let live = board.bounds().map_or(Size::ZERO, |bounds| bounds.size);
    let holds_all = |size: &Size| size.rows() >= live.rows() && size.cols() >= live.cols();
    details.extent.filter(holds_all).or(Some(live))
}

/// Which lines, from the game's first on, the core has read. RLE ends at its `!`.
fn game_lines<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<usize> {
    let (mut game, mut first) = (Vec::new(), None);
    for line in lines {
        let first = *first.get_or_insert(line.kind);
        let is_setting = line.kind == Kind::Setting || line.text.trim() == "#N";
        let is_rle = !matches!(first, Kind::Setting | Kind::Numbers | Kind::Symbols);
        let is_end = is_rle && line.text[line.data().len()..].starts_with('!');
        if fields(line.data()).count() > 0 || (is_setting && first == Kind::Setting) || is_end {
            game.push(line.number);
        }
        if is_end {
            break;
        }
    }
    game
}
