//! Kills, full disks, and folders and files that cannot be used. Each is said once, and nothing is lost.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rand::RngExt;
use rand::seq::SliceRandom;
use rules::Rules;

use crate::stored::{PROGRESS, of_a_newer_version};
use crate::support::{
    INAROW, Run, inarow_at, inarow_command, limited, random, read_record, run, saved_files,
};

/// From the menu: a game of tic-tac-toe against the computer, a rematch, a review and a puzzle.
const EVENING: &str =
    "1\n1\n1\n5\nresign\nrematch\n1\n2\nresign\nreview\npuzzle\nhint\nnext\nhint\n";

#[track_caller]
fn complains_once(run: &Run, cause: &str) {
    run.says("X plays 5").says("resigns").says("Hint");
    let complaints: Vec<&str> =
        run.out.lines().filter(|line| line.contains("Cannot") || line.contains(cause)).collect();
    assert!(matches!(complaints[..], [only] if only.contains(cause)), "{complaints:#?}");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn the_last_move_shown_survives_200_kills() {
    let mut cut_short = 0;
    for seed in 0..200 {
        let (home, mut random) = (tempfile::tempdir().unwrap(), random(seed));
        let mut points: Vec<_> = Rules::GOMOKU.with_size(9, 9).unwrap().points().collect();
        points.shuffle(&mut random);
        let script: String = points.iter().map(|point| format!("{point}\n")).collect();
        let mut child = inarow_command(home.path(), "play --two-players --size 9 --connect 10")
            .spawn()
            .unwrap();
        child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut announced = lines.filter(|line| line.contains(" plays "));

        let before_the_kill = announced.by_ref().take(random.random_range(1..10)).count();
        std::thread::sleep(Duration::from_micros(random.random_range(0..3000)));
        child.kill().unwrap();
        child.wait().unwrap();

        let shown = before_the_kill + announced.count();
        let [file] = &saved_files(home.path())[..] else { panic!("seed {seed}: not one file") };
        let game = read_record(file).game();
        let saved = game.board().moves();
        assert!(saved.len() >= shown && saved == &points[..saved.len()], "seed {seed}");
        cut_short += usize::from(saved.len() < points.len());
    }
    assert!(cut_short > 0);
}

#[test]
fn a_full_disk_leaves_the_files_as_they_were() {
    let home = tempfile::tempdir().unwrap();
    inarow_at(home.path(), "play --game tictactoe --two-players", "1\n");
    fs::write(home.path().join("progress.json"), PROGRESS).unwrap();
    let game = saved_files(home.path()).remove(0);
    let before = fs::read(&game).unwrap();
    let without_room =
        |input: &str| run(limited("trap '' XFSZ; ulimit -f 0", INAROW, home.path()), input);

    complains_once(&without_room(EVENING), "Cannot save");
    without_room(&format!("load {}\n5\n", game.display())).says("O plays 5").says("Cannot save");

    assert_eq!(fs::read(&game).unwrap(), before);
    assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(home.path().join("progress.json")).unwrap(), PROGRESS);
}

#[test]
fn a_read_only_home() {
    let folder = tempfile::tempdir().unwrap();
    let (home, program) = (folder.path().join("home"), folder.path().join("inarow"));
    fs::create_dir(&home).unwrap();
    // Root may write anywhere, so another user plays, with a copy that it can reach.
    assert!(Command::new("cp").arg(INAROW).arg(&program).status().unwrap().success());
    fs::set_permissions(folder.path(), PermissionsExt::from_mode(0o755)).unwrap();
    fs::set_permissions(&home, PermissionsExt::from_mode(0o555)).unwrap();
    let mut command = limited(":", &program, &home);
    if home.metadata().unwrap().uid() == 0 {
        command.uid(65534);
    }
    complains_once(&run(command, EVENING), "Permission denied");
}

#[test]
fn a_missing_home_is_made_if_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("not/yet");
    assert!(!inarow_at(&home, "", EVENING).out.contains("Cannot"));
    assert_eq!(saved_files(&home).len(), 2);

    complains_once(&inarow_at(&home.join("progress.json/home"), "", EVENING), "Cannot save");
}

#[test]
fn a_games_folder_that_is_a_file() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("games"), "mine").unwrap();
    complains_once(&inarow_at(home.path(), "", EVENING), "Cannot save");
    assert_eq!(fs::read_to_string(home.path().join("games")).unwrap(), "mine");
}

#[test]
fn progress_that_cannot_be_read_is_kept() {
    for (text, cause) in [(&PROGRESS[..60], "damaged"), (&of_a_newer_version(PROGRESS), "newer")] {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("progress.json");
        fs::write(&path, text).unwrap();
        complains_once(&inarow_at(home.path(), "", EVENING), cause);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_damaged_save_is_reported_and_kept() {
    let home = tempfile::tempdir().unwrap();
    inarow_at(home.path(), "play --two-players", "h8\n");
    let path = &saved_files(home.path())[0];
    let damaged = fs::read(path).unwrap()[..100].to_vec();
    fs::write(path, &damaged).unwrap();

    inarow_at(home.path(), "", "1\nf\n1\n5\n").says("the file is damaged").says("X plays 5");
    inarow_at(home.path(), "play", format!("load {}\n", path.display()))
        .says("the file is damaged");
    assert_eq!(fs::read(path).unwrap(), damaged);
}
