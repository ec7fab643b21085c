//! One position's way through the network, from its points to its value and priorities.

use rules::Stone;

use super::layout::*;
use super::weights::Weights;
use crate::board::five::View;
use crate::board::position::{Candidate, Cell};
use crate::runtime::arch::{Row, Shorts, Simd};

/// What the value leaves behind for the priorities.
pub(super) struct Pass {
    /// By cell. For the value, what a point tells the spans through it. For the priorities, what they tell it.
    points: Box<[Row; Cell::COUNT]>,
    /// By side: what each live span made of its points. Any further ones are left from other positions.
    answers: [Vec<Shorts>; 2],
    hidden: Row,
}

impl Pass {
    pub(super) fn new() -> Pass {
        let points = vec![Row::ZERO; Cell::COUNT].try_into().expect("it has a row for each cell");
        Pass { points, answers: Default::default(), hidden: Row::ZERO }
    }

    /// Goes as far as the hidden layer.
    #[inline(always)]
    pub(super) fn look(
        &mut self,
        simd: impl Simd,
        weights: &Weights,
        kinds: &[u16; View::STRETCHES],
        view: &View<'_>,
    ) {
        let [points, regions] = self.sum_points(simd, weights, view);
        let [own_sum, own_peak] = self.sum_spans(simd, weights, kinds, view, 0);
        let [other_sum, other_peak] = self.sum_spans(simd, weights, kinds, view, 1);
        let inputs = [points, Row([own_sum, other_sum]), regions, Row([own_peak, other_peak])];
        self.hidden = simd.rectify_row(weights.hidden.apply(simd, &inputs));
    }

    /// The sum over all points, and that of what each region has above the thresholds.
    #[inline(always)]
    fn sum_points(&mut self, simd: impl Simd, weights: &Weights, view: &View<'_>) -> [Row; 2] {
        let [black, white] = by_colour(weights, 0, view.turn);
        let mut points = Row::ZERO;
        let mut regions = Row::ZERO;
        let [columns, rows] = view.in_play();
        for region_row in rows.start() / REGION..=rows.end() / REGION {
            for region_column in columns.start() / REGION..=columns.end() / REGION {
                let mut region = Row::ZERO;
                for row in 0..REGION {
                    let first = Cell::new(REGION * region_column, REGION * region_row + row);
                    let spots = view.spots_from::<REGION>(first);
                    for (spot, point) in
                        spots.iter().zip(&mut self.points[first.index()..][..REGION])
                    {
                        let classes = spot.classes.map(usize::from);
                        *point = simd.add_rows(black[classes[0]], white[classes[1]]);
                        region = simd.add_rows(region, simd.rectify_row(*point));
                    }
                }
                points = simd.add_rows(points, region);
                let excess = simd.rectify_row(simd.add_rows(region, weights.thresholds));
                regions = simd.add_rows(regions, excess);
            }
        }
        [points, regions]
    }

    /// The sum of one side's answers, and the highest of them.
    #[inline(always)]
    fn sum_spans(
        &mut self,
        simd: impl Simd,
        weights: &Weights,
        kinds: &[u16; View::STRETCHES],
        view: &View<'_>,
        side: usize,
    ) -> [Shorts; 2] {
        let spans = view.spans[view.turn.index() ^ side];
        let responses = &weights.spans[side][..SPAN_KINDS];
        let points = &*self.points;
        let outputs = &mut self.answers[side];
        if outputs.len() < spans.len() {
            outputs.resize(2 * spans.len(), Shorts::default());
        }
        let mut total = Shorts::default();
        let mut peak = Shorts::default();
        for (&span, output) in spans.iter().zip(outputs) {
            let [first, others @ ..] = span.other_cells();
            let mut sum = points[first.index()].0[side];
            for cell in others {
                sum = simd.add(sum, points[cell.index()].0[side]);
            }
            let response = &responses[usize::from(kinds[view.cells_along(span)]) % SPAN_KINDS];
            let answer = simd.rectify(simd.add(simd.scale(sum, response.gain), response.bias));
            total = simd.add(total, answer);
            peak = simd.max(peak, answer);
            *output = answer;
        }
        [total, peak]
    }

    /// After [`look`](Pass::look). A likely draw brings it nearer to zero.
    #[inline(always)]
    pub(super) fn value(&self, simd: impl Simd, weights: &Weights) -> i32 {
        const BITS: u32 = HIDDEN_BITS + WEIGHT_BITS;
        let deep = simd.rectify_row(weights.deep.apply(simd, &[self.hidden]));
        let lead = i64::from(simd.dot(self.hidden, weights.value_of_hidden))
            + i64::from(simd.dot(deep, weights.value_of_deep));
        let undrawn = (1 << BITS) - i64::from(simd.dot(deep, weights.draw).clamp(0, 1 << BITS));
        ((lead * undrawn * i64::from(VALUE_UNITS)) >> (2 * BITS)) as i32
    }

    /// After [`look`](Pass::look), gives the moves their priorities.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        simd: impl Simd,
        weights: &Weights,
        view: &View<'_>,
        moves: &mut [Candidate],
    ) {
        let [black, white] = by_colour(weights, PRIORITY_TABLE, view.turn);
        for candidate in moves.iter() {
            let classes = view.classes(candidate.cell()).map(usize::from);
            self.points[candidate.cell().index()] =
                simd.add_rows(black[classes[0]], white[classes[1]]);
        }
        let points = &mut *self.points;
        for (side, answers) in self.answers.iter().enumerate() {
            for (span, &answer) in view.spans[view.turn.index() ^ side].iter().zip(answers) {
                for cell in span.other_cells() {
                    let heard = &mut points[cell.index()].0[side];
                    *heard = simd.add(*heard, answer);
                }
            }
        }
        let query = weights.query.apply(simd, &[self.hidden]);
        let near_last = weights.bonuses_near(0, view.recent[0]);
        let near_earlier = weights.bonuses_near(1, view.recent[1]);
        for candidate in moves {
            let cell = candidate.cell();
            let fit = simd.dot(simd.rectify_row(points[cell.index()]), query);
            let priority = (fit >> (CHOICE_BITS + QUERY_BITS - PRIORITY_BITS))
                + i32::from(near_last[cell.index()])
                + i32::from(near_earlier[cell.index()]);
            *candidate = Candidate::new(cell, priority);
        }
    }
}

/// The mover's class table with this number and its opponent's, black's first.
#[inline(always)]
fn by_colour(weights: &Weights, table: usize, turn: Stone) -> [&[Row]; 2] {
    [&weights.classes[table + turn.index()], &weights.classes[table + 1 - turn.index()]]
}
