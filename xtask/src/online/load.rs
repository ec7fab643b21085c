//! Many games of Gomoku at once, with a move a second in each.

use std::fs::File;
use std::io::Write;
use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use ai::desk::online::{Hello, Reply, Request, State, Terms, VERSION};
use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rules::Rules;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::server::Server;
use crate::process::peak_memory;
use crate::timing::{cpu_time_of, median};
use crate::workspace::{release_program, target_folder};

const PACE: Duration = Duration::from_secs(1);
const PROMPT: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(30);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(clap::Args)]
pub struct Args {
    /// How many at once. Each count gets a server of its own
    #[arg(long, value_delimiter = ',', default_value = "100,1000")]
    games: Vec<usize>,
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

struct Table {
    /// By seat.
    sockets: [Socket; 2],
    /// As whoever is to move has it.
    state: State,
    random: Xoshiro256PlusPlus,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    let inarow = release_program("inarow")?;
    rlimit::increase_nofile_limit(u64::MAX)?;
    for &games in &args.games {
        // The system's folder for temporary files may be in memory.
        let data = tempfile::tempdir_in(target_folder()?)?;
        println!(
            "{games} games; a line takes {:.2?} to reach this disk",
            time_of_a_write(data.path())?
        );
        measure(&Server::start(&inarow, data.path())?, games, args.seconds).await?;
    }
    Ok(())
}

async fn measure(server: &Server, games: usize, seconds: u32) -> Result<()> {
    let mut tables = Vec::new();
    for number in 0..games {
        tables.push(Table::open(server.address, number).await?);
    }
    let process = server.process.child.id();
    let cpu_before = cpu_time_of(process)?;
    let start = Instant::now() + PACE;
    let playing: JoinSet<_> = tables.into_iter().map(|table| table.play(start, seconds)).collect();
    let delays: Result<Vec<Vec<Duration>>> = playing.join_all().await.into_iter().collect();
    let mut delays = delays?.concat();
    delays.sort();

    let slowest = delays.last().context("no move was made")?;
    let prompt = delays.partition_point(|&delay| delay <= PROMPT) as f64 / delays.len() as f64;
    println!("  {} moves, {:.2}% of them within {PROMPT:?}", delays.len(), 100.0 * prompt);
    let percentile = |share: usize| delays[delays.len() * share / 100];
    println!("  median {:.1?}, 99% {:.1?}, slowest {slowest:.1?}", percentile(50), percentile(99));
    let megabytes = peak_memory(process).context("the server has ended")? as f64 * 1024.0 / 1e6;
    let load = (cpu_time_of(process)? - cpu_before).as_secs_f64() / f64::from(seconds);
    println!("  the server: at most {megabytes:.0} MB, and {:.0}% of a core", 100.0 * load);
    Ok(())
}

/// No server can confirm a move sooner than this.
fn time_of_a_write(folder: &Path) -> Result<Duration> {
    let mut file = File::create(folder.join("probe"))?;
    let mut times = Vec::new();
    for _ in 0..100 {
        let started = Instant::now();
        file.write_all(b"a line\n")?;
        file.sync_data()?;
        times.push(started.elapsed());
    }
    Ok(median(times))
}

impl Table {
    async fn open(address: SocketAddr, number: usize) -> Result<Table> {
        let url = format!("ws://{address}/games/game{number:06}");
        let terms = Terms { rules: Rules::GOMOKU, clock: Some("10+5".parse()?), first: 0 };
        let mut host = enter(&url, "h", Some(terms)).await?;
        let guest = enter(&url, "g", None).await?;
        let state = next_state(&mut host, |state| state.to_act.is_some()).await?;
        let random = Xoshiro256PlusPlus::seed_from_u64(number as u64);
        Ok(Table { sockets: [host, guest], state, random })
    }

    /// Returns how long each move took to reach the opponent. That counts from when it was due,
    /// so a server that falls behind gains nothing by it.
    async fn play(mut self, start: Instant, seconds: u32) -> Result<Vec<Duration>> {
        let first = start + PACE.mul_f64(self.random.random());
        let mut delays = Vec::new();
        for due in (0..seconds).map(|second| first + PACE * second) {
            let Some(seat) = self.state.to_act else { break };
            let step = self.state.step;
            let action = self.state.legal.choose(&mut self.random).context("no move")?.clone();
            sleep_until(due).await;
            send(&mut self.sockets[seat], &Request::Act { step, action }).await?;
            self.state = next_state(&mut self.sockets[1 - seat], |state| state.step > step).await?;
            delays.push(due.elapsed());
            next_state(&mut self.sockets[seat], |state| state.step > step).await?;
        }
        Ok(delays)
    }
}

async fn enter(url: &str, letter: &str, create: Option<Terms>) -> Result<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = connect_async_with_config(url, Some(config), true).await?;
    let secret = Some(letter.repeat(32));
    let hello = Hello { version: VERSION, secret, name: letter.to_owned(), create };
    send(&mut socket, &Request::Hello(hello)).await?;
    next_state(&mut socket, |_| true).await?;
    Ok(socket)
}

async fn send(socket: &mut Socket, request: &Request) -> Result<()> {
    Ok(socket.send(Message::text(request.to_json())).await?)
}

async fn next_state(socket: &mut Socket, is_wanted: impl Fn(&State) -> bool) -> Result<State> {
    loop {
        let message = timeout(PATIENCE, socket.next()).await?.context("the server hung up")??;
        let Message::Text(text) = message else { continue };
        match serde_json::from_str(&text)? {
            Reply::State(state) if is_wanted(&state) => return Ok(*state),
            Reply::Error { message, .. } => bail!("the server refused: {message}"),
            Reply::State(_) | Reply::Done | Reply::Beat => {}
        }
    }
}
