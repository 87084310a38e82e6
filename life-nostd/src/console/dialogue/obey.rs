//! What each command does.

use super::{Dialogue, Need, State};
use crate::console::animation::SCREEN;
use crate::console::command::{self, Command};
use crate::console::language::worded;
use crate::console::port::PortResult;
use crate::console::reply::{Mistake, Reply};
use crate::console::word::Verb;
use crate::console::{Platform, Window};
use crate::formats::patterns::listed;
use crate::formats::{Format, Pattern, write};
use crate::game::{MAX_SIDE, Size};

/// A command, nothing for an empty line, or what to say instead.
pub(super) type Parsed = Result<Option<Command>, Reply<'static>>;

impl<P: Platform, const LINE: usize> Dialogue<'_, P, LINE> {
    /// Obeys a line as if it had been typed, as for a button. It stops a run or the
    /// animation first. A half-typed line is kept, and shown again afterwards.
    pub fn obey(&mut self, line: &str) -> PortResult<P> {
        self.stop()?;
        if !self.line.is_empty() {
            self.port.echo(b"\n")?;
        }
        self.port.echo(line.as_bytes())?;
        self.port.echo(b"\n")?;
        self.carry_out(self.parse(line.as_bytes()))
    }

    pub(super) fn parse(&self, line: &[u8]) -> Parsed {
        let options = self.port.options;
        let (first, rest) = command::split(line);
        match Verb::named(first) {
            None if first.is_empty() => Ok(None),
            None => {
                let guess = match Verb::guess(first, line) {
                    Some(Verb::Open) if !options.offers(Verb::Open) => Some(Verb::Load),
                    guess => guess.filter(|&verb| options.offers(verb)),
                };
                Err(Reply::Mistake(Mistake::Unknown(guess)))
            }
            Some(verb) if !options.offers(verb) => Err(Reply::NotHere(verb)),
            Some(verb) => {
                let patterns = options
                    .all_formats()
                    .map_or(&[][..], |formats| formats.patterns);
                let command = Command::parse(verb, rest, patterns);
                command.map(Some).map_err(Reply::Mistake)
            }
        }
    }

    pub(super) fn carry_out(&mut self, parsed: Parsed) -> PortResult<P> {
        let not_here = self.port.options.not_here;
        match parsed {
            Ok(Some(command)) => self.run_command(command)?,
            Ok(None) => {}
            Err(Reply::NotHere(_)) if !not_here.is_empty() => {
                self.port.print(&|f| f.write_str(not_here))?;
            }
            Err(reply) => self.port.say(reply)?,
        }
        match self.state {
            State::Prompt => self.prompt(),
            _ => Ok(()),
        }
    }

    fn run_command(&mut self, command: Command) -> PortResult<P> {
        self.spare_has_old_game = false;
        let port = &mut self.port;
        let board = &mut *self.board;
        let options = port.options;
        match command {
            Command::Step(generations_left) => self.state = State::Running { generations_left },
            Command::Save => self.state = State::Waiting(Need::Save),
            Command::Load => self.state = State::Waiting(Need::Paste),
            Command::Open => self.state = State::Waiting(Need::Open),
            Command::Quit => self.state = State::Waiting(Need::End),

            Command::Flip((row, col)) | Command::Explain(Some((row, col)))
                if !board.size().contains(row, col) =>
            {
                port.say(Reply::NoSuchCell(board.size()))?;
            }
            Command::Flip((row, col)) => {
                board.set(row, col, !board.get(row, col));
                self.print_board()?;
            }
            Command::New(size) => {
                port.platform.replacing();
                board.clear();
                board.resize(size);
                board.set_generation(0);
                self.print_board_and_settings()?;
            }
            Command::Random { percent, seed } => {
                port.platform.replacing();
                self.randomness ^= port.platform.noise();
                // Six digits are easy to note down and type again.
                let seed = seed.unwrap_or((self.randomness % 1_000_000).into());
                board.randomize_percent(percent, seed);
                board.set_generation(0);
                self.stir(1);
                self.print_board()?;
                self.port.say(Reply::Seed(seed))?;
            }
            Command::Rule(rule) => {
                board.set_rule(rule);
                self.print_board_and_settings()?;
            }
            Command::Edges(edges) => {
                board.set_edges(edges);
                self.print_board_and_settings()?;
            }
            Command::Pattern(Some(pattern)) => self.load_pattern(pattern)?,
            Command::Pattern(None) => {
                if let Some(formats) = options.all_formats() {
                    for pattern in formats.patterns {
                        let about = (formats.about)(pattern.kind);
                        port.print(&|f| writeln!(f, "{}", listed(pattern, about)))?;
                    }
                }
            }

            Command::Export => {
                port.print(&|f| write::board_file(f, board))?;
                if let Some(loss) = Format::Board.loss(board) {
                    port.say(Reply::ExportLoses(loss))?;
                }
            }
            Command::ExportRle => match options.all_formats() {
                Some(formats) => port.print(&|f| (formats.rle)(f, board))?,
                None => port.say(Reply::NotHere(Verb::Export))?,
            },
            Command::Explain(cell) => {
                if let Some((explain, words)) = options.explain {
                    port.print(&|f| explain(f, board, cell, words))?;
                }
            }
            Command::Watch(size) => {
                let mut window = Window::new(size.unwrap_or(SCREEN));
                window.follow(board);
                self.draw_animation(None, window)?;
            }
            Command::Memory => {
                let memory = port.platform.memory();
                port.say(Reply::Memory(memory))?;
            }
            Command::Help => self.print_help()?,
        }
        Ok(())
    }

    fn load_pattern(&mut self, pattern: &Pattern) -> PortResult<P> {
        let Some(formats) = self.port.options.all_formats() else {
            return Ok(());
        };
        let home = self.port.options.home(self.board);
        let mut read = |size| (formats.read)(&mut pattern.bytes(), self.spare, size, home);
        // Under a lower limit its own board may be too large, and so may the pattern.
        if read(None).is_err()
            && const { MAX_SIDE < 100 }
            && let Err(error) = read(Some(Size::MAX))
        {
            let fault = worded(formats.fault, &error.fault);
            return self.port.say(Reply::Refused(&fault));
        }
        self.port.platform.replacing();
        self.board.clone_from(self.spare);
        self.print_board()
    }

    fn print_help(&mut self) -> PortResult<P> {
        let options = self.port.options;
        let measures_memory = self.port.platform.memory().is_some();
        for verb in Verb::ALL {
            if options.offers(verb) && (measures_memory || verb != Verb::Memory) {
                self.port.say(Reply::Help(verb))?;
            }
        }
        if options.echo {
            self.port.say(Reply::HelpWithCtrlC)?;
        }
        self.port.print(&|f| f.write_str(options.more_help))
    }
}
