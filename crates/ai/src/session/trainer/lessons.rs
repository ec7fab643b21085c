//! A short lesson for each game.

use rules::Preset;

use crate::Theme;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// A position, what to do in it, the moves that do that (none: any), and what is said then.
    Position {
        moves: &'static str,
        task: &'static str,
        answers: &'static str,
        praise: &'static str,
    },
    /// The easiest puzzle that is won in this way, with words before it.
    Puzzle(Theme, &'static str),
}

const fn step(
    moves: &'static str,
    task: &'static str,
    answers: &'static str,
    praise: &'static str,
) -> Step {
    Step::Position { moves, task, answers, praise }
}

const TICTACTOE: &[Step] = &[
    step(
        "",
        "Players take turns to mark a cell. Three of your marks in a row, a column or a diagonal win. You are X: take any cell.",
        "",
        "The centre lies on four lines, a corner on three and a side on only two.",
    ),
    step(
        "1425",
        "You have two in a row. Make it three.",
        "3",
        "That wins. Always look for this first.",
    ),
    step(
        "1592",
        "O has two in a row. Block it.",
        "8",
        "Good. If you cannot win at once, see whether your opponent can.",
    ),
    step(
        "1259",
        "A fork makes two threats with one mark, and only one can be blocked. Find a fork.",
        "4 7",
        "O cannot stop both lines, so you win next move.",
    ),
];

const CONNECT4: &[Step] = &[
    step(
        "",
        "Players take turns to drop a disc into a column. Four of yours in a line, in any direction, win. You are Red: choose a column.",
        "",
        "The middle column lies on the most lines, so it is the best start.",
    ),
    step(
        "445566",
        "You have three in a row. Make it four.",
        "3 7",
        "That wins. Always look for this first.",
    ),
    step(
        "141424",
        "Yellow has three in a line. Block it.",
        "4",
        "Good. If you cannot win at once, see whether your opponent can.",
    ),
    step(
        "4455",
        "Three in a row with both ends free cannot be stopped. Make them.",
        "3 6",
        "Yellow can block only one end.",
    ),
    step(
        "13217273",
        "Each disc opens the hole above it. One column would let Yellow win on top of you. Play any other.",
        "1 2 3 5 6 7",
        "Right: column 4 must wait. Whoever runs out of other moves has to play there.",
    ),
    Step::Puzzle(
        Theme::StackedThreats,
        "Two threats, one on top of the other, always win: blocking the lower opens the upper.",
    ),
];

const FIRST_STONE: Step = step(
    "",
    "Players take turns to put a stone on a crossing. Five of yours in a line, in any direction, win. You are Black: play anywhere.",
    "",
    "Near the centre, lines have room to grow in every direction.",
);
const FIVE: Step = step(
    "h8h9i8i9j8j9k8g8",
    "Four in a line is called a four. Make yours five.",
    "l8",
    "That wins. Always look for this first.",
);
const BLOCK_FOUR: Step = step(
    "h8g7i8g8a1g9g6g10",
    "White has a four. Block it.",
    "g11",
    "Good. A four must be answered at once.",
);
const OPEN_FOUR: Step = step(
    "h8h10i8i10j8a1",
    "A four with both ends free is open, and cannot be stopped. Make one.",
    "g8 k8",
    "White can block only one end, so you win next move.",
);
const BLOCK_THREE: Step = step(
    "h8g9a1h9o1i9",
    "White's three is open: one more stone makes an open four. Stop that.",
    "f9 j9",
    "Good. An open three must be answered too, unless you have fours to play.",
);
const NO_SIX: Step = step(
    "e8a1f8c2g8e1i8g1j8i1c3k1c4m1c5o1c6a15",
    "Here six in a row do not win for you. Find exactly five.",
    "c7",
    "Right: h8 would have made six.",
);
const FOUR_THREE: Step = Step::Puzzle(
    Theme::FourThree,
    "One stone can make a four and an open three. The four must be blocked, and then the three wins.",
);
const SHUT_IN: Step = step(
    "h8g7i8g8a1g9g6g10",
    "In Caro, five do not win if enemy stones touch both ends. Stop White's four: there are two ways.",
    "g11 g12",
    "Good. At g11 you block the four, and at g12 you would shut the five in.",
);

const GOMOKU: &[Step] = &[
    FIRST_STONE,
    FIVE,
    BLOCK_FOUR,
    OPEN_FOUR,
    BLOCK_THREE,
    Step::Puzzle(
        Theme::DoubleThree,
        "One stone can make two open threes, and only one can be stopped.",
    ),
    FOUR_THREE,
];

const RENJU: &[Step] = &[
    FIRST_STONE,
    FIVE,
    OPEN_FOUR,
    BLOCK_THREE,
    step(
        "f8a1g8c1h6e1h7g1",
        "Black starts, and pays for it: it may not make two open threes, two fours or six in a row. Such points are marked. Try the marked point.",
        "h8",
        "It is refused, because it would make two open threes. White has no such limits.",
    ),
    FOUR_THREE,
    step(
        "h8g3f6g4f7g5g2a1h7",
        "Now you are White. Make a four that Black may not block.",
        "g6",
        "Black's only block, g7, is forbidden, so you win.",
    ),
];

pub fn steps(game: Preset) -> &'static [Step] {
    match game {
        Preset::TicTacToe => TICTACTOE,
        Preset::Connect4 => CONNECT4,
        Preset::Standard => &[FIRST_STONE, FIVE, NO_SIX, BLOCK_FOUR, OPEN_FOUR, BLOCK_THREE],
        Preset::Renju => RENJU,
        Preset::Caro => &[FIRST_STONE, FIVE, SHUT_IN, OPEN_FOUR],
        Preset::CaroExact => &[FIRST_STONE, FIVE, NO_SIX, SHUT_IN, OPEN_FOUR],
        _ => GOMOKU,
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
                    assert!(Puzzle::all(game).iter().any(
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
                let limits = Limits::default().with_nodes(100_000).with_lines(answers.len() + 1);
                let analysis = Engine::new(Config::default().with_seed(0)).analyze(&board, &limits);
                let (other, best) = analysis.lines().split_last().unwrap();
                let mut found: Vec<_> = best.iter().map(|line| line.first()).collect();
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
