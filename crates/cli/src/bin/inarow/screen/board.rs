//! Draws the board.

use ai::session::Marks;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;
use rules::{Board, Pieces, Point};

use super::grid::Grid;
use super::palette::Palette;

/// Crossings by their place in a grid: top, middle or bottom, then left, middle or right.
const CROSSINGS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
/// X and O, three lines high.
const LARGE_MARKS: [[&str; 3]; 2] = [["╲ ╱", " ╳ ", "╱ ╲"], ["╭─╮", "│ │", "╰─╯"]];

pub struct BoardView<'a> {
    pub board: &'a Board,
    pub grid: &'a Grid,
    pub palette: Palette,
    pub cursor: Option<Point>,
    pub marks: &'a Marks,
}

/// Writes text at an offset from a place, leaving out what falls off the screen.
struct Pen<'a>(&'a mut Buffer);

impl Pen<'_> {
    fn put(&mut self, at: Position, (right, down): (i16, i16), text: &str, style: Style) {
        let (x, y) = (at.x.wrapping_add_signed(right), at.y.wrapping_add_signed(down));
        if self.0.area.contains(Position { x, y }) {
            self.0.set_string(x, y, text, style);
        }
    }
}

impl Widget for BoardView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.palette.board(self.board.rules()));
        let mut pen = Pen(buffer);
        for point in self.grid.points() {
            if self.grid.is_boxed {
                self.draw_box(&mut pen, point);
            } else if self.board.rules().pieces() == Pieces::Stones {
                self.draw_crossing(&mut pen, point);
            }
            self.draw_labels(&mut pen, point);
        }
        let winning = self.board.winning_line();
        for point in self.grid.points() {
            self.draw_piece(&mut pen, point, winning.contains(&point));
        }
        for point in self
            .board
            .forbidden_points()
            .into_iter()
            .filter(|&point| self.grid.points().any(|shown| shown == point))
        {
            pen.put(self.grid.centre(point), (0, 0), "×", self.palette.forbidden());
        }
        let sides = [self.board.turn(), self.board.turn().opponent()].into_iter().cycle();
        for ((number, &point), stone) in (1..).zip(&self.marks.line).zip(sides) {
            if self.grid.points().any(|shown| shown == point) {
                let (rules, label) = (self.board.rules(), format!("#{number}"));
                let label = if self.grid.step.0 < 3 || number > 9 { &label[1..] } else { &label };
                pen.put(
                    self.grid.centre(point),
                    (1 - label.len() as i16, 0),
                    label,
                    self.palette.piece(rules, stone).1,
                );
            }
        }
    }
}

impl BoardView<'_> {
    fn draw_box(&self, pen: &mut Pen<'_>, point: Point) {
        let (rules, at) = (self.board.rules(), self.grid.centre(point));
        let (half_x, half_y) = (self.grid.step.0 as i16 / 2, self.grid.step.1 as i16 / 2);
        let style = self.palette.board(rules);
        for (down, row_line) in [(-half_y, point.row() + 1), (half_y, point.row())] {
            let crossings = CROSSINGS[2 - place(row_line, rules.height())];
            let [left, right] =
                [0, 1].map(|side| crossings[place(point.column() + side, rules.width())]);
            let edge = format!("{left}{}{right}", "─".repeat(2 * half_x as usize - 1));
            pen.put(at, (-half_x, down), &edge, style);
        }
        for down in 1 - half_y..half_y {
            pen.put(at, (-half_x, down), "│", style);
            pen.put(at, (half_x, down), "│", style);
        }
    }

    fn draw_crossing(&self, pen: &mut Pen<'_>, point: Point) {
        let (rules, at) = (self.board.rules(), self.grid.centre(point));
        let style = self.palette.board(rules);
        let crossing = CROSSINGS[2 - place(point.row(), rules.height() - 1)]
            [place(point.column(), rules.width() - 1)];
        pen.put(at, (0, 0), crossing, style);
        if point.column() + 1 < self.grid.columns.end {
            pen.put(at, (1, 0), &"─".repeat(usize::from(self.grid.step.0) - 1), style);
        }
        if self.grid.step.1 > 1 && point.row() > 0 {
            pen.put(at, (0, 1), "│", style);
        }
    }

    /// Column numbers above, letters below and row numbers at the left.
    fn draw_labels(&self, pen: &mut Pen<'_>, point: Point) {
        let Grid { rules, area, columns, rows, .. } = self.grid;
        let (at, style) = (self.grid.centre(point), self.palette.label(*rules));
        if point.row() == rows.start {
            let number = format!("{:>2}", point.column() + 1);
            if !rules.has_numbered_cells() {
                pen.put(Position { y: area.y, ..at }, (-1, 0), &number, style);
            }
            let below = if rules.has_gravity() { number } else { format!(" {}", point.letter()) };
            pen.put(Position { y: area.bottom() - 1, ..at }, (-1, 0), &below, style);
        }
        if point.column() == columns.start && !rules.has_gravity() {
            pen.put(
                Position { x: area.x, ..at },
                (0, 0),
                &format!("{:>2}", point.row() + 1),
                style,
            );
        }
    }

    fn draw_piece(&self, pen: &mut Pen<'_>, point: Point, is_winning: bool) {
        let (rules, at) = (self.board.rules(), self.grid.centre(point));
        let is_large = self.grid.step.1 > 2;
        let emphasis = if is_winning { self.palette.winning() } else { Style::new() };
        let emphasis = if self.cursor == Some(point) { emphasis.reversed() } else { emphasis };
        let plain = self.palette.label(rules).patch(emphasis);
        match self.board.stone_at(point) {
            Some(stone) if is_large => {
                for (down, line) in (-1..).zip(LARGE_MARKS[stone.index()]) {
                    pen.put(
                        at,
                        (-1, down),
                        line,
                        self.palette.piece(rules, stone).1.patch(emphasis),
                    );
                }
            }
            Some(stone) => {
                let (symbol, style) = self.palette.piece(rules, stone);
                pen.put(at, (0, 0), symbol, style.patch(emphasis));
            }
            None if rules.has_numbered_cells() => {
                pen.put(at, (0, 0), &rules.format_move(point), plain)
            }
            None if self.marks.hint == [point] || self.marks.cross == Some(point) => {
                pen.put(at, (0, 0), "?", plain)
            }
            None if self.cursor == Some(point) => pen.put(at, (0, 0), " ", plain),
            None if !self.grid.is_boxed && rules.pieces() != Pieces::Stones => {
                pen.put(at, (0, 0), "·", plain)
            }
            None => {}
        }
        let (left, right) = match point {
            _ if is_winning => ("*", "*"),
            _ if self.cursor == Some(point) => (">", "<"),
            _ if self.marks.rings.contains(&point) => ("(", ")"),
            _ if self.board.last_move() == Some(point) => ("[", "]"),
            _ if self.marks.hint.contains(&point) => ("(", ")"),
            _ => return,
        };
        let reach = if is_large { 2 } else { 1 };
        pen.put(at, (-reach, 0), left, plain.bold());
        pen.put(at, (reach, 0), right, plain.bold());
    }
}

/// 0 for the first of the lines 0 to `last`, 2 for the last and 1 between.
fn place(line: usize, last: usize) -> usize {
    if line == 0 { 0 } else { 1 + usize::from(line == last) }
}
