//! A board in plain ASCII.

use rules::{Board, Pieces, Point, Rules, Stone};

pub fn letter(rules: Rules, stone: Stone) -> char {
    (if rules.pieces() == Pieces::Discs { ['R', 'Y'] } else { ['X', 'O'] })[stone.index()]
}

/// The last move stands in brackets, and the winning line between stars.
pub fn draw(board: &Board) -> Vec<String> {
    let (rules, winning) = (board.rules(), board.winning_line());
    let cell = |point: Point| match board.stone_at(point).map(|stone| letter(rules, stone)) {
        Some(letter) if winning.contains(&point) => format!("*{letter}*"),
        Some(letter) if board.last_move() == Some(point) => format!("[{letter}]"),
        Some(letter) => format!(" {letter} "),
        None if rules.has_numbered_cells() => format!(" {} ", rules.format_move(point)),
        None => " . ".to_owned(),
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
    lines
}
