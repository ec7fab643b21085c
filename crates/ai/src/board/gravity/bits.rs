//! Bit sets wide enough for any board.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use rules::Rules;

/// `Wide` shifts by only 1 to 63 bits, which is more than one step along a line.
pub(crate) trait Bits:
    Copy
    + Eq
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;

    fn single(index: u32) -> Self;
    fn count(self) -> u32;
    /// The index of the lowest bit, if there is one.
    fn lowest(self) -> Option<u32>;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    fn indices(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let index = self.lowest()?;
            self = self ^ Self::single(index);
            Some(index)
        })
    }
}

macro_rules! integer_bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const NONE: Self = 0;

            #[inline(always)]
            fn single(index: u32) -> Self {
                1 << index
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> Option<u32> {
                self.any().then(|| self.trailing_zeros())
            }
        }
    )*};
}

integer_bits!(u64, u128);

const WORDS: usize = (Rules::MAX_SIDE * (Rules::MAX_SIDE + 1)).div_ceil(64);

/// Room for the largest board, with a spare bit above each column, lowest word first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Wide([u64; WORDS]);

impl Wide {
    fn from_fn(word: impl Fn(usize) -> u64) -> Wide {
        Wide(std::array::from_fn(word))
    }

    fn word_or_zero(self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

impl Bits for Wide {
    const NONE: Wide = Wide([0; WORDS]);

    fn single(index: u32) -> Wide {
        Wide::from_fn(|at| u64::from(at == index as usize / 64) << (index % 64))
    }

    fn count(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }

    fn lowest(self) -> Option<u32> {
        (0..).zip(self.0).find_map(|(at, word)| Some(64 * at + word.lowest()?))
    }
}

macro_rules! wordwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Wide {
            type Output = Wide;

            fn $method(self, other: Wide) -> Wide {
                Wide::from_fn(|at| self.0[at].$method(other.0[at]))
            }
        }
    )*};
}

wordwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Wide {
    type Output = Wide;

    fn not(self) -> Wide {
        Wide(self.0.map(u64::not))
    }
}

impl Shl<u32> for Wide {
    type Output = Wide;

    fn shl(self, by: u32) -> Wide {
        Wide::from_fn(|at| self.0[at] << by | self.word_or_zero(at.wrapping_sub(1)) >> (64 - by))
    }
}

impl Shr<u32> for Wide {
    type Output = Wide;

    fn shr(self, by: u32) -> Wide {
        Wide::from_fn(|at| self.0[at] >> by | self.word_or_zero(at + 1) << (64 - by))
    }
}
