//! Follows a proof through the moves that a reader tries.

use super::{Attack, Proof};
use crate::board::{Board, Key, Move, Point};

/// What the winner goes by.
#[derive(Clone, Copy)]
enum Plan<'a> {
    Tree(&'a Attack),
    Threat(&'a [Point]),
}

impl Proof {
    /// What the proof plays on a board that has gone on from its own: the winner's answer to
    /// whatever the defender has tried, or the first defence. It is `None` once the winner has left
    /// the proof, and for a defender who has no defence that is listed.
    pub fn next_move(&self, board: &Board) -> Option<Move> {
        let start = self.board.moves().len();
        if board.outcome().is_some() || board.rewound(start).key() != self.board.key() {
            return None;
        }
        let (turns, half_turn) = board.moves().get(start..)?.as_chunks();
        let mut plan = Plan::Tree(&self.attack);
        for (turn, &[played, reply]) in turns.iter().enumerate() {
            plan.first().filter(|&point| played == point)?;
            plan = self.plan_after(plan, reply, board.rewound(start + 2 * turn + 2).key());
        }
        match (half_turn, plan) {
            ([], _) => {
                let mut points = board.legal_moves().into_iter();
                let win = points.find(|&point| board.completes_line(point, board.turn()));
                win.or(plan.first()).map(Move::Place)
            }
            (&[played], Plan::Tree(attack)) if played == attack.point => {
                Some(attack.defences.first()?.reply)
            }
            _ => None,
        }
    }

    /// `reached` is the position after the reply.
    fn plan_after<'a>(&'a self, plan: Plan<'a>, reply: Move, reached: Key) -> Plan<'a> {
        let attack = match plan {
            Plan::Tree(attack) => attack,
            Plan::Threat(points) => return Plan::Threat(&points[1..]),
        };
        let defence = attack.defences.iter().find(|defence| defence.reply == reply);
        let refutation = defence.and_then(|defence| {
            let elsewhere = || self.attack.find(&mut self.board.clone(), reached);
            defence.refutation.as_ref().or_else(elsewhere)
        });
        refutation.map_or(Plan::Threat(&attack.threat), Plan::Tree)
    }
}

impl Plan<'_> {
    fn first(self) -> Option<Point> {
        match self {
            Plan::Tree(attack) => Some(attack.point),
            Plan::Threat(points) => points.first().copied(),
        }
    }
}

impl Attack {
    /// The attack in this one's tree that starts from the wanted position.
    fn find(&self, board: &mut Board, wanted: Key) -> Option<&Attack> {
        if board.key() == wanted {
            return Some(self);
        }
        board.play(self.point).ok()?;
        let found = self.defences.iter().find_map(|defence| {
            let refutation = defence.refutation.as_ref()?;
            board.play(defence.reply).ok()?;
            let found = refutation.find(board, wanted);
            board.undo();
            found
        });
        board.undo();
        found
    }
}
