//! Whatever was drawn is on the disk at every moment, so no way out can lose it.
//!
//! Random keys go through the real session and saver, in several sittings on one file.
//! What counts as lost is judged from the files alone. The end-to-end test of this name
//! plays the built program, and kills it.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use fastrand::Rng;
use life_nostd::Format;
use tempfile::TempDir;

use super::*;
use crate::commands::watch::editor::{Mode, Topic};
use crate::files::save::earlier::tests::{boards, remove_all};
use crate::files::save::encode;

const GAMES: u64 = 60;
const SITTINGS: usize = 3;
const ACTS: usize = 60;

/// What a person presses, with a pause after each part between bars.
const KEYS: [&str; 44] = [
    "\r",
    "\r",
    "\r",
    "s",
    "s",
    "b",
    "b",
    "v|→|↓|X",
    "g|40|\r",
    "g|1|\r",
    "\r",
    "→",
    "B",
    "0",
    "U",
    "c",
    "R",
    "p",
    "r",
    "f",
    "v",
    "v",
    "C",
    "X",
    "V",
    "m",
    "E",
    "S",
    "S",
    "q",
    "y",
    "?",
    "⎋",
    "⎋",
    "↑",
    "↓",
    "→",
    "←",
    "⌦",
    "L|B36/S23|\r",
    "D|5x6|\r",
    "D|9x9|\r",
    "/|blo|\r",
    "o|missing|\r",
];

const TEXTS: [&str; 8] = [
    "#N Acorn\rx = 7, y = 3\rbo$3bo$2o2b3o!",
    "Received: Rn",
    "cn",
    "Rqy",
    "bbbbn",
    "vXS",
    "bbbq",
    "bbbqy",
];

type Disk = BTreeMap<PathBuf, Vec<u8>>;

struct Trial {
    rng: Rng,
    folder: TempDir,
    session: Session,
    /// What the pen has made, while it may still go on.
    under_pen: Option<Board>,
    /// Each drawing as the pen left it, and each game that was in the file.
    wanted: Vec<Board>,
    /// All that was sent, for the report of a failure.
    log: String,
}

/// Opens the game's file, which it also saves to.
fn sit_down(folder: &TempDir) -> Session {
    let file = folder.path().join("here/game.rle");
    let board = open(&fs::read(&file).unwrap());
    let editor = editor_of(board, Rect::new(0, 0, 80, 24));
    Session::new(editor, Saver::new(&file, Some(&file)))
}

impl Trial {
    fn new(seed: u64) -> Self {
        // For the fills that `R` makes.
        fastrand::seed(seed);
        remove_all();
        let mut board = Board::new(Size::new(8, 8).unwrap());
        board.randomize(0.4, seed);
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("here")).unwrap();
        let file = folder.path().join("here/game.rle");
        fs::write(file, encode(&board, Format::Rle)).unwrap();
        Self {
            rng: Rng::with_seed(seed),
            session: sit_down(&folder),
            under_pen: None,
            wanted: vec![board],
            log: format!("seed {seed}:"),
            folder,
        }
    }

    /// The old session is dropped with no last words, as in a kill.
    fn sit_down_again(&mut self) {
        if !self.folder.path().join("here").exists() {
            self.move_folder();
        }
        self.wanted.extend(self.under_pen.take());
        self.session = sit_down(&self.folder);
        self.log += " | ";
    }

    fn board(&self) -> Board {
        self.session.editor.game.board().clone()
    }

    /// The files by name, whether or not their folder is in its place.
    fn disk(&self) -> Disk {
        let folders = ["here", "away"].map(|name| fs::read_dir(self.folder.path().join(name)));
        let files = folders.into_iter().flatten().flatten().flatten();
        let read = |file: fs::DirEntry| (file.file_name().into(), fs::read(file.path()).unwrap());
        files.map(read).collect()
    }

    /// While the folder is away, every save fails.
    fn move_folder(&mut self) {
        let [here, away] = ["here", "away"].map(|name| self.folder.path().join(name));
        (fs::rename(&here, &away).or_else(|_| fs::rename(&away, &here))).unwrap();
    }

    fn send(&mut self, keys: &str) {
        self.log += &format!(" {keys:?}");
        send(&mut self.session, keys);
    }

    fn text(&mut self) -> String {
        if self.rng.bool() {
            return self.rng.choice(TEXTS).unwrap().into();
        }
        let letters = b"cRXbnnSSqyvwoe#";
        (0..self.rng.usize(2..6))
            .map(|_| char::from(letters[self.rng.usize(..letters.len())]))
            .collect()
    }

    /// A marked paste, or Alt and a key, must change nothing.
    fn noise(&mut self) {
        let before = (self.board(), self.disk());
        let text = self.text();
        let key = KeyCode::Char(text.chars().next().unwrap());
        let event = match self.rng.bool() {
            true => Event::Paste(text),
            false => Event::Key(KeyEvent::new(key, KeyModifiers::ALT)),
        };
        self.log += &format!(" {event:?}");
        let mut inputs = Vec::new();
        gather(&mut inputs, event);
        inputs.into_iter().for_each(|it| self.session.receive(it));
        self.send("");
        assert!(self.session.ending.is_none(), "{}", self.log);
        assert_eq!((self.board(), self.disk()), before, "{}", self.log);
    }

    /// Unmarked text may do anything. None of it has a key of the pen.
    fn burst(&mut self) {
        let text = self.text();
        let before = self.board();
        if !self.is_typing() {
            self.send(&text);
            if self.board() != before {
                self.wanted.extend(self.under_pen.take());
            }
        }
    }

    fn is_typing(&self) -> bool {
        self.session.editor.is_typing()
    }

    /// Only a key that saves touches the player's folder, and any change can be undone.
    fn key(&mut self, keys: &str) {
        let board = self.board();
        let disk = self.disk();
        let edit = self.session.editor.game.now().edit;
        for part in keys.split('|') {
            self.send(part);
            if matches!(self.session.editor.mode, Mode::Normal) {
                break;
            }
        }

        for bytes in self.new_saves(&disk) {
            assert!(keys.starts_with(['S', 'n', 'w']), "{}", self.log);
            assert_eq!(open(&bytes), board, "{}", self.log);
            self.wanted.push(board.clone());
        }
        let changed = self.board();
        let is_edit = self.session.editor.game.now().edit > edit && keys != "U";
        let is_pen = is_edit && keys.ends_with(['\r', 'E']);
        if changed != board && !is_pen {
            self.wanted.extend(self.under_pen.take());
        }
        match (is_pen, is_edit) {
            (true, _) => self.under_pen = Some(changed.clone()),
            (false, true) => self.wanted.push(changed.clone()),
            (false, false) => {}
        }
        if is_edit && self.rng.u8(..4) == 0 {
            self.wanted.extend(self.under_pen.take());
            self.send("b");
            assert_eq!(self.board(), board, "{}", self.log);
            self.send("U");
            assert_eq!(self.board(), changed, "{}", self.log);
        }
    }

    fn new_saves(&self, old: &Disk) -> Vec<Vec<u8>> {
        let mut disk = self.disk();
        assert!(
            old.keys().all(|name| disk.contains_key(name)),
            "{}",
            self.log
        );
        disk.retain(|name, bytes| old.get(name) != Some(bytes));
        disk.into_values().collect()
    }

    /// Returns how many boards it has looked for.
    fn assert_nothing_is_lost(&self) -> usize {
        let mut files = boards();
        assert!(files.iter().all(|it| it.population() > 0), "{}", self.log);
        let is_twice = |(index, board)| files[..index].contains(board);
        assert!(!files.iter().enumerate().any(is_twice), "{}", self.log);

        let disk = self.disk();
        let is_asked_for = |name: &PathBuf| name == "game.rle" || name == "other.rle";
        assert!(disk.keys().all(is_asked_for), "{}", self.log);
        files.extend(disk.values().map(|bytes| open(bytes)));

        let wanted = self.wanted.iter().chain(&self.under_pen);
        let wanted = Vec::from_iter(wanted.filter(|board| board.population() > 0));
        for board in &wanted {
            assert!(files.contains(board), "{}: {}", picture_of(board), self.log);
        }
        wanted.len()
    }

    fn act(&mut self) {
        match self.rng.u8(..100) {
            0..20 => self.noise(),
            20..32 => self.burst(),
            32..36 => self.move_folder(),
            36 => self.key("n"),
            37 if !self.is_typing() => {
                let path = self.folder.path().join("here/other.rle");
                self.key(&format!("w|{}|\r", path.display()));
            }
            _ => {
                let keys = self.rng.choice(KEYS).unwrap();
                self.key(keys);
            }
        }
        // A random name would be saved outside the trial's folder.
        if matches!(self.session.editor.mode, Mode::Typing(Topic::SavePath, _)) {
            self.send("⎋");
        }
    }
}

fn open(bytes: &[u8]) -> Board {
    crate::files::open::text(bytes, Default::default())
        .unwrap()
        .board
}

#[test]
fn no_input_and_no_way_out_loses_work() {
    let mut checked = 0;
    for seed in 0..GAMES {
        let mut trial = Trial::new(seed);
        for _ in 0..SITTINGS {
            for _ in 0..trial.rng.usize(..ACTS) {
                if trial.session.ending.is_none() {
                    trial.act();
                    trial.assert_nothing_is_lost();
                }
            }
            trial.sit_down_again();
        }
        checked += trial.assert_nothing_is_lost();
    }
    assert!(checked > 150, "{checked}");
}
