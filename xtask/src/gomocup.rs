//! Runs an engine that speaks the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use rules::{Board, Point, Rules, Variant};

const START_TIMEOUT: Duration = Duration::from_secs(10);
/// Some engines drop a command that follows their move at once.
const SETTLING: Duration = Duration::from_millis(3);

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// The turn limit that the engine is told.
    pub time: Duration,
    /// How far past that a move may come.
    pub tolerance: Duration,
    pub threads: usize,
    pub memory: usize,
}

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    terms: Terms,
    /// The moves that the engine knows of.
    known: Vec<Point>,
}

/// A move, the time that it took, and the MESSAGE lines before it.
pub struct Answer {
    pub point: Point,
    pub elapsed: Duration,
    pub messages: Vec<String>,
}

impl Process {
    /// Engines look for their files in the working folder, so it is the program's own.
    pub fn spawn(path: &Path, terms: Terms) -> Result<Process> {
        let failure = || format!("cannot run {}", path.display());
        let path = path.canonicalize().with_context(failure)?;
        let mut child = Command::new(&path)
            .current_dir(path.parent().unwrap_or(&path))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(failure)?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).with_context(failure)?;
        let (sender, output) = mpsc::sync_channel(1024);
        thread::spawn(move || {
            let mut lines = BufReader::new(stdout).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Process { child, input, output, terms, known: Vec::new() })
    }

    pub fn new_game(&mut self, rules: Rules) -> Result<()> {
        ensure!(
            rules.connect() == 5 && !rules.has_gravity(),
            "Gomocup engines play five in a row only"
        );
        thread::sleep(SETTLING);
        match (rules.width(), rules.height()) {
            (width, height) if width == height => self.send(&format!("START {width}"))?,
            (width, height) => self.send(&format!("RECTSTART {width},{height}"))?,
        }
        let deadline = Instant::now() + START_TIMEOUT;
        while self.receive(deadline)? != "OK" {}
        self.known.clear();
        let Terms { time, threads, memory, .. } = self.terms;
        self.send(&format!(
            "INFO rule {}\nINFO timeout_turn {}\nINFO timeout_match 0\nINFO max_memory {memory}\n\
             INFO thread_num {threads}",
            u8::from(rules.variant() == Variant::Exact),
            time.as_millis(),
        ))
    }

    /// The move is on the board, but may still be illegal.
    pub fn ask(&mut self, board: &Board) -> Result<Answer> {
        let request = self.request(board);
        thread::sleep(SETTLING);
        let started = Instant::now();
        self.send(&format!("INFO time_left {}\n{request}", i32::MAX))?;
        let mut messages = Vec::new();
        loop {
            let line = self.receive(started + self.terms.time + self.terms.tolerance)?;
            let Some((x, y)) = coordinates(&line) else {
                messages.push(line);
                continue;
            };
            let row = (board.rules().height() - 1).checked_sub(y);
            let point = row.and_then(|row| board.rules().point(x, row));
            let point = point.with_context(|| format!("{x},{y} is off the board"))?;
            self.known = [board.moves(), &[point]].concat();
            return Ok(Answer { point, elapsed: started.elapsed(), messages });
        }
    }

    fn request(&self, board: &Board) -> String {
        let text = |point: &Point| {
            format!("{},{}", point.column(), board.rules().height() - 1 - point.row())
        };
        match board.moves() {
            [] => "BEGIN".to_owned(),
            [earlier @ .., last] if earlier == self.known => format!("TURN {}", text(last)),
            moves => {
                let stone =
                    |(ply, point)| format!("{},{}\n", text(point), 1 + (moves.len() - ply) % 2);
                format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
            }
        }
    }

    fn send(&mut self, lines: &str) -> Result<()> {
        self.input.write_all(format!("{lines}\n").as_bytes()).context("the engine has exited")
    }

    fn receive(&self, deadline: Instant) -> Result<String> {
        let wait = deadline.checked_duration_since(Instant::now()).context("no answer in time")?;
        match self.output.recv_timeout(wait) {
            Ok(line) if line.starts_with("ERROR") => bail!("the engine said {line:?}"),
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Timeout) => bail!("no answer in time"),
            Err(RecvTimeoutError::Disconnected) => bail!("the engine has exited"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Whatever fails here, the process is gone afterwards.
        let _ = self.send("END");
        let _ = self.output.recv_timeout(Duration::from_millis(100));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn coordinates(line: &str) -> Option<(usize, usize)> {
    let (x, y) = line.split_once(',')?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}
