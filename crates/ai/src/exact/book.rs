//! The value of every 7x6 position of up to eight discs. `cargo xtask book` computes it.
//!
//! After a header there is a byte for each position: 0 if unknown, else its value
//! plus 64. A position's place follows from its discs, so no keys are stored.

use super::node::Node;
use super::shape::{Masks, Word};

pub(crate) const PLIES: u32 = 8;
/// The last byte is the format version.
const HEADER: &[u8] = b"inarow-book\x01";
const OFFSET: i32 = 64;
/// The ways to give 7 columns up to 8 discs, and the most ways to colour those.
const HEIGHTS: usize = choose(PLIES + 7, 7);
const COLOURINGS: usize = choose(PLIES, PLIES / 2);
const LENGTH: usize = HEADER.len() + HEIGHTS * COLOURINGS;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Book<B>(pub(crate) B);

impl Book<&'static [u8]> {
    /// `None` if the file is of another format, so that xtask still builds and can replace it.
    pub(crate) fn embedded() -> Option<Self> {
        let bytes: &[u8] = include_bytes!("../../data/connect4.book");
        (bytes.len() == LENGTH && bytes.starts_with(HEADER)).then_some(Book(bytes))
    }
}

impl<B: AsRef<[u8]>> Book<B> {
    #[inline(always)]
    pub(super) fn value_of<W: Word>(&self, node: Node<W>, masks: Masks<W>) -> Option<i32> {
        if node.empty_count < 42 - PLIES as i32 {
            return None;
        }
        let byte = self.0.as_ref()[place(node, masks)?];
        (byte != 0).then(|| i32::from(byte) - OFFSET)
    }
}

#[cfg(feature = "internal")]
impl Book<Vec<u8>> {
    pub(crate) fn empty() -> Self {
        let mut bytes = HEADER.to_vec();
        bytes.resize(LENGTH, 0);
        Book(bytes)
    }

    pub(crate) fn get(&self, board: &rules::Board) -> Option<i32> {
        let masks = Masks::<u64>::new(rules::Rules::CONNECT4);
        self.value_of(Node::new(board, masks), masks)
    }

    /// Sets the position and its mirror image.
    pub(crate) fn set(&mut self, board: &rules::Board, value: i32) {
        let masks = Masks::<u64>::new(rules::Rules::CONNECT4);
        let mut node = Node::new(board, masks);
        for _ in 0..2 {
            self.0[place(node, masks).expect("the position is of the book")] =
                (value + OFFSET) as u8;
            node.own = masks.mirror(node.own);
            node.empty = masks.mirror(node.empty);
        }
    }
}

/// `None` for a position that no game reaches within the book's plies.
fn place<W: Word>(node: Node<W>, masks: Masks<W>) -> Option<usize> {
    let taken = masks.cells ^ node.empty;
    if taken.count() > PLIES || node.own.count() != taken.count() / 2 {
        return None;
    }
    // In a row of all discs, column by column, with a divider after each column: where the dividers are.
    let dividers = (0..masks.width).scan(0, |discs, column| {
        *discs += (taken & masks.column(column)).count();
        Some(*discs + column)
    });
    let own = (0..).zip(taken.indices()).filter(|&(_, bit)| (node.own & W::single(bit)).any());
    Some(HEADER.len() + rank(dividers) * COLOURINGS + rank(own.map(|(number, _)| number)))
}

/// The number of a rising sequence among all of its length, in the combinatorial number system.
fn rank(rising: impl Iterator<Item = u32>) -> usize {
    (1..).zip(rising).map(|(count, number)| choose(number, count)).sum()
}

const fn choose(from: u32, count: u32) -> usize {
    let mut ways = 1;
    let mut chosen = 0;
    while chosen < count {
        ways = ways * from.saturating_sub(chosen) as usize / (chosen as usize + 1);
        chosen += 1;
    }
    ways
}
