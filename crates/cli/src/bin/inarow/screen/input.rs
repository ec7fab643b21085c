//! Keys and the mouse. Both end up as a line for the console, as if it were typed.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use rules::Point;

use super::Screen;

const MAX_TYPED_BYTES: usize = 1024;

impl Screen {
    pub(super) fn handle(&mut self, event: &Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(*key),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                self.click(Position { x: mouse.column, y: mouse.row });
            }
            _ => {}
        }
    }

    /// The point that Enter would play. Under gravity it follows the top of its column.
    pub(super) fn cursor_point(&self) -> Option<Point> {
        let board = self.console.board();
        let cursor = self.cursor.filter(|&point| board.rules().contains(point))?;
        let landing = board.landing(cursor.column()).filter(|_| board.rules().has_gravity());
        Some(landing.unwrap_or(cursor))
    }

    fn press(&mut self, key: KeyEvent) {
        // AltGr arrives as Control and Alt together.
        let is_control =
            key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        match key.code {
            KeyCode::Char('c' | 'd') if is_control => self.console.has_quit = true,
            KeyCode::Char('u') if is_control => self.typed.clear(),
            KeyCode::Char('z') if is_control => self.enter("undo"),
            KeyCode::Char('j') if is_control => self.submit(),
            KeyCode::Char(_) if is_control => {}
            KeyCode::Char(' ') if self.typed.is_empty() => self.submit(),
            KeyCode::Char(letter) if self.typed.len() < MAX_TYPED_BYTES => self.typed.push(letter),
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Enter => self.submit(),
            KeyCode::Esc => (self.page, self.cursor, self.typed) = (None, None, String::new()),
            KeyCode::Left => self.steer(-1, 0),
            KeyCode::Right => self.steer(1, 0),
            KeyCode::Up => self.steer(0, 1),
            KeyCode::Down => self.steer(0, -1),
            _ => {}
        }
    }

    fn steer(&mut self, right: isize, up: isize) {
        let shift =
            |at: usize, by: isize, count: usize| at.saturating_add_signed(by).min(count - 1);
        if let Some(page) = &self.page {
            self.page_scroll = shift(self.page_scroll.into(), -up, 2 * page.len()) as u16;
        } else if let Some(menu) = &self.console.menu {
            let question = menu.question();
            self.selected =
                Some(shift(self.selected.unwrap_or(question.default), -up, question.answers.len()));
        } else if self.console.is_studying() {
            self.enter(match right {
                ..0 => "back",
                0 => "var",
                1.. => "next",
            });
        } else {
            let rules = self.console.board().rules();
            let from = self.cursor.filter(|&point| rules.contains(point)).unwrap_or(rules.centre());
            self.cursor = rules.point(
                shift(from.column(), right, rules.width()),
                shift(from.row(), up, rules.height()),
            );
        }
    }

    fn submit(&mut self) {
        let typed = std::mem::take(&mut self.typed);
        if !typed.is_empty() {
            self.cursor = None;
            self.enter(&typed);
        } else if self.page.take().is_some() {
            // Enter only closes the page.
        } else if let Some(menu) = &self.console.menu {
            self.choose_answer(self.selected.unwrap_or(menu.question().default));
        } else if self.console.caption().is_some() && self.cursor.is_none() {
            self.enter("");
        } else if !self.console.is_over() {
            match self.cursor_point() {
                Some(point) => self.choose_point(point),
                None => self.steer(0, 0),
            }
        }
    }

    fn click(&mut self, at: Position) {
        if self.page.take().is_some() {
            return;
        }
        if self.answer_rows.contains(at) {
            self.choose_answer(self.first_answer + usize::from(at.y - self.answer_rows.y));
        } else if self.console.menu.is_none()
            && let Some(point) = self.grid.as_ref().and_then(|grid| grid.point_at(at))
        {
            self.cursor = None;
            self.choose_point(point);
        }
    }

    fn choose_answer(&mut self, index: usize) {
        let answers =
            self.console.menu.as_ref().map(|menu| menu.question().answers).unwrap_or_default();
        if let Some(answer) = answers.get(index) {
            self.enter(&answer.key);
        }
    }

    fn choose_point(&mut self, point: Point) {
        self.cursor.take_if(|_| !self.console.is_playing());
        self.enter(&self.console.board().rules().format_move(point));
    }

    fn enter(&mut self, line: &str) {
        (self.page, self.selected) = (None, None);
        self.messages.clear();
        self.console.enter(line);
        if self.console.menu.is_some() {
            self.cursor = None;
        }
    }
}
