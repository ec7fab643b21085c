//! A client that knows the protocol only from its manual.

use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::Server;

pub const GAME: &str = "firstgame";
pub const SECRETS: [&str; 2] = ["the-secret-of-the-first-seat", "the-secret-of-the-second-seat"];

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// The latest that was read.
    pub state: Value,
}

pub fn connect_four() -> Value {
    let rules = json!({
        "width": 7, "height": 6, "connect": 4,
        "gravity": true, "variant": "freestyle", "pieces": "discs", "opening": "free", "passes": false,
    });
    json!({ "rules": rules, "first": 0 })
}

pub fn hello(seat: usize) -> Value {
    json!({ "type": "hello", "version": 1, "secret": SECRETS[seat] })
}

pub fn creating(terms: Value) -> Value {
    json!({ "type": "hello", "version": 1, "secret": SECRETS[0], "create": terms })
}

pub fn watching() -> Value {
    json!({ "type": "hello", "version": 1 })
}

impl Server {
    /// Only a server that hangs makes it time out.
    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    pub fn connect(&self, game: &str) -> Client {
        let address = format!("ws://{}/games/{game}", self.address);
        Client {
            socket: tungstenite::client(address, self.stream()).unwrap().0,
            state: Value::Null,
        }
    }

    #[track_caller]
    pub fn enter(&self, game: &str, hello: Value) -> Client {
        let mut client = self.connect(game);
        client.send(hello);
        let reply = client.read();
        assert_eq!(reply["type"], "state", "{reply}");
        client
    }

    /// The code of the error that this hello gets.
    pub fn refusal(&self, game: &str, hello: Value) -> String {
        self.connect(game).ask(hello)
    }

    pub fn pair(&self, game: &str, terms: Value) -> [Client; 2] {
        [self.enter(game, creating(terms)), self.enter(game, hello(1))]
    }

    pub fn state_of(&self, game: &str) -> Value {
        self.enter(game, watching()).state
    }
}

impl Client {
    pub fn send(&mut self, message: impl ToString) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn read(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                let reply: Value = serde_json::from_str(&text).unwrap();
                if reply["type"] == "state" {
                    self.state = reply.clone();
                }
                return reply;
            }
        }
    }

    /// The next `done` or `error`.
    pub fn answer(&mut self) -> Value {
        loop {
            let reply = self.read();
            if reply["type"] == "done" || reply["type"] == "error" {
                return reply;
            }
        }
    }

    /// Returns `done`, or the error's code.
    pub fn ask(&mut self, message: impl ToString) -> String {
        self.send(message);
        let answer = self.answer();
        answer["code"].as_str().unwrap_or("done").to_owned()
    }

    pub fn act(&mut self, step: usize, action: &str) -> String {
        self.ask(json!({ "type": "act", "step": step, "action": action }))
    }

    pub fn wait_for(&mut self, holds: impl Fn(&Value) -> bool) -> &Value {
        while !holds(&self.state) {
            self.read();
        }
        &self.state
    }
}

/// Plays from this step on, with seat 0 at the even ones.
#[track_caller]
pub fn play(pair: &mut [Client; 2], from: usize, actions: &str) {
    for (step, action) in (from..).zip(actions.split(' ')) {
        assert_eq!(pair[step % 2].act(step, action), "done", "{action}");
    }
}
