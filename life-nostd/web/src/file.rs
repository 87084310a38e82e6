//! Opens people's files. The script puts the text in a buffer, where it stays while the
//! player chooses how to read it.

use heapless::Vec;
use life_nostd::{Choice, Hints, MAX_FILE, Remark};

use crate::port::print;
use crate::{BOARD, Global, LANGUAGE, SPARE};

/// The largest text and one more character, so that the core sees when a text is too large.
const ROOM: usize = MAX_FILE as usize + char::MAX.len_utf8();

static TEXT: Global<[u8; ROOM]> = Global::new([0; ROOM]);
static FILE: Global<Option<File>> = Global::new(None);

struct File {
    length: usize,
    /// A file named `.cells` is known to have no size, and needs no remark on that.
    is_plaintext: bool,
    hints: Hints,
    choices: Vec<Choice, 8>,
}

impl File {
    /// Sends the remarks, or else the place and the cause. A failure leaves the game as it was.
    fn open(&mut self) -> bool {
        let bytes = TEXT.borrow();
        let language = LANGUAGE.borrow();
        let mut spare = SPARE.borrow_mut();
        let text = str::from_utf8(&bytes[..self.length]).unwrap_or_default();
        self.choices.clear();
        match life_nostd::open(text, &mut spare, self.hints) {
            Ok(opened) => {
                let is_known = |remark: &Remark| {
                    self.is_plaintext && matches!(remark.choice(), Some(Choice::Fit(_)))
                };
                for remark in opened.remarks().iter().filter(|remark| !is_known(remark)) {
                    print(format_args!("{}\n", language.remark(remark)));
                    self.choices.extend(remark.choice());
                }
                BOARD.borrow_mut().clone_from(&spare);
                true
            }
            Err(error) => {
                if let Some((line, column)) = error.place() {
                    print(format_args!("{line}:{column}:"));
                }
                print(format_args!(" {}", language.refusal(&error)));
                self.choices.extend(error.choices().iter().copied());
                false
            }
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn text_address() -> *mut u8 {
    TEXT.as_ptr().cast()
}

#[unsafe(no_mangle)]
extern "C" fn text_room() -> usize {
    ROOM
}

/// Opens the UTF-8 that the script has put in the buffer.
#[unsafe(no_mangle)]
extern "C" fn open_text(length: usize, is_plaintext: bool) -> bool {
    let file = File {
        length,
        is_plaintext,
        hints: Hints::default(),
        choices: Vec::new(),
    };
    FILE.borrow_mut().insert(file).open()
}

/// How many other ways there are to read the last text.
#[unsafe(no_mangle)]
extern "C" fn choice_count() -> usize {
    FILE.borrow().as_ref().map_or(0, |file| file.choices.len())
}

#[unsafe(no_mangle)]
extern "C" fn write_choice(index: usize) {
    if let Some(file) = &*FILE.borrow() {
        print(LANGUAGE.borrow().choice(file.choices[index]));
    }
}

/// Opens the last text again, with this choice as well as the earlier ones.
#[unsafe(no_mangle)]
extern "C" fn choose(index: usize) -> bool {
    FILE.borrow_mut().as_mut().is_some_and(|file| {
        file.hints = file.hints.with(file.choices[index]);
        file.open()
    })
}
