//! Boards, setups, games and clocks.

use std::time::Duration;

use rules::Stone::{Black, White};
use rules::{
    Action, Board, Clock, Game, MoveError, Outcome, Rules, RulesError, Setup, SetupError, Victory,
};

use crate::support::{board, point, sized};

#[test]
fn sizes_are_checked() {
    assert_eq!(Rules::GOMOKU.with_size(0, 5), Err(RulesError::Size(0, 5)));
    assert_eq!(Rules::GOMOKU.with_size(26, 27), Err(RulesError::Size(26, 27)));
    assert_eq!(Rules::GOMOKU.with_size(256 + 5, 5), Err(RulesError::Size(261, 5)));
    assert_eq!(Rules::GOMOKU.with_connect(0), Err(RulesError::Connect(0)));
    assert_eq!(
        sized(Rules::STANDARD, 19, 20, 6).to_string(),
        "Standard Gomoku 19x20, exactly 6 in a row"
    );
}

#[test]
fn the_winning_line_is_the_whole_run() {
    let won = board(Rules::GOMOKU, "e8a1f8c1g8e1i8g1j8i1h8");
    assert_eq!(won.winning_line(), ["e8", "f8", "g8", "h8", "i8", "j8"].map(point));
    let corner = board(sized(Rules::GOMOKU, 26, 26, 3), "z26a1y25a2x24");
    assert_eq!(corner.winning_line(), ["x24", "y25", "z26"].map(point));
    assert_eq!(board(Rules::GOMOKU, "h8").winning_line(), []);
}

#[test]
fn lines_do_not_wrap_round_the_edge() {
    assert_eq!(board(Rules::GOMOKU, "m1h8n1h10o1h12a2h14b2").outcome(), None);
}

#[test]
fn under_the_exact_rule_a_five_wins_beside_an_overline() {
    let won = board(Rules::STANDARD, "e8a1f8c1g8e1i8g1j8i1h4k1h5m1h6o1h7a15h8");
    assert_eq!(won.winning_line(), ["h4", "h5", "h6", "h7", "h8"].map(point));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut position = board(Rules::CONNECT4, "1111114");
    let before = position.clone();
    for (place, error) in [
        ("a6", MoveError::ColumnFull(0)),
        ("d1", MoveError::Occupied(point("d1"))),
        ("d3", MoveError::Floating(point("d3"))),
        ("h1", MoveError::OffBoard(point("h1"))),
    ] {
        assert_eq!(position.play(point(place)), Err(error));
        assert_eq!(position, before);
    }
}

#[test]
fn a_setup_is_checked_and_survives_undo() {
    let one = |rules, place| Board::from_setup(&Setup::new(rules).with_stone(point(place), White));
    assert_eq!(one(Rules::TICTACTOE, "d1"), Err(SetupError::OffBoard(point("d1"))));
    assert_eq!(one(Rules::CONNECT4, "d2"), Err(SetupError::Floating(point("d2"))));

    let row = |setup, places: [&str; 3], stone| {
        places.into_iter().fold(setup, |s: Setup, at| s.with_stone(point(at), stone))
    };
    let won = row(Setup::new(Rules::TICTACTOE), ["a1", "b1", "c1"], White);
    assert_eq!(
        Board::from_setup(&won).unwrap().outcome(),
        Some(Outcome::Win(White, Victory::Line))
    );
    assert_eq!(
        Board::from_setup(&row(won.clone(), ["a3", "b3", "c3"], Black)),
        Err(SetupError::TwoWinners)
    );

    let setup = won.without_stone(point("b1")).with_turn(White);
    let mut position = Board::from_setup(&setup).unwrap();
    position.play(point("b1")).unwrap();
    assert_eq!(position.setup(), setup);
    assert_eq!([position.undo(), position.undo()], [Some(point("b1").into()), None]);
    assert_eq!((position.outcome(), position.stones().count()), (None, 2));
}

#[test]
fn redo_lasts_until_another_move_is_played() {
    let mut game = Game::from(board(Rules::TICTACTOE, "519"));
    game.seek(0);
    game.act(Action::Place(point("b2"))).unwrap();
    assert_eq!(game.redo(), Some(Action::Place(point("a3"))));
    game.act(Action::Place(point("a1"))).unwrap();
    assert_eq!(game.redo(), None);
    assert_eq!(game.board(), &board(Rules::TICTACTOE, "517"));
}

#[test]
fn resignation_ends_the_game_and_can_be_undone() {
    let mut game = Game::from(board(Rules::GOMOKU, "h8"));
    game.act(Action::Resign(Black)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Win(White, Victory::Resignation)));
    assert_eq!(game.act(Action::Place(point("a1"))), Err(MoveError::GameOver));
    game.undo();
    assert_eq!((game.outcome(), game.board().moves().len()), (None, 1));
}

#[test]
fn the_increment_does_not_revive_a_fallen_clock() {
    let seconds = Duration::from_secs;
    let mut clock = Clock::new(seconds(10), seconds(2));
    for (stone, spent) in [(Black, 4), (White, 11)] {
        clock.charge(stone, seconds(spent));
        clock.complete_move(stone);
    }
    assert_eq!([clock.remaining(Black), clock.remaining(White)], [seconds(8), seconds(0)]);
}
