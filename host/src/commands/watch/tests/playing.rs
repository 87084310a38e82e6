//! Playing, going back and redoing.

use super::*;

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
    let mut editor = editor_of(board, Rect::ZERO);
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
    save(&mut editor, "game");
    assert_eq!(press(&mut editor, "⎋q"), Some(Request::Quit));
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
    assert!(screen(&mut editor).contains("the last edit"));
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
    assert!(screen(&mut editor).contains("nothing to redo"));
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
fn a_long_way_is_computed_a_little_at_a_time() {
    let mut board = Board::new(Size::new(40, 40).unwrap());
    board.randomize(0.4, 1);
    let mut editor = editor_of(board, Rect::ZERO);
    press(&mut editor, "ELB34/S34\ng30000\n");
    assert!(editor.game.is_replaying() && generation(&editor) == 0);
    while editor.game.is_replaying() {
        editor.replay();
    }
    assert_eq!(generation(&editor), 30_000);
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
        assert!(screen(&mut editor).contains("every cell has died"));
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
    assert!(screen(&mut editor).contains("stopped changing"));

    let mut editor = playing("blinker");
    press(&mut editor, " ");
    (0..5).for_each(|_| editor.tick());
    assert!(editor.playing && screen(&mut editor).contains("period 2"));
}

#[test]
fn g_goes_forwards_and_back_and_past_an_edit() {
    let mut editor = playing("r-pentomino");
    let mut past = vec![editor.game.board().clone()];
    for _ in 0..2500 {
        let mut next = past[0].clone();
        past.last().unwrap().step_plain(&mut next);
        past.push(next);
    }
    for generation in [7, 2500, 2499, 0, 1025, 1025] {
        press(&mut editor, &format!("g{generation}\n"));
        assert_eq!(editor.game.board(), &past[generation]);
    }
    press(&mut editor, "\ng1030\n");
    let edited = editor.game.board().clone();
    press(&mut editor, "g3\n");
    assert_eq!(editor.game.board(), &past[3]);
    assert!(screen(&mut editor).contains("before your last edit"));
    press(&mut editor, "U");
    assert_eq!(editor.game.board(), &edited);
}

#[test]
fn g_jumps_over_a_cycle_and_stops_at_the_game_as_opened() {
    let mut editor = drawn("... OOO ...");
    press(&mut editor, "g1000000000000000000\nb");
    assert_eq!(generation(&editor), 999_999_999_999_999_999);
    assert_eq!(picture(&editor), ".O. .O. .O.");

    let mut editor = editor_of(editor.game.board().clone(), Rect::ZERO);
    press(&mut editor, "g5\n");
    assert!(screen(&mut editor).contains("opened at generation 999999999999999999"));
}
