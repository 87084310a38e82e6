//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::sync::mpsc::{self, Receiver};
use std::{panic, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

pub enum Input {
    Event(io::Result<Event>),
    /// The number of a signal that asks the program to end.
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
}

/// Dropping this restores the terminal.
pub struct Screen {
    pub terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    /// Threads block on the keyboard and on signals, so waiting here uses no CPU.
    pub inputs: Receiver<Input>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let (sender, inputs) = mpsc::channel();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let mut signals =
                signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            let sender = sender.clone();
            thread::spawn(move || {
                signals
                    .forever()
                    .try_for_each(|n| sender.send(Input::Signal(n)))
            });
        }

        // First, or the panic's message would vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));

        let output = BufWriter::with_capacity(64 << 10, io::stdout());
        let screen = Self {
            terminal: Terminal::new(CrosstermBackend::new(output))?,
            inputs,
        };
        terminal::enable_raw_mode()?;
        let clear = terminal::Clear(terminal::ClearType::All);
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            clear,
            EnableMouseCapture
        )?;
        thread::spawn(move || while sender.send(Input::Event(event::read())).is_ok() {});
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: the terminal may be gone, and there is nothing else to try.
fn restore() {
    // Leaving twice would move the cursor back over whatever was printed since.
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_and_stays_readable() {
        if std::env::var_os("LIFE_TEST_PANIC").is_some() {
            let _screen = super::Screen::open().unwrap();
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
