//! The moves of the root position, kept in order of merit.

use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::Board;

use super::round::Round;
use super::searcher::Searcher;
use super::value::{self, BestMove, INFINITE, MAX_ESTIMATE};
use crate::board::position::{Cell, Omitted, Position, Status};
use crate::runtime::plan::Plan;
use crate::runtime::sort_by_key;

#[derive(Clone, Copy, Debug)]
pub(super) struct Root {
    pub(super) cell: Cell,
    /// Exact for the leading moves, and otherwise an upper bound that claims no win.
    pub(super) value: i32,
    /// Whether the board lists the move as worth searching.
    is_natural: bool,
}

/// Every legal move.
#[derive(Clone, Debug)]
pub(super) struct Roots {
    /// The stones, or with none a pass. The first `lines` of them are the best so far, in order.
    moves: Vec<Root>,
    /// A pass beside the stones. It never wins, so it only has to be compared with the best of them.
    pass: Option<Root>,
    pass_draws: bool,
    lines: usize,
}

impl Roots {
    /// Equal moves come in an order that `rng` decides, which is where play varies.
    pub(super) fn new(
        position: &impl Position,
        board: &Board,
        plan: &Plan,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Roots {
        let mut legal = Vec::new();
        position.list_legal(&mut legal);
        // The fast board knows nothing of opening rules.
        let has_one_move = legal.len() == 1;
        legal.retain(|candidate| has_one_move || board.check(candidate.cell().to_move()).is_ok());
        if let Some(among) = &plan.among {
            legal.retain(|candidate| {
                candidate.cell().to_move().point().is_none_or(|point| among.contains(point))
            });
        }
        let lines = plan.lines;
        let pass_draws = position.may_draw_by_passing();
        let mut natural = Vec::new();
        let omitted = position.list_natural(&mut natural);
        let is_natural = |cell: Cell| natural.iter().any(|candidate| candidate.cell() == cell);
        let point = |cell: Cell| cell.to_move().point();
        let has_natural = legal.iter().any(|candidate| is_natural(candidate.cell()));
        legal.shuffle(rng);
        sort_by_key(&mut legal, |candidate| {
            let distance = point(candidate.cell()).map(|at| at.distance(board.rules().centre()));
            (-candidate.priority(), distance)
        });
        // The board names one way to win at most, and its priorities do not rank the others.
        let wants_every_win =
            (lines > 1 || plan.among.is_some()) && matches!(position.status(), Status::Wins { .. });
        let pass_is_last_hope = pass_draws && matches!(position.status(), Status::Loses { .. });
        let first_value = |cell: Cell| {
            if point(cell).is_some_and(|at| board.completes_line(at, board.turn())) {
                return value::win_at(1);
            }
            if cell == Cell::PASS && pass_draws {
                return value::DRAW;
            }
            if pass_is_last_hope {
                return value::loss_at(2);
            }
            if is_natural(cell) {
                return value::DRAW;
            }
            match omitted {
                Omitted::Losing { plies } => value::loss_at(plies),
                Omitted::Remote if !has_natural && cell != Cell::PASS => value::DRAW,
                Omitted::Remote => -MAX_ESTIMATE,
            }
        };
        let root = |cell: Cell| {
            let value = first_value(cell);
            Root {
                cell,
                value,
                is_natural: is_natural(cell) || wants_every_win || value >= value::DRAW,
            }
        };
        let mut moves: Vec<Root> = legal.iter().map(|candidate| root(candidate.cell())).collect();
        let pass =
            moves.iter().position(|root| root.cell == Cell::PASS).filter(|_| moves.len() > 1);
        let pass = pass.map(|index| moves.remove(index));
        sort_by_key(&mut moves, |root| -root.value);
        Roots { lines: lines.clamp(1, moves.len()), moves, pass, pass_draws }
    }

    /// Takes another thread's values and order, but gives up no win.
    pub(super) fn adopt(&mut self, other: &Roots) {
        let own = std::mem::replace(self, other.clone());
        for &Root { cell, value, .. } in own.moves.iter().filter(|root| value::is_win(root.value)) {
            self.set_win(BestMove { cell, value });
        }
    }

    pub(super) fn best(&self) -> Root {
        let stone = self.moves[0];
        self.pass.filter(|pass| pass.value > stone.value).unwrap_or(stone)
    }

    /// The best moves that place a stone, as many as there are lines.
    pub(super) fn leading_stones(&self) -> impl Iterator<Item = &Root> {
        self.moves[..self.lines].iter().filter(|root| root.cell != Cell::PASS)
    }

    /// The ply at which the longest of the best lines ends, if all of them are proved to.
    pub(super) fn longest_proof(&self) -> Option<i32> {
        let best = self.best();
        let leading = self.moves[..self.lines].iter().chain([&best]);
        let open = leading.filter(|root| !(root.cell == Cell::PASS && self.pass_draws));
        let mut longest = 0;
        for root in open {
            if !value::is_decided(root.value) {
                return None;
            }
            longest = longest.max(value::end_ply(root.value));
        }
        Some(longest)
    }

    /// Whether a pass ends the game in a draw, and every stone is proved to lose.
    pub(super) fn is_drawn_by_pass(&self) -> bool {
        self.pass_draws && self.not_lost().eq([Cell::PASS])
    }

    pub(super) fn not_lost(&self) -> impl Iterator<Item = Cell> {
        let all = self.moves.iter().chain(&self.pass);
        all.filter(|root| !value::is_loss(root.value)).map(|root| root.cell)
    }

    /// Whether every move but the best is proved to lose.
    pub(super) fn has_one_choice(&self) -> bool {
        self.not_lost().eq([self.best().cell])
    }

    /// Records a win found by other means.
    pub(super) fn set_win(&mut self, win: BestMove) {
        if let Some(index) = self.index_of(win.cell) {
            let root = &mut self.moves[index];
            root.value = root.value.max(win.value);
            root.is_natural = true;
            self.promote(index);
        }
    }

    /// Searches the moves once. Returns false if that was cut short; what was
    /// learned until then is kept.
    pub(super) fn search<'a, P: Position>(
        &mut self,
        searcher: &mut Searcher<'a, P>,
        round: &Round<'a, '_, P>,
    ) -> bool {
        // Remote moves go last, so that it is known by then whether a proof needs them.
        sort_by_key(&mut self.moves[self.lines..], |root| !root.is_natural);
        // The threads search the leading moves together, and divide the others.
        for index in 0..self.lines {
            self.search_move(searcher, index, round);
        }
        let mut waiting = Vec::new();
        for index in self.lines..self.moves.len() {
            self.take_in(round.news());
            let cell = self.moves[index].cell;
            if searcher.is_taken(cell) {
                waiting.push(cell);
            } else {
                self.search_move(searcher, index, round);
            }
        }
        for cell in waiting {
            self.take_in(round.news());
            if let Some(index) = self.index_of(cell) {
                self.search_move(searcher, index, round);
            }
        }
        self.take_in(round.news());
        self.sort_leading();
        self.settle_loss();
        self.search_pass(searcher, round);
        !searcher.meter.is_stopped()
    }

    /// Ranks the moves whose exact values some thread has found.
    fn take_in(&mut self, findings: Vec<BestMove>) {
        for BestMove { cell, value } in findings {
            let Some(index) = self.index_of(cell) else { continue };
            self.moves[index].value = merge(self.moves[index].value, value, -INFINITE);
            self.promote(index);
            self.sort_leading();
        }
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        self.moves.iter().position(|root| root.cell == cell)
    }

    fn sort_leading(&mut self) {
        sort_by_key(&mut self.moves[..self.lines], |root| -root.value);
    }

    /// A pass that does not end the game is worth a search only when every stone loses.
    fn search_pass<'a, P: Position>(
        &mut self,
        searcher: &mut Searcher<'a, P>,
        round: &Round<'a, '_, P>,
    ) {
        let bar = self.moves[0].value;
        let is_needed = value::is_loss(bar) && !self.pass_draws && !searcher.meter.is_stopped();
        let Some(pass) = self.pass.as_mut().filter(|pass| is_needed && pass.value > bar) else {
            return;
        };
        let found = searcher.after(Cell::PASS, |this| round.score(this, bar, 0, pass.value));
        if !searcher.meter.is_stopped() {
            pass.value = merge(pass.value, found, bar);
        }
    }

    fn search_move<'a, P: Position>(
        &mut self,
        searcher: &mut Searcher<'a, P>,
        index: usize,
        round: &Round<'a, '_, P>,
    ) {
        let root = self.moves[index];
        let bar = if index < self.lines { -INFINITE } else { self.moves[self.lines - 1].value };
        let is_needed = root.is_natural || round.every_move || value::is_loss(bar);
        let is_outdone = value::is_loss(root.value) && root.value <= bar;
        let is_known = root.value == value::win_at(1) || round.has_found(root.cell);
        if is_known || !is_needed || is_outdone || searcher.meter.is_stopped() {
            return;
        }
        let found = searcher.taking(Some(root.cell), |this| {
            this.after(root.cell, |this| round.score(this, bar, index, root.value))
        });
        if searcher.meter.is_stopped() {
            return;
        }
        let value = merge(root.value, found, bar);
        self.moves[index].value = value;
        self.promote(index);
        if let Some(findings) = round.findings.as_ref().filter(|_| found > bar) {
            findings.add(BestMove { cell: root.cell, value });
        }
    }

    /// Moves a root forwards to its rank, if that is among the leading ones.
    fn promote(&mut self, index: usize) {
        let value = self.moves[index].value;
        if let Some(rank) =
            self.moves[..index.min(self.lines)].iter().position(|root| root.value < value)
        {
            self.moves[rank..=index].rotate_right(1);
        }
    }

    /// A lost move leads only if all are lost, and then it is one that puts up a fight.
    fn settle_loss(&mut self) {
        if !value::is_loss(self.moves[0].value) {
            return;
        }
        sort_by_key(&mut self.moves, |root| -root.value);
        let longest = self.moves[0].value;
        if value::is_loss(longest)
            && let Some(index) = self.moves.iter().position(|root| root.is_natural)
        {
            // A remote move outlasts the others only because its proof was not the shortest.
            self.moves[index].value = longest;
            self.moves[..=index].rotate_right(1);
        }
    }
}

/// What is known of a move after a new search of it. A proof is never given up.
fn merge(known: i32, found: i32, bar: i32) -> i32 {
    let found = if found <= bar { found.min(MAX_ESTIMATE) } else { found };
    if value::is_win(known) {
        known.max(found)
    } else if value::is_loss(known) {
        known.min(found)
    } else {
        found
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rules::Rules;

    use super::super::findings::Findings;
    use super::super::{Table, Tuning};
    use super::*;
    use crate::Stop;
    use crate::board::mnk::Mnk;
    use crate::runtime::budget::Budget;
    use crate::runtime::default_time_source;

    #[test]
    fn a_round_that_is_cut_short_keeps_the_better_move_of_another_thread() {
        let board = Board::from_moves(Rules::GOMOKU, "h8i9").unwrap();
        let position = Mnk::new(&board);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut roots = Roots::new(&position, &board, &Plan::FULL, &mut rng);
        let better = roots.moves[5].cell;
        let findings = Findings::default();
        findings.of_round(0).add(BestMove { cell: roots.best().cell, value: -50 });
        findings.of_round(0).add(BestMove { cell: better, value: -20 });
        let (time, stop, table) = (default_time_source(), Stop::default(), Table::new(0));
        let spent = Budget::new(&*time, None, Some(0), &stop);
        let mut searcher = Searcher::new(position, &table, None, &spent, 1, 0, &Tuning::FIVE);
        let round: Round<Mnk> = Round {
            probe: &|_, _, _, _| panic!("there are no nodes to search with"),
            every_move: false,
            findings: Some(findings.of_round(0)),
        };

        assert!(!roots.search(&mut searcher, &round));

        assert_eq!((roots.best().cell, roots.best().value), (better, -20));
    }
}
