//! Grows the tree of a win that has been found. Whatever the tables have lost is searched again.

use std::collections::HashMap;

use rules::{Attack, Board, Defence, Point};

use super::tables::Standing;
use super::threat::Threat;
use super::{Knowledge, Prover, costs};
use crate::Method;
use crate::board::position::{Cell, Family, Position, Status};
use crate::runtime::sort_by_key;

/// How hard a threat is looked for before every reply is listed instead.
const THREAT_TRIES: u8 = 5;

/// Names the winning moves in place of the prover.
pub(crate) type Oracle<'a> = &'a mut dyn FnMut(&Board) -> Option<Point>;

pub(crate) struct Grower<'a, 'b, P> {
    prover: Prover<'a, 'b, P>,
    board: Board,
    oracle: Option<Oracle<'a>>,
    /// The positions that the tree has so far, with the length of their wins.
    grown: HashMap<u64, i32>,
    attacks_left: usize,
}

impl<'a, 'b, P: Position> Grower<'a, 'b, P> {
    /// `board` is the prover's position.
    pub(crate) fn new(
        prover: Prover<'a, 'b, P>,
        board: &Board,
        oracle: Option<Oracle<'a>>,
        most_attacks: usize,
    ) -> Self {
        Grower {
            prover,
            board: board.clone(),
            oracle,
            grown: HashMap::new(),
            attacks_left: most_attacks,
        }
    }

    /// The tree and its length in plies. `None` if the budget or the room for it ends first.
    pub(crate) fn grow(&mut self) -> Option<(Attack, i32)> {
        self.attacks_left = self.attacks_left.checked_sub(1)?;
        if let Status::Wins { plies: 1, cell } = self.prover.position.status() {
            return Some((
                Attack { point: cell.point(), threat: Vec::new(), defences: Vec::new() },
                1,
            ));
        }
        let cell = self.winning_move()?;
        self.play(cell);
        let (threat, replies, mut longest) = self.prover.replies_that_matter();
        let mut defences = Vec::new();
        for reply in replies {
            let (defence, plies) = self.refute(reply)?;
            longest = longest.max(plies);
            defences.push(defence);
        }
        self.undo(cell);
        Some((Attack { point: cell.point(), threat, defences }, 1 + longest))
    }

    fn refute(&mut self, reply: Cell) -> Option<(Defence, i32)> {
        self.play(reply);
        let key = self.prover.position.key_without_passes();
        let (refutation, plies) = match self.grown.get(&key) {
            // The last move is shown again, so that the line ends in the win.
            Some(&plies) if plies > 1 => (None, plies),
            Some(_) | None => self.grow().map(|(attack, plies)| (Some(attack), plies))?,
        };
        self.grown.insert(key, plies);
        self.undo(reply);
        Some((Defence { reply: reply.to_move(), refutation }, 1 + plies))
    }

    fn winning_move(&mut self) -> Option<Cell> {
        if self.prover.meter.is_stopped() {
            return None;
        }
        if let Some(oracle) = &mut self.oracle {
            return oracle(&self.board).map(Cell::from);
        }
        let prover = &mut self.prover;
        let stored = prover.tables.standing(prover.position.key()).and_then(Standing::win);
        // The table may have a long way round, since a search for fours takes the first that it finds.
        let quick = if prover.method == Method::Fours { None } else { prover.appraise().win() };
        if let Some(win) = stored.into_iter().chain(quick).min_by_key(|win| win.plies) {
            return Some(win.cell);
        }
        let mut known = Knowledge::default();
        prover.advance(&mut known, u64::MAX);
        Some(known.win?.cell)
    }

    fn play(&mut self, cell: Cell) {
        self.prover.position.play(cell);
        self.prover.meter.count_node();
        self.board.play(cell.to_move()).expect("a fast board lists only legal moves");
    }

    fn undo(&mut self, cell: Cell) {
        self.prover.position.undo(cell);
        self.board.undo();
    }
}

impl<P: Position> Prover<'_, '_, P> {
    /// The threat, the replies that stop it with the most stubborn first, and the plies that it takes against the others.
    fn replies_that_matter(&mut self) -> (Vec<Point>, Vec<Cell>, i32) {
        let mut threat = Threat::default();
        let mut legal = Vec::new();
        let natural = match self.position.status() {
            Status::Forced(block) => return (Vec::new(), vec![block], 2),
            Status::Loses { cell } => Some(cell),
            Status::Wins { .. } | Status::Pressed | Status::Drawn => None,
            Status::Open => {
                threat = self.threat_to_show().unwrap_or(threat);
                None
            }
        };
        self.position.list_legal(&mut legal);
        legal.sort_unstable_by(|one, other| other.cmp(one));
        let mut replies = Vec::new();
        let mut longest = 0;
        for reply in legal.iter().map(|reply| reply.cell()) {
            match self.threat_beats(threat, reply) {
                Some(plies) => longest = longest.max(plies),
                None => replies.push(reply),
            }
        }
        if replies.is_empty() {
            // A reader wants to see the line played to its end.
            let stones = legal.iter().map(|reply| reply.cell()).filter(|&cell| cell != Cell::PASS);
            replies.extend(stones.min_by_key(|&cell| Some(cell) != natural));
        }
        sort_by_key(&mut replies, |&reply| {
            self.tables
                .standing(self.key_after(reply))
                .and_then(Standing::win)
                .map_or(0, |win| -win.plies)
        });
        let points = self.moves_of(threat).iter().map(|cell| cell.point()).collect();
        self.threats.clear();
        (points, replies, longest)
    }

    /// Under gravity nobody can pass, so nothing is a threat but a win at once.
    fn threat_to_show(&mut self) -> Option<Threat> {
        if matches!(P::FAMILY, Family::Gravity) {
            return None;
        }
        self.find_threat(costs::fours_at_try(THREAT_TRIES))
    }
}
