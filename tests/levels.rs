//! The opponents.

use ai::{Config, Engine, Level, Limits};
use rules::{Board, Rules, Stone};

use crate::support::{board, engine, nodes, point, sized};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

/// The first level's share of the points, in percent.
fn score(rules: Rules, levels: [Level; 2], games: u64) -> u64 {
    let mut half_points = 0;
    for seed in 0..games {
        let (mut position, mut engine) = (Board::new(rules), engine(seed));
        let first = Stone::BOTH[seed as usize % 2];
        while let Some(next) =
            engine.choose(&position, levels[usize::from(position.turn() != first)], &nodes(5_000))
        {
            position.play(next).unwrap();
        }
        half_points +=
            position.outcome().unwrap().winner().map_or(1, |winner| 2 * u64::from(winner == first));
    }
    50 * half_points / games
}

#[test]
fn level_1_lies_between_random_and_greedy() {
    for rules in [Rules::GOMOKU, Rules::CONNECT4] {
        assert!(score(rules, [level(1), Level::RANDOM], 100) > 70, "{rules}");
        assert!(score(rules, [level(1), Level::GREEDY], 100) < 45, "{rules}");
    }
}

#[test]
fn higher_levels_are_stronger() {
    for rules in [Rules::GOMOKU, Rules::CONNECT4] {
        for number in 3..=6 {
            assert!(score(rules, [level(number), level(number - 2)], 30) > 70, "{rules} {number}");
        }
    }
}

#[test]
fn unusual_boards_get_a_competent_opponent() {
    for rules in [
        sized(Rules::GOMOKU, 7, 7, 4),
        sized(Rules::GOMOKU, 19, 19, 6),
        sized(Rules::STANDARD, 26, 11, 5),
        sized(Rules::CONNECT4, 12, 9, 5),
        sized(Rules::CONNECT4, 26, 26, 4),
    ] {
        assert!(score(rules, [Level::MAX, Level::GREEDY], 6) >= 75, "{rules}");
    }
}

#[test]
fn low_levels_overlook_threats_but_take_wins_and_stay_near() {
    let (four, win) =
        (board(Rules::GOMOKU, "h8g7i9a1j10a2k11"), board(Rules::GOMOKU, "h8g7i9a1j10a2k11a3"));
    let mut blocks = 0;
    for seed in 0..100 {
        let reply = engine(seed).choose(&four, level(1), &Limits::default()).unwrap();
        blocks += usize::from(reply == point("l12"));
        assert!(four.stones().any(|(stone, _)| stone.distance(reply) <= 4), "{reply}");
        assert_eq!(engine(seed).choose(&win, level(1), &Limits::default()), Some(point("l12")));
    }
    assert!((10..90).contains(&blocks), "{blocks}");
}

#[test]
fn limited_levels_ignore_time_threads_and_memory() {
    let position = board(Rules::GOMOKU, "h8i9i7g9h9");
    let other = Config::default().with_seed(3).with_threads(4).with_memory(0);
    let hurried = Limits::default().with_time(std::time::Duration::ZERO);
    for number in 1..=7 {
        let usual = engine(3).choose(&position, level(number), &Limits::default());
        assert_eq!(Engine::new(other.clone()).choose(&position, level(number), &hurried), usual);
    }
}

#[test]
fn greedy_opens_in_the_centre_and_breaks_ties_by_the_seed() {
    let reply = |position: &Board, seed| {
        engine(seed).choose(position, Level::GREEDY, &Limits::default()).unwrap()
    };
    for (rules, centre) in
        [(Rules::GOMOKU, "h8"), (Rules::CONNECT4, "d1"), (Rules::TICTACTOE, "b2")]
    {
        assert_eq!(reply(&Board::new(rules), 0), point(centre));
    }
    let replies: std::collections::BTreeSet<_> =
        (0..100).map(|seed| reply(&board(Rules::GOMOKU, "h8"), seed)).collect();
    assert_eq!(replies.len(), 8);
    assert!(replies.iter().all(|reply| reply.distance(point("h8")) == 1));
}
