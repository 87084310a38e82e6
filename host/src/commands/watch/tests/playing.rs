//! Playing, going back and redoing.

use super::*;
use crate::commands::watch::message::Message;

#[test]
fn it_opens_paused_and_the_speed_runs_from_one_to_flat_out() {
    let mut editor = playing("glider");
    assert_eq!(editor.interval(), None);
    press(&mut editor, " ----------");
    assert_eq!(editor.interval().unwrap().as_millis(), 1000);
    press(&mut editor, "++++++");
    editor.tick();
    assert_eq!(
        (editor.speed(), editor.game.board().generation()),
        (Some(200), 4)
    );
    press(&mut editor, "++++++");
    assert_eq!(editor.speed(), None);
}

#[test]
fn back_undoes_steps_and_edits_alike() {
    let mut editor = playing("blinker");
    let mut pictures = Vec::new();
    for key in ["s", "\n", "s", "R", "s", "R", "c"] {
        pictures.push(picture(&editor));
        press(&mut editor, key);
    }
    while let Some(expected) = pictures.pop() {
        press(&mut editor, "b");
        assert_eq!(picture(&editor), expected);
    }
    assert_eq!(editor.game.populations(), [3]);
    press(&mut editor, "b");
    assert!(screen(&mut editor).contains("start of the game"));
}

#[test]
fn the_period_shows_from_the_generation_where_the_cycle_starts() {
    let mut editor = playing("gosper-glider-gun");
    press(&mut editor, &"s".repeat(18));
    assert!(!screen(&mut editor).contains("period"));
    press(&mut editor, "s");
    assert!(screen(&mut editor).contains("period 60"));
    press(&mut editor, "b");
    assert!(!screen(&mut editor).contains("period"));
}

#[test]
fn a_cycle_too_long_to_look_ahead_for_is_found_by_playing() {
    let mut board = Board::new(Size::ZERO);
    life_nostd::read(
        b"x=3,y=3,rule=Life:T100,99\nbo$2bo$3o!".as_slice(),
        &mut board,
        None,
    )
    .unwrap();
    let mut editor = Editor::new(board, Rect::ZERO);
    let mut steps = 0..120_000;
    editor.game.advance(|| steps.next().is_some());
    assert_eq!(editor.game.period(), Some(4 * 100 * 99));
}

#[test]
fn quitting_asks_only_while_there_are_edits() {
    let mut editor = playing("block");
    assert_eq!(press(&mut editor, "sq"), Some(Request::Quit));
    assert_eq!(press(&mut editor, "\nq"), None);
    assert_eq!(press(&mut editor, "n"), None);
    assert_eq!(press(&mut editor, "qy"), Some(Request::Quit));
    assert_eq!(press(&mut editor, "⎋bq"), Some(Request::Quit));
}

fn generation(editor: &Editor) -> u64 {
    editor.game.board().generation()
}

fn run(editor: &mut Editor, generations: usize) {
    let mut steps = 1..generations;
    editor.game.advance(|| steps.next().is_some());
}

#[test]
fn zero_returns_to_the_last_edit_or_to_the_game_as_opened() {
    let mut editor = playing("r-pentomino");
    let opened = editor.game.board().clone();
    run(&mut editor, 50_000);
    press(&mut editor, "0");
    assert_eq!(editor.game.board(), &opened);

    press(&mut editor, "sss\n");
    let edited = editor.game.board().clone();
    run(&mut editor, 50_000);
    press(&mut editor, "000");
    assert_eq!(editor.game.board(), &edited);
    press(&mut editor, "U");
    assert_eq!(generation(&editor), 50_003);
}

#[test]
fn back_100_stops_at_an_edit() {
    let mut editor = playing("glider");
    press(&mut editor, "ss\n");
    let edited = editor.game.board().clone();
    run(&mut editor, 130);
    press(&mut editor, "B");
    assert_eq!(generation(&editor), 32);
    press(&mut editor, "BBB");
    assert_eq!(editor.game.board(), &edited);
    assert_eq!(editor.message, Some(Message::AtEdit));
}

#[test]
fn every_kind_of_change_can_be_undone_and_redone() {
    let mut editor = playing("glider");
    let changes = [
        "\n",
        "s",
        "R",
        "c",
        "pp\n",
        "LB36/S23\n",
        "E",
        "D30x20\n",
        "v→↓m↑\n",
        "v→↓↓c",
        "D1x1\ny",
    ];
    let mut boards = vec![editor.game.board().clone()];
    for keys in changes {
        press(&mut editor, keys);
        assert_ne!(Some(editor.game.board()), boards.last(), "{keys}");
        boards.push(editor.game.board().clone());
    }
    for expected in boards.iter().rev().skip(1) {
        press(&mut editor, "b");
        assert_eq!(editor.game.board(), expected);
    }
    for expected in &boards[1..] {
        press(&mut editor, "U");
        assert_eq!(editor.game.board(), expected);
    }
    press(&mut editor, "U");
    assert_eq!(editor.message, Some(Message::NothingToRedo));
}

#[test]
fn steps_keep_what_can_be_redone_and_an_edit_drops_it() {
    let mut editor = drawn("... ... ...");
    press(&mut editor, "\nbsssU");
    assert_eq!(picture(&editor), "O.. ... ...");
    press(&mut editor, "b→\nU");
    assert_eq!(picture(&editor), ".O. ... ...");
}

#[test]
fn a_long_way_back_is_replayed_a_little_at_a_time() {
    let mut editor = playing("glider");
    run(&mut editor, 300_000);
    // Enough later runs to push out every checkpoint of the first.
    for _ in 0..520 {
        press(&mut editor, "E");
        run(&mut editor, 1025);
    }
    press(&mut editor, &"0b".repeat(520));
    assert!(editor.game.is_replaying());
    while editor.game.is_replaying() {
        editor.game.replay();
    }
    assert_eq!(generation(&editor), 300_000);
}

#[test]
fn a_running_board_pauses_where_it_dies_and_can_be_set_running_again() {
    for speed in ["", "+++", "++++++++"] {
        let mut editor = playing("diehard");
        press(&mut editor, &format!("{speed} "));
        while editor.playing {
            editor.tick();
        }
        assert_eq!(generation(&editor), 130);
        assert_eq!(editor.message, Some(Message::DiedOut));
        press(&mut editor, " ");
        (0..3).for_each(|_| editor.tick());
        assert!(editor.playing && generation(&editor) > 130);

        press(&mut editor, "0 ");
        (0..10_000).for_each(|_| _ = editor.playing.then(|| editor.tick()));
        assert_eq!(generation(&editor), 130);
    }
}

#[test]
fn a_still_board_pauses_and_a_repeating_one_plays_on() {
    let mut editor = drawn("OO. O.. ...");
    press(&mut editor, " ");
    editor.tick();
    assert_eq!(editor.message, Some(Message::StoppedChanging));

    let mut editor = playing("blinker");
    press(&mut editor, " ");
    (0..5).for_each(|_| editor.tick());
    assert!(editor.playing && screen(&mut editor).contains("period 2"));
}

#[test]
fn a_board_from_before_the_last_save_is_unsaved() {
    let mut editor = playing("glider");
    press(&mut editor, "\nsss");
    editor.game.mark_saved(editor.game.now());
    let unsaved = ["", "s", "b", "b", "U", "\n", "b", "0"].map(|key| {
        press(&mut editor, key);
        editor.game.is_unsaved()
    });
    assert_eq!(
        unsaved,
        [false, false, false, true, false, true, false, true]
    );
}
