//! Tells whether a program needs a real terminal. It is never given one.

use super::Played;
use crate::commands::check::dialogue::Progress;
use crate::commands::check::witness::{Doubt, Fault, Finding};

/// The calls that need one, and what they say when there is none.
const SIGNS: [&str; 16] = [
    "/dev/tty",
    "_getch\0",
    "_getche\0",
    "_kbhit\0",
    "a terminal",
    "a tty",
    "Console.ReadKey",
    "curses",
    "getch(",
    "ioctl for device",
    "java.io.Console",
    "kbhit(",
    "opening terminal",
    "setRawMode",
    "tcgetattr",
    "termios",
];

impl Played<'_> {
    /// The want of a terminal may explain anything but what is in a frame or a save.
    pub(super) fn unless_terminal(&self, finding: Finding) -> Finding {
        use Doubt::{FrameCount, NoBoard, NoStep};
        use Fault::{Frame, Save, Shape};
        if matches!(finding, Finding::Wrong(Frame(_) | Shape(_) | Save(..))) {
            return finding;
        }
        // Few programs say so. Their code counts if the keys did not get through, and nothing else is said.
        let lacks_keys = self.run.progress() == Progress::NoKey
            || matches!(
                finding,
                Finding::NotJudged(NoBoard(_) | NoStep(_) | FrameCount(..))
            );
        let has_own_reason = self.run.has_exited() && !self.run.stderr.is_empty();
        let is_in_code =
            || is_mentioned_in(&self.run.output) || is_mentioned_in(&self.referee.program.code());
        let needs_terminal =
            is_mentioned_in(&self.run.stderr) || lacks_keys && !has_own_reason && is_in_code();
        match needs_terminal {
            true => Doubt::NoTerminal.into(),
            false => finding,
        }
    }
}

/// `text` is a program's messages, its source, or its compiled code.
fn is_mentioned_in(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    SIGNS.iter().any(|sign| text.contains(sign))
}
