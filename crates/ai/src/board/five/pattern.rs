//! What a stone on an empty point would make along one line.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use rules::Stone;

use super::class::PATTERNS;
use super::rule::{self, Rule, reach};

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
    /// One more stone makes five, but a reply can stop that.
    ClosedFour,
    /// No reply can.
    OpenFour,
    Five,
    /// For black in Renju: two fours on one line, as in `X.XXX.X`.
    TwoFours,
    /// For black in Renju: six or more.
    Overline,
}

impl Pattern {
    pub(super) const ALL: [Pattern; PATTERNS] = {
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
            TwoFours,
            Overline,
        ]
    };

    pub(super) fn of(code: u8) -> Pattern {
        Pattern::ALL[usize::from(code)]
    }

    /// Whether these make an overline or a double four for black in Renju, unless one is a five.
    pub(super) fn is_certain_foul(patterns: [Pattern; 4]) -> bool {
        let fours = patterns.iter().filter(|&&pattern| pattern >= Pattern::ClosedFour).count();
        fours >= 2 || patterns.iter().any(|&pattern| pattern > Pattern::Five)
    }

    /// What the pattern would be worth if black had no fouls.
    pub(super) fn without_foul(self) -> Pattern {
        if self == Pattern::TwoFours {
            Pattern::ClosedFour
        } else if self == Pattern::Overline {
            Pattern::Dead
        } else {
            self
        }
    }

    pub(super) fn is_open_three(self) -> bool {
        matches!(self, Pattern::BrokenThree | Pattern::OpenThree)
    }
}

/// The patterns of both colours, for every arrangement of a point's neighbours.
///
/// The index holds the neighbours in line order at two bits each: 0 empty,
/// 1 black, 2 white, 3 off the board. An entry has black's pattern in its low
/// four bits and white's above.
pub(super) fn table(rule: Rule) -> &'static [u8] {
    static TABLES: [OnceLock<Box<[u8]>>; rule::COUNT] = [const { OnceLock::new() }; rule::COUNT];
    TABLES[usize::from(rule)].get_or_init(|| build_table(rule))
}

fn build_table(rule: Rule) -> Box<[u8]> {
    let reach = reach(rule);
    let arms = |nearest_last: bool| -> Vec<[Arm; 2]> {
        let read = |cells: usize, own: usize| {
            let shift = |step: usize| 2 * if nearest_last { reach - 1 - step } else { step };
            Arm::read((0..reach).map(|step| cells >> shift(step) & 3), own, rule)
        };
        (0..1 << (2 * reach)).map(|cells| [read(cells, 1), read(cells, 2)]).collect()
    };
    let [for_black, for_white] = Stone::BOTH.map(|stone| classify_all(rule, stone));
    let before = arms(true);
    let after = arms(false);
    let mut table = vec![0; before.len() * after.len()];
    for (cells, row) in table.chunks_mut(before.len()).enumerate() {
        // Half of the pages are never written, and so cost neither time nor memory.
        if !can_occur(cells, reach) {
            continue;
        }
        let [black_after, white_after] = after[cells];
        let black = &for_black[black_after.0];
        let white = &for_white[white_after.0];
        for (entry, [black_before, white_before]) in row.iter_mut().zip(&before) {
            *entry = black[black_before.0] as u8 | (white[white_before.0] as u8) << 4;
        }
    }
    table.into()
}

/// Whether the cells after a point stay off the board once they have left it.
fn can_occur(cells: usize, reach: usize) -> bool {
    let is_off_board = (0..reach).map(|step| cells >> (2 * step) & 3 == 3);
    is_off_board.is_sorted()
}

/// The cells on one side of a point, up to the first enemy stone or the edge:
/// a bit for each own stone, nearest lowest, under a leading 1 that gives the length.
#[derive(Clone, Copy)]
struct Arm(usize);

impl Arm {
    /// In Caro, this bit says that an enemy stone ends the arm.
    const BLOCKED: usize = 64;
    const COUNT: usize = 2 * Arm::BLOCKED;
    /// A five through the point reaches no further along an arm.
    const MOST_EXTENSIONS: usize = 4;

    fn read(cells: impl Iterator<Item = usize>, own: usize, rule: Rule) -> Arm {
        let mut stones = 0;
        let mut length = 0;
        for cell in cells {
            if cell == 3 - own && rule::is_caro(rule) {
                stones |= Arm::BLOCKED;
            }
            if cell != 0 && cell != own {
                break;
            }
            stones |= usize::from(cell == own) << length;
            length += 1;
        }
        Arm(stones | 1 << length)
    }

    fn all(rule: Rule) -> impl Iterator<Item = Arm> {
        let count = if rule::is_caro(rule) { Arm::COUNT } else { Arm::BLOCKED };
        (1..count).rev().filter(|&code| code != Arm::BLOCKED).map(Arm)
    }

    fn length(self) -> u32 {
        (self.0 % Arm::BLOCKED).ilog2()
    }

    fn adjacent_stones(self) -> u32 {
        self.0.trailing_ones().min(self.length())
    }

    /// Whether an enemy stone touches the adjacent ones.
    fn is_shut(self) -> bool {
        self.0 & Arm::BLOCKED != 0 && self.adjacent_stones() == self.length()
    }

    fn empty_steps(self) -> impl Iterator<Item = u32> {
        (0..self.length()).filter(move |step| self.0 >> step & 1 == 0)
    }

    /// The arm with one more stone, in each way that a five through the point could use.
    fn extensions(self) -> impl Iterator<Item = Arm> {
        let near = self.empty_steps().filter(|&step| step < Arm::MOST_EXTENSIONS as u32);
        near.map(move |step| Arm(self.0 | 1 << step))
    }

    /// The arm after each enemy stone on it, in Caro.
    fn blocks(self) -> impl Iterator<Item = Arm> {
        self.empty_steps().map(move |step| Arm((self.0 % (1 << step)) | 1 << step | Arm::BLOCKED))
    }
}

/// The cells on both sides of a point.
#[derive(Clone, Copy)]
struct Arms {
    left: Arm,
    right: Arm,
}

impl Arms {
    fn all(rule: Rule) -> impl Iterator<Item = Arms> {
        Arm::all(rule).flat_map(move |left| Arm::all(rule).map(move |right| Arms { left, right }))
    }

    /// With one of the arms changed, in each way that `change` gives.
    fn varied<I: Iterator<Item = Arm>>(self, change: fn(Arm) -> I) -> impl Iterator<Item = Arms> {
        let on_the_left = change(self.left).map(move |left| Arms { left, ..self });
        let on_the_right = change(self.right).map(move |right| Arms { right, ..self });
        on_the_left.chain(on_the_right)
    }

    fn run_length(self) -> u32 {
        self.left.adjacent_stones() + 1 + self.right.adjacent_stones()
    }
}

/// The pattern of each pair of arms. More stones mean a greater index, so going
/// downwards finds every extension done.
fn classify_all(rule: Rule, stone: Stone) -> Vec<[Pattern; Arm::COUNT]> {
    let wins = |arms: Arms| match arms.run_length() {
        5 => !(arms.left.is_shut() && arms.right.is_shut()),
        length => length > 5 && rule::overline_wins(rule, stone),
    };
    let can_be_stopped = |arms: Arms| {
        arms.varied(Arm::blocks).any(|blocked| !blocked.varied(Arm::extensions).any(wins))
    };
    let has_fouls = rule::has_fouls(rule, stone);
    let mut patterns = vec![[Pattern::Dead; Arm::COUNT]; Arm::COUNT];
    for arms in Arms::all(rule) {
        let extensions: ArrayVec<Pattern, { 2 * Arm::MOST_EXTENSIONS }> = arms
            .varied(Arm::extensions)
            .map(|longer| patterns[longer.left.0][longer.right.0].without_foul())
            .collect();
        let plain = one_short_of(&extensions);
        patterns[arms.left.0][arms.right.0] = if wins(arms) {
            Pattern::Five
        } else if has_fouls && arms.run_length() > 5 {
            Pattern::Overline
        } else if plain == Pattern::OpenFour && has_fouls && arms.run_length() < 4 {
            Pattern::TwoFours
        } else if plain == Pattern::OpenFour && rule::is_caro(rule) && can_be_stopped(arms) {
            Pattern::ClosedFour
        } else {
            plain
        };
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
        NarrowTwo | OpenTwo | WideTwo => OpenOne,
        ClosedTwo => ClosedOne,
        Dead | ClosedOne | OpenOne | TwoFours | Overline => Dead,
    }
}

#[cfg(test)]
mod tests {
    use super::Pattern::*;
    use super::*;

    /// Black's pattern at `*`, with walls beyond the drawing.
    fn pattern(line: &str, rule: Rule) -> Pattern {
        let line = format!("#####{line}#####");
        let centre = line.find('*').unwrap();
        let reach = reach(rule);
        let index = line[centre - reach..=centre + reach]
            .chars()
            .rev()
            .filter_map(|cell| ".XO#".find(cell))
            .fold(0, |index, cell| index << 2 | cell);
        Pattern::of(table(rule)[index] & 15)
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
            assert_eq!(pattern(line, rule::FREESTYLE), expected, "{line}");
        }
    }

    #[test]
    fn overlines_count_only_in_freestyle() {
        for (line, freestyle, exact) in [
            ("XXX*XX", Five, Dead),
            ("X.XXX*..", OpenFour, ClosedFour),
            ("X..XX*..X", OpenThree, ClosedThree),
        ] {
            assert_eq!(
                (pattern(line, rule::FREESTYLE), pattern(line, rule::STANDARD)),
                (freestyle, exact),
                "{line}"
            );
        }
    }

    #[test]
    fn renju_and_caro_have_patterns_of_their_own() {
        for (line, rule, expected) in [
            ("XXX*XX", rule::RENJU, Overline),
            ("X.X*X.X", rule::RENJU, TwoFours),
            (".XX*X.", rule::RENJU, OpenFour),
            ("OXX*XXO", rule::CARO, Dead),
            ("XX*XXO", rule::CARO, Five),
            ("OXXX*XXO", rule::CARO, Five),
            ("OXXX*XX.", rule::CARO_EXACT, Dead),
            ("..XX*X.O", rule::CARO, ClosedFour),
            ("..XX*X..", rule::CARO, OpenFour),
        ] {
            assert_eq!(pattern(line, rule), expected, "{line}");
        }
    }
}
