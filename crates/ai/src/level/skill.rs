//! What sets levels 1 to 7 apart. `docs/benchmarks.md` has the matches that space them.

use rand::{Rng, RngExt};
use rules::{Point, Rules};

use crate::runtime::plan::Plan;
use crate::{Analysis, Score, Verdict};

/// How many of the best moves a level chooses among.
const CHOICES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// The share of moves, in percent, made at a glance instead of by search.
    pub(crate) haste: u32,
    /// How much a glance notices, in percent.
    pub(crate) attention: u32,
    pub(crate) nodes: u64,
    rounds: i32,
    /// The most fours in a row that it reads.
    fours: i32,
    /// How far its judgement of a move may be off.
    noise: i32,
}

const fn skill(
    haste: u32,
    attention: u32,
    nodes: u64,
    rounds: i32,
    fours: i32,
    noise: i32,
) -> Skill {
    Skill { haste, attention, nodes, rounds, fours, noise }
}

const FLAT: [Skill; 7] = [
    skill(100, 45, 0, 0, 0, 0),
    skill(100, 74, 0, 0, 0, 0),
    skill(84, 86, 500, 1, 0, 120),
    skill(57, 93, 1_000, 2, 0, 100),
    skill(23, 98, 2_000, 3, 2, 90),
    skill(0, 100, 4_000, 4, 4, 70),
    skill(0, 100, 20_000, 20, 20, 35),
];

const GRAVITY: [Skill; 7] = [
    skill(100, 20, 0, 0, 0, 0),
    skill(100, 62, 0, 0, 0, 0),
    skill(38, 92, 300, 2, 0, 70),
    skill(10, 97, 700, 3, 0, 50),
    skill(1, 97, 2_000, 5, 0, 40),
    skill(0, 100, 9_000, 9, 0, 22),
    skill(0, 100, 40_000, 20, 0, 14),
];

impl Skill {
    pub(crate) fn of(level: u8, rules: Rules) -> Skill {
        (if rules.has_gravity() { GRAVITY } else { FLAT })[usize::from(level) - 1]
    }

    pub(crate) fn plan(self) -> Plan {
        Plan {
            lines: CHOICES,
            rounds: self.rounds,
            fours: self.fours,
            may_solve: false,
            wants_move_only: true,
            usual_time: None,
        }
    }

    /// The move that looks best through the noise. Proved results are not blurred.
    pub(crate) fn pick(self, analysis: &Analysis, rng: &mut impl Rng) -> Option<Point> {
        let mut judge = |score: Score| match score.verdict() {
            Some(Verdict::Win | Verdict::Loss) => score.merit(),
            _ => score.merit() + rng.random_range(0..=self.noise),
        };
        // Of equal moves the earlier wins, since the search prefers it.
        Some(analysis.lines().iter().min_by_key(|line| -judge(line.score()))?.first())
    }
}
