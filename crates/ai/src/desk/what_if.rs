//! A line that the reader steps through. At any step they may try a move of their own, which the engine answers.

use std::time::Duration;

use rules::{Board, Game, Move, Point, Proof};

use super::command::Step;
use super::ports::Ports;
use super::ports::job::{Effort, Job, Report, Task};
use super::ports::thinker::Lane;
use super::refusal::Refusal;
use super::say;
use super::thinking::worker::Worker;
use crate::coach::marks::Marks;
use crate::coach::sequel::{Narration, Sequel};
use crate::text::{Text, words};
use crate::{Analysis, Reader, Reason, Verdict};

#[derive(Debug)]
pub struct WhatIf {
    worker: Worker,
    pub(super) reader: Reader,
    shown: Position,
    /// Those that led to it, from the start of the line.
    earlier: Vec<Position>,
    /// It answers in place of the engine, as far as it can.
    proof: Option<Proof>,
}

#[derive(Clone, Debug)]
struct Position {
    board: Board,
    /// What is said of the move that led here.
    words: Text,
    rings: Vec<Point>,
    sequel: Sequel,
    /// Whether the reader made that move.
    is_own: bool,
}

impl Position {
    fn start(board: Board, words: Text) -> Position {
        Position { board, words, rings: Vec::new(), sequel: Sequel::default(), is_own: false }
    }
}

/// What front ends show.
impl WhatIf {
    /// The most that an answer takes. One within a reader's horizon needs a small part of it.
    pub const ANSWER_NODES: u64 = 1_600_000;

    pub fn board(&self) -> &Board {
        &self.shown.board
    }

    /// The moves that have been made since the start of the line.
    pub fn moves(&self) -> &[Move] {
        let moves = self.board().moves();
        &moves[moves.len() - self.earlier.len()..]
    }

    /// Whether the reader has left the line for a move of their own.
    pub fn is_off_line(&self) -> bool {
        self.earlier.iter().chain([&self.shown]).any(|position| position.is_own)
    }

    pub fn is_thinking(&self) -> bool {
        self.worker.task().is_some()
    }

    /// What the latest move does, and the result if it ends the game.
    pub fn words(&self) -> Text {
        let board = self.board();
        let result = board.outcome().map(|outcome| words::result(board.rules(), outcome));
        Text::sentences([self.shown.words.clone(), result.map(words::sentence).unwrap_or_default()])
    }

    pub fn check_turn(&self) -> Result<(), Refusal> {
        if self.is_thinking() { Err(Refusal::ComputersTurn) } else { Ok(()) }
    }
}

impl WhatIf {
    pub(super) fn new(ports: &Ports, board: Board) -> WhatIf {
        WhatIf {
            worker: Worker::new(&ports.thinker, Lane::WhatIf),
            reader: Reader::default(),
            shown: Position::start(board, Text::EMPTY),
            earlier: Vec::new(),
            proof: None,
        }
    }

    /// With no line yet: the engine finds one.
    pub(super) fn begin_at(&mut self, board: Board, words: Text) {
        self.stop();
        self.earlier.clear();
        self.proof = None;
        self.shown = Position::start(board, words);
    }

    pub(super) fn begin_with(&mut self, reason: &Reason) {
        self.begin_at(reason.board().clone(), reason.text().clone());
        self.shown.rings = reason.stones().to_vec();
        self.shown.sequel = Sequel::of_reason(reason);
    }

    pub(super) fn go_by(&mut self, proof: Proof) {
        self.proof = Some(proof);
        self.look_in_proof();
    }

    pub(super) fn stop(&mut self) {
        self.worker.cancel();
    }

    /// Only the next move of the line is shown.
    pub(super) fn marks(&self) -> Marks {
        let line = self.shown.sequel.first().into_iter().collect();
        Marks { rings: self.shown.rings.clone(), line, ..Marks::default() }
    }

    pub(super) fn play(&mut self, played: Move) -> Result<(), Refusal> {
        let rules = self.board().rules();
        self.play_with_words(played, say::you_try(words::place(rules, played)))
    }

    pub(super) fn play_with_words(&mut self, played: Move, words: Text) -> Result<(), Refusal> {
        self.check_turn()?;
        Refusal::check_foul(self.board(), played.into())?;
        let mut board = self.board().clone();
        board.play(played)?;
        self.go_on_to(Position { is_own: true, ..Position::start(board, words) });
        match self.next_position() {
            Some(mut next) => {
                next.words = Text::sentences([self.shown.words.clone(), next.words]);
                self.go_on_to(next);
            }
            None => self.ask(),
        }
        Ok(())
    }

    pub(super) fn step(&mut self, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Back(_) if self.earlier.is_empty() => return Err(Refusal::AtStart),
            Step::On(_) if self.board().outcome().is_some() => return Err(Refusal::AtEnd),
            Step::First => self.go_back_to(0),
            Step::Back(moves) => self.go_back_to(self.earlier.len().saturating_sub(moves)),
            Step::On(moves) => self.follow(moves),
            Step::Last => self.follow(usize::MAX),
        }
        Ok(())
    }

    /// Takes back the reader's latest move with all that followed it, or else one move of the line.
    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        match self.own_moves().last() {
            Some(&index) => self.go_back_to(index - 1),
            None => self.step(Step::Back(1))?,
        }
        Ok(())
    }

    /// Goes back to where the reader left the line.
    pub(super) fn return_to_line(&mut self) -> Result<(), Refusal> {
        let first = *self.own_moves().first().ok_or(Refusal::OnTheLine)?;
        self.go_back_to(first - 1);
        Ok(())
    }

    /// Takes what the engine has found. It never waits.
    pub(super) fn advance(&mut self) {
        if let Some(Report::Analysed(analysis)) = self.worker.take() {
            self.take_answer(&analysis);
        }
    }

    pub(super) fn wait(&self, timeout: Duration) {
        self.worker.wait(timeout);
    }

    /// The places of the positions that the reader's own moves led to, counted from the start.
    fn own_moves(&self) -> Vec<usize> {
        let positions = self.earlier.iter().chain([&self.shown]).enumerate();
        positions.filter(|(_, position)| position.is_own).map(|(index, _)| index).collect()
    }

    fn go_on_to(&mut self, position: Position) {
        self.earlier.push(std::mem::replace(&mut self.shown, position));
        self.look_in_proof();
    }

    fn look_in_proof(&mut self) {
        let next = self.proof.as_ref().and_then(|proof| proof.next_move(self.board())?.point());
        if let Some(point) = next {
            self.shown.sequel = Sequel::of_move(point);
        }
    }

    fn go_back_to(&mut self, index: usize) {
        self.stop();
        if let Some(position) = self.earlier.drain(index..).next() {
            self.shown = position;
        }
    }

    /// Plays so many moves of the line. Where it is not known any further, the engine adds one.
    fn follow(&mut self, moves: usize) {
        if self.shown.sequel.first().is_none() {
            return self.ask();
        }
        for _ in 0..moves {
            let Some(next) = self.next_position() else { break };
            self.go_on_to(next);
        }
    }

    fn next_position(&self) -> Option<Position> {
        let Position { board, sequel, .. } = &self.shown;
        let mut next = board.clone();
        next.play(sequel.first()?).ok()?;
        let Narration { text, stones } = sequel.narrate(board, self.reader);
        Some(Position { rings: stones, sequel: sequel.rest(), ..Position::start(next, text) })
    }

    fn ask(&mut self) {
        if self.board().outcome().is_none() && !self.is_thinking() {
            self.worker.start(Job {
                task: Task::Answer,
                game: Game::from(self.board().clone()),
                effort: Effort::of_nodes(WhatIf::ANSWER_NODES),
                seed: 0,
                reader: self.reader,
            });
        }
    }

    fn take_answer(&mut self, analysis: &Analysis) {
        let passes = analysis.best_move().is_none_or(|best| best == Move::Pass);
        self.shown.sequel = if passes { Sequel::default() } else { Sequel::of_analysis(analysis) };
        let Some(mut next) = self.next_position().or_else(|| self.after_pass()) else { return };
        // A win is told with its move, and a finished game with its result.
        let score = analysis.score();
        let is_told = score.verdict() == Some(Verdict::Win) || next.board.outcome().is_some();
        let standing =
            if is_told { Text::EMPTY } else { words::sentence(score.text(self.board())) };
        let tried = if self.shown.is_own { self.shown.words.clone() } else { Text::EMPTY };
        next.words = Text::sentences([tried, next.words, standing]);
        self.go_on_to(next);
    }

    fn after_pass(&self) -> Option<Position> {
        let mut board = self.board().clone();
        let passes = say::passes(words::side(board.rules(), board.turn()));
        board.play(Move::Pass).ok()?;
        Some(Position::start(board, words::sentence(passes)))
    }
}

impl Drop for WhatIf {
    fn drop(&mut self) {
        self.stop();
    }
}
