//! The header of a spreadsheet, which says which cells of the rows below are moves.

use super::Line;
use super::label::Label;
use crate::Stone;
use crate::file::error::Cause;
use crate::tokens::{Kind, Token};

/// The most words in the name of a column.
const LONGEST_NAME: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    /// All the moves of a game.
    Game,
    Move,
    /// One side's move.
    MoveOf(Stone),
    MoveNumber,
    Player(Stone),
    /// Who moves, or the result.
    Keyword,
    Other,
}

pub(super) struct Header {
    delimiter: char,
    columns: Vec<Column>,
}

impl Column {
    fn named(name: &str) -> Column {
        let name =
            name.trim_matches(|letter: char| letter.is_whitespace() || "\".".contains(letter));
        match name.to_lowercase().as_str() {
            "moves" | "sequence" | "position" | "pos" | "line" | "record" => Column::Game,
            "move" | "point" | "coordinate" | "coord" | "square" | "cell" | "column" | "col"
            | "row" | "x" | "y" => Column::Move,
            "black" | "red" => Column::MoveOf(Stone::Black),
            "white" | "yellow" => Column::MoveOf(Stone::White),
            "" | "#" | "no" | "nr" | "n" | "number" | "move no" | "move number" | "ply"
            | "turn" | "round" | "step" | "index" => Column::MoveNumber,
            "colour" | "color" | "side" | "player" | "result" => Column::Keyword,
            _ => Column::Other,
        }
    }

    /// Where its cell comes in a row that is read as `1. h8 i9`, whatever the order of the columns.
    fn rank(self) -> usize {
        match self {
            Column::MoveNumber => 0,
            Column::MoveOf(Stone::Black) => 1,
            Column::Game
            | Column::Move
            | Column::MoveOf(Stone::White)
            | Column::Player(_)
            | Column::Keyword
            | Column::Other => 2,
        }
    }

    fn has_moves(self) -> bool {
        matches!(self, Column::Game | Column::Move | Column::MoveOf(_))
    }
}

impl Header {
    /// The header that this line is, if it is one.
    pub(super) fn of(line: &Line<'_>) -> Option<Header> {
        let is_data =
            |token: &Token<'_>| matches!(token.kind, Kind::Point(_) | Kind::Number | Kind::Pass);
        if line.body.iter().any(is_data) {
            return None;
        }
        let delimiter = line.body.iter().find_map(|token| {
            let Kind::Delimiter(delimiter) = token.kind else { return None };
            Some(delimiter)
        })?;
        let names: Vec<&str> = line.text.splitn(line.body.len() + 1, delimiter).collect();
        let mut columns: Vec<Column> = names.iter().map(|name| Column::named(name)).collect();
        let with_moves = columns.iter().filter(|column| column.has_moves()).count();
        // Beside another column of moves, one that is called "move" counts them.
        let counter = names
            .iter()
            .position(|name| name.trim().trim_matches('"').eq_ignore_ascii_case("move"));
        let is_counted = counter.is_some() && with_moves > 1;
        if let Some(counter) = counter.filter(|_| is_counted) {
            columns[counter] = Column::MoveNumber;
        }
        let has_games = columns.contains(&Column::Game) && !is_counted;
        for column in &mut columns {
            *column = match *column {
                Column::Game if !has_games => Column::Move,
                Column::MoveOf(stone) if has_games => Column::Player(stone),
                Column::Move | Column::MoveNumber if has_games => Column::Other,
                Column::Game
                | Column::Move
                | Column::MoveOf(_)
                | Column::MoveNumber
                | Column::Player(_)
                | Column::Keyword
                | Column::Other => *column,
            };
        }
        // A sentence may have a comma and a word like "black" too.
        let is_sentence = names.iter().any(|name| name.split_whitespace().count() > LONGEST_NAME);
        (with_moves > 0 && !is_sentence).then_some(Header { delimiter, columns })
    }

    /// Turns each cell of a row into what its column says: a move number, a name or a remark.
    pub(super) fn arrange<'a>(&self, line: &mut Line<'a>) {
        let is_delimiter = |token: &Token<'_>| token.kind == Kind::Delimiter(self.delimiter);
        if !line.body.iter().any(is_delimiter) {
            return;
        }
        line.is_row = true;
        line.label = self.columns.contains(&Column::Game).then_some(Label::Plain);
        let tokens = std::mem::take(&mut line.body);
        let mut others: Vec<Token<'a>> = Vec::new();
        let mut cells: Vec<(usize, &[Token<'a>])> =
            tokens.split(is_delimiter).enumerate().collect();
        cells.sort_by_key(|&(index, _)| {
            self.columns.get(index).map(|column| column.rank()).unwrap_or(usize::MAX)
        });
        for (index, cell) in cells {
            let Some(first) = cell.first() else { continue };
            let whole = line.span(cell);
            let last_column = self.columns.last().filter(|&&column| column == Column::Game);
            let Some(&column) = self.columns.get(index).or(last_column) else {
                line.fault = Some(Cause::ExtraCells);
                line.body.extend(cell);
                continue;
            };
            match (column, cell) {
                (Column::Game, _) if is_decimal(whole.text) => {
                    line.fault = Some(Cause::DecimalMoves);
                    line.body.push(Token { kind: Kind::Garbled, ..whole });
                }
                (Column::Game | Column::Move, _) => line.body.extend(cell),
                (Column::MoveOf(stone), _) => {
                    let is_move = matches!(first.kind, Kind::Point(_) | Kind::Number | Kind::Pass);
                    line.body
                        .extend(is_move.then_some(Token { kind: Kind::Colour(stone), ..whole }));
                    line.body.extend(cell);
                }
                (
                    Column::MoveNumber,
                    [Token { kind: Kind::Number | Kind::MoveNumber { .. }, .. }],
                ) => {
                    let kind = Kind::MoveNumber { value: first.magnitude(), is_reply: false };
                    line.body.push(Token { kind, ..whole });
                }
                (Column::Keyword, [Token { kind: Kind::Colour(_), .. }]) => {
                    let at = line
                        .body
                        .iter()
                        .take_while(|token| matches!(token.kind, Kind::MoveNumber { .. }));
                    line.body.insert(at.count(), *first);
                }
                (Column::Keyword, [Token { kind: Kind::End(_), .. }]) => others.push(*first),
                (Column::Player(stone), _) => line.players[stone.index()] = Some(whole.text),
                (Column::MoveNumber | Column::Keyword | Column::Other, _) => others.push(whole),
            }
        }
        line.body.extend(others);
    }
}

/// Whether a cell is like `4453.0`, `4.453.211` or `4.453E+03`.
fn is_decimal(cell: &str) -> bool {
    let is_numeric = |letter: char| letter.is_ascii_digit() || ".E+".contains(letter);
    cell.trim_end_matches('.').contains('.')
        && cell.chars().all(is_numeric)
        && !cell.starts_with('E')
}
