//! Work leaves memory or disk only when the player plainly asked for that.
//!
//! Random bytes go through the real decoder, session and saver, on a clock that
//! the test turns. What counts as lost is judged from the files alone.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use fastrand::Rng;
use life_nostd::Format;
use tempfile::TempDir;

use super::input::UNKNOWN;
use super::*;
use crate::commands::watch::editor::{Mode, Question, Topic};
use crate::commands::watch::input::{Decoder, Input};
use crate::commands::watch::session::{Ending, Session};
use crate::files::save::{Saver, encode};

const GAMES: u64 = 400;
const ACTS: usize = 80;

/// What a person presses, with a pause after each part between bars.
const KEYS: [&str; 44] = [
    "\r",
    "\r",
    "\r",
    "s",
    "s",
    "b",
    "b",
    "v|\x1b[C|\x1b[B|X",
    "g|40|\r",
    "g|1|\r",
    "\r",
    "\x1b[C",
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
    "\x1b",
    "\x1b",
    "\x1b[A",
    "\x1b[B",
    "\x1b[C",
    "\x1b[D",
    "\x1b[3~",
    "L|B36/S23|\r",
    "D|5x6|\r",
    "D|9x9|\r",
    "/|blo|\r",
    "o|missing|\r",
];

const TEXTS: [&str; 9] = [
    "#N Acorn\rx = 7, y = 3\rbo$3bo$2o2b3o!",
    "Received: Rn",
    "cn",
    "Rqy",
    "bbbbn",
    "vXS",
    "bbbq",
    "bbbqy",
    "www.example.com\r",
];

type Disk = BTreeMap<PathBuf, Vec<u8>>;

/// A board that the player would want back.
struct Drawing {
    board: Board,
    edit: u64,
}

struct Trial {
    rng: Rng,
    folder: TempDir,
    now: Instant,
    decoder: Decoder,
    session: Session,
    opened: Board,
    drawings: Vec<Drawing>,
    /// For each edit, the board that it was made on.
    made_on: BTreeMap<u64, Board>,
    /// The edits that may be random fills.
    fills: Vec<u64>,
    has_said_yes: bool,
    /// All that was sent, for the report of a failure.
    log: String,
}

impl Trial {
    fn new(seed: u64) -> Self {
        // For the fills that `R` makes.
        fastrand::seed(seed);
        let mut board = Board::new(Size::new(8, 8).unwrap());
        board.randomize(0.4, seed);
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("here/game.rle");
        fs::create_dir(folder.path().join("here")).unwrap();
        fs::write(&file, encode(&board, Format::Rle)).unwrap();
        let now = Instant::now();
        let editor = Editor::new(Game::new(board.clone(), &file), Rect::new(0, 0, 80, 24));
        Self {
            rng: Rng::with_seed(seed),
            session: Session::new(editor, Saver::new(&file, Some(&file)), now),
            decoder: Decoder::new(now),
            drawings: Vec::new(),
            made_on: BTreeMap::from([(0, board.clone())]),
            fills: Vec::new(),
            has_said_yes: false,
            opened: board,
            log: format!("seed {seed}:"),
            folder,
            now,
        }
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

    fn send(&mut self, bytes: &[u8], pause: u64) {
        self.log += &format!(" \"{}\" {pause}ms", bytes.escape_ascii());
        let inputs = self.decoder.feed(bytes, self.now);
        self.deliver(inputs);
        self.now += Duration::from_millis(pause);
        let inputs = self.decoder.feed(&[], self.now);
        self.deliver(inputs);
    }

    fn deliver(&mut self, inputs: Vec<Input>) {
        for input in inputs {
            if let Input::Event(event) = input {
                self.session.receive(event, self.now);
            }
        }
        while self.session.work(self.now) || self.session.wait().is_some() {
            thread::yield_now();
        }
    }

    /// Sends it in pieces, with pauses of up to `longest` milliseconds.
    fn send_split(&mut self, mut bytes: &[u8], longest: u64) {
        while !bytes.is_empty() {
            let (piece, rest) = bytes.split_at(self.rng.usize(1..=bytes.len()));
            let pause = self.rng.u64(..=longest);
            self.send(piece, pause);
            bytes = rest;
        }
        self.rest();
    }

    fn rest(&mut self) {
        self.send(b"", 3000);
        self.send(b"", 3000);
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

    /// A marked paste, an unknown sequence or Alt and a key must change nothing.
    fn noise(&mut self) {
        let before = (self.board(), self.disk());
        let text = self.text();
        match self.rng.u8(..4) {
            0 => {
                self.send(b"\x1b[200~", 0);
                self.send_split(format!("{text}\x1b[201~").as_bytes(), 900);
            }
            1 => self.send_split(b"\x1b\x1b[B", 100),
            2 => self.send_split(&[0x1b, b"cRnSqyb"[text.len() % 7]], 40),
            _ => {
                let sequence = self.rng.choice(UNKNOWN).unwrap();
                let (start, end) = sequence.split_at(self.rng.usize(..sequence.len()));
                self.send(start, 350);
                self.send_split(end, 0);
            }
        }
        assert!(self.session.ending.is_none(), "{}", self.log);
        assert_eq!((self.board(), self.disk()), before, "{}", self.log);
    }

    /// Notes what the player would want back, now that `sent` has changed the `old` board.
    fn note_edit(&mut self, sent: &str, old: Board, old_edit: u64) {
        let (board, edit) = (self.board(), self.session.editor.game.now().edit);
        if edit <= old_edit || self.made_on.contains_key(&edit) {
            return;
        }
        self.made_on.insert(edit, old.clone());
        if sent.ends_with(['\r', 'E']) {
            // The player has changed these drawings by hand, perhaps after one undo.
            self.drawings.retain(|drawing| {
                let is_later = drawing.board.generation() >= old.generation();
                !(drawing.edit == old_edit && is_later) && self.made_on[&drawing.edit] != old
            });
            if !board.same_cells(&self.opened) {
                self.drawings.push(Drawing { board, edit });
            }
            return;
        }
        if sent.contains('R') {
            self.fills.push(edit);
        }
        if !sent.contains('b') && !self.fills.contains(&old_edit) {
            let (board, edit) = (old, old_edit);
            self.drawings.push(Drawing { board, edit });
        }
    }

    /// Unmarked text may do anything but say yes to losing what it has erased.
    fn burst(&mut self) {
        let (board, edit) = (self.board(), self.session.editor.game.now().edit);
        let text = self.text();
        let is_plain_yes = text
            .split(['b', 'c', 'R', 'X'])
            .next()
            .unwrap()
            .contains('y');
        if !is_plain_yes && !self.is_typing() {
            self.send_split(text.as_bytes(), 15);
            self.note_edit(&text, board, edit);
        }
    }

    fn is_typing(&self) -> bool {
        self.session.editor.is_typing()
    }

    /// Only a key that saves touches the disk, and any change can be undone.
    fn key(&mut self, keys: &str) {
        let (board, disk) = (self.board(), self.disk());
        let edit = self.session.editor.game.now().edit;
        if keys == "y" && matches!(self.session.editor.mode, Mode::Asking(Question::Quit)) {
            self.has_said_yes = true;
        }
        for part in keys.split('|') {
            self.send_split(part.as_bytes(), 0);
            if matches!(self.session.editor.mode, Mode::Normal) {
                break;
            }
        }

        for bytes in self.new_saves(&disk) {
            assert!(keys.starts_with(['S', 'n', 'w']), "{}", self.log);
            assert_eq!(open(&bytes), board, "{}", self.log);
        }
        if self.session.editor.game.now().edit > edit && keys != "U" {
            let changed = self.board();
            self.note_edit(keys, board.clone(), edit);
            if self.rng.u8(..4) == 0 {
                self.send_split(b"b", 0);
                assert_eq!(self.board(), board, "{}", self.log);
                self.send_split(b"U", 0);
                assert_eq!(self.board(), changed, "{}", self.log);
            }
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
            self.send_split(b"\x1b", 0);
        }
    }
}

fn open(bytes: &[u8]) -> Board {
    crate::files::open::text(bytes, Default::default())
        .unwrap()
        .board
}

/// Whether one of the files holds these cells, or leads to them by steps.
fn can_be_got_back(board: &Board, files: &[Board]) -> bool {
    let leads_there = |file: &Board| {
        let mut stepped = file.clone();
        (file.generation()..board.generation()).for_each(|_| stepped.step());
        file.same_cells(board) || stepped.same_cells(board)
    };
    board.population() == 0 || files.iter().any(leads_there)
}

#[test]
fn no_input_and_no_way_out_loses_work() {
    let (mut quits, mut saves, mut signals, mut off_screen) = (0, 0, 0, 0);
    for seed in 0..GAMES {
        let mut trial = Trial::new(seed);
        for _ in 0..trial.rng.usize(..ACTS) {
            if trial.session.ending.is_none() {
                trial.act();
            }
        }
        if trial.session.ending.is_none() {
            let way_out = trial.rng.choice(["q", "n", "?"]).unwrap();
            trial.key(way_out);
        }
        if trial.has_said_yes {
            continue;
        }
        match trial.session.ending {
            Some(Ending::Quit) => quits += 1,
            Some(_) => saves += 1,
            None => {
                trial.session.interrupt(Duration::ZERO);
                signals += 1;
            }
        }
        let mut files = Vec::from_iter(trial.disk().values().map(|bytes| open(bytes)));
        if !matches!(trial.session.ending, Some(Ending::GiveUp)) {
            files.extend(trial.session.editor.game.unsaved_boards().cloned());
        }
        assert!(can_be_got_back(&trial.board(), &files), "{}", trial.log);
        files.push(trial.board());
        for Drawing { board, edit } in &trial.drawings {
            assert!(can_be_got_back(board, &files), "edit {edit}, {}", trial.log);
            off_screen += usize::from(!can_be_got_back(board, &[trial.board()]));
        }
    }
    let counts = [quits, saves, signals, off_screen];
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}
