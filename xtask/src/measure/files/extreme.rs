//! Files that repeat one piece until they reach a limit.
//!
//! A million games share out the most moves and comments that a file may have.

use rules::{Board, Collection, Point, Rules};

use super::random::RENLIB_HEADER;

const MOVES: usize = Collection::MAX_NODES / Collection::MAX_GAMES;
const NOTES: usize = Collection::MAX_NOTES / Collection::MAX_GAMES;
const SIDE: usize = Rules::GOMOKU.height();
const JSON_HEADER: &str = r#"{"format":"inarow-game","version":1,"rules":{"width":15,"height":15,"connect":5,"gravity":false,"variant":"freestyle","pieces":"stones"},"moves":["#;

/// The moves of a game that nobody wins, since no two stones touch.
fn points() -> impl Iterator<Item = Point> {
    let is_even = |point: &Point| point.column().is_multiple_of(2) && point.row().is_multiple_of(2);
    Rules::GOMOKU.points().filter(is_even).take(MOVES)
}

fn spaced_points() -> String {
    points().map(|point| point.to_string()).collect::<Vec<String>>().join(" ")
}

fn joined(parts: &[&str]) -> Vec<u8> {
    parts.concat().into_bytes()
}

/// First moves, of which so many have the comment.
pub fn sgf_variations(moves: usize, comments: usize, comment: &str) -> Vec<u8> {
    let commented = format!("(;B[aa]C[{comment}])").repeat(comments);
    joined(&["(;SZ[15]", &commented, &"(;B[aa])".repeat(moves - comments), ")"])
}

pub fn sgf_games(games: usize) -> Vec<u8> {
    let letter = |index: usize| char::from(b'a' + index as u8);
    let mut game = "(;SZ[15]".to_owned();
    for (index, point) in points().enumerate() {
        game += &format!(";{}[{}{}]", ["B", "W"][index % 2], point.letter(), letter(point.row()));
        if index < NOTES {
            game += "C[a comment]";
        }
    }
    game += ")\r\n";
    game.repeat(games).into_bytes()
}

/// Each set-up has a board of its own, with every other row filled by alternate colours.
pub fn sgf_set_ups(count: usize) -> Vec<u8> {
    let mut start = "(;SZ[26]".to_owned();
    for row in ('c'..='z').step_by(2) {
        for (index, column) in ('a'..='z').enumerate() {
            start += &format!("{}[{column}{row}]", ["AB", "AW"][index % 2]);
        }
    }
    joined(&[&start, ";B[aa]", &";AE[aa]".repeat(count), ")"])
}

/// A file of exactly so many bytes.
pub fn sgf_comment(bytes: usize, piece: &[u8]) -> Vec<u8> {
    let end = b"])";
    let mut file = b"(;B[hh]C[".to_vec();
    file.extend_from_slice(&piece.repeat(bytes / piece.len()));
    file.truncate(bytes - end.len());
    file.extend_from_slice(end);
    file
}

/// First moves on h8. All but the last have a sibling, and none has a child.
pub fn renlib_variations(moves: usize, comments: usize) -> Vec<u8> {
    let commented = b"\x78\xc8a comment that fills the file up to 500 MB.\0".repeat(comments);
    let plain = b"\x78\xc0".repeat(moves - comments - 1);
    [RENLIB_HEADER, &commented, &plain, b"\x78\x40"].concat()
}

pub fn json_variations(moves: usize, comments: usize) -> Vec<u8> {
    let commented = r#"{"move":"h8","after":0,"comment":"x"},"#.repeat(comments);
    let plain = r#"{"move":"h8","after":0},"#.repeat(moves - comments);
    let mut file = joined(&[JSON_HEADER, &commented, &plain]);
    file.pop();
    file.extend_from_slice(b"]}");
    file
}

/// Longer games would pass the limit on bytes.
pub fn json_games(games: usize) -> Vec<u8> {
    let entry = |point: Point| format!(r#"{{"move":"{point}"}}"#);
    let moves: Vec<String> = points().take(MOVES / 2).map(entry).collect();
    let game = format!("{JSON_HEADER}{}]}}", moves.join(","));
    joined(&["[", &format!("{game},\n").repeat(games - 1), &game, "]"])
}

pub fn rif_games(games: usize) -> Vec<u8> {
    let tables = r#"<database><rule id="1" name="Renju"/><player id="1" name="Level One"/><tournament id="1" name="Open" start="2020-01-01"/><opening id="1" name="Direct"/><games>"#;
    let facts = r#"id="1" tournament="1" round="1" rule="1" opening="1" black="1" white="1" bresult="1" alt="a1" swap="R""#;
    let game = format!("<game {facts}><move>{}</move><info>x</info></game>\r\n", spaced_points());
    joined(&[tables, &game.repeat(games), "</games></database>"])
}

/// The time of a move is a property, so only some moves have one.
pub fn psq_games(games: usize) -> Vec<u8> {
    let mut game = "Piskvorky 15x15, 0:0, 0\r\n".to_owned();
    for (index, point) in points().enumerate() {
        let time = if index < NOTES { 1500 } else { 0 };
        game += &format!("{},{},{time}\r\n", point.column() + 1, SIDE - point.row());
    }
    game += "One\r\nTwo\r\n-1\r\n";
    game.repeat(games).into_bytes()
}

pub fn text_games(games: usize) -> Vec<u8> {
    format!("{}\r\n", spaced_points()).repeat(games).into_bytes()
}

/// Lines of columns with a score, as solvers' test sets have them.
pub fn column_games(games: usize) -> Vec<u8> {
    let moves = "1212122121213434344343435656566565657777";
    Board::from_moves(Rules::CONNECT4, moves).expect("nobody connects four");
    format!("{moves} 0\n").repeat(games).into_bytes()
}

/// One move, and a log that makes up so many bytes.
pub fn connectx(bytes: usize) -> Vec<u8> {
    let start = r#"{"configuration":{"columns":7,"rows":6,"inarow":4},"steps":[[{},{}],[{"action":3},{}]],"log":""#;
    let end = r#""}"#;
    joined(&[start, &"x".repeat(bytes - start.len() - end.len()), end])
}
