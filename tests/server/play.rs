//! The server as a referee.

use serde_json::json;

use super::Server;
use super::client::{GAME, SECRETS, connect_four, creating, hello, play, watching};

#[test]
fn a_client_moves_only_for_its_own_seat_and_once() {
    let server = Server::start("");
    let mut host = server.enter(GAME, creating(connect_four()));
    assert_eq!(host.act(0, "d1"), "no-opponent");
    let mut guest = server.enter(GAME, hello(1));
    let mut late =
        server.enter(GAME, json!({ "type": "hello", "version": 1, "secret": "x".repeat(24) }));
    assert_eq!(
        [&host, &guest, &late].map(|client| client.state["you"].as_u64()),
        [Some(0), Some(1), None]
    );

    assert_eq!(guest.act(0, "d1"), "not-your-turn");
    assert_eq!(late.act(0, "d1"), "watcher");
    for action in ["d2", "z9", "pass", "white-resigns", "white-times-out", "draw-agreed", ""] {
        assert_eq!(host.act(0, action), "illegal", "{action}");
    }
    assert_eq!(host.act(0, "d1"), "done");
    assert_eq!(host.act(0, "d1"), "stale");
    assert_eq!(server.enter(GAME, hello(0)).act(0, "e1"), "stale");
    assert_eq!(host.act(1, "e1"), "not-your-turn");

    let state = guest.wait_for(|state| state["step"] == 1);
    assert_eq!(state["actions"], json!(["d1"]));
    assert!(state["legal"].as_array().unwrap().contains(&json!("d2")));
    assert_eq!(host.state["legal"], json!([]));
}

#[test]
fn nobody_accepts_their_own_offer_or_an_old_one() {
    let server = Server::start("");
    let mut pair = server.pair(GAME, connect_four());
    let about = |kind, step, proposal| json!({ "type": kind, "step": step, "proposal": proposal });
    assert_eq!(pair[0].ask(about("offer", 0, "take-back")), "nothing-to-take-back");
    assert_eq!(pair[0].ask(about("offer", 0, "rematch")), "not-over");
    assert_eq!(pair[0].ask(about("offer", 0, "draw")), "done");
    assert_eq!(pair[0].ask(about("accept", 0, "draw")), "no-offer");
    play(&mut pair, 0, "d1 d2");
    assert_eq!(pair[1].ask(about("accept", 0, "draw")), "stale");
    assert_eq!(pair[1].ask(about("accept", 2, "draw")), "no-offer");

    let resignation = json!({ "type": "resign", "step": 1 });
    assert_eq!(pair[1].ask(&resignation), "done");
    assert_eq!(pair[1].state["actions"][2], "white-resigns");
    assert_eq!(pair[0].ask(about("offer", 3, "rematch")), "done");
    assert_eq!(pair[1].ask(about("accept", 3, "rematch")), "done");
    assert_eq!(pair[1].ask(&resignation), "stale");
    let state = server.state_of(GAME);
    assert_eq!(
        [&state["round"], &state["wins"], &state["to_act"]],
        [&json!(1), &json!([1, 0]), &json!(1)]
    );
}

#[test]
fn a_wrong_hello_is_told_why() {
    let server = Server::start("");
    let _host = server.enter(GAME, creating(connect_four()));
    let with = |key: &str, value| {
        let mut hello = hello(1);
        hello[key] = value;
        hello
    };
    for (hello, code) in [
        (json!({ "type": "greeting", "version": 2, "more": [] }), "version"),
        (json!({ "type": "resign", "step": 0 }), "hello-first"),
        (with("secret", json!("short")), "short-secret"),
        (with("secrett", json!(SECRETS[1])), "malformed"),
        (with("name", json!("n".repeat(41))), "long-name"),
        (with("create", connect_four()), "game-exists"),
    ] {
        assert_eq!(server.refusal(GAME, hello), code);
    }
    for game in ["othergame", "..%2F..%2Fescaped", "UPPERCASE"] {
        assert_eq!(server.refusal(game, watching()), "no-such-game");
    }
    assert_eq!(server.refusal("..%2Fescaped", creating(connect_four())), "no-such-game");
    assert!(server.state_of(GAME)["players"][1].is_null());
}

#[test]
fn time_runs_out_even_for_a_player_who_has_left() {
    let server = Server::start("");
    let mut terms = connect_four();
    terms["clock"] = json!("0.02+0");
    let [mut host, guest] = server.pair(GAME, terms);
    drop(guest);
    assert_eq!(host.act(0, "d1"), "done");
    let state = host.wait_for(|state| !state["outcome"].is_null());
    assert_eq!(state["actions"], json!(["d1", "white-times-out"]));
}
