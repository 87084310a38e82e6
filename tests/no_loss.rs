//! Whatever was drawn is on the disk before it is shown, so no way out can lose it.
//!
//! Both games are played at random in a real terminal, in several sittings on one file,
//! and are often killed. What counts as lost is judged from the files alone. The unit test
//! of this name presses more kinds of key in `watch`.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use fastrand::Rng;
use life_nostd::{Board, Format, Size};

use crate::support::pty::Pty;
use crate::support::*;

const GAMES: u64 = 40;
const SITTINGS: usize = 4;
const ACTS: usize = 8;

/// The player's files. Each sitting begins with the first.
const NAMES: [&str; 2] = ["a.saved.rle", "b.saved.rle"];

struct Trial {
    rng: Rng,
    folder: Folder,
    /// What the pen has made, while it may still go on.
    under_pen: Option<Board>,
    /// Each drawing as the pen left it, and each game that was in a file.
    wanted: Vec<Board>,
    log: String,
}

fn read(text: &[u8]) -> Board {
    let mut board = Board::new(Size::ZERO);
    life_nostd::read(text, &mut board, None).unwrap();
    board
}

fn open(path: impl AsRef<Path>) -> Board {
    read(&fs::read(path).unwrap())
}

fn soup(rng: &mut Rng) -> String {
    let mut board = Board::new(Size::new(6, 6).unwrap());
    board.randomize(0.4, rng.u64(..));
    let mut text = Vec::new();
    let writer = embedded_io_adapters::std::FromStd::new(&mut text);
    life_nostd::write(writer, &board, Format::Rle).unwrap();
    String::from_utf8(text).unwrap()
}

fn flipped(board: &Board, row: usize, col: usize) -> Board {
    let mut flipped = board.clone();
    flipped.set(row, col, !board.get(row, col));
    flipped
}

/// A game that is being played, and its board as the player knows it.
struct Sitting {
    pty: Pty,
    board: Board,
    is_watch: bool,
}

impl Sitting {
    /// Types lines at the s/n game, and reads the board back once they have been obeyed.
    fn enter(&mut self, lines: &str) {
        let start = self.pty.received.len();
        self.pty.press(&format!("{lines}\rdump rle\r"));
        let text = self.pty.read_until(start, "!\r\n");
        self.board = read(&text.as_bytes()[text.rfind("#CXRLE").unwrap()..]);
    }

    /// Presses keys in `watch`, and waits until it shows the board that they must give.
    fn press(&mut self, keys: &str, expected: Board) {
        self.pty.press(keys);
        let generation = expected.generation();
        let population = expected.population();
        (self.pty).wait_for(&format!(
            "Generation {generation}  population {population} "
        ));
        self.board = expected;
    }

    /// The keys that flip a cell, and the board that they give.
    fn flip(&self, rng: &mut Rng) -> (String, Board) {
        let (row, col) = (rng.usize(..4), rng.usize(..4));
        let keys = match self.is_watch {
            true => {
                let to_corner = "\x1b[A\x1b[D".repeat(20);
                to_corner + &"\x1b[B".repeat(row) + &"\x1b[C".repeat(col) + "\r"
            }
            false => format!("flip {} {}\r", row + 1, col + 1),
        };
        (keys, flipped(&self.board, row, col))
    }
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let folder = Folder::new();
        for name in NAMES {
            folder.write(name, soup(&mut rng));
        }
        Self {
            under_pen: None,
            wanted: NAMES.map(|name| open(folder.path(name))).into(),
            log: format!("seed {seed}:"),
            rng,
            folder,
        }
    }

    fn sit_down(&mut self) -> Sitting {
        let is_watch = self.rng.bool();
        let game = if is_watch { "watch " } else { "" };
        self.log += &format!("\nlife {game}:");
        let mut pty = Pty::life(&self.folder, &format!("{game}{}", NAMES[0]));
        pty.wait_for("population");
        Sitting {
            pty,
            board: open(self.folder.path(NAMES[0])),
            is_watch,
        }
    }

    fn lift_pen(&mut self, keys: &str) {
        self.log += &format!(" {keys:?}");
        self.wanted.extend(self.under_pen.take());
    }

    fn act(&mut self, sitting: &mut Sitting) {
        if self.rng.bool() {
            let (keys, board) = sitting.flip(&mut self.rng);
            match sitting.is_watch {
                true => sitting.press(&keys, board.clone()),
                false => sitting.enter(&keys),
            }
            assert_eq!(sitting.board, board, "{}", self.log);
            self.log += " flip";
            self.under_pen = Some(board);
        } else if sitting.is_watch {
            self.press_other_key(sitting);
        } else {
            self.type_other_line(sitting);
        }
    }

    fn press_other_key(&mut self, sitting: &mut Sitting) {
        let key = self.rng.choice(["s", "s", "c"]).unwrap();
        let mut board = sitting.board.clone();
        if key == "s" {
            board.step();
        } else {
            board.clear();
            board.set_generation(0);
        }
        self.lift_pen(key);
        sitting.press(key, board);
    }

    fn type_other_line(&mut self, sitting: &mut Sitting) {
        let paste = format!("load\r{}end", soup(&mut self.rng).replace('\n', "\r"));
        let open = format!("open {}", self.rng.choice(NAMES).unwrap());
        let lines = ["s", "s 3", "new 6x6", "random 30", &paste, &open];
        let line = self.rng.choice(lines).unwrap();
        self.lift_pen(line);
        // The echo of the paste must not be taken for the reply.
        sitting.enter(&line.replace("!\r", "! \r"));
        self.wanted
            .extend((line == paste).then(|| sitting.board.clone()));
    }

    /// Kills the game while it may be writing an edit, or saving.
    fn kill_at_random(&mut self, sitting: &mut Sitting) {
        let (mut keys, board) = sitting.flip(&mut self.rng);
        if self.rng.bool() {
            keys += if sitting.is_watch { "n" } else { "n\r" };
        }
        sitting.pty.press(&keys);
        // `watch` first waits to see whether the keys are a paste.
        let latest = if sitting.is_watch { 40_000 } else { 5_000 };
        thread::sleep(Duration::from_micros(self.rng.u64(..latest)));
        sitting.pty.kill();
        self.remove_draft_of(&board);
        // That last edit was never seen, so the drawing may or may not have it.
        if board.population() == 0 || self.files().contains(&board) {
            self.under_pen = Some(board);
        }
    }

    /// A file needs a name to be renamed from. So a kill in the midst of a save can leave
    /// the game that was being saved under a hidden one. On Linux it is then whole.
    fn remove_draft_of(&self, board: &Board) {
        let mut names = self.folder.names().into_iter();
        if let Some(draft) = names.find(|name| name.starts_with(".life-")) {
            let draft = self.folder.path(&draft);
            assert!(cfg!(not(target_os = "linux")) || open(&draft) == *board);
            fs::remove_file(draft).unwrap();
        }
    }

    fn leave(&mut self, mut sitting: Sitting) {
        let ways = match sitting.is_watch {
            true => ["n", "n", "qy", "\x03", "TERM", "hang up", "kill", "kill"],
            false => [
                "n\r", "\x04", "quit\r", "\x03", "TERM", "hang up", "kill", "kill",
            ],
        };
        let way_out = self.rng.choice(ways).unwrap();
        match way_out {
            "kill" => self.kill_at_random(&mut sitting),
            "TERM" => sitting.pty.signal(way_out),
            "hang up" => sitting.pty.hang_up(),
            keys => sitting.pty.press(keys),
        }
        sitting.pty.status();
        self.lift_pen(way_out);
        if ["n", "n\r", "\x04"].contains(&way_out) {
            self.wanted.push(sitting.board);
        }
    }

    /// The game in each of the player's files, and in each earlier game.
    fn files(&self) -> Vec<Board> {
        let own = NAMES.map(|name| self.folder.path(name));
        Vec::from_iter(self.folder.earlier_paths().into_iter().chain(own).map(open))
    }

    /// Returns how many boards it has looked for.
    fn assert_nothing_is_lost(&mut self) -> usize {
        let files = self.files();
        self.wanted.retain(|board| board.population() > 0);
        for board in &self.wanted {
            assert!(files.contains(board), "{board:?}: {}", self.log);
        }
        let names = [NAMES[0], NAMES[1], "board.txt"];
        assert_eq!(self.folder.names(), names, "{}", self.log);
        self.wanted.len()
    }
}

#[test]
fn no_input_and_no_way_out_loses_work_or_leaves_a_file() {
    let mut checked = 0;
    for seed in 0..GAMES {
        let mut trial = Trial::new(seed);
        for _ in 0..SITTINGS {
            let mut sitting = trial.sit_down();
            for _ in 0..trial.rng.usize(..ACTS) {
                trial.act(&mut sitting);
            }
            trial.leave(sitting);
            checked += trial.assert_nothing_is_lost();
        }
    }
    assert!(checked > 500, "{checked}");
}
