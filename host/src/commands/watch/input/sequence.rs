//! What a whole escape sequence means. Most mean nothing here.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

/// `parameters` is what stood between `ESC [` or `ESC O` and the `last` character.
pub fn event(parameters: &str, last: char) -> Option<Event> {
    if let Some(report) = parameters.strip_prefix('<') {
        return match (&numbers(report)?[..], last) {
            (&[button, column, row], 'M' | 'm') => mouse(button, column, row, last == 'm'),
            _ => None,
        };
    }
    let numbers = numbers(parameters)?;
    let code = match (&numbers[..], last) {
        // The mouse, as rxvt reports it.
        (&[button, column, row], 'M') => return mouse(button.checked_sub(32)?, column, row, false),
        // The keypad's.
        (_, 'M') => KeyCode::Enter,
        (_, 'A') => KeyCode::Up,
        (_, 'B') => KeyCode::Down,
        (_, 'C') => KeyCode::Right,
        (_, 'D') => KeyCode::Left,
        (_, 'H') | ([1 | 7, ..], '~') => KeyCode::Home,
        (_, 'F') | ([4 | 8, ..], '~') => KeyCode::End,
        ([3, ..], '~') => KeyCode::Delete,
        ([5, ..], '~') => KeyCode::PageUp,
        ([6, ..], '~') => KeyCode::PageDown,
        _ => return None,
    };
    let modifiers = match numbers[..] {
        [_, 2] => KeyModifiers::SHIFT,
        _ => KeyModifiers::NONE,
    };
    Some(Event::Key(KeyEvent::new(code, modifiers)))
}

/// The three bytes after `ESC [ M`. Each is 32 more than its value.
pub fn old_mouse(button: u8, column: u8, row: u8) -> Option<Event> {
    let value = |byte: u8| byte.checked_sub(32).map(u16::from);
    mouse(value(button)?, value(column)?, value(row)?, false)
}

fn numbers(parameters: &str) -> Option<Vec<u16>> {
    let numbers = parameters.split_terminator(';');
    numbers.map(|number| number.parse().ok()).collect()
}

fn mouse(code: u16, column: u16, row: u16, released: bool) -> Option<Event> {
    /// Shift, Alt and Ctrl.
    const MODIFIERS: u16 = 4 | 8 | 16;
    const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
    let kind = match usize::from(code & !MODIFIERS) {
        button @ 0..=2 if released => MouseEventKind::Up(BUTTONS[button]),
        button @ 0..=2 => MouseEventKind::Down(BUTTONS[button]),
        3 => MouseEventKind::Up(MouseButton::Left),
        button @ 32..=34 => MouseEventKind::Drag(BUTTONS[button - 32]),
        35 => MouseEventKind::Moved,
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        66 => MouseEventKind::ScrollLeft,
        67 => MouseEventKind::ScrollRight,
        _ => return None,
    };
    Some(Event::Mouse(MouseEvent {
        kind,
        column: column.checked_sub(1)?,
        row: row.checked_sub(1)?,
        modifiers: KeyModifiers::NONE,
    }))
}
