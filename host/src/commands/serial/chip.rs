//! Moves games to and from a chip, by the commands that a player would type.

use anyhow::{Result, bail};
use life_nostd::{Board, Format, Size};

use super::cue::{self, Cue};
use super::talk::{self, FIRST_PATIENCE, PATIENCE, TRIES};
use super::wire::{CTRL_D, Wire};
use crate::files::save;
use crate::report::{language, shown, tr};

/// Every image knows `load` by this name too. A board may reset at any moment, and to an
/// Uno's bootloader the `d` of `load` or `end` is an order to erase.
const LOAD: &str = "colar";

/// A chip that steps by itself does not get further than this between two answers.
const MOST_STEPS: u64 = 100_000;

pub struct Chip {
    pub wire: Wire,
    /// Its prompt, in its own language.
    pub prompt: String,
    /// RLE, which keeps everything, or else the board file.
    format: Format,
    /// What it said below its last export: a warning, if that format loses something.
    pub remark: Option<String>,
}

impl Chip {
    pub fn connect(port: &str) -> Result<Self> {
        let mut wire = Wire::open(port)?;
        let greeting = talk::wake(&mut wire, FIRST_PATIENCE)?;
        let is_prompt = |line: &&str| Cue::of(line) == Some(Cue::Prompt);
        let prompt = greeting.lines().rfind(is_prompt).unwrap_or_default();
        Ok(Self {
            wire,
            prompt: shown(prompt.trim()),
            format: Format::Rle,
            remark: None,
        })
    }

    pub fn is_one_board_game(&self) -> bool {
        cue::is_one_board_game(&self.prompt)
    }

    /// The chip's game, from its prompt.
    ///
    /// RLE that has lost a byte is often still a game, but another one. So this asks
    /// until two answers agree. The game that is `expected` counts as one of them.
    pub fn fetch(&mut self, expected: Option<&Board>) -> Result<Board> {
        let mut answers: Vec<Board> = expected.into_iter().cloned().collect();
        for _ in 0..2 * TRIES {
            let Some(answer) = self.export()? else {
                continue;
            };
            if answers.iter().any(|earlier| leads_to(earlier, &answer)) {
                return Ok(answer);
            }
            answers.push(answer);
        }
        bail!(talk::too_many_losses(&self.wire))
    }

    /// The game as this chip would hold it, unless that would be another game.
    /// Call [`fetch`](Self::fetch) first, which finds out what the chip reads.
    pub fn accepts(&self, game: &Board) -> Result<Board> {
        if let Some(loss) = self.format.loss(game) {
            let name = &self.wire.name;
            let loss = language().loss(loss);
            bail!(tr!(
                "{name}: this chip takes only B3/S23 with dead edges, so it would lose {loss}; to play it so, use --rule B3/S23 --edges dead",
                "{name}: esta placa só aceita B3/S23 com bordas mortas, e perderia {loss}; para jogar assim, use --rule B3/S23 --edges dead"
            ));
        }
        Ok(self.as_exported(game.clone()))
    }

    /// A board file has no generation.
    pub fn as_exported(&self, mut game: Board) -> Board {
        if self.format == Format::Board {
            game.set_generation(0);
        }
        game
    }

    /// Gives the chip a game that it [`accepts`](Self::accepts), and reads it back.
    pub fn send(&mut self, game: &Board) -> Result<()> {
        let mut complaints = Vec::new();
        for _ in 0..TRIES {
            let reply = self.paste(game)?;
            match cue::complaint(&reply) {
                Some(complaint) if complaints.contains(&shown(complaint)) => {
                    bail!(self.refusal(game, complaint));
                }
                Some(complaint) => complaints.push(shown(complaint)),
                None if self.export()?.is_some_and(|held| leads_to(game, &held)) => return Ok(()),
                None => {}
            }
        }
        bail!(talk::too_many_losses(&self.wire))
    }

    fn refusal(&self, game: &Board, complaint: &str) -> String {
        let name = &self.wire.name;
        let size = game.size();
        let complaint = shown(complaint);
        tr!(
            "{name}: the chip refuses this {size} game. It says: {complaint}",
            "{name}: a placa recusa este jogo de {size}. Ela diz: {complaint}"
        )
    }

    /// Returns the chip's reply to the file.
    fn paste(&mut self, game: &Board) -> Result<String> {
        self.ask(LOAD)?;
        if self.wire.cue() == Some(Cue::Question) {
            // It has no room for its old game, which the caller has kept.
            self.ask("yes")?;
        }
        let mut reply = String::new();
        if self.wire.cue() == Some(Cue::Invitation) {
            self.wire.send(&self.file(game))?;
            self.wire.send(&[CTRL_D])?;
            reply = talk::reply(&mut self.wire, PATIENCE)?;
        }
        self.return_to_prompt()?;
        Ok(reply)
    }

    fn file(&self, game: &Board) -> Vec<u8> {
        let text = save::encode(game, self.format);
        if self.format == Format::Rle {
            return text;
        }
        // Rows without their spaces take half the time.
        let size_line = text.iter().take_while(|&&byte| byte != b'\n').count();
        let (size, rows) = text.split_at(size_line);
        let cells = rows.iter().filter(|&&byte| byte != b' ');
        size.iter().chain(cells).copied().collect()
    }

    /// One answer, or `None` if what came is not a game.
    fn export(&mut self) -> Result<Option<Board>> {
        let reply = match self.format {
            Format::Rle => self.ask("export rle")?,
            _ => self.ask("export")?,
        };
        self.return_to_prompt()?;
        let before_prompt = reply
            .trim()
            .lines()
            .take_while(|line| Cue::of(line).is_none());
        let mut lines: Vec<&str> = before_prompt.collect();

        if self.format == Format::Rle && lines.len() == 1 {
            // That is too short for RLE, so the chip does not know the command.
            self.format = Format::Board;
            return self.export();
        }
        let is_remark = |line: &mut &str| line.starts_with(char::is_alphabetic);
        if self.format == Format::Board {
            self.remark = lines.pop_if(is_remark).map(shown);
        }
        Ok(parse(&lines.join("\n"), self.format))
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        talk::enter(&mut self.wire, command)?;
        talk::reply(&mut self.wire, PATIENCE)
    }

    fn return_to_prompt(&mut self) -> Result<()> {
        if self.wire.cue() != Some(Cue::Prompt) {
            talk::wake(&mut self.wire, PATIENCE)?;
        }
        Ok(())
    }
}

fn parse(text: &str, format: Format) -> Option<Board> {
    let mut board = Board::new(Size::ZERO);
    let is_whole = match format {
        Format::Rle => {
            text.ends_with('!') && life_nostd::read(text.as_bytes(), &mut board, None).is_ok()
        }
        _ => life_nostd::read_plain(text.as_bytes(), &mut board).is_ok(),
    };
    is_whole.then_some(board)
}

/// Whether both are the same game. A chip with a display steps by itself, so the
/// later may be some generations on.
pub fn leads_to(earlier: &Board, later: &Board) -> bool {
    let Some(steps @ ..=MOST_STEPS) = later.generation().checked_sub(earlier.generation()) else {
        return false;
    };
    let mut board = earlier.clone();
    for _ in 0..steps {
        board.step();
    }
    board == *later
}
