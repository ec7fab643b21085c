//! `inarow convert`, `inarow study`, and `--load`.

use std::path::Path;

use crate::support::{Run, inarow, inarow_at, read_record, saved_files};

const TREE: &str = "(;GM[4]PB[<b>\u{1b}[31m&\"\\]]PW[白]XY[kept];B[hh]C[start](;W[ig];B[jf])(;W[hg]C[other]))(;B[aa])";

fn with_file(home: &Path, arguments: &str, input: &str) -> Run {
    let path = home.join("tree.dat");
    std::fs::write(&path, TREE).unwrap();
    inarow_at(
        home,
        &arguments.replace("FILE", path.to_str().unwrap()).replace("HOME", home.to_str().unwrap()),
        input,
    )
}

#[test]
fn a_conversion_says_what_it_drops_and_what_it_guesses() {
    let run = inarow("convert - --to pos", TREE);
    assert_eq!((run.status, run.out.as_str()), (0, "h8i9j10\na15\n"));
    assert_eq!(
        run.err,
        "note: pos drops: variations; comments; players' names; game information and marks\n"
    );
    assert!(
        inarow("convert - --to psq", TREE).err.contains("all but one of the 2 games (--number")
    );
    assert_eq!(inarow("convert - --to pos --number 2", TREE).out, "a15\n");
    let back = inarow("convert - --to sgf", inarow("convert - --to json", TREE).out);
    assert!(back.says("XY[kept]").says("C[other]").err.is_empty());
    assert!(inarow("convert - --to pos", "q3r4").err.contains("20x20 was assumed (--size"));
    assert!(inarow("convert - --to pos", "519").err.contains("(--game"));
}

#[test]
fn a_bad_game_is_reported_and_the_others_are_written() {
    let run = inarow("convert - --to pos", "h8i9\nh8h8\na1b2\n");
    assert_eq!((run.status, run.out.as_str()), (2, "h8i9\na1b2\n"));
    assert!(run.err.starts_with("game 2, line 2: move 2: h8 is occupied\n"), "{}", run.err);
}

#[test]
fn pictures_are_numbered_names_stay_text_and_no_file_is_replaced() {
    let svg = inarow("convert - --to svg", TREE);
    svg.says(">3</text>").says("&lt;b&gt;\u{fffd}[31m&amp;&quot;] v 白");
    let home = tempfile::tempdir().unwrap();
    assert_eq!(with_file(home.path(), "convert FILE -o HOME/out.png", "").status, 0);
    let picture = std::fs::read(home.path().join("out.png")).unwrap();
    assert!(picture.starts_with(b"\x89PNG"));
    let refused = with_file(home.path(), "convert FILE --to pos -o HOME/out.png", "");
    assert!(refused.status == 2 && refused.err.contains("--force"));
    assert_eq!(std::fs::read(home.path().join("out.png")).unwrap(), picture);
    with_file(home.path(), "convert FILE --to pos -o HOME/out.png --force", "");
    assert_eq!(std::fs::read(home.path().join("out.png")).unwrap(), b"h8i9j10\na15\n");
}

#[test]
fn play_and_analyze_load_any_file_and_leave_it_alone() {
    let home = tempfile::tempdir().unwrap();
    let run = with_file(home.path(), "play --load FILE --level 1", "a1\n");
    run.says("This is game 1 of 2").says("White to move (O, You)").says("Black plays");
    assert_eq!(read_record(&saved_files(home.path())[0]).game().board().moves().len(), 5);
    assert_eq!(std::fs::read_to_string(home.path().join("tree.dat")).unwrap(), TREE);
    with_file(home.path(), "analyze --load FILE --ply 2 --nodes 1000", "").says("Black to move");
}

#[test]
fn the_terminal_steps_through_a_tree_and_keeps_edits() {
    let home = tempfile::tempdir().unwrap();
    let script = "first\nnext\n\nvar\npromote\na1\ncomment mine\ngames\ngame 3\nsave HOME/new.sgf\ngame 2\nplay\n";
    let run = with_file(
        home.path(),
        "study FILE",
        &script.replace("HOME", home.path().to_str().unwrap()),
    );
    run.says("Next: i9 or h9\nstart\nMove 1 of 3 (h8)")
        .says("other\nMove 2 of 2 (h9)")
        .says("numbered from 1 to 2");
    assert!(!run.says("2 of 2 games").says("White to move (O, You)").out.contains('\u{1b}'));
    let saved = std::fs::read_to_string(home.path().join("new.sgf")).unwrap();
    assert_eq!(inarow("convert - --to pos", &saved).out, "h8h9a1\na15\n");
    let kept = saved_files(home.path())
        .iter()
        .map(|path| read_record(path))
        .find(|record| record.tag("mode") == Some("study"))
        .unwrap();
    assert_eq!(kept.comment(kept.current()), "mine");
}
