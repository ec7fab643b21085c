//! A bot that uses Monte Carlo tree search plays a match against a level:
//! `cargo run -p ai --example monte_carlo -- connect4 3`.

use std::error::Error;

use ai::{Config, Engine, Evaluation, Level, Limits};
use rules::{Board, Outcome, Point, Preset, Rules, Stone};

const GAMES: u64 = 10;
const PLAYOUTS_A_MOVE: usize = 1000;
/// The higher, the more often UCT returns to moves that have done badly so far.
const EXPLORATION: f64 = 1.0;

/// A position in the tree of the search.
#[derive(Default)]
struct Node {
    visits: f64,
    /// For the side that moved into this position: 1 for each win, and a half for each draw.
    reward: f64,
    children: Vec<Child>,
}

struct Child {
    point: Point,
    node: Node,
}

impl Node {
    /// Walks down to a new position, plays out from there, and counts the result on the way back.
    fn explore(&mut self, board: &mut Board, dice: &mut Dice) -> Option<Stone> {
        let mover = board.turn().opponent();
        // Most positions are seen only once, so their moves are listed on the second visit.
        if self.visits == 1.0 {
            self.expand(board);
        }
        let winner = match self.most_urgent_child() {
            Some(child) => {
                board.play(child.point).expect("the move is legal");
                child.node.explore(board, dice)
            }
            None => play_out(board, dice),
        };
        self.visits += 1.0;
        self.reward += reward_for(mover, winner);
        winner
    }

    /// The engine says, without searching, which moves are worth a look.
    fn expand(&mut self, board: &Board) {
        for ranked in Evaluation::of(board).moves() {
            if ranked.is_plausible() {
                self.children.push(Child { point: ranked.point(), node: Node::default() });
            }
        }
    }

    /// The first child that is untried, or else the one with the highest upper confidence bound.
    fn most_urgent_child(&mut self) -> Option<&mut Child> {
        if let Some(untried) = self.children.iter().position(|child| child.node.visits == 0.0) {
            return Some(&mut self.children[untried]);
        }
        let log_visits = self.visits.ln();
        let bound = |node: &Node| {
            let mean = node.reward / node.visits;
            mean + EXPLORATION * (log_visits / node.visits).sqrt()
        };
        self.children
            .iter_mut()
            .max_by(|one, other| bound(&one.node).total_cmp(&bound(&other.node)))
    }
}

/// Plays random moves to the end of the game, and returns the winner.
fn play_out(board: &mut Board, dice: &mut Dice) -> Option<Stone> {
    let mut moves = Vec::new();
    loop {
        board.legal_moves_into(&mut moves);
        if moves.is_empty() {
            return board.outcome().and_then(Outcome::winner);
        }
        board.play(moves[dice.below(moves.len())]).expect("the move is legal");
    }
}

fn reward_for(side: Stone, winner: Option<Stone>) -> f64 {
    match winner {
        Some(winner) if winner == side => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    }
}

/// The bot's move is the one that the search visited most.
fn choose(board: &Board, dice: &mut Dice) -> Option<Point> {
    let mut root = Node::default();
    for _ in 0..PLAYOUTS_A_MOVE {
        root.explore(&mut board.clone(), dice);
    }
    let best =
        root.children.iter().max_by(|one, other| one.node.visits.total_cmp(&other.node.visits));
    best.map(|child| child.point)
}

/// Knuth's linear congruential generator, so that the example needs no other crate.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % count
    }
}

/// Returns the winner.
fn play_game(rules: Rules, level: Level, bot: Stone, seed: u64) -> Option<Stone> {
    let mut engine = Engine::new(Config::default().with_seed(seed));
    let mut dice = Dice(seed);
    let mut board = Board::new(rules);
    while board.outcome().is_none() {
        let chosen = if board.turn() == bot {
            choose(&board, &mut dice)
        } else {
            engine.choose(&board, level, &Limits::default())
        };
        // In Renju, Black may have only fouls left. It then gives up.
        let Some(point) = chosen else { return Some(board.turn().opponent()) };
        board.play(point).expect("the move is legal");
    }
    board.outcome().and_then(Outcome::winner)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let game: Preset = arguments.next().as_deref().unwrap_or("connect4").parse()?;
    let level: Level = arguments.next().as_deref().unwrap_or("3").parse()?;

    let mut score = 0.0;
    for seed in 0..GAMES {
        let bot = Stone::BOTH[seed as usize % 2];
        let winner = play_game(game.rules(), level, bot, seed);
        score += reward_for(bot, winner);
    }
    println!("The Monte Carlo bot scored {score} of {GAMES} against level {level}.");
    Ok(())
}
