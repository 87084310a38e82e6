//! A student's program, acted out in memory: how it steps, draws, asks and saves.

use std::time::Duration;

use fastrand::Rng;
use life_nostd::{Board, Edges, Format, Size};

use super::artist::Artist;
use crate::commands::check::cases::Case;
use crate::commands::check::course;
use crate::commands::check::dialogue::STEPS;
use crate::commands::check::game::Referee;
use crate::commands::check::player::Player;
use crate::commands::check::program::{Ending, File, Program, Run, Setup};
use crate::commands::check::verdict::Verdict;
use crate::files::open;
use crate::files::save::encode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    /// Any line will do.
    Any,
    /// It gives up unless it is told this.
    Needs(&'static str),
    /// It asks until it is told this.
    Insists(&'static str),
    /// It crashes unless it is told a number.
    Number,
    /// It plays with wrapped edges if it is told this.
    Wraps(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    /// It leaves a live cell out of its drawing, in the third step.
    HidesACell,
    ExtraRow,
    ExtraColumn,
    StepsBeforeSaving,
    CrashesInStep,
}

#[derive(Clone, Debug)]
pub struct Student {
    pub artist: Artist,
    asks_file_name: bool,
    opening: Vec<Question>,
    /// Whether it waits for Enter after each frame.
    pauses: bool,
    before_saving: Option<Question>,
    asks_save_name: bool,
    before_leaving: Option<Question>,
    pub bug: Option<Bug>,
}

/// The program while it runs.
struct Console<'a> {
    lines: std::slice::Iter<'a, String>,
    output: Vec<u8>,
    files: Vec<File>,
}

const CRASH: Ending = Ending::Exited(1);

impl Student {
    pub const PLAIN: Self = Self {
        artist: Artist::AS_ASSIGNED,
        asks_file_name: false,
        opening: Vec::new(),
        pauses: false,
        before_saving: None,
        asks_save_name: false,
        before_leaving: None,
        bug: None,
    };

    /// A right one, whose questions are all foreseen.
    pub fn any(rng: &mut Rng) -> Self {
        use Question::{Any, Insists, Needs, Number, Wraps};
        let openings: [&[Question]; 11] = [
            &[],
            &[],
            &[Any],
            &[Any, Any],
            &[Any, Any, Any],
            &[Number],
            &[Wraps("1")],
            &[Wraps("s")],
            &[Needs("s")],
            &[Needs("n")],
            &[Insists("1")],
        ];
        let opening = rng.choice(openings).unwrap();
        let confirmations = [
            None,
            None,
            Some(Needs("s")),
            Some(Insists("s")),
            Some(Needs("y")),
        ];
        Self {
            artist: Artist::any(rng),
            asks_file_name: rng.bool(),
            opening: opening.into(),
            pauses: opening.is_empty() && rng.bool(),
            before_saving: rng.choice(confirmations).unwrap(),
            asks_save_name: rng.bool(),
            before_leaving: rng.bool().then_some(Any),
            bug: None,
        }
    }

    /// The same, with a question to which `check` has no answer.
    pub fn with_a_riddle(mut self, rng: &mut Rng) -> Self {
        let riddles = [Question::Needs("please"), Question::Insists("please")];
        let riddle = rng.choice(riddles).unwrap();
        match rng.bool() {
            true => self.opening.push(riddle),
            false => self.before_saving = Some(riddle),
        }
        self
    }

    pub fn verdict(&self, cases: &[Case], step: &(dyn Fn(&mut Board) + Sync)) -> Verdict {
        let mut words = vec!["a program that is no file".into()];
        words.extend((!self.asks_file_name).then_some("{}".into()));
        let program = Program {
            words,
            input: None,
            output: None,
            typed: Vec::new(),
            time_limit: Duration::MAX,
        };
        let player = Player {
            referee: Referee {
                program: &program,
                steps: Some(STEPS),
                style: None,
            },
            launch: &|setup| Ok(self.run(setup, step)),
        };
        Verdict::of(course::try_each(player, cases).unwrap())
    }

    fn run(&self, setup: Setup, step: &dyn Fn(&mut Board)) -> Run {
        let mut console = Console {
            lines: setup.script.lines.iter(),
            output: Vec::new(),
            files: Vec::new(),
        };
        let ending = self.main(&mut console, setup.board, step).err();
        let ending = ending.unwrap_or(Ending::Exited(0));
        let has_crashed = matches!(ending, Ending::Exited(1));
        Run {
            lines_read: setup.script.lines.len() - console.lines.len(),
            output: console.output,
            stderr: if has_crashed { "Traceback" } else { "" }.into(),
            files: console.files,
            script: setup.script,
            ending,
        }
    }

    fn main(
        &self,
        console: &mut Console,
        file: &File,
        step: &dyn Fn(&mut Board),
    ) -> Result<(), Ending> {
        if self.asks_file_name && file.path != console.line("File? ")? {
            return Err(CRASH);
        }
        let mut board = open::whole(&file.bytes, Default::default()).unwrap().board;
        for &question in &self.opening {
            if let Question::Wraps(yes) = question {
                let wraps = console.line("Wrap?\n")? == yes;
                board.set_edges(if wraps { Edges::Wrap } else { Edges::Dead });
            } else {
                console.ask(question)?;
            }
        }
        for steps in 0.. {
            console
                .output
                .extend(self.artist.frame(&self.drawn(&board, steps)));
            if self.pauses {
                console.ask(Question::Any)?;
            }
            if console.line(self.artist.prompt)? != "s" {
                break;
            }
            if self.bug == Some(Bug::CrashesInStep) {
                return Err(CRASH);
            }
            step(&mut board);
        }
        if self.bug == Some(Bug::StepsBeforeSaving) {
            step(&mut board);
        }
        self.before_saving.map_or(Ok(()), |it| console.ask(it))?;
        let name = match self.asks_save_name {
            true => console.line("Name? ")?,
            false => "saved.txt".into(),
        };
        console.files.push(File {
            path: name.into(),
            bytes: encode(&board, Format::Board),
        });
        self.before_leaving.map_or(Ok(()), |it| console.ask(it))
    }

    fn drawn(&self, board: &Board, steps: u64) -> Board {
        let rows = board.size().rows() + usize::from(self.bug == Some(Bug::ExtraRow));
        let cols = board.size().cols() + usize::from(self.bug == Some(Bug::ExtraColumn));
        let mut drawn = Board::new(Size::new(rows, cols).unwrap());
        drawn.place(board, 0, 0);
        if self.bug == Some(Bug::HidesACell)
            && steps == 3
            && let Some((row, col)) = board.live_cells().next()
        {
            drawn.set(row, col, false);
        }
        drawn
    }
}

impl Console<'_> {
    /// Like Python, it crashes at the end of its input.
    fn line(&mut self, prompt: &str) -> Result<String, Ending> {
        self.output.extend(prompt.bytes());
        self.lines.next().cloned().ok_or(CRASH)
    }

    fn ask(&mut self, question: Question) -> Result<(), Ending> {
        loop {
            let answer = self.line("What do you say?\n")?;
            match question {
                Question::Insists(due) if answer != due => {}
                Question::Needs(due) if answer != due => return Err(Ending::Exited(0)),
                Question::Number if answer.parse::<u8>().is_err() => return Err(CRASH),
                _ => return Ok(()),
            }
        }
    }
}
