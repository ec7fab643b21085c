//! Moves as people type them.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rules::{Board, Rules};

use crate::support::{board, point, random, sized};

#[test]
fn each_form_names_the_same_point() {
    for (rules, expected, forms) in [
        (
            Rules::GOMOKU,
            "i8",
            &["i8", "I8", " i8\r", "8 9", "8,9", "8, 9", "i 8", "\u{feff}i8", "8\u{a0}9"][..],
        ),
        (Rules::TICTACTOE, "a3", &["1", "a3", "3 1"]),
        (Rules::TICTACTOE, "c1", &["9", "C1"]),
        (Rules::CONNECT4, "d1", &["4", "04", "d1"]),
        (sized(Rules::CONNECT4, 12, 6, 4), "l1", &["12"]),
    ] {
        for form in forms {
            assert_eq!(Board::new(rules).parse_move(form), Ok(point(expected).into()), "{form:?}");
        }
    }
}

#[test]
fn each_fault_has_its_own_message_with_the_expected_form() {
    for (rules, moves, typed, message) in [
        (Rules::GOMOKU, "h8", "h8", "h8 is occupied"),
        (Rules::GOMOKU, "", "p3", "p3 is off the board"),
        (Rules::GOMOKU, "", "h0", "h0 is off the board"),
        (Rules::GOMOKU, "", "16 2", "row 16, column 2 is off the board"),
        (Rules::GOMOKU, "", "88", "\"88\" is not a move"),
        (Rules::GOMOKU, "", "\x1b[2J", "\"\\u{1b}[2J\" is not a move"),
        (Rules::CONNECT4, "111111", "1", "column 1 is full"),
        (
            Rules::CONNECT4,
            "",
            "99999999999999999999999",
            "column 99999999999999999999... is off the board",
        ),
        (Rules::TICTACTOE, "5", "5", "cell 5 (b2) is occupied"),
        (Rules::TICTACTOE, "", "10", "cell 10 is off the board"),
    ] {
        let error = board(rules, moves).parse_move(typed).unwrap_err();
        assert_eq!(error.to_string(), format!("{message}; expected {}", rules.move_form()));
    }
}

#[test]
fn digits_run_together_only_where_that_is_unambiguous() {
    assert_eq!(board(sized(Rules::CONNECT4, 9, 6, 4), "11").moves().len(), 2);
    assert_eq!(board(sized(Rules::CONNECT4, 12, 6, 4), "11").moves(), [point("k1")]);
    assert_eq!(board(sized(Rules::CONNECT4, 12, 6, 4), "1,12").moves(), [point("a1"), point("l1")]);
    assert_eq!(board(Rules::TICTACTOE, "b21 C1"), board(Rules::TICTACTOE, "519"));
    assert_eq!(Board::from_moves(sized(Rules::TICTACTOE, 4, 4, 3), "12").unwrap_err().number, 1);
}

#[test]
fn lists_round_trip_and_noise_never_panics() {
    let mut random = random(1);
    let alphabet: Vec<char> = "abzAZ0129 ,;-+\0\né五".chars().collect();
    for _ in 0..500 {
        let rules =
            sized(Rules::GOMOKU, random.random_range(1..=26), random.random_range(1..=26), 4);
        let rules = *[rules, rules.with_gravity(true).unwrap(), Rules::TICTACTOE]
            .choose(&mut random)
            .unwrap();
        let mut played = Board::new(rules);
        while let Some(&next) =
            played.legal_moves().choose(&mut random).filter(|_| played.moves().len() < 30)
        {
            played.play(next).unwrap();
        }
        assert_eq!(board(rules, &rules.format_moves(played.moves())), played);

        let noise: String = (0..6).filter_map(|_| alphabet.choose(&mut random)).collect();
        if let Err(error) = Board::from_moves(rules, &noise) {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
}
