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
use crate::commands::watch::editor::{Mode, Prompt, Question, Topic};
use crate::commands::watch::input::{Decoder, Input};
use crate::commands::watch::session::{Ending, Session};
use crate::files::save::{Saver, encode};

const GAMES: u64 = 200;
const ACTS: usize = 60;

/// What a person presses, with a pause after each part between bars.
const KEYS: [&str; 38] = [
    "\r",
    "\r",
    "\r",
    "s",
    "s",
    "b",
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
    "bb\r",
    "www.example.com\r",
];

type Disk = BTreeMap<PathBuf, Vec<u8>>;

struct Trial {
    rng: Rng,
    folder: TempDir,
    now: Instant,
    decoder: Decoder,
    session: Session,
    /// The boards that a burst has gone back from.
    undone: Vec<Board>,
    /// All that was sent, for the report of a failure.
    log: String,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut board = Board::new(Size::new(8, 8).unwrap());
        board.randomize(0.4, seed);
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("here/game.rle");
        fs::create_dir(folder.path().join("here")).unwrap();
        fs::write(&file, encode(&board, Format::Rle)).unwrap();
        let (now, editor) = (Instant::now(), Editor::new(board, Rect::new(0, 0, 80, 24)));
        Self {
            rng: Rng::with_seed(seed),
            session: Session::new(editor, Saver::new(&file, Some(&file)), now),
            decoder: Decoder::new(now),
            undone: Vec::new(),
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
        let inputs = self.decoder.silence(self.now);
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

    /// Whether stepping some file on disk would give this board.
    fn is_on_disk(&self, board: &Board) -> bool {
        self.disk().values().any(|bytes| {
            let mut saved = open(bytes);
            (saved.generation()..board.generation()).for_each(|_| saved.step());
            saved == *board
        })
    }

    /// A marked paste, an unknown sequence or Alt and a key must change nothing.
    fn noise(&mut self) {
        let before = (self.board(), self.disk());
        let text = self.text();
        match self.rng.u8(..4) {
            0 => self.send_split(format!("\x1b[200~{text}\x1b[201~").as_bytes(), 900),
            1 => self.send_split(b"\x1b\x1b[B", 900),
            2 => self.send_split(&[0x1b, b"cRnSqyb"[text.len() % 7]], 40),
            _ => {
                let sequence = self.rng.choice(UNKNOWN).unwrap();
                self.send_split(sequence, 900);
            }
        }
        assert!(self.session.ending.is_none(), "{}", self.log);
        assert_eq!((self.board(), self.disk()), before, "{}", self.log);
    }

    /// Unmarked text may change the board, but must not then save it or quit.
    fn burst(&mut self) {
        let (board, disk) = (self.board(), self.disk());
        let game = &self.session.editor.game;
        // To go back over steps loses no work, nor does filling an empty board.
        let harmless = board.population() == 0 || game.now().steps > 0;
        let text = self.text();
        if (harmless && text.contains('b')) || board.population() == 0 || self.is_typing() {
            return;
        }
        let edit = self.session.editor.game.now().edit;
        self.send_split(text.as_bytes(), 15);
        if self.session.editor.game.now().edit < edit {
            let kept = self.session.editor.unsaved_board().cloned();
            self.undone.push(board.clone());
            let is_kept = kept.is_some_and(|kept| self.undone.contains(&kept));
            assert!(is_kept, "{}", self.log);
        }
        for bytes in self.new_saves(&disk) {
            assert_eq!(open(&bytes), board, "{}", self.log);
        }
        if self.session.ending.is_some() {
            assert_eq!(self.board(), board, "{}", self.log);
            assert!(
                self.is_on_disk(&board) || text.contains('y'),
                "{}",
                self.log
            );
        }
    }

    fn is_typing(&self) -> bool {
        self.session.editor.is_typing()
    }

    /// Only a key that saves touches the disk, and any change can be undone.
    fn key(&mut self, keys: &str) {
        let (board, disk) = (self.board(), self.disk());
        let moment = self.session.editor.game.now();
        let was_asked = matches!(self.session.editor.mode, Mode::Asking(Question::Quit));
        let mut parts = keys.split('|');
        self.send(parts.next().unwrap().as_bytes(), 0);
        self.rest();
        if self.is_typing() {
            for part in parts {
                self.send(part.as_bytes(), 0);
                self.rest();
            }
        }

        for bytes in self.new_saves(&disk) {
            assert!(keys.starts_with(['S', 'n', 'w']), "{}", self.log);
            assert_eq!(open(&bytes), board, "{}", self.log);
        }
        if self.session.ending.is_some() {
            let said_yes = was_asked && keys == "y";
            assert!(said_yes || self.is_on_disk(&board), "{}", self.log);
        } else if self.session.editor.game.now().edit > moment.edit && keys != "U" {
            let changed = self.board();
            self.send_split(b"b", 0);
            assert_eq!(self.board(), board, "{}", self.log);
            self.send_split(b"U", 0);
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
        if let Mode::Typing(Prompt { topic, .. }) = self.session.editor.mode
            && matches!(topic, Topic::SavePath)
        {
            self.send_split(b"\x1b", 0);
        }
    }
}

fn open(bytes: &[u8]) -> Board {
    crate::files::open::text(bytes, None, None).unwrap().board
}

#[test]
fn no_input_loses_work() {
    let (mut quits, mut saves, mut rescues) = (0, 0, 0);
    for seed in 0..GAMES {
        let mut trial = Trial::new(seed);
        for _ in 0..ACTS {
            if trial.session.ending.is_none() {
                trial.act();
            }
        }
        let board = trial.board();
        match trial.session.ending {
            Some(Ending::Saved(_)) => saves += 1,
            Some(_) => quits += 1,
            None => match trial.session.interrupt(Duration::ZERO) {
                Some(rescued) => {
                    let is_right = rescued == board || trial.undone.contains(&rescued);
                    assert!(is_right, "{}", trial.log);
                    rescues += 1;
                }
                None => assert!(trial.is_on_disk(&board), "{}", trial.log),
            },
        }
    }
    assert!(
        quits.min(saves).min(rescues) > 10,
        "{quits} {saves} {rescues}"
    );
}
