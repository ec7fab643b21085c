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

#[test]
fn openings_have_at_least_the_stones_that_were_asked_for() {
    let home = tempfile::tempdir().unwrap();
    let draw = |fewest| {
        xtask(home.path(), &format!("openings --count 12 --nodes 500 --fewest-stones {fewest}"))
    };
    let stones = |line: &str| line.matches(char::is_alphabetic).count();

    assert_eq!(draw(6).unwrap().lines().map(stones).collect::<Vec<_>>(), [6; 12]);
    assert!(draw(7).unwrap_err().contains("--fewest-stones"));
}

/// `train` itself fails unless the engine gives its numbers.
#[test]
fn training_learns_from_nothing_and_writes_what_the_engine_reads() {
    let home = tempfile::tempdir().unwrap();
    let run = |arguments: &str| xtask(home.path(), arguments).unwrap();
    run("selfplay games --nodes 500 --games 161");
    run("selfplay games --nodes 500 --games 41 --game renju --size 13");
    run("selfplay games --nodes 500 --games 1 --game standard --size 26x17");
    run("selfplay games --nodes 500 --games 1 --game caro --size 9");

    let report = run("train games --afresh --epochs 10 -o network");

    let move_loss = |report: &str| -> f32 {
        let mut lines = report.lines().skip_while(|line| !line.starts_with("the new weights"));
        let held_out = lines.find(|line| line.contains("freestyle")).unwrap();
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
fn a_tuning_resumes_from_its_file_and_leaves_a_strange_one_alone() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("numbers");
    std::fs::write(home.path().join("openings"), "h8i9j7").unwrap();
    let tune = |games| {
        xtask(home.path(), &format!("tune numbers --openings openings --time 1 --games {games}"))
    };
    let first = include_str!("../../tests/data/tuning-v1.txt");
    std::fs::write(&path, first).unwrap();

    assert!(
        tune(6)
            .unwrap()
            .lines()
            .any(|line| line.starts_with("threat_margin") && line.ends_with("-> 321"))
    );
    tune(8).unwrap();
    assert!(std::fs::read_to_string(&path).unwrap().contains("\npairs 4\n"));

    for (old, new, complaint) in [
        ("format 1", "format 2", "not from a tuning of this format"),
        ("threat_margin", "treat_margin", "no number treat_margin"),
        ("321.250", "NaN", "expected a number in"),
    ] {
        std::fs::write(&path, first.replace(old, new)).unwrap();
        assert!(tune(8).unwrap_err().contains(complaint));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), first.replace(old, new));
    }
}

#[test]
fn a_match_by_nodes_repeats_exactly() {
    let home = tempfile::tempdir().unwrap();
    let log = |name: &str| {
        xtask(home.path(), &format!("match 8 6 --games 2 --nodes 3000 --log {name}")).unwrap();
        std::fs::read_to_string(home.path().join(name)).unwrap()
    };
    let first = log("one");
    assert!(first.contains("3000 nodes"));
    assert_eq!(first, log("two"));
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
