//! The Swap2 opening, as `SWAP2BOARD` and Yixin-Board's three steps ask for it.

use std::time::Instant;

use ai::Level;
use rules::{Action, Game, Move, Opening, Point, Stage, Stone};

use super::{Arrival, Brain, Reply};
use crate::position::{Position, read_move, text_of};
use crate::yixin;

/// The stones that stand when the second player has to choose, and when the first has.
const PROPOSED: usize = 3;
const EXTENDED: usize = 5;
/// A reply may take this many actions, which share the turn.
const MOST_STEPS: u32 = 3;

impl Brain {
    /// The engine acts until it is the other player's turn.
    pub(super) fn play_swap2(&mut self, words: &[String], arrival: &Arrival) -> Reply {
        if !matches!(words.len(), 0 | PROPOSED | EXTENDED) {
            return Err("SWAP2BOARD takes no stones, three or five".to_owned());
        }
        let rules = self.rules()?;
        let moves: Vec<Move> =
            words.iter().map(|word| read_move(rules, word)).collect::<Result<_, _>>()?;
        let mut game = self.swap2_game(&moves)?;
        self.act_in_swap2(&mut game, arrival, |_| false)?;
        let own = if game.stage() == Stage::Play { game.actor().opponent() } else { Stone::Black };
        self.position = Position::of(game.board(), own);
        let placed: Vec<String> =
            stones_after(&game, moves.len()).map(|point| text_of(rules, point)).collect();
        Ok(Some(if placed.is_empty() { "SWAP".to_owned() } else { placed.join(" ") }))
    }

    /// `YXSWAP2STEP1` to `3`. The stones come from `YXBOARD`, and after a choice of white
    /// Yixin-Board asks for the move by itself.
    pub(super) fn step_in_swap2(&mut self, step: usize, arrival: &Arrival) -> Reply {
        let expected = [0, PROPOSED, EXTENDED][step - 1];
        let moves = if step == 1 { Vec::new() } else { self.stones_in_turn()? };
        if moves.len() != expected {
            return Err(format!("step {step} of Swap2 takes {expected} stones"));
        }
        let mut game = self.swap2_game(&moves)?;
        self.act_in_swap2(&mut game, arrival, |game| game.stage() == Stage::Play)?;
        let rules = game.board().rules();
        if let Some(&Action::Take(stone)) = game.played().last() {
            let answer = if stone == Stone::Black { "YES" } else { "NO" };
            return Ok(Some(format!("MESSAGE SWAP2 SWAP{} {answer}", step - 1)));
        }
        let stones = (expected + 1..).zip(stones_after(&game, expected));
        let lines: Vec<String> =
            stones.map(|(number, point)| yixin::swap2_stone(rules, number, point)).collect();
        Ok(Some(lines.join("\n")))
    }

    /// The stones on the board, black and white by turns.
    fn stones_in_turn(&self) -> Result<Vec<Move>, String> {
        let board = self.board()?;
        let mut stones: Vec<(usize, Stone, Point)> = Vec::new();
        for side in Stone::BOTH {
            let own = board.stones().filter(|&(_, stone)| stone == side);
            stones.extend(own.enumerate().map(|(round, (point, _))| (round, side, point)));
        }
        stones.sort();
        Ok(stones.into_iter().map(|(.., point)| Move::Place(point)).collect())
    }

    fn swap2_game(&self, moves: &[Move]) -> Result<Game, String> {
        let rules = self.rules()?.with_opening(Opening::Swap2).map_err(|why| why.to_string())?;
        let mut game = Game::new(rules);
        for (index, &played) in moves.iter().enumerate() {
            if index == PROPOSED {
                game.act(Action::Defer).map_err(|why| why.to_string())?;
            }
            game.act(played).map_err(|why| why.to_string())?;
        }
        Ok(game)
    }

    /// Acts until it is the other player's turn, or `is_done`.
    fn act_in_swap2(
        &mut self,
        game: &mut Game,
        arrival: &Arrival,
        is_done: fn(&Game) -> bool,
    ) -> Result<(), String> {
        let acting_seat = |game: &Game| game.prompt().map(|prompt| prompt.seat);
        let seat = acting_seat(game);
        let mut arrival = arrival.clone();
        while acting_seat(game) == seat && !is_done(game) {
            let action = self.think(&arrival, MOST_STEPS, |engine, limits| {
                engine.act(game, Level::MAX, &limits)
            })?;
            game.act(action.ok_or("the game is over")?).map_err(|why| why.to_string())?;
            arrival.time = Instant::now();
        }
        Ok(())
    }
}

fn stones_after(game: &Game, given: usize) -> impl Iterator<Item = Point> {
    game.board().moves()[given..].iter().filter_map(|played| played.point())
}
