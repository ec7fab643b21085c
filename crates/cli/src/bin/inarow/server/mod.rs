//! `inarow serve`: hosts online games, and the site.

mod greeting;
mod hall;
mod journal;
mod limits;
mod room;
mod routes;
mod session;
mod shelf;
mod site;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::Arc;

use ai::desk::online::{DEFAULT_PORT, Server};
use ai::text::Text;
use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};

use self::hall::Hall;
use self::limits::{Limits, PATIENCE};
use self::routes::Host;
use self::shelf::Shelf;
use crate::failure::Failure;
use crate::language::render;
use crate::say;

/// Each waits for the disk with one game's move. The system joins those that wait together.
const DISK_THREADS: usize = 128;
/// After a restart, all clients come back at once.
const WAITING_CONNECTIONS: u32 = 4096;
/// The head of a request is at most this long.
const HEAD_BYTES: usize = 16 << 10;

#[derive(clap::Args)]
pub struct Args {
    /// An address, a port or both. 0.0.0.0 opens the server to your network, and port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:5151", value_parser = parse_address)]
    listen: SocketAddr,
    /// The site, for players in a browser [default: the one that came with the program]
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    /// Where to keep the games [default: server, in the folder of your saved games]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// The site's public address, like play.example.org. Pages of other public names are refused
    #[arg(long, value_name = "ADDRESS", value_parser = parse_origin)]
    origin: Vec<Server>,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let site = site::find(args.web.as_deref())?;
    let folder = match &args.data {
        Some(folder) => folder.clone(),
        None => ai::host::store().path("server")?,
    };
    let hall = Arc::new(Hall::new(Shelf::open(&folder, args.limits.games)?, args.limits));
    // The usual limit of 1,024 open files would be one on connections too. If it stays, they wait.
    let _ = rlimit::increase_nofile_limit(u64::MAX);

    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    runtime.enable_all().max_blocking_threads(DISK_THREADS).build()?.block_on(async {
        let listener = listen(args.listen)
            .map_err(|cause| say::cannot_listen(Text::verbatim(args.listen), cause.into()))?;
        let lines = greeting::lines(listener.local_addr()?, &folder, site.is_some());
        let greeting: String = lines.iter().map(|line| render(line) + "\n").collect();
        // Games can be served even if nobody reads this.
        let _ = io::stdout().write_all(greeting.as_bytes());
        tokio::spawn(Arc::clone(&hall).keep_tidy());
        serve(listener, routes::router(Host { hall, site, origins: args.origin.clone() })).await
    })
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Else the port stays taken for a minute after a restart. On Windows the option means more than that.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(WAITING_CONNECTIONS)
}

/// `axum::serve` would wait for ever for a client that never finishes its request.
/// It needs no orderly end, since all that was confirmed is on disk.
async fn serve(mut listener: TcpListener, router: Router) -> ! {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(HEAD_BYTES);
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        // Without it, a move is only slower.
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}

// clap shows the errors of these two, in English like its own.

fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim();
    if let Ok(port) = text.trim_start_matches(':').parse::<u16>()
        && text.parse::<IpAddr>().is_err()
    {
        return Ok(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port));
    }
    let found = text.to_socket_addrs().or_else(|_| (text, DEFAULT_PORT).to_socket_addrs());
    let first = found.ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    first.ok_or_else(|| say::not_an_address().to_string())
}

fn parse_origin(text: &str) -> Result<Server, String> {
    Server::read(text).map_err(|cause| cause.to_string())
}
