//! Helpers that several test files use.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use ai::{Analysis, Config, Engine, Limits};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Board, Point, Record, Rules};
use serde_json::Value;

pub const INAROW: &str = env!("CARGO_BIN_EXE_inarow");
pub const PBRAIN: &str = env!("CARGO_BIN_EXE_pbrain-inarow");

pub fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub fn board(rules: Rules, moves: &str) -> Board {
    Board::from_moves(rules, moves).unwrap()
}

pub fn sized(base: Rules, width: usize, height: usize, connect: usize) -> Rules {
    base.with_size(width, height).unwrap().with_connect(connect).unwrap()
}

pub fn random(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn engine(seed: u64) -> Engine {
    Engine::new(Config::default().with_seed(seed))
}

pub fn nodes(count: u64) -> Limits {
    Limits::default().with_nodes(count)
}

pub fn analyze(board: &Board) -> Analysis {
    engine(0).analyze(board, &nodes(300_000))
}

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn says(&self, text: &str) -> &Run {
        assert!(self.out.contains(text), "no {text:?} in:\n{}{}", self.out, self.err);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

pub fn inarow_command(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(INAROW);
    command
        .args(arguments.split_whitespace())
        .env("INAROW_HOME", home)
        .current_dir(std::env::temp_dir());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// A program that a shell starts in `home`, after a `prelude` such as `ulimit`.
#[cfg(unix)]
pub fn limited(prelude: &str, program: impl AsRef<Path>, home: &Path) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("{prelude}; exec \"$0\" \"$@\"")).arg(program.as_ref());
    command.env("INAROW_HOME", home).current_dir(home);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The status is -1 after a signal.
pub fn run(mut command: Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may end before it has read everything.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().unwrap_or(-1),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn inarow_at(home: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(inarow_command(home, arguments), input)
}

pub fn inarow(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    inarow_at(tempfile::tempdir().unwrap().path(), arguments, input)
}

pub fn saved_files(home: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(home.join("games")).into_iter().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
    paths.sort();
    paths
}

pub fn read_record(path: &Path) -> Record {
    Record::from_json(&std::fs::read(path).unwrap()).unwrap()
}

/// The moves of each saved game, in alphabetical order.
pub fn saved_moves(home: &Path) -> Vec<String> {
    let moves = |record: Record| record.rules().format_moves(record.game().board().moves());
    let mut games: Vec<String> =
        saved_files(home).iter().map(|path| moves(read_record(path))).collect();
    games.sort();
    games
}

/// A running `pbrain-inarow`.
pub struct Brain {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Brain {
    pub fn new() -> Brain {
        let mut command = Command::new(PBRAIN);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Brain { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn tell(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{lines}\n").as_bytes()).unwrap();
    }

    pub fn ask(&mut self, lines: &str) -> String {
        self.tell(lines);
        self.read()
    }

    pub fn read(&mut self) -> String {
        let mut reply = String::new();
        self.output.read_line(&mut reply).unwrap();
        reply.trim_end().to_owned()
    }

    /// Asks for a move, and returns its x and y.
    #[track_caller]
    pub fn ask_move(&mut self, lines: &str) -> (usize, usize) {
        let reply = self.ask(lines);
        let numbers = reply.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
        numbers.unwrap_or_else(|| panic!("{lines:?} got {reply:?}"))
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
