//! The window that Windows opens for a double click, or for a file dropped on the program.

use std::io::{self, IsTerminal};
use std::thread;

use super::{say, tr};

/// Whether the program has a window that no shell shares, and that closes when it ends.
pub fn is_own() -> bool {
    // A grading script may give the program a hidden window, but then it takes the output.
    is_alone() && io::stdin().is_terminal() && io::stdout().is_terminal()
}

#[cfg(windows)]
fn is_alone() -> bool {
    use windows_sys::Win32::System::Console::GetConsoleProcessList;
    let mut programs = [0; 2];
    // SAFETY: the list has room for as many as the call is told.
    unsafe { GetConsoleProcessList(programs.as_mut_ptr(), 2) == 1 }
}

#[cfg(not(windows))]
fn is_alone() -> bool {
    false
}

/// Lets the player read the last message.
pub fn wait_for_enter() {
    say(tr!(
        "Press Enter to close this window.",
        "Tecle Enter para fechar esta janela."
    ));
    let _ = io::stdin().read_line(&mut String::new());
}

/// The same after Ctrl-C, when the game's thread may still be waiting for a line.
pub fn wait_to_be_closed() -> ! {
    say(tr!(
        "You can close this window.",
        "Você pode fechar esta janela."
    ));
    loop {
        thread::park();
    }
}
