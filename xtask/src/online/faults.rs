//! Real terminals play games that are fixed beforehand, while the server is killed and connections are cut.
//!
//! A terminal goes on to its next move only once the last is confirmed. So if a confirmed move were
//! lost or doubled, the game that the two save would differ from the one that was fixed.

use std::fs::{self, File};
use std::io::Write;
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use ai::host::store_at;
use anyhow::{Context, Result, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::{Action, Game, Rules};
use tempfile::TempDir;

use super::relay::Relay;
use super::server::Server;
use crate::process::{Owned, wait_until};
use crate::workspace::{debug_programs, program_in};

const GAMES_AT_ONCE: usize = 8;
/// Only a game that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

#[derive(clap::Args)]
pub struct Args {
    /// Go on until the server has been killed so often
    #[arg(long, default_value_t = 100)]
    kills: usize,
    /// And until so many connections have been cut, beside those that a kill ends
    #[arg(long, default_value_t = 1000)]
    cuts: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

struct Terminal {
    process: Owned,
    home: TempDir,
}

struct Pairing {
    fixed: Game,
    /// Black's, and White's.
    terminals: [Terminal; 2],
}

pub fn run(args: &Args) -> Result<()> {
    let inarow = program_in(&debug_programs()?, "inarow");
    let data = tempfile::tempdir()?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let mut server = Server::start(&inarow, data.path())?;
    let relay = Relay::start(server.address, Xoshiro256PlusPlus::from_rng(&mut random))?;
    let mut kills = 0;
    let mut finished: Vec<usize> = Vec::new();
    while kills < args.kills || relay.switches().cuts < args.cuts {
        relay.switches().is_cutting = false;
        let seat = |_| Pairing::seat(&inarow, relay.address, random_game(&mut random));
        let mut pairings: Vec<Pairing> = (0..GAMES_AT_ONCE).map(seat).collect::<Result<_>>()?;
        relay.switches().is_cutting = true;
        pairings.iter_mut().try_for_each(Pairing::type_moves)?;

        let deadline = Instant::now() + PATIENCE;
        loop {
            sleep(Duration::from_millis(random.random_range(100..600)));
            for pairing in pairings.extract_if(.., |pairing| pairing.has_ended()) {
                pairing.check()?;
                finished.push(pairing.fixed.played().len());
            }
            let Some(open) = pairings.first() else { break };
            ensure!(Instant::now() < deadline, "a game hangs:\n{}", open.terminals[0].sentences());
            drop(server);
            kills += 1;
            server = Server::start(&inarow, data.path())?;
            relay.switches().server = server.address;
        }
    }
    let moves: usize = finished.iter().sum();
    println!("{kills} kills and {} cut connections.", relay.switches().cuts);
    println!("All {} games finished, with each of their {moves} moves once.", finished.len());
    Ok(())
}

fn random_game(random: &mut Xoshiro256PlusPlus) -> Game {
    let mut game = Game::new(Rules::GOMOKU);
    while let Some(&point) = game.board().legal_moves().choose(random) {
        game.act(Action::Place(point)).expect("the move is legal");
    }
    game
}

impl Pairing {
    fn seat(inarow: &Path, server: SocketAddr, fixed: Game) -> Result<Pairing> {
        let host =
            Terminal::start(inarow, &format!("play --first 1 --clock 10+0 --invite {server}"))?;
        let link = wait_until("a link", || {
            Ok(host.output().split_once('\n').map(|(line, _)| line.to_owned()))
        })?;
        let guest = Terminal::start(inarow, &format!("join {link}"))?;
        wait_until("the guest's board", || Ok((!guest.output().is_empty()).then_some(())))?;
        Ok(Pairing { fixed, terminals: [host, guest] })
    }

    fn type_moves(&mut self) -> Result<()> {
        for (index, played) in self.fixed.board().moves().iter().enumerate() {
            let input = self.terminals[index % 2].process.child.stdin.as_mut();
            writeln!(input.context("no input")?, "{played}")?;
        }
        Ok(())
    }

    fn has_ended(&self) -> bool {
        let is_over = |game: &Game| game.outcome().is_some();
        self.terminals.iter().all(|terminal| terminal.saved_games().iter().any(is_over))
    }

    fn check(&self) -> Result<()> {
        for terminal in &self.terminals {
            let is_right = matches!(&terminal.saved_games()[..], [game] if game.played() == self.fixed.played());
            ensure!(is_right, "not the game {:?}:\n{}", self.fixed.played(), terminal.sentences());
        }
        Ok(())
    }
}

impl Terminal {
    fn start(inarow: &Path, arguments: &str) -> Result<Terminal> {
        let home = tempfile::tempdir()?;
        let mut command = Command::new(inarow);
        command.args(arguments.split(' ')).env("INAROW_HOME", home.path());
        command.stdin(Stdio::piped()).stdout(File::create(home.path().join("output"))?);
        Ok(Terminal { process: Owned { child: command.spawn()? }, home })
    }

    fn output(&self) -> String {
        fs::read_to_string(self.home.path().join("output")).unwrap_or_default()
    }

    /// Its output without the boards.
    fn sentences(&self) -> String {
        self.output()
            .split_inclusive('\n')
            .filter(|line| line.starts_with(char::is_uppercase))
            .collect()
    }

    fn saved_games(&self) -> Vec<Game> {
        store_at(self.home.path())
            .games()
            .filter_map(|saved| Some(saved.record.ok()?.game()))
            .collect()
    }
}
