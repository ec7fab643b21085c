//! The network that judges five in a row, and ranks its moves.
//!
//! Each empty point adds an embedding for black's patterns to one for white's, and keeps what is positive.
//! The accumulator is the sum over all points, as in NNUE. A hidden layer turns that into a value, and into a query that scores each point.

pub mod layout;

use std::array::from_fn;
use std::sync::OnceLock;

use rules::Stone;

use self::layout::*;
use crate::board::five::Evaluator;
use crate::board::five::class::Classes;
use crate::board::position::{Candidate, Cell};
use crate::runtime::arch::{Shorts, Simd};

const EMBEDDED: &[u8] = include_bytes!("../../../data/five.network");
/// Room for every class, in a size that needs no bounds check.
const CLASS_SLOTS: usize = CLASSES.next_power_of_two();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Row([Shorts; 2]);

impl Row {
    fn of(lanes: [i16; WIDTH]) -> Row {
        Row(bytemuck::cast(lanes))
    }

    /// Updates a sum.
    #[inline(always)]
    fn exchange(&mut self, simd: impl Simd, old: Row, new: Row) {
        for half in 0..2 {
            self.0[half] = simd.add(self.0[half], simd.sub(new.0[half], old.0[half]));
        }
    }

    #[inline(always)]
    fn rectified(self, simd: impl Simd) -> Row {
        Row([simd.rectify(self.0[0]), simd.rectify(self.0[1])])
    }

    #[inline(always)]
    fn dot(self, simd: impl Simd, other: Row) -> i32 {
        let sums = simd.add_products([0; 8], self.0[0], other.0[0]);
        simd.total(simd.add_products(sums, self.0[1], other.0[1]))
    }
}

#[repr(align(64))]
struct Layer {
    /// For each two inputs, and each eight outputs: their weights, interleaved.
    weights: [[Shorts; 4]; WIDTH / 2],
    bias: [i32; WIDTH],
}

impl Layer {
    /// The bias is stored in the scale of the output, `bits`.
    fn new(rows: &[[i16; WIDTH]], bits: u32) -> Layer {
        let weight = |pair: usize, group: usize, lane: usize| {
            rows[2 * pair + lane % 2][8 * group + lane / 2]
        };
        Layer {
            weights: from_fn(|pair| from_fn(|group| from_fn(|lane| weight(pair, group, lane)))),
            bias: rows[WIDTH].map(|bias| i32::from(bias) << (PRODUCT_BITS - bits)),
        }
    }

    /// The outputs in the scale `bits`.
    #[inline(always)]
    fn apply(&self, simd: impl Simd, input: Row, bits: u32) -> Row {
        let mut sums: [[i32; 8]; 4] = bytemuck::cast(self.bias);
        let pairs: [i32; WIDTH / 2] = bytemuck::cast(input.0);
        for (pair, weights) in pairs.into_iter().zip(&self.weights) {
            for group in 0..4 {
                sums[group] =
                    simd.add_products(sums[group], bytemuck::cast([pair; 8]), weights[group]);
            }
        }
        let shift = PRODUCT_BITS - bits;
        Row([simd.narrow([sums[0], sums[1]], shift), simd.narrow([sums[2], sums[3]], shift)])
    }
}

struct Head {
    hidden: Layer,
    query: Layer,
    value_of_hidden: Row,
    value_of_sum: Row,
    /// For the last two moves, by a cell's index less theirs, plus `Cell::COUNT`.
    near: [[i16; 2 * Cell::COUNT]; 2],
}

impl Head {
    fn new(rows: &[[i16; WIDTH]]) -> Head {
        let bonus = |row: &[i16; WIDTH], index: usize| {
            // Half a row on, the columns of near cells do not wrap.
            let shifted = index + Cell::STRIDE / 2;
            let middle = Cell::COUNT / Cell::STRIDE;
            let columns = (shifted % Cell::STRIDE).abs_diff(Cell::STRIDE / 2);
            nearness(columns, (shifted / Cell::STRIDE).abs_diff(middle)).map_or(0, |lane| row[lane])
        };
        Head {
            hidden: Layer::new(&rows[HIDDEN..], HIDDEN_BITS),
            query: Layer::new(&rows[QUERY..], QUERY_BITS),
            value_of_hidden: Row::of(rows[VALUE_OF_HIDDEN]),
            value_of_sum: Row::of(rows[VALUE_OF_SUM]),
            near: from_fn(|age| from_fn(|index| bonus(&rows[NEAR + age], index))),
        }
    }

    /// By cell: what a priority gains from lying near the move of this age.
    #[inline(always)]
    fn bonuses_near(&self, age: usize, played: Cell) -> &[i16; Cell::COUNT] {
        let is_stone = played.to_move().point().is_some();
        let start = if is_stone { Cell::COUNT - played.index() } else { 0 };
        self.near[age][start..].first_chunk().expect("half of the table is left")
    }
}

const _: () = assert!(rules::Rules::MAX_SIDE + NEAR_REACH <= Cell::STRIDE);

pub(crate) struct Network {
    embeddings: Box<[[Row; CLASS_SLOTS]; 2]>,
    heads: Box<[Head; 2]>,
}

impl Network {
    pub(crate) fn embedded(is_renju: bool) -> &'static Network {
        static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
        let parse = || Network::parse(EMBEDDED, is_renju).expect("the embedded network is whole");
        NETWORKS[usize::from(is_renju)].get_or_init(parse)
    }

    pub(crate) fn parse(file: &[u8], is_renju: bool) -> Option<Network> {
        const BYTES: usize = 2 * WIDTH * ROWS;
        let body = file.strip_prefix(HEADER).filter(|body| body.len() == 2 * BYTES)?;
        let row = |bytes: &[u8; 2 * WIDTH]| {
            from_fn(|lane| i16::from_le_bytes([bytes[2 * lane], bytes[2 * lane + 1]]))
        };
        let rows: Vec<[i16; WIDTH]> =
            body[usize::from(is_renju) * BYTES..][..BYTES].as_chunks().0.iter().map(row).collect();
        let mut embeddings = vec![[Row::default(); CLASS_SLOTS]; 2];
        for (colour, table) in embeddings.iter_mut().enumerate() {
            for class in 0..CLASSES {
                table[class] = Row::of(rows[embedding(colour, class)]);
            }
        }
        let heads = Box::new([0, 1].map(|turn| Head::new(&rows[head(turn)..])));
        Some(Network { embeddings: embeddings.try_into().ok()?, heads })
    }

    /// What a point with these classes adds to the sum.
    #[inline(always)]
    fn point(&self, simd: impl Simd, classes: Classes) -> Row {
        let Row(black) = &self.embeddings[0][usize::from(classes[0]) % CLASS_SLOTS];
        let Row(white) = &self.embeddings[1][usize::from(classes[1]) % CLASS_SLOTS];
        Row([simd.add(black[0], white[0]), simd.add(black[1], white[1])]).rectified(simd)
    }
}

impl Evaluator for &Network {
    /// The sum over all empty points.
    type Accumulator = Row;

    #[inline(always)]
    fn change_point(self, simd: impl Simd, sum: &mut Row, old: Classes, new: Classes) {
        sum.exchange(simd, self.point(simd, old), self.point(simd, new));
    }

    #[inline(always)]
    fn value(self, simd: impl Simd, sum: Row, turn: Stone) -> i32 {
        let head = &self.heads[turn.index()];
        let hidden = head.hidden.apply(simd, sum, HIDDEN_BITS).rectified(simd);
        let value =
            hidden.dot(simd, head.value_of_hidden).wrapping_add(sum.dot(simd, head.value_of_sum));
        ((i64::from(value) * i64::from(VALUE_UNITS)) >> PRODUCT_BITS) as i32
    }

    #[inline(always)]
    fn rank(
        self,
        simd: impl Simd,
        sum: Row,
        turn: Stone,
        recent: [Cell; 2],
        moves: &mut [Candidate],
        classes_at: impl Fn(Cell) -> Classes,
    ) {
        let head = &self.heads[turn.index()];
        let hidden = head.hidden.apply(simd, sum, HIDDEN_BITS).rectified(simd);
        let query = head.query.apply(simd, hidden, QUERY_BITS);
        let near_last = head.bonuses_near(0, recent[0]);
        let near_earlier = head.bonuses_near(1, recent[1]);
        for candidate in moves {
            let cell = candidate.cell();
            let fit = self.point(simd, classes_at(cell)).dot(simd, query);
            let priority = (fit >> (EMBEDDING_BITS + QUERY_BITS - PRIORITY_BITS))
                + i32::from(near_last[cell.index()])
                + i32::from(near_earlier[cell.index()]);
            *candidate = Candidate::new(cell, priority);
        }
    }
}
