//! What happens past each limit.

use std::io::{Read, Write};

use serde_json::json;

use super::Server;
use super::client::{GAME, connect_four, creating, hello, play, watching};

#[test]
fn games_watchers_and_connections_are_counted() {
    let server = Server::start("--max-games 1 --max-watchers 1 --max-connections 4");
    let mut pair = server.pair(GAME, connect_four());
    assert_eq!(server.refusal("othergame", creating(connect_four())), "too-many-games");
    let _watcher = server.enter(GAME, watching());
    assert_eq!(server.refusal(GAME, watching()), "too-many-watchers");
    let _second_tab = server.enter(GAME, hello(0));
    assert_eq!(server.refusal(GAME, hello(0)), "too-many-connections");
    play(&mut pair, 0, "d1 d2");
}

#[test]
fn a_message_that_is_too_large_ends_only_its_connection() {
    let server = Server::start("");
    let [mut host, mut guest] = server.pair(GAME, connect_four());
    let padded = |bytes: usize| format!("{:bytes$}", r#"{"type":"act","step":0,"action":"d1"}"#);
    assert_eq!(host.ask(padded(4096)), "done");
    assert_eq!(host.ask(padded(4097)), "too-large");
    assert_eq!(guest.act(1, "d2"), "done");
}

#[test]
fn a_flood_ends_only_its_connection() {
    let server = Server::start("");
    let [mut host, mut guest] = server.pair(GAME, connect_four());
    let codes = std::iter::repeat_with(|| guest.act(0, "d1"));
    assert_eq!(codes.take(5000).find(|code| code != "not-your-turn").unwrap(), "too-fast");
    assert_eq!(host.act(0, "d1"), "done");
}

#[test]
fn clients_that_say_nothing_are_sent_away() {
    let server = Server::start("");
    let mut no_hello = server.connect(GAME);
    let mut half_request = server.stream();
    half_request.write_all(b"GET / HT").unwrap();
    play(&mut server.pair(GAME, connect_four()), 0, "d1 d2");
    assert_eq!(no_hello.answer()["code"], "silent");
    half_request.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_watcher_who_never_reads_holds_nobody_up() {
    let server = Server::start("");
    let mut terms = connect_four();
    terms["rules"] = json!({
        "width": 26, "height": 26, "connect": 26,
        "gravity": false, "variant": "freestyle", "pieces": "stones", "opening": "free", "passes": false,
    });
    let mut pair = server.pair(GAME, terms);
    let mut deaf = server.enter(GAME, watching());
    // Each answer repeats the step with escapes, which is more in all than a socket holds.
    for _ in 0..300 {
        deaf.send(json!({ "type": "resign", "step": "\u{7f}".repeat(4000) }));
    }
    let points = (1..=20).flat_map(|row| ('a'..='y').map(move |column| format!("{column}{row}")));
    play(&mut pair, 0, &points.collect::<Vec<_>>().join(" "));
}
