//! What can be seen on a board, found by counting stones. It shares nothing with the coach,
//! and so does not use `Board::threats` either.

use rules::{Board, Direction, Point, Stone};

/// A stretch of the board with no stone of the other side.
#[derive(Clone)]
pub struct Run {
    pub direction: Direction,
    pub stones: Vec<Point>,
    pub gaps: Vec<Point>,
}

impl Run {
    /// Whether a text such as `f6-h8` or `1-5-9` stands for its stones.
    pub fn is_named(&self, board: &Board, text: &str) -> bool {
        let rules = board.rules();
        let mut names: Vec<String> = self.stones.iter().map(|&at| rules.format_move(at)).collect();
        if !rules.has_numbered_cells() && names.len() > 2 {
            names.drain(1..names.len() - 1);
        }
        let mut named: Vec<&str> = text.split('-').collect();
        names.sort();
        named.sort();
        names == named
    }

    pub fn has_inner_gap(&self) -> bool {
        self.stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1)
    }

    pub fn points(&self) -> Vec<Point> {
        [&self.stones[..], &self.gaps].concat()
    }
}

pub fn after(board: &Board, point: Point) -> Option<Board> {
    let mut next = board.clone();
    next.play(point).ok().map(|()| next)
}

/// The same stones, with this side to move.
pub fn turned(board: &Board, turn: Stone) -> Board {
    let empty = rules::Setup::new(board.rules()).with_turn(turn);
    let setup = board.stones().fold(empty, |setup, (at, stone)| setup.with_stone(at, stone));
    Board::from_setup(&setup).expect("the stones stood on a board")
}

/// Each stretch of `length` points that this side could still fill.
pub fn runs(board: &Board, stone: Stone, length: usize) -> Vec<Run> {
    let rules = board.rules();
    let mut runs = Vec::new();
    for start in rules.points() {
        for direction in Direction::ALL {
            let steps = (0..length as isize).map_while(|steps| start.step(direction, steps));
            let is_open =
                |at: &Point| rules.contains(*at) && board.stone_at(*at) != Some(stone.opponent());
            let (stones, gaps): (Vec<Point>, Vec<Point>) =
                steps.take_while(is_open).partition(|&at| board.stone_at(at).is_some());
            if stones.len() + gaps.len() == length {
                runs.push(Run { direction, stones, gaps });
            }
        }
    }
    runs
}

/// The winning lines that this side could still make through a point.
pub fn lines_through(board: &Board, stone: Stone, point: Point) -> Vec<Run> {
    let mut lines = runs(board, stone, board.rules().connect());
    lines.retain(|line| line.points().contains(&point));
    lines
}

/// Lines that lack so many stones.
pub fn lacking(board: &Board, stone: Stone, missing: usize) -> Vec<Run> {
    let mut lines = runs(board, stone, board.rules().connect());
    lines.retain(|line| line.gaps.len() == missing);
    lines
}

/// Lines that this side could complete, if it were to move.
pub fn fours(board: &Board, stone: Stone) -> Vec<Run> {
    let wins = |gap: Point| board.check(gap).is_ok() && board.completes_line(gap, stone);
    lacking(board, stone, 1).into_iter().filter(|line| wins(line.gaps[0])).collect()
}

/// Under gravity, the holes that would complete a line and cannot be played yet.
pub fn waiting_holes(board: &Board, stone: Stone) -> Vec<Point> {
    let holes = lacking(board, stone, 1).into_iter().map(|line| line.gaps[0]);
    holes.filter(|&hole| board.check(hole).is_err()).collect()
}

/// Where this side could win, if it were to move.
pub fn winning_points(board: &Board, stone: Stone) -> Vec<Point> {
    let mut points: Vec<Point> = fours(board, stone).iter().map(|four| four.gaps[0]).collect();
    points.sort();
    points.dedup();
    points
}

/// Fours that can be completed at either end. Each comes once for each end.
pub fn open_fours(board: &Board, stone: Stone) -> Vec<Run> {
    let all = fours(board, stone);
    let has_twin = |four: &&Run| all.iter().filter(|other| other.stones == four.stones).count() > 1;
    all.iter().filter(has_twin).cloned().collect()
}

/// Lines that one more stone makes an open four.
pub fn open_threes(board: &Board, stone: Stone) -> Vec<Run> {
    if board.outcome().is_some() {
        return Vec::new();
    }
    let board = turned(board, stone);
    let opens = |three: &Run, gap: Point| {
        let Some(next) = after(&board, gap) else { return false };
        let grew = |four: &Run| {
            four.stones.contains(&gap) && three.stones.iter().all(|at| four.stones.contains(at))
        };
        open_fours(&next, stone).iter().any(grew)
    };
    let mut threes = lacking(&board, stone, 2);
    threes.retain(|three| three.gaps.iter().any(|&gap| opens(three, gap)));
    threes
}

/// Pairs that two more stones would make four in a row with both ends free.
pub fn open_twos(board: &Board, stone: Stone) -> Vec<Run> {
    let has_free_ends = |run: &Run| run.gaps[0].distance(run.gaps[3]) == 5;
    let mut twos = runs(board, stone, 6);
    twos.retain(|run| run.stones.len() == 2 && has_free_ends(run));
    twos
}

/// The fours and open threes that the stone on a point is part of.
pub fn threats_through(board: &Board, point: Point) -> Vec<Run> {
    let Some(stone) = board.stone_at(point) else { return Vec::new() };
    let mut threats = [fours(board, stone), open_threes(board, stone)].concat();
    threats.retain(|threat| threat.stones.contains(&point));
    threats
}
