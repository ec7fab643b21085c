//! The legal moves: as a list, and as a mask over numbered moves.

use super::vacancies::index_by_rows;
use super::{Area, Board, Move, Point, Rules};

impl Board {
    /// Every point that can be played without a foul; none once the game is over.
    ///
    /// They come by rows from the bottom left, or under gravity by columns from the left.
    #[inline]
    pub fn legal_moves(&self) -> Vec<Point> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let mut points = self.vacancies.to_vec();
        if self.is_restricted() {
            self.strike_restricted(&mut points);
        }
        points
    }

    /// Replaces the contents of `points` with the [`legal_moves`](Board::legal_moves).
    /// Nothing is allocated if it has room for the empty points.
    #[inline]
    pub fn legal_moves_into(&self, points: &mut Vec<Point>) {
        points.clear();
        points.extend_from_slice(self.playable());
        if self.is_restricted() {
            self.strike_restricted(points);
        }
    }

    /// Whether a move can be played, and is no foul.
    pub fn is_legal(&self, played: impl Into<Move>) -> bool {
        let played = played.into();
        self.check(played).is_ok() && !played.point().is_some_and(|point| self.fouls(point))
    }

    /// For each [move index](Rules::move_index) in turn, whether that move [is legal](Board::is_legal).
    /// Unlike the list of legal moves, it has the pass.
    pub fn legal_mask(&self) -> impl ExactSizeIterator<Item = bool> {
        let is_legal = |index| self.move_at(index).is_some_and(|played| self.is_legal(played));
        (0..self.rules().move_count()).map(is_legal)
    }

    /// The move that has this [index](Rules::move_index), legal or not.
    /// There is none beyond the last index, or in a full column.
    pub fn move_at(&self, index: usize) -> Option<Move> {
        let rules = self.rules();
        if rules.has_gravity() {
            self.landing(index).map(Move::Place)
        } else if rules.move_index(Move::Pass) == Some(index) {
            Some(Move::Pass)
        } else {
            rules.point(index % rules.width(), index / rules.width()).map(Move::Place)
        }
    }

    /// The points that can take a stone, fouls and opening rules aside.
    #[inline]
    pub(super) fn playable(&self) -> &[Point] {
        if self.ending.is_some() { &[] } else { self.vacancies.points() }
    }

    /// Whether a foul or an opening rule may bar some of the playable points.
    #[inline]
    fn is_restricted(&self) -> bool {
        (self.is_opening() || self.may_foul()) && self.ending.is_none()
    }

    /// Leaves only the legal points in a copy of the playable ones.
    fn strike_restricted(&self, points: &mut Vec<Point>) {
        self.for_each_foul(|foul| {
            points.remove(index_by_rows(points, foul));
        });
        let area = self.area();
        if area != Area::Anywhere {
            points.retain(|&point| area.contains(point));
        }
    }
}

impl Rules {
    /// How many [move indices](Rules::move_index) there are: 7 in Connect Four, 225 in Gomoku
    /// and 226 in Renju.
    pub const fn move_count(self) -> usize {
        if self.has_gravity() { self.width() } else { self.area() + self.has_passes() as usize }
    }

    /// A number for a move, from 0, for a table or a network's output; `None` if the game has no
    /// such move. [`Board::move_at`] is its inverse.
    ///
    /// A point has `row * width + column`, and the pass comes after the last point.
    /// Under gravity, the index is the column.
    pub fn move_index(self, played: impl Into<Move>) -> Option<usize> {
        match played.into() {
            Move::Pass => self.has_passes().then_some(self.area()),
            Move::Place(point) if !self.contains(point) => None,
            Move::Place(point) if self.has_gravity() => Some(point.column()),
            Move::Place(point) => Some(point.row() * self.width() + point.column()),
        }
    }
}
