//! `inarow analyze`.

use serde_json::{Value, json};

use crate::support::inarow;

fn analyze(arguments: &str) -> Value {
    inarow(&format!("analyze --json {arguments}"), "").json()
}

#[test]
fn json_has_the_best_move_the_outcome_and_its_distance() {
    for (arguments, expected) in [
        ("--game tictactoe --moves 1425", json!(["3", "win", 1])),
        ("--game tictactoe --moves 1", json!(["5", "draw", 8])),
        ("--game tictactoe --moves 14253", json!([null, "loss", 0])),
        ("--game tictactoe --moves 123546879", json!([null, "draw", 0])),
        ("--game connect4 --size 12x6 --moves 12,1,12,1,12,1", json!(["12", "win", 1])),
        ("--game gomoku --moves h8g8i8a1j8a3k9a5k10c1", json!(["k8", "win", 5])),
    ] {
        let report = analyze(arguments);
        assert_eq!(
            json!([report["best"], report["outcome"], report["plies"]]),
            expected,
            "{arguments}"
        );
        assert!(
            report["lines"].is_array() && report["nodes"].is_u64() && report["millis"].is_u64()
        );
    }
}

#[test]
fn an_unproved_position_has_estimates_in_order() {
    let report = analyze("--moves h8h9j10 --nodes 20000 --lines 3");
    assert_eq!(
        json!([report["outcome"], report["plies"], report["nodes"]]),
        json!([null, null, 20000])
    );
    let lines = report["lines"].as_array().unwrap();
    assert_eq!(
        (lines.len(), &lines[0]["move"], &lines[0]["moves"][0]),
        (3, &report["best"], &report["best"])
    );
    assert!(lines.is_sorted_by_key(|line| -line["estimate"].as_i64().unwrap()));
    assert_eq!(report["lines"], analyze("--moves h8h9j10 --nodes 20000 --lines 3")["lines"]);
}

#[test]
fn the_text_names_who_is_winning() {
    inarow("analyze --game connect4 --moves 44553", "")
        .says("Yellow to move. Red wins in 1 (proved).");
    inarow("analyze --game tictactoe --moves 14253", "").says("The game is over. X has won.");
}

#[test]
fn a_bad_move_list_names_the_move_and_the_reason() {
    let run = inarow("analyze --moves h8i9z3 --json", "");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
    assert!(
        run.err.starts_with("error: move 3 (z3): z3 is off the board; expected a point"),
        "{}",
        run.err
    );
}
