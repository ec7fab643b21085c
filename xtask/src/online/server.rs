//! A running `inarow serve`.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::process::Owned;

/// Dropping it is a kill, with no time to tidy up.
pub struct Server {
    pub process: Owned,
    pub address: SocketAddr,
}

impl Server {
    /// On any free port.
    pub fn start(inarow: &Path, data: &Path) -> Result<Server> {
        let mut command = Command::new(inarow);
        command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(data);
        let mut process = Owned { child: command.stdout(Stdio::piped()).spawn()? };
        let mut line = String::new();
        BufReader::new(process.child.stdout.take().context("no output")?).read_line(&mut line)?;
        let address = line.split('/').nth(2).context("the server did not start")?.parse()?;
        Ok(Server { process, address })
    }
}
