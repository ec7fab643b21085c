//! What a beginner, a club player and an expert are told of the same game.

use ai::{Grade, Limits, MoveReview, Reader, Review};
use rules::{Action, Board, Game, Opening, Rules, Stone};
use serde_json::json;

use crate::support::{board, engine, inarow, nodes};

const UNBLOCKED_THREE: &str = "127411742315";

fn review(reader: Reader, game: &Board) -> Review {
    let mut engine = engine(0);
    engine.set_reader(reader);
    engine.review(game, &nodes(3_000_000))
}

fn reason(review: &Review, ply: usize) -> String {
    review.of_ply(ply).unwrap().reason().map(ToString::to_string).unwrap_or_default()
}

#[test]
fn a_beginners_first_lesson_is_the_block_that_was_missed() {
    let review = review(Reader::Beginner, &board(Rules::CONNECT4, UNBLOCKED_THREE));
    let lesson = review.lessons()[0];
    assert_eq!(
        (lesson.ply(), lesson.grade(), lesson.reason().unwrap().line().len()),
        (11, Grade::Mistake, 1)
    );
    assert_eq!(
        reason(&review, 11),
        "Yellow had three in a row along the bottom. You had to block column 5."
    );
    assert_eq!(
        reason(&review, 1),
        "An edge disc can be part of only 3 fours, a centre disc of 7. Start in the middle."
    );
    let first = review.of_ply(1).unwrap().reason().unwrap();
    assert_eq!((first.line().len(), first.whole_line().len()), (1, 41));
}

#[test]
fn an_expert_has_the_same_grades_and_also_the_proof() {
    let game = board(Rules::CONNECT4, UNBLOCKED_THREE);
    let [beginner, expert] = [Reader::Beginner, Reader::Expert].map(|reader| review(reader, &game));
    let changes_value = |review: &Review| -> Vec<bool> {
        review.moves().iter().map(|graded| graded.grade() >= Grade::MissedWin).collect()
    };
    assert_eq!(changes_value(&beginner), changes_value(&expert));
    assert_eq!(beginner.decisive().map(MoveReview::ply), expert.decisive().map(MoveReview::ply));
    assert!(
        reason(&expert, 1).contains("With perfect play it now loses."),
        "{}",
        reason(&expert, 1)
    );
    assert_eq!(expert.of_ply(1).unwrap().reason().unwrap().line().len(), 41);
}

#[test]
fn a_gift_in_a_lost_game_is_an_error_and_a_block_is_praised() {
    let review = review(Reader::Beginner, &board(Rules::TICTACTOE, "52169"));
    assert_eq!(reason(&review, 4), "X had two on the diagonal. You had to block cell 9.");
    let review = self::review(Reader::Beginner, &board(Rules::TICTACTOE, "1523"));
    let praise = review.of_ply(4).unwrap().praise().unwrap();
    assert_eq!(praise.to_string(), "Well seen! Cell 3 blocks X's two in a line.");
}

#[test]
fn a_move_that_ignores_a_threat_is_never_praised() {
    let review = review(Reader::Beginner, &board(Rules::GOMOKU, "h8h9a1g8a15g9o15g10o1f9o8i9o5e9"));
    for ply in [11, 13] {
        let graded = review.of_ply(ply).unwrap();
        assert!(graded.grade() > Grade::Good && graded.reason().is_some(), "{graded:?}");
    }
    assert!(reason(&review, 3).starts_with("a1 is far from the other stones and builds nothing."));
    assert!(!reason(&review, 3).contains('%'));
}

#[test]
fn a_stone_beyond_its_end_does_not_make_an_open_four_two_fours() {
    let review = review(Reader::Beginner, &board(Rules::GOMOKU, "h8a1i8a15m8o1k8o15h12"));
    let missed = reason(&review, 9);
    assert!(missed.contains("j8 makes an open four, h8-k8, with both ends free."), "{missed}");
}

#[test]
fn a_beginners_hint_on_an_empty_board_speaks_of_lines() {
    let mut engine = engine(0);
    engine.set_reader(Reader::Beginner);
    let hint = engine.hint(&Board::new(Rules::CONNECT4), &Limits::default()).unwrap();
    assert_eq!(hint.nudge(), None);
    assert_eq!(hint.reason().to_string(), "The middle column is part of the most lines.");
}

#[test]
fn the_stones_of_swap2_are_judged_by_their_balance() {
    let mut game = Game::new(Rules::GOMOKU.with_opening(Opening::Swap2).unwrap());
    for place in ["h8", "a1", "h9"] {
        game.act(game.board().parse_move(place).unwrap()).unwrap();
    }
    let hint = engine(0).hint_in_game(&game, &nodes(200_000)).unwrap();
    assert_eq!((hint.action(), hint.nudge()), (Action::Take(Stone::Black), None));

    let review = engine(0).review_game(&game, &nodes(3_000_000), |_| {});
    assert_eq!(reason(&review, 2), "");
    assert!(reason(&review, 3).ends_with("Aim for an even game."), "{}", reason(&review, 3));
    inarow("play --opening swap2 --two-players", "h8\na1\nh9\nhint\n").says("Hint: take Black.");
}

#[test]
fn the_reader_is_a_flag_and_a_setting() {
    let command = format!("review --game connect4 --moves {UNBLOCKED_THREE} --json");
    let first_line =
        |run: crate::support::Run| run.json()["moves"][0]["line"].as_array().unwrap().len();
    let report = inarow(&command, "").json();
    assert_eq!((&report["lessons"][0], &report["moves"][10]["line"]), (&json!(11), &json!(["5"])));
    assert_eq!(first_line(inarow(&format!("{command} --for expert"), "")), 41);

    let home = tempfile::tempdir().unwrap();
    let at_home =
        |command: &str, input: &str| crate::support::inarow_at(home.path(), command, input);
    at_home("study", "for expert\nfor nobody\n")
        .says("speaks to: Expert")
        .says("beginner, club or expert");
    assert_eq!(first_line(at_home(&command, "")), 41);
    assert_eq!(first_line(at_home(&format!("{command} --for beginner"), "")), 1);
}

#[test]
fn the_page_opens_on_a_lesson_whose_line_has_a_step_for_each_move() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("review.html");
    inarow(&format!("review --game tictactoe --moves 1593748 -o {}", path.display()), "");
    let page = std::fs::read_to_string(path).unwrap();
    let first = page.split("<section").nth(1).unwrap();
    assert!(first.starts_with(" id=\"move-4\""), "{first}");
    assert_eq!(first.matches("type=\"radio\"").count(), 4);
    assert!(first.contains("X plays cell 7 and makes a fork"), "{first}");
}
