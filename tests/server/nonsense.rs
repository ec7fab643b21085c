//! Seeded nonsense at one game, while another goes on.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::Server;
use super::client::{GAME, connect_four, creating, hello, play, watching};
use crate::support::random;

/// None of these, nor anything made of them, is allowed at step 2: those with that step are for seat 1.
fn requests() -> Vec<Value> {
    vec![
        hello(0),
        creating(connect_four()),
        json!({ "type": "act", "step": 1, "action": "d2" }),
        json!({ "type": "act", "step": 2, "action": "d3" }),
        json!({ "type": "accept", "step": 2, "proposal": "draw" }),
        json!({ "type": "decline", "step": 2, "proposal": "take-back" }),
    ]
}

/// Replaces one value somewhere in it.
fn spoil(value: &mut Value, random: &mut impl Rng) {
    if let Some(fields) = value.as_object_mut().filter(|_| random.random_bool(0.95)) {
        let index = random.random_range(0..fields.len());
        return spoil(fields.values_mut().nth(index).unwrap(), random);
    }
    let odd = json!([
        null, true, -1, 0, 1, 2, 27, 1.5, 1e308, u64::MAX, "", "a0", "zz99999999999", "1e99+1e99",
        "renju", "\u{0}\u{1b}[2J", "é💥", [], [[[]]], { "type": "hello" },
    ]);
    *value = odd.as_array().unwrap().choose(random).unwrap().clone();
}

fn nonsense(random: &mut impl Rng) -> Message {
    let mut request = requests().choose(random).unwrap().clone();
    let mut letters: Vec<char> = request.to_string().chars().collect();
    let place = random.random_range(0..letters.len());
    match random.random_range(0..8) {
        0 => {}
        1 => letters.truncate(place),
        2 => letters[place] = random.random(),
        3 => letters = vec!['['; random.random_range(1..4096)],
        4 => return Message::binary(request.to_string()),
        _ => {
            spoil(&mut request, random);
            letters = request.to_string().chars().collect();
        }
    }
    Message::text(String::from_iter(letters))
}

#[test]
fn every_bad_message_gets_an_error_and_changes_nothing() {
    let mut server = Server::start("");
    play(&mut server.pair(GAME, connect_four()), 0, "d1 d2");
    let before = std::fs::read(server.file_of(GAME)).unwrap();
    let mut others = server.pair("othergame", connect_four());
    for (step, action) in "a1 b1 a2 b2 a3 b3 c1 d1 c2 d2 a4".split(' ').enumerate() {
        let mut random = random(step as u64);
        let mut client = server.enter(GAME, if step % 3 == 0 { watching() } else { hello(1) });
        for _ in 0..500 {
            let message = nonsense(&mut random);
            client.socket.send(message.clone()).unwrap();
            let answer = client.answer();
            assert!(
                answer["message"].as_str().is_some_and(|words| words.len() > 10),
                "{message}: {answer}"
            );
        }
        assert_eq!(client.ask("x".repeat(random.random_range(4097..20_000))), "too-large");
        play(&mut others, step, action);
    }
    assert!(!others[0].state["outcome"].is_null());
    assert_eq!(std::fs::read(server.file_of(GAME)).unwrap(), before);
    assert_eq!(server.kill(), "");
}

#[test]
fn odd_terms_are_refused_or_can_be_played() {
    let mut server = Server::start("");
    let mut random = random(0);
    let mut played = 0;
    for number in 0..400 {
        let game = format!("game{number:04}");
        let mut terms = connect_four();
        terms["clock"] = json!("5+3");
        spoil(&mut terms, &mut random);
        let mut host = server.connect(&game);
        host.send(creating(terms.clone()));
        if host.read()["type"] == "state" {
            let mut pair = [host, server.enter(&game, hello(1))];
            let actor = &mut pair[terms["first"].as_u64().unwrap() as usize];
            let action = actor.wait_for(|state| !state["to_act"].is_null())["legal"][0].clone();
            assert_eq!(actor.act(0, action.as_str().unwrap()), "done", "{terms}");
            played += 1;
        }
    }
    assert!((5..200).contains(&played), "{played}");
    assert_eq!(server.kill(), "");
}
