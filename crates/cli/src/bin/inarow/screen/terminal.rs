//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use signal_hook::consts::TERM_SIGNALS;

/// Whether the terminal needs restoring. Doing it twice would move the cursor over a panic's message.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    pub screen: ratatui::Terminal<CrosstermBackend<Stdout>>,
    signalled: Arc<AtomicBool>,
    has_mouse: bool,
}

impl Terminal {
    pub fn take() -> io::Result<Terminal> {
        let signalled = Arc::new(AtomicBool::new(false));
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, signalled.clone())?;
        }
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let taken = Terminal {
            screen: ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?,
            signalled,
            has_mouse: true,
        };
        IS_TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(taken)
    }

    pub fn capture_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, is_wanted), is_wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            (false, false) | (true, true) => Ok(()),
        }
    }

    /// Whether a signal, or a panic on another thread, asks the program to end.
    pub fn must_end(&self) -> bool {
        self.signalled.load(Ordering::SeqCst) || !IS_TAKEN.load(Ordering::SeqCst)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // A terminal that refuses has gone, and needs no restoring.
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again inside a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_and_stays_readable() {
        if std::env::var_os("INAROW_TEST_PANIC").is_some() {
            let _terminal = Terminal::take().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios().unwrap().local_flags;
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores", "--nocapture"]);
        command.env("INAROW_TEST_PANIC", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut bytes).unwrap();

        assert!(!child.wait().unwrap().success());
        let text = String::from_utf8_lossy(&bytes);
        let at = |part: &str| text.find(part).unwrap_or_else(|| panic!("no {part:?} in {text:?}"));
        assert!(at("\x1b[?1049h") < at("\x1b[?1049l") && at("\x1b[?1049l") < at("on purpose"));
        assert_eq!(pty.master.get_termios().unwrap().local_flags, modes);
    }
}
