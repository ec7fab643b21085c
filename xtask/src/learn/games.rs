//! The file of self-play games. `docs/training.md` describes it.
//!
//! Each game carries its own version and rules, so files merge by `cat`.

use std::path::Path;

use ai::host::gomocup::RULE_NUMBERS;
use anyhow::{Context, Result, bail, ensure};
use rules::{Board, Point, Rules};

const MARK: u8 = b'G';
const VERSION: u8 = 1;
const HEAD_BYTES: usize = 16;
const STEP_BYTES: usize = 6;
const NO_POINT: u16 = 0x3ff;
const DETOUR: u16 = 1 << 15;

/// The score of a proved win. Estimates are smaller.
pub const WIN: i16 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rules: Rules,
    /// The game is played from this seed.
    pub seed: u64,
    pub steps: Vec<Step>,
}

/// A move, and what a search made of the position after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub point: Point,
    /// Whether the move is taken back again.
    pub is_detour: bool,
    /// Openings and forced replies are not searched.
    pub finding: Option<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub best: Point,
    /// For the side to move.
    pub score: i16,
}

impl Game {
    pub fn to_bytes(&self) -> Vec<u8> {
        let rule = RULE_NUMBERS.iter().find(|(_, variant)| *variant == self.rules.variant());
        let (width, height) = (self.rules.width() as u8, self.rules.height() as u8);
        let mut bytes =
            vec![MARK, VERSION, rule.map_or(0, |&(number, _)| number as u8), width, height, 0];
        bytes.extend((self.steps.len() as u16).to_le_bytes());
        bytes.extend(self.seed.to_le_bytes());
        let code = |point: Point| (point.row() * 32 + point.column()) as u16;
        for step in &self.steps {
            let (best, score) =
                step.finding.map_or((NO_POINT, 0), |found| (code(found.best), found.score));
            let played = code(step.point) | if step.is_detour { DETOUR } else { 0 };
            bytes.extend([played, best, score as u16].into_iter().flat_map(u16::to_le_bytes));
        }
        bytes
    }

    /// The game that `bytes` start with, and its length; `None` if it is cut short.
    fn parse(bytes: &[u8]) -> Result<Option<(Game, usize)>> {
        ensure!(bytes.first().is_none_or(|&mark| mark == MARK), "it is not a self-play game");
        let Some((&head, rest)) = bytes.split_first_chunk::<HEAD_BYTES>() else { return Ok(None) };
        let [_, version, rule, width, height, _, low, high, seed @ ..] = head;
        ensure!(
            version == VERSION,
            "it has format version {version}, and this program reads {VERSION}"
        );
        let Some(&(_, variant)) =
            RULE_NUMBERS.iter().find(|(number, _)| *number == i64::from(rule))
        else {
            bail!("rule {rule} is unknown");
        };
        let rules = Rules::GOMOKU.with_size(width.into(), height.into())?.with_variant(variant)?;
        let Some(body) = rest.get(..STEP_BYTES * usize::from(u16::from_le_bytes([low, high])))
        else {
            return Ok(None);
        };
        let point = |code: u16| {
            rules
                .point(usize::from(code % 32), usize::from(code / 32))
                .context("a point is off the board")
        };
        let step = |bytes: &[u8; STEP_BYTES]| -> Result<Step> {
            let [played, best, score] =
                [0, 2, 4].map(|at| u16::from_le_bytes([bytes[at], bytes[at + 1]]));
            let best = (best != NO_POINT).then(|| point(best)).transpose()?;
            let finding = best.map(|best| Finding { best, score: score as i16 });
            Ok(Step { point: point(played & !DETOUR)?, is_detour: played & DETOUR != 0, finding })
        };
        let steps = body.as_chunks().0.iter().map(step).collect::<Result<_>>()?;
        Ok(Some((Game { rules, seed: u64::from_le_bytes(seed), steps }, HEAD_BYTES + body.len())))
    }

    /// Calls `visit` with the index of each step and the position after it.
    pub fn replay(&self, mut visit: impl FnMut(usize, &Board)) -> Result<()> {
        let mut board = Board::new(self.rules);
        for (index, step) in self.steps.iter().enumerate() {
            board.play(step.point)?;
            ensure!(board.outcome().is_none(), "a game goes on to its last move");
            visit(index, &board);
            if step.is_detour {
                board.undo();
            }
        }
        Ok(())
    }
}

/// The whole games of a file, and the bytes that they take. An interruption may have cut one more short.
pub fn read(path: &Path) -> Result<(Vec<Game>, usize)> {
    let name = path.display();
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
    let (mut games, mut end) = (Vec::new(), 0);
    while let Some((game, length)) =
        Game::parse(&bytes[end..]).with_context(|| format!("{name}, game {}", games.len() + 1))?
    {
        games.push(game);
        end += length;
    }
    Ok((games, end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let path = crate::workspace::workspace_root().join("tests/data/selfplay-v1.games");
        let (games, _) = read(&path).unwrap();
        games.iter().for_each(|game| game.replay(|_, _| {}).unwrap());
        let bytes: Vec<u8> = games.iter().flat_map(Game::to_bytes).collect();
        assert_eq!((games.len(), bytes), (2, std::fs::read(path).unwrap()));
    }

    #[test]
    fn games_survive_joining_and_a_cut_but_not_a_newer_version() {
        let finding = Some(Finding { best: "a1".parse().unwrap(), score: -WIN });
        let steps =
            [("h8", false, None), ("t19", true, finding)].map(|(point, is_detour, finding)| Step {
                point: point.parse().unwrap(),
                is_detour,
                finding,
            });
        let game = Game {
            rules: Rules::STANDARD.with_size(20, 19).unwrap(),
            seed: 1 << 40,
            steps: steps.into(),
        };
        let file = tempfile::NamedTempFile::new().unwrap();
        let read_back = |bytes: &[u8]| {
            std::fs::write(file.path(), bytes).unwrap();
            read(file.path()).map_err(|error| format!("{error:#}"))
        };
        let mut bytes = game.to_bytes().repeat(2);

        assert_eq!(read_back(&bytes), Ok((vec![game.clone(); 2], 56)));
        for length in 28..56 {
            assert_eq!(read_back(&bytes[..length]), Ok((vec![game.clone()], 28)));
        }
        bytes[29] = 2;
        assert!(read_back(&bytes).unwrap_err().contains("game 2: it has format version 2"));
        assert!(read_back(b"h8").unwrap_err().ends_with("it is not a self-play game"));
    }
}
