//! The dialogue that scripts and screen readers use.

use std::io::Write;

use crate::support::{inarow, inarow_at, inarow_command, saved_moves};

#[test]
fn each_game_is_played_to_its_result_with_no_escape_codes() {
    for (game, moves, result) in [
        ("tictactoe", "1\n4\nb3\n5\n3\n", "X wins"),
        ("tictactoe", "1\n2\n3\n5\n4\n6\n8\n7\n9\n", "Draw"),
        ("connect4", "1\n4\n1\n4\n1\n4\n2\n4\n", "Yellow wins"),
        ("gomoku", "h8\na1\n8 9\na2\nJ8\na3\nk8\na4\nl8", "Black wins"),
        ("gomoku --size 19x20 --connect 2", "s20\na1\ns19\n", "Black wins"),
        ("standard", "h8\nresign\n", "Black wins"),
    ] {
        let run = inarow(&format!("play --two-players --game {game}"), moves);
        assert_eq!(
            (run.status, run.out.lines().last(), run.err.as_str()),
            (0, Some(result), ""),
            "{}",
            run.out
        );
        assert!(run.out.is_ascii() && !run.out.contains('\x1b'));
    }
}

#[test]
fn the_bare_command_asks_three_questions_with_defaults() {
    inarow("", "\n\n\n").says("Gomoku. Black: You. White: Computer (level 3).");
    inarow("", "9\nConnect Four\ngreedy\ncomputer\n")
        .says("That is not one of the answers; expected 1, 2, 3, 4")
        .says("Red: Computer (greedy). Yellow: You.")
        .says("Red plays column 4");
}

#[test]
fn after_a_bad_move_the_same_player_tries_again() {
    let run = inarow(
        "play --game connect4 --size 7x2 --two-players --first 2",
        "1\n1\n1\n8\nfour\n\n2\n",
    );
    run.says("Column 1 is full; expected a column from 1 to 7.\nRed to move (R, Player 2)")
        .says("Column 8 is off the board; expected a column from 1 to 7.")
        .says("\"four\" is not a move; expected a column from 1 to 7.")
        .says("Red plays column 2");
}

#[test]
fn input_reads_alike_however_it_was_saved() {
    let play = |input: Vec<u8>| inarow("play --game tictactoe --two-players --first 1", input).out;
    let clean = "b2\nundo\n1\n";
    for input in [
        b"\xef\xbb\xbfB2\r\nUNDO\r\n1\r\n".to_vec(),
        b"  b2 \rUndo\t\r1".to_vec(),
        "\u{feff}b2\r\nundo\r\n1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(play(input), play(clean.into()));
    }
}

#[test]
fn the_commands_work() {
    let input = "undo\nredo\n5\nundo\nredo\nhint\nhelp\nresign\n1\nrematch\nnew\nquit\n1\n";
    let run = inarow("play --game tictactoe --level 8", input);
    run.says("There is nothing to undo.")
        .says("There is nothing to redo.")
        .says("Took back 5 and ")
        .says("Played again 5 and ")
        .says("With best play it is a draw")
        .says("save [NAME]")
        .says("X resigns\nScore: You: 0, Computer: 1, draws: 0\nO wins\nThe game is over.")
        .says("X: Computer (level 8). O: You.");
    assert!(run.out.ends_with("O to move (You)\n"));
}

#[test]
fn a_script_gets_the_board_after_each_change_of_a_study_and_no_asides() {
    let run = inarow("study --game tictactoe", "5\n1\ndelete\nlesson\nstudy\n");
    run.says("Move 2 of 2 (1). X to move\n 3  1  2  3\n").says("Lesson, 1 of 5");
    assert!(run.out.ends_with("Move 1 of 1 (5). O to move\n"), "{}", run.out);
}

#[test]
fn the_computer_plays_itself() {
    assert!(inarow("play --watch --game tictactoe --level 8", "").out.ends_with("\nDraw\n"));
}

#[test]
fn named_saves_load_again_and_replace_nothing_by_accident() {
    let home = tempfile::tempdir().unwrap();
    let play = |input| inarow_at(home.path(), "play --game connect4 --two-players", input);
    play("4\nsave Étude 1\n5\n").says("Étude 1.json");
    play("1\nsave Étude 1\n").says("it exists");
    assert_eq!(saved_moves(home.path()), ["1", "4", "45"]);
    play("load nothing\nload Étude 1\n7\nload\n")
        .says("Cannot open")
        .says("Connect Four for two players, 2 moves, Red to move");
    assert_eq!(saved_moves(home.path()), ["1", "4", "45", "47"]);
    play("2\nsave! Étude 1\n");
    assert_eq!(saved_moves(home.path()), ["1", "2", "2", "45", "47"]);
}

#[test]
fn a_closed_pipe_is_a_clean_exit() {
    let home = tempfile::tempdir().unwrap();
    for arguments in ["play --two-players", "analyze --time 200"] {
        let mut child = inarow_command(home.path(), arguments).spawn().unwrap();
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all(b"h8\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn an_overlong_line_is_refused_and_play_goes_on() {
    let input = format!("{}\nh8\n", "x".repeat(100_000));
    inarow("play --two-players", input).says("That line is longer than").says("Black plays h8");
}

#[test]
fn bad_flags_exit_with_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("--size 27", "from 1 to 26"),
        ("--size 7by6", "like 9x7"),
        ("--connect 0", "from 1 to 26"),
        ("--level 9", "1 to 8, random or greedy"),
        ("--game chess", "tictactoe, connect4"),
        ("--threads 100000", "from 1 to 256"),
        ("--clock nan", "like 5+3"),
        ("--two-players --first computer", "use 1, 2 or random"),
        ("--two-players --watch", "cannot be used with"),
    ] {
        let run = inarow(&format!("play {arguments}"), "");
        assert!(run.status == 2 && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}
