//! Random games compare each fast board with the `rules` crate, after every move and undo.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rules::{Board, Move, Point, Rules, Stone, Variant};

use super::dispatch::{Visitor, visit};
use crate::board::position::{Candidate, Cell, Fours, MAX_PLY, Omitted, Position, Status};

fn wins(board: &Board, stone: Stone) -> Vec<Point> {
    board
        .rules()
        .points()
        .filter(|&point| board.completes_line(point, stone) && board.check(point).is_ok())
        .collect()
}

fn after(board: &Board, point: impl Into<Move>) -> Board {
    let mut next = board.clone();
    next.play(point).unwrap();
    next
}

/// Whether the move wins within `plies` against every reply, by trying them all.
fn move_wins(board: &Board, point: Point, plies: i32) -> bool {
    let next = after(board, point);
    if let Some(outcome) = next.outcome() {
        return outcome.winner() == Some(board.turn());
    }
    if plies < 3 {
        return false;
    }
    let mut replies = wins(&next, board.turn());
    replies.extend(next.legal_moves());
    let loses = |end: Board| {
        end.outcome()
            .map_or_else(|| side_wins(&end, plies - 2), |end| end.winner() == Some(board.turn()))
    };
    replies.into_iter().all(|reply| loses(after(&next, reply)))
}

fn side_wins(board: &Board, plies: i32) -> bool {
    let longer = || board.legal_moves().into_iter().any(|point| move_wins(board, point, plies));
    !wins(board, board.turn()).is_empty() || (plies > 1 && longer())
}

fn points(list: &[Candidate]) -> Vec<Point> {
    let mut points: Vec<Point> =
        list.iter().filter_map(|candidate| candidate.cell().to_move().point()).collect();
    points.sort();
    points
}

/// All that a board says which does not depend on how it got there.
#[derive(Debug, PartialEq)]
struct Description {
    key: u64,
    status: Status,
    legal: Vec<Candidate>,
    estimate: i32,
    is_threatened: bool,
    may_win: [bool; 2],
}

fn describe(position: &impl Position) -> Description {
    let mut legal = Vec::new();
    position.list_legal(&mut legal);
    Description {
        key: position.key(),
        status: position.status(),
        legal,
        estimate: position.evaluate(),
        is_threatened: position.is_threatened(),
        may_win: Stone::BOTH.map(|stone| position.may_win(stone)),
    }
}

struct Describe;

impl Visitor for Describe {
    type Output = Description;

    fn visit<P: Position>(self, position: P) -> Description {
        describe(&position)
    }
}

struct RandomGame {
    board: Board,
    random: Random,
    /// Whether to confirm long threats, which is slow on a large board.
    checks_claims: bool,
}

impl RandomGame {
    fn check(&mut self, position: &impl Position) {
        let board = &self.board;
        let description = describe(position);
        assert_eq!(description, visit(board, Describe), "{board:?}");
        let mut legal = board.legal_moves();
        legal.sort();
        assert_eq!(points(&description.legal), legal, "{board:?}");
        for point in board.rules().points() {
            assert_eq!(
                position.is_legal(point.into()),
                legal.contains(&point),
                "{point} {board:?}"
            );
        }

        let own = wins(board, board.turn());
        let enemy = wins(board, board.turn().opponent());
        let blocks = || -> Vec<Point> {
            legal.iter().copied().filter(|&point| !side_wins(&after(board, point), 1)).collect()
        };
        let holds = match position.status() {
            Status::Wins { plies: 1, cell } => own.contains(&cell.point()),
            _ if !own.is_empty() => false,
            Status::Wins { plies, cell } => {
                !self.checks_claims || move_wins(board, cell.point(), plies)
            }
            Status::Loses { .. } => legal.iter().all(|&point| side_wins(&after(board, point), 1)),
            Status::Forced(cell) if board.rules().has_gravity() => enemy == [cell.point()],
            Status::Forced(cell) => blocks() == [cell.point()],
            Status::Pressed => {
                let mut list = Vec::new();
                position.list_moves(&mut list);
                list.len() > 1 && points(&list) == blocks()
            }
            Status::Drawn => legal.is_empty(),
            Status::Open => enemy.is_empty() && board.empty_count() > 0,
        };
        assert!(holds, "{:?} {board:?}", position.status());
        if position.status() == Status::Open && self.checks_claims {
            self.check_lists(position);
        }
    }

    fn check_lists(&mut self, position: &impl Position) {
        let board = &self.board;
        let mut list = Vec::new();
        if let Omitted::Losing { plies } = position.list_moves(&mut list) {
            let mut omitted = board.legal_moves();
            omitted.retain(|point| !points(&list).contains(point));
            for &point in omitted.sample(&mut self.random, if plies > 4 { 4 } else { 100 }) {
                assert!(side_wins(&after(board, point), plies - 1), "{point} holds in {board:?}");
            }
        }
        assert!(points(&list).is_sorted_by(|one, next| one < next), "a move is listed twice");
        if !board.rules().has_gravity() {
            let mut fours = board.legal_moves();
            fours.retain(|&point| !wins(&after(board, point), board.turn()).is_empty());
            fours.sort();
            list.clear();
            position.list_fours(&mut list, Fours::All);
            assert_eq!(points(&list), fours, "{board:?}");
        }
    }
}

impl Visitor for RandomGame {
    type Output = ();

    fn visit<P: Position>(mut self, mut position: P) {
        let mut estimates = Vec::new();
        for _ in 0..(2 * self.board.rules().area()).min(MAX_PLY) {
            self.check(&position);
            if self.random.random_ratio(1, 5)
                && let Some(played) = self.board.undo()
            {
                position.undo(played.into());
                assert_eq!(Some(position.evaluate()), estimates.pop());
                continue;
            }
            if self.board.last_move().is_some()
                && self.random.random_ratio(1, 8)
                && self.board.play(Move::Pass).is_ok()
            {
                estimates.push(position.evaluate());
                position.play(Cell::PASS);
                continue;
            }
            // Moves cluster, so that threats arise on large boards too.
            let mut moves = self.board.legal_moves();
            moves.retain(|&point| !self.board.completes_line(point, self.board.turn()));
            let near = |point: &&Point| self.board.last_move().map(|last| last.distance(**point));
            let Some(&point) =
                moves.sample(&mut self.random, 1 + moves.len() / 12).min_by_key(near)
            else {
                return;
            };
            estimates.push(position.evaluate());
            self.board.play(point).unwrap();
            position.play(Cell::from(point));
        }
    }
}

fn play_games(base: Rules, shapes: &[(usize, usize, usize)], games: u64) {
    for &(width, height, connect) in shapes {
        for seed in 0..games {
            let rules = base.with_size(width, height).unwrap().with_connect(connect).unwrap();
            let is_exact = base.variant() == Variant::Freestyle && seed % 2 == 1;
            let board = Board::new(if is_exact {
                rules.with_variant(Variant::Exact).unwrap()
            } else {
                rules
            });
            let checks_claims = rules.area() <= 64 || rules.has_gravity();
            let random = Random::seed_from_u64(seed);
            visit(&board, RandomGame { board: board.clone(), random, checks_claims });
        }
    }
}

#[test]
fn the_five_board_agrees_with_the_rules() {
    play_games(
        Rules::GOMOKU,
        &[(15, 15, 5), (26, 26, 5), (26, 3, 5), (2, 26, 5), (17, 9, 5), (4, 4, 5)],
        6,
    );
}

#[test]
fn the_five_board_claims_only_what_holds() {
    play_games(Rules::GOMOKU, &[(8, 8, 5), (9, 6, 5)], 150);
}

#[test]
fn renju_and_caro_agree_with_the_rules_and_claim_only_what_holds() {
    for base in [Rules::RENJU, Rules::CARO, Rules::CARO_EXACT] {
        play_games(base, &[(15, 15, 5), (26, 9, 5)], 4);
        play_games(base, &[(8, 8, 5), (9, 7, 5)], 40);
    }
}

#[test]
fn the_general_board_agrees_with_the_rules() {
    let shapes =
        [(3, 3, 3), (4, 3, 4), (7, 7, 4), (8, 8, 6), (26, 20, 7), (1, 1, 1), (5, 2, 2), (3, 3, 9)];
    play_games(Rules::GOMOKU, &shapes, 10);
}

#[test]
fn the_gravity_board_agrees_with_the_rules() {
    let shapes = [(7, 6, 4), (8, 7, 4), (9, 7, 5), (16, 7, 4), (26, 26, 5), (12, 11, 4), (4, 3, 4)];
    play_games(Rules::CONNECT4, &shapes, 10);
    play_games(Rules::CONNECT4, &[(1, 26, 3), (26, 1, 3), (2, 2, 1), (3, 3, 2), (5, 5, 26)], 4);
}
