//! Iterative deepening on one thread: fours first, then ever deeper rounds until the result is exact.

use rules::{Board, Move, Point, Stone};

use super::exhaustive::EXACT_KEY;
use super::params::{self, PLY};
use super::roots::{Root, Roots};
use super::round::Round;
use super::searcher::Searcher;
use super::table::Entry;
use super::team::Team;
use super::value;
use crate::board::position::{Cell, MAX_PLY, Position, Status};
use crate::prove::{Knowledge, Tables, Win};
use crate::runtime::plan::Plan;
use crate::{Analysis, Line, Score, Verdict};

pub(super) struct Deepening<'a, P> {
    searcher: Searcher<'a, P>,
    roots: Roots,
    team: Option<&'a Team>,
    board: &'a Board,
    plan: &'a Plan,
    rounds: i32,
    /// Whether the values come from a search to the end of the game.
    is_solved: bool,
    /// The nodes spent on trying that.
    solving_nodes: u64,
    proofs: Option<&'a Tables>,
    /// What the prover has found, and the nodes that it has spent.
    proved: Knowledge,
    proving_nodes: u64,
    /// The node count when every leading move was first decided.
    decided_at: Option<u64>,
}

impl<'a, P: Position> Deepening<'a, P> {
    pub(super) fn new(
        searcher: Searcher<'a, P>,
        roots: Roots,
        team: Option<&'a Team>,
        board: &'a Board,
        plan: &'a Plan,
        proofs: Option<&'a Tables>,
    ) -> Self {
        Deepening {
            searcher,
            roots,
            team,
            board,
            plan,
            rounds: 0,
            is_solved: false,
            solving_nodes: 0,
            proofs,
            proved: Knowledge::default(),
            proving_nodes: 0,
            decided_at: None,
        }
    }

    /// Searches until there is nothing more to learn or the budget ends.
    pub(super) fn run(&mut self, after_round: &mut dyn FnMut(&mut Self)) {
        self.look_for_fours();
        while self.rounds < self.plan.rounds && self.search_round() {
            self.look_for_threats();
            self.try_to_solve();
            if self.is_finished() {
                break;
            }
            after_round(self);
        }
        self.searcher.meter.report();
    }

    fn look_for_fours(&mut self) {
        let nodes = params::ROOT_FOURS_NODES.min(self.searcher.meter.budget.max_nodes() / 4);
        self.searcher.meter.allow(Some(nodes));
        if let Some(win) = self.searcher.shortest_fours(self.plan.fours) {
            self.roots.set_win(win);
        }
        self.searcher.meter.allow(None);
    }

    /// The prover gets a share of the nodes, for a win or else for a shorter one.
    fn look_for_threats(&mut self) {
        let before = self.searcher.meter.nodes();
        let share = (before / params::PROVER_SHARE).saturating_sub(self.proving_nodes);
        let share = share.min(self.shortening_end().saturating_sub(before));
        let Root { cell, value, .. } = self.best();
        let is_due = share >= params::LEAST_PROVER_NODES && !value::is_loss(value);
        let Some(tables) = self.proofs.filter(|_| is_due) else { return };
        if value::is_win(value) {
            self.proved.win = Some(Win { cell, plies: value::end_ply(value) });
        }
        if let Some(win) = self.searcher.prove(tables, &mut self.proved, share) {
            self.roots.set_win(win);
        }
        self.proving_nodes += self.searcher.meter.nodes() - before;
    }

    /// Returns whether this thread, or another, has completed it.
    fn search_round(&mut self) -> bool {
        let depth = self.rounds * PLY;
        self.searcher.meter.enter(self.team.map(|team| team.race_after(self.rounds)));
        let round: Round<P> = Round {
            probe: &|searcher, alpha, beta, place| {
                let reduced = depth - searcher.tuning().root_reduction(depth, place);
                searcher.negamax(alpha, beta, reduced, beta - alpha == 1)
            },
            every_move: false,
            findings: self.team.map(|team| team.findings.of_round(self.rounds)),
        };
        let is_complete = self.roots.search(&mut self.searcher, &round);
        self.searcher.meter.enter(None);
        let is_done = match self.team {
            Some(team) => team.end_round(self.rounds, is_complete, &mut self.roots),
            None => is_complete,
        };
        self.rounds += i32::from(is_done);
        is_done
    }

    /// Near the end of a game, spends half the nodes on searching all the way.
    /// The table keeps the progress of a try that runs out.
    fn try_to_solve(&mut self) {
        let is_near_end = self.board.empty_count() <= P::ENDGAME;
        let is_dead = !Stone::BOTH.into_iter().any(|stone| self.searcher.position.may_win(stone));
        if !self.plan.may_solve || !(is_near_end || is_dead) {
            return;
        }
        let mut roots = self.roots.clone();
        let before = self.searcher.meter.nodes();
        let share =
            before.saturating_sub(2 * self.solving_nodes).max(params::LEAST_EXHAUSTIVE_NODES);
        // By then the main search has nothing more to give.
        let is_last_try = self.rounds as usize >= 2 * self.board.empty_count();
        self.searcher.meter.allow((!is_last_try).then_some(share));
        let round: Round<P> = Round {
            probe: &|searcher, alpha, beta, _| searcher.solve(alpha, beta),
            every_move: true,
            findings: None,
        };
        if roots.search(&mut self.searcher, &round) {
            self.roots = roots;
            self.is_solved = true;
        }
        self.solving_nodes += self.searcher.meter.nodes() - before;
        self.searcher.meter.allow(None);
    }

    fn is_finished(&mut self) -> bool {
        if self.is_solved || (self.plan.wants_move_only && self.roots.has_one_choice()) {
            return true;
        }
        let Some(longest) = self.roots.longest_proof() else { return false };
        // A shorter way may exist, and is worth a bounded look.
        let nodes = self.searcher.meter.nodes();
        self.decided_at.get_or_insert(nodes);
        let allowance_end = self.shortening_end();
        self.searcher.meter.allow(Some(allowance_end.saturating_sub(nodes)));
        longest <= params::SHORT_PROOF || self.rounds >= 2 * longest || nodes >= allowance_end
    }

    /// The node count at which the look for a shorter way ends.
    fn shortening_end(&self) -> u64 {
        let Some(decided_at) = self.decided_at else { return u64::MAX };
        let is_prover_helping = self.proved.win.is_some() && self.plan.lines == 1;
        if is_prover_helping {
            decided_at + decided_at / 4 + params::PROVER_SHORTENING_NODES
        } else {
            2 * decided_at + params::SHORTENING_NODES
        }
    }

    pub(super) fn best(&self) -> Root {
        self.roots.best()
    }

    pub(super) fn analysis(&mut self) -> Analysis {
        self.searcher.meter.report();
        let line =
            |root: &Root| Line { moves: self.expected_play(root), score: self.score(root.value) };
        let lines: Vec<Line> = self.roots.leading_stones().map(line).collect();
        let budget = self.searcher.meter.budget;
        let best = self.best();
        let passes = best.cell == Cell::PASS && (lines.is_empty() || !value::is_loss(best.value));
        let is_drawn_at_once = self.roots.is_drawn_by_pass();
        Analysis {
            score: if is_drawn_at_once {
                Score::proved(Verdict::Draw, 1)
            } else {
                self.score(best.value)
            },
            passes: passes && self.board.check(Move::Pass).is_ok(),
            lines,
            not_lost: self.roots.not_lost().map(|cell| cell.to_move().point()).collect(),
            depth: self.rounds as usize,
            nodes: budget.nodes(),
            elapsed: budget.elapsed(),
        }
    }

    fn score(&self, value: i32) -> Score {
        let plies = value::end_ply(value) as usize;
        if value::is_win(value) {
            Score::proved(Verdict::Win, plies)
        } else if value::is_loss(value) {
            Score::proved(Verdict::Loss, plies)
        } else if self.is_solved {
            Score::proved(Verdict::Draw, self.board.empty_count())
        } else {
            Score::estimated(value)
        }
    }

    /// The principal variation: follows forced and stored moves from a root move.
    fn expected_play(&self, root: &Root) -> Vec<Point> {
        let longest = if value::is_decided(root.value) || self.is_solved {
            MAX_PLY.min(value::end_ply(root.value) as usize)
        } else {
            self.rounds as usize + 1
        };
        let mut position = self.searcher.position.clone();
        let mut board = self.board.clone();
        let mut moves = Vec::new();
        let mut next = Some(root.cell);
        // A line is points, so it stops short of a pass.
        let is_stone = |cell: &Cell| cell.to_move() != Move::Pass;
        while let Some(cell) = next.filter(is_stone).filter(|&cell| position.is_legal(cell)) {
            moves.push(cell.point());
            if board.play(cell.point()).is_err()
                || board.outcome().is_some()
                || moves.len() >= longest
            {
                break;
            }
            position.play(cell);
            let is_winner = value::is_decided(root.value)
                && value::is_win(root.value) == (moves.len() % 2 == 0);
            next = self.likely_move(&position, is_winner);
        }
        moves
    }

    /// The winner of a proved line plays only moves that are proved to win.
    fn likely_move(&self, position: &P, is_winner: bool) -> Option<Cell> {
        match position.status() {
            // In Renju the natural block may be forbidden, and then any move shows the loss.
            Status::Loses { cell } if !position.is_legal(cell) => {
                let mut legal = Vec::new();
                position.list_legal(&mut legal);
                legal.into_iter().max().map(|candidate| candidate.cell())
            }
            Status::Wins { cell, .. } | Status::Loses { cell } | Status::Forced(cell) => Some(cell),
            Status::Drawn => None,
            Status::Open | Status::Pressed => {
                let key = position.key() ^ if self.is_solved { EXACT_KEY } else { 0 };
                let is_sure = |entry: &Entry| !is_winner || entry.is_proved_win();
                let stored =
                    self.searcher.table.probe(key, 0).filter(is_sure).map(|entry| entry.best);
                stored.filter(|&cell| cell != Cell::NONE).or_else(|| {
                    // Where every reply loses alike, none was stored.
                    let mut listed = Vec::new();
                    position.list_moves(&mut listed);
                    let best = listed.into_iter().max()?;
                    (position.is_threatened() && !is_winner).then_some(best.cell())
                })
            }
        }
    }
}
