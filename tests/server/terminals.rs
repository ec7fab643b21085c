//! `inarow play --invite` and `inarow join`, through pipes.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};

use serde_json::json;

use super::Server;
use super::client::{GAME, connect_four, creating, hello};
use crate::support::{inarow, inarow_at, inarow_command, saved_moves};

#[test]
fn two_scripts_play_a_whole_game() {
    let server = Server::start("");
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let flags = format!("play --invite {} --game tictactoe --first 1", server.address);
    let mut host = inarow_command(homes[0].path(), &flags).spawn().unwrap();
    host.stdin.take().unwrap().write_all(b"1\n2\n3\n").unwrap();
    let mut output = BufReader::new(host.stdout.take().unwrap());
    let mut link = String::new();
    output.read_line(&mut link).unwrap();
    assert!(link.starts_with(&format!("http://{}/#join=", server.address)), "{link}");

    let guest = inarow_at(homes[1].path(), &format!("join {link}"), "4\n5\n");
    let mut said = String::new();
    output.read_to_string(&mut said).unwrap();
    assert!(host.wait().unwrap().success() && guest.status == 0);
    for (said, home) in [said, guest.out].iter().zip(&homes) {
        assert!(said.ends_with("X wins\n") && !said.contains(['\u{1b}', '█']), "{said}");
        assert_eq!(saved_moves(home.path()), ["14253"]);
    }
    assert!(inarow(&format!("join {link}"), "").says("you are watching").out.ends_with("X wins\n"));
}

#[test]
fn a_name_stays_text() {
    let server = Server::start("");
    let mut greeting = creating(connect_four());
    greeting["name"] = json!("\u{1b}[2J<b>]\\\nX wins");
    let mut host = server.enter(GAME, greeting);
    let home = tempfile::tempdir().unwrap();
    let join = format!("join http://{}/#join={GAME}", server.address);
    let run = inarow_at(home.path(), &join, "resign\n");
    assert!(
        !run.says("<b>]").out.contains('\u{1b}') && !run.out.contains("\nX wins"),
        "{}",
        run.out
    );
    assert_eq!(host.wait_for(|state| state["step"] == 1)["actions"], json!(["white-resigns"]));
}

#[test]
fn seats_of_version_1_open() {
    let server = Server::start("");
    let mut host = server.enter(GAME, creating(connect_four()));
    drop(server.enter(GAME, hello(1)));
    assert_eq!(host.act(0, "d1"), "done");
    drop(host);

    let home = tempfile::tempdir().unwrap();
    let seats = include_str!("../data/seats-v1.json").replace("127.0.0.1:5151", &server.address);
    fs::write(home.path().join("seats.json"), seats).unwrap();
    inarow_at(home.path(), &format!("join http://{}/#join={GAME}", server.address), "4\n");
    assert_eq!(server.state_of(GAME)["actions"], json!(["d1", "d2"]));
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(fs::metadata(home.path().join("seats.json")).unwrap().mode() & 0o077, 0);
    }
}

#[test]
fn a_link_that_leads_nowhere_is_an_error_with_its_cause() {
    let server = Server::start("");
    for (arguments, cause) in [
        (format!("join http://{}/#join=abcdefgh2345", server.address), "no such game"),
        (format!("join http://{}/#join=abc", server.address), "cut short"),
        (format!("join http://{}/", server.address), "not an invitation"),
        (format!("play --invite http://{}/elsewhere/", server.address), "no inarow server answers"),
        ("play --invite 5151".to_owned(), "not the address of a server"),
    ] {
        let run = inarow(&arguments, "");
        assert!(run.status == 2 && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}
