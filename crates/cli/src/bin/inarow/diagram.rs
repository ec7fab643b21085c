//! A board in plain ASCII.

use ai::session::Marks;
use rules::{Board, Pieces, Point, Rules, Stone};

pub fn letter(rules: Rules, stone: Stone) -> char {
    (if rules.pieces() == Pieces::Discs { ['R', 'Y'] } else { ['X', 'O'] })[stone.index()]
}

/// The last move stands in brackets, the winning line between stars and marked points in
/// parentheses. A line to come is numbered `#1`, `#2`. A point that is forbidden in Renju shows as `!`.
pub fn draw(board: &Board, marks: &Marks) -> Vec<String> {
    let board = marks.board.as_ref().unwrap_or(board);
    let (rules, winning, forbidden) =
        (board.rules(), board.winning_line(), board.forbidden_points());
    let sign = |point: Point| match board.stone_at(point) {
        Some(stone) => letter(rules, stone).to_string(),
        None if forbidden.contains(&point) => "!".to_owned(),
        None if marks.cross == Some(point) => "?".to_owned(),
        None if rules.has_numbered_cells() => rules.format_move(point),
        None => ".".to_owned(),
    };
    let cell = |point: Point| match marks.line.iter().position(|&other| other == point) {
        Some(index @ ..9) => format!("#{} ", index + 1),
        // Two digits and a sign would run into the next cell.
        Some(index) => format!("{:<3}", index + 1),
        None if winning.contains(&point) => format!("*{}*", sign(point)),
        None if marks.rings.contains(&point) || marks.hint.contains(&point) => {
            format!("({})", sign(point))
        }
        None if board.last_move() == Some(point) => format!("[{}]", sign(point)),
        None => format!(" {} ", sign(point)),
    };
    let line = |label: String, row: usize, text: &dyn Fn(Point) -> String| {
        let cells = (0..rules.width()).filter_map(|column| rules.point(column, row)).map(text);
        format!("{label:>2} {}", cells.collect::<String>()).trim_end().to_owned()
    };
    let mut lines = Vec::new();
    if !rules.has_numbered_cells() {
        lines.push(line(String::new(), 0, &|point| format!("{:>2} ", point.column() + 1)));
    }
    for row in (0..rules.height()).rev() {
        let label = if rules.has_gravity() { String::new() } else { (row + 1).to_string() };
        lines.push(line(label, row, &cell));
    }
    if !rules.has_gravity() {
        lines.push(line(String::new(), 0, &|point| format!(" {} ", point.letter())));
    }
    let names: Vec<String> = forbidden.iter().map(Point::to_string).collect();
    lines.extend(
        (!names.is_empty()).then(|| format!("Forbidden for Black (!): {}", names.join(" "))),
    );
    lines
}
