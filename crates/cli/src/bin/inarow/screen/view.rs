//! Lays out and draws a whole screen.

use ai::session::{Mode, Session, clock_text};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};
use rules::Stone;

use super::Screen;
use super::board::BoardView;
use super::grid::Grid;
use crate::menu::Question;

const PANEL_WIDTH: u16 = 28;
const SPINNER: [&str; 4] = ["|", "/", "-", "\\"];

impl Screen {
    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        let area = frame.area();
        // Two lines are kept for messages, so that the board does not jump when one comes.
        let usual = if area.height >= 12 { 2 } else { 1 };
        let said: Vec<Line<'static>> =
            self.messages.iter().cloned().chain(self.console.guidance().map(Line::from)).collect();
        // Without room beside the board, a caption's last words go under it.
        let details = self
            .console
            .caption()
            .filter(|_| !self.has_panel)
            .and_then(|mut caption| caption.details.pop());
        let said: Vec<Line<'static>> = said.into_iter().chain(details.map(Line::from)).collect();
        let needed =
            said.iter().map(|line| line.width().div_ceil(usize::from(area.width.max(9) - 8)));
        let height = (needed.sum::<usize>() as u16).min(area.height / 3).max(usual);
        let [body, status, messages, prompt] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(height),
            Constraint::Length(1),
        ])
        .areas(area);
        self.answer_rows = Rect::ZERO;
        if let Some(page) = &self.page {
            let lines: Vec<Line<'_>> = page.iter().map(|line| Line::raw(line.as_str())).collect();
            frame.render_widget(wrapped(lines).scroll((self.page_scroll, 0)), body);
            frame.render_widget("Enter goes back; the arrow keys scroll.".bold(), status);
        } else if let Some(menu) = &self.console.menu {
            self.draw_question(frame, body, &menu.question());
            frame.render_widget("Arrow keys and Enter, or type an answer.".dim(), status);
        } else {
            self.draw_game(frame, body);
            frame.render_widget(self.status_line(), status);
        }
        frame.render_widget(wrapped(said), messages);
        self.draw_prompt(frame, prompt);
    }

    fn draw_question(&mut self, frame: &mut Frame<'_>, body: Rect, question: &Question) {
        let heading =
            (question.text.len() as u16).div_ceil(body.width.max(1)) + u16::from(body.height > 12);
        let [top, list] =
            Layout::vertical([Constraint::Length(heading), Constraint::Fill(1)]).areas(body);
        frame.render_widget(wrapped(vec![question.text.as_str().bold().into()]), top);
        let selected = self.selected.unwrap_or(question.default);
        self.first_answer = (selected + 1).saturating_sub(list.height.into());
        self.answer_rows = list;
        for ((index, answer), row) in
            question.answers.iter().enumerate().skip(self.first_answer).zip(list.rows())
        {
            let (pointer, style) =
                if index == selected { (">", self.palette.accent()) } else { (" ", Style::new()) };
            frame.render_widget(
                Span::styled(format!("{pointer} {}  {}", answer.key, answer.label), style),
                row,
            );
        }
    }

    fn draw_game(&mut self, frame: &mut Frame<'_>, body: Rect) {
        let marks = self.console.marks();
        let (board, hint) =
            (marks.board.as_ref().unwrap_or(self.console.board()), marks.hint.first().copied());
        let cursor = self.cursor_point();
        let focus = cursor.or(hint).or(board.last_move()).unwrap_or(board.rules().centre());
        let grid = Grid::fit(board.rules(), body, focus, self.grid.as_ref());
        let view = BoardView { board, grid: &grid, palette: self.palette, cursor, marks: &marks };
        frame.render_widget(view, grid.area.intersection(body));
        let left = grid.area.width + 2;
        self.has_panel = body.width >= left + PANEL_WIDTH && body.height >= 8;
        if self.has_panel {
            let panel = Rect { x: left, width: body.width - left, ..body };
            let details = self
                .console
                .caption()
                .map(|caption| wrapped(caption.details.into_iter().map(Line::from).collect()));
            frame.render_widget(
                details.unwrap_or_else(|| Paragraph::new(self.panel_lines(panel.height.into()))),
                panel,
            );
        }
        self.grid = Some(grid);
    }

    fn panel_lines(&self, height: usize) -> Vec<Line<'static>> {
        let session = &self.console.session;
        let (options, tally) = (session.options(), session.tally());
        let mut lines: Vec<Line<'static>> =
            vec![options.rules.to_string().bold().into(), Line::default()];
        for stone in Stone::BOTH {
            let clock = session.time_left(stone).map(|left| format!("  {}", clock_text(left)));
            let side = format!(" {}{}", options.rules.name_of(stone), clock.unwrap_or_default());
            lines.push(Line::from(vec![self.symbol(stone), side.bold()]));
            let won = tally.wins[session.seat_of(stone)];
            lines.push(format!("    {}: {won}", session.player_name(stone)).into());
        }
        lines.extend([format!("    Draws: {}", tally.draws).into(), Line::default()]);
        let moves = session.game().board().moves();
        let rounds = (1..).zip(moves.chunks(2)).map(|(number, pair)| {
            let names =
                pair.iter().map(|&point| format!("{:<5}", options.rules.format_move(point)));
            Line::from(format!("{number:>3}. {}", names.collect::<String>()))
        });
        let room = height.saturating_sub(lines.len() + 1);
        lines.extend(rounds.skip(moves.len().div_ceil(2).saturating_sub(room)));
        lines
    }

    fn status_line(&self) -> Line<'static> {
        if let Some(caption) = self.console.caption() {
            return caption.status.bold().into();
        }
        let session: &Session = &self.console.session;
        let (rules, turn) = (session.options().rules, session.game().board().turn());
        if let Some((result, ending)) = session.result_text().zip(session.ending_text()) {
            let rest = format!(". {ending}. Score: {}", session.score_text());
            return Line::from(vec![Span::styled(result, self.palette.accent()), rest.into()]);
        }
        let spinner = SPINNER[(self.started.elapsed().as_millis() / 150) as usize % SPINNER.len()];
        let name = rules.name_of(turn);
        let mut text = match session.is_thinking() {
            _ if session.is_stalled() => " The engine has failed".to_owned(),
            _ if session.is_paused() => " Paused; type pause to go on".to_owned(),
            true if session.is_humans_turn() => format!(" Looking for a hint {spinner}"),
            true => format!(" {name} is thinking {spinner}"),
            false => format!(" {name} to move ({})", session.player_name(session.game().actor())),
        };
        for stone in Stone::BOTH.into_iter().filter(|_| !self.has_panel) {
            text.extend(
                session
                    .time_left(stone)
                    .map(|left| format!("  {} {}", rules.name_of(stone), clock_text(left))),
            );
        }
        let mut line = Line::from(vec![self.symbol(turn), text.bold()]);
        if self.grid.as_ref().is_some_and(|grid| grid.points().count() < rules.area()) {
            line.push_span("  (the arrow keys scroll)".dim());
        }
        line
    }

    fn draw_prompt(&self, frame: &mut Frame<'_>, row: Rect) {
        let session = &self.console.session;
        let label = if self.console.is_over() { "Rematch? (y/n) > " } else { "> " };
        let mut typed = self.typed.as_str();
        while Span::raw(typed).width() + label.len() >= row.width.into() && !typed.is_empty() {
            typed = &typed[typed.chars().next().map_or(0, char::len_utf8)..];
        }
        let mut line = Line::from(vec![label.bold(), typed.into()]);
        frame.set_cursor_position((
            row.x + (line.width() as u16).min(row.width.saturating_sub(1)),
            row.y,
        ));
        if typed.is_empty() && self.console.menu.is_none() && !self.console.is_over() {
            let rules = session.options().rules;
            let tip = match session.options().mode {
                _ if let Some(caption) = self.console.caption() => format!(" {}", caption.tip),
                Mode::Watch => " pause, undo, menu, help or quit".to_owned(),
                _ => format!(
                    " Type a move like {}, use the arrows or click. Or: undo, hint, help, quit",
                    rules.format_move(rules.centre())
                ),
            };
            line.push_span(tip.dim());
        }
        frame.render_widget(line, row);
    }

    fn symbol(&self, stone: Stone) -> Span<'static> {
        let rules = self.console.session.options().rules;
        let (symbol, style) = self.palette.piece(rules, stone);
        // X and O are their own names.
        if symbol == rules.name_of(stone) {
            Span::default()
        } else {
            Span::styled(format!(" {symbol} "), style)
        }
    }
}

fn wrapped(lines: Vec<Line<'_>>) -> Paragraph<'_> {
    Paragraph::new(lines).wrap(Wrap { trim: false })
}
