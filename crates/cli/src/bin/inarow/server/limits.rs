//! What a server allows. All of it lies far above what a club needs; `docs/online.md` lists it.

use std::time::Duration;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub const CONNECTIONS_OF_SEAT: usize = 16;
/// Moves and offers under one link, over all its rematches.
pub const ENTRIES: usize = 20_000;

/// From one connection in each [`RATE_WINDOW`]. Two bots can fill the largest board within that.
pub const MESSAGES: u32 = 600;
pub const RATE_WINDOW: Duration = Duration::from_secs(10);

/// For the head of a request, for the hello, and for a client to take a message.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A client's library answers each ping by itself, so a person who thinks is not silent.
pub const SILENCE: Duration = Duration::from_secs(60);

/// How long a game is kept after its last change.
pub const LIFE_UNDER_WAY: Duration = DAY.saturating_mul(180);
pub const LIFE_OTHERWISE: Duration = DAY.saturating_mul(30);
pub const SWEEP_INTERVAL: Duration = DAY;

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    /// The most games to keep
    #[arg(long = "max-games", value_name = "N", default_value_t = 10_000)]
    pub games: usize,
    /// The most players and watchers at one time
    #[arg(long = "max-connections", value_name = "N", default_value_t = 5000)]
    pub connections: usize,
    /// The most watchers of one game
    #[arg(long = "max-watchers", value_name = "N", default_value_t = 200)]
    pub watchers: usize,
}
