//! The command line.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use life_nostd::{Edges, Format, Pattern, Rule, Size};

const EXAMPLES: &str = "\
Examples:
  life                                  play the Gosper glider gun, with s and n
  life board.txt                        play a board file or a pattern file
  life watch --pattern acorn            play and edit on the full screen
  life run board.txt -g 100 -o out.rle  advance 100 generations and save as RLE
  life run gun.rle -g 0 --format frame  show a file as it is
  life info --random 0.3 --seed 7       find out what becomes of a soup";

/// Conway's Game of Life, on a board of up to 100x100 cells
#[derive(Parser)]
#[command(name = "life", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand)]
pub enum Command {
    /// Advance a board and write the result
    Run(Run),
    /// Say what a board is, and what becomes of it
    Info(Info),
    /// Play and edit on the full screen; --size alone gives an empty board
    Watch(Play),
    /// List the built-in patterns
    Patterns,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub source: Source,
    /// Where n saves [default: NAME.saved.txt, in this directory]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub source: Source,
    /// How many generations to advance; 0 only converts
    #[arg(short, long, value_name = "N", default_value_t = 1)]
    pub generations: u64,
    /// Write here instead of to stdout
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// How to write the result [default: by the extension of -o, else board]
    #[arg(long, value_name = "F", value_parser = one_of(FORMATS))]
    pub format: Option<Format>,
    /// Compute every generation, even once the board cycles
    #[arg(long)]
    pub no_skip: bool,
}

#[derive(Args)]
pub struct Info {
    #[command(flatten)]
    pub source: Source,
    /// Give up on a board that does not repeat within N generations
    #[arg(long, value_name = "N", default_value_t = 10_000_000)]
    pub limit: u64,
}

#[derive(Args)]
pub struct Source {
    /// A board file, or RLE, plaintext, Life 1.05 or 1.06; - is stdin for run and info
    #[arg(group = "origin")]
    pub file: Option<PathBuf>,
    /// A built-in pattern, from `life patterns`
    #[arg(long, group = "origin", value_name = "NAME", value_parser = pattern)]
    pub pattern: Option<&'static Pattern>,
    /// A soup with this share of live cells, such as 0.3 or 30%
    #[arg(long, group = "origin", value_name = "DENSITY", value_parser = density)]
    pub random: Option<f64>,
    /// Repeat the soup that had this seed
    #[arg(long, value_name = "N", requires = "random", conflicts_with_all = ["file", "pattern"])]
    pub seed: Option<u64>,
    /// Use a board of this size
    #[arg(long, value_name = "ROWSxCOLS")]
    pub size: Option<Size>,
    /// Use this rule, such as B36/S23
    #[arg(long)]
    pub rule: Option<Rule>,
    /// Use these edges
    #[arg(long, value_parser = one_of(EDGES))]
    pub edges: Option<Edges>,
}

const FORMATS: &[(&str, Format)] = &[
    ("board", Format::Board),
    ("frame", Format::Frame),
    ("rle", Format::Rle),
    ("cells", Format::Cells),
];

const EDGES: &[(&str, Edges)] = &[("dead", Edges::Dead), ("wrap", Edges::Wrap)];

/// The name that stands for stdin, or for stdout.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Source {
    pub fn is_given(&self) -> bool {
        self.file.is_some() || self.pattern.is_some() || self.random.is_some()
    }
}

impl Cli {
    /// Exits with status 2 on bad usage.
    pub fn from_arguments() -> Self {
        let cli = Self::parse();
        if let Some(mistake) = cli.mistake() {
            Self::command()
                .error(ErrorKind::InvalidValue, mistake)
                .exit();
        }
        cli
    }

    fn mistake(&self) -> Option<&'static str> {
        let play = match &self.command {
            Some(Command::Run(Run { source, .. }) | Command::Info(Info { source, .. })) => {
                return (!source.is_given()).then_some("give a FILE, --pattern or --random");
            }
            Some(Command::Watch(play)) => play,
            Some(Command::Patterns) | None => &self.play,
        };
        let mut paths = play.source.file.iter().chain(&play.output);
        (paths.any(|path| is_dash(path)))
            .then_some("a game needs stdin and stdout for itself; '-' works with run and info")
    }
}

fn one_of<T: Copy + Send + Sync>(
    choices: &'static [(&str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).try_map(|name| {
        let found = choices.iter().find(|choice| choice.0 == name);
        found.map(|choice| choice.1).ok_or("not one of the choices")
    })
}

fn pattern(name: &str) -> Result<&'static Pattern, &'static str> {
    Pattern::find(name).ok_or("no such pattern; `life patterns` lists them")
}

fn density(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text
        .strip_suffix('%')
        .map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number.parse::<f64>().ok().map(|number| number / whole);
    share
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("expected a share from 0 to 1, such as 0.3, or a percentage, such as 30%")
}
