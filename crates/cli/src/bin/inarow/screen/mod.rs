//! The full-screen mode.

mod board;
mod grid;
mod input;
mod palette;
mod terminal;
mod view;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ai::session::printable;
use crossterm::event;
use ratatui::layout::Rect;
use ratatui::text::Line;
use rules::Point;

use self::grid::Grid;
use self::palette::Palette;
use self::terminal::Terminal;
use crate::console::{Console, Output};
use crate::diagram;

/// How long to wait for a key while the computer thinks, and otherwise.
const BUSY_WAIT: Duration = Duration::from_millis(20);
const IDLE_WAIT: Duration = Duration::from_millis(100);

struct Screen {
    console: Console,
    palette: Palette,
    started: Instant,
    typed: String,
    /// What was said since the last command.
    messages: Vec<Line<'static>>,
    /// Help or a list, shown in place of the board.
    page: Option<Vec<String>>,
    page_scroll: u16,
    cursor: Option<Point>,
    /// The answer that the arrow keys are on, if they have left the default.
    selected: Option<usize>,
    // Where things were last drawn, for the mouse.
    grid: Option<Grid>,
    has_panel: bool,
    answer_rows: Rect,
    first_answer: usize,
}

pub fn run(console: Console) -> io::Result<()> {
    let mut screen = Screen {
        console,
        palette: Palette::from_environment(),
        started: Instant::now(),
        typed: String::new(),
        messages: Vec::new(),
        page: None,
        page_scroll: 0,
        cursor: None,
        selected: None,
        grid: None,
        has_panel: false,
        answer_rows: Rect::ZERO,
        first_answer: 0,
    };
    screen.run(Terminal::take()?)?;
    screen.farewell().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))
}

impl Screen {
    fn run(&mut self, mut terminal: Terminal) -> io::Result<()> {
        let mut is_stale = true;
        while !self.console.has_quit && !terminal.must_end() {
            is_stale |= self.console.is_thinking() | self.take_news();
            let is_thinking = self.console.is_thinking();
            if is_stale || is_thinking || self.console.is_ticking() {
                terminal.screen.draw(|frame| self.draw(frame))?;
            }
            is_stale = event::poll(if is_thinking { BUSY_WAIT } else { IDLE_WAIT })?;
            if is_stale {
                self.handle(&event::read()?);
            }
        }
        Ok(())
    }

    /// Returns whether there was any. The latest note replaces earlier ones; problems stay.
    fn take_news(&mut self) -> bool {
        let news = self.console.poll();
        let has_news = !news.is_empty();
        for output in news {
            match output {
                Output::Note(text) => {
                    self.messages.retain(|line| line.style == self.palette.problem());
                    self.messages.push(text.into());
                }
                Output::Problem(text) => {
                    self.messages.push(Line::styled(text, self.palette.problem()))
                }
                Output::Page(lines) => (self.page, self.page_scroll) = (Some(lines), 0),
                Output::Changed if self.console.is_over() => self.cursor = None,
                Output::Changed => {}
            }
        }
        has_news
    }

    /// What stays in the terminal afterwards.
    fn farewell(&self) -> Vec<String> {
        let session = &self.console.session;
        if let Some(result) = session.result_text() {
            let mut lines = diagram::draw(session.game().board(), &ai::session::Marks::default());
            lines.push(format!("{result}. Score: {}", session.score_text()));
            return lines;
        }
        let saved = session
            .file()
            .filter(|path| path.exists())
            .map(|path| printable(&path.to_string_lossy()));
        saved.map(|path| format!("Saved to {path}; run inarow to resume.")).into_iter().collect()
    }
}
