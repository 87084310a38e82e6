//! Takes the terminal over, and gives it back however the program ends.

mod output;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{panic, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::input::Input;
use output::Output;

/// How long to wait for a terminal that has stopped reading.
const PATIENCE: Duration = Duration::from_secs(1);

/// How often a game in the background looks whether it has the terminal again.
const BACKGROUND_POLL: Duration = Duration::from_millis(100);

/// A terminal that claims more is drawn on as if it had this size. Each frame
/// takes memory for all of it.
const LARGEST: Rect = Rect::new(0, 0, 1000, 300);

/// What a closed terminal counts as.
const SIGHUP: i32 = 1;

/// What the other threads have to tell.
#[cfg_attr(not(unix), allow(dead_code))]
pub enum News {
    Inputs(Vec<Input>, Instant),
    /// The number of a signal that asks the program to end.
    End(i32),
    /// SIGTSTP.
    Stop,
    /// SIGCONT.
    Continued,
    /// The terminal has a new size, or has been taken over again.
    Redraw,
    /// The terminal has taken what it was sent.
    Written,
}

#[derive(PartialEq)]
enum Hold {
    Taken,
    GivenBack,
    /// To be taken as soon as this program is in the foreground.
    Wanted,
}

/// Dropping this restores the terminal.
pub struct Screen {
    /// Threads block on the keyboard and on signals, so waiting here uses no CPU.
    news: Receiver<News>,
    output: Output,
    hold: Hold,
    /// What the terminal shows. Only changes to it are sent.
    shown: Buffer,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let (sender, news) = mpsc::channel();
        let mut screen = Self {
            news,
            output: Output::new(system::screen()?, sender.clone()),
            hold: Hold::GivenBack,
            shown: Buffer::default(),
        };
        system::watch_signals(sender.clone())?;

        // First, or the panic's message would vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if terminal::is_raw_mode_enabled().unwrap_or(true) {
                let _ = io::stdout().write_all(&farewell());
                let _ = io::stdout().flush();
                let _ = terminal::disable_raw_mode();
            }
            report(info);
        }));

        screen.take()?;
        system::watch_keyboard(sender);
        Ok(screen)
    }

    fn take(&mut self) -> io::Result<()> {
        // After a SIGSTOP, the shell has changed the settings behind our back.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        let mut bytes = Vec::new();
        queue!(bytes, EnterAlternateScreen, EnableMouseCapture)?;
        // The Windows console would deliver the marks as keys.
        if cfg!(unix) {
            queue!(bytes, EnableBracketedPaste)?;
        }
        self.output.send(bytes);
        (self.hold, self.shown) = (Hold::Taken, Buffer::default());
        Ok(())
    }

    /// Errors are ignored: the terminal may be gone, and there is nothing else to try.
    fn give_back(&mut self) {
        // Leaving twice would move the cursor back over whatever was printed since.
        let is_ours = self.hold == Hold::Taken && system::is_in_foreground();
        if is_ours && terminal::is_raw_mode_enabled().unwrap_or(true) {
            self.output.send(farewell());
            wait_until(|| self.output.is_idle(), PATIENCE);
            let _ = terminal::disable_raw_mode();
        }
        self.hold = Hold::GivenBack;
    }

    /// Leaves in good order. This waits for a slow terminal, but a signal ends the wait.
    pub fn close(mut self) {
        self.give_back();
        system::let_signals_kill();
        wait_until(|| self.output.is_idle(), Duration::MAX);
    }

    /// Leaves in haste, and gives `last_words` a moment: the terminal may have
    /// stopped reading. The rest of a paste must not reach the shell.
    pub fn abandon(mut self, last_words: impl FnOnce() + Send + 'static) {
        self.give_back();
        system::discard_unread_input();
        let speaker = thread::spawn(last_words);
        wait_until(|| speaker.is_finished(), PATIENCE);
    }

    /// Whether there is a shell that could bring a suspended game back.
    pub fn can_suspend(&self) -> bool {
        system::has_job_control()
    }

    /// Stops the whole job, as Ctrl-Z does.
    pub fn suspend(&mut self) {
        self.give_back();
        system::stop_job();
    }

    /// Stops this process, as SIGTSTP does.
    pub fn stop(&mut self) {
        self.give_back();
        system::stop_process();
    }

    pub fn continued(&mut self) {
        self.give_back();
        self.hold = Hold::Wanted;
    }

    /// Waits for news, at most until `deadline`. Returns all that there is, and
    /// a time up to which nothing is missing.
    pub fn listen(&mut self, deadline: Option<Instant>) -> (Vec<News>, Instant) {
        let mut wait = deadline.map_or(Duration::MAX, |deadline| {
            deadline.saturating_duration_since(Instant::now())
        });
        let first = if self.hold == Hold::Wanted && system::is_in_foreground() {
            Some(self.take().map_or(News::End(SIGHUP), |()| News::Redraw))
        } else {
            if self.hold == Hold::Wanted {
                wait = wait.min(BACKGROUND_POLL);
            }
            self.news.recv_timeout(wait).ok()
        };
        let now = Instant::now();
        (first.into_iter().chain(self.news.try_iter()).collect(), now)
    }

    pub fn area(&self) -> Rect {
        let size = terminal::size();
        size.map_or(self.shown.area, |(width, height)| {
            Rect::new(0, 0, width, height).intersection(LARGEST)
        })
    }

    /// Whether the terminal has taken the last frame. A slow one is sent fewer.
    pub fn is_ready(&self) -> bool {
        self.hold == Hold::Taken && self.output.is_idle()
    }

    /// `draw` returns the place for the cursor, or `None` to hide it.
    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer) -> Option<Position>) {
        let mut frame = Buffer::empty(self.area());
        let cursor = draw(&mut frame);
        if let Ok(bytes) = self.changes(&frame, cursor) {
            self.output.send(bytes);
            self.shown = frame;
        }
    }

    fn changes(&mut self, frame: &Buffer, cursor: Option<Position>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if self.shown.area != frame.area {
            queue!(bytes, Clear(ClearType::All))?;
            self.shown = Buffer::empty(frame.area);
        }
        CrosstermBackend::new(&mut bytes).draw(self.shown.diff(frame).into_iter())?;
        match cursor {
            Some(Position { x, y }) => queue!(bytes, cursor::MoveTo(x, y), cursor::Show)?,
            None => queue!(bytes, cursor::Hide)?,
        }
        Ok(bytes)
    }

    /// With OSC 52, which a terminal is free to ignore.
    pub fn offer_to_clipboard(&mut self, text: &[u8]) {
        let mut offer = Vec::new();
        if self.hold == Hold::Taken
            && queue!(offer, CopyToClipboard::to_clipboard_from(text)).is_ok()
        {
            self.output.send(offer);
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.give_back();
    }
}

fn wait_until(is_done: impl Fn() -> bool, patience: Duration) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < patience {
        thread::sleep(Duration::from_millis(2));
    }
}

/// What puts the screen back as it was.
fn farewell() -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = queue!(bytes, DisableMouseCapture, DisableBracketedPaste);
    let _ = queue!(bytes, LeaveAlternateScreen, cursor::Show);
    bytes
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_and_stays_readable() {
        if std::env::var_os("LIFE_TEST_PANIC").is_some() {
            let screen = super::Screen::open().unwrap();
            super::wait_until(|| screen.output.is_idle(), std::time::Duration::MAX);
            panic!("planted");
        }
        let pty = native_pty_system()
            .openpty(PtySize {
                rows: 50,
                ..PtySize::default()
            })
            .unwrap();
        let before = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env("LIFE_TEST_PANIC", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut output = Vec::new();
        pty.master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut output)
            .unwrap();
        assert!(!child.wait().unwrap().success());
        let mut emulator = vt100::Parser::new(50.try_into().unwrap(), 80.try_into().unwrap(), 0);
        emulator.process(&output);
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        assert!(!emulator.screen().alternate_screen());
        assert!(emulator.screen().contents().contains("planted"));
        assert_eq!(pty.master.get_termios().unwrap(), before);
    }
}
