//! The rules read word for word on a plain array, and the fast `Board` compared with them.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rules::Stone::{Black, White};
use rules::{
    Board, Direction, FoulKind, Move, Opening, Outcome, Point, Rules, Setup, Stone, Variant,
    Victory,
};

use crate::support::{random, sized};

/// A board that knows nothing but its stones.
#[derive(Clone)]
pub struct Plain {
    pub rules: Rules,
    cells: [[Option<Stone>; Rules::MAX_SIDE]; Rules::MAX_SIDE],
}

impl Plain {
    pub fn of(board: &Board) -> Plain {
        let mut plain = Plain { rules: board.rules(), cells: Default::default() };
        for (point, stone) in board.stones() {
            plain = plain.with(point, stone);
        }
        plain
    }

    pub fn at(&self, point: Point) -> Option<Stone> {
        self.cells[point.column()][point.row()]
    }

    pub fn with(&self, point: Point, stone: Stone) -> Plain {
        let mut next = self.clone();
        next.cells[point.column()][point.row()] = Some(stone);
        next
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.rules.points().filter(|&point| self.at(point).is_none())
    }

    /// The empty points of the line through a point.
    pub fn empty_on(&self, point: Point, way: Direction) -> impl Iterator<Item = Point> {
        let line = self.rules.ray(point, way, false).chain(self.rules.ray(point, way, true));
        line.filter(|&other| self.at(other).is_none())
    }

    pub fn is_supported(&self, point: Point) -> bool {
        let below = point.step(Direction::Vertical, -1);
        !self.rules.has_gravity() || below.is_none_or(|below| self.at(below).is_some())
    }

    /// The run through a stone, in order.
    pub fn run(&self, point: Point, way: Direction) -> Vec<Point> {
        let is_same = |&other: &Point| self.at(other) == self.at(point);
        let mut run: Vec<Point> = self.rules.ray(point, way, false).take_while(is_same).collect();
        run.reverse();
        run.push(point);
        run.extend(self.rules.ray(point, way, true).take_while(is_same));
        run
    }

    /// Whether the run through a stone wins.
    pub fn wins_along(&self, point: Point, way: Direction) -> bool {
        let run = self.run(point, way);
        let is_blocked = |end: Point, forwards| {
            self.rules.ray(end, way, forwards).next().is_some_and(|next| self.at(next).is_some())
        };
        let is_shut_in = is_blocked(run[0], false) && is_blocked(run[run.len() - 1], true);
        let is_exact = run.len() == self.rules.connect();
        let is_longer = run.len() > self.rules.connect();
        match self.rules.variant() {
            Variant::Freestyle => is_exact || is_longer,
            Variant::Exact => is_exact,
            Variant::Renju => is_exact || (is_longer && self.at(point) == Some(White)),
            Variant::Caro => (is_exact && !is_shut_in) || is_longer,
            Variant::CaroExact => is_exact && !is_shut_in,
            other => panic!("{other:?} is not in this rule book"),
        }
    }

    pub fn would_win(&self, point: Point, stone: Stone) -> bool {
        let after = self.with(point, stone);
        Direction::ALL.into_iter().any(|way| after.wins_along(point, way))
    }

    /// Whether a side can put a stone on an empty point without a foul.
    pub fn allows(&self, point: Point, stone: Stone) -> bool {
        self.is_supported(point) && (stone == White || self.foul(point).is_none())
    }

    pub fn foul(&self, point: Point) -> Option<FoulKind> {
        if self.rules.variant() != Variant::Renju || self.would_win(point, Black) {
            return None;
        }
        let after = self.with(point, Black);
        let ways = Direction::ALL.into_iter();
        if ways.clone().any(|way| after.run(point, way).len() > 5) {
            Some(FoulKind::Overline)
        } else if ways.clone().map(|way| after.fours(point, way).len()).sum::<usize>() >= 2 {
            Some(FoulKind::DoubleFour)
        } else if ways.filter(|&way| after.has_three(point, way)).count() >= 2 {
            Some(FoulKind::DoubleThree)
        } else {
            None
        }
    }

    /// The points that would make a five with the black stone on `point`.
    fn five_points(&self, point: Point, way: Direction) -> impl Iterator<Item = Point> {
        self.empty_on(point, way).filter(move |&next| {
            next.distance(point) < 5 && self.with(next, Black).run(point, way).len() == 5
        })
    }

    /// The sets of four stones, with the one on `point`, that one more would make a five.
    fn fours(&self, point: Point, way: Direction) -> BTreeSet<Vec<Point>> {
        let stones = |next: Point| {
            let mut five = self.with(next, Black).run(point, way);
            five.retain(|&other| other != next);
            five
        };
        self.five_points(point, way).map(stones).collect()
    }

    fn has_three(&self, point: Point, way: Direction) -> bool {
        self.empty_on(point, way).filter(|next| next.distance(point) < 4).any(|next| {
            let after = self.with(next, Black);
            let run = after.run(point, way);
            let is_straight_four =
                run.len() == 4 && run.contains(&next) && after.five_points(point, way).count() == 2;
            is_straight_four && !self.would_win(next, Black) && self.foul(next).is_none()
        })
    }
}

/// Every winning rule, on boards of many shapes.
pub fn many_rules() -> Vec<Rules> {
    vec![
        Rules::TICTACTOE,
        Rules::CONNECT4,
        sized(Rules::CONNECT4, 5, 4, 3),
        sized(Rules::CONNECT4, 26, 3, 4),
        sized(Rules::CONNECT4, 8, 7, 4).with_variant(Variant::Exact).unwrap(),
        sized(Rules::GOMOKU, 1, 1, 1),
        sized(Rules::GOMOKU, 4, 5, 2),
        sized(Rules::GOMOKU, 1, 26, 3),
        sized(Rules::GOMOKU, 26, 2, 26),
        sized(Rules::GOMOKU, 9, 9, 5),
        sized(Rules::GOMOKU, 10, 8, 6),
        sized(Rules::STANDARD, 7, 6, 3),
        sized(Rules::STANDARD, 9, 8, 5),
        sized(Rules::RENJU, 9, 9, 5),
        sized(Rules::RENJU, 7, 11, 5),
        sized(Rules::CARO, 9, 9, 5),
        sized(Rules::CARO_EXACT, 10, 8, 5),
    ]
}

/// The positions of a random game that takes a move back now and then, and is slow to end.
pub fn wander(rules: Rules, seed: u64) -> Vec<Board> {
    let mut random = random(seed);
    let mut board = Board::new(rules);
    let mut boards = vec![board.clone()];
    for _ in 0..2 * rules.area() {
        let playable: Vec<Point> = rules.points().filter(|&at| board.check(at).is_ok()).collect();
        if playable.is_empty() || random.random_ratio(1, 8) {
            board.undo();
        } else if !random.random_ratio(1, 12) || board.play(Move::Pass).is_err() {
            board.play(*playable.choose(&mut random).unwrap()).unwrap();
        }
        boards.push(board.clone());
    }
    boards
}

/// A Renju position with far more black stones than white, where fouls depend on each other.
pub fn crowded(width: usize, height: usize, seed: u64) -> Board {
    let mut random = random(seed);
    let rules = sized(Rules::RENJU, width, height, 5);
    let mut setup = Setup::new(rules);
    let share = random.random_range(0.2..0.45);
    for point in rules.points() {
        let stone = if random.random_ratio(1, 8) { White } else { Black };
        let next = setup.clone().with_stone(point, stone);
        if random.random_bool(share) && Board::from_setup(&next).unwrap().outcome().is_none() {
            setup = next;
        }
    }
    Board::from_setup(&setup).unwrap()
}

/// Checks every way to ask for the legal moves.
fn check_moves(board: &Board) {
    let rules = board.rules();
    let plain = Plain::of(board);
    let is_legal = |&point: &Point| board.outcome().is_none() && plain.allows(point, board.turn());
    let mut legal: Vec<Point> = plain.empty_points().filter(is_legal).collect();
    if rules.has_gravity() {
        legal.sort();
    }
    assert_eq!(board.legal_moves(), legal, "{board:?}");

    let mut reused = vec![rules.centre(); rules.area()];
    let address = reused.as_ptr();
    board.legal_moves_into(&mut reused);
    assert_eq!((&reused, reused.as_ptr()), (&legal, address), "{board:?}");

    let mut mask = vec![false; rules.move_count()];
    let pass = board.check(Move::Pass).is_ok().then_some(Move::Pass);
    for played in legal.into_iter().map(Move::Place).chain(pass) {
        let index = rules.move_index(played).unwrap();
        assert_eq!(board.move_at(index), Some(played));
        mask[index] = true;
    }
    assert_eq!(board.legal_mask().collect::<Vec<bool>>(), mask, "{board:?}");
    assert_eq!(board.move_at(rules.move_count()), None);
}

#[test]
fn moves_and_results_are_those_of_the_rule_book() {
    for (seed, rules) in (0..).zip(many_rules().repeat(2)) {
        for board in wander(rules, seed) {
            check_moves(&board);
            let Some(point) = board.last_move() else { continue };
            let before = Plain::of(&board.rewound(board.moves().len() - 1));
            let mover = board.turn().opponent();
            let expected = if before.would_win(point, mover) {
                Some(Outcome::Win(mover, Victory::Line))
            } else if !before.allows(point, mover) {
                Some(Outcome::Win(White, Victory::Foul))
            } else {
                (before.empty_points().count() == 1).then_some(Outcome::Draw)
            };
            assert_eq!(board.outcome(), expected, "{board:?}");
        }
    }
}

#[test]
fn a_board_is_the_same_after_moves_that_were_taken_back() {
    for (seed, rules) in (0..).zip(many_rules()) {
        for board in wander(rules, seed) {
            let mut direct = Board::new(rules);
            board.moves().iter().for_each(|&played| direct.play(played).unwrap());
            assert_eq!(board, direct);
        }
    }
}

#[test]
fn fouls_on_crowded_boards_are_those_of_the_rule_book() {
    let mut seen = Vec::new();
    for seed in 0..120 {
        let (width, height) = [(15, 15), (9, 9), (26, 7), (6, 26)][seed as usize % 4];
        let board = crowded(width, height, seed);
        let plain = Plain::of(&board);
        let mut forbidden = Vec::new();
        for point in plain.empty_points() {
            let kind = board.foul_at(point).map(|foul| foul.kind());
            assert_eq!(kind, plain.foul(point), "{point} in {board:?}");
            seen.extend(kind);
            forbidden.extend(kind.map(|_| point));
        }
        assert_eq!(board.forbidden_points(), forbidden, "{board:?}");
    }
    for kind in [FoulKind::Overline, FoulKind::DoubleFour, FoulKind::DoubleThree] {
        assert!(seen.iter().filter(|&&other| other == kind).count() >= 100, "few of {kind}");
    }
}

#[test]
fn the_list_and_the_mask_keep_to_an_opening_rule() {
    let mut board = Board::new(Rules::RENJU.with_opening(Opening::Pro).unwrap());
    for (points, pass) in [(1, 0), (224, 0), (199, 0), (222, 0), (221, 0), (220, 1)] {
        let legal = board.legal_moves();
        assert_eq!(legal.len(), points);
        assert_eq!(board.legal_mask().filter(|&is_legal| is_legal).count(), points + pass);
        board.play(legal[0]).unwrap();
    }
}

#[test]
fn moves_are_numbered_by_rows_or_by_column() {
    let c2 = Point::new(2, 1).unwrap();
    let indices = |played: Move| {
        [Rules::TICTACTOE, Rules::CONNECT4, Rules::RENJU].map(|rules| rules.move_index(played))
    };
    assert_eq!(indices(c2.into()), [Some(5), Some(2), Some(17)]);
    assert_eq!(indices(Point::new(0, 6).unwrap().into()), [None, None, Some(90)]);
    assert_eq!(indices(Move::Pass), [None, None, Some(225)]);
    assert_eq!(Board::new(Rules::RENJU).move_at(usize::MAX), None);
}

#[test]
fn the_far_diagonals_of_the_largest_board_do_not_mix() {
    for seed in 0..3 {
        let board = crowded(26, 26, seed);
        let plain = Plain::of(&board);
        for point in plain.empty_points() {
            assert_eq!(
                board.completes_line(point, Black),
                plain.would_win(point, Black),
                "{point}"
            );
            assert_eq!(board.foul_at(point).map(|foul| foul.kind()), plain.foul(point), "{point}");
        }
    }
}
