//! The real `inarow serve`, on loopback.

mod client;
mod limits;
mod nonsense;
mod play;
mod site;
mod storage;
mod terminals;

use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Child, Command};

use tempfile::TempDir;

use crate::support::inarow_command;

struct Server {
    child: Child,
    home: TempDir,
    /// Like `127.0.0.1:40000`.
    address: String,
}

impl Server {
    fn start(flags: &str) -> Server {
        let home = tempfile::tempdir().unwrap();
        let command = inarow_command(home.path(), &format!("serve --listen 0 {flags}"));
        Server::of(command, home)
    }

    fn of(command: Command, home: TempDir) -> Server {
        let (child, address) = spawn(command);
        Server { child, home, address }
    }

    /// Returns what it wrote as errors.
    fn kill(&mut self) -> String {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        let mut errors = String::new();
        self.child.stderr.as_mut().unwrap().read_to_string(&mut errors).unwrap();
        errors
    }

    /// It comes back at another port, since another test may have taken its own.
    fn restart(&mut self) {
        self.kill();
        (self.child, self.address) = spawn(inarow_command(self.home.path(), "serve --listen 0"));
    }

    fn file_of(&self, game: &str) -> PathBuf {
        self.home.path().join(format!("server/{game}.jsonl"))
    }
}

fn spawn(mut command: Command) -> (Child, String) {
    let mut child = command.spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let address = line.trim().strip_prefix("Serving at http://").unwrap();
    (child, address.trim_end_matches('/').to_owned())
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
