//! The player and its drawing, with no terminal.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use life_nostd::{Board, Pattern, Size};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::draw::draw;
use super::player::{Player, Request};
use super::view::Zoom;

fn empty(rows: usize, cols: usize, width: u16, height: u16) -> Player {
    Player::new(
        Board::new(Size::new(rows, cols).unwrap()),
        Rect::new(0, 0, width, height),
    )
}

fn playing(pattern: &str) -> Player {
    let mut board = Board::new(Size::ZERO);
    Pattern::find(pattern)
        .unwrap()
        .load(&mut board, None)
        .unwrap();
    Player::new(board, Rect::new(0, 0, 80, 24))
}

fn press(player: &mut Player, keys: &str) -> Option<Request> {
    let code = |key| match key {
        '\n' => KeyCode::Enter,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '⇟' => KeyCode::PageDown,
        '⎋' => KeyCode::Esc,
        _ => KeyCode::Char(key),
    };
    keys.chars().fold(None, |_, key| {
        player.handle(&Event::Key(KeyEvent::from(code(key))))
    })
}

fn mouse(player: &mut Player, kind: MouseEventKind, column: u16, row: u16) {
    player.handle(&Event::Mouse(MouseEvent {
        kind,
        column,
        row,
        modifiers: KeyModifiers::NONE,
    }));
}

fn picture(player: &Player) -> String {
    let cells = crate::save::encode(player.game.board(), life_nostd::Format::Cells);
    String::from_utf8(cells).unwrap().trim().replace('\n', " ")
}

fn render(player: &mut Player, width: u16, height: u16, colour: bool) -> Buffer {
    player.handle(&Event::Resize(width, height));
    player.game.look_ahead();
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal
        .draw(|frame| draw(frame, player, colour))
        .unwrap()
        .buffer
        .clone()
}

fn screen(player: &mut Player) -> String {
    render(player, 80, 24, true)
        .content
        .iter()
        .map(|cell| cell.symbol())
        .collect()
}

#[test]
fn the_largest_cells_that_fit_are_chosen() {
    let zoom = |width, height| empty(100, 100, width, height).view.zoom();
    assert_eq!(
        [
            zoom(202, 105),
            zoom(201, 105),
            zoom(200, 60),
            zoom(120, 40),
            zoom(80, 24)
        ],
        [
            Zoom::Square,
            Zoom::HalfBlock,
            Zoom::HalfBlock,
            Zoom::Braille,
            Zoom::Braille
        ]
    );
    assert_eq!(playing("gosper-glider-gun").view.zoom(), Zoom::Square);
}

#[test]
fn each_zoom_draws_the_cells_in_its_own_glyphs() {
    let mut player = empty(4, 4, 80, 24);
    press(&mut player, "↑↑←←\n→↓\n↓↓→→\n");
    assert_eq!(picture(&player), "O... .O.. .... ...O");
    for expected in ["│  ██    │", "│▀▄  │", "│⠑⢀│", "│⠑│"] {
        assert!(screen(&mut player).contains(expected), "{expected}");
        press(&mut player, "x");
    }
}

#[test]
fn panning_or_zooming_out_reaches_the_whole_board_at_80_by_24() {
    let mut player = empty(100, 100, 80, 24);
    assert!(screen(&mut player).contains("rows 13-88 of 100"));
    press(&mut player, "⇟⇟");
    assert!(screen(&mut player).contains("rows 25-100 of 100"));
    press(&mut player, &"↑".repeat(200));
    assert!(screen(&mut player).contains("rows 1-76 of 100"));
    press(&mut player, "x");
    assert!(!screen(&mut player).contains("of 100"));
}

#[test]
fn it_opens_paused_and_the_speed_runs_from_one_to_flat_out() {
    let mut player = playing("glider");
    assert_eq!(player.interval(), None);
    press(&mut player, " ----------");
    assert_eq!(player.interval().unwrap().as_millis(), 1000);
    press(&mut player, "++++++");
    player.tick();
    assert_eq!(
        (player.speed(), player.game.board().generation()),
        (Some(200), 4)
    );
    press(&mut player, "++++++");
    assert_eq!(player.speed(), None);
}

#[test]
fn back_undoes_steps_and_edits_alike() {
    let mut player = playing("blinker");
    let mut pictures = Vec::new();
    for key in ["s", "\n", "s", "R", "s", "R", "c"] {
        pictures.push(picture(&player));
        press(&mut player, key);
    }
    while let Some(expected) = pictures.pop() {
        press(&mut player, "b");
        assert_eq!(picture(&player), expected);
    }
    assert_eq!(player.game.populations(), [3]);
    press(&mut player, "b");
    assert!(screen(&mut player).contains("start of the game"));
}

#[test]
fn a_stamp_is_rotated_and_flipped_and_never_clipped() {
    for (keys, expected) in [
        ("", ".O. ..O OOO"),
        ("r", "O.. O.O OO."),
        ("f", ".O. O.. OOO"),
        ("↑", "... ... ..."),
    ] {
        let mut player = empty(3, 3, 80, 24);
        press(&mut player, &format!("pp{keys}\n"));
        assert_eq!(picture(&player), expected);
    }
}

#[test]
fn a_drag_draws_a_line_as_one_edit_and_the_right_button_erases() {
    let mut player = empty(1, 5, 80, 24);
    let Rect { x, y, .. } = player.view.window();
    mouse(
        &mut player,
        MouseEventKind::Down(MouseButton::Left),
        x + 1,
        y,
    );
    mouse(
        &mut player,
        MouseEventKind::Drag(MouseButton::Left),
        x + 6,
        y,
    );
    mouse(
        &mut player,
        MouseEventKind::Down(MouseButton::Right),
        x + 2,
        y,
    );
    assert_eq!(picture(&player), "O.OO.");
    press(&mut player, "bb");
    assert_eq!(picture(&player), ".....");
}

#[test]
fn quitting_asks_only_while_there_are_edits() {
    let mut player = playing("block");
    assert_eq!(press(&mut player, "sq"), Some(Request::Quit));
    assert_eq!(press(&mut player, "\nq"), None);
    assert_eq!(press(&mut player, "n"), None);
    assert_eq!(press(&mut player, "qy"), Some(Request::Quit));
    assert_eq!(press(&mut player, "⎋bq"), Some(Request::Quit));
}

#[test]
fn the_period_shows_from_the_generation_where_the_cycle_starts() {
    let mut player = playing("gosper-glider-gun");
    press(&mut player, &"s".repeat(18));
    assert!(!screen(&mut player).contains("period"));
    press(&mut player, "s");
    assert!(screen(&mut player).contains("period 60"));
    press(&mut player, "b");
    assert!(!screen(&mut player).contains("period"));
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
    let mut player = Player::new(board, Rect::ZERO);
    let mut steps = 0..120_000;
    player.game.advance(|| steps.next().is_some());
    assert_eq!(player.game.period(), Some(4 * 100 * 99));
}

#[test]
fn births_and_deaths_are_coloured_unless_colour_is_off() {
    let mut player = playing("blinker");
    press(&mut player, "s");
    let mut count = |colour, wanted| {
        let buffer = render(&mut player, 80, 24, colour);
        buffer
            .content
            .iter()
            .filter(|cell| cell.fg == wanted)
            .count()
    };
    assert_eq!((count(true, Color::Green), count(true, Color::Red)), (4, 4));
    assert_eq!(count(false, Color::Reset), 80 * 24);
}

#[test]
fn any_input_at_any_size_keeps_the_cursor_on_the_board() {
    let keys: Vec<char> = "sbB\n↑↓←→⇟⎋zxapPrfcR?wq +-".chars().collect();
    let kinds = [
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::ScrollDown,
    ];
    let mut rng = fastrand::Rng::with_seed(2);
    for (rows, cols) in [(0, 0), (0, 7), (1, 1), (9, 100), (100, 3), (33, 33)] {
        let mut player = empty(rows, cols, 0, 0);
        for _ in 0..400 {
            let (width, height) = (
                rng.u16(..100) >> rng.u16(..5),
                rng.u16(..40) >> rng.u16(..4),
            );
            render(&mut player, width, height, true);
            press(&mut player, &rng.choice(&keys).unwrap().to_string());
            mouse(
                &mut player,
                rng.choice(kinds).unwrap(),
                rng.u16(..=width),
                rng.u16(..=height),
            );
            let (row, col) = player.view.cursor();
            assert!(row < rows.max(1) && col < cols.max(1));
        }
    }
}
