//! One game that saves many times. Single saves are tested on the built program.

use std::fs;

use life_nostd::{Edges, Size};
use tempfile::TempDir;

use super::*;
use crate::files::save::earlier::tests::{block_both_folders, entries};

const FIRST: &str = "# mine\n1 2\n0 1\n";

struct Game {
    folder: TempDir,
    saver: Saver,
    board: Board,
}

impl Game {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join("g.saved.txt");
        fs::write(&source, FIRST).unwrap();
        Self {
            saver: Saver::new(&source, None),
            board: Board::new(Size::new(1, 2).unwrap()),
            folder,
        }
    }

    /// Flips a cell beside a live one, and saves. Returns the file's name, and whether
    /// it spared a file.
    fn save(&mut self) -> (String, bool) {
        self.board.set(0, 1, true);
        self.board.set(0, 0, !self.board.get(0, 0));
        let saved = self.saver.save(&self.board).unwrap();
        let name = saved.path.strip_prefix(&self.folder).unwrap();
        (name.display().to_string(), saved.spared.is_some())
    }

    fn save_as(&mut self, name: &str) -> Result<Saved, Failure> {
        let typed = self.folder.path().join(name);
        self.saver.save_as(&self.board, typed.to_str().unwrap())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }
}

#[test]
fn saving_again_is_no_conflict() {
    let mut game = Game::new();
    for _ in 0..3 {
        assert_eq!(game.save(), ("g.saved.txt".into(), false));
    }
    assert_eq!(game.read("g.saved.txt"), "# mine\n1 2\n1 1\n");
}

#[test]
fn after_a_conflict_the_game_stays_in_its_new_file() {
    let mut game = Game::new();
    game.save();
    game.write("g.saved.txt", "theirs");
    assert_eq!(game.save(), ("g.saved-2.txt".into(), true));
    assert_eq!(game.save(), ("g.saved-2.txt".into(), false));
    game.write("g.saved-2.txt", "theirs too");
    assert_eq!(game.save(), ("g.saved-3.txt".into(), true));
    assert_eq!(game.read("g.saved.txt"), "theirs");
    assert_eq!(game.read("g.saved-2.txt"), "theirs too");
    assert_eq!(game.read("g.saved-3.txt"), FIRST);
}

#[test]
fn a_typed_name_takes_the_later_saves_and_may_be_typed_again() {
    let mut game = Game::new();
    assert!(game.save_as("g.saved.txt").is_err());
    game.save_as("other.txt").unwrap();
    assert_eq!(game.save(), ("other.txt".into(), false));
    game.board.set(0, 1, false);
    game.save_as("other.txt").unwrap();
    assert_eq!(game.read("other.txt"), "# mine\n1 2\n1 0\n");
    assert_eq!(game.read("g.saved.txt"), FIRST);
}

#[test]
fn a_typed_name_that_fails_changes_nothing() {
    let mut game = Game::new();
    assert!(game.save_as("missing/other.txt").is_err());
    assert_eq!(game.save(), ("g.saved.txt".into(), false));
    assert_eq!(fs::read_dir(&game.folder).unwrap().count(), 1);
}

#[test]
fn a_game_that_needs_rle_moves_to_it_once() {
    let mut game = Game::new();
    game.save();
    game.board.set_edges(Edges::Wrap);
    assert_eq!(game.save(), ("g.saved.rle".into(), false));
    assert!(
        game.read("g.saved.rle")
            .contains("\n# mine\nx = 2, y = 1, rule = B3/S23:T2,1\n")
    );
    game.board.set_edges(Edges::Dead);
    assert_eq!(game.save(), ("g.saved.rle".into(), false));
}

#[test]
fn a_typed_name_is_kept_and_its_loss_is_told() {
    let mut game = Game::new();
    game.save_as("other.txt").unwrap();
    game.board.set_edges(Edges::Wrap);
    let saved = game.saver.save(&game.board).unwrap();
    let told = crate::report::saving::brief(&saved);
    assert!(told.ends_with("other.txt, without the edges (wrap)."));
}

#[test]
fn each_file_that_a_save_replaces_is_kept_once() {
    let mut game = Game::new();
    for _ in 0..4 {
        assert_eq!(game.save(), ("g.saved.txt".into(), false));
    }
    assert_eq!(entries(), [FIRST, "# mine\n1 2\n1 1\n"]);
}

#[test]
fn a_save_over_an_earlier_game_keeps_that_one_too() {
    let mut game = Game::new();
    game.save();
    let (_, entry) = earlier::newest_first().unwrap().remove(0);
    let mut saver = Saver::new(&entry, Some(&entry));
    saver.save(&game.board).unwrap();
    assert_eq!(entries(), [FIRST, "# mine\n1 2\n1 1\n"]);
}

#[test]
fn a_file_that_cannot_be_copied_is_not_replaced() {
    let mut game = Game::new();
    block_both_folders();
    assert_eq!(game.save(), ("g.saved-2.txt".into(), true));
    assert_eq!(game.read("g.saved.txt"), FIRST);
}

#[test]
fn a_game_that_cannot_keep_its_comments_moves_beside_their_file() {
    let mut game = Game::new();
    let full = String::from("1 2\n0 0 # a row\n");
    game.write("g.saved.txt", &full);
    game.saver = Saver::new(&game.folder.path().join("g.saved.txt"), None);
    game.board = Board::new(Size::MAX);
    assert_eq!(game.save(), ("g.saved-2.txt".into(), true));
    assert_eq!(game.save(), ("g.saved-2.txt".into(), false));
    assert!(game.read("g.saved.txt") == full);
    assert_eq!(
        game.read("g.saved-2.txt").as_bytes(),
        encode(&game.board, Format::Board)
    );
}
