//! Runs another engine through the Gomocup protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use rules::{Board, Move, Point, Rules, Stone, Variant};

use super::say;
use crate::Stop;
use crate::desk::is_gomocup_game;
use crate::text::Text;

const START_TIMEOUT: Duration = Duration::from_secs(10);
/// Some engines drop a command that follows their move at once.
const SETTLING: Duration = Duration::from_millis(3);
/// How often a wait looks for a request to stop.
const GLANCE: Duration = Duration::from_millis(10);
/// How long an engine has to exit after END.
const END_TIMEOUT: Duration = Duration::from_secs(1);
/// Longer output counts as several lines, so that a flood takes no memory.
const LINE_BYTES: u64 = 4096;
const KEPT_MESSAGES: usize = 64;
/// How much of a refusal is passed on.
const QUOTED_BYTES: usize = 120;

/// The values of `INFO rule`.
pub const RULE_NUMBERS: [(i64, Variant); 5] = [
    (0, Variant::Freestyle),
    (1, Variant::Exact),
    (4, Variant::Renju),
    (8, Variant::Caro),
    (9, Variant::CaroExact),
];

/// A point as the protocol has it: the column, and the row from the top.
pub fn coordinates(rules: Rules, point: Point) -> (usize, usize) {
    (point.column(), rules.height() - 1 - point.row())
}

pub fn point_at(rules: Rules, (x, y): (usize, usize)) -> Option<Point> {
    rules.point(x, (rules.height() - 1).checked_sub(y)?)
}

/// What to call the engine in this file.
pub(super) fn engine_name(path: &Path) -> String {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    name.trim_start_matches("pbrain-").to_owned()
}

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// The turn limit that the engine is told.
    pub time: Duration,
    /// How far past that a move may come.
    pub tolerance: Duration,
    /// What is left of its time for the whole game.
    pub clock: Option<Duration>,
    /// The nodes of a move. Not every engine heeds this.
    pub nodes: Option<u64>,
    pub threads: usize,
    pub memory: usize,
}

/// What an engine did wrong. It is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum Fault {
    Unstartable(Text),
    OtherGame,
    Exited,
    Silent,
    /// With what it said.
    Refused(String),
    Illegal(Text),
    Stopped,
}

/// A clause.
impl From<&Fault> for Text {
    fn from(fault: &Fault) -> Text {
        match fault {
            Fault::Unstartable(cause) => say::guest_unstartable(cause.clone()),
            Fault::OtherGame => say::guest_other_game(),
            Fault::Exited => say::guest_exited(),
            Fault::Silent => say::guest_silent(),
            Fault::Refused(line) => say::guest_refused(line),
            Fault::Illegal(cause) => say::guest_illegal(cause.clone()),
            Fault::Stopped => say::guest_stopped(),
        }
    }
}

#[derive(Debug)]
pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    pub terms: Terms,
    /// The position that the engine has.
    known: Option<Board>,
}

/// A legal move, the time that it took, and the last other lines before it.
#[derive(Debug)]
pub struct Answer {
    pub point: Point,
    pub elapsed: Duration,
    pub messages: Vec<String>,
}

impl Process {
    /// Engines look for their files in the working folder, so it is the program's own.
    pub fn spawn(path: &Path, terms: Terms) -> Result<Process, Fault> {
        let start = || {
            let path = path.canonicalize()?;
            let mut command = Command::new(&path);
            command.current_dir(path.parent().unwrap_or(&path));
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
        };
        let mut child = start().map_err(|cause| Fault::Unstartable(cause.into()))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).ok_or(Fault::Exited)?;
        let (sender, output) = mpsc::sync_channel(1024);
        thread::spawn(move || {
            let mut bytes = BufReader::new(stdout);
            // An engine may end its lines with a bare CR.
            while bytes.fill_buf().is_ok_and(|buffer| !buffer.is_empty()) {
                let line = (&mut bytes).take(LINE_BYTES).bytes().map_while(Result::ok);
                let line: Vec<u8> =
                    line.take_while(|byte| !matches!(byte, b'\r' | b'\n')).collect();
                if !line.is_empty()
                    && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_err()
                {
                    break;
                }
            }
        });
        Ok(Process { child, input, output, terms, known: None })
    }

    /// Gives the engine an empty board, unless it has one.
    pub fn start(&mut self, rules: Rules, stop: &Stop) -> Result<(), Fault> {
        let rule = RULE_NUMBERS.iter().find(|(_, variant)| *variant == rules.variant());
        let (rule, _) = rule.filter(|_| is_gomocup_game(rules)).ok_or(Fault::OtherGame)?;
        if self.known == Some(Board::new(rules)) {
            return Ok(());
        }
        thread::sleep(SETTLING);
        match (rules.width(), rules.height()) {
            (width, height) if width == height => self.send(&format!("START {width}"))?,
            (width, height) => self.send(&format!("RECTSTART {width},{height}"))?,
        }
        let deadline = Instant::now() + START_TIMEOUT;
        loop {
            match self.receive(deadline, stop)? {
                line if line.eq_ignore_ascii_case("OK") => break,
                line if after_word(&line, "UNKNOWN").is_some() => return Err(refusal(&line)),
                _ => {}
            }
        }
        self.known = Some(Board::new(rules));
        let Terms { clock, nodes, threads, memory, .. } = self.terms;
        let whole_game = clock.unwrap_or_default().as_millis();
        self.send(&format!("INFO rule {rule}\nINFO timeout_match {whole_game}\nINFO max_memory {memory}\nINFO thread_num {threads}"))?;
        nodes.map_or(Ok(()), |nodes| self.send(&format!("INFO max_node {nodes}")))
    }

    /// After a fault, the process is of no more use.
    pub fn ask(&mut self, board: &Board, stop: &Stop) -> Result<Answer, Fault> {
        let request = self.request(board, stop)?;
        thread::sleep(SETTLING);
        let started = Instant::now();
        let Terms { time, tolerance, clock, .. } = self.terms;
        self.send(&format!(
            "INFO timeout_turn {}\nINFO time_left {}\n{request}",
            time.as_millis(),
            clock.map_or(i32::MAX as u128, |left| left.as_millis())
        ))?;
        let mut messages: Vec<String> = Vec::new();
        loop {
            let line = self.receive(started + time + tolerance, stop)?;
            if let Some(suggested) = after_word(&line, "SUGGEST") {
                self.send(&format!("PLAY {suggested}"))?;
            } else if let Some((x, y)) = pair(&line) {
                let on_board = usize::try_from(x)
                    .ok()
                    .zip(usize::try_from(y).ok())
                    .and_then(|at| point_at(board.rules(), at));
                let point = on_board.ok_or_else(|| Fault::Illegal(say::off_the_board(x, y)))?;
                let known = self.known.insert(board.clone());
                known.play(point).map_err(|cause| Fault::Illegal(Text::from(&cause)))?;
                return Ok(Answer { point, elapsed: started.elapsed(), messages });
            }
            messages.drain(..messages.len().saturating_sub(KEPT_MESSAGES));
            messages.push(line);
        }
    }

    fn request(&mut self, board: &Board, stop: &Stop) -> Result<String, Fault> {
        let text = |point: Point| {
            let (x, y) = coordinates(board.rules(), point);
            format!("{x},{y}")
        };
        if self.known.is_none() {
            self.start(board.rules(), stop)?;
        }
        let mut before = board.clone();
        before.undo();
        if let Some(last) = board.last_move().filter(|_| self.known == Some(before)) {
            return Ok(format!("TURN {}", text(last)));
        }
        self.start(board.rules(), stop)?;
        let line = |(played, stone): (Move, Stone)| {
            let place = played.point().map_or("-1,-1".to_owned(), text);
            format!("{place},{}\n", if stone == board.turn() { 1 } else { 2 })
        };
        let stones: String = listed_moves(board).into_iter().map(line).collect();
        Ok(if stones.is_empty() { "BEGIN".to_owned() } else { format!("BOARD\n{stones}DONE") })
    }

    fn send(&mut self, lines: &str) -> Result<(), Fault> {
        let text: String = lines.lines().flat_map(|line| [line, "\r\n"]).collect();
        self.input.write_all(text.as_bytes()).map_err(|_| Fault::Exited)
    }

    fn receive(&self, deadline: Instant, stop: &Stop) -> Result<String, Fault> {
        while !stop.is_requested() {
            let wait = deadline.checked_duration_since(Instant::now()).ok_or(Fault::Silent)?;
            match self.output.recv_timeout(wait.min(GLANCE)) {
                Ok(line) if after_word(&line, "ERROR").is_some() => return Err(refusal(&line)),
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Exited),
            }
        }
        Err(Fault::Stopped)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Whatever fails here, the process is gone afterwards.
        let _ = self.send("END");
        let deadline = Instant::now() + END_TIMEOUT;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            // An engine that cannot print cannot finish.
            self.output.try_iter().take(KEPT_MESSAGES).for_each(drop);
            thread::sleep(SETTLING);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The moves for `BOARD`. A Renju engine tells the colours from their order, so set-up stones
/// take turns too, and a pass stands wherever a side has no stone. Other games leave passes out.
fn listed_moves(board: &Board) -> Vec<(Move, Stone)> {
    let setup = board.setup();
    let [black, white] = Stone::BOTH.map(|side| {
        let own = setup.stones().filter(|&(_, stone)| stone == side);
        own.map(|(point, _)| Move::Place(point)).collect::<Vec<Move>>()
    });
    let is_white_first = usize::from(setup.turn() == Stone::White);
    let rounds = white.len().max(black.len().saturating_sub(is_white_first));
    let set_up = (0..2 * rounds + is_white_first).map(|ply| {
        let own = if ply % 2 == 0 { &black } else { &white };
        own.get(ply / 2).copied().unwrap_or(Move::Pass)
    });
    let moves = set_up.chain(board.moves().iter().copied()).zip(Stone::BOTH.into_iter().cycle());
    let is_renju = board.rules().variant() == Variant::Renju;
    moves.filter(|&(played, _)| is_renju || played != Move::Pass).collect()
}

/// The rest of a line that starts with this word, in either case.
fn after_word<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let (first, rest) = line.split_at_checked(word.len())?;
    first.eq_ignore_ascii_case(word).then(|| rest.trim())
}

fn refusal(line: &str) -> Fault {
    Fault::Refused(line[..line.floor_char_boundary(QUOTED_BYTES)].to_owned())
}

fn pair(line: &str) -> Option<(i64, i64)> {
    let (x, y) = line.split_once(',')?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}
