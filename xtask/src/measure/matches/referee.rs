//! Plays one game, judged by the `rules` crate.

use std::time::Duration;

use rules::{Board, Stone};

use super::player::Player;

/// How one player behaved, over any number of games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conduct {
    pub moves: u32,
    pub thought: Duration,
    pub longest: Duration,
    pub forfeits: u32,
    /// Fouls in Renju where another point was free.
    pub needless_fouls: u32,
}

pub struct Played {
    /// For the first player: 0, 1 or 2.
    pub half_points: usize,
    /// Why the loser forfeited, if it did.
    pub forfeit: Option<String>,
    pub conduct: [Conduct; 2],
    pub board: Board,
}

/// The first of `players` has the `first` stones.
pub fn play(mut board: Board, mut players: [Player; 2], first: Stone) -> Played {
    let mut conduct = [Conduct::default(); 2];
    // The protocol has no pass, so a game in which black can only foul ends there, drawn.
    while !board.legal_moves().is_empty() {
        let seat = usize::from(board.turn() != first);
        let moved = players[seat].choose(&board).and_then(|(point, elapsed)| {
            conduct[seat].add(Conduct {
                moves: 1,
                thought: elapsed,
                longest: elapsed,
                forfeits: 0,
                needless_fouls: u32::from(
                    board.turn() == Stone::Black && board.foul_at(point).is_some(),
                ),
            });
            Ok(board.play(point)?)
        });
        if let Err(cause) = moved {
            conduct[seat].forfeits += 1;
            return Played {
                half_points: 2 * seat,
                forfeit: Some(cause.to_string()),
                conduct,
                board,
            };
        }
    }
    let winner = board.outcome().and_then(|outcome| outcome.winner());
    let half_points = winner.map_or(1, |winner| if winner == first { 2 } else { 0 });
    Played { half_points, forfeit: None, conduct, board }
}

impl Conduct {
    pub fn add(&mut self, other: Conduct) {
        self.moves += other.moves;
        self.thought += other.thought;
        self.longest = self.longest.max(other.longest);
        self.forfeits += other.forfeits;
        self.needless_fouls += other.needless_fouls;
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use ai::Level;
    use rules::Rules;

    use super::super::player::Contestant;
    use super::*;
    use ai::host::gomocup::Terms;

    #[test]
    fn an_engine_that_misbehaves_forfeits() {
        let folder = tempfile::tempdir().unwrap();
        for (name, on_turn, cause, tolerance) in [
            ("repeats", "echo 7,7", "it played an illegal move: h8 is occupied", 10_000),
            ("strays", "echo 15,0", "it played an illegal move: 15,0 is off the board", 10_000),
            ("crashes", "exit", "it has exited", 10_000),
            ("hangs", ":", "it did not answer in time", 20),
            ("dawdles", "sleep 2; echo 0,0", "it ran out of time", 10_000),
        ] {
            let path = folder.path().join(name);
            let script = format!(
                "#!/bin/sh\nwhile read word rest; do case $word in\n\
                 START) echo OK;; TURN) {on_turn};; END) exit;; esac; done\n"
            );
            std::fs::write(&path, script).unwrap();
            std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
            let tolerance = Duration::from_millis(tolerance);
            let clock = (name == "dawdles").then_some(Duration::from_secs(1));
            let terms = Terms {
                time: Duration::ZERO,
                tolerance,
                clock,
                nodes: None,
                threads: 1,
                memory: 1 << 20,
            };
            // Another test's child may hold the new script open for a moment.
            let start = |contestant: Contestant| {
                (0..1000)
                    .find_map(|_| Player::new(&contestant, terms, Rules::GOMOKU, 0).ok())
                    .unwrap()
            };
            let players = [Contestant::Level(Level::GREEDY), Contestant::Program(path)].map(start);

            let played = play(Board::new(Rules::GOMOKU), players, Stone::Black);

            assert_eq!((played.half_points, played.forfeit.as_deref()), (2, Some(cause)));
        }
    }
}
