//! The size of a board, and the masks that follow from it. Cells lie as in
//! `gravity`: column by column from the bottom, with a spare bit above each.

use std::ops::{Add, Sub};

use rules::Rules;

use crate::board::gravity::Bits;

/// A bit set that is one integer, so that columns can carry and borrow.
pub(super) trait Word:
    Bits + Ord + Add<Output = Self> + Sub<Output = Self> + Into<u128>
{
    fn narrow(bits: u128) -> Self;
}

impl Word for u64 {
    fn narrow(bits: u128) -> u64 {
        bits as u64
    }
}

impl Word for u128 {
    fn narrow(bits: u128) -> u128 {
        bits
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Masks<W> {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) cells: W,
    pub(super) bottom: W,
    /// The cells with an even number of cells from them to the top, themselves included.
    pub(super) even_from_top: W,
}

impl Masks<u128> {
    const fn of(width: u32, height: u32) -> Masks<u128> {
        let mut bottom = 0;
        let mut column = 0;
        while column < width {
            bottom |= 1 << (column * (height + 1));
            column += 1;
        }
        let first = (1 << height) - 1;
        let even = first & if height.is_multiple_of(2) { 0x5555_5555 } else { 0xaaaa_aaaa };
        Masks { width, height, cells: bottom * first, bottom, even_from_top: bottom * even }
    }
}

impl<W: Word> Masks<W> {
    pub(super) fn new(rules: Rules) -> Masks<W> {
        Masks::narrow(Masks::of(rules.width() as u32, rules.height() as u32))
    }

    #[inline(always)]
    fn narrow(wide: Masks<u128>) -> Masks<W> {
        let [cells, bottom, even_from_top] =
            [wide.cells, wide.bottom, wide.even_from_top].map(W::narrow);
        Masks { width: wide.width, height: wide.height, cells, bottom, even_from_top }
    }

    #[inline(always)]
    pub(super) fn stride(self) -> u32 {
        self.height + 1
    }

    /// The bits of a column, with its spare one.
    #[inline(always)]
    pub(super) fn column(self, column: u32) -> W {
        (W::single(self.stride()) - W::single(0)) << (column * self.stride())
    }

    /// How far the index moves along each direction.
    #[inline(always)]
    pub(super) fn steps(self) -> [u32; 4] {
        [1, self.height, self.height + 1, self.height + 2]
    }

    /// The cells, taken or not, where one more of `discs` would make four.
    #[inline(always)]
    pub(super) fn completions(self, discs: W) -> W {
        self.in_any_direction(|step| crate::board::gravity::completions_of_four(discs, step))
            & self.cells
    }

    #[inline(always)]
    pub(super) fn has_four(self, discs: W) -> bool {
        self.in_any_direction(|step| {
            let pairs = discs & discs >> step;
            pairs & pairs >> (2 * step)
        })
        .any()
    }

    #[inline(always)]
    pub(super) fn in_any_direction(self, along: impl Fn(u32) -> W) -> W {
        let [a, b, c, d] = self.steps();
        along(a) | along(b) | along(c) | along(d)
    }

    #[inline(always)]
    pub(super) fn mirror(self, bits: W) -> W {
        let mut mirrored = W::NONE;
        for column in 0..self.width {
            let one = (bits >> (column * self.stride())) & self.column(0);
            mirrored = mirrored | one << ((self.width - 1 - column) * self.stride());
        }
        mirrored
    }
}

/// Gives the masks, as constants if it can.
pub(super) trait Shape: Copy + Send + Sync {
    type Word: Word;
    fn masks(self) -> Masks<Self::Word>;
}

/// 7x6, known at compile time.
#[derive(Clone, Copy)]
pub(super) struct Classic;

impl Shape for Classic {
    type Word = u64;

    #[inline(always)]
    fn masks(self) -> Masks<u64> {
        Masks::narrow(const { Masks::of(7, 6) })
    }
}

impl<W: Word> Shape for Masks<W> {
    type Word = W;

    #[inline(always)]
    fn masks(self) -> Masks<W> {
        self
    }
}
