//! Self-play, training and matches, split and interrupted as on a cluster.

use std::path::Path;
use std::process::Command;

fn xtask(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = command.args(arguments.split(' ')).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn cut(path: &Path, bytes: usize) {
    let whole = std::fs::read(path).unwrap();
    std::fs::write(path, &whole[..whole.len() - bytes]).unwrap();
}

#[test]
fn shards_of_self_play_resume_and_make_the_whole() {
    let home = tempfile::tempdir().unwrap();
    let play =
        |rest: &str| xtask(home.path(), &format!("selfplay --nodes 500 --games 4 {rest}")).unwrap();
    let read = |name: &str| std::fs::read(home.path().join(name)).unwrap();
    play("whole");
    (1..=4).for_each(|part| drop(play(&format!("{part} --shard {part}/4"))));
    assert_eq!(["1", "2", "3", "4"].map(read).concat(), read("whole"));

    let whole = read("whole");
    cut(&home.path().join("whole"), 3);
    assert!(play("whole").starts_with("1 games"));
    assert_eq!(read("whole"), whole);
}

/// `train` itself fails unless the engine gives its numbers.
#[test]
fn training_learns_from_nothing_and_writes_what_the_engine_reads() {
    let home = tempfile::tempdir().unwrap();
    let run = |arguments: &str| xtask(home.path(), arguments).unwrap();
    run("selfplay games --nodes 500 --games 161");
    run("selfplay games --nodes 500 --games 41 --game renju --size 13");

    let report = run("train games --afresh --epochs 10 -o network");

    let move_loss = |report: &str| -> f32 {
        let held_out = report.lines().find(|line| line.starts_with("the new weights")).unwrap();
        held_out.split(' ').skip_while(|&word| word != "move").nth(1).unwrap().parse().unwrap()
    };
    // Guessing scores about 3.5.
    assert!(move_loss(&report) < 2.8, "{report}");
    // One pass alone learns next to nothing, so this shows that it went on from the first weights.
    let further = run("train games --from network --epochs 1 -o further");
    assert!(move_loss(&further) < move_loss(&report) + 0.02, "{report}{further}");
    assert!(
        ai::lab::Weights::parse(&std::fs::read(home.path().join("network")).unwrap()).is_some()
    );
}

#[test]
fn shards_of_a_match_resume_and_add_up_but_do_not_mix() {
    let home = tempfile::tempdir().unwrap();
    let run = |arguments: &str| xtask(home.path(), arguments);
    let play = |rest: &str| run(&format!("match 3 2 --game connect4 --games 20 --log {rest}"));
    play("whole").unwrap();
    play("one --shard 1/2").unwrap();
    play("two --shard 2/2").unwrap();
    cut(&home.path().join("two"), 3);
    assert_ne!(run("tally one two"), run("tally whole"));
    play("two --shard 2/2").unwrap();
    assert_eq!(run("tally one two").unwrap(), run("tally whole").unwrap());

    assert!(run("tally one whole").unwrap_err().contains("pair 0 is there twice"));
    assert!(play("one --seed 9").unwrap_err().contains("it is from another match"));
}

#[test]
fn a_match_log_of_version_1_opens_and_a_newer_one_is_left_alone() {
    let (home, log) = (tempfile::tempdir().unwrap(), include_str!("../../tests/data/match-v1.log"));
    let (path, newer) = (home.path().join("log"), log.replace("format 1", "format 2"));
    std::fs::write(&path, log).unwrap();
    assert!(xtask(home.path(), "tally log").unwrap().contains("2-0-2"));

    std::fs::write(&path, &newer).unwrap();
    let refusal = xtask(home.path(), "match 2 1 --game connect4 --log log").unwrap_err();
    assert!(refusal.contains("not from a match of this format"), "{refusal}");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), newer);
}
