//! Other Gomocup engines as the opponent.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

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

/// A script that logs each line beside itself, and answers by these cases of its first word.
fn mock_engine(folder: &Path, name: &str, cases: &str) -> PathBuf {
    let path = folder.join(name);
    let script = format!(
        "#!/bin/sh\nwhile read -r line; do echo \"$line\" >> log; case ${{line%%[ \r]*}} in {cases} esac; done"
    );
    // Written by another process, so that no child of ours can hold the script open.
    let mut writer = std::process::Command::new("sh");
    writer.args(["-c", "printf %s \"$0\" > \"$1\"", &script]).arg(&path);
    assert!(writer.status().unwrap().success());
    std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
    path
}

#[test]
fn a_guest_hears_of_passes_may_suggest_and_has_time_to_end() {
    let home = tempfile::tempdir().unwrap();
    let cases = "START) echo OK;; DONE) echo suggest 1,1;; PLAY) echo 1,1;; END) sleep 0.3; echo gone >> log; exit;;";
    let (path, game) =
        (mock_engine(home.path(), "pbrain-mock", cases), home.path().join("game.txt"));
    std::fs::write(&game, "h8--").unwrap();
    let arguments = format!(
        "play --game renju --first computer --load {} --engine {}",
        game.display(),
        path.display()
    );
    inarow_at(home.path(), &arguments, "").says("Black plays b14");
    let log = std::fs::read_to_string(home.path().join("log")).unwrap();
    assert!(
        log.ends_with("BOARD\r\n7,7,1\r\n-1,-1,2\r\nDONE\r\nPLAY 1,1\r\nEND\r\ngone\n"),
        "{log:?}"
    );
}

#[test]
fn a_guest_that_knows_no_rectangles_is_said_not_to() {
    let home = tempfile::tempdir().unwrap();
    let path = mock_engine(
        home.path(),
        "pbrain-square",
        "RECTSTART) echo UNKNOWN RECTSTART;; END) exit;;",
    );
    inarow_at(home.path(), &format!("play --size 20x15 --engine {}", path.display()), "h8\n")
        .says("it said \"UNKNOWN RECTSTART\"");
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
        let cases = format!("START) echo OK;; TURN) {on_move};;");
        let path = mock_engine(home.path(), "pbrain-faulty", &cases);
        let arguments = format!("play --time 0 --engine {}", path.display());

        let input = if on_move == ":" { "h8\n" } else { "h8\nretry\ntakeover\n" };
        let run = inarow_at(home.path(), &arguments, input);

        run.says(&format!("The engine faulty failed: {cause}. The game is kept."))
            .says("Type retry");
        assert_eq!(run.out.contains("White plays"), input.contains("takeover"));
        assert!(matches!(&saved_moves(home.path())[..], [moves] if moves.starts_with("h8")));
    }
}
