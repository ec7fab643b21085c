//! What a stone on an empty point would make along one line.

use std::sync::OnceLock;

/// Each pattern is one stone short of a stronger one. Only fives through the point count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pattern {
    /// No five fits.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// One or two points make an open three of it.
    NarrowTwo,
    /// Three points do.
    OpenTwo,
    /// Four or more do.
    WideTwo,
    /// It can become a four, but not an open one.
    ClosedThree,
    /// One point makes an open four of it, as in `.X.XX.`.
    BrokenThree,
    /// Several do, as in `..XXX..`.
    OpenThree,
    /// One point makes five.
    ClosedFour,
    /// Two points do, so it cannot be stopped.
    OpenFour,
    Five,
}

impl Pattern {
    pub(super) const ALL: [Pattern; 13] = {
        use Pattern::*;
        [
            Dead,
            ClosedOne,
            OpenOne,
            ClosedTwo,
            NarrowTwo,
            OpenTwo,
            WideTwo,
            ClosedThree,
            BrokenThree,
            OpenThree,
            ClosedFour,
            OpenFour,
            Five,
        ]
    };

    pub(super) fn is_open_three(self) -> bool {
        matches!(self, Pattern::BrokenThree | Pattern::OpenThree)
    }

    fn is_open_two(self) -> bool {
        (Pattern::NarrowTwo..=Pattern::WideTwo).contains(&self)
    }
}

/// How many cells on each side decide a pattern. An overline shows only in the fifth.
pub(super) const fn reach(exact: bool) -> usize {
    if exact { 5 } else { 4 }
}

/// The patterns of both colours, for every arrangement of a point's neighbours.
///
/// The index holds the neighbours in line order at two bits each: 0 empty,
/// 1 black, 2 white, 3 off the board. An entry has black's pattern in its low
/// four bits and white's above.
pub(super) fn table(exact: bool) -> &'static [u8] {
    static TABLES: [OnceLock<Box<[u8]>>; 2] = [OnceLock::new(), OnceLock::new()];
    TABLES[usize::from(exact)].get_or_init(|| build_table(exact))
}

fn build_table(exact: bool) -> Box<[u8]> {
    let reach = reach(exact);
    let arms = |nearest_last: bool| -> Vec<[Arm; 2]> {
        let read = |cells: usize, own: usize| {
            let shift = |step: usize| 2 * if nearest_last { reach - 1 - step } else { step };
            Arm::read((0..reach).map(|step| cells >> shift(step) & 3), own)
        };
        (0..1 << (2 * reach)).map(|cells| [read(cells, 1), read(cells, 2)]).collect()
    };
    let patterns = classify_all(exact);
    let (before, after) = (arms(true), arms(false));
    let mut table = Vec::with_capacity(before.len() * after.len());
    for [black_after, white_after] in after {
        let (black, white) = (&patterns[black_after.0], &patterns[white_after.0]);
        table.extend(before.iter().map(|arm| black[arm[0].0] as u8 | (white[arm[1].0] as u8) << 4));
    }
    table.into()
}

/// The cells on one side of a point, up to the first enemy stone or the edge:
/// a bit for each own stone, nearest lowest, under a leading 1 that gives the length.
#[derive(Clone, Copy)]
struct Arm(usize);

impl Arm {
    const COUNT: usize = 64;

    fn read(cells: impl Iterator<Item = usize>, own: usize) -> Arm {
        let (mut stones, mut length) = (0, 0);
        for cell in cells.take_while(|&cell| cell == 0 || cell == own) {
            stones |= usize::from(cell == own) << length;
            length += 1;
        }
        Arm(stones | 1 << length)
    }

    fn length(self) -> u32 {
        self.0.ilog2()
    }

    fn adjacent_stones(self) -> u32 {
        self.0.trailing_ones().min(self.length())
    }

    /// The arm with one more stone, in each way that a five through the point could use.
    fn extensions(self) -> impl Iterator<Item = usize> {
        (0..self.length().min(4)).map(move |step| self.0 | 1 << step).filter(move |&a| a != self.0)
    }
}

/// The pattern of each pair of arms. More stones mean a greater index, so going
/// downwards finds every extension done.
fn classify_all(exact: bool) -> [[Pattern; Arm::COUNT]; Arm::COUNT] {
    let mut patterns = [[Pattern::Dead; Arm::COUNT]; Arm::COUNT];
    for left in (1..Arm::COUNT).rev().map(Arm) {
        for right in (1..Arm::COUNT).rev().map(Arm) {
            let run = left.adjacent_stones() + 1 + right.adjacent_stones();
            patterns[left.0][right.0] = if run == 5 || (run > 5 && !exact) {
                Pattern::Five
            } else {
                let leftwards = left.extensions().map(|arm| patterns[arm][right.0]);
                let rightwards = right.extensions().map(|arm| patterns[left.0][arm]);
                one_short_of(&leftwards.chain(rightwards).collect::<Vec<_>>())
            };
        }
    }
    patterns
}

fn one_short_of(extensions: &[Pattern]) -> Pattern {
    use Pattern::*;
    let ways =
        |is_wanted: fn(Pattern) -> bool| extensions.iter().filter(|&&p| is_wanted(p)).count();
    match extensions.iter().copied().max().unwrap_or(Dead) {
        Five if ways(|pattern| pattern == Five) > 1 => OpenFour,
        Five => ClosedFour,
        OpenFour if ways(|pattern| pattern == OpenFour) > 1 => OpenThree,
        OpenFour => BrokenThree,
        ClosedFour => ClosedThree,
        OpenThree | BrokenThree => match ways(Pattern::is_open_three) {
            ..=2 => NarrowTwo,
            3 => OpenTwo,
            _ => WideTwo,
        },
        ClosedThree => ClosedTwo,
        best if best.is_open_two() => OpenOne,
        ClosedTwo => ClosedOne,
        _ => Dead,
    }
}

#[cfg(test)]
mod tests {
    use super::Pattern::*;
    use super::*;

    /// Black's pattern at `*`, with walls beyond the drawing.
    fn pattern(line: &str, exact: bool) -> Pattern {
        let line = format!("#####{line}#####");
        let (centre, reach) = (line.find('*').unwrap(), reach(exact));
        let index = line[centre - reach..=centre + reach]
            .chars()
            .rev()
            .filter_map(|cell| ".XO#".find(cell))
            .fold(0, |index, cell| index << 2 | cell);
        Pattern::ALL[usize::from(table(exact)[index] & 15)]
    }

    #[test]
    fn lines_get_their_usual_names() {
        for (line, expected) in [
            ("XX*XX", Five),
            (".XX*X.", OpenFour),
            ("X.X*X.X", OpenFour),
            ("OXX*X.", ClosedFour),
            ("..X*.XX..", ClosedFour),
            ("..XX*..", OpenThree),
            ("..XX.*..", BrokenThree),
            ("O.XX*..", BrokenThree),
            ("O.XX*.O", ClosedThree),
            ("...X*...", WideTwo),
            ("...X..*...", NarrowTwo),
            ("OX*...", ClosedTwo),
            ("....*....", OpenOne),
            ("*....", ClosedOne),
            ("OXX*XO", Dead),
        ] {
            assert_eq!(pattern(line, false), expected, "{line}");
        }
    }

    #[test]
    fn overlines_count_only_in_freestyle() {
        for (line, freestyle, exact) in [
            ("XXX*XX", Five, Dead),
            ("X.XXX*..", OpenFour, ClosedFour),
            ("X..XX*..X", OpenThree, ClosedThree),
        ] {
            assert_eq!((pattern(line, false), pattern(line, true)), (freestyle, exact), "{line}");
        }
    }
}
