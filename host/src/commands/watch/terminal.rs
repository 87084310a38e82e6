//! Takes the terminal over, and gives it back.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};

/// A terminal that claims more is drawn on as if it had this size. Each frame
/// takes memory for all of it.
const LARGEST: Rect = Rect::new(0, 0, 1000, 300);

/// A `Terminal` panics if it is dropped after its window has closed.
pub struct Screen(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Screen {
    pub fn open() -> io::Result<Self> {
        // First, or the panic's message would vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report(info);
        }));
        take()?;
        let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
        let viewport = Viewport::Fixed(Rect::ZERO);
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport })?;
        Ok(Self(ManuallyDrop::new(terminal)))
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        let area = area()?;
        if area != self.0.get_frame().area() {
            self.0.resize(area)?;
        }
        self.0.draw(draw).map(drop)
    }

    /// With OSC 52, which a terminal is free to ignore.
    pub fn offer_to_clipboard(&mut self, text: &[u8]) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Stops the job until `fg`. Where there is no shell to do that, the system refuses.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        use rustix::process::{Signal, kill_current_process_group};
        give_back();
        kill_current_process_group(Signal::TSTP)?;
        wait_for_foreground();
        take()?;
        self.0.resize(area()?)
    }
}

/// To use the terminal from there would stop the program, even after `kill`.
#[cfg(unix)]
pub fn is_in_background() -> bool {
    let foreground = rustix::termios::tcgetpgrp(io::stdin());
    foreground.is_ok_and(|group| group != rustix::process::getpgrp())
}

/// It waits before it looks, since a signal to stop may still be on its way to another thread.
#[cfg(unix)]
pub fn wait_for_foreground() {
    loop {
        std::thread::sleep(std::time::Duration::from_millis(100));
        if !is_in_background() {
            return;
        }
    }
}

pub fn area() -> io::Result<Rect> {
    let (width, height) = terminal::size()?;
    Ok(Rect::new(0, 0, width, height).intersection(LARGEST))
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // The Windows console would deliver the marks as keys.
    if cfg!(unix) {
        execute!(io::stdout(), EnableBracketedPaste)?;
    }
    Ok(())
}

/// Errors are ignored: the terminal may be gone, and there is nothing else to try.
pub fn give_back() {
    // Leaving twice would move the cursor back over whatever was printed since.
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
