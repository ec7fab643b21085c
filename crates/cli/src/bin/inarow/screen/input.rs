//! Keys and the mouse. Both end up as a typed line, or as a command for the desk.

use ai::desk::{Activity, Command, Step, StudyCommand};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use rules::Point;

use super::Screen;

const MAX_TYPED_BYTES: usize = 1024;

#[derive(Clone, Copy)]
enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Arrow {
    /// Where it leads in a list of `count` rows.
    fn in_list(self, row: usize, count: usize) -> usize {
        match self {
            Arrow::Up => row.saturating_sub(1),
            Arrow::Down => (row + 1).min(count.saturating_sub(1)),
            Arrow::Left | Arrow::Right => row,
        }
    }

    fn in_study(self) -> Command {
        match self {
            Arrow::Left => Command::Step(Step::Back(1)),
            Arrow::Right => Command::Step(Step::On(1)),
            Arrow::Up | Arrow::Down => Command::Study(StudyCommand::NextVariation),
        }
    }
}

impl Screen {
    pub(super) fn handle(&mut self, event: &Event) {
        if let Event::Key(key) = event
            && key.kind != KeyEventKind::Release
        {
            self.press(*key);
        } else if let Event::Mouse(mouse) = event
            && mouse.kind == MouseEventKind::Down(MouseButton::Left)
        {
            self.click(Position { x: mouse.column, y: mouse.row });
        }
    }

    /// The point that Enter would play. Under gravity it follows the top of its column.
    pub(super) fn cursor_point(&self) -> Option<Point> {
        let desk = self.console.desk();
        let cursor = self.cursor.filter(|&point| desk.board().rules().contains(point))?;
        Some(desk.landing(cursor))
    }

    fn press(&mut self, key: KeyEvent) {
        // AltGr arrives as Control and Alt together.
        let is_control =
            key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        match key.code {
            KeyCode::Char('c' | 'd') if is_control => self.console.quit(),
            KeyCode::Char('u') if is_control => self.typed.clear(),
            KeyCode::Char('z') if is_control => self.command(Command::Undo),
            KeyCode::Char('j') if is_control => self.submit(),
            KeyCode::Char(_) if is_control => {}
            KeyCode::Char(' ') if self.typed.is_empty() => self.submit(),
            KeyCode::Char(letter) if self.typed.len() < MAX_TYPED_BYTES => self.typed.push(letter),
            KeyCode::Backspace => {
                self.typed.pop();
            }
            KeyCode::Enter => self.submit(),
            KeyCode::Esc => {
                self.page = None;
                self.cursor = None;
                self.typed.clear();
            }
            KeyCode::Left => self.steer(Arrow::Left),
            KeyCode::Right => self.steer(Arrow::Right),
            KeyCode::Up => self.steer(Arrow::Up),
            KeyCode::Down => self.steer(Arrow::Down),
            _ => {}
        }
    }

    fn steer(&mut self, arrow: Arrow) {
        if let Some(page) = &mut self.page {
            // On a narrow screen each line may take two rows.
            page.scroll = arrow.in_list(page.scroll, 2 * page.lines.len());
        } else if let Some(question) = self.console.question() {
            let selected = self.selected.unwrap_or(question.default);
            self.selected = Some(arrow.in_list(selected, question.answers.len()));
        } else if self.steps_with(arrow) {
            self.command(arrow.in_study());
        } else {
            self.move_cursor(arrow);
        }
    }

    /// In a line, Up and Down bring the cursor, and then all arrows move it.
    fn steps_with(&self, arrow: Arrow) -> bool {
        match self.console.desk().activity() {
            Activity::Studying => true,
            Activity::WhatIf => {
                self.cursor.is_none() && matches!(arrow, Arrow::Left | Arrow::Right)
            }
            Activity::Choosing | Activity::Playing | Activity::Training => false,
        }
    }

    /// It starts from the centre, and stops at the edge.
    fn move_cursor(&mut self, arrow: Arrow) {
        let rules = self.console.desk().board().rules();
        let from = self.cursor.filter(|&point| rules.contains(point)).unwrap_or(rules.centre());
        let to = match arrow {
            Arrow::Left => rules.point(from.column().saturating_sub(1), from.row()),
            Arrow::Right => rules.point(from.column() + 1, from.row()),
            Arrow::Up => rules.point(from.column(), from.row() + 1),
            Arrow::Down => rules.point(from.column(), from.row().saturating_sub(1)),
        };
        self.cursor = Some(to.unwrap_or(from));
    }

    fn submit(&mut self) {
        let typed = std::mem::take(&mut self.typed);
        if !typed.is_empty() {
            self.cursor = None;
            self.enter(&typed);
        } else if self.page.is_some() {
            self.page = None;
        } else if let Some(question) = self.console.question() {
            self.choose_answer(self.selected.unwrap_or(question.default));
        } else if self.console.is_over() {
            // The prompt asks for y or n, and has no default.
        } else if let Some(point) = self.cursor_point() {
            self.choose_point(point);
        } else if self.console.is_playing() {
            self.cursor = Some(self.console.desk().board().rules().centre());
        } else {
            self.enter("");
        }
    }

    fn click(&mut self, at: Position) {
        if self.page.is_some() {
            self.page = None;
        } else if self.drawn.answer_rows.contains(at) {
            let row = usize::from(at.y - self.drawn.answer_rows.y);
            self.choose_answer(self.drawn.first_answer + row);
        } else if self.console.question().is_none()
            && let Some(point) = self.drawn.grid.as_ref().and_then(|grid| grid.point_at(at))
        {
            self.cursor = None;
            self.choose_point(point);
        }
    }

    fn choose_answer(&mut self, index: usize) {
        if let Some(question) = self.console.question()
            && let Some(answer) = question.answers.get(index)
        {
            self.enter(&answer.key);
        }
    }

    fn choose_point(&mut self, point: Point) {
        // Outside a game, the next Enter means "go on".
        if !self.console.is_playing() {
            self.cursor = None;
        }
        self.command(Command::Place(point));
    }

    fn enter(&mut self, line: &str) {
        self.clear_for_reply();
        self.console.enter(line);
    }

    fn command(&mut self, command: Command) {
        self.clear_for_reply();
        self.console.command(command);
    }

    fn clear_for_reply(&mut self) {
        self.page = None;
        self.selected = None;
        self.messages.clear();
    }
}
