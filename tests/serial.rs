//! The `serde` feature of `rules`.

use std::time::Duration;

use rules::{
    Action, Board, Clock, Game, Key, Move, Opening, Outcome, Preset, Rules, Setup, Stone, Symmetry,
    Victory,
};
use serde_json::{Value, from_value, json, to_value};

use crate::support::{board, point, sized};

/// Checks that a value is written in this form, and read back from it.
macro_rules! assert_form {
    ($value:expr, $form:expr) => {
        assert_eq!(to_value(&$value).unwrap(), $form);
        assert_eq!(Some($value), Some(from_value($form).unwrap()));
    };
}

fn changed(mut form: Value, pointer: &str, value: Value) -> Value {
    *form.pointer_mut(pointer).unwrap() = value;
    form
}

#[test]
fn values_are_written_in_the_words_that_people_type() {
    assert_form!(point("h8"), json!("h8"));
    assert_form!([Move::Pass, point("z26").into()], json!(["pass", "z26"]));
    assert_form!(Action::Take(Stone::White), json!({"take": "white"}));
    assert_form!(Outcome::Win(Stone::Black, Victory::Time), json!({"win": ["black", "time"]}));
    assert_form!(Symmetry::FlipAntiDiagonal, json!("flip-anti-diagonal"));
    assert_form!(Key(u64::MAX), json!(u64::MAX));
    let four = json!({
        "kind": "four", "direction": "vertical", "stones": ["a1", "a2", "a3"],
        "gains": ["a4"], "open_four_points": [], "defences": ["a4"],
    });
    assert_form!(board(Rules::CONNECT4, "12121").threats(Stone::Black), json!([four]));
    for &preset in Preset::ALL {
        assert_form!(preset, json!(preset.key()));
    }
    for &opening in Opening::ALL {
        assert_form!(opening, json!(opening.key()));
    }
    let rules = json!({
        "width": 7, "height": 6, "connect": 4, "gravity": true,
        "variant": "freestyle", "pieces": "discs", "opening": "free", "passes": false,
    });
    assert_form!(Rules::CONNECT4, rules.clone());
    let setup = json!({"rules": rules, "stones": {}, "turn": "black"});
    assert_form!(board(Rules::CONNECT4, "44"), json!({"setup": setup, "moves": ["d1", "d2"]}));
}

#[test]
fn rules_clocks_boards_and_games_come_back_equal() {
    let odd = [sized(Rules::STANDARD, 2, 26, 7), Rules::RENJU.with_opening(Opening::Pro).unwrap()];
    for rules in Preset::ALL.iter().map(|preset| preset.rules()).chain(odd) {
        assert_form!(rules, json!(rules));
    }
    let mut clock = Clock::new(Duration::from_secs(60), Duration::from_millis(500));
    clock.charge(Stone::White, Duration::from_nanos(7));
    assert_form!(clock, json!(clock));

    let setup = Setup::new(Rules::RENJU).with_stone(point("a1"), Stone::Black);
    let mut set_up = Board::from_setup(&setup.with_turn(Stone::White)).unwrap();
    set_up.play(Move::Pass).unwrap();
    set_up.play(point("h8")).unwrap();
    assert_form!(set_up.clone(), json!(set_up));

    let mut game = Game::from(board(Rules::GOMOKU.with_opening(Opening::Swap2).unwrap(), "h8h9j8"));
    for action in [Action::Take(Stone::Black), point("a1").into(), Action::Resign(Stone::White)] {
        game.act(action).unwrap();
    }
    for played in 0..=6 {
        game.seek(played);
        assert_form!(game.clone(), json!(game));
    }
}

#[test]
fn what_breaks_the_rules_is_an_error() {
    let form = json!(board(Rules::CONNECT4, "44"));
    for (pointer, value, cause) in [
        ("/moves/1", json!("d1"), "move 2: d1 is occupied"),
        ("/moves/0", json!("pass"), "move 1: a pass is not allowed"),
        ("/moves/0", json!("é9"), "from a1 to z26"),
        ("/setup/stones", json!({"a2": "black"}), "a2 has nothing under it"),
        ("/setup/stones", json!({"z1": "black"}), "z1 is off the board"),
        ("/setup/rules/width", json!(263), "cannot be 263x6"),
        ("/setup/rules/connect", json!(0), "cannot be 0 long"),
        ("/setup/rules/variant", json!("renju"), "for five in a row"),
        ("/setup/turn", json!("red"), "unknown variant"),
    ] {
        let error = from_value::<Board>(changed(form.clone(), pointer, value)).unwrap_err();
        assert!(error.to_string().contains(cause), "{pointer}: {error}");
    }
    let form = json!(Game::from(board(Rules::GOMOKU, "h8")));
    for (undone, cause) in [
        (json!(["defer"]), "action 2: there is no such choice"),
        (json!(["set-up"]), "action 2: there is no such choice"),
        (json!([{"resign": "black"}, {"place": "a1"}]), "action 3: the game is over"),
    ] {
        let error = from_value::<Game>(changed(form.clone(), "/undone", undone)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
