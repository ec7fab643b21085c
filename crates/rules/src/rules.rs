use std::fmt;

use crate::{Direction, Point, Preset, Stone};

/// Which runs of one colour win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// A run of k or more wins.
    Freestyle,
    /// Only a run of exactly k wins. Longer runs are legal and do nothing.
    Exact,
}

/// What the game is played with. It names the sides and has no effect on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pieces {
    /// X and O.
    Marks,
    /// Red and Yellow.
    Discs,
    /// Black and White.
    Stones,
}

/// The size of the board and what wins on it.
///
/// Start from a constant and change what differs:
///
/// ```
/// let rules = rules::Rules::CONNECT4.with_size(9, 7)?.with_connect(5)?;
/// assert!(rules.has_gravity());
/// # Ok::<(), rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    connect: u8,
    gravity: bool,
    variant: Variant,
    pieces: Pieces,
}

/// A size or line length that no board can have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The width or the height is not from 1 to 26.
    #[error("a board cannot be {0}x{1}: each side is from 1 to {max}", max = Rules::MAX_SIDE)]
    Size(usize, usize),
    /// The line length is not from 1 to 26.
    #[error("a line cannot be {0} long: it is from 1 to {max}", max = Rules::MAX_SIDE)]
    Connect(usize),
}

impl Rules {
    /// The greatest width, height and line length.
    pub const MAX_SIDE: usize = 26;

    /// 3x3, three in a row.
    pub const TICTACTOE: Rules =
        Rules { width: 3, height: 3, connect: 3, pieces: Pieces::Marks, ..Rules::GOMOKU };

    /// 7x6 with gravity, four or more in a row.
    pub const CONNECT4: Rules = Rules {
        width: 7,
        height: 6,
        connect: 4,
        gravity: true,
        pieces: Pieces::Discs,
        ..Rules::GOMOKU
    };

    /// 15x15, five or more in a row.
    pub const GOMOKU: Rules = Rules {
        width: 15,
        height: 15,
        connect: 5,
        gravity: false,
        variant: Variant::Freestyle,
        pieces: Pieces::Stones,
    };

    /// 15x15, exactly five in a row.
    pub const STANDARD: Rules = Rules::GOMOKU.with_variant(Variant::Exact);

    /// The same game on another board.
    ///
    /// # Errors
    ///
    /// If a side is not from 1 to [`MAX_SIDE`](Rules::MAX_SIDE).
    pub fn with_size(self, width: usize, height: usize) -> Result<Rules, RulesError> {
        match (checked_length(width), checked_length(height)) {
            (Some(width), Some(height)) => Ok(Rules { width, height, ..self }),
            _ => Err(RulesError::Size(width, height)),
        }
    }

    /// The same game with another k. It may be longer than a side.
    ///
    /// # Errors
    ///
    /// If `connect` is not from 1 to [`MAX_SIDE`](Rules::MAX_SIDE).
    pub fn with_connect(self, connect: usize) -> Result<Rules, RulesError> {
        let connect = checked_length(connect).ok_or(RulesError::Connect(connect))?;
        Ok(Rules { connect, ..self })
    }

    /// The same game with or without gravity.
    #[must_use]
    pub const fn with_gravity(self, gravity: bool) -> Rules {
        Rules { gravity, ..self }
    }

    /// The same game under another winning rule.
    #[must_use]
    pub const fn with_variant(self, variant: Variant) -> Rules {
        Rules { variant, ..self }
    }

    /// The same game with other pieces.
    #[must_use]
    pub const fn with_pieces(self, pieces: Pieces) -> Rules {
        Rules { pieces, ..self }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// How many in a row win: the k of an m,n,k game.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// Whether a piece falls to the lowest empty point of its column.
    pub const fn has_gravity(self) -> bool {
        self.gravity
    }

    /// Which runs win.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// What the game is played with.
    pub const fn pieces(self) -> Pieces {
        self.pieces
    }

    /// What players call a side: `X`, `Red`, `Black` and so on.
    pub const fn name_of(self, stone: Stone) -> &'static str {
        let names = match self.pieces {
            Pieces::Marks => ["X", "O"],
            Pieces::Discs => ["Red", "Yellow"],
            Pieces::Stones => ["Black", "White"],
        };
        names[stone.index()]
    }

    /// Whether an unbroken run of this full length wins.
    pub const fn run_wins(self, length: usize) -> bool {
        match self.variant {
            Variant::Freestyle => length >= self.connect(),
            Variant::Exact => length == self.connect(),
        }
    }

    /// Whether the board has this point.
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width() && point.row() < self.height()
    }

    /// The point in this column and row, if the board has it.
    pub fn point(self, column: usize, row: usize) -> Option<Point> {
        Point::new(column, row).filter(|&point| self.contains(point))
    }

    /// The middle point; on an even side, the one above or to the right of the middle.
    pub fn centre(self) -> Point {
        Point::new(self.width() / 2, self.height() / 2).expect("sides are checked")
    }

    /// Every point, by rows from the bottom left.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height()).flat_map(move |row| {
            (0..self.width()).filter_map(move |column| Point::new(column, row))
        })
    }

    /// The points from `start`, which is left out, to the edge of the board.
    pub fn ray(
        self,
        start: Point,
        direction: Direction,
        forwards: bool,
    ) -> impl Iterator<Item = Point> + Clone {
        let sign = if forwards { 1 } else { -1 };
        (1..).map_while(move |steps| {
            start.step(direction, sign * steps).filter(|&point| self.contains(point))
        })
    }

    /// The preset that these rules are, or are a change of.
    pub const fn preset(self) -> Preset {
        match (self.gravity, self.pieces, self.variant) {
            (true, _, _) => Preset::Connect4,
            (false, Pieces::Marks, _) => Preset::TicTacToe,
            (false, _, Variant::Freestyle) => Preset::Gomoku,
            (false, _, Variant::Exact) => Preset::Standard,
        }
    }
}

/// The name of the game, with whatever differs from its preset: `Gomoku 19x19`.
impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = self.preset().rules();
        formatter.write_str(self.preset().title())?;
        if (self.width, self.height) != (usual.width, usual.height) {
            write!(formatter, " {}x{}", self.width, self.height)?;
        }
        if (self.connect, self.variant) != (usual.connect, usual.variant) {
            let exactly = if self.variant == Variant::Exact { "exactly " } else { "" };
            write!(formatter, ", {exactly}{} in a row", self.connect)?;
        }
        Ok(())
    }
}

fn checked_length(length: usize) -> Option<u8> {
    (1..=Rules::MAX_SIDE).contains(&length).then_some(length as u8)
}
