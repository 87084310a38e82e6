//! The s/n dialogue, a turn at a time. It plays a copy of the board, and copies it back.

use core::fmt::Display;

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_nostd::{Board, CycleFinder, Dialogue, Language, Need, Options, Platform, Size, Store};

use crate::port::{Port, input};
use crate::{BOARD, Global, LANGUAGE};

static DIALOGUE: Global<Option<Dialogue<'static, Console>>> = Global::new(None);

/// Watches the run that is going on, from one turn to the next.
static FINDER: Global<Option<CycleFinder>> = Global::new(None);
static CHECKPOINT: Global<Board> = Global::new(Board::new(Size::ZERO));

/// Whether the script has dropped input, which the next prompt reports.
static DROPPED: Global<bool> = Global::new(false);

/// Whether a command has brought another game, since the script last asked.
static REPLACED: Global<bool> = Global::new(false);

/// The most generations of a run in one turn.
const GENERATIONS_IN_TURN: usize = 16;

/// There is no `watch` and no `open`. The Game view does both.
const fn options(language: Language) -> Options {
    let mut options = Options::new(language).with_formats().with_explain();
    options.echo = true;
    // The finder must see every generation.
    options.slice = 1;
    options.not_here = match language {
        Language::Portuguese => {
            "Este console não tem esse comando. Em Jogo há os botões Animar e Abrir.\n"
        }
        _ => "This console does not have that command. Game has the buttons Play and Open.\n",
    };
    options
}

#[unsafe(no_mangle)]
extern "C" fn console_start(noise: u32) {
    static mut BOARDS: [Board; 2] = [const { Board::new(Size::ZERO) }; 2];
    let options = match *LANGUAGE.borrow() {
        Language::Portuguese => &const { options(Language::Portuguese) },
        _ => &const { options(Language::English) },
    };
    DIALOGUE.take();
    let boards = &raw mut BOARDS;
    // SAFETY: only a dialogue borrows these boards, and the last one has just been dropped.
    let [board, spare] = unsafe { &mut *boards };
    board.clone_from(&BOARD.borrow());
    let mut dialogue = Dialogue::new(Console, options, board, spare);
    dialogue.stir(noise);
    let _ = dialogue.show();
    DIALOGUE.replace(Some(dialogue));
}

/// The script has names for these numbers.
#[unsafe(no_mangle)]
extern "C" fn console_need() -> u8 {
    match DIALOGUE.borrow().as_ref().map(Dialogue::need) {
        Some(Need::Work) => 1,
        Some(Need::Paste) => 2,
        Some(Need::Save) => 3,
        _ => 0,
    }
}

/// Does a little of a run, or reads a paste or commands. Returns `false` if the input ran out.
#[unsafe(no_mangle)]
extern "C" fn console_turn() -> bool {
    with_dialogue(|dialogue| match dialogue.need() {
        Need::Work => work(dialogue),
        Need::Paste => dialogue.paste().is_ok(),
        _ => {
            FINDER.take();
            while matches!(dialogue.need(), Need::Input | Need::Time(_)) {
                if dialogue.read().is_err() {
                    return false;
                }
            }
            true
        }
    })
}

/// Once the board repeats, the run jumps over the whole turns of its cycle.
fn work(dialogue: &mut Dialogue<'_, Console>) -> bool {
    let mut finder = FINDER.borrow_mut();
    let mut checkpoint = CHECKPOINT.borrow_mut();
    let finder = finder.get_or_insert_with(|| CycleFinder::new(dialogue.board(), &mut checkpoint));
    for _ in 0..GENERATIONS_IN_TURN {
        if dialogue.tick(0).is_err() {
            return false;
        }
        if dialogue.need() != Need::Work {
            break;
        }
        if let Some(period) = finder.observe(dialogue.board(), &mut checkpoint) {
            dialogue.skip_cycles(period);
        }
    }
    true
}

/// Stops a run, or abandons a paste.
#[unsafe(no_mangle)]
extern "C" fn console_stop() -> bool {
    with_dialogue(|dialogue| dialogue.obey("").is_ok())
}

#[unsafe(no_mangle)]
extern "C" fn console_dropped(dropped: bool) {
    DROPPED.replace(dropped);
}

#[unsafe(no_mangle)]
extern "C" fn console_replaced() -> bool {
    REPLACED.take()
}

/// Reports the script's save. The input says where the game went, or why it did not.
#[unsafe(no_mangle)]
extern "C" fn console_saved(kept: bool) -> bool {
    let mut buffer = [0; 128];
    let words = input(&mut buffer);
    with_dialogue(|dialogue| dialogue.save(&mut Report { kept, words }).is_ok())
}

fn with_dialogue(action: impl FnOnce(&mut Dialogue<'_, Console>) -> bool) -> bool {
    DIALOGUE.borrow_mut().as_mut().is_some_and(|dialogue| {
        let result = action(dialogue);
        BOARD.borrow_mut().clone_from(dialogue.board());
        result
    })
}

struct Report<'a> {
    kept: bool,
    words: &'a str,
}

impl<'a> Store for Report<'a> {
    type Error = &'a str;

    fn save(&mut self, _: &Board) -> Result<impl Display, &'a str> {
        self.kept.then_some(self.words).ok_or(self.words)
    }
}

/// The port, with input that never ends. A page cannot wait for more, so a read fails.
struct Console;

impl Platform for Console {
    const SERIAL: bool = false;

    /// Has a paste echoed, as if it were typed.
    fn wait_for_input(&mut self, _: u32) -> bool {
        false
    }

    fn take_dropped(&mut self) -> bool {
        DROPPED.take()
    }

    fn replacing(&mut self) {
        REPLACED.replace(true);
    }
}

impl ErrorType for Console {
    type Error = ErrorKind;
}

impl Read for Console {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        match Port.read(buffer)? {
            0 => Err(ErrorKind::TimedOut),
            count => Ok(count),
        }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        Port.write(bytes)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}
