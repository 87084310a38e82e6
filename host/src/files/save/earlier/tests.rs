//! The folder and the journal. Each test has folders of its own.

use life_nostd::Size;

use super::folder::places;
use super::*;

/// The text of each entry, in alphabetical order.
pub fn entries() -> Vec<String> {
    let paths = newest_first().unwrap().into_iter().map(|(_, path)| path);
    let mut texts = Vec::from_iter(paths.map(|path| fs::read_to_string(path).unwrap()));
    texts.sort();
    texts
}

/// The board of each entry.
pub fn boards() -> Vec<Board> {
    let open = |text: String| open::text(text.as_bytes(), Default::default());
    Vec::from_iter(entries().into_iter().map(|text| open(text).unwrap().board))
}

pub fn remove_all() {
    for (_, path) in newest_first().unwrap() {
        fs::remove_file(path).unwrap();
    }
}

fn block_usual_folder() {
    fs::write(places().0.unwrap(), "").unwrap();
}

pub fn block_both_folders() {
    block_usual_folder();
    fs::write(places().1, "").unwrap();
}

/// A board of one row, such as `O.O`.
fn row(cells: &str) -> Board {
    let mut board = Board::new(Size::new(1, cells.len()).unwrap());
    for (col, _) in cells.match_indices('O') {
        board.set(0, col, true);
    }
    board
}

fn rows() -> Vec<String> {
    let text = |board| String::from_utf8(encode(&board, Format::Cells)).unwrap();
    let mut rows = Vec::from_iter(boards().into_iter().map(|it| text(it).trim().to_owned()));
    rows.sort();
    rows
}

fn draw(journal: &mut Journal, cells: &str) {
    journal.draw(&row(cells));
    journal.write();
}

#[test]
fn an_entry_is_the_whole_game() {
    let mut board = row("O.O");
    board.set_rule("B36/S23".parse().unwrap());
    board.set_edges(life_nostd::Edges::Wrap);
    board.set_generation(7);
    keep(&board).unwrap();
    assert_eq!(boards(), [board]);
}

#[test]
fn an_empty_board_is_no_entry() {
    assert!(keep(&row("...")).unwrap().is_none());
    for file in ["", "1 2\n0 0\n"] {
        let kept = keep_file("a.txt".as_ref(), file.as_bytes());
        assert!(kept.unwrap().is_none());
    }
    assert_eq!(entries(), [""; 0]);
}

#[test]
fn no_game_is_there_twice_in_any_format() {
    let first = keep_file("a.txt".as_ref(), b"1 2\n0 1\n").unwrap().unwrap();
    let again = keep(&row(".O")).unwrap().unwrap();
    assert_eq!(first.path, again.path);
    keep_file("a.rle".as_ref(), &encode(&row(".O"), Format::Rle)).unwrap();
    assert_eq!(entries(), ["1 2\n0 1\n"]);
}

#[test]
fn a_file_with_more_than_its_game_is_kept_byte_for_byte() {
    keep(&row(".O")).unwrap();
    for file in ["# mine\n1 2\n0 1\n", "no game at all"] {
        keep_file("a.txt".as_ref(), file.as_bytes()).unwrap();
        assert!(entries().contains(&file.into()));
    }
}

#[test]
fn an_entry_that_the_player_has_changed_is_not_taken_for_its_old_game() {
    let changed = keep(&row("O.")).unwrap().unwrap().path;
    fs::write(changed, "1 2\n1 1\n").unwrap();
    for _ in 0..2 {
        keep(&row("O.")).unwrap();
    }
    assert_eq!(rows(), ["O.", "OO"]);
}

#[test]
fn a_run_of_edits_is_one_entry() {
    let mut journal = Journal::default();
    for cells in ["O..", "OO.", "OO.", "...", "O.O"] {
        draw(&mut journal, cells);
    }
    assert_eq!(rows(), ["O.O"]);
    journal.lift_pen();
    draw(&mut journal, "OOO");
    assert_eq!(rows(), ["O.O", "OOO"]);
}

#[test]
fn the_pen_takes_back_no_entry_that_was_there_before() {
    keep(&row("O..")).unwrap();
    let mut journal = Journal::default();
    draw(&mut journal, "O..");
    draw(&mut journal, "OO.");
    assert_eq!(rows(), ["O..", "OO."]);
}

#[test]
fn the_pen_takes_back_no_entry_that_another_game_has_come_to_need() {
    let mut ours = Journal::default();
    draw(&mut ours, "O..");
    draw(&mut Journal::default(), "O..");
    draw(&mut ours, "OO.");
    assert_eq!(rows(), ["O..", "OO."]);
}

#[test]
fn the_temporary_folder_serves_and_that_is_told_once() {
    block_usual_folder();
    let mut journal = Journal::default();
    draw(&mut journal, "O..");
    assert!(matches!(journal.take_trouble(), Some(Trouble::Detour(_))));
    draw(&mut journal, "OO.");
    assert!(journal.take_trouble().is_none());
    assert_eq!(rows(), ["OO."]);
}

#[cfg(unix)]
#[test]
fn a_link_in_the_place_of_the_temporary_folder_is_not_followed() {
    block_usual_folder();
    let elsewhere = tempfile::tempdir().unwrap();
    fs::create_dir(places().1).unwrap();
    std::os::unix::fs::symlink(&elsewhere, Folder::all().last().unwrap().path).unwrap();
    assert!(keep(&row("O")).is_err());
    assert_eq!(fs::read_dir(elsewhere).unwrap().count(), 0);
}

#[test]
fn a_board_that_no_folder_takes_is_told_of_at_once_and_held_to_the_end() {
    block_both_folders();
    let mut journal = Journal::default();
    draw(&mut journal, "O.");
    assert!(matches!(journal.take_trouble(), Some(Trouble::Refused(_))));
    draw(&mut journal, "OO");
    assert!(journal.take_trouble().is_none());
    assert!(matches!(journal.unsaved(), Some(Unsaved::OnlyInMemory(it)) if *it == row("OO")));
}
