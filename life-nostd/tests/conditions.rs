//! A file for each named condition in `src/open`. Without the condition, its file would
//! come to another end.

mod common;

use common::*;
use life_nostd::Layout::{self, BoardFile, List, Picture, Plaintext, Rle};
use life_nostd::{Choice, Hints, Room, Rule, open};

use End::{Opens, Refused};

enum End {
    /// In this layout, as this board, when the board is made to fit.
    Opens(Layout, &'static str),
    /// With this in its message.
    Refused(&'static str),
}

/// The condition, its file with ` / ` between the lines, and what comes of it.
type Sample = (&'static str, &'static str, End);

fn check(samples: &[Sample]) {
    let mut hints = Hints::default();
    hints.room = Some(Room::Fit);
    let mut wrong = Vec::new();
    for (condition, file, end) in samples {
        let mut board = blank();
        let opened = open(&file.replace(" / ", "\n"), &mut board, hints);
        let found = opened
            .map(|it| (it.layout, board))
            .map_err(|it| it.to_string());
        let is_right = match *end {
            Opens(layout, picture) => found == Ok((layout, drawn(picture))),
            Refused(words) => found.as_ref().is_err_and(|it| it.contains(words)),
        };
        if !is_right {
            wrong.push(format!("{condition}: {file:?} gave {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[rustfmt::skip]
fn a_pattern_is_found_among_text() {
    check(&[
        ("is_joined_rle", "``` / #CXRLE Pos=0,0 x = 3, y = 1 3o! / ```", Opens(Rle, "***")),
        ("board_file_below", "#P 1 2 / .... / 1 2 / 0 1", Opens(BoardFile, ".*")),
        ("has_begun", "3o / Hello / bo$o!", Refused("2:1: expected 'b', 'o'")),
        ("is_title", "1) / x = 3, y = 1 / 3o!", Opens(Rle, "***")),
        ("may_hide_the_start", "Ana: bo$2bo$ / 3o!", Refused("1:1: expected a board's size")),
        ("is_bar", "****** / bo$2bo$3o!", Opens(Rle, ".*. ..* ***")),
        ("is_bar", "*** / #P 0 0 / *", Refused("2:1: expected '.', 'O' or '*'")),
        ("is_words", "Glider / bo$2bo$3o!", Opens(Rle, ".*. ..* ***")),
        ("is_words", "bobo / $3o!", Refused("1:1: expected a board's size")),
        ("rle_body", "x = 3, y = 1 / 3o / sorry", Refused("3:1: expected '!'")),
    ]);
}

#[test]
fn a_header_may_have_a_remark_or_a_rule_to_replace() {
    let with_rule = |rule| {
        let text = format!("x = 1, y = 1, rule = {rule}\no!");
        open(&text, &mut blank(), Hints::default())
    };
    // is_header_with_remark
    assert!(with_rule("B3/S23 by Ana").unwrap().has_text_inside);
    assert!(!with_rule("B3/S23:P1,1").unwrap().has_text_inside);
    // is_replaceable
    let choices = |rule| with_rule(rule).unwrap_err().choices().to_vec();
    assert_eq!(choices("B03/S23"), [Choice::Rule(Rule::CONWAY)]);
    assert_eq!(choices("B3/S23:P200,200"), []);
}

#[test]
#[rustfmt::skip]
fn a_size_is_told_from_a_row() {
    check(&[
        ("has_high_digit", "2 3 / **", Opens(Picture, "**. ...")),
        ("ends_a_picture", ".O. / OOO / 0 0", Refused("3:1: expected '.', 'O' or '*'")),
        ("is_borne_out_by", "1 1 / *", Opens(Picture, "*")),
        ("is_too_large_for_cells", "10 10 / .X / XX", Refused("1:1: expected 10x10 cells")),
        ("is_too_large_for_cells", "10 / .X / XX", Refused("1:1: expected 10x10 cells")),
        ("is_too_large_for_cells", "10 / 01 / 11", Opens(Picture, "*. .* **")),
        ("columns_below", "2 / 3 / 010 / 111", Opens(Picture, ".*. ***")),
        ("is_one_too_many", "2 / 1 / 0 / 1", Opens(Picture, ". *")),
        ("columns_below", "1 / 0 / 1", Opens(Picture, "* . *")),
        ("is_one_too_many", "2 / 10 / 01", Opens(BoardFile, "*. .*")),
        ("is_too_short", "2 / 10 / ****", Opens(Picture, "****...... ..........")),
        ("symbol_line", "2 3 / v / .v. / vvv", Opens(Picture, ".*. ***")),
        ("symbol_line", "3 3 / v / .v. / vvv", Refused("1:1: expected 3x3 cells (rows x columns), found 2x3")),
        ("symbol_line", "3 3 / X / .X / XXX", Opens(Picture, "*.. .*. ***")),
    ]);
}

#[test]
#[rustfmt::skip]
fn only_what_a_chip_would_take_goes_to_its_reader() {
    check(&[
        ("is_known_as_picture", "+--+ / |.O| / |OO| / +--+", Opens(Picture, ".* **")),
        ("is_known_as_picture", "2 2 / * / 00 / 00", Opens(Picture, ".. ..")),
        ("is_board_file", "3 3", Refused("1:4: expected 3 rows, found 0")),
        ("has_plain_heading", "2 3 / Cells: / 010 / 111", Opens(Picture, ".*. ***")),
        ("is_sheet_with_empty_rows", "3,3, / ,, / 1,1,1 / ,,", Opens(Picture, "... *** ...")),
        ("is_sheet_with_empty_rows", "3,3 / 1,1,1 / ,, / ,,", Opens(Picture, "*** ... ...")),
        ("is_sheet_with_empty_rows", "3;3; / ;; / ;; / ;;", Opens(Picture, "... ... ...")),
        ("is_sheet_with_empty_rows", "3,3, / 1,1,1", Opens(Picture, "*** ... ...")),
        ("is_sheet_with_empty_rows", "3,3 / 1,1,1", Refused("2:6: expected 3 rows, found 1")),
        ("is_sheet_with_empty_rows", "3,3, /  / 1,1,1", Refused("3:6: expected 3 rows, found 1")),
        ("are_rows_for", "2 3 / 010 / 11", Refused("3:3: expected 3 cells in a row")),
        ("are_rows_for", "3 2 / 010 / 111", Opens(Picture, ".*. ***")),
        ("are_rows_for", "2 3 / 1 / 111", Opens(Picture, "*.. ***")),
        ("has_hash_comment", "1 2 / 1 1 ####", Opens(BoardFile, "**")),
        ("has_hash_comment", "2 2 / 00 / #0", Opens(Picture, ".. *.")),
        ("has_more_than_cells", "2 2 / 0 1 / 1 7", Refused("3:3: expected 0 or 1")),
        ("has_more_than_cells", "2 2 0 0 0 0", Opens(BoardFile, ".. ..")),
        ("are_bare_rows", "010 / 001 / 111", Opens(BoardFile, ".*. ..* ***")),
        ("is_unbroken", "010 /  / 001 / 111", Opens(Picture, ".*. ..* ***")),
        ("is_first_row_like_the_rest", "1 0 / 0 1 / 1 1", Opens(Picture, "*. .* **")),
        ("is_first_row_like_the_rest", "1 1 / 0 1 0", Refused("2:3: expected 1 cell in a row")),
        ("plaintext", "!Block / ** / **", Opens(Plaintext, "** **")),
        ("plaintext", "** / **", Opens(Picture, "** **")),
        ("is_tight", ".O / OO", Opens(Plaintext, ".* **")),
        ("is_tight", ". O / O O", Opens(Picture, ".* **")),
        ("has_doubtful_gaps", ".O. /  / ..O /  / OOO", Opens(Picture, ".*. ..* ***")),
        ("has_doubtful_gaps", ".O /  / **", Opens(Plaintext, ".* .. **")),
    ]);
}

#[test]
#[rustfmt::skip]
fn rows_may_be_ragged_only_as_in_plaintext() {
    check(&[
        ("may_be_ragged", ".X / ..X / XXX", Opens(Picture, ".*. ..* ***")),
        ("may_be_ragged", "0X / 00X / XXX", Refused("2:1: expected 2 cells in a row")),
        ("may_be_ragged", "|.X| / |XXX|", Refused("2:2: expected 2 cells in a row")),
        ("promises_full_rows", "3 3 / .X. / ..X / XX", Refused("4:1: expected 3 cells in a row")),
        ("has_one_indent", ".X. /   X / XXX", Refused("2:1: expected 3 cells in a row")),
        ("has_even_spacing", ".X. / . X / XXX", Refused("2:1: expected 3 cells in a row")),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_blank_line_is_a_row_or_only_space() {
    const IN_DOUBT: &str = "cannot tell whether this empty line";
    check(&[
        ("needs_gaps_to_fill", "3 3 / .X. /  / XXX", Opens(Picture, ".*. ... ***")),
        ("needs_gaps_to_fill", "2 3 / .X. /  / XXX", Opens(Picture, ".*. ***")),
        ("needs_gaps_to_fill", "4 3 / ** /  / ***", Opens(Picture, "**. ... *** ...")),
        ("needs_gaps_to_fill", "3 3 / 0X0 /  / XXX", Refused("1:1: expected 3x3 cells")),
        ("is_one_board_of_digits", "010 /  / 001 / 111", Opens(Picture, ".*. ..* ***")),
        ("may_be_several_boards", "010 / 010 /  / 000 / 111", Refused(IN_DOUBT)),
        ("has_empty_record", "0,1,0 / ,, / 1,1,1", Refused(IN_DOUBT)),
        ("is_spaced_out", ".X. /  / ..X /  / XXX", Opens(Picture, ".*. ..* ***")),
        ("is_double_spaced", ".O /  / ..O /  / OOO", Refused(IN_DOUBT)),
        ("is_double_spaced", ".O. /  / OOO", Opens(Picture, ".*. ... ***")),
        ("is_like_plaintext", ".O /  / OOO", Opens(Picture, ".*. ... ***")),
        ("is_like_plaintext", ".X /  / XXX", Refused(IN_DOUBT)),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_cell_may_be_wider_than_a_character() {
    const IN_DOUBT: &str = "cannot tell whether a cell is one character wide";
    check(&[
        ("fits", "2 3 / * * * /   *", Opens(Picture, "*** .*.")),
        ("fits", "2 4 / * * * /   *", Opens(Picture, "***. .*..")),
        ("fits", "1 3 / *     *", Opens(Picture, "*.*")),
        ("fits", "1 3 / * *", Opens(Picture, "*.*")),
        ("is_padded", "**  /  ** ", Opens(Picture, "**. .**")),
        ("is_padded", "**   /  ** ", Opens(Picture, "**.. .**.")),
        ("is_padded", "1 2 / **  ", Opens(Picture, "**")),
        ("is_known_to_be_as_drawn", "_____ / |* *| / _____", Opens(Picture, "*.*")),
        ("is_known_to_be_as_drawn", "[* *] / [  *]", Opens(Picture, "*.* ..*")),
        ("may_have_gaps", "*   * /   * / *   *", Refused(IN_DOUBT)),
        ("may_have_gaps", "* / * / *", Opens(Picture, "* * *")),
        ("may_have_gaps", "1 2 /   *", Opens(Picture, ".*")),
        ("is_doubled", "  ██ / ████", Refused(IN_DOUBT)),
        ("is_doubled", "2 2 /   ██ / ████", Opens(Picture, ".* **")),
    ]);
}

#[test]
#[rustfmt::skip]
fn the_rows_must_agree_with_their_size() {
    check(&[
        ("agreed", "3 2 / .X. / XXX", Opens(Picture, ".*. ***")),
        ("agreed", "2 5 / .X / XXX", Opens(Picture, ".*... ***..")),
        ("may_have_lost_a_row", "3 3 / ** / ** middle / *", Refused("1:1: expected 3x3 cells")),
        ("may_have_lost_a_row", "11 11 / 1 / 11", Refused("1:1: expected 11x11 cells")),
        ("overflows_frame", "2 2 / |**  | / |**  |", Refused("1:1: expected 2x2 cells")),
        ("has_live_cells_within", "2 2 / X,X / X,,X", Refused("1:1: expected 2x2 cells")),
        ("is_side_and_generations", "5 5 / .X / XX", Refused("found 2x2; write out every row")),
        ("is_side_and_generations", "2 10 / .X / XX", Refused("1:1: expected 2x10 cells (rows x columns), found 2x2; the second")),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_list_is_told_from_rows() {
    check(&[
        ("whole", "2.0,3.0 / 3.0,4.0 / 4.0,2.0", Opens(List, ".*. ..* *..")),
        ("whole", "9.000e+00 1.000e+01 / 1.000e+01 9.000e+00 / 1.100e+01 9.000e+00", Opens(List, ".* *. *.")),
        ("whole", "2.0,3.0 / 3.5,4.0 / 4.0,2.0 / 4.0,3.0", Refused("2:1: expected a live cell")),
        ("OtherCount", "8 9 / 4 / 0 1 / 1 2 / 2 0", Refused("2:1: this line gives the count of live cells as 4, but the list has 3")),
        ("is_saved_board", "x y / 2 2 / 0 1 / 1 1", Opens(BoardFile, ".* **")),
        ("is_saved_board", "x,y / 2,2 / 0,1 / 1,1", Opens(List, "**. ..*")),
    ]);
}

#[test]
#[rustfmt::skip]
fn only_a_picture_is_told_that_it_has_two_symbols() {
    const NOT_KNOWN: &str = "the layout of this file is not known";
    check(&[
        ("main_symbols", "Y.. / .X. / XXX", Refused("1:1: expected '.' or 'X', found 'Y'; a picture")),
        ("main_symbols", "+-*= / <>^*", Refused(NOT_KNOWN)),
        ("are_records", "0.5,0.25 / 0.0,0.75", Refused(NOT_KNOWN)),
        ("are_records", "[{\"a\":1},{\"a\":0}]", Refused(NOT_KNOWN)),
        ("is_table_of_numbers", "12,5,7 / 3,44,9", Refused(NOT_KNOWN)),
        ("is_table_of_numbers", "2.0 / 3.0 / 4.0", Refused(NOT_KNOWN)),
        ("is_table_of_numbers", "200 3 / 0 1 0", Refused("1:1: expected at most 100 rows")),
    ]);
}

#[test]
#[rustfmt::skip]
fn settings_may_be_skipped_but_no_part_of_the_game() {
    for (condition, file, lines) in [
        ("may_be", "Homework / 20|500|5 / 010 / 111", Some(2)),
        ("may_be", "XX / .O. / OOO", None),
        ("is_understood", "#r B03/S23 / x = 1, y = 2 / o$o!", None),
        ("is_understood", "x,y / 500 / 2,1 / 0,2 / 1,2", None),
        ("are_above", "0 1 0 / 1 1 1 / x", None),
        ("is_size_of", "2 4 / 500 / .X.X / XXXX", Some(2)),
        ("is_size_of", "3 3 / v / .v. / vvv", None),
        ("is_of_game", "50 50 / .X. / XXX", None),
        ("starts_with_other_size", "2 4 5 / 0100 / 1110", Some(1)),
        ("starts_with_other_size", "3 4 5 / 0100 / 1110", None),
        ("starts_with_other_size", "8 9 3 / 0 1 / 1 2 / 2 0", None),
        ("is_closed", "50 / 2 3 / 0 1 0 / 1 1 1", Some(1)),
        ("is_closed", "2 / 3 / 010 / 001 / 111", None),
        ("is_side", "50 / .X. / XXX", None),
        ("is_side", "500 / 0100 / 1110", Some(1)),
        ("is_as_wide", "1.5,2 / 2,3 / 3,4 / 4,2", None),
        ("is_as_wide", ",2 / 2,3 / 3,4 / 4,2", None),
        ("is_as_wide", "500,, / 0,1,0 / 1,1,1", Some(1)),
        ("is_damaged_row", "01 / 001 / 111", None),
        ("is_damaged_row", "0170 / 001 / 111", None),
        ("RowInText", "Board: 010 / 001 / 111", None),
        ("MOST_SKIPPED", "2|500 / 3|500 / 4|500 / 5|500 / .X.. / ..X. / XXX. / ....", None),
    ] {
        let text = file.replace(" / ", "\n");
        let error = open(&text, &mut blank(), Hints::default()).expect_err(file);
        let offered = error.choices().iter().find(|it| matches!(it, Choice::Skip(_)));
        assert_eq!(offered.copied(), lines.map(Choice::Skip), "{condition}: {file}");
    }
}
