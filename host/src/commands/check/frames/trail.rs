//! Follows a game through a program's output under one drawing, a frame at a time.

use life_nostd::Board;

use super::reading::{End, Reading};
use super::{is_broad, later, next};
use crate::analysis::mistake::{differing, look_alike};
use crate::commands::check::drawing::{Drawing, Found, NEAR, Placed};
use crate::commands::check::screen::Screen;

/// This many frames are kept, to tell which mistake gives them.
const FRAMES_KEPT: usize = 100;
const FRAMES_SAMPLED: usize = 32;

/// One way to read the output.
#[derive(Clone, Copy)]
pub struct Trail<'a> {
    pub screen: &'a Screen,
    pub drawing: &'a Drawing<'a>,
    /// The first frame, and its line.
    pub first: &'a Board,
    pub top: usize,
    /// The output may jump to this board.
    pub last: Option<&'a Board>,
    /// Whether it only goes a short way, to be compared with others.
    pub is_sample: bool,
}

impl Trail<'_> {
    pub fn read(self, start: &Board) -> Reading {
        let mut reading = self.follow();
        let Some(end) = self.above_first(start) else {
            return reading;
        };
        reading.frames.clear();
        reading.ended_before_first(end)
    }

    /// Only frames that are plainly set apart, from generation 0 on, can be held against the program.
    pub fn doubt_what_may_be_chance(self, start: &Board, reading: &mut Reading) {
        let Self {
            screen, drawing, ..
        } = self;
        let top = self.top;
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
            && !(is_plain && is_broad(start))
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
    fn follow(self) -> Reading {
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
            if self.is_sample && placed.len() == FRAMES_SAMPLED {
                break End::Whole;
            }
            let mut next = next(&shown);
            let last = self
                .last
                .filter(|last| last.generation() > shown.generation() && !look_alike(last, &shown));
            let is_right = |frame: &Board| one_like(frame, &next, &shown, last).is_some();
            let (line, mut frame) = match self.after(top, is_right) {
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
                let is_final =
                    frames.len() == 1 && matches!(self.after(line, |_| true), Found::Nothing);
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

        let end_line = match self.is_sample {
            true => screen
                .height()
                .min(placed[placed.len() - 1].top + 2 * drawing.height() + NEAR),
            false => screen.height(),
        };
        let oddity = drawing.oddity(screen, &placed, end_line);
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
    fn after(self, top: usize, is_right: impl Fn(&Board) -> bool) -> Found {
        let mut lines = top + self.drawing.height()..self.screen.height();
        if self.is_sample {
            lines.end = lines.end.min(lines.start + NEAR);
        }
        self.drawing.next(self.screen, lines, is_right)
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
            let (line, mut next) = match self.after(top, |_| true) {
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
