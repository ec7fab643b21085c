//! One game as a reader found it, with its moves not yet checked.

use super::Remark;
use super::error::{Cause, Place};
use super::limits::Amounts;
use super::replay::Fault;
use super::size::Size;
use crate::{Action, Board, NodeId, Point, Record, Rules, Setup, Stone};

/// From this many nodes on, a tree grows by as many at a time. Doubling would claim most of a
/// gigabyte that a file at the limits has no room for.
const LARGE: usize = 1 << 20;

pub(super) struct Draft {
    pub(super) record: Record,
    /// By node: where it stands in the file.
    places: Vec<Place>,
    pub(super) stones: Setup,
    /// The rules that the file records. Their size does not count.
    pub(super) stated: Option<Rules>,
    /// The rules to try first if nobody says.
    pub(super) likely: Rules,
    has_pass: bool,
    notes: usize,
    set_ups: usize,
    /// The side of the smallest square that holds the stones of the set-up nodes.
    set_up_extent: usize,
}

impl Draft {
    pub(super) fn new(place: Place) -> Draft {
        Draft {
            record: Record::new(Rules::GOMOKU),
            places: vec![place],
            stones: Setup::new(Rules::GOMOKU),
            stated: None,
            likely: Rules::GOMOKU,
            has_pass: false,
            notes: 0,
            set_ups: 0,
            set_up_extent: 0,
        }
    }

    pub(super) fn push(&mut self, parent: NodeId, action: Action, place: Place) -> NodeId {
        self.has_pass |= action == Action::Pass;
        self.set_ups += usize::from(action == Action::SetUp);
        if self.places.len() >= LARGE && self.places.len() == self.places.capacity() {
            self.places.reserve_exact(LARGE);
            self.record.nodes.reserve_exact(LARGE);
        }
        self.places.push(place);
        self.record.push(parent, action)
    }

    /// Adds a move after the one added last.
    pub(super) fn extend(&mut self, action: Action, place: Place) -> NodeId {
        self.push(self.last(), action, place)
    }

    pub(super) fn len(&self) -> usize {
        self.places.len() - 1
    }

    /// The node that was added last, or the root.
    pub(super) fn last(&self) -> NodeId {
        NodeId(self.len() as u32)
    }

    pub(super) fn place_of(&self, node: NodeId) -> Place {
        self.places[node.index()]
    }

    pub(super) fn amounts(&self) -> Amounts {
        Amounts { nodes: self.len() + self.stones.len(), notes: self.notes, set_ups: self.set_ups }
    }

    pub(super) fn add_comment(&mut self, node: NodeId, text: &str) {
        if !text.is_empty() {
            self.notes += 1;
            self.record.notes_mut(node).add_comment(text);
        }
    }

    pub(super) fn add_property(&mut self, node: NodeId, name: &str, value: &str) {
        self.notes += 1;
        self.record.notes_mut(node).add_property(name, value);
    }

    pub(super) fn add_tag(&mut self, key: &str, value: &str) {
        self.notes += 1;
        self.record.set_tag(key, Some(value));
    }

    /// Adds a value of `AB`, `AW` or `AE`, which names these points, to a set-up node.
    pub(super) fn add_set_up(&mut self, node: NodeId, name: &str, value: &str, points: &[Point]) {
        self.set_up_extent = self.set_up_extent.max(extent_of(points.iter().copied()));
        self.add_property(node, name, value.trim());
    }

    /// Puts a stone on the first position, or with `None` empties the point.
    pub(super) fn set_stone(&mut self, point: Point, stone: Option<Stone>) {
        let stones = std::mem::replace(&mut self.stones, Setup::new(Rules::GOMOKU));
        self.stones = match stone {
            Some(stone) => stones.with_stone(point, stone),
            None => stones.without_stone(point),
        };
    }

    pub(super) fn set_turn(&mut self, turn: Stone) {
        let stones = std::mem::replace(&mut self.stones, Setup::new(Rules::GOMOKU));
        self.stones = stones.with_turn(turn);
    }

    /// The side of the smallest square that holds every stone.
    pub(super) fn extent(&self) -> usize {
        let moves = self.record.nodes.iter().filter_map(|node| node.action.as_move()?.point());
        let points = moves.chain(self.stones.stones().map(|(point, _)| point));
        extent_of(points).max(self.set_up_extent)
    }

    /// For formats that count rows from the top.
    pub(super) fn flip(&mut self, height: usize) -> Result<(), Remark> {
        let flipped = |point: Point, place: Place| {
            let row = height.checked_sub(point.row() + 1);
            let fault = || Cause::RowOffBoard { row: point.row() + 1, height };
            row.and_then(|row| Point::new(point.column(), row)).ok_or_else(|| place.remark(fault()))
        };
        for (node, &place) in self.record.nodes.iter_mut().zip(&self.places) {
            if let Action::Place(point) = &mut node.action {
                *point = flipped(*point, place)?;
            }
        }
        let empty = Setup::new(Rules::GOMOKU).with_turn(self.stones.turn());
        let stones = self.stones.stones().try_fold(empty, |setup, (point, stone)| {
            Ok(setup.with_stone(flipped(point, self.places[0])?, stone))
        });
        self.stones = stones?;
        Ok(())
    }

    /// The stones under these rules, on a board of this size.
    pub(super) fn start(&self, rules: Rules, size: Size) -> Result<Board, Remark> {
        let place = self.places[0];
        let rules =
            size.applied_to(rules).map_err(|reason| place.remark(Cause::BadRules { reason }))?;
        // Where the rules cannot have a pass, the pass is the fault.
        let rules = rules.with_passes(rules.has_passes() || self.has_pass).unwrap_or(rules);
        let empty = Setup::new(rules).with_turn(self.stones.turn());
        let add = |setup: Setup, (point, stone): (Point, Stone)| setup.with_stone(point, stone);
        let board = Board::from_setup(&self.stones.stones().fold(empty, add));
        board.map_err(|reason| place.remark(Cause::BadSetup { reason }))
    }

    pub(super) fn explain(&self, fault: &Fault) -> Remark {
        self.place_of(fault.node).remark(fault.cause(fault.depth))
    }
}

fn extent_of(points: impl Iterator<Item = Point>) -> usize {
    points.map(|point| point.column().max(point.row()) + 1).max().unwrap_or(0)
}
