//! Shared links, and the file that carries everything to another machine.

use std::fs;
use std::path::Path;

use ai::desk::{Document, Progress};
use ai::host::store_at;
use rules::Preset;

use crate::stored::PROGRESS;
use crate::support::{inarow, inarow_at, saved_files, saved_moves};

const BACKUP: &str = include_str!("data/backup-v1.json");

fn link_after(flags: &str, moves: &str) -> String {
    let run = inarow(
        &format!("play --two-players {flags}"),
        format!("{}\nshare\n", moves.replace(' ', "\n")),
    );
    run.out.lines().find(|line| line.contains("#inarow=")).unwrap().to_owned()
}

#[test]
fn a_link_holds_the_game_with_its_rules_and_choices() {
    assert!(
        link_after("--game connect4", "4 4 5").ends_with("#inarow=1&game=connect4&moves=445&end")
    );
    for (flags, moves, expected) in [
        ("--game renju", "h8 pass h12", "RU[Renju]"),
        ("--game connect4 --size 9x7 --connect 5", "9 9", "SZ[9:7]"),
        ("--game standard --opening swap2", "h8 h9 j10 white c3", "swap2"),
    ] {
        let link = link_after(flags, moves).replace("inarow:", "https://example.org/play/");
        let sgf = inarow(&format!("convert {link} --to sgf"), "").says(expected).out.clone();
        assert_eq!(inarow("convert - --to sgf", &link).out, sgf);
        let last = moves.rsplit(' ').next().unwrap();
        inarow("play", format!("study {link}\nshare\n"))
            .says(&format!("{last})."))
            .says(&link[link.find('#').unwrap()..]);
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let link = link_after("--game gomoku", "h8 h12");
    for length in link.find("=").unwrap() + 1..link.len() {
        let run = inarow(&format!("convert {} --to pos", &link[..length]), "");
        assert!(
            run.status == 2 && run.err.contains("Cannot open the link: its end is missing"),
            "{}",
            run.err
        );
    }
    for (wrong, cause) in [
        (link.replace("=1&", "=2&"), "needs a newer inarow"),
        (link.replace("h12", "h8"), "h8 is occupied"),
        (link.replace("game=gomoku&", ""), "holds no game"),
    ] {
        assert!(inarow(&format!("study {wrong}"), "").err.contains(cause), "{wrong}");
    }
}

fn import(home: &Path, text: &str) -> crate::support::Run {
    let path = home.join("given.json");
    fs::write(&path, text).unwrap();
    inarow_at(home, &format!("import {}", path.display()), "")
}

#[test]
fn everything_goes_to_another_machine_and_back_with_nothing_lost_or_doubled() {
    let [first, second] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let export = |home: &Path| {
        let path = home.join("all.json");
        assert_eq!(inarow_at(home, &format!("export {} --force", path.display()), "").status, 0);
        fs::read_to_string(path).unwrap()
    };
    fs::write(first.path().join("progress.json"), PROGRESS).unwrap();
    fs::write(first.path().join("settings.json"), include_str!("data/settings-v1.json")).unwrap();
    inarow_at(first.path(), "play --two-players", "h8\nsave named\nprofile new Bo\nfor expert\n");
    inarow_at(second.path(), "play --two-players", "a1\nsave named\n");

    import(second.path(), &export(first.path()))
        .says("Imported 2 games, and the progress of 2 profiles.");
    import(first.path(), &export(second.path())).says("2 more games were here already");

    for home in [first.path(), second.path()] {
        assert_eq!(saved_moves(home), ["a1", "a1", "h8", "h8"]);
        inarow_at(home, "progress --game connect4 --profile bo", "").says("rating is 500");
    }
    assert_eq!(Progress::load(&store_at(second.path())).unwrap().rating(Preset::Connect4), 830);
    let settings = |home: &Path| fs::read(home.join("settings.json")).unwrap();
    assert_eq!(settings(first.path()), settings(second.path()));
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    import(home.path(), BACKUP).says("Imported 1 game");
    let game = &saved_files(home.path())[0];
    assert_eq!(fs::read_to_string(game).unwrap(), crate::stored::GAME.replace("\r\n", "\n"));
    let age = fs::metadata(game).unwrap().modified().unwrap().duration_since(std::time::UNIX_EPOCH);
    assert_eq!(age.unwrap().as_secs(), 1_700_000_000);
    inarow_at(home.path(), "progress --game connect4 --profile Bo", "").says("rating is 830");
}

#[test]
fn a_damaged_backup_changes_nothing() {
    for (damaged, cause) in [
        (BACKUP.replace("\"kept\"", "\"../kept\""), "is damaged"),
        (BACKUP.replace("\"file\": \"", "\"file\": \"!"), "is damaged"),
        (BACKUP[..BACKUP.len() / 2].to_owned(), "damaged"),
        (crate::stored::of_a_newer_version(BACKUP), "needs a newer inarow"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let run = import(home.path(), &damaged);
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    }
}
