//! Draws the lines at the bottom: the status, and a hint or a message.

use life_nostd::Edges;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::typed;
use crate::commands::watch::editor::{Editor, Mode, Question, Topic};
use crate::commands::watch::help;
use crate::commands::watch::stamp::Stamp;
use crate::commands::watch::view::Panels;
use crate::report::{live_cells, tr};

/// A long message or question takes more lines, and pushes the status up over
/// the board. Returns the row of the status.
pub fn bottom(buffer: &mut Buffer, editor: &Editor, panels: &Panels) -> u16 {
    let text = hint(editor, panels);
    let more = (text.height() as u16).saturating_sub(1);
    let mut status_area = panels.status;
    let mut hint_area = panels.hint;
    status_area.y -= more;
    hint_area.y -= more;
    hint_area.height += more;

    Clear.render(status_area, buffer);
    Clear.render(hint_area, buffer);
    status(buffer, editor, status_area);
    text.render(hint_area, buffer);
    status_area.y
}

/// The facts of the game, and at the right what must always be seen: whether
/// it is saved, and the mode.
fn status(buffer: &mut Buffer, editor: &Editor, area: Rect) {
    let saving = if editor.game.is_saved() {
        tr!(" saved ", " salvo ").green()
    } else if editor.game.has_unsaved_work() {
        tr!(" unsaved ", " não salvo ").yellow()
    } else {
        " ".into()
    };
    let mode = format!(" {} ", mode_name(&editor.mode)).reversed();
    let corner = Line::from(vec![saving, mode]).right_aligned();

    let room = usize::from(area.width).saturating_sub(corner.width());
    Line::from(facts(editor, room).bold()).render(area, buffer);
    corner.render(area, buffer);
}

/// Where there is no room for all, the edges and the rule are left out, then the
/// words are shortened, and then more is left out. No number is ever cut.
fn facts(editor: &Editor, room: usize) -> String {
    let game = &editor.game;
    let board = game.board();
    let generation = board.generation();
    let population = board.population();
    let counts = [
        tr!("Generation {generation}", "Geração {generation}"),
        tr!("population {population}", "população {population}"),
    ];
    let short = [
        tr!("Gen {generation}", "Ger {generation}"),
        format!("pop {population}"),
    ];
    let edges = match board.edges() {
        Edges::Wrap => tr!("edges wrap", "bordas ligadas"),
        _ => tr!("edges dead", "bordas mortas"),
    };
    let settings = [board.rule().to_string(), edges];
    let period = match game.period() {
        _ if population == 0 => game.has_died_out().then(|| tr!("died out", "extinto")),
        Some(1) => Some(tr!("period 1 (still)", "período 1 (estável)")),
        period => period.map(|period| tr!("period {period}", "período {period}")),
    };
    let period = period.as_slice();
    let choices: [&[&[String]]; 6] = [
        &[&counts, &settings, period],
        &[&counts, &settings[..1], period],
        &[&counts, period],
        &[&short, period],
        &[&short],
        &[&short[..1]],
    ];
    let mut lines = choices.iter().map(|parts| parts.concat().join("  "));
    lines.find(|line| line.width() <= room).unwrap_or_default()
}

fn mode_name(mode: &Mode) -> String {
    match mode {
        Mode::Normal => tr!("EDIT", "EDIÇÃO"),
        Mode::Stamping(_) => tr!("STAMP", "CARIMBO"),
        Mode::Selecting(_) => tr!("SELECT", "SELEÇÃO"),
        Mode::Picking(_) => tr!("FIND", "BUSCA"),
        Mode::Typing(..) => tr!("TYPE", "DIGITE"),
        Mode::Asking(_) => tr!("ANSWER", "RESPONDA"),
        Mode::Help(_) => tr!("HELP", "AJUDA"),
    }
}

/// Messages, questions and prompts are shown whole. A list of keys may be cut.
fn hint(editor: &Editor, panels: &Panels) -> Text<'static> {
    let width = usize::from(panels.hint.width);
    let height = usize::from(panels.status.y) + 1;
    let whole = |text: String| {
        let lines = at_most(help::wrap(&text, width), height);
        Text::from_iter(lines.into_iter().map(typed::with_cursor))
    };
    match (&editor.message, &editor.mode) {
        _ if editor.is_computing => whole(tr!(
            "Still computing. Esc stops waiting.",
            "Ainda calculando. Esc desiste de esperar."
        ))
        .yellow(),
        (Some(message), _) => whole(message.clone()).yellow(),
        (_, &Mode::Asking(question)) => whole(asked(question)).yellow(),
        (_, Mode::Typing(topic, line)) => whole(prompt(editor, *topic, &typed::marked(line))),
        (_, Mode::Stamping(stamp)) => stamp_hint(stamp).into(),
        (_, Mode::Selecting(_)) => selection_hint(editor).into(),
        (_, Mode::Picking(_)) => Text::from(tr!(
            "Type to filter. Up and Down choose, Enter takes, Esc cancels",
            "Digite para filtrar. As setas escolhem, Enter pega, Esc cancela"
        )),
        (_, &Mode::Help(page)) => help_hint(page, help::pages(panels.above_status()).len()).into(),
        (_, Mode::Normal) => edit_hint(editor).into(),
    }
}

/// If there are too many lines, the middle ones give way: they are part of a long path.
fn at_most(mut lines: Vec<String>, height: usize) -> Vec<String> {
    if lines.len() > height && height >= 3 {
        let head = (height - 1) / 2;
        let tail = lines.len() - (height - 1 - head);
        lines.splice(head..tail, ["...".into()]);
    }
    lines.truncate(height);
    lines
}

fn asked(question: Question) -> String {
    let question = match question {
        Question::Quit => tr!(
            "There are unsaved edits. Quit anyway?",
            "Há edições não salvas. Sair mesmo assim?"
        ),
        Question::Shrink { size, cells } => {
            let cells = live_cells(cells);
            tr!(
                "A {size} board would cut {cells}. Shrink anyway?",
                "O tamanho {size} cortaria {cells}. Reduzir?"
            )
        }
    };
    tr!("{question} (y/n)", "{question} (y = sim, n = não)")
}

fn prompt(editor: &Editor, topic: Topic, line: &str) -> String {
    let size = editor.game.board().size();
    let question = match topic {
        Topic::Generation => tr!("Go to generation", "Ir à geração"),
        Topic::SavePath => tr!("Save as", "Salvar como"),
        Topic::StampPath => tr!("File to stamp", "Arquivo para carimbar"),
        Topic::Rule => tr!("New rule, such as B36/S23", "Nova regra, como B36/S23"),
        Topic::Size => tr!(
            "New size as ROWSxCOLS, now {size}",
            "Novo tamanho em LINHASxCOLUNAS, agora {size}"
        ),
    };
    tr!(
        "{question} (Esc cancels): {line}",
        "{question} (Esc cancela): {line}"
    )
}

fn edit_hint(editor: &Editor) -> String {
    let state = match editor.playing {
        true => tr!("playing", "rodando"),
        false => tr!("paused", "pausado"),
    };
    let speed = editor
        .speed()
        .map_or(tr!("flat out", "no máximo"), |speed| format!("{speed}/s"));
    tr!(
        "{state}, {speed} | ? keys  space play  s step  b back  0 rewind  S save  q quit",
        "{state}, {speed} | ? teclas  espaço roda  s avança  b volta  S salva  q sai"
    )
}

fn stamp_hint(stamp: &Stamp) -> String {
    let keys = tr!(
        "Enter stamps, r rotates, f flips",
        "Enter carimba, r gira, f espelha"
    );
    let file = stamp.name.rsplit(std::path::is_separator).next();
    let name = String::from_iter(file.unwrap_or_default().chars().take(17));
    match stamp.place_in_catalogue() {
        Some(_) => tr!(
            "{name}: {keys}, p next, / find, Esc drops",
            "{name}: {keys}, p próximo, / busca, Esc"
        ),
        None => tr!(
            "{name}: arrows move, {keys}, Esc drops",
            "{name}: setas movem, {keys}, Esc descarta"
        ),
    }
}

fn selection_hint(editor: &Editor) -> String {
    let (rows, cols) = editor.selection().map_or((0, 0), |region| region.extent());
    tr!(
        "{rows}x{cols}: arrows or mouse, m moves, C copies, X cuts, c clears, i info, Esc",
        "{rows}x{cols}: setas ou mouse, m move, C copia, X recorta, c limpa, i analisa, Esc"
    )
}

fn help_hint(page: usize, pages: usize) -> String {
    let page = pages.min(page + 1);
    match pages {
        1 => tr!("Press any key.", "Aperte qualquer tecla."),
        _ => tr!(
            "{page}/{pages}: Down and Up turn, Esc closes",
            "{page}/{pages}: Espaço avança, Esc fecha"
        ),
    }
}
