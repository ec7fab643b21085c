//! Kills, full disks and the files of games.

use std::fs::{self, File};
use std::io::Write;
use std::time::{Duration, SystemTime};

use serde_json::json;

use super::Server;
use super::client::{GAME, SECRETS, connect_four, hello, play, watching};

#[test]
fn a_game_goes_on_after_a_kill_in_the_middle_of_a_write() {
    let mut server = Server::start("");
    play(&mut server.pair(GAME, connect_four()), 0, "d1 d2 e1");
    server.kill();
    let mut file = File::options().append(true).open(server.file_of(GAME)).unwrap();
    file.write_all(br#"{"acted":"e"#).unwrap();

    server.restart();
    play(&mut [0, 1].map(|seat| server.enter(GAME, hello(seat))), 3, "a1 f1");
    server.restart();
    assert_eq!(server.state_of(GAME)["actions"], json!(["d1", "d2", "e1", "a1", "f1"]));
    let stored = fs::read_to_string(server.file_of(GAME)).unwrap();
    assert!(!SECRETS.iter().any(|secret| stored.contains(secret)));
}

#[test]
fn nobody_loses_time_while_the_server_is_down() {
    let mut server = Server::start("");
    let mut terms = connect_four();
    terms["clock"] = json!("5+0");
    let mut pair = server.pair(GAME, terms);
    play(&mut pair, 0, "d1 d2");
    server.restart();
    let mut guest = server.enter(GAME, hello(1));
    assert_eq!(guest.state["clock_runs"], false);
    assert_eq!(guest.state["millis_left"], json!([300_000, pair[1].state["millis_left"][1]]));
    let _host = server.enter(GAME, hello(0));
    guest.wait_for(|state| state["clock_runs"] == true);
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_damages_nothing() {
    let home = tempfile::tempdir().unwrap();
    let prelude = "trap '' XFSZ; ulimit -f 1";
    let mut command = crate::support::limited(prelude, crate::support::INAROW, home.path());
    command.args(["serve", "--listen", "0"]);
    let mut server = Server::of(command, home);
    let mut terms = connect_four();
    terms["rules"]["width"] = json!(25);
    terms["rules"]["connect"] = json!(25);
    let mut pair = server.pair(GAME, terms);
    let points: Vec<String> =
        (1..=6).flat_map(|row| ('a'..='y').map(move |column| format!("{column}{row}"))).collect();
    let step = (0..).find(|&step| pair[step % 2].act(step, &points[step]) != "done").unwrap();

    pair[step % 2].send(json!({ "type": "act", "step": step, "action": points[step] }));
    let answer = pair[step % 2].answer();
    assert_eq!(answer["code"], "not-stored");
    assert!(answer["message"].as_str().unwrap().contains("File too large"), "{answer}");
    assert_eq!(server.state_of(GAME)["actions"], json!(points[..step]));
    assert!(fs::read(server.file_of(GAME)).unwrap().ends_with(b"}\n"));

    server.restart();
    play(&mut [0, 1].map(|seat| server.enter(GAME, hello(seat))), step, &points[step]);
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let server = Server::start("");
    fs::write(server.file_of(GAME), include_str!("../data/server-game-v1.jsonl")).unwrap();
    let state = server.enter(GAME, hello(1)).state;
    for (key, value) in [
        ("you", json!(1)),
        ("round", json!(1)),
        ("draws", json!(1)),
        ("actions", json!(["c1"])),
        ("millis_left", json!([300_000, 303_000])),
        ("offer", json!({ "seat": 1, "proposal": "draw" })),
    ] {
        assert_eq!(state[key], value, "{key}");
    }
    assert_eq!(state["players"][0]["name"], "Host");
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    let server = Server::start("");
    let whole = include_str!("../data/server-game-v1.jsonl");
    for (text, cause) in [
        (whole.replace(r#""version":1"#, r#""version":2"#), "newer inarow"),
        (whole.replace("d2", "d5"), "line 5 is damaged"),
        (String::new(), "line 1 is damaged"),
    ] {
        fs::write(server.file_of(GAME), &text).unwrap();
        let mut client = server.connect(GAME);
        client.send(hello(0));
        assert!(client.answer()["message"].as_str().unwrap().contains(cause), "{cause}");
        assert_eq!(fs::read_to_string(server.file_of(GAME)).unwrap(), text);
    }
}

#[test]
fn a_game_under_way_is_kept_for_longer_than_a_finished_one() {
    let mut server = Server::start("");
    let games = [
        ("underway", "d1", 170),
        ("abandoned", "d1", 190),
        ("finished", "a1 b1 a2 b2 a3 b3 a4", 31),
    ];
    for (game, actions, days) in games {
        play(&mut server.pair(game, connect_four()), 0, actions);
        let changed = SystemTime::now() - Duration::from_secs(days * 24 * 3600);
        File::options()
            .write(true)
            .open(server.file_of(game))
            .unwrap()
            .set_modified(changed)
            .unwrap();
    }
    server.restart();
    let is_swept = || !server.file_of("abandoned").exists() && !server.file_of("finished").exists();
    assert!((0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        is_swept()
    }));
    assert_eq!(server.refusal("finished", watching()), "no-such-game");
    assert_eq!(server.state_of("underway")["step"], 1);
}
