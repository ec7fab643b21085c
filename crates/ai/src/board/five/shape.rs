//! The four patterns of a point, taken together.

use std::array::from_fn;
use std::sync::OnceLock;

use super::class::{CLASSES, Classes, class};
use super::pattern::Pattern;

/// One colour's pattern in each direction, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shape(pub(super) u16);

impl Shape {
    /// Compare the result with `Pattern::… as u8`.
    pub(super) fn along(self, direction: usize) -> u8 {
        (self.0 >> (4 * direction) & 15) as u8
    }

    pub(super) fn with(self, direction: usize, pattern: u8) -> Shape {
        Shape(self.0 & !(15 << (4 * direction)) | u16::from(pattern) << (4 * direction))
    }
}

/// A point for each colour. An occupied one is dead for both.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub(crate) struct Spot {
    pub(super) shapes: [Shape; 2],
    pub(crate) classes: Classes,
}

/// What a stone on a point would threaten. A point can have several of these bits.
pub(super) mod threat {
    pub(in crate::board::five) const FIVE: u8 = 1 << 7;
    /// An open four or two fours.
    pub(in crate::board::five) const OPEN_FOUR: u8 = 1 << 6;
    pub(in crate::board::five) const FOUR_THREE: u8 = 1 << 5;
    pub(in crate::board::five) const DOUBLE_THREE: u8 = 1 << 4;
    /// Black in Renju has this in place of a double three: the point is a foul, or may be.
    pub(in crate::board::five) const SUSPECT: u8 = DOUBLE_THREE;
    /// A four that makes at least an open two as well.
    pub(in crate::board::five) const BUILDING_FOUR: u8 = 1 << 3;
    /// A four or better.
    pub(in crate::board::five) const FOUR: u8 = 1 << 2;
    /// An open two or better: the point is worth a look.
    pub(in crate::board::five) const LIVELY: u8 = 1 << 1;
    /// Some five still fits through the point.
    pub(in crate::board::five) const ALIVE: u8 = 1;
}

/// All that is known about a shape: its class, and above that its threats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Worth(u32);

impl Worth {
    fn of(patterns: [Pattern; 4], has_fouls: bool) -> Worth {
        let threes = patterns.iter().filter(|pattern| pattern.is_open_three()).count();
        let is_suspect = has_fouls
            && !patterns.contains(&Pattern::Five)
            && (threes >= 2 || Pattern::is_certain_foul(patterns));
        let plain = patterns.map(Pattern::without_foul);
        // A suspect proves nothing, but keeps its four, since a white stone may yet make it legal.
        let threats = if is_suspect {
            threats(plain) & threat::FOUR | threat::SUSPECT | threat::LIVELY | threat::ALIVE
        } else {
            threats(plain)
        };
        Worth(u32::from(threats) << 16 | class(patterns.map(|pattern| pattern as usize)) as u32)
    }

    pub(super) fn class(self) -> u16 {
        self.0 as u16
    }

    pub(super) fn threats(self) -> u8 {
        (self.0 >> 16) as u8
    }
}

pub(super) struct WorthTable([Worth; 1 << 16]);

impl WorthTable {
    pub(super) fn get(has_fouls: bool) -> &'static WorthTable {
        static TABLES: [OnceLock<Box<WorthTable>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(has_fouls)].get_or_init(|| {
            let mut table = Box::new(WorthTable([Worth::default(); 1 << 16]));
            let count = if has_fouls { Pattern::ALL.len() } else { Pattern::Five as usize + 1 };
            // The directions make no difference, so each class is worked out once.
            let mut by_class: [Option<Worth>; CLASSES] = [None; CLASSES];
            for shape in (0..=u16::MAX).map(Shape) {
                let codes: [usize; 4] = from_fn(|direction| shape.along(direction).into());
                if codes.iter().all(|&code| code < count) {
                    let work_out = || Worth::of(codes.map(|code| Pattern::ALL[code]), has_fouls);
                    table.0[usize::from(shape.0)] =
                        *by_class[class(codes)].get_or_insert_with(work_out);
                }
            }
            table
        })
    }

    pub(super) fn of(&self, shape: Shape) -> Worth {
        self.0[usize::from(shape.0)]
    }
}

fn threats(mut patterns: [Pattern; 4]) -> u8 {
    patterns.sort_unstable();
    let [_, _, second, best] = patterns;
    let four = best >= Pattern::ClosedFour;
    let tests = [
        (threat::FIVE, best == Pattern::Five),
        (threat::OPEN_FOUR, best == Pattern::OpenFour || second >= Pattern::ClosedFour),
        (threat::FOUR_THREE, best == Pattern::ClosedFour && second.is_open_three()),
        (threat::DOUBLE_THREE, best.is_open_three() && second.is_open_three()),
        (threat::BUILDING_FOUR, four && second >= Pattern::NarrowTwo),
        (threat::FOUR, four),
        (threat::LIVELY, best >= Pattern::NarrowTwo),
        (threat::ALIVE, best > Pattern::Dead),
    ];
    let mut bits = 0;
    for (bit, holds) in tests {
        if holds {
            bits |= bit;
        }
    }
    bits
}
