//! What the search asks of a fast board.

use rules::{Move, Point, Rules, Stone};

/// The main search plays no more moves than this. A proof may go on to the end of the game.
pub(crate) const MAX_PLY: usize = 160;

/// The kinds of fast board. The search prunes differently on each.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Family {
    Five,
    Gravity,
    Mnk,
}

/// A point as `row * 32 + column`, which fits ten bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u16);

impl Cell {
    pub(crate) const COUNT: usize = 1024;
    pub(crate) const STRIDE: usize = 32;
    /// On no board.
    pub(crate) const NONE: Cell = Cell::from_index(Cell::COUNT - 1);
    /// Stands for a pass, which any flat board can play.
    pub(crate) const PASS: Cell = Cell::from_index(Cell::COUNT - 2);

    pub(crate) const fn new(column: usize, row: usize) -> Cell {
        Cell::from_index(row * Cell::STRIDE + column)
    }

    pub(crate) const fn from_index(index: usize) -> Cell {
        Cell((index % Cell::COUNT) as u16)
    }

    /// Always below `COUNT`, in a way that lets the compiler drop bounds checks.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Cell::COUNT
    }

    pub(crate) const fn column(self) -> usize {
        self.index() % Cell::STRIDE
    }

    pub(crate) const fn row(self) -> usize {
        self.index() / Cell::STRIDE
    }

    /// In steps of a king.
    pub(crate) fn distance(self, other: Cell) -> usize {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }

    pub(crate) fn point(self) -> Point {
        Point::new(self.column(), self.row()).expect("the cell is on a board")
    }

    pub(crate) fn to_move(self) -> Move {
        Point::new(self.column(), self.row()).map_or(Move::Pass, Move::Place)
    }
}

const _: () = assert!(Rules::MAX_SIDE < Cell::STRIDE);

impl From<Point> for Cell {
    fn from(point: Point) -> Cell {
        Cell::new(point.column(), point.row())
    }
}

impl From<Move> for Cell {
    fn from(played: Move) -> Cell {
        played.point().map_or(Cell::PASS, Cell::from)
    }
}

/// A move with its priority. The greater candidate is tried first.
///
/// ```text
/// 31          10 9    0
/// [  priority   | cell ]
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate(i32);

impl Candidate {
    /// Priorities stay within this either way, which leaves room for bonuses.
    pub(crate) const MAX_PRIORITY: i32 = 1 << 19;

    pub(crate) const fn new(cell: Cell, priority: i32) -> Candidate {
        Candidate(priority * Cell::COUNT as i32 + cell.index() as i32)
    }

    pub(crate) const fn unranked(cell: Cell) -> Candidate {
        Candidate::new(cell, 0)
    }

    pub(crate) const fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub(crate) const fn priority(self) -> i32 {
        self.0 >> Cell::COUNT.ilog2()
    }
}

/// What can be said of a position without search. All of it is proved, but leaves out
/// a [pass that draws](Position::may_draw_by_passing).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// The side to move wins within `plies`, starting at `cell`.
    Wins {
        plies: i32,
        cell: Cell,
    },
    /// The opponent wins with its next move. `cell` is the most natural try.
    Loses {
        cell: Cell,
    },
    /// Every other move loses at once.
    Forced(Cell),
    /// Several moves stop the opponent's line, and every other loses at once. This is Caro's.
    Pressed,
    /// The board is full, or both sides passed.
    Drawn,
    Open,
}

/// The legal moves that a list leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Omitted {
    /// Moves proved to lose within this many plies, if there are any.
    Losing { plies: i32 },
    /// Moves that look pointless. A proof has to try them.
    Remote,
}

/// Which fours a search for continuous fours wants.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fours {
    All,
    /// Those that also build something else, near the given cell if it is not `NONE`.
    Building(Cell),
}

/// A fast board. Nobody has won on it, and a winning move is never played on it.
pub(crate) trait Position: Clone + Send + Sync {
    const FAMILY: Family;
    /// With at most this many empty points, a search may reach the end of the game.
    const ENDGAME: usize = 30;
    /// Whether estimates and priorities cost more than a move, so that a search should ask for few.
    const IS_SLOW_TO_JUDGE: bool = false;

    /// A hash of the rules, the stones and the side to move.
    fn key(&self) -> u64;
    /// The same, as if the latest move had been no pass.
    fn key_without_passes(&self) -> u64 {
        self.key()
    }
    fn turn(&self) -> Stone;
    fn play(&mut self, cell: Cell);
    /// The same for a four or its block. Until it is undone, estimates and priorities may be out of date.
    fn play_forcing(&mut self, cell: Cell) {
        self.play(cell);
    }
    fn undo(&mut self, cell: Cell);
    /// Gives the turn to the other side, to see what that threatens. A second call undoes it.
    fn skip_turn(&mut self);
    fn is_legal(&self, cell: Cell) -> bool;

    /// Whether the opponent has just passed, so that the side to move has a draw in hand.
    fn may_draw_by_passing(&self) -> bool {
        false
    }
    fn status(&self) -> Status;
    /// An estimate for the side to move, in an `Open` position.
    fn evaluate(&self) -> i32;
    /// Whether the opponent would soon win if the side to move passed.
    fn is_threatened(&self) -> bool;
    /// Whether a move here leaves the side to move one short of a line.
    fn makes_four(&self, cell: Cell) -> bool;
    /// False only if this side is proved unable to force a win. It may be slow.
    fn may_win(&self, stone: Stone) -> bool;

    /// Appends the moves worth searching in an `Open` or `Pressed` position.
    fn list_moves(&self, list: &mut Vec<Candidate>) -> Omitted;
    /// The same, but it may leave their priorities to [`rank`](Position::rank).
    fn list_unranked(&self, list: &mut Vec<Candidate>) -> Omitted {
        self.list_moves(list)
    }
    /// Gives those moves their priorities, on a board where that is slow.
    fn rank(&self, _moves: &mut [Candidate]) {}
    /// Like `list_moves`, in any position. Where the status names a move, that is the only one.
    fn list_natural(&self, list: &mut Vec<Candidate>) -> Omitted {
        match self.status() {
            Status::Loses { cell } | Status::Forced(cell) => {
                list.push(Candidate::unranked(cell));
                Omitted::Losing { plies: 2 }
            }
            Status::Wins { cell, .. } => {
                list.push(Candidate::unranked(cell));
                Omitted::Remote
            }
            Status::Open | Status::Pressed | Status::Drawn => self.list_moves(list),
        }
    }
    /// Appends every legal move, with a pass where the rules have one.
    fn list_legal(&self, list: &mut Vec<Candidate>);
    /// In an `Open` or `Pressed` position with a threat that the board can see, appends every reply
    /// that might meet it, in no order. Returns the plies within which the others lose.
    fn list_defences(&self, list: &mut Vec<Candidate>) -> Option<i32>;
    /// Appends moves that leave the side to move one short of a line.
    fn list_fours(&self, list: &mut Vec<Candidate>, wanted: Fours);
}

/// Filters the moves from `start` on, and may reorder them.
pub(crate) fn retain_from(list: &mut Vec<Candidate>, start: usize, keep: impl Fn(Cell) -> bool) {
    let mut index = start;
    while index < list.len() {
        if keep(list[index].cell()) {
            index += 1;
        } else {
            list.swap_remove(index);
        }
    }
}
