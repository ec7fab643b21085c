//! Threats: positions that players know, and a brute force on the plain board.

use std::collections::{BTreeMap, BTreeSet};

use rules::Stone::{Black, White};
use rules::ThreatKind::{FloatingFour, Four, OpenFour, OpenThree, Three};
use rules::{Board, Direction, Point, Rules, Setup, Stone, Threat, ThreatKind};

use crate::rule_book::{Plain, crowded, many_rules, wander};
use crate::support::{board, point, sized};

/// A position from its rows, top first, with `X` for black and `O` for white.
fn drawn(base: Rules, rows: &[&str]) -> Board {
    let rules = base.with_size(rows[0].len(), rows.len()).unwrap();
    let mut setup = Setup::new(rules);
    for (point, mark) in rules.points().zip(rows.iter().rev().flat_map(|row| row.chars())) {
        if mark != '.' {
            setup = setup.with_stone(point, if mark == 'X' { Black } else { White });
        }
    }
    Board::from_setup(&setup).unwrap()
}

/// Each threat as `kind: stones / gains / defences`.
fn described(board: &Board, stone: Stone) -> Vec<String> {
    let list = |points: &[Point]| points.iter().map(Point::to_string).collect::<String>();
    let describe = |threat: &Threat| {
        let lists = [threat.stones(), threat.gains(), threat.defences()].map(list);
        format!("{:?}: {}", threat.kind(), lists.join(" / "))
    };
    board.threats(stone).iter().map(describe).collect()
}

#[test]
fn the_shapes_that_players_know() {
    let cases: [(Rules, &str, &[&str]); 13] = [
        (Rules::GOMOKU, ".XXXX..", &["OpenFour: b1c1d1e1 / a1f1 / "]),
        (Rules::GOMOKU, "OXXXX..", &["Four: b1c1d1e1 / f1 / f1"]),
        (Rules::GOMOKU, "XXX.XX", &["Four: a1b1c1e1 / d1 / d1"]),
        (Rules::STANDARD, "XXX.XX", &[]),
        (Rules::GOMOKU, "..XXX..", &["OpenThree: c1d1e1 / a1b1f1g1 / b1f1"]),
        (Rules::GOMOKU, "O.XXX..", &["OpenThree: c1d1e1 / b1f1g1 / b1f1g1"]),
        (Rules::GOMOKU, ".XX.X.", &["OpenThree: b1c1e1 / a1d1f1 / a1d1f1"]),
        (Rules::GOMOKU, "O.XXX.O", &["Three: c1d1e1 / b1f1 / b1f1"]),
        (Rules::GOMOKU, "OXXX.O", &[]),
        (Rules::CARO, "OXXXX..", &["Four: b1c1d1e1 / f1 / f1g1"]),
        (Rules::CARO, "O.XXXX..", &["Four: c1d1e1f1 / b1g1 / g1"]),
        (Rules::CARO, "OXXXX.O", &[]),
        (Rules::CONNECT4, "..XX..", &["OpenThree: c1d1 / a1b1e1f1 / b1e1"]),
    ];
    for (rules, row, expected) in cases {
        assert_eq!(described(&drawn(rules, &[row]), Black), expected, "{row} in {rules}");
    }
}

#[test]
fn under_gravity_a_four_waits_for_its_column() {
    let board = drawn(Rules::CONNECT4, &["XXX.", "OXO."]);
    assert_eq!(described(&board, Black), ["FloatingFour: a2b2c2 / d2 / "]);
    let board = drawn(Rules::CONNECT4, &["XXX.", "OXOO"]);
    assert_eq!(described(&board, Black), ["Four: a2b2c2 / d2 / d2"]);
}

#[test]
fn in_renju_a_foul_is_neither_a_gain_nor_a_defence() {
    let rows = ["....X..", "....X..", "....X..", "OOOO...", "....X..", "....X.."];
    assert_eq!(described(&drawn(Rules::RENJU, &rows), White), ["Four: a3b3c3d3 / e3 / "]);
    assert_eq!(described(&drawn(Rules::GOMOKU, &rows), White), ["Four: a3b3c3d3 / e3 / e3"]);

    let rows = ["...X..", "...X..", "...X..", ".XX.X.", "...X..", "...X.."];
    assert_eq!(described(&drawn(Rules::RENJU, &rows), Black), ["Three: b3c3e3 / a3f3 / d3"]);
}

#[test]
fn a_finished_game_has_no_threats() {
    let won = board(Rules::CONNECT4, "1212121");
    assert_eq!(won.threats(White), []);
    assert_eq!(won.winning_points(White).next(), None);
    assert!(won.rewound(6).winning_points(White).eq([point("b4")]));
}

/// Some stones of one side on a line, judged by trying every move.
struct Shape {
    stone: Stone,
    way: Direction,
    stones: Vec<Point>,
}

/// A kind, with its gains and its open four points.
type Verdict = (ThreatKind, BTreeSet<Point>, BTreeSet<Point>);

impl Shape {
    fn with(&self, point: Point) -> Shape {
        Shape { stones: [self.stones.as_slice(), &[point]].concat(), ..*self }
    }

    /// The empty points that lie with all the stones within k points.
    fn near(&self, plain: &Plain) -> Vec<Point> {
        let is_near = |point: &Point| {
            self.stones.iter().all(|stone| stone.distance(*point) < plain.rules.connect())
        };
        plain.empty_on(self.stones[0], self.way).filter(is_near).collect()
    }

    fn wins_on(&self, plain: &Plain, point: Point) -> bool {
        plain.with(point, self.stone).wins_along(point, self.way)
    }

    /// Where k - 1 stones would become a winning run.
    fn fives(&self, plain: &Plain) -> Vec<Point> {
        let mut near = self.near(plain);
        near.retain(|&point| self.wins_on(plain, point));
        near
    }

    fn playable_fives(&self, plain: &Plain) -> BTreeSet<Point> {
        self.fives(plain).into_iter().filter(|&point| plain.is_supported(point)).collect()
    }

    fn is_unstoppable(&self, plain: &Plain) -> bool {
        let survives =
            |reply| !self.playable_fives(&plain.with(reply, self.stone.opponent())).is_empty();
        plain.empty_on(self.stones[0], self.way).all(survives)
    }

    fn verdict(&self, plain: &Plain) -> Option<Verdict> {
        let mut gains = BTreeSet::new();
        let mut open = BTreeSet::new();
        if self.stones.len() + 1 == plain.rules.connect() {
            gains = self.playable_fives(plain);
            let kind = if self.is_unstoppable(plain) { OpenFour } else { Four };
            return (!gains.is_empty()).then_some((kind, gains, open));
        }
        for point in self.near(plain) {
            let after = plain.with(point, self.stone);
            let four = self.with(point);
            let is_new = |&five: &Point| !self.wins_on(plain, five);
            if four.playable_fives(&after).iter().any(is_new)
                && plain.allows(point, self.stone)
                && !plain.would_win(point, self.stone)
            {
                gains.insert(point);
                open.extend(four.is_unstoppable(&after).then_some(point));
            }
        }
        let kind = if open.is_empty() { Three } else { OpenThree };
        (!gains.is_empty()).then_some((kind, gains, open))
    }

    fn verdicts(&self, plain: &Plain) -> Vec<Verdict> {
        let mut verdicts: Vec<Verdict> = self.verdict(plain).into_iter().collect();
        let mut floating = BTreeSet::from_iter(self.fives(plain));
        floating.retain(|&point| !plain.is_supported(point));
        if self.stones.len() + 1 == plain.rules.connect() && !floating.is_empty() {
            verdicts.push((FloatingFour, floating, BTreeSet::new()));
        }
        verdicts
    }

    /// Tries a stone of the other side on every point of the board.
    fn defences(&self, plain: &Plain, kind: ThreatKind) -> Vec<Point> {
        let defender = self.stone.opponent();
        let defends = |&point: &Point| {
            let left = self.verdict(&plain.with(point, defender)).map(|(left, ..)| left);
            let is_ended = left.is_none() || (kind == OpenThree && left == Some(Three));
            kind != FloatingFour && is_ended && plain.allows(point, defender)
        };
        plain.empty_points().filter(defends).collect()
    }
}

/// The stones of every k points in a row that lack one or two and hold no enemy.
fn shapes(plain: &Plain, stone: Stone) -> Vec<Shape> {
    let connect = plain.rules.connect();
    let mut shapes = Vec::new();
    for start in plain.rules.points() {
        for way in Direction::ALL {
            let onwards = [start].into_iter().chain(plain.rules.ray(start, way, true));
            let is_open = |&point: &Point| plain.at(point) != Some(stone.opponent());
            let mut stones: Vec<Point> = onwards.take(connect).take_while(is_open).collect();
            let is_whole = stones.len() == connect;
            stones.retain(|&point| plain.at(point).is_some());
            if is_whole && !stones.is_empty() && matches!(connect - stones.len(), 1 | 2) {
                shapes.push(Shape { stone, way, stones });
            }
        }
    }
    shapes
}

fn verdict_of(threat: &Threat) -> Verdict {
    let set = |points: &[Point]| points.iter().copied().collect();
    (threat.kind(), set(threat.gains()), set(threat.open_four_points()))
}

fn covers(threat: &Threat, way: Direction, (kind, gains, open): &Verdict) -> bool {
    let (own_kind, own_gains, own_open) = verdict_of(threat);
    threat.direction() == way
        && own_kind <= *kind
        && own_gains.is_superset(gains)
        && own_open.is_superset(open)
}

/// Compares a side's threats with the brute force, and returns them.
fn checked_threats(board: &Board, stone: Stone) -> Vec<Threat> {
    let plain = Plain::of(board);
    let wins = |&point: &Point| plain.is_supported(point) && plain.would_win(point, stone);
    let winning: BTreeSet<Point> = plain.empty_points().filter(wins).collect();
    assert_eq!(BTreeSet::from_iter(board.winning_points(stone)), winning, "{board:?}");

    let threats = board.threats(stone);
    assert!(threats.is_sorted_by_key(Threat::kind));
    for (index, threat) in threats.iter().enumerate() {
        let context = format!("{threat:?} in {board:?}");
        let shape = Shape { stone, way: threat.direction(), stones: threat.stones().to_vec() };
        let verdict = verdict_of(threat);
        assert!(shape.stones.iter().all(|&point| plain.at(point) == Some(stone)), "{context}");
        assert!(shape.verdicts(&plain).contains(&verdict), "{context}");
        assert_eq!(threat.defences(), shape.defences(&plain, threat.kind()), "{context}");
        let is_repeat = threats[..index].iter().any(|other| covers(other, shape.way, &verdict));
        assert!(!is_repeat, "{context}");
    }
    for shape in shapes(&plain, stone) {
        for verdict in shape.verdicts(&plain) {
            let is_listed = threats.iter().any(|threat| covers(threat, shape.way, &verdict));
            assert!(is_listed, "{verdict:?} is missing in {board:?}");
        }
    }
    if board.rules().connect() > 1 {
        let fours = threats.iter().filter(|threat| threat.kind() <= Four);
        let fives = fours.flat_map(|four| four.gains().iter().copied());
        assert_eq!(BTreeSet::from_iter(fives), winning, "{board:?}");
    }
    threats
}

#[test]
fn threats_under_every_rule_are_those_of_a_brute_force() {
    let mut seen = BTreeMap::new();
    for (seed, rules) in (0..).zip(many_rules()) {
        let running = wander(rules, seed).into_iter().filter(|board| board.outcome().is_none());
        for board in running.step_by(1 + rules.area() / 10) {
            for threat in Stone::BOTH.into_iter().flat_map(|side| checked_threats(&board, side)) {
                *seen.entry(threat.kind()).or_insert(0) += 1;
            }
        }
    }
    for kind in [OpenFour, Four, OpenThree, Three, FloatingFour] {
        assert!(seen[&kind] >= 10, "{seen:?}");
    }
}

#[test]
fn threats_on_crowded_boards_are_those_of_a_brute_force() {
    for seed in 0..24 {
        let base = [Rules::RENJU, Rules::CARO, Rules::RENJU, Rules::CARO_EXACT, Rules::STANDARD];
        let mut setup = Setup::new(sized(base[seed as usize % base.len()], 9, 9, 5));
        for (point, stone) in crowded(9, 9, seed).stones() {
            setup = setup.with_stone(point, stone);
        }
        let board = Board::from_setup(&setup).unwrap();
        if board.outcome().is_none() {
            checked_threats(&board, Black);
        }
    }
}

#[test]
fn in_renju_a_stone_off_the_line_can_defend_by_making_a_gain_a_foul() {
    #[rustfmt::skip]
    let board = drawn(Rules::RENJU, &[
        "X........",
        ".........",
        "......X..",
        "...X.....",
        "....X.X..",
        "....X.XX.",
        "....X....",
        ".........",
    ]);
    let threats = checked_threats(&board, Black);
    let three = threats.iter().find(|threat| threat.stones() == ["e3", "g3", "h3"].map(point));
    assert_eq!(three.unwrap().defences(), ["d3", "f3", "i3", "g5"].map(point));
}
