//! Follows a game through a program's output, one frame at a time.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};
use life_nostd::{Board, Size};

use super::drawing::{self, Drawing, Found, LINES_SEARCHED, Oddity, Placed, Style, TELLING_WIDTH};
use super::screen::Screen;
use crate::analysis::cpu;
use crate::analysis::mistake::{self, differing, look_alike};

/// This many frames are kept, to tell which mistake gives them.
const FRAMES_KEPT: usize = 100;
/// A tiny board fits hundreds of drawings. Each is tried on this many frames, and only the best goes on.
const FRAMES_TRIED: usize = 32;
/// With so few cells, a piece of the border, or of two frames, may pass for a right frame.
const TINY_BOARD: usize = 12;

/// What the output shows, under one drawing.
pub struct Reading {
    pub style: Style,
    pub is_as_assigned: bool,
    /// Whether only a right frame could have been found.
    pub is_bare: bool,
    /// How many frames are right.
    pub count: usize,
    /// The last of those.
    pub shown: Board,
    /// The line after it.
    pub next_line: usize,
    /// The first frames, right or wrong. Each has the number of the generation that it should be.
    pub frames: Vec<Board>,
    /// The last frame of all, right or wrong, if it could be read.
    pub last_frame: Option<Board>,
    pub oddity: Option<Oddity>,
    pub end: End,
    /// Whether all rows are dressed alike.
    is_regular: bool,
    /// How many generations are among the right frames.
    generations: usize,
    /// How many right frames differ from the one before, up to the last that is due.
    changes: usize,
}

pub enum End {
    Whole,
    /// The last frame comes again and again, though the board should change.
    Stalled,
    /// This line, counted from 0, has cells that cannot be read.
    Unread(usize),
    Wrong {
        frame: Box<Board>,
        line: usize,
        /// How much the lines round it are like those round the last right frame.
        likeness: usize,
    },
}

/// One way to read the output.
#[derive(Clone, Copy)]
struct Trail<'a> {
    screen: &'a Screen,
    drawing: &'a Drawing<'a>,
    /// The first frame, and its line.
    first: &'a Board,
    top: usize,
    /// The output may jump to this board.
    last: Option<&'a Board>,
}

/// The reading with the most right frames. The output may jump to `last`, or start there.
/// A program that swaps rows and columns is found by what it makes of the board.
pub fn read(
    screen: &Screen,
    start: &Board,
    last: Option<&Board>,
    style: Option<Style>,
) -> Option<Reading> {
    best_reading(screen, start, last, style).or_else(|| {
        if is_tiny(start) {
            return None;
        }
        let misread = mistake::misreadings(start).into_iter();
        let mut readings = misread.filter_map(|start| best_reading(screen, &start, None, style));
        let reading = readings.find(|reading| reading.changes > 0)?;
        let end = End::Wrong {
            frame: reading.frames[0].clone().into(),
            line: 0,
            likeness: 0,
        };
        Some(reading.ended_before_first(end))
    })
}

fn best_reading(
    screen: &Screen,
    start: &Board,
    last: Option<&Board>,
    style: Option<Style>,
) -> Option<Reading> {
    // One frame of a still life shows no step.
    let second = Some(next(start)).filter(|second| !look_alike(second, start));
    let firsts = [Some(start), second.as_ref(), last].into_iter().flatten();
    let short = (start.size().rows() >= 10).then(|| screen.with_short_numbers());
    let screens = [screen].into_iter().chain(&short);
    let samples = Vec::from_iter(screens.map(|whole| (whole, whole.start(2 * LINES_SEARCHED))));

    let mut drawings = Vec::new();
    for ((whole, sample), first) in iproduct!(&samples, firsts) {
        let learnt = drawing::learn(sample, first, style).into_iter();
        drawings.extend(learnt.map(|(top, drawing)| (*whole, sample, first, top, drawing)));
    }
    let trails = drawings
        .iter()
        .map(|&(whole, screen, first, top, ref drawing)| {
            let trail = Trail {
                screen,
                drawing,
                first,
                top,
                last,
            };
            (whole, trail)
        });
    let tried = trails.map(|(whole, trail)| (trail.read(start, FRAMES_TRIED), whole, trail));
    let best = tried.min_set_by_key(|(reading, ..)| reading.rank());
    let (_, screen, trail) = best
        .iter()
        .min_by_key(|(reading, ..)| reading.plainness())?;
    let trail = Trail { screen, ..*trail };
    let mut reading = trail.read(start, usize::MAX);

    // A frame that can be cut out of the output in two ways may never have been printed.
    let wrong = best.iter().filter_map(|(reading, ..)| match &reading.end {
        End::Wrong { frame, .. } => Some(frame),
        _ => None,
    });
    let has_rival = wrong
        .tuple_windows()
        .any(|(one, other)| !look_alike(one, other));
    if has_rival {
        reading.doubt_the_end();
    }
    if is_tiny(start) {
        trail.doubt_what_may_be_chance(start, &mut reading);
    }
    Some(reading)
}

/// A narrower board fits almost any text.
pub fn is_broad(board: &Board) -> bool {
    board.size().rows().min(board.size().cols()) >= TELLING_WIDTH
}

fn is_tiny(board: &Board) -> bool {
    board.size().rows() * board.size().cols() <= TINY_BOARD
}

pub fn next(board: &Board) -> Board {
    let mut next = board.clone();
    next.step();
    next
}

pub fn later(board: &Board, generations: u64) -> Board {
    let mut board = board.clone();
    let mut spare = Board::new(Size::ZERO);
    life_nostd::advance(&mut board, generations, &mut spare, cpu::step());
    board
}

pub fn is_still(board: &Board) -> bool {
    look_alike(&next(board), board)
}

impl Reading {
    /// How many steps the frames show, right or wrong.
    pub fn steps(&self, start: &Board) -> u64 {
        let kept = self.frames.last().map_or(0, Board::generation);
        kept.max(self.shown.generation())
            .saturating_sub(start.generation())
    }

    /// Whether the game has no new board left to show.
    pub fn has_come_round(&self) -> bool {
        let mut spare = [Size::ZERO; 2].map(Board::new);
        let limit = self.generations as u64;
        life_nostd::fate(&self.frames[0], limit, &mut spare, cpu::step()).is_some()
    }

    /// Forgets whatever is amiss after this generation.
    pub fn overlook_after(&mut self, generation: u64) {
        self.oddity.take_if(|oddity| oddity.generation > generation);
        if self.count > 0 && self.shown.generation() >= generation {
            self.doubt_the_end();
            self.end = End::Whole;
        }
    }

    /// What ends it is no longer a witness.
    fn doubt_the_end(&mut self) {
        self.end = match self.end {
            End::Whole => return,
            End::Stalled => End::Unread(self.next_line),
            End::Unread(line) | End::Wrong { line, .. } => End::Unread(line),
        };
        self.last_frame = None;
    }

    fn ended_before_first(self, end: End) -> Self {
        Self {
            count: 0,
            oddity: None,
            end,
            ..self
        }
    }

    /// The lowest is the truest. Of two that find as many frames, that is the one which sees more of the rest.
    fn rank(&self) -> impl Ord + use<> {
        let is_resized = self
            .oddity
            .iter()
            .any(|it| it.generation > self.shown.generation());
        let rest = match self.end {
            End::Wrong { likeness, .. } => 2 + likeness,
            _ if is_resized => 2,
            End::Unread(_) => 1,
            End::Stalled | End::Whole => 0,
        };
        Reverse((self.changes, self.is_regular, self.count, rest))
    }

    /// Of two of the same rank, the truer starts earlier in the game,
    /// since a glider comes again in another place. Then it is the more usual, and skips less.
    fn plainness(&self) -> impl Ord + use<> {
        let first = self.frames.first().map_or(u64::MAX, Board::generation);
        (
            first,
            self.oddity.is_some(),
            !self.is_as_assigned,
            self.next_line,
        )
    }
}

impl Trail<'_> {
    fn read(self, start: &Board, most_frames: usize) -> Reading {
        let mut reading = self.follow(most_frames);
        let Some(end) = self.above_first(start) else {
            return reading;
        };
        reading.frames.clear();
        reading.ended_before_first(end)
    }

    /// Only frames that are plainly set apart, from generation 0 on, can be held against the program.
    fn doubt_what_may_be_chance(self, start: &Board, reading: &mut Reading) {
        let Self {
            screen,
            drawing,
            top,
            ..
        } = self;
        let is_plain = self.first.generation() == start.generation()
            && reading.is_regular
            && !drawing.is_bare()
            && (is_broad(start) || drawing.is_boxed(screen, &drawing.lines(top)));
        let stands_alone = |top| drawing.stands_alone(screen, top);
        let is_end_plain = match reading.end {
            End::Wrong { line, .. } => stands_alone(line),
            _ => true,
        };
        if !(is_plain && stands_alone(top) && is_end_plain) {
            reading.doubt_the_end();
        }
        if let Some(oddity) = &mut reading.oddity
            && !(is_plain && drawing.is_boxed(screen, &oddity.lines))
        {
            oddity.size = None;
        }
    }

    /// A frame above generation 1 is a wrong generation 0. Above any other, it may be anything.
    fn above_first(self, start: &Board) -> Option<End> {
        let frames = self.drawing.above(self.screen, self.top);
        let frames = frames.filter(|(_, frame)| frame.population() > 0);
        let (line, mut frame) = frames.min_by_key(|(_, frame)| differing(frame, start).count())?;
        frame.set_generation(start.generation());
        let is_second = self.first.generation() == start.generation() + 1;
        if !is_second || self.drawing.is_bare() || look_alike(&frame, start) {
            return Some(End::Unread(line));
        }
        Some(End::Wrong {
            frame: frame.into(),
            line,
            likeness: self.drawing.likeness(self.screen, [line, self.top]),
        })
    }

    /// Each frame is the next generation, or the same one again.
    fn follow(self, most_frames: usize) -> Reading {
        let Self {
            screen, drawing, ..
        } = self;
        let mut shown = self.first.clone();
        let mut frames = vec![shown.clone()];
        let mut last_frame = None;
        let mut changes = 0;
        let mut top = self.top;
        let mut placed = vec![place(top, &shown, true)];
        let mut end = loop {
            if placed.len() == most_frames {
                break End::Whole;
            }
            let mut next = next(&shown);
            let last = self
                .last
                .filter(|last| last.generation() > shown.generation() && !look_alike(last, &shown));
            let is_right = |frame: &Board| one_like(frame, &next, &shown, last).is_some();
            let (line, mut frame) = match drawing.next(screen, top + drawing.height(), is_right) {
                Found::Frame(line, frame) => (line, frame),
                Found::Stray(line) => break End::Unread(line),
                Found::Nothing => {
                    last_frame = Some(shown.clone());
                    break if is_stalled(&placed) {
                        End::Stalled
                    } else {
                        End::Whole
                    };
                }
            };
            if let Some(jump @ 2..) = self.jump_in_captions(top, line) {
                next = later(&shown, jump);
            }
            let Some(right) = one_like(&frame, &next, &shown, last) else {
                // A program that shows only the start and the end has no frames between.
                let is_final = frames.len() == 1 && matches!(self.after(line), Found::Nothing);
                let due = last.filter(|_| is_final).unwrap_or(&next);
                frame.set_generation(due.generation());
                let likeness = self.likeness(&placed, line);
                last_frame = self.keep_the_rest(line, (*frame).clone(), &mut frames, &mut placed);
                break End::Wrong {
                    frame,
                    line,
                    likeness,
                };
            };
            let is_due = self
                .last
                .is_none_or(|last| right.generation() <= last.generation());
            changes += usize::from(is_due && !look_alike(right, &shown));
            shown = right.clone();
            top = line;
            placed.push(place(top, &shown, true));
            frames.extend((frames.len() < FRAMES_KEPT).then(|| shown.clone()));
        };

        let oddity = drawing.oddity(screen, &placed);
        // Where a frame has another size, its cells cannot be told.
        if let (Some(oddity), End::Wrong { frame, .. }) = (&oddity, &end)
            && oddity.generation == frame.generation()
        {
            end = End::Unread(oddity.lines.start);
        }
        placed.retain(|frame| frame.is_right);
        Reading {
            style: drawing.style,
            is_as_assigned: drawing.is_as_assigned(screen, self.top),
            is_bare: drawing.is_bare(),
            is_regular: drawing.is_regular(screen, self.top),
            count: placed.len(),
            generations: showings(&placed).count(),
            changes,
            next_line: top + drawing.height(),
            shown,
            frames,
            last_frame,
            oddity,
            end,
        }
    }

    /// How well a frame at this line goes with those before it. An even spacing counts most.
    fn likeness(self, placed: &[Placed], line: usize) -> usize {
        const EVEN_SPACING: usize = 100;
        let tops = Vec::from_iter(placed.iter().rev().take(2).map(|frame| frame.top));
        let is_even = tops
            .get(1)
            .is_some_and(|before| line - tops[0] == tops[0] - before);
        self.drawing.likeness(self.screen, [tops[0], line]) + EVEN_SPACING * usize::from(is_even)
    }

    /// What comes after the frame at this line.
    fn after(self, top: usize) -> Found {
        let from = top + self.drawing.height();
        self.drawing.next(self.screen, from, |_| true)
    }

    /// Adds a wrong frame and those below it. Each that is new counts as the
    /// next generation. Returns the last, if the output ends there.
    fn keep_the_rest(
        self,
        mut top: usize,
        mut frame: Board,
        frames: &mut Vec<Board>,
        placed: &mut Vec<Placed>,
    ) -> Option<Board> {
        for _ in 0..FRAMES_KEPT {
            placed.push(place(top, &frame, false));
            frames.extend((frames.len() < FRAMES_KEPT).then(|| frame.clone()));
            let (line, mut next) = match self.after(top) {
                Found::Frame(line, next) => (line, next),
                Found::Stray(_) => break,
                Found::Nothing => return Some(frame),
            };
            let is_new = !look_alike(&next, &frame);
            next.set_generation(frame.generation().saturating_add(is_new.into()));
            top = line;
            frame = *next;
        }
        None
    }

    /// `life` itself may skip generations, and says so under each frame, in either language.
    fn jump_in_captions(self, top: usize, next_top: usize) -> Option<u64> {
        let generation = |top: usize| {
            let caption = String::from_iter(self.screen.line(top + self.drawing.height() + 1)?);
            let (start, _) = caption.split_once(", popula")?;
            let number = start.strip_prefix("Generation ");
            number
                .or(start.strip_prefix("Geração "))?
                .parse::<u64>()
                .ok()
        };
        generation(next_top)?.checked_sub(generation(top)?)
    }
}

fn one_like<'a>(
    frame: &Board,
    next: &'a Board,
    shown: &'a Board,
    last: Option<&'a Board>,
) -> Option<&'a Board> {
    let mut due = [next, shown].into_iter().chain(last);
    due.find(|due| look_alike(frame, due))
}

fn place(top: usize, frame: &Board, is_right: bool) -> Placed {
    Placed {
        top,
        generation: frame.generation(),
        is_right,
    }
}

/// How many times each generation is shown.
fn showings(frames: &[Placed]) -> impl DoubleEndedIterator<Item = usize> {
    let generations = frames.chunk_by(|one, other| one.generation == other.generation);
    generations.map(<[Placed]>::len)
}

/// A program may draw each frame several times, and the last once more as it leaves.
fn is_stalled(frames: &[Placed]) -> bool {
    let mut showings = showings(frames).rev();
    let last = showings.next().unwrap_or(0);
    last > showings.max().unwrap_or(1) + 1
}
