//! Where a board's points lie. All of it is in pixels, and cells are whole pixels wide.

use macroquad::math::{Rect, Vec2, vec2};
use rules::{Pieces, Point, Rules};

use super::Area;

/// How a board looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Stones on the crossings of lines.
    Wood,
    /// Discs behind holes.
    Frame,
    /// Marks between lines.
    Paper,
}

impl Style {
    pub fn of(rules: Rules) -> Style {
        if rules.has_gravity() {
            Style::Frame
        } else if rules.pieces() == Pieces::Marks {
            Style::Paper
        } else {
            Style::Wood
        }
    }
}

#[derive(Clone, Debug)]
pub struct Geometry {
    pub rules: Rules,
    pub style: Style,
    pub cell: f32,
    /// The cells together, each centred on its point.
    pub cells: Rect,
    /// The board itself: the cells and their border.
    pub body: Rect,
    /// The height of a row of labels; zero on a picture, which has none.
    pub label: f32,
    /// Under gravity, the height of the strip above the frame.
    pub strip: f32,
}

impl Geometry {
    /// The largest board that fits `room`. `scale` is the pixels in a unit, or zero for a picture.
    pub fn fit(rules: Rules, room: Rect, scale: f32) -> Geometry {
        let style = Style::of(rules);
        let count = vec2(rules.width() as f32, rules.height() as f32);
        let guess = (room.size() / (count + 1.0)).min_element();
        let has_labels = scale > 0.0 && !(style == Style::Paper && rules.has_numbered_cells());
        let label =
            if has_labels { (0.62 * guess).clamp(15.0 * scale, 30.0 * scale).round() } else { 0.0 };
        let strip = if style == Style::Frame {
            (0.7 * guess).clamp(30.0 * scale, 64.0 * scale).round()
        } else {
            0.0
        };
        // The border is partly a share of a cell, and partly the labels' room.
        let share = match style {
            Style::Wood => 0.1,
            Style::Frame => 0.14,
            Style::Paper => 0.12,
        };
        // A frame has its labels and its strip outside the body.
        let inside = if style == Style::Frame { 0.0 } else { label };
        let outside = vec2(0.0, strip + label - inside);
        let largest = if scale > 0.0 {
            scale * if style == Style::Wood { 90.0 } else { 190.0 }
        } else {
            f32::MAX
        };
        let fitting = (room.size() - outside - 2.0 * inside - 2.0) / (count + 2.0 * share);
        let cell = fitting.min_element().min(largest).floor().max(1.0);
        let border = (share * cell + inside).round();
        let above = if style == Style::Frame { (strip - label) / 2.0 } else { 0.0 };
        let corner = (room.center() - count * cell / 2.0 + vec2(0.0, above)).round();
        let cells = Rect::new(corner.x, corner.y, count.x * cell, count.y * cell);
        Geometry { rules, style, cell, cells, body: cells.inset(-border, -border), label, strip }
    }

    /// With all that stands above and under the body.
    pub fn height(&self) -> f32 {
        self.body.h + if self.style == Style::Frame { self.strip + self.label } else { 0.0 }
    }

    /// The width of a grid line on wood.
    pub fn line_width(&self) -> f32 {
        (self.cell / 42.0).round().max(1.0)
    }

    pub fn centre(&self, point: Point) -> Vec2 {
        let steps = vec2(point.column() as f32, (self.rules.height() - 1 - point.row()) as f32);
        let centre = self.cells.point() + (steps + 0.5) * self.cell;
        // On wood, a line through the centre must cover whole pixels.
        let half_line = self.line_width() / 2.0;
        if self.style == Style::Wood { (centre - half_line).round() + half_line } else { centre }
    }

    /// The part of the strip above a column.
    pub fn strip_over(&self, column: usize) -> Rect {
        Rect::new(
            self.cells.x + column as f32 * self.cell,
            self.body.y - self.strip,
            self.cell,
            self.strip,
        )
    }

    /// The nearest point, unless `at` is off the board. Under gravity, the
    /// strip above a column and its number count as the column.
    pub fn point_at(&self, at: Vec2) -> Option<Point> {
        let reach = match self.style {
            Style::Wood => self.cells.inset(-0.2 * self.cell, -0.2 * self.cell),
            Style::Paper => self.cells,
            Style::Frame => Rect {
                y: self.body.y - self.strip,
                h: self.body.h + self.strip + self.label,
                ..self.body
            },
        };
        let last = vec2(self.rules.width() as f32, self.rules.height() as f32) - 1.0;
        let steps = ((at - self.cells.point()) / self.cell).floor().clamp(Vec2::ZERO, last);
        self.rules
            .point(steps.x as usize, (last.y - steps.y) as usize)
            .filter(|_| reach.contains(at))
    }
}
