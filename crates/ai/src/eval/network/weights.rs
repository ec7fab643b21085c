//! One network's weights, read from the file and laid out for speed.

use std::array::from_fn;

use rules::Stone;

use super::layer::Layer;
use super::layout::*;
use crate::board::five::View;
use crate::board::five::class::CLASSES_WITHOUT_FOULS;
use crate::board::position::Cell;
use crate::runtime::arch::{Row, Shorts};

type FileRow = [i32; WIDTH];

/// How a kind of span answers to the sum of its points.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Response {
    pub(super) gain: Shorts,
    pub(super) bias: Shorts,
}

/// They judge for one side to move.
pub(super) struct Weights {
    /// The class tables, in the order of the layout.
    pub(super) classes: [Box<[Row]>; CLASS_TABLES],
    /// By side and kind.
    pub(super) spans: [Box<[Response]>; 2],
    /// None is positive.
    pub(super) thresholds: Row,
    pub(super) hidden: Layer<4>,
    pub(super) deep: Layer<1>,
    pub(super) query: Layer<1>,
    pub(super) value_of_hidden: Row,
    pub(super) value_of_deep: Row,
    pub(super) draw: Row,
    /// For the last two moves, by a cell's index less theirs, plus `Cell::COUNT`.
    near: [[i16; 2 * Cell::COUNT]; 2],
}

const _: () = assert!(rules::Rules::MAX_SIDE + NEAR_REACH <= Cell::STRIDE);

impl Weights {
    /// `has_fouls` is by side, the mover first. It is `None` unless the file is whole and of this version.
    pub(super) fn parse(file: &[u8], network: usize, has_fouls: [bool; 2]) -> Option<Box<Weights>> {
        let source = Source::new(file, network)?;
        let rows = &source.adapted;
        Some(Box::new(Weights {
            classes: from_fn(|table| source.class_table(table, has_fouls[table % 2])),
            spans: from_fn(|side| {
                (0..SPAN_KINDS).map(|kind| source.response(side, kind)).collect()
            }),
            thresholds: rescaled(rows[THRESHOLDS].map(|lane| -lane.abs()), POINT_BITS),
            hidden: Layer::new(&rows[HIDDEN..], SUM_BITS, HIDDEN_BITS),
            deep: Layer::new(&rows[DEEP..], HIDDEN_BITS, HIDDEN_BITS),
            query: Layer::new(&rows[QUERY..], HIDDEN_BITS, QUERY_BITS),
            value_of_hidden: Row::saturating(rows[VALUE_OF_HIDDEN]),
            value_of_deep: Row::saturating(rows[VALUE_OF_DEEP]),
            draw: Row::saturating(rows[DRAW]),
            near: from_fn(|age| bonuses(rescaled(rows[NEAR + age], PRIORITY_BITS))),
        }))
    }

    /// By cell: what a priority gains from lying near the move of this age.
    #[inline(always)]
    pub(super) fn bonuses_near(&self, age: usize, played: Cell) -> &[i16; Cell::COUNT] {
        let is_stone = played.to_move().point().is_some();
        let start = if is_stone { Cell::COUNT - played.index() } else { 0 };
        self.near[age][start..].first_chunk().expect("half of the table is left")
    }
}

/// One network's rows in the file.
struct Source<'a> {
    /// All that follows the header.
    body: &'a [u8],
    /// The first rows, with what this network adds to them.
    adapted: Vec<FileRow>,
}

impl<'a> Source<'a> {
    fn new(file: &'a [u8], network: usize) -> Option<Source<'a>> {
        let body = file.strip_prefix(HEADER).filter(|body| body.len() == 2 * WIDTH * FILE_ROWS)?;
        let adapted = |number: usize| match first_difference(network) {
            Some(first) => sum([stored_row(body, number), stored_row(body, first + number)]),
            None => stored_row(body, number),
        };
        Some(Source { body, adapted: (0..ADAPTED_ROWS).map(adapted).collect() })
    }

    fn row(&self, number: usize) -> FileRow {
        self.adapted.get(number).copied().unwrap_or_else(|| stored_row(self.body, number))
    }

    fn class_table(&self, table: usize, has_fouls: bool) -> Box<[Row]> {
        let count = if has_fouls { CLASSES } else { CLASSES_WITHOUT_FOULS };
        let bits = if table < PRIORITY_TABLE { POINT_BITS } else { CHOICE_BITS };
        let mut embeddings = Vec::with_capacity(count);
        for (class, patterns) in classes().enumerate().take(count) {
            let parts = class_parts(table, class, patterns);
            embeddings.push(rescaled(sum(parts.into_iter().map(|part| self.row(part))), bits));
        }
        embeddings.into()
    }

    fn response(&self, side: usize, kind: usize) -> Response {
        let lanes = sum(span_parts(side, kind).map(|part| self.row(part)));
        let gains = lanes.map(|lane| (lane << (GAIN_BITS - WEIGHT_BITS)).max(-i32::from(i16::MAX)));
        Response { gain: Row::saturating(gains).0[0], bias: rescaled(lanes, POINT_BITS).0[1] }
    }
}

fn stored_row(body: &[u8], number: usize) -> FileRow {
    let lanes = body[2 * WIDTH * number..][..2 * WIDTH].as_chunks().0;
    from_fn(|lane| i16::from_le_bytes(lanes[lane]).into())
}

/// The kind of a span, by what [`View::cells_along`] gives for it.
pub(super) fn span_kinds() -> Box<[u16; View::STRETCHES]> {
    let mut kinds = Box::new([0; View::STRETCHES]);
    for stone in Stone::BOTH {
        let own = stone.index() + 1;
        let ends = [(End::Empty, 0), (End::Own, own), (End::Enemy, 3 - own), (End::Edge, 3)];
        for stones in 1..32 {
            let middle: usize = (0..5).map(|at| ((stones >> at & 1) * own) << (2 * at + 2)).sum();
            for (before, first) in ends {
                for (after, last) in ends {
                    kinds[first | middle | last << 12] = span_kind(stones, before, after) as u16;
                }
            }
        }
    }
    kinds
}

fn sum(rows: impl IntoIterator<Item = FileRow>) -> FileRow {
    rows.into_iter().fold([0; WIDTH], |sum, row| from_fn(|lane| sum[lane] + row[lane]))
}

/// Rounded to a coarser scale.
fn rescaled(row: FileRow, bits: u32) -> Row {
    let shift = WEIGHT_BITS - bits;
    Row::saturating(row.map(|lane| (lane + (1 << (shift - 1))) >> shift))
}

fn bonuses(row: Row) -> [i16; 2 * Cell::COUNT] {
    from_fn(|index| {
        // Half a row on, the columns of near cells do not wrap.
        let shifted = index + Cell::STRIDE / 2;
        let columns = (shifted % Cell::STRIDE).abs_diff(Cell::STRIDE / 2);
        let rows = (shifted / Cell::STRIDE).abs_diff(Cell::COUNT / Cell::STRIDE);
        nearness(columns, rows).map_or(0, |lane| row.0.as_flattened()[lane])
    })
}
