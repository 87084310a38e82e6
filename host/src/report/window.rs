//! The window that Windows opens for a double click, or for a file dropped on the program.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use windows_sys::Win32::System::Console::GetConsoleProcessList;

use super::{say, tr};

/// A window that no shell shares, and that will close when the program ends.
pub struct OwnWindow;

impl OwnWindow {
    pub fn find() -> Option<Self> {
        let mut programs = [0; 2];
        // SAFETY: the list has room for as many as the call is told.
        let count = unsafe { GetConsoleProcessList(programs.as_mut_ptr(), 2) };
        // A grading script may give the program a hidden window, but then it takes the output.
        let has_player = io::stdin().is_terminal() && io::stdout().is_terminal();
        (count == 1 && has_player).then_some(Self)
    }

    /// Has a dropped file's game saved beside that file. Windows may have started the
    /// program in a folder of its own.
    pub fn go_to_dropped_file(&self, arguments: &[OsString]) {
        if let [_, file] = arguments
            && let Some(folder) = Path::new(file).parent().filter(|it| it.is_absolute())
        {
            let _ = std::env::set_current_dir(folder);
        }
    }

    /// Lets the player read the last message.
    pub fn wait_to_close(self) {
        say(tr!(
            "Press Enter to close this window.",
            "Tecle Enter para fechar esta janela."
        ));
        let _ = io::stdin().read_line(&mut String::new());
    }
}
