//! Other Gomocup engines as the opponent.

use std::os::unix::fs::PermissionsExt;

use crate::support::{inarow, inarow_at, saved_moves};

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-inarow");

#[test]
fn an_engine_plays_whole_games_and_follows_undo() {
    let run =
        inarow(&format!("play --game renju --engine {BRAIN} --time 10"), "h8\nundo\na1\npass\n");
    assert_eq!(run.says("White: inarow.").out.matches("White plays").count(), 3, "{}", run.out);
    let watched = inarow(
        &format!("play --watch --opening pro --level random --engine {BRAIN} --time 10"),
        "",
    );
    assert!(watched.out.ends_with("White wins\n"), "{}", watched.out);
    assert!(
        inarow(&format!("play --game connect4 --engine {BRAIN}"), "")
            .err
            .contains("plays five in a row")
    );
    assert!(inarow("play --engine no-such-engine", "").err.contains("there is no program"));
}

#[test]
fn an_engine_that_fails_is_reported_and_the_game_is_kept() {
    for (on_move, cause) in [
        ("echo 7,7", "it played an illegal move: h8 is occupied"),
        ("echo -3,99", "it played an illegal move: -3,99 is off the board"),
        ("printf 'ERROR \\033[2J\\r'", "it said \"ERROR \u{fffd}[2J\""),
        ("exit 1", "it has exited"),
        (":", "it did not answer in time"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("pbrain-faulty");
        // Written by another process, so that no child of ours can hold the script open.
        let script = format!(
            "#!/bin/sh\nwhile read word rest; do case $word in START) echo OK;; TURN) {on_move};; esac; done"
        );
        let mut writer = std::process::Command::new("sh");
        assert!(
            writer
                .args(["-c", "printf %s \"$0\" > \"$1\"", &script])
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
        std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
        let arguments = format!("play --time 0 --engine {}", path.display());

        let input = if on_move == ":" { "h8\n" } else { "h8\nretry\ntakeover\n" };
        let run = inarow_at(home.path(), &arguments, input);

        run.says(&format!("The engine faulty failed: {cause}. The game is kept."))
            .says("Type retry");
        assert_eq!(run.out.contains("White plays"), input.contains("takeover"));
        assert!(matches!(&saved_moves(home.path())[..], [moves] if moves.starts_with("h8")));
    }
}
