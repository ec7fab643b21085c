//! The steps of each game's course, from its rules to its real ideas.

use rules::Preset;

use crate::Theme;
use crate::text::Text;

mod say {
    crate::messages! { "lesson";
        tictactoe_first();
        tictactoe_first_done();
        tictactoe_win();
        tictactoe_win_done();
        tictactoe_block();
        tictactoe_block_done();
        tictactoe_fork();
        tictactoe_fork_done();
        connect4_first();
        connect4_first_done();
        connect4_win();
        connect4_win_done();
        connect4_block();
        connect4_block_done();
        connect4_open_three();
        connect4_open_three_done();
        connect4_wait();
        connect4_wait_done();
        first_stone();
        first_stone_done();
        five();
        five_done();
        block_four();
        block_four_done();
        open_four();
        open_four_done();
        block_three();
        block_three_done();
        no_six();
        no_six_done();
        shut_in();
        shut_in_done();
        forbidden();
        forbidden_done();
        forbidden_block();
        forbidden_block_done();
        stacked_threats();
        four_three();
        double_three();
        tictactoe_stop_fork();
        tictactoe_stop_fork_done();
        connect4_centre();
        connect4_centre_done();
        connect4_stop_two();
        connect4_stop_two_done();
        connect4_double_threat();
        connect4_odd_row();
        connect4_odd_row_done();
        connect4_even_row();
        connect4_even_row_done();
        broken_three();
        broken_three_done();
        chain_of_fours();
        double_four();
        double_four_done();
        overline();
        overline_done();
        tictactoe_summary();
        connect4_summary();
        five_summary();
        renju_summary();
    }
}

pub type Words = fn() -> Text;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// A position, what to do in it, the moves that do that (none: any), and what is said then.
    Position { moves: &'static str, task: Words, answers: &'static str, praise: Words },
    /// The easiest puzzle that is won in this way, with words before it.
    Puzzle(Theme, Words),
}

const fn step(moves: &'static str, task: Words, answers: &'static str, praise: Words) -> Step {
    Step::Position { moves, task, answers, praise }
}

const TICTACTOE: &[Step] = &[
    step("", say::tictactoe_first, "", say::tictactoe_first_done),
    step("1425", say::tictactoe_win, "3", say::tictactoe_win_done),
    step("1592", say::tictactoe_block, "8", say::tictactoe_block_done),
    step("1259", say::tictactoe_fork, "4 7", say::tictactoe_fork_done),
    step("159", say::tictactoe_stop_fork, "2 4 6 8", say::tictactoe_stop_fork_done),
];

const CONNECT4: &[Step] = &[
    step("", say::connect4_first, "", say::connect4_first_done),
    step("445566", say::connect4_win, "3 7", say::connect4_win_done),
    step("141424", say::connect4_block, "4", say::connect4_block_done),
    step("4455", say::connect4_open_three, "3 6", say::connect4_open_three_done),
    step("13217273", say::connect4_wait, "1 2 3 5 6 7", say::connect4_wait_done),
    Step::Puzzle(Theme::StackedThreats, say::stacked_threats),
    step("", say::connect4_centre, "4", say::connect4_centre_done),
    step("445", say::connect4_stop_two, "3 6", say::connect4_stop_two_done),
    Step::Puzzle(Theme::Fork, say::connect4_double_threat),
    step("543536233653", say::connect4_odd_row, "5", say::connect4_odd_row_done),
    step("4544255543454", say::connect4_even_row, "6", say::connect4_even_row_done),
];

const FIRST_STONE: Step = step("", say::first_stone, "", say::first_stone_done);
const FIVE: Step = step("h8h9i8i9j8j9k8g8", say::five, "l8", say::five_done);
const BLOCK_FOUR: Step = step("h8g7i8g8a1g9g6g10", say::block_four, "g11", say::block_four_done);
const OPEN_FOUR: Step = step("h8h10i8i10j8a1", say::open_four, "g8 k8", say::open_four_done);
const BLOCK_THREE: Step = step("h8g9a1h9o1i9", say::block_three, "f9 j9", say::block_three_done);
/// A stone one point further out stops it too, since a five could then be shut in.
const BLOCK_THREE_IN_CARO: Step =
    step("h8g9a1h9o1i9", say::block_three, "e9 f9 j9 k9", say::block_three_done);
const NO_SIX: Step =
    step("e8a1f8c2g8e1i8g1j8i1c3k1c4m1c5o1c6a15", say::no_six, "c7", say::no_six_done);
const FOUR_THREE: Step = Step::Puzzle(Theme::FourThree, say::four_three);
const DOUBLE_THREE: Step = Step::Puzzle(Theme::DoubleThree, say::double_three);
const CHAIN_OF_FOURS: Step = Step::Puzzle(Theme::ContinuousFours, say::chain_of_fours);
const BROKEN_THREE: Step =
    step("h8f9a1g9o1i9", say::broken_three, "e9 h9 j9", say::broken_three_done);
const SHUT_IN: Step = step("h8g7i8g8a1g9g6g10", say::shut_in, "g11 g12", say::shut_in_done);

const GOMOKU: &[Step] = &[
    FIRST_STONE,
    FIVE,
    BLOCK_FOUR,
    OPEN_FOUR,
    BLOCK_THREE,
    DOUBLE_THREE,
    FOUR_THREE,
    BROKEN_THREE,
    CHAIN_OF_FOURS,
];

const STANDARD: &[Step] = &[
    FIRST_STONE,
    FIVE,
    NO_SIX,
    BLOCK_FOUR,
    OPEN_FOUR,
    BLOCK_THREE,
    BROKEN_THREE,
    DOUBLE_THREE,
    FOUR_THREE,
    CHAIN_OF_FOURS,
];

const CARO: &[Step] = &[
    FIRST_STONE,
    FIVE,
    SHUT_IN,
    OPEN_FOUR,
    BLOCK_THREE_IN_CARO,
    DOUBLE_THREE,
    FOUR_THREE,
    CHAIN_OF_FOURS,
];

const CARO_EXACT: &[Step] = &[
    FIRST_STONE,
    FIVE,
    NO_SIX,
    SHUT_IN,
    OPEN_FOUR,
    BLOCK_THREE_IN_CARO,
    DOUBLE_THREE,
    FOUR_THREE,
    CHAIN_OF_FOURS,
];

const RENJU: &[Step] = &[
    FIRST_STONE,
    FIVE,
    OPEN_FOUR,
    BLOCK_THREE,
    step("f8a1g8c1h6e1h7g1", say::forbidden, "h8", say::forbidden_done),
    FOUR_THREE,
    step("h8g3f6g4f7g5g2a1h7", say::forbidden_block, "g6", say::forbidden_block_done),
    step("e8d8f8h4g8a1h5c1h6e1h7g1", say::double_four, "h8", say::double_four_done),
    step("e8a1f8c1g8e1i8g1j8i1", say::overline, "h8", say::overline_done),
    BROKEN_THREE,
    CHAIN_OF_FOURS,
];

pub fn steps(game: Preset) -> &'static [Step] {
    match game {
        Preset::TicTacToe => TICTACTOE,
        Preset::Connect4 => CONNECT4,
        Preset::Standard => STANDARD,
        Preset::Renju => RENJU,
        Preset::Caro => CARO,
        Preset::CaroExact => CARO_EXACT,
        // `Preset` is open to new games, and Gomoku's course suits any five in a row.
        _ => GOMOKU,
    }
}

/// What the course has taught.
pub fn summary(game: Preset) -> Text {
    match game {
        Preset::TicTacToe => say::tictactoe_summary(),
        Preset::Connect4 => say::connect4_summary(),
        Preset::Renju => say::renju_summary(),
        _ => say::five_summary(),
    }
}

#[cfg(test)]
mod tests {
    use rules::Board;

    use super::*;
    use crate::{Config, Engine, Limits, Puzzle};

    #[test]
    fn each_steps_answers_are_the_best_moves_and_no_other_is_as_good() {
        for &game in Preset::ALL {
            for &step in steps(game) {
                let Step::Position { moves, answers, .. } = step else {
                    assert!(Puzzle::all(crate::desk::puzzle_game(game)).iter().any(
                        |puzzle| matches!(step, Step::Puzzle(theme, _) if theme == puzzle.theme())
                    ));
                    continue;
                };
                let board = Board::from_moves(game.rules(), moves).unwrap();
                let mut answers: Vec<_> = answers
                    .split_whitespace()
                    .map(|answer| board.parse_move(answer).unwrap().point().unwrap())
                    .collect();
                if answers.is_empty() || board.forbidden_points() == answers {
                    continue;
                }
                // Only a search by time solves Connect Four.
                let limits = Limits::default().with_lines(answers.len() + 1);
                let limits = if game == Preset::Connect4 {
                    limits.with_time(std::time::Duration::from_secs(60))
                } else {
                    limits.with_nodes(100_000)
                };
                let analysis = Engine::new(Config::default().with_seed(0)).analyze(&board, &limits);
                let lines = analysis.lines();
                let count = lines.iter().take_while(|line| answers.contains(&line.first())).count();
                let (best, other) = (&lines[..count], &lines[count]);
                let mut found: Vec<_> = best.iter().map(|line| line.first()).collect();
                if game != Preset::Connect4 {
                    found = found.into_iter().flat_map(|point| board.twins(point)).collect();
                }
                found.sort();
                answers.sort();
                assert_eq!(found, answers, "{game} {moves}");
                assert!(
                    best.iter().all(|line| line.score().merit() > other.score().merit()),
                    "{game} {moves}"
                );
            }
        }
    }
}
