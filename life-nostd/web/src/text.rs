//! The board, in words. A `read_` that fails changes nothing. For a setting, it sends the reason.

use life_nostd::{Format, Language, Pattern, RuleError, Size};

use crate::port::{Port, input, print};
use crate::{BOARD, LANGUAGE, SPARE};

/// Room for all that the field of a size or a rule can hold.
const FIELD_BYTES: usize = 128;

#[unsafe(no_mangle)]
extern "C" fn speak(portuguese: bool) {
    LANGUAGE.replace(match portuguese {
        true => Language::Portuguese,
        false => Language::English,
    });
}

/// Reads a game that the page wrote. Other files go to `open_text`.
#[unsafe(no_mangle)]
extern "C" fn read_game() -> bool {
    let mut spare = SPARE.borrow_mut();
    life_nostd::read(Port, &mut spare, None)
        .map(|_| BOARD.borrow_mut().clone_from(&spare))
        .is_ok()
}

/// The cells keep their places round the middle, if those are still on the board.
#[unsafe(no_mangle)]
extern "C" fn read_size() -> bool {
    let size = input(&mut [0; FIELD_BYTES]).parse::<Size>();
    let Ok(size) = size.map_err(|error| print(LANGUAGE.borrow().size_error(error))) else {
        return false;
    };
    let mut board = BOARD.borrow_mut();
    let mut old = SPARE.borrow_mut();
    old.clone_from(&board);
    board.resize_from(&old, size);
    true
}

/// It sends no reason for a text that is not spelt as a rule. The script says more than the core can.
#[unsafe(no_mangle)]
extern "C" fn read_rule() -> bool {
    let rule = input(&mut [0; FIELD_BYTES]).parse();
    match rule {
        Ok(rule) => BOARD.borrow_mut().set_rule(rule),
        Err(error @ RuleError::BirthFromNothing) => print(LANGUAGE.borrow().rule_error(error)),
        Err(_) => {}
    }
    rule.is_ok()
}

#[unsafe(no_mangle)]
extern "C" fn write_size() {
    print(BOARD.borrow().size());
}

#[unsafe(no_mangle)]
extern "C" fn write_rule() {
    print(BOARD.borrow().rule());
}

#[unsafe(no_mangle)]
extern "C" fn write_game(as_rle: bool) {
    let format = if as_rle { Format::Rle } else { Format::Board };
    let _ = life_nostd::write(Port, &BOARD.borrow(), format);
}

/// What a board file would lose of the game, if anything.
#[unsafe(no_mangle)]
extern "C" fn write_loss() {
    if let Some(loss) = Format::Board.loss(&BOARD.borrow()) {
        print(LANGUAGE.borrow().loss(loss));
    }
}

#[unsafe(no_mangle)]
extern "C" fn write_status() {
    let board = BOARD.borrow();
    let mut next = SPARE.borrow_mut();
    next.clone_from(&board);
    next.step();
    print(LANGUAGE.borrow().status(&board, next.same_cells(&board)));
}

#[unsafe(no_mangle)]
extern "C" fn write_legend() {
    print(LANGUAGE.borrow().legend(&BOARD.borrow()));
}

#[unsafe(no_mangle)]
extern "C" fn write_why(row: usize, col: usize) {
    print(LANGUAGE.borrow().why(&BOARD.borrow(), row, col));
}

#[unsafe(no_mangle)]
extern "C" fn write_pattern_name(index: usize) {
    print(Pattern::all()[index].name());
}

#[unsafe(no_mangle)]
extern "C" fn write_pattern_about(index: usize) {
    print(LANGUAGE.borrow().about(&Pattern::all()[index]));
}
