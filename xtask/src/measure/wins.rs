//! Measures how many known wins the engine proves.

use std::path::{Path, PathBuf};
use std::time::Duration;

use ai::host::GameArgs;
use ai::{Config, Engine, Limits, Verdict};
use anyhow::{Result, ensure};

use crate::measure::bench::{ask_peer, figure_after};
use crate::positions::{self, Entry};

#[derive(clap::Args)]
pub struct Args {
    /// On each line, moves that leave a win for the side to move, a tab and its plies; `#` lines start a group
    file: PathBuf,
    #[command(flatten)]
    game: GameArgs,
    /// Milliseconds for each position
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    time: u64,
    /// Limit each position by nodes instead, which repeats exactly
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,
    /// Fail unless each win of the group whose heading starts so is proved, within its plies
    #[arg(long, value_name = "HEADING")]
    require: Option<String>,
    /// A Gomocup engine to give the same positions; it must report a win as "Eval +M" and its "Time"
    #[arg(long, value_name = "PATH", conflicts_with = "nodes")]
    peer: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let limits = match args.nodes {
        Some(nodes) => Limits::default().with_nodes(nodes),
        None => Limits::default().with_time(Duration::from_millis(args.time)),
    };
    let entries = positions::read(&args.file, args.game.rules().map_err(anyhow::Error::msg)?)?;
    let mut missing = args.require.as_deref();
    for group in entries.chunk_by(|one, other| one.heading == other.heading) {
        let heading = &group[0].heading;
        let within_plies = try_group(group, &limits)?;
        if let Some(path) = &args.peer {
            try_peer(group, Duration::from_millis(args.time), path)?;
        }
        if within_plies == group.len() {
            missing.take_if(|required| heading.starts_with(*required));
        }
    }
    ensure!(missing.is_none(), "the group {:?} is not fully proved", missing.unwrap_or_default());
    Ok(())
}

/// Returns how many were proved within their plies.
fn try_group(group: &[Entry], limits: &Limits) -> Result<usize> {
    let (mut proved, mut within_plies) = (0, 0);
    let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
    for Entry { board, fields, .. } in group {
        let analysis = Engine::new(Config::default().with_seed(0)).analyze(board, limits);
        let score = analysis.score();
        let moves = board.rules().format_moves(board.moves());
        ensure!(matches!(score.verdict(), None | Some(Verdict::Win)), "{moves} is {score:?}");
        let known: Option<usize> = fields.first().and_then(|plies| plies.parse().ok());
        if let Some(plies) = score.plies() {
            proved += 1;
            within_plies += usize::from(known.is_none_or(|known| plies <= known));
        }
        total += analysis.elapsed();
        slowest = slowest.max(analysis.elapsed());
    }
    println!("{}", group[0].heading.escape_debug());
    println!(
        "  {proved} of {} proved, {within_plies} within the plies given; {} ms in all, slowest {} ms",
        group.len(),
        total.as_millis(),
        slowest.as_millis(),
    );
    Ok(within_plies)
}

fn try_peer(group: &[Entry], time: Duration, path: &Path) -> Result<()> {
    let (mut proved, mut to_proof, mut total) = (0, 0, Duration::ZERO);
    for entry in group {
        let answer = ask_peer(&entry.board, time, path)?;
        let first_win = answer.messages.iter().find(|line| line.contains("Eval +M"));
        proved += usize::from(first_win.is_some());
        to_proof += first_win
            .and_then(|line| figure_after(line, "Time"))
            .unwrap_or(answer.elapsed.as_millis() as u64);
        total += answer.elapsed;
    }
    println!(
        "  peer: {proved} proved; {} ms in all, {to_proof} ms to its first reports of a win",
        total.as_millis()
    );
    Ok(())
}
