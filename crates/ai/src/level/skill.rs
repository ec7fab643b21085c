//! What sets levels 1 to 7 apart. `docs/benchmarks.md` has the matches that space them.

use rand::{Rng, RngExt};
use rules::{Point, Rules};

use crate::board::five::rule;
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

const FLAT: [Skill; 7] = [
    Skill { haste: 100, attention: 45, nodes: 0, rounds: 0, fours: 0, noise: 0 },
    Skill { haste: 100, attention: 74, nodes: 0, rounds: 0, fours: 0, noise: 0 },
    Skill { haste: 84, attention: 86, nodes: 500, rounds: 1, fours: 0, noise: 120 },
    Skill { haste: 57, attention: 93, nodes: 1_000, rounds: 2, fours: 0, noise: 100 },
    Skill { haste: 23, attention: 98, nodes: 2_000, rounds: 3, fours: 2, noise: 90 },
    Skill { haste: 0, attention: 100, nodes: 4_000, rounds: 4, fours: 4, noise: 70 },
    Skill { haste: 0, attention: 100, nodes: 20_000, rounds: 20, fours: 20, noise: 35 },
];

/// The network sees far more at a glance than the counting of lines, so it gets less search.
const FIVE: [Skill; 7] = [
    FLAT[0],
    FLAT[1],
    FLAT[2],
    FLAT[3],
    Skill { rounds: 2, ..FLAT[4] },
    Skill { nodes: 400, rounds: 3, noise: 120, ..FLAT[5] },
    Skill { nodes: 3_000, noise: 45, ..FLAT[6] },
];

const GRAVITY: [Skill; 7] = [
    Skill { haste: 100, attention: 20, nodes: 0, rounds: 0, fours: 0, noise: 0 },
    Skill { haste: 100, attention: 62, nodes: 0, rounds: 0, fours: 0, noise: 0 },
    Skill { haste: 38, attention: 92, nodes: 300, rounds: 2, fours: 0, noise: 70 },
    Skill { haste: 10, attention: 97, nodes: 700, rounds: 3, fours: 0, noise: 50 },
    Skill { haste: 1, attention: 97, nodes: 2_000, rounds: 5, fours: 0, noise: 40 },
    Skill { haste: 0, attention: 100, nodes: 9_000, rounds: 9, fours: 0, noise: 22 },
    Skill { haste: 0, attention: 100, nodes: 40_000, rounds: 20, fours: 0, noise: 14 },
];

impl Skill {
    pub(crate) fn of(level: u8, rules: Rules) -> Skill {
        let skills = match rule::of(rules) {
            Some(_) => FIVE,
            None if rules.has_gravity() => GRAVITY,
            None => FLAT,
        };
        skills[usize::from(level) - 1]
    }

    pub(crate) fn plan(self) -> Plan {
        Plan {
            lines: CHOICES,
            rounds: self.rounds,
            fours: self.fours,
            may_solve: false,
            wants_move_only: true,
            ..Plan::FULL
        }
    }

    /// The move that looks best through the noise. Proved results are not blurred.
    pub(crate) fn pick(self, analysis: &Analysis, rng: &mut impl Rng) -> Option<Point> {
        let mut judge = |score: Score| match score.verdict() {
            Some(Verdict::Win | Verdict::Loss) => score.merit(),
            Some(Verdict::Draw) | None => score.merit() + rng.random_range(0..=self.noise),
        };
        // Of equal moves the earlier wins, since the search prefers it.
        Some(analysis.lines().iter().min_by_key(|line| -judge(line.score()))?.first())
    }
}
