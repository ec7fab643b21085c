//! Mines puzzles from games between our levels, and checks each with a solver. A win also needs a proof that holds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::time::Duration;

use ai::lab::{PUZZLES_HEADER, not_lost, parse_puzzle};
use ai::{Analysis, Config, Engine, Goal, Level, Limits, Line, Puzzle, Theme, Verdict};
use anyhow::{Context, Result};
use rayon::prelude::*;
use rules::{Board, Point, Preset, Stone};

use crate::check::proofs;
use crate::sparring;
use crate::workspace::workspace_root;

/// How many of each kind a game gets: wins by their length, from 1 to 7 or more, and then defences.
const QUOTAS: [usize; 8] = [16, 36, 52, 44, 36, 32, 40, 64];
const TICTACTOE_QUOTAS: [usize; 8] = [3, 5, 3, 0, 0, 0, 0, 5];
const DEFENCES: usize = 7;
const LONGEST_WIN: usize = 12;
const MOST_ANSWERS: usize = 3;
const MOST_FROM_ONE_GAME: usize = 2;
/// For so many games, rare themes are waited for.
const CHOOSY_GAMES: u64 = 400;
const GLANCE_NODES: u64 = 8_000;
/// With fewer discs, solving each column takes long.
const SOLVED_FROM: usize = 13;
const CHECK_NODES: u64 = 400_000;
/// With better chances than this, in percent, an unproved move may win too. Below its complement, a defence may not hold.
const UNCLEAR: f32 = 75.0;

#[derive(clap::Args)]
pub struct Args {
    /// Mine only these games, and keep the others' puzzles
    games: Vec<Preset>,
    /// Give up after this many games of self-play
    #[arg(long, default_value_t = 5000)]
    most_games: u64,
}

#[derive(Default)]
struct Mine {
    lines: Vec<String>,
    counts: [usize; 8],
    themes: BTreeMap<(usize, Theme), usize>,
    seen: BTreeSet<Vec<(Point, Stone)>>,
}

pub fn run(args: &Args) -> Result<()> {
    let path = workspace_root().join("crates/ai/data/puzzles.tsv");
    for &game in
        Puzzle::GAMES.iter().filter(|game| args.games.is_empty() || args.games.contains(game))
    {
        let quotas = if game == Preset::TicTacToe { TICTACTOE_QUOTAS } else { QUOTAS };
        let mine = Mutex::new(Mine::default());
        let is_open = |_: &u64| mine.lock().is_ok_and(|mine| mine.counts != quotas);
        (0..args.most_games)
            .take_while(is_open)
            .par_bridge()
            .for_each(|seed| dig(game, seed, &quotas, &mine));
        let Mine { mut lines, counts, .. } = mine.into_inner()?;
        println!("{game}: {} puzzles; by length and then defences {counts:?}", lines.len());

        let old = std::fs::read_to_string(&path)?;
        lines.extend(
            old.lines()
                .skip(1)
                .filter(|line| !line.starts_with(&format!("{game}\t")))
                .map(str::to_owned),
        );
        lines.sort_by_cached_key(|line| {
            parse_puzzle(line).map(|puzzle| {
                (puzzle.board().rules().preset().to_string(), puzzle.rating(), line.clone())
            })
        });
        std::fs::write(&path, format!("{PUZZLES_HEADER}\n{}\n", lines.join("\n")))
            .context("cannot write the puzzles")?;
    }
    Ok(())
}

fn dig(game: Preset, seed: u64, quotas: &[usize; 8], mine: &Mutex<Mine>) {
    let mine = || mine.lock().expect("no miner panics");
    let levels = if game == Preset::TicTacToe { 1..=1 } else { 3..=6 };
    let (end, mut engine) =
        (sparring::game(game.rules(), levels, seed), Engine::new(Config::default().with_seed(0)));
    let mut found = 0;
    for board in sparring::positions(&end)
        .iter()
        .filter(|board| board.outcome().is_none() && (2..=70).contains(&board.moves().len()))
    {
        let has_room = |kind: usize| mine().counts[kind] < quotas[kind];
        let Some((kind, goal, theme, answers)) = examine(&mut engine, board, &has_room) else {
            continue;
        };
        let (rules, rating) = (board.rules(), rating(&mut engine, board, goal, &answers));
        let mut mine = mine();
        // Among wins of one length, no theme may crowd out the others.
        let is_common = game != Preset::TicTacToe
            && kind > 1
            && mine.themes.get(&(kind, theme)).is_some_and(|&count| 10 * count >= 8 * quotas[kind])
            && seed < CHOOSY_GAMES;
        if mine.counts[kind] == quotas[kind] || is_common || !mine.seen.insert(canonical(board)) {
            continue;
        }
        mine.counts[kind] += 1;
        *mine.themes.entry((kind, theme)).or_default() += 1;
        let goal =
            if let Goal::Win(moves) = goal { moves.to_string() } else { "defend".to_owned() };
        let answers: Vec<String> = answers.iter().map(|&point| rules.format_move(point)).collect();
        mine.lines.push(format!(
            "{game}\t{}\t{goal}\t{theme}\t{rating}\t{}",
            rules.format_moves(board.moves()),
            answers.join(" ")
        ));
        found += 1;
        if found == MOST_FROM_ONE_GAME {
            break;
        }
    }
}

/// Connect Four is solved exactly, which only a search by time does.
fn limits(board: &Board, nodes: u64, lines: usize) -> Limits {
    let limits = Limits::default().with_lines(lines);
    if board.rules().has_gravity() {
        limits.with_time(Duration::from_secs(60))
    } else {
        limits.with_nodes(nodes)
    }
}

/// The kind, goal, theme and answers, if the position is a puzzle of a kind that has room.
fn examine(
    engine: &mut Engine,
    board: &Board,
    has_room: &dyn Fn(usize) -> bool,
) -> Option<(usize, Goal, Theme, Vec<Point>)> {
    let kind_of = |analysis: &Analysis| match (analysis.score().verdict(), analysis.score().plies())
    {
        (Some(Verdict::Win), Some(plies)) => Some(plies.div_ceil(2))
            .filter(|&moves| moves <= LONGEST_WIN)
            .map(|moves| moves.min(DEFENCES) - 1),
        (Some(Verdict::Loss), _) => None,
        _ => Some(DEFENCES).filter(|_| analysis.score().chances() > 100.0 - UNCLEAR),
    };
    let is_few = |analysis: &Analysis| {
        not_lost(analysis).is_some_and(|points| points.len() <= 2 * MOST_ANSWERS)
    };
    let glance = engine.analyze(board, &Limits::default().with_nodes(GLANCE_NODES));
    let kind = kind_of(&glance)?;
    // Under gravity, what a glance leaves open may be a long win, and the solver can tell.
    let is_wanted = match kind {
        DEFENCES if board.rules().has_gravity() => {
            board.moves().len() >= SOLVED_FROM && (DEFENCES - 2..=DEFENCES).any(has_room)
        }
        DEFENCES => has_room(kind) && is_few(&glance),
        _ => has_room(kind),
    };
    is_wanted.then_some(())?;

    let lines = if board.rules().area() <= 42 { 9 } else { MOST_ANSWERS + 1 };
    let analysis = engine.analyze(board, &limits(board, CHECK_NODES, lines));
    let kind = kind_of(&analysis).filter(|&kind| has_room(kind))?;
    let quick = limits(board, CHECK_NODES / 8, 1);
    let (goal, answers, theme) = if kind == DEFENCES {
        let answers = not_lost(&analysis)?.to_vec();
        // Each answer must really hold, and blocking a line on the spot is too plain.
        let holds = |answer: &Point| {
            analysis
                .lines()
                .iter()
                .any(|line| line.first() == *answer && line.score().chances() > 100.0 - UNCLEAR)
        };
        let tempting = analysis.lines().iter().find(|line| {
            line.score().verdict() == Some(Verdict::Loss) && line.score().plies() > Some(2)
        })?;
        answers.iter().all(holds).then_some(())?;
        (
            Goal::Defend,
            answers,
            engine.judge(board, tempting.first(), &quick)?.refutation()?.theme(),
        )
    } else {
        let is_win = |line: &&Line| line.score().verdict() == Some(Verdict::Win);
        let next_best = analysis.lines().iter().find(|line| !is_win(line))?;
        (next_best.score().chances() < UNCLEAR).then_some(())?;
        let hint = engine
            .hint(board, &limits(board, CHECK_NODES, 1))
            .filter(|hint| hint.score() == analysis.score())?;
        proofs::is_verified(board).then_some(())?;
        let answers = analysis.lines().iter().filter(is_win).map(Line::first).collect();
        (Goal::Win(analysis.score().plies()?.div_ceil(2)), answers, hint.reason().theme())
    };
    (answers.len() <= MOST_ANSWERS && 2 * answers.len() <= board.legal_moves().len())
        .then_some((kind, goal, theme, answers))
}

/// From the length of the win, and from how many of our levels miss the answer.
fn rating(engine: &mut Engine, board: &Board, goal: Goal, answers: &[Point]) -> u32 {
    let misses = |&level: &Level| {
        engine
            .choose(board, level, &Limits::default())
            .is_none_or(|point| !answers.contains(&point))
    };
    let missed = (1..=7).filter_map(Level::new).filter(misses).count() as u32;
    let base =
        if let Goal::Win(moves) = goal { 400.0 + 340.0 * (moves as f32).log2() } else { 750.0 };
    (base as u32 + if goal == Goal::Defend { 140 } else { 90 } * missed) / 10 * 10
}

/// The least of the position's images in the board's mirrors and turns.
fn canonical(board: &Board) -> Vec<(Point, Stone)> {
    let rules = board.rules();
    let image = |way: usize| {
        let map = |point: Point| {
            let column =
                if way & 1 == 0 { point.column() } else { rules.width() - 1 - point.column() };
            let row = if way & 2 == 0 { point.row() } else { rules.height() - 1 - point.row() };
            if way & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) }
        };
        let mut stones: Vec<(Point, Stone)> =
            board.stones().filter_map(|(point, stone)| Some((map(point)?, stone))).collect();
        stones.sort();
        stones
    };
    (0..if rules.has_gravity() { 2 } else { 8 }).map(image).min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_has_enough_puzzles_and_no_two_are_alike() {
        for &game in Puzzle::GAMES {
            let puzzles = Puzzle::all(game);
            assert!(puzzles.len() >= if game == Preset::TicTacToe { 10 } else { 300 }, "{game}");
            assert_eq!(
                puzzles
                    .iter()
                    .map(|puzzle| canonical(puzzle.board()))
                    .collect::<BTreeSet<_>>()
                    .len(),
                puzzles.len()
            );
            assert!(
                [Goal::Win(1), Goal::Defend]
                    .iter()
                    .all(|&goal| puzzles.iter().any(|puzzle| puzzle.goal() == goal))
            );
        }
        let position =
            |moves: &str| canonical(&Board::from_moves(Preset::Gomoku.rules(), moves).unwrap());
        assert_eq!(position("a1b3"), position("o15m14"));
    }
}
