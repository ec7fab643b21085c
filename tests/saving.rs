//! No save drops anything unasked, and no edit of a study is lost.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use ai::session::{Context, Opened, Store, Study};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rules::{Export, NodeId, ReadOptions, Record, Rules, Stone};

use crate::formats::case;
use crate::support::{Run, inarow, inarow_at, inarow_command, random, read_record, saved_files};

/// A home with one file in it.
struct Desk {
    home: tempfile::TempDir,
    file: PathBuf,
}

impl Desk {
    fn with(name: &str, contents: impl AsRef<[u8]>) -> Desk {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join(name);
        fs::write(&file, contents).unwrap();
        Desk { home, file }
    }

    /// `FILE` stands for the file.
    fn run(&self, arguments: &str, input: &str) -> Run {
        let name = self.file.to_str().unwrap();
        inarow_at(self.home.path(), &arguments.replace("FILE", name), input.replace("FILE", name))
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }

    fn games(&self) -> String {
        self.run("convert FILE --to pos", "").out.replace('\n', " ")
    }
}

fn two_games() -> String {
    fs::read_to_string(case("two-saved-games.sgf")).unwrap()
}

#[test]
fn a_game_is_saved_back_among_the_others() {
    let desk = Desk::with("club.sgf", two_games());
    desk.run("play --load FILE", "j10\nsave FILE\nk11\nsave! FILE\n");
    assert_eq!(desk.games(), "h8i9j10k11 a1a2a3 ");
    desk.run("play --load FILE --number 2", "b5\nsave FILE\n");
    assert_eq!(desk.games(), "h8i9j10k11 a1a2a3b5 ");
}

#[test]
fn whatever_else_would_go_is_named_first() {
    let unreadable = two_games() + "(;B[hh];W[hh])";
    let pruned = two_games().replacen(";W[ig])", "(;W[ig])(;W[hh]))", 1);
    for (name, contents, arguments, before, loss) in [
        (
            "a.sgf",
            unreadable.as_str(),
            "play --load FILE",
            "j10\n",
            "1 game that could not be read",
        ),
        ("a.sgf", &unreadable, "study FILE", "j10\n", "1 game that could not be read"),
        ("a.sgf", &pruned, "play --load FILE", "", "h8 is occupied; that variation is left out"),
        ("a.sgf", &pruned, "study FILE", "", "h8 is occupied; that variation is left out"),
        ("a.sgf", &two_games(), "play --load FILE", "new\no15\n", "2 games"),
        ("a.sgf", &two_games(), "study", "h8\n", "1 game, 1 move and names"),
        (
            "a.sgf",
            "(;B[hh]C[mine](;W[ii])(;W[jj]))",
            "play --two-players",
            "h8\ni7\n",
            "1 move and 1 comment",
        ),
        ("a.txt", "h8 (mine) i9", "study FILE", "", "1 comment"),
    ] {
        let desk = Desk::with(name, contents);
        for save in ["save", "save!"] {
            desk.run(arguments, &format!("{before}{save} FILE\n")).says("would drop").says(loss);
            assert_eq!(desk.text(), contents, "{arguments}");
        }
        desk.run(arguments, &format!("{before}save FILE\nsave! FILE\n")).says("Saved to");
        assert_ne!(desk.text(), contents, "{arguments}");
    }
}

#[test]
fn what_a_study_edited_away_needs_no_second_asking() {
    let desk = Desk::with("a.sgf", "(;B[hh](;W[ii];B[jj])(;W[aa]))");
    desk.run("study FILE", "back\ndelete\nsave! FILE\nnext\ndelete\nsave! FILE\n");
    assert_eq!(desk.games(), "h8 ");
}

#[test]
fn a_command_does_not_write_a_part_of_a_file_over_the_whole() {
    let desk = Desk::with("club.sgf", two_games());
    for arguments in
        ["convert FILE --number 1 -o FILE --force", "review FILE --nodes 1000 -o FILE --force"]
    {
        let run = desk.run(arguments, "");
        assert!(run.status == 2 && run.err.contains("would drop 1 game"), "{}", run.err);
        assert_eq!(desk.text(), two_games());
    }
    assert_eq!(desk.run("convert FILE -o FILE --force", "").status, 0);
}

#[test]
fn an_ending_never_lies() {
    for name in ["tree.lib", "club.RIF", "notes.pdf"] {
        let desk = Desk::with(name, "h8i9");
        for arguments in ["study FILE", "play --load FILE"] {
            desk.run(arguments, "save! FILE\nsave! FILE\n").says("inarow cannot write");
        }
        assert_eq!(desk.text(), "h8i9");
    }
    let desk = Desk::with("tree.lib", "h8i9");
    assert!(
        desk.run("convert FILE --to json -o FILE --force", "").err.contains("cannot write .lib")
    );
}

/// A tree of over 40,000 moves.
fn large_tree() -> String {
    let point = |index: usize| {
        format!("{}{}", (b'a' + index as u8 / 15) as char, (b'a' + index as u8 % 15) as char)
    };
    let replies = |first: usize| -> String {
        (0..225)
            .filter(|&other| other != first)
            .map(|other| format!("(;W[{}])", point(other)))
            .collect()
    };
    format!(
        "(;SZ[15]{})",
        (0..200)
            .map(|first| format!("(;B[{}]{})", point(first), replies(first)))
            .collect::<String>()
    )
}

fn open(path: &Path) -> Record {
    Opened::file(path, &ReadOptions::default()).unwrap().take(None).unwrap().0
}

#[test]
fn each_edit_of_a_large_tree_survives_a_kill_and_takes_little_room() {
    let desk = Desk::with("large.sgf", large_tree());
    let mut path = desk.file.clone();
    for (script, comment) in [
        ("h8\ncomment first\n", "first"),
        ("first\nnext\ndelete\ni9\nh8\npromote\ncomment second\n", "second"),
    ] {
        let mut child =
            inarow_command(desk.home.path(), &format!("study {}", path.display())).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == comment));
        child.kill().unwrap();
        child.wait().unwrap();
        // The study must not depend on the file that it came from.
        fs::write(&desk.file, "gone").unwrap();

        [path] = saved_files(desk.home.path()).try_into().unwrap();
        assert!(fs::metadata(&path).unwrap().len() < 2000);
        let kept = open(&path);
        assert_eq!(kept.comment(kept.current()), comment);
        assert!(kept.walk().count() > 44_000);
    }
    let edited = open(&path);
    assert_eq!(
        (edited.children(NodeId::ROOT).count(), Export::pos([&edited]).text()),
        (199, "i9h8\n")
    );
    desk.run("play", "load\n").says("A study of Gomoku");

    // After a clean exit it is an ordinary saved game.
    desk.run(&format!("study {}", path.display()), "comment third\n");
    let whole = read_record(&path);
    assert_eq!(
        (whole.walk().count(), whole.comment(whole.current())),
        (edited.walk().count(), "third")
    );
    assert_eq!(fs::read_dir(desk.home.path().join("trees")).unwrap().count(), 0);
}

#[test]
fn an_edit_that_cannot_be_kept_is_reported() {
    for tree in [large_tree(), "(;B[hh])".to_owned()] {
        let desk = Desk::with("tree.sgf", tree);
        fs::write(desk.home.path().join("games"), "no folder").unwrap();
        desk.run("study FILE", "comment mine\nquit\n").says("Cannot save");
    }
}

#[test]
fn any_edits_can_all_be_undone_and_redone() {
    let home = tempfile::tempdir().unwrap();
    let context =
        Context { store: Store::at(home.path()), threads: 1, pace: Duration::ZERO, guest: None };
    let contents = |study: &Study| -> String {
        let games =
            (0..study.game_count()).map(|index| study.game_of_file(index).unwrap().unwrap());
        Export::sgf(games).text().to_owned()
    };
    for seed in 0..20 {
        let (mut study, mut random) =
            (Study::new(&context, Rules::GOMOKU.with_size(4, 3).unwrap()), random(seed));
        let mut states = vec![contents(&study)];
        for step in 0..60 {
            let nodes: Vec<NodeId> =
                study.record().walk().map(|(node, _)| node).chain([NodeId::ROOT]).collect();
            study.go_to(*nodes.choose(&mut random).unwrap());
            let free = study.board().legal_moves().choose(&mut random).copied().unwrap();
            match random.random_range(0..12) {
                0 => drop(study.delete()),
                1 | 2 => drop(study.promote()),
                3 => study.set_comment(&format!("step {step}")),
                4 if step % 4 == 0 => {
                    study.begin_setup();
                    study.set_stone(free, Some(Stone::White)).unwrap();
                    study.finish_setup();
                }
                5 => study.select(random.random_range(0..study.game_count())).unwrap(),
                _ => study.play(free).unwrap(),
            }
            states.extend(Some(contents(&study)).filter(|now| Some(now) != states.last()));
        }
        for _ in 0..2 {
            for earlier in states.iter().rev().skip(1) {
                study.undo().unwrap();
                assert_eq!(&contents(&study), earlier, "seed {seed}");
            }
            assert!(study.undo().is_err());
            for later in &states[1..] {
                study.redo().unwrap();
                assert_eq!(&contents(&study), later, "seed {seed}");
            }
        }
    }
    let run = inarow("study", "h8\ni9\nback\ndelete\nundo\nlast\nredo\nredo\n");
    run.says("The deleted moves are back")
        .says("The moves are deleted again")
        .says("This line ends here");
}

#[test]
fn temporary_files_are_cleared_away_unless_they_are_being_written() {
    let home = tempfile::tempdir().unwrap();
    let games = home.path().join("games");
    fs::create_dir(&games).unwrap();
    let [left, busy, other] =
        [".tmpAb12Cd.tmp", ".tmpEf34Gh.tmp", "mine.tmp"].map(|name| games.join(name));
    [&left, &busy, &other].iter().for_each(|path| fs::write(path, "{").unwrap());
    let writer = fs::File::open(&busy).unwrap();
    writer.lock().unwrap();
    inarow_at(home.path(), "play", "");
    assert_eq!([left.exists(), busy.exists(), other.exists()], [false, true, true]);
}
