//! The fast board for games with gravity, on bitboards.

mod bits;
mod frame;

use std::sync::Arc;

use rules::{Board, Stone};

pub(crate) use self::bits::{Bits, Wide};
use self::frame::Frame;
pub(crate) use self::frame::{completions_of_four, lines_through};
use crate::board::position::{Candidate, Cell, Family, Fours, Omitted, Position, Status};
use crate::board::zobrist;

/// Any threat that can come into play.
const THREAT: i32 = 40;
/// Having a threat on a row that falls to its owner when the rest of the board is full:
/// on 7x6, an odd row for the first player and an even one for the second.
const OWN_ROW_THREAT: i32 = 220;
/// The same for the side that would play the last disc.
const LAST_PLAYERS_ROW_THREAT: i32 = 160;
/// Two threats, one on the other, win once the column is filled up to them.
const STACKED_THREATS: i32 = 300;
/// In move ordering, each threat that the move leaves.
const THREAT_PRIORITY: i32 = 60;

#[derive(Clone)]
pub(crate) struct Gravity<B> {
    frame: Arc<Frame<B>>,
    discs: [B; 2],
    /// By colour: the cells, taken or not, that would complete a line.
    completions: [B; 2],
    /// For undoing, by the number of cells that were empty.
    earlier_completions: Vec<B>,
    usefulness: [i32; 2],
    empty_count: usize,
    key: u64,
    turn: Stone,
}

impl<B: Bits> Gravity<B> {
    #[inline(never)]
    pub(crate) fn new(board: &Board) -> Self {
        let frame = Frame::<B>::new(board.rules());
        let mut discs = [B::NONE; 2];
        let mut usefulness = [0; 2];
        for (point, stone) in board.stones() {
            let index = frame.index(point.into());
            discs[stone.index()] = discs[stone.index()] | B::single(index);
            usefulness[stone.index()] += frame.usefulness(index);
        }
        Gravity {
            discs,
            completions: discs.map(|discs| frame.completions(discs)),
            earlier_completions: vec![B::NONE; board.empty_count() + 1],
            usefulness,
            empty_count: board.empty_count(),
            key: zobrist::of_board(board),
            turn: board.turn(),
            frame: Arc::new(frame),
        }
    }

    fn empty(&self) -> B {
        self.frame.cells & !(self.discs[0] | self.discs[1])
    }

    fn playable(&self) -> B {
        ((self.discs[0] | self.discs[1]) << 1 | self.frame.bottom) & self.empty()
    }

    fn threats(&self, stone: Stone) -> B {
        self.completions[stone.index()] & self.empty()
    }

    /// The playable cells that do not let the opponent win on top.
    fn safe_moves(&self) -> B {
        self.playable() & !(self.threats(self.turn.opponent()) >> 1)
    }

    /// Our threats after a move at this bit.
    fn threats_after(&self, index: u32) -> B {
        let disc = B::single(index);
        self.frame.completions(self.discs[self.turn.index()] | disc) & self.empty() & !disc
    }

    fn candidate(&self, index: u32) -> Candidate {
        let threats = self.threats_after(index) & !(self.threats(self.turn.opponent()) << 1);
        // Filling the cell under one's own threat only gets it blocked.
        let wastes_threat = (self.threats(self.turn) & B::single(index) << 1).any();
        let count = threats.count() as i32 - 2 * i32::from(wastes_threat);
        Candidate::new(
            self.frame.cell(index),
            THREAT_PRIORITY * count + self.frame.usefulness(index),
        )
    }

    fn standing(&self, stone: Stone) -> i32 {
        // A threat straight above the opponent's never comes into play.
        let threats = self.threats(stone) & !(self.threats(stone.opponent()) << 1);
        let plays_last = (stone == self.turn) != self.empty_count.is_multiple_of(2);
        let even = self.frame.even_from_top;
        let own_rows = if plays_last { !even } else { even };
        let own_row_threat = if plays_last { LAST_PLAYERS_ROW_THREAT } else { OWN_ROW_THREAT };
        self.usefulness[stone.index()]
            + THREAT * threats.count() as i32
            + own_row_threat * i32::from((threats & own_rows).any())
            + STACKED_THREATS * i32::from((threats & threats >> 1).any())
    }
}

impl<B: Bits> Position for Gravity<B> {
    const FAMILY: Family = Family::Gravity;

    fn key(&self) -> u64 {
        self.key
    }

    fn turn(&self) -> Stone {
        self.turn
    }

    fn play(&mut self, cell: Cell) {
        debug_assert!(self.is_legal(cell));
        let us = self.turn.index();
        let index = self.frame.index(cell);
        self.earlier_completions[self.empty_count] = self.completions[us];
        self.discs[us] = self.discs[us] | B::single(index);
        self.completions[us] = self.frame.completions(self.discs[us]);
        self.usefulness[us] += self.frame.usefulness(index);
        self.empty_count -= 1;
        self.key ^= zobrist::of_move(self.turn, cell);
        self.turn = self.turn.opponent();
    }

    fn undo(&mut self, cell: Cell) {
        self.turn = self.turn.opponent();
        self.key ^= zobrist::of_move(self.turn, cell);
        self.empty_count += 1;
        let us = self.turn.index();
        let index = self.frame.index(cell);
        self.usefulness[us] -= self.frame.usefulness(index);
        self.completions[us] = self.earlier_completions[self.empty_count];
        self.discs[us] = self.discs[us] ^ B::single(index);
    }

    fn skip_turn(&mut self) {
        self.key ^= zobrist::of_move(self.turn, Cell::PASS);
        self.turn = self.turn.opponent();
    }

    fn is_legal(&self, cell: Cell) -> bool {
        self.frame.holds(cell) && (self.playable() & B::single(self.frame.index(cell))).any()
    }

    #[inline]
    fn status(&self) -> Status {
        let playable = self.playable();
        if let Some(index) = (playable & self.threats(self.turn)).lowest() {
            return Status::Wins { plies: 1, cell: self.frame.cell(index) };
        }
        let blocks = playable & self.threats(self.turn.opponent());
        let Some(index) = blocks.lowest().or(playable.lowest()) else {
            return Status::Drawn;
        };
        let cell = self.frame.cell(index);
        let safe = self.safe_moves();
        if !blocks.any() && safe.any() {
            Status::Open
        } else if blocks == B::single(index) && (blocks & safe).any() {
            Status::Forced(cell)
        } else {
            Status::Loses { cell }
        }
    }

    fn evaluate(&self) -> i32 {
        const TEMPO: i32 = 15;
        self.standing(self.turn) - self.standing(self.turn.opponent()) + TEMPO
    }

    fn is_threatened(&self) -> bool {
        false
    }

    fn makes_four(&self, _: Cell) -> bool {
        false
    }

    fn may_win(&self, stone: Stone) -> bool {
        self.frame.has_room(self.discs[stone.index()] | self.empty())
    }

    fn list_moves(&self, list: &mut Vec<Candidate>) -> Omitted {
        list.extend(self.safe_moves().indices().map(|index| self.candidate(index)));
        Omitted::Losing { plies: 2 }
    }

    /// Having to move is the threat here.
    fn list_defences(&self, list: &mut Vec<Candidate>) -> Option<i32> {
        self.list_moves(list);
        Some(2)
    }

    fn list_legal(&self, list: &mut Vec<Candidate>) {
        list.extend(self.playable().indices().map(|index| self.candidate(index)));
    }

    /// The tree is narrow enough for the main search to find these sooner.
    fn list_fours(&self, _: &mut Vec<Candidate>, _: Fours) {}
}
