//! Opens people's files. The script puts the text in a buffer, where it stays while the
//! player chooses how to read it.

use heapless::Vec;
use life_nostd::{Choice, Hints, MAX_FILE, Order, Remark};

use crate::port::print;
use crate::{Global, LANGUAGE, OPENED};

/// The largest text and one more character, so that the core sees when a text is too large.
const ROOM: usize = MAX_FILE as usize + char::MAX.len_utf8();

static TEXT: Global<[u8; ROOM]> = Global::new([0; ROOM]);
static FILE: Global<Option<File>> = Global::new(None);

/// A choice, and the hints with which it opens the text.
#[derive(Clone, Copy)]
struct Offer {
    choice: Choice,
    hints: Hints,
}

/// One offer for each choice.
#[derive(Clone, Default)]
struct Offers(Vec<Offer, 16>);

impl Offers {
    /// Offers a choice on top of these hints, in place of any earlier offer of it.
    fn add(&mut self, choice: Choice, hints: Hints) {
        let hints = hints.with(choice);
        self.0.retain(|offer| offer.choice != choice);
        // No text asks so many questions.
        let _ = self.0.push(Offer { choice, hints });
    }
}

struct File {
    length: usize,
    /// Whether a text that gives no size gets a remark on that.
    needs_size: bool,
    /// Every answer to a question that the text has raised, so that the player can take another.
    answers: Offers,
    /// What the player can choose now.
    offers: Offers,
}

impl File {
    /// Sends the remarks, or else the place and the cause.
    fn open(&mut self, hints: Hints) -> bool {
        let bytes = TEXT.borrow();
        let language = LANGUAGE.borrow();
        let text = str::from_utf8(&bytes[..self.length]).unwrap_or_default();
        self.offers = self.answers.clone();
        let is_taken = |offer: &Offer| hints.with(offer.choice) == hints;
        self.offers.0.retain(|offer| !is_taken(offer));

        match life_nostd::open(text, &mut OPENED.borrow_mut(), hints) {
            Ok(opened) => {
                let is_known = |remark: &Remark| {
                    !self.needs_size && matches!(remark.choice(), Some(Choice::Fit(_)))
                };
                for remark in opened.remarks().iter().filter(|remark| !is_known(remark)) {
                    print(format_args!("{}\n", language.remark(remark)));
                    let Some(choice) = remark.choice() else {
                        continue;
                    };
                    self.offers.add(choice, hints);
                    // Here the core has answered a question by itself.
                    if let Choice::Cells(_) = choice {
                        self.answers.add(choice, hints);
                        self.answers.add(Choice::Cells(Order::RowFirst), hints);
                    }
                }
                true
            }
            Err(error) => {
                if let Some((line, column)) = error.place() {
                    print(format_args!("{line}:{column}:"));
                }
                print(format_args!(" {}", language.refusal(&error)));
                for &choice in error.choices() {
                    self.offers.add(choice, hints);
                    self.answers.add(choice, hints);
                }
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
extern "C" fn open_text(length: usize, needs_size: bool) -> bool {
    let file = File {
        length,
        needs_size,
        answers: Offers::default(),
        offers: Offers::default(),
    };
    FILE.borrow_mut().insert(file).open(Hints::default())
}

/// How many other ways there are to read the last text.
#[unsafe(no_mangle)]
extern "C" fn choice_count() -> usize {
    FILE.borrow().as_ref().map_or(0, |file| file.offers.0.len())
}

#[unsafe(no_mangle)]
extern "C" fn write_choice(index: usize) {
    if let Some(file) = &*FILE.borrow() {
        print(LANGUAGE.borrow().choice(file.offers.0[index].choice));
    }
}

/// Opens the last text again, with this choice.
#[unsafe(no_mangle)]
extern "C" fn choose(index: usize) -> bool {
    let mut file = FILE.borrow_mut();
    file.as_mut()
        .is_some_and(|file| file.open(file.offers.0[index].hints))
}
