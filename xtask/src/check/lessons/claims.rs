//! Reads each English sentence of a beginner's reason, and checks it on the board.

use std::sync::LazyLock;

use ai::Verdict;
use regex_lite::Regex;
use rules::{Board, Direction, Point};

use super::deeds;
use super::scene::{Finding, LONGEST_WIN, Scene, others_lose, point, points, wins, wins_by};
use super::sight::{
    Run, after, fours, lacking, lines_through, open_threes, open_twos, threats_through, turned,
    waiting_holes, winning_points,
};

/// It gets what the pattern's groups matched. `None` means that a named move cannot be played.
type Check = fn(&Scene<'_>, &[&str]) -> Option<Finding>;

/// Advice, which states no fact.
const ADVICE: &[&str] = &[
    "keep your pieces working together",
    "get in your opponent's way",
    "well found",
    "well seen",
    "start in the middle",
    "look for threats before you move",
    "watch where lines cross",
    "block lines before they grow",
    "such threats win late in the game",
    "build lines with free ends",
    "threats keep you in charge",
    "play where many lines meet",
    "leave that column to your opponent",
    "save threats until you can make two",
    "stay near the play",
    "always check the hole above",
    "always look for your own win first",
    "your opponent may miss the win",
    "look for two threats at once",
    "ask what your opponent can do next",
    "red wants threats on odd rows",
    "yellow wants threats on even rows",
];

const CLAIMS: &[(&str, Check)] = &[
    (r"SIDE had COUNT (in a line, .*|along .*|in a .*|in one .*|on .*)", had_four_or_three),
    (r"SIDE had an open COUNT, SPAN, with room at both ends", |scene, said| {
        let threes = open_threes(scene.before, scene.opponent());
        found(scene.is_opponent(said[0]) && has(scene.before, &threes, said[1], said[2]))
    }),
    (r"you had to block PLACE", |scene, said| {
        let block = point(scene.before, said[0])?;
        let threats = winning_points(scene.before, scene.opponent());
        found(threats == [block] && !scene.is_played(said[0]))
    }),
    (r"such a line must be stopped at once, for example at PLACE", |scene, said| {
        let next = played(scene.before, said[0])?;
        let threes = |board: &Board| open_threes(board, scene.opponent()).len();
        found(threes(&next) < threes(scene.before))
    }),
    (r"PLACE ignores SIDE's threat", |scene, said| {
        let threats = |board: &Board| {
            let fours = fours(board, scene.opponent()).len();
            if fours > 0 { (fours, 0) } else { (0, open_threes(board, scene.opponent()).len()) }
        };
        let is_left = threats(scene.before) > (0, 0) && threats(scene.after) > (0, 0);
        found(scene.is_played(said[0]) && scene.is_opponent(said[1]) && is_left)
    }),
    (r"even in a lost game, block: try PLACE", |scene, said| {
        let block = point(scene.before, said[0])?;
        let threats = [1, 2].map(|missing| lacking(scene.before, scene.opponent(), missing));
        let is_block = threats.concat().iter().any(|line| line.gaps.contains(&block));
        Some(others_lose(scene.before, &[]).and(is_block))
    }),
    (r"PLACE lets SIDE play on top of it and complete (.*)", |scene, said| {
        let next = played(scene.after, said[0])?;
        found(scene.is_played(said[0]) && deeds::has_gravity_line(&next, said[2]))
    }),
    (r"PLACE does not block SIDE's threat in PLACE", |scene, said| {
        let threat = point(scene.after, said[2])?;
        let stood = winning_points(scene.before, scene.opponent()).contains(&threat);
        found(scene.is_played(said[0]) && scene.is_opponent(said[1]) && stood)
    }),
    (r"SIDE plays there and completes (.*)", |scene, said| {
        let next = after(scene.after, *scene.reason.line().first()?)?;
        found(scene.is_opponent(said[0]) && deeds::has_gravity_line(&next, said[1]))
    }),
    (r"now SIDE wins with PLACE", |scene, said| {
        Some(wins_by(scene.after, point(scene.after, said[1])?, 1).and(scene.is_opponent(said[0])))
    }),
    (r"after PLACE, SIDE cannot be stopped", |scene, said| {
        Some(wins_by(scene.after, point(scene.after, said[0])?, 2).and(scene.is_opponent(said[1])))
    }),
    (r"PLACE lets SIDE win with PLACE, when you could have won first", |scene, said| {
        let gift = wins_by(scene.after, point(scene.after, said[2])?, 1);
        Some(gift.and(wins(scene.before, 1)).and(scene.is_played(said[0])))
    }),
    (r"instead, PLACE wins in NUMBER moves?", |scene, said| {
        Some(wins_by(scene.before, point(scene.before, said[0])?, number(said[1])?))
    }),
    (r"PLACE still wins, but there was a quicker way", |scene, said| {
        let quickest = scene.graded.before().plies()?.div_ceil(2);
        let own = point(scene.before, said[0])?;
        let is_slower = wins_by(scene.before, own, quickest) == Finding::False;
        Some(wins_by(scene.before, own, LONGEST_WIN).and(is_slower))
    }),
    (r"PLACE (?:misses a forced|passes up a quick) win", |scene, said| {
        let quickest = scene.graded.before().plies()?.div_ceil(2);
        let is_missed = wins_by(scene.before, point(scene.before, said[0])?, quickest);
        Some(wins(scene.before, quickest).and(is_missed != Finding::True))
    }),
    (r"PLACE turns a win into a loss", |scene, _| {
        Some(wins(scene.before, LONGEST_WIN).and(wins(scene.after, LONGEST_WIN)))
    }),
    (r"PLACE only draws, where there was a win", |scene, _| {
        // That neither side wins can be shown only by trying every game.
        let is_small = scene.after.empty_count() <= 12;
        let draw = if is_small {
            (value(scene.after) == Verdict::Draw).into()
        } else {
            Finding::Unsettled
        };
        Some(wins(scene.before, LONGEST_WIN).and(draw))
    }),
    (r"SIDE can now force a long win", |scene, said| {
        Some(wins(scene.after, LONGEST_WIN).and(scene.is_opponent(said[0])))
    }),
    (r"a long forced win began with PLACE", |scene, said| {
        Some(wins_by(scene.before, point(scene.before, said[0])?, LONGEST_WIN))
    }),
    (r"only (.*) defends?", |scene, said| {
        Some(others_lose(scene.before, &points(scene.before, said[0])?))
    }),
    (r"better is (?:to take )?PLACE(?: first)?", |scene, said| {
        found(played(scene.before, said[0]).is_some() && !scene.is_played(said[0]))
    }),
    (r"PLACE blocks SIDE's COUNT in a line", |scene, said| {
        let block = point(scene.before, said[0])?;
        let is_block =
            |four: &Run| four.gaps == [block] && count(said[2]) == Some(four.stones.len());
        found(
            scene.is_opponent(said[1])
                && fours(scene.before, scene.opponent()).iter().any(is_block),
        )
    }),
    (r"PLACE stops SIDE's (?:open )?COUNT(?:, SPAN| with room at both ends)", |scene, said| {
        let runs = if said[2] == "two" && !said[3].is_empty() { open_twos } else { open_threes };
        let left = runs(&played(scene.before, said[0])?, scene.opponent());
        let mut stopped = runs(scene.before, scene.opponent());
        stopped.retain(|run| left.iter().all(|other| other.stones != run.stones));
        found(scene.is_opponent(said[1]) && has(scene.before, &stopped, said[2], said[3]))
    }),
    (r"PLACE takes the spot where SIDE would make two threats at once", |scene, said| {
        let spot = point(scene.before, said[0])?;
        let taken = after(&turned(scene.before, scene.opponent()), spot)?;
        let threats = threats_through(&taken, spot);
        let crosses = threats.iter().any(|threat| threat.direction != threats[0].direction);
        found(scene.is_opponent(said[1]) && crosses)
    }),
    (r"PLACE makes a waiting threat in column NUMBER, on (odd|even) row NUMBER", |scene, said| {
        let row = number(said[3])?;
        let hole = Point::new(number(said[1])? - 1, row - 1)?;
        let holes = waiting_holes(&played(scene.before, said[0])?, scene.mover());
        found(holes.contains(&hole) && (said[2] == "odd") == (row % 2 == 1))
    }),
    (
        r"PLACE makes (?:an open COUNT, SPAN|COUNT in a line with room at both ends)",
        |scene, said| {
            let own = point(scene.before, said[0])?;
            let mut threes = open_threes(&after(scene.before, own)?, scene.mover());
            threes.retain(|three| three.stones.contains(&own));
            found(has(scene.before, &threes, &[said[1], said[3]].concat(), said[2]))
        },
    ),
    (r"PLACE blocks (?:a line in which SIDE has COUNT|SIDE's COUNT, SPAN)", |scene, said| {
        let block = point(scene.before, said[0])?;
        let mut threes = lacking(scene.before, scene.opponent(), 2);
        threes.retain(|three| three.gaps.contains(&block));
        let is_named = has(scene.before, &threes, &[said[2], said[4]].concat(), said[5]);
        found(scene.is_opponent(&[said[1], said[3]].concat()) && is_named)
    }),
    (r"PLACE makes (?:an open two|open twos) with (.*)", |scene, said| {
        let own = point(scene.before, said[0])?;
        let twos = open_twos(&after(scene.before, own)?, scene.mover());
        let is_pair = |partner: &str| has(scene.before, &twos, "two", &format!("{own}-{partner}"));
        found(said[1].split(" and ").flat_map(|part| part.split(", ")).all(is_pair))
    }),
    (
        r"PLACE makes COUNT in a line, (?:which SIDE must block|but SIDE simply blocks it)",
        |scene, said| {
            let own = point(scene.before, said[0])?;
            let mut fours = fours(&after(scene.before, own)?, scene.mover());
            fours.retain(|four| four.stones.contains(&own));
            found(has(scene.before, &fours, said[1], ""))
        },
    ),
    (
        r"(an edge disc|a disc in column \d+) can be part of only NUMBER \w+, a centre disc of NUMBER",
        |scene, said| {
            let rules = scene.before.rules();
            let own = scene.graded.played().point()?;
            let lines = |at: Point| Some(lines_through(scene.before, scene.mover(), at).len());
            let is_edge = own.column() == 0 || own.column() + 1 == rules.width();
            let is_named =
                if said[0] == "an edge disc" { is_edge } else { scene.is_played(said[0]) };
            let centre = scene.before.landing(rules.width() / 2)?;
            found(is_named && lines(own) == number(said[1]) && lines(centre) == number(said[2]))
        },
    ),
    (r"PLACE is part of NUMBER possible lines, and PLACE of (none|only \d+)", |scene, said| {
        counts_agree(scene, said, |at| lines_through(scene.before, scene.mover(), at).len())
    }),
    (
        r"PLACE adds to NUMBER of your possible lines, and PLACE to (none|only \d+)",
        |scene, said| {
            counts_agree(scene, said, |at| begun(&lines_through(scene.before, scene.mover(), at)))
        },
    ),
    (r"PLACE blocks NUMBER of \w+'s possible lines, and PLACE (none|only \d+)", |scene, said| {
        counts_agree(scene, said, |at| begun(&lines_through(scene.before, scene.opponent(), at)))
    }),
    (r"PLACE goes just under your own winning hole, so SIDE can block it", |scene, said| {
        let hole = point(scene.after, said[0])?;
        found(
            scene.is_played(said[0]) && waiting_holes(scene.before, scene.mover()).contains(&hole),
        )
    }),
    (r"PLACE is far from the other stones and builds nothing", |scene, said| {
        let own = point(scene.before, said[0])?;
        let is_far = scene.before.stones().all(|(at, _)| at.distance(own) > 2);
        let makes_two =
            open_twos(scene.after, scene.mover()).iter().any(|two| two.stones.contains(&own));
        found(
            scene.is_played(said[0])
                && is_far
                && !makes_two
                && threats_through(scene.after, own).is_empty(),
        )
    }),
    (r"PLACE makes no threat and stops none", |scene, said| {
        let own = point(scene.before, said[0])?;
        let threats = |board: &Board| {
            let mut all =
                [fours(board, scene.opponent()), open_threes(board, scene.opponent())].concat();
            all.dedup_by_key(|threat| threat.stones.clone());
            all.len()
        };
        let stops_none = threats(scene.after) >= threats(scene.before);
        found(
            scene.is_played(said[0]) && stops_none && threats_through(scene.after, own).is_empty(),
        )
    }),
    (
        r"after PLACE, SIDE makes (a waiting threat|open twos|an open three) with PLACE",
        |scene, said| {
            let reply = point(scene.after, said[3])?;
            let next = after(scene.after, reply)?;
            let made = match said[2] {
                "a waiting threat" => {
                    let mut waiting = lacking(&next, scene.opponent(), 1);
                    waiting.retain(|line| next.check(line.gaps[0]).is_err());
                    waiting
                }
                "open twos" => open_twos(&next, scene.opponent()),
                _ => open_threes(&next, scene.opponent()),
            };
            let mut ways: Vec<Direction> = made
                .iter()
                .filter(|run| run.stones.contains(&reply))
                .map(|run| run.direction)
                .collect();
            ways.dedup();
            let is_made = ways.len() > usize::from(said[2] == "open twos");
            found(scene.is_played(said[0]) && scene.is_opponent(said[1]) && is_made)
        },
    ),
    (r"black may not block at PLACE: that is an? (.*)", |scene, said| {
        let board = if scene.mover() == rules::Stone::White { scene.before } else { scene.after };
        let first = scene.reason.line().first().copied().or(scene.graded.played().point())?;
        let next = after(board, first)?;
        let block = point(&next, said[0])?;
        let is_only_block = winning_points(&next, rules::Stone::White) == [block];
        found(is_only_block && next.foul_at(block)?.kind().to_string() == said[1])
    }),
    (r"PLACE lets SIDE play PLACE, which (.*)", |scene, said| {
        let is_named = scene.is_played(said[0]) && scene.is_opponent(said[1]);
        Some(deeds::check(scene.after, said[2], said[3], scene.reason)?.and(is_named))
    }),
    (r"SIDE plays PLACE and (.*)", |scene, said| {
        Some(
            deeds::check(scene.after, said[1], said[2], scene.reason)?
                .and(scene.is_opponent(said[0])),
        )
    }),
    (r"PLACE (.*)", |scene, said| deeds::check(scene.before, said[0], said[1], scene.reason)),
];

/// A pattern for a whole sentence. Each word in capitals becomes a group.
pub fn pattern(source: &str) -> Regex {
    let expanded = source
        .replace("PLACE", r"((?:column |cell )\d+|[a-z]\d+)")
        .replace("SIDE", "(black|white|red|yellow|x|o)")
        .replace("COUNT", "(one|two|three|four|five)")
        .replace("SPAN", r"([a-z]?\d+(?:-[a-z]?\d+)*)")
        .replace("NUMBER", r"(\d+)");
    Regex::new(&format!("^{expanded}$")).expect("the pattern is valid")
}

/// What each group matched. It is empty for a group that took no part.
pub fn groups<'a>(pattern: &Regex, text: &'a str) -> Option<Vec<&'a str>> {
    let captures = pattern.captures(text)?;
    Some(captures.iter().skip(1).map(|group| group.map_or("", |group| group.as_str())).collect())
}

/// A sentence that no pattern knows counts as false, so that none escapes the check.
pub fn check(scene: &Scene<'_>) -> Vec<(String, Finding)> {
    static PATTERNS: LazyLock<Vec<Regex>> =
        LazyLock::new(|| CLAIMS.iter().map(|(source, _)| pattern(source)).collect());
    let check_sentence = |sentence: &str| {
        let mut known = PATTERNS.iter().zip(CLAIMS);
        let (said, check) =
            known.find_map(|(pattern, (_, check))| Some((groups(pattern, sentence)?, check)))?;
        check(scene, &said)
    };
    let text = scene.reason.to_string().to_lowercase();
    text.split(['.', '!'])
        .map(str::trim)
        .filter(|sentence| !sentence.is_empty() && !ADVICE.contains(sentence))
        .map(|sentence| (sentence.to_owned(), check_sentence(sentence).unwrap_or(Finding::False)))
        .collect()
}

fn found(is_true: bool) -> Option<Finding> {
    Some(is_true.into())
}

fn played(board: &Board, place: &str) -> Option<Board> {
    after(board, point(board, place)?)
}

/// For `3`, `only 3` and `none`.
pub fn number(text: &str) -> Option<usize> {
    if text == "none" { Some(0) } else { text.trim_start_matches("only ").parse().ok() }
}

pub fn count(word: &str) -> Option<usize> {
    Some(["one", "two", "three", "four", "five"].iter().position(|&other| other == word)? + 1)
}

/// Whether one of the runs has so many stones, and these if they are named.
pub fn has(board: &Board, runs: &[Run], stones: &str, span: &str) -> bool {
    let fits = |run: &Run| span.is_empty() || run.is_named(board, span);
    runs.iter().any(|run| count(stones) == Some(run.stones.len()) && fits(run))
}

fn begun(lines: &[Run]) -> usize {
    lines.iter().filter(|line| !line.stones.is_empty()).count()
}

/// `said` is the better move with its number, and then the played one with its.
fn counts_agree(
    scene: &Scene<'_>,
    said: &[&str],
    lines: impl Fn(Point) -> usize,
) -> Option<Finding> {
    let is_right =
        |place: &str, claimed: &str| point(scene.before, place).map(&lines) == number(claimed);
    found(is_right(said[0], said[1]) && is_right(said[2], said[3]) && scene.is_played(said[2]))
}

fn had_four_or_three(scene: &Scene<'_>, said: &[&str]) -> Option<Finding> {
    let board = scene.before;
    if said[2] == "in a line, with room at both ends" {
        let threes = open_threes(board, scene.opponent());
        return found(scene.is_opponent(said[0]) && has(board, &threes, said[1], ""));
    }
    let lies_so = |four: &Run| {
        let is_across = four.direction == Direction::Horizontal;
        let is_bottom = is_across && four.stones[0].row() == 0;
        match said[2] {
            "in a row along the bottom" => is_bottom && !four.has_inner_gap(),
            "along the bottom, with one gap" => is_bottom && four.has_inner_gap(),
            "in a row" => is_across && !four.has_inner_gap(),
            "in one row, with a gap" => is_across && four.has_inner_gap(),
            "in a column" => four.direction == Direction::Vertical,
            "on a diagonal" | "on the diagonal" => {
                !is_across && four.direction != Direction::Vertical
            }
            other => {
                other.strip_prefix("in a line, ").is_some_and(|span| four.is_named(board, span))
            }
        }
    };
    let mut fours = fours(board, scene.opponent());
    fours.retain(lies_so);
    found(scene.is_opponent(said[0]) && has(board, &fours, said[1], ""))
}

/// The result of perfect play for the side to move, by trying every game.
fn value(board: &Board) -> Verdict {
    if let Some(outcome) = board.outcome() {
        return outcome.winner().map_or(Verdict::Draw, |_| Verdict::Loss);
    }
    let mut best = Verdict::Loss;
    for next in board.legal_moves().into_iter().filter_map(|point| after(board, point)) {
        match value(&next) {
            Verdict::Loss => return Verdict::Win,
            Verdict::Draw => best = Verdict::Draw,
            Verdict::Win => {}
        }
    }
    best
}
