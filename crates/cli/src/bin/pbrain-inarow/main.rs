//! The engine behind the Gomocup protocol; see `docs/protocol.md`.
//! Managers read stderr too, so nothing but protocol lines is ever written.

mod brain;
#[path = "../../line_reader.rs"]
mod line_reader;
mod settings;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use ai::Stop;

use crate::brain::Brain;
use crate::line_reader::{LineReader, MAX_LINE_BYTES, TooLong};

/// How long a search may go on after END. Managers wait 0.7 s or more.
const GRACE: Duration = Duration::from_millis(400);
/// Commands that may wait while the engine thinks.
const BACKLOG: usize = 1024;

fn main() {
    let stop = Stop::default();
    let commands = read_commands(stop.clone());
    let mut brain = Brain::new(stop);
    for (line, received) in commands {
        let reply = match line {
            Ok(line) => brain.answer(&line, received),
            Err(TooLong) => Some(format!("ERROR a line is longer than {MAX_LINE_BYTES} bytes")),
        };
        if reply.is_some_and(|reply| writeln!(io::stdout(), "{reply}").is_err()) {
            break;
        }
    }
}

/// Reads on a thread of its own, so that END is seen during a search. Each line
/// comes with the moment at which it arrived, when the manager started its clock.
fn read_commands(stop: Stop) -> Receiver<(Result<String, TooLong>, Instant)> {
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    thread::spawn(move || {
        for line in LineReader::new(io::stdin().lock()) {
            if line.as_ref().is_ok_and(|line| line.eq_ignore_ascii_case("END")) {
                drop(sender);
                thread::sleep(GRACE);
                return stop.request();
            }
            if sender.send((line, Instant::now())).is_err() {
                return;
            }
        }
    });
    receiver
}
