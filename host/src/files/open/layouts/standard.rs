//! The standard formats, which the core reads.

use life_nostd::{Board, Details, Size, SyntaxError, inspect};

use crate::files::open::lines::{Kind, Line, lines};
use crate::files::open::outcome::{Cause, Fit, Layout, Note, Opened, Refusal, UNLIKE};
use crate::files::open::page::{Options, Page, Room};
use crate::files::open::symbols::{by_frequency, fields, is_usual};

/// A file that is too large to be home-made.
pub fn standard_only(text: &[u8], options: Options) -> Fit {
    match options.alive.is_some() || options.coordinates.is_some() {
        true => Err(Cause::TooLargeForFlag.into()),
        false => core(text, lines(text), options),
    }
}

/// The whole file, as a chip would read it.
pub fn as_it_is(page: Page<'_>) -> Fit {
    let mut opened = read(page, |line| line.bytes)?;
    let first = page.line(opened.game[0]);
    let lacks_size = |note: &Note| matches!(note, Note::Core(life_nostd::Note::InferredSize(_)));
    if first.kind == Kind::Symbols || opened.notes.iter().any(lacks_size) {
        opened.notes.extend(page.text_among(&opened.game));
    }
    let second = page
        .others(&opened.game)
        .find(|line| line.kind == Kind::Header);
    opened
        .notes
        .extend(second.map(|line| Note::SecondPattern(line.number)));
    Ok(opened)
}

/// Whether the core may have passed over cells. To it, `# 0 0` is a comment and `XXX` a title.
fn is_in_doubt(page: Page<'_>, game: &[usize]) -> bool {
    let own = || game.iter().map(|&number| page.line(number));
    let Some(first) = own().next() else {
        return true;
    };
    if first.is_of_pattern() || first.has_high_digit() {
        return false;
    }
    let symbols = by_frequency(own().map(|line| &*line.text));
    // Plaintext has two symbols for a live cell, but a picture in just those has dead ones.
    let is_other_pair = matches!(symbols[..], ['#', _] | [_, '#'] | ['O', '*'] | ['*', 'O']);
    let row = first.sample();
    let is_row = |line: &Line<'_>| match first.kind {
        // The game is only a word such as `boo!`.
        Kind::Runs => {
            matches!(line.kind, Kind::Symbols | Kind::Text)
                && !line.has_word()
                && line.text.contains(is_usual)
        }
        _ => line.kind == Kind::Symbols && line.text != "!" && line.has_shape_of(&row),
    };
    is_other_pair || page.others(game).any(is_row)
}

/// RLE or Life 1.0x, with titles or comments that the core will not pass over.
pub fn among_text(page: Page<'_>) -> Fit {
    let runs = page.lines.iter().position(|line| line.kind == Kind::Runs);
    let start = page
        .lines
        .iter()
        .position(Line::is_of_pattern)
        .or(runs)
        .ok_or(UNLIKE)?;
    let (lines, first) = (&page.lines[..start], page.lines[start].number);
    let left_out = Page { lines, ..page }.leave_out(&[])?;
    let mut opened = read(page, |line| {
        let (data, remark) = line.split_at_remark();
        let is_runs = |byte: &u8| b"0123456789bo$!#".contains(byte);
        // A `#` among the runs may be a damaged letter.
        let is_damage =
            remark.iter().all(is_runs) && remark.iter().any(|byte| b"bo$!".contains(byte));
        let has_comment = remark.trim_ascii_start().starts_with(b"#") && !is_damage;
        match line.kind {
            Kind::Blank | Kind::Setting => line.bytes,
            _ if line.number < first => b"#",
            _ if has_comment && !line.text.starts_with("#N") => data,
            _ => line.bytes,
        }
    })?;
    opened
        .notes
        .insert(0, Note::ReadAs(Layout::AmongText, opened.board.size()));
    opened.notes.extend(left_out);
    Ok(opened)
}

/// Gives the core the chosen bytes of each line, on the line that they have in the file.
fn read<'a>(page: Page<'a>, choose: impl Fn(&Line<'a>) -> &'a [u8]) -> Fit {
    // In plaintext a blank line is a row, and it would count towards the size.
    let filler = if page.options.size == Some(Room::Fit) {
        "!\n"
    } else {
        "\n"
    };
    let above = page.lines.first().map_or(0, |line| line.number - 1);
    let mut text = filler.repeat(above).into_bytes();
    for line in page.lines {
        let bytes = choose(line);
        text.extend(bytes);
        text.extend(
            (bytes != line.bytes)
                .then_some(b" \n")
                .into_iter()
                .flatten(),
        );
    }
    // To run off the end is to get no further than the last line.
    let end = above + page.lines.len().max(1);
    let opened = core(&text, page.lines.iter().cloned(), page.options).map_err(|refusal| {
        let reach = refusal.reach.min(end);
        refusal.found_at(reach)
    })?;
    match is_in_doubt(page, &opened.game) {
        true => Err(UNLIKE),
        false => Ok(opened),
    }
}

fn core<'a>(text: &[u8], lines: impl Iterator<Item = Line<'a>>, options: Options) -> Fit {
    let mut board = Board::new(Size::ZERO);
    let size = match options.size {
        None => None,
        Some(Room::Exactly(size)) => Some(size),
        Some(Room::Fit) => Some(fitting_size(text).map_err(refuse(Cause::Core))?),
    };
    let mut notes = Vec::new();
    let details = match inspect(text, &mut board, size, false) {
        Ok(details) => details,
        Err(error) => match (inspect(text, &mut board, size, true), options.rule) {
            (Ok(_), None) => return Err(refuse(Cause::Rule)(error)),
            (Err(_), None) => return Err(refuse(Cause::Core)(error)),
            (details, Some(_)) => {
                notes.push(Note::RuleReplaced(error));
                details.map_err(refuse(Cause::Core))?
            }
        },
    };
    notes.extend(details.note.map(Note::Core));
    let game = game_lines(lines, details);
    Ok(Opened { board, notes, game })
}

fn refuse(cause: fn(SyntaxError) -> Cause) -> impl Fn(SyntaxError) -> Refusal {
    move |error| cause(error.clone()).at(error.line() as usize, error.column() as usize)
}

/// The size that the file draws or claims, unless its live cells need more.
fn fitting_size(text: &[u8]) -> Result<Size, SyntaxError> {
    let mut board = Board::new(Size::ZERO);
    let details = inspect(text, &mut board, Some(Size::MAX), true)?;
    let live = board.bounds().map_or(Size::ZERO, |bounds| bounds.size);
    let holds_all = |size: &Size| size.rows() >= live.rows() && size.cols() >= live.cols();
    Ok(details.extent.filter(holds_all).unwrap_or(live))
}

/// The lines that the core has read as the game. RLE ends at its `!`.
fn game_lines<'a>(lines: impl Iterator<Item = Line<'a>>, details: Details) -> Vec<usize> {
    let (mut game, mut first) = (Vec::new(), None);
    for line in lines.skip_while(|line| line.number < details.first_line as usize) {
        let is_rle = line.kind == Kind::Header || line.data().contains(['b', 'o', '$']);
        let (kind, is_rle) = *first.get_or_insert((line.kind, is_rle));
        let is_setting = line.kind == Kind::Setting || line.text.trim() == "#N";
        let is_end = is_rle && line.text[line.data().len()..].starts_with('!');
        if fields(line.data()).next().is_some() || (is_setting && kind == Kind::Setting) || is_end {
            game.push(line.number);
        }
        if is_end {
            break;
        }
    }
    game
}
