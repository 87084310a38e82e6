//! Takes the frames out of a program's output, and numbers them.

use life_nostd::{Board, Size};

use crate::files::open::{self, Found};

#[derive(Default)]
pub struct Frames {
    /// Each has the number of the generation that it should be.
    pub boards: Vec<Board>,
    /// Whether any is not drawn with `*`, spaces and a border.
    pub oddly_drawn: bool,
}

/// The first is generation `first`, and each is one more than the last. Only the
/// caption that `life` itself puts under a frame can make a longer jump.
pub fn find(output: &[u8], size: Size, first: u64) -> Frames {
    let text = String::from_utf8_lossy(output);
    let text = console::strip_ansi_codes(&text);
    let text = String::from_iter(text.split_inclusive('\n').map(with_prompt_ended));
    let lines = Vec::from_iter(text.lines());
    let mut frames = Frames::default();
    let (mut generation, mut last_caption) = (first, None);
    for Found {
        mut board,
        line,
        is_as_assigned,
    } in open::boards_in(&text, size)
    {
        let under = lines.get(line + board.size().rows() + 1);
        let caption = under.and_then(|line| generation_in_caption(line));
        if !frames.boards.is_empty() {
            let jump = caption
                .zip(last_caption)
                .map(|(now, last)| now.saturating_sub(last));
            generation = generation.saturating_add(jump.unwrap_or(1).max(1));
        }
        last_caption = caption;
        board.set_generation(generation);
        frames.boards.push(board);
        frames.oddly_drawn |= !is_as_assigned;
    }
    frames
}

/// The Enter that ends a prompt's line on a screen is missing from the output.
fn with_prompt_ended(line: &str) -> String {
    match line.rsplit_once(['?', ':', '>']) {
        Some((prompt, rest)) if rest.strip_prefix(' ').is_some_and(starts_with_mark) => {
            format!("{prompt}?\n{}", &rest[1..])
        }
        _ => line.into(),
    }
}

fn starts_with_mark(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_alphanumeric() && !first.is_whitespace())
}

/// As in `Generation 3, population 5`, in either language.
fn generation_in_caption(line: &str) -> Option<u64> {
    let (start, _) = line.split_once(", popula")?;
    let number = start
        .strip_prefix("Generation ")
        .or(start.strip_prefix("Geração "))?;
    number.parse().ok()
}
