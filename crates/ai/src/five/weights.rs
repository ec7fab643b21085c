//! What patterns are worth. The numbers were fitted to the results and moves of
//! the engine's own games, and then adjusted by matches.
//!
//! A pair of tables is for the side to move and the side that waits. Tables of
//! 13 follow [`Pattern::ALL`], up to a five.

use super::pattern::Pattern;

/// A point's value is in quarters of the search's unit.
pub(super) const SCALE: i32 = 4;

const VALUE: [[u32; 13]; 2] = [
    [0, 0, 0, 3, 7, 0, 12, 32, 94, 130, 89, 22, 0],
    [0, 0, 0, 3, 7, 0, 0, 21, 112, 118, 138, 334, 0],
];
/// Two patterns that cross are worth more than their sum, by the product of these.
const SYNERGY: [[u32; 13]; 2] = [
    [0, 0, 1, 2, 7, 13, 20, 10, 18, 27, 28, 11, 0],
    [0, 0, 1, 2, 5, 15, 21, 10, 15, 23, 22, 11, 0],
];
/// How early the side to move tries a point, for its own patterns and the other's.
const PRIORITY: [[u32; 13]; 2] = [
    [0, 13, 50, 26, 67, 98, 157, 114, 269, 334, 225, 600, 1020],
    [0, 1, 15, 2, 22, 28, 64, 56, 118, 189, 217, 200, 800],
];
/// The share of synergy in that, in 128ths.
const PRIORITY_SYNERGY: [u32; 2] = [10, 15];
/// Having, anywhere, a point for a four, a building four, a double three, a
/// four-three or an open four. These correct the sum over points, so some are negative.
const INITIATIVE: [[i32; 5]; 2] = [[40, 42, -74, -30, 0], [30, 28, -39, 118, 168]];
const TEMPO: i32 = 96;

/// The value of an empty point to its owner, when it is to move and when it is not.
pub(super) fn value(patterns: [Pattern; 4]) -> [u32; 2] {
    [0, 1].map(|side| sum(&VALUE[side], patterns) + synergy(side, patterns) / 4)
}

/// How early to try a point, for its owner and for the other side.
pub(super) fn priority(patterns: [Pattern; 4]) -> [u8; 2] {
    [0, 1].map(|side| {
        let crossing = synergy(side, patterns) * PRIORITY_SYNERGY[side] / 128;
        ((sum(&PRIORITY[side], patterns) + crossing) / 4).min(255) as u8
    })
}

/// The worth of having the move, given the threat bits that each side has somewhere.
pub(super) fn initiative(to_move: u8, waiting: u8) -> i32 {
    const FIRST_BIT: u32 = super::shape::threat::FOUR.ilog2();
    const SUMS: [[i32; 32]; 2] = [subset_sums(INITIATIVE[0]), subset_sums(INITIATIVE[1])];
    let index = |threats: u8| usize::from(threats >> FIRST_BIT) % 32;
    TEMPO + SUMS[0][index(to_move)] - SUMS[1][index(waiting)]
}

const fn subset_sums(weights: [i32; 5]) -> [i32; 32] {
    let (mut sums, mut bits) = ([0; 32], 1_usize);
    while bits < 32 {
        sums[bits] = sums[bits & (bits - 1)] + weights[bits.trailing_zeros() as usize];
        bits += 1;
    }
    sums
}

fn sum(weights: &[u32; 13], patterns: [Pattern; 4]) -> u32 {
    patterns.into_iter().map(|pattern| weights[pattern as usize]).sum()
}

fn synergy(side: usize, patterns: [Pattern; 4]) -> u32 {
    let [a, b, c, d] = patterns.map(|pattern| SYNERGY[side][pattern as usize]);
    a * (b + c + d) + b * (c + d) + c * d
}
