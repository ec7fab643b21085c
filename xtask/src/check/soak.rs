//! Thousands of disorderly games, to find panics, hangs, illegal moves and leaks.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use ai::desk::{Activity, Aids, Command, Desk, First, Mode, Options, PlayCommand};
use ai::host::Machine;
use ai::{Config, Engine, Level, Limits, Stop};
use anyhow::{Context as _, Result, bail, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rules::{Action, Game, Opening, Preset, Record, Rules};

/// Only a game that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// One game in so many is played as the front ends do, at a desk that saves it.
const DESK_EVERY: u64 = 20;
/// What the allocator may keep back, beyond the size after a fifth of the games.
const SLACK_KB: u64 = 16 << 10;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 10_000)]
    games: u32,
    /// The seed of the first game; each further one takes the next
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let first = u64::from(args.seed);
    let seeds = first..first + u64::from(args.games);
    let ((finished, results), to_play) = (mpsc::channel(), seeds.clone());
    thread::spawn(move || to_play.into_iter().try_for_each(|seed| finished.send(play(seed)).ok()));
    let (mut moves, mut settled) = (0, None);
    for seed in seeds {
        moves += match results.recv_timeout(PATIENCE) {
            Ok(result) => result.with_context(|| format!("the game of seed {seed}"))?,
            Err(RecvTimeoutError::Timeout) => bail!("the game of seed {seed} hangs"),
            Err(RecvTimeoutError::Disconnected) => bail!("the game of seed {seed} panicked"),
        };
        if seed - first == u64::from(args.games / 5) {
            settled = resident_kb();
        }
    }
    println!("{} games, {moves} moves: no panic, hang or illegal move", args.games);
    if let Some((early, last)) = settled.zip(resident_kb()) {
        println!("resident memory: {early} kB after a fifth of them, {last} kB at the end");
        ensure!(last <= early + SLACK_KB, "memory has grown");
    }
    Ok(())
}

/// Known on Linux only. It leaves out the program's own pages.
fn resident_kb() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:"))?;
    line.split_whitespace().next()?.parse().ok()
}

/// Returns the length of the game.
fn play(seed: u64) -> Result<usize> {
    let rng = &mut Random::seed_from_u64(seed);
    let (rules, threads) = (random_rules(rng), rng.random_range(1..=4));
    let game = match seed % DESK_EVERY {
        0 => play_at_desk(rules, threads, rng),
        _ => play_with_engine(rules, threads, rng),
    };
    let game = game.with_context(|| format!("{rules}, {threads} threads"))?;
    let saved = Record::from_json(Record::from(&game).to_json().as_bytes())?;
    ensure!(saved.game() == game, "the saved game differs from {game:?}");
    Ok(game.played().len())
}

/// A change that the rules refuse is left out.
fn random_rules(rng: &mut Random) -> Rules {
    let mut rules = Preset::ALL[rng.random_range(0..Preset::ALL.len())].rules();
    let longest = if rng.random_ratio(1, 5) { Rules::MAX_SIDE } else { 10 };
    let mut length = |most: usize| rng.random_range(1..=most);
    let ((width, height), connect) = ((length(longest), length(longest)), length(longest.min(7)));
    let opening = [Opening::Swap2, Opening::Pro, Opening::LongPro][length(3) - 1];
    for (change, percent) in [80, 40, 15, 20, 20].into_iter().enumerate() {
        let changed = match change {
            0 => rules.with_size(width, height),
            1 => rules.with_connect(connect),
            2 => rules.with_gravity(!rules.has_gravity()),
            3 => rules.with_passes(!rules.has_passes()),
            _ => rules.with_opening(opening),
        };
        rules = changed.ok().filter(|_| rng.random_ratio(percent, 100)).unwrap_or(rules);
    }
    rules
}

fn random_level(rng: &mut Random) -> Level {
    let number = rng.random_range(0..=9);
    Level::new(number).unwrap_or(if number == 0 { Level::RANDOM } else { Level::GREEDY })
}

fn play_with_engine(rules: Rules, threads: usize, rng: &mut Random) -> Result<Game> {
    let config = Config::default().with_threads(threads).with_memory(1 << rng.random_range(0..23));
    let (mut engine, mut game) = (Engine::new(config.with_seed(rng.random())), Game::new(rules));
    let levels = [random_level(rng), random_level(rng)];
    while game.outcome().is_none() {
        let (level, time) = (levels[game.actor().index()], rng.random_range(0..600));
        let action = think(&mut engine, &game, level, Duration::from_micros(time), rng.random());
        let action = action.with_context(|| format!("no move in {game:?}"))?;
        if let Action::Place(point) = action {
            ensure!(game.board().legal_moves().contains(&point), "{point} is illegal in {game:?}");
        }
        game.act(action)?;
        if rng.random_ratio(1, 10) {
            game.seek(game.played().len().saturating_sub(rng.random_range(1..=4)));
        }
    }
    Ok(game)
}

/// The search ends by its own limits, or only because another thread stops it.
fn think(
    engine: &mut Engine,
    game: &Game,
    level: Level,
    time: Duration,
    is_stopped: bool,
) -> Option<Action> {
    if !is_stopped && (level == Level::MAX || level.number() < Some(5)) {
        return engine.act(game, level, &Limits::default().with_time(time));
    }
    let stop = Stop::default();
    let limits = Limits::default().with_time(Duration::MAX).with_stop(stop.clone());
    thread::scope(|scope| {
        scope.spawn(|| {
            thread::sleep(time);
            stop.request();
        });
        engine.act(game, level, &limits)
    })
}

/// Commands come at any moment, so most of them interrupt a search, and many are refused.
fn play_at_desk(rules: Rules, threads: usize, rng: &mut Random) -> Result<Game> {
    let home = tempfile::tempdir()?;
    let machine = Machine { home: Some(home.path().to_owned()), threads, guest: None };
    let level = random_level(rng);
    let options = Options {
        rules,
        mode: Mode::Computer,
        level: if matches!(level.number(), Some(6 | 7)) { Level::MAX } else { level },
        first: First::Random,
        move_time: Some(Duration::from_millis(1)),
        clock: None,
        seed: Some(rng.random()),
    };
    let mut desk = Desk::new(machine.ports(), machine.manners(Duration::ZERO), options);
    desk.obey(Command::Start(options))?;
    while desk.play().game().outcome().is_none() {
        let _ = desk.obey(random_command(desk.play().game(), rng));
        desk.obey(Command::Show(Activity::Playing))?;
        desk.poll();
        // The computer must get on, though an undo may come at any time.
        while desk.is_thinking() && !desk.play().is_persons_turn() && !rng.random_ratio(1, 20) {
            desk.wait(Duration::from_millis(2));
            desk.poll();
        }
    }
    desk.obey(Command::Save)?;
    let game = desk.play().game();
    let file = desk.play().file().context("the game has no file")?;
    let saved = Record::from_json(&std::fs::read(file)?)?;
    ensure!(saved.game().played() == game.played(), "the file holds another game");
    Ok(game.clone())
}

fn random_command(game: &Game, rng: &mut Random) -> Command {
    let mut actions: Vec<Action> = game.prompt().map(|prompt| prompt.choices).unwrap_or_default();
    actions.extend(game.board().legal_moves().into_iter().map(Action::Place));
    match rng.random_range(0..40) {
        0 => Command::Undo,
        1 => Command::Redo,
        2 => Command::Hint,
        3 | 4 => Command::SetAids(Aids {
            analysis: rng.random(),
            ponder: rng.random(),
            ..Aids::default()
        }),
        5 => Command::Show(Activity::Studying),
        _ => actions.choose(rng).copied().map_or(Command::Play(PlayCommand::Resign), Command::Act),
    }
}
