//! What an evaluator knows a point by.

/// What a stone can make along one line.
pub const PATTERNS: usize = 15;
/// A point's four patterns, in any order, make its class.
pub const CLASSES: usize = 3060;
/// These first classes have no pattern that only black in Renju can make.
pub(crate) const CLASSES_WITHOUT_FOULS: usize = 1820;

/// A point's class for each colour, black's first.
pub(crate) type Classes = [u16; 2];

/// The rank of the sorted patterns in the combinatorial number system.
pub(crate) fn class(mut patterns: [usize; 4]) -> usize {
    patterns.sort_unstable();
    let [a, b, c, d] = patterns;
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}
