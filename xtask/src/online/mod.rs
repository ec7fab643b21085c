//! Tasks that put the real server under strain. All their traffic stays on loopback.

mod faults;
mod load;
mod relay;
mod server;

use anyhow::Result;

pub use self::server::Server;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Time the moves of many games at once, and report the server's memory. Linux only
    Load(load::Args),
    /// Kill the server and cut connections while terminals play, and check every game
    Faults(faults::Args),
}

pub fn run(task: &Task) -> Result<()> {
    match task {
        Task::Load(args) => load::run(args),
        Task::Faults(args) => faults::run(args),
    }
}
