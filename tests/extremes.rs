//! No public function panics, however odd its arguments.

use std::time::Duration;

use ai::{Config, Engine, Level, Limits, Puzzle, Solver, Stop};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rules::{
    Action, Board, Clock, Collection, Direction, Export, Game, Move, NodeId, Opening, Point,
    Preset, ReadOptions, Record, Rules, Setup, Stone,
};

use crate::support::{board, random};

const SIZES: [usize; 9] = [0, 1, 2, 3, 5, 9, 26, 27, usize::MAX];
const TIMES: [Duration; 3] = [Duration::ZERO, Duration::from_micros(200), Duration::MAX];
const TEXTS: [&str; 9] =
    ["", " ", "h8", "pass", "é", "a0", "z26z27", "1,99999999999999999999", "\0"];

fn any<T: Copy>(choices: &[T], random: &mut Random) -> T {
    *choices.choose(random).unwrap()
}

fn any_point(random: &mut Random) -> Point {
    let reach = any(&[3, 6, 26], random);
    Point::new(random.random_range(0..reach), random.random_range(0..reach)).unwrap()
}

fn any_rules(random: &mut Random) -> Rules {
    let start = any(Preset::ALL, random).rules();
    (0..6).fold(start, |rules, _| {
        let changed = match random.random_range(0..7) {
            0 => rules.with_connect(any(&SIZES, random)),
            1 => rules.with_gravity(random.random()),
            2 => rules.with_passes(random.random()),
            3 => rules.with_opening(any(Opening::ALL, random)),
            4 => rules.with_variant(any(Preset::ALL, random).rules().variant()),
            _ => rules.with_size(any(&SIZES, random), any(&SIZES, random)),
        };
        changed.unwrap_or(rules)
    })
}

/// Perhaps set up with any stones, and perhaps played to its end.
fn any_board(random: &mut Random) -> Board {
    let rules = any_rules(random);
    let mut setup = Setup::new(rules).with_turn(any(&Stone::BOTH, random));
    for _ in 0..any(&[0, 1, 12], random) {
        setup = setup.with_stone(any_point(random), any(&Stone::BOTH, random));
    }
    let mut board = Board::from_setup(&setup).unwrap_or(Board::new(rules));
    for _ in 0..any(&[0, 1, 2, 7, 24], random) {
        let point =
            board.legal_moves().choose(random).filter(|_| random.random_ratio(9, 10)).copied();
        let _ = board.play(point.map_or(Move::Pass, Move::Place));
    }
    board
}

fn any_action(random: &mut Random) -> Action {
    let (stone, place) = (any(&Stone::BOTH, random), Action::Place(any_point(random)));
    let others = [
        Action::Pass,
        Action::Defer,
        Action::Take(stone),
        Action::Resign(stone),
        Action::TimeOut(stone),
    ];
    if random.random_ratio(3, 4) { place } else { any(&others, random) }
}

#[test]
fn boards_points_and_clocks() {
    for seed in 0..1500 {
        let random = &mut random(seed);
        let (board, point, size) = (any_board(random), any_point(random), any(&SIZES, random));
        let (rules, way, text) = (board.rules(), any(&Direction::ALL, random), any(&TEXTS, random));
        let _ = (board.landing(size), board.foul_at(point), board.forbidden_points());
        let _ =
            (board.completes_line(point, Stone::White), board.winning_line(), board.to_string());
        let _ = (board.parse_move(text), Board::from_moves(rules, text), text.parse::<Point>());
        let _ = (text.parse::<Level>(), text.parse::<Preset>(), text.parse::<Opening>());
        let _ = (rules.point(size, size), rules.ray(point, way, false).count(), rules.centre());
        let _ = (rules.format_move(point), rules.move_form(), rules.to_string(), rules.preset());
        let _ = (point.step(way, isize::MIN), point.step(way, isize::MAX), Point::new(size, 0));
        assert_eq!(board.rewound(size).moves().len(), size.min(board.moves().len()));

        let mut clock = Clock::new(any(&TIMES, random), any(&TIMES, random));
        clock.complete_move(Stone::Black);
        clock.charge(Stone::Black, any(&TIMES, random));
    }
}

#[test]
fn records_with_nodes_that_are_not_theirs() {
    let stranger = Record::from(&Game::from(board(Rules::CONNECT4, "111111222222333333")));
    let nodes = [stranger.line_through(NodeId::ROOT), vec![NodeId::ROOT; 3]].concat();
    for seed in 0..400 {
        let random = &mut random(seed);
        let mut record = Record::from(&Game::from(any_board(random)));
        for _ in 0..25 {
            let (node, text) = (any(&nodes, random), any(&TEXTS, random));
            let _ = match random.random_range(0..8) {
                0 => record.remove(node),
                1 => record.promote(node),
                2 => record.set_current(node),
                3 => record.set_comment(node, text),
                4 => record.set_property(node, any(&["", "B", "EV", "é"], random), &[text]),
                _ => record.add(node, any_action(random)).map(drop),
            };
            let _ = (record.line_through(node), record.children(node).count(), record.result());
            record.game().seek(any(&SIZES, random));
        }
        assert_eq!(Record::from_json(record.to_json().as_bytes()).as_ref(), Ok(&record), "{seed}");
        let options = ReadOptions::default()
            .with_size(any(&SIZES, random), any(&SIZES, random))
            .with_encoding(any(&["utf-8", "utf-8", "é"], random));
        for export in [Export::sgf([&record]), Export::psq(&record), Export::pos([&record])] {
            let _ = Collection::read(export.text().as_bytes(), &options);
        }
    }
}

#[test]
fn the_engine_and_the_solver() {
    for seed in 0..500 {
        let random = &mut random(seed);
        let (board, stop) = (any_board(random), Stop::default());
        let config = Config::default()
            .with_threads(any(&[0, 1, 1, 3], random))
            .with_memory(any(&[0, 1, 100, 1 << 16, usize::MAX], random))
            .with_seed(any(&[seed, u64::MAX], random));
        let mut limits = Limits::default().with_lines(any(&SIZES, random)).with_stop(stop.clone());
        if random.random() {
            limits = limits.with_depth(any(&SIZES, random));
        }
        if random.random() {
            limits = limits.with_clock(any(&TIMES, random), any(&TIMES, random));
        }
        limits = match random.random_range(0..3) {
            0 => limits.with_nodes(any(&[0, 1, 300], random)).with_time(any(&TIMES, random)),
            1 => limits.with_time(any(&TIMES[..2], random)),
            _ => {
                stop.request();
                limits.with_time(Duration::MAX).with_nodes(u64::MAX)
            }
        };
        let mut engine = Engine::new(config.clone());

        let analysis = engine.analyze(&board, &limits);
        assert_eq!(analysis.best().is_some(), !board.legal_moves().is_empty(), "{seed} {board:?}");
        let _ = analysis.score().describe(&Board::new(Rules::TICTACTOE));
        let _ = (engine.hint(&board, &limits), engine.judge(&board, any_point(random), &limits));
        let review = engine.review(&board.rewound(3), &limits);
        let _ = (review.of_ply(any(&SIZES, random)), review.decisive());
        let (mut game, level) = (Game::from(board.clone()), any(&[1, 3, 8], random));
        if let Some(action) = engine.act(&game, Level::new(level).unwrap(), &limits) {
            game.act(action).unwrap();
        }
        stop.request();
        let _ = Solver::new(config).solve(&board, &stop);
    }
    assert!(Puzzle::all(Preset::CaroExact).is_empty());
}
