//! The engine behind the Gomocup protocol; see `docs/protocol.md`.
//! Managers read stderr too, so nothing but protocol lines is ever written.

mod brain;
mod command;
#[path = "../../line_reader.rs"]
mod line_reader;
mod messages;
mod position;
mod settings;
mod yixin;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use ai::Stop;
use ai::host::parse_arguments;
use clap::Parser;

use crate::brain::{Arrival, Brain};
use crate::command::Interrupt;
use crate::line_reader::{LineReader, MAX_LINE_BYTES, TooLong};

/// How long a search may go on after END. Managers wait 0.7 s or more.
const GRACE: Duration = Duration::from_millis(400);
/// Commands that may wait while the engine thinks.
const BACKLOG: usize = 1024;

/// The inarow engine, for managers of the Gomocup protocol
///
/// It reads commands such as START 15 and TURN 7,7 from standard input, and answers on standard output.
/// All its settings are INFO commands.
#[derive(Parser)]
#[command(name = "pbrain-inarow", version)]
struct Cli {}

fn main() {
    let Cli {} = parse_arguments();
    let mut brain = Brain::default();
    for (line, arrival) in read_commands() {
        let reply = match line {
            Ok(line) => brain.answer(&line, &arrival),
            Err(TooLong) => Some(format!("ERROR a line is longer than {MAX_LINE_BYTES} bytes")),
        };
        if reply.is_some_and(|reply| writeln!(io::stdout(), "{reply}").is_err()) {
            break;
        }
        brain.ponder(&arrival.next_line);
    }
}

/// Reads on a thread of its own, so that END and YXSTOP are seen during a search.
/// They stop the searches that were asked for before them, and no later one.
fn read_commands() -> Receiver<(Result<String, TooLong>, Arrival)> {
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    thread::spawn(move || {
        let mut stop = Stop::default();
        let mut next_line = Stop::default();
        for line in LineReader::new(io::stdin().lock()) {
            std::mem::take(&mut next_line).request();
            match line.as_ref().ok().and_then(|line| line.parse().ok()) {
                Some(Interrupt::End) => {
                    drop(sender);
                    thread::sleep(GRACE);
                    return stop.request();
                }
                Some(Interrupt::Stop) => std::mem::take(&mut stop).request(),
                None => {
                    let time = Instant::now();
                    let arrival =
                        Arrival { time, stop: stop.clone(), next_line: next_line.clone() };
                    if sender.send((line, arrival)).is_err() {
                        return;
                    }
                }
            }
        }
        next_line.request();
    });
    receiver
}
