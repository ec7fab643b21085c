//! Checks what a beginner is told of games between levels 1 to 3.

mod claims;
mod deeds;
#[path = "../../../../tests/referee.rs"]
mod referee;
mod scene;
mod sight;

use std::time::{Duration, Instant};

use ai::desk::WhatIf;
use ai::{Config, Engine, Grade, Limits, MoveReview, Reader, Review};
use anyhow::{Result, ensure};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use rules::Board;

use self::scene::{Finding, Scene};
use self::sight::{after, winning_points};
use crate::sparring::positions;

const MOST_LINE: usize = 5;
const MOST_WORDS: usize = 30;
/// How many defences are tried against each lesson, to time the answers.
const TRIED_DEFENCES: usize = 3;

#[derive(Default)]
struct Tally {
    gifts: usize,
    fatal_gifts: usize,
    lost_games: usize,
    lost_games_with_lesson: usize,
    lessons: usize,
    longest_line: usize,
    most_words: usize,
    true_facts: usize,
    unsettled_facts: usize,
    answers: Vec<Duration>,
    /// Each weak move with its board and its reason.
    explanations: Vec<String>,
    faults: Vec<String>,
}

/// Prints the figures, and then `shown` of the explanations, drawn by `seed`.
pub fn run(games: Vec<Board>, limits: &Limits, shown: usize, seed: u64) -> Result<()> {
    let tallies: Vec<Tally> = games.par_iter().map(|game| check_game(game, limits)).collect();
    let sum = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    let most = |count: fn(&Tally) -> usize| tallies.iter().map(count).max().unwrap_or(0);
    let answers: Vec<Duration> = tallies.iter().flat_map(|tally| tally.answers.clone()).collect();
    let faults: Vec<&str> =
        tallies.iter().flat_map(|tally| &tally.faults).map(|fault| &**fault).collect();

    println!("{} games, {} faults", games.len(), faults.len());
    println!(
        "{} needless gifts of a win on the spot, of which {} ended the game",
        sum(|tally| tally.gifts),
        sum(|tally| tally.fatal_gifts)
    );
    println!(
        "{} of {} lost games have a lesson for the loser",
        sum(|tally| tally.lost_games_with_lesson),
        sum(|tally| tally.lost_games)
    );
    println!(
        "{} lessons: the longest line has {} moves, the longest reason {} words",
        sum(|tally| tally.lessons),
        most(|tally| tally.longest_line),
        most(|tally| tally.most_words)
    );
    println!(
        "{} sentences are true; {} more claim a win too long to play out",
        sum(|tally| tally.true_facts),
        sum(|tally| tally.unsettled_facts)
    );
    let slowest = answers.iter().max().copied().unwrap_or_default();
    println!("{} answers to a what-if, the slowest in {slowest:.1?}", answers.len());

    let explanations: Vec<&String> = tallies.iter().flat_map(|tally| &tally.explanations).collect();
    for explanation in explanations.sample(&mut Xoshiro256PlusPlus::seed_from_u64(seed), shown) {
        println!("\n{explanation}");
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

fn check_game(game: &Board, limits: &Limits) -> Tally {
    let mut engine = Engine::new(Config::default().with_seed(1));
    engine.set_reader(Reader::Beginner);
    let review = engine.review(game, limits);
    let mut tally = Tally::default();
    for (graded, pair) in review.moves().iter().zip(positions(game).windows(2)) {
        let mut faults = tally.check_gift(game, &review, graded);
        if let Some(reason) = graded.reason().or(graded.praise()) {
            let scene = Scene { before: &pair[0], after: &pair[1], graded, reason };
            faults.extend(tally.check_facts(&scene));
        }
        if review.lessons().contains(&graded) {
            faults.extend(tally.check_lesson(graded));
            tally.time_answers(&mut engine, graded);
        }
        let moves = game.rules().format_moves(pair[1].moves());
        tally.faults.extend(faults.iter().map(|fault| format!("{moves}: {fault}")));
    }
    if let Some(winner) = game.outcome().and_then(|outcome| outcome.winner()) {
        let has_lesson = review.lessons().iter().any(|lesson| lesson.mover() != winner);
        tally.lost_games = 1;
        tally.lost_games_with_lesson = usize::from(has_lesson);
    }
    tally
}

impl Tally {
    fn check_gift(&mut self, game: &Board, review: &Review, graded: &MoveReview) -> Vec<String> {
        let gives_win = |board: &Board| {
            board.outcome().is_none() && !winning_points(board, board.turn()).is_empty()
        };
        let before = game.rewound(graded.ply() - 1);
        let mut others = before.legal_moves().into_iter().filter_map(|point| after(&before, point));
        if !gives_win(&game.rewound(graded.ply())) || others.all(|next| gives_win(&next)) {
            return Vec::new();
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        let is_fatal = game.moves().len() == graded.ply() + 1 && winner.is_some();
        self.gifts += 1;
        self.fatal_gifts += usize::from(is_fatal);
        let mut faults = Vec::new();
        if graded.grade() <= Grade::Good || graded.reason().is_none() {
            faults.push("a gift is not explained".to_owned());
        }
        if is_fatal && !review.lessons().contains(&graded) {
            faults.push("the gift that ends the game is no lesson".to_owned());
        }
        faults
    }

    fn check_facts(&mut self, scene: &Scene<'_>) -> Vec<String> {
        if scene.graded.reason().is_some() {
            self.explanations.push(explanation(scene));
        }
        let mut faults = Vec::new();
        for (sentence, finding) in claims::check(scene) {
            match finding {
                Finding::True => self.true_facts += 1,
                Finding::Unsettled => self.unsettled_facts += 1,
                Finding::False => faults.push(format!("false: {sentence}")),
            }
        }
        faults
    }

    fn check_lesson(&mut self, graded: &MoveReview) -> Option<String> {
        let reason = graded.reason()?;
        let words = reason.to_string().split_whitespace().count();
        self.lessons += 1;
        self.longest_line = self.longest_line.max(reason.line().len());
        self.most_words = self.most_words.max(words);
        (reason.line().len() > MOST_LINE || words > MOST_WORDS)
            .then(|| format!("too long: {reason}"))
    }

    /// After the first move of a short win, the defender tries a few moves.
    fn time_answers(&mut self, engine: &mut Engine, graded: &MoveReview) {
        let Some(reason) = graded.reason().filter(|reason| reason.is_proved()) else { return };
        let &[first, _, ..] = reason.line() else { return };
        let Some(board) = after(reason.board(), first) else { return };
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(graded.ply() as u64);
        for &defence in board.legal_moves().sample(&mut dice, TRIED_DEFENCES) {
            let Some(next) = after(&board, defence) else { continue };
            let started = Instant::now();
            engine.answer(&next, &Limits::default().with_nodes(WhatIf::ANSWER_NODES));
            self.answers.push(started.elapsed());
        }
    }
}

fn explanation(scene: &Scene<'_>) -> String {
    let rules = scene.before.rules();
    let heading = scene.graded.move_text(rules);
    format!("{}\n{heading}: {}. {}", scene.before, scene.graded.grade(), scene.reason)
}
