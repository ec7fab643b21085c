//! The file of self-play games. `docs/training.md` describes it.
//!
//! Each game carries its own version and rules, so files merge by `cat`.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use ai::host::gomocup::RULE_NUMBERS;
use anyhow::{Context, Result, ensure};
use rules::{Board, Point, Rules};

const MARK: u8 = b'G';
const VERSION: u8 = 2;
/// In version 1, this stands for the best move of a position that was not searched.
const NO_POINT: u16 = 0x3ff;
const DETOUR: u16 = 1 << 15;
/// A point is stored as `row * STRIDE + column`.
const STRIDE: u16 = 32;

/// The score of a proved win. Estimates are smaller.
pub const WIN: i16 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rules: Rules,
    /// The game is played from this seed.
    pub seed: u64,
    /// A branch leaves the game of its seed at a turning point, and is stored just before that game.
    pub is_branch: bool,
    pub steps: Vec<Step>,
}

/// A move, and what a search made of the position after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub point: Point,
    /// Whether the move is taken back again.
    pub is_detour: bool,
    /// The best replies, best first. Openings and forced replies are not searched, and have none.
    pub replies: Vec<Reply>,
    /// Whether they come from a second, deeper search.
    pub is_deepened: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub point: Point,
    /// For the side that plays it.
    pub score: i16,
}

impl Step {
    pub fn unsearched(point: Point) -> Step {
        Step { point, is_detour: false, replies: Vec::new(), is_deepened: false }
    }

    pub fn best(&self) -> Option<Reply> {
        self.replies.first().copied()
    }
}

impl Game {
    pub fn to_bytes(&self) -> Vec<u8> {
        let rule = RULE_NUMBERS.iter().find(|(_, variant)| *variant == self.rules.variant());
        let rule = rule.map_or(0, |&(number, _)| number as u8);
        let [width, height] = [self.rules.width() as u8, self.rules.height() as u8];
        let mut bytes = vec![MARK, VERSION, rule, width, height, u8::from(self.is_branch)];
        bytes.extend((self.steps.len() as u16).to_le_bytes());
        bytes.extend(self.seed.to_le_bytes());
        for step in &self.steps {
            let detour = if step.is_detour { DETOUR } else { 0 };
            bytes.extend((code_of(step.point) | detour).to_le_bytes());
            bytes.extend([step.replies.len() as u8, u8::from(step.is_deepened)]);
            for reply in &step.replies {
                bytes.extend(code_of(reply.point).to_le_bytes());
                bytes.extend(reply.score.to_le_bytes());
            }
        }
        bytes
    }

    pub fn searched_positions(&self) -> usize {
        self.steps.iter().filter(|step| !step.replies.is_empty()).count()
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

/// Reads a file a game at a time, so that it may be larger than memory.
pub struct GameFile {
    path: PathBuf,
    input: BufReader<File>,
}

impl GameFile {
    pub fn open(path: &Path) -> Result<GameFile> {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(GameFile { path: path.to_owned(), input: BufReader::new(file) })
    }

    /// Where the next game starts.
    pub fn offset(&mut self) -> Result<u64> {
        Ok(self.input.stream_position()?)
    }

    /// `None` at the end, and at a last game that an interruption has cut short.
    pub fn next_game(&mut self) -> Result<Option<Game>> {
        let start = self.offset()?;
        match read_game(&mut self.input) {
            Ok(game) => Ok(Some(game)),
            Err(error) if is_end_of_file(&error) => Ok(None),
            Err(error) => Err(error.context(format!("{}, byte {start}", self.path.display()))),
        }
    }

    pub fn game_at(&mut self, offset: u64) -> Result<Game> {
        self.input.seek(SeekFrom::Start(offset))?;
        self.next_game()?.with_context(|| format!("{} has shrunk", self.path.display()))
    }
}

fn is_end_of_file(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::UnexpectedEof)
}

fn read_game(input: &mut impl Read) -> Result<Game> {
    ensure!(take(input)? == [MARK], "it is not a self-play game");
    let [version, rule, width, height, kind] = take(input)?;
    ensure!(
        (1..=VERSION).contains(&version),
        "it has format version {version}, and this program reads up to {VERSION}"
    );
    let known = RULE_NUMBERS.iter().find(|(number, _)| *number == i64::from(rule));
    let &(_, variant) = known.with_context(|| format!("rule {rule} is unknown"))?;
    let rules = Rules::GOMOKU.with_size(width.into(), height.into())?.with_variant(variant)?;
    let count = u16::from_le_bytes(take(input)?);
    let seed = u64::from_le_bytes(take(input)?);
    let steps = (0..count).map(|_| read_step(input, rules, version)).collect::<Result<_>>()?;
    Ok(Game { rules, seed, is_branch: kind == 1, steps })
}

fn read_step(input: &mut impl Read, rules: Rules, version: u8) -> Result<Step> {
    let played = u16::from_le_bytes(take(input)?);
    let [count, depth] = if version == 1 { [1, 0] } else { take(input)? };
    let mut replies = Vec::new();
    for _ in 0..count {
        let code = u16::from_le_bytes(take(input)?);
        let score = i16::from_le_bytes(take(input)?);
        if code != NO_POINT {
            replies.push(Reply { point: point_of(rules, code)?, score });
        }
    }
    let point = point_of(rules, played & !DETOUR)?;
    Ok(Step { point, is_detour: played & DETOUR != 0, replies, is_deepened: depth == 1 })
}

fn take<const BYTES: usize>(input: &mut impl Read) -> io::Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    input.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn code_of(point: Point) -> u16 {
    point.row() as u16 * STRIDE + point.column() as u16
}

fn point_of(rules: Rules, code: u16) -> Result<Point> {
    rules.point((code % STRIDE).into(), (code / STRIDE).into()).context("a point is off the board")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<Game>, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(file.path(), bytes).unwrap();
        let mut file = GameFile::open(file.path()).unwrap();
        let games: Result<_> = std::iter::from_fn(|| file.next_game().transpose()).collect();
        games.map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn version_1_opens_whole() {
        let stored = include_bytes!("../../../tests/data/selfplay-v1.games");
        // Writing version 1 again shows that nothing of it was dropped.
        let mut bytes = Vec::new();
        for game in read(stored).unwrap() {
            game.replay(|_, _| {}).unwrap();
            bytes.extend([MARK, 1]);
            bytes.extend(&game.to_bytes()[2..16]);
            for step in &game.steps {
                let played = code_of(step.point) | if step.is_detour { DETOUR } else { 0 };
                let best = step.best().map(|best| [code_of(best.point), best.score as u16]);
                let [best, score] = best.unwrap_or([NO_POINT, 0]);
                bytes.extend([played, best, score].into_iter().flat_map(u16::to_le_bytes));
            }
        }
        assert_eq!(bytes, stored);
    }

    #[test]
    fn version_2_opens_whole() {
        let stored = include_bytes!("../../../tests/data/selfplay-v2.games");
        let games = read(stored).unwrap();
        games.iter().for_each(|game| game.replay(|_, _| {}).unwrap());
        let mut steps = games.iter().flat_map(|game| &game.steps);
        assert!(games.iter().any(|game| game.is_branch));
        assert!(steps.any(|step| step.is_deepened && step.replies.len() > 1));
        assert_eq!(games.iter().flat_map(Game::to_bytes).collect::<Vec<u8>>(), stored);
    }

    #[test]
    fn games_survive_joining_and_a_cut_but_not_a_newer_version() {
        let point = |name: &str| name.parse().unwrap();
        let replies = vec![Reply { point: point("a1"), score: -WIN }];
        let detour = Step { point: point("t19"), is_detour: true, replies, is_deepened: true };
        let game = Game {
            rules: Rules::STANDARD.with_size(20, 19).unwrap(),
            seed: 1 << 40,
            is_branch: false,
            steps: vec![Step::unsearched(point("h8")), detour],
        };
        let mut bytes = game.to_bytes().repeat(2);

        assert_eq!(read(&bytes), Ok(vec![game.clone(); 2]));
        for length in 28..56 {
            assert_eq!(read(&bytes[..length]), Ok(vec![game.clone()]));
        }
        bytes[29] = 3;
        assert!(read(&bytes).unwrap_err().contains("byte 28: it has format version 3"));
        assert!(read(b"h8").unwrap_err().ends_with("it is not a self-play game"));
    }
}
