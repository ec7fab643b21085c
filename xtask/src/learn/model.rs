//! The network in floating point: its outputs for a sample, and the gradient of their loss.

use std::array::from_fn;

use ai::lab::layout::*;
use ai::lab::{PointReading, Reading};
use rules::Rules;

use super::lanes::{Half, Lanes, gated, rectified};
use super::loss::{self, Loss};
use super::optimiser::Gradient;
use super::samples::Sample;
use super::tables::{class_row, span_row};

const SUM_SHARE: f32 = 1.0 / (1 << (SUM_BITS - POINT_BITS)) as f32;
const SPAN_SHARE: f32 = 1.0 / (1 << (CHOICE_BITS - POINT_BITS)) as f32;
const REGIONS_ACROSS: usize = Rules::MAX_SIDE.div_ceil(REGION);

/// What one pass through the network keeps for the way back.
#[derive(Default)]
pub struct Pass {
    /// By point: what it tells its spans, and what they tell it.
    points: Vec<Lanes>,
    heard: Vec<Lanes>,
    /// By side and span: the sum of its points, and its answer.
    spans: [Vec<(Half, Half)>; 2],
    /// By region: its sum less the thresholds.
    regions: Vec<Lanes>,
    /// The highest answers.
    peaks: Lanes,
    /// Of the hidden layer.
    inputs: [Lanes; 4],
    hidden: Lanes,
    deep: Lanes,
    query: Lanes,
    /// By move.
    choices: Vec<Lanes>,
    /// The gradient of the outputs.
    by_lead: f32,
    by_draw: f32,
    by_scores: Vec<f32>,
}

impl Pass {
    /// `rows` has one network's, with the embeddings that the sample uses.
    pub fn forward(&mut self, rows: &[Lanes], sample: &Sample, loss: &mut Loss) {
        let reading = &sample.reading;
        let [points, regions] = self.sum_points(rows, reading);
        let spans = self.sum_spans(rows, reading);
        self.inputs = [points, spans, regions, self.peaks].map(|sum| sum.times(SUM_SHARE));
        self.hidden = apply(&rows[HIDDEN..], &self.inputs).rectified();
        self.deep = apply(&rows[DEEP..], &[self.hidden]).rectified();
        let lead = self.hidden.dot(&rows[VALUE_OF_HIDDEN]) + self.deep.dot(&rows[VALUE_OF_DEEP]);
        let draw = self.deep.dot(&rows[DRAW]);
        let undrawn = 1.0 - draw.clamp(0.0, 1.0);
        self.by_lead = undrawn * loss.add_value(sample, lead * undrawn);
        self.by_draw = loss::by_draw(sample, draw);

        self.query = apply(&rows[QUERY..], &[self.hidden]);
        self.choices.clear();
        self.by_scores.clear();
        for choice in &reading.moves {
            let place = usize::from(choice.point);
            let mut point = embedding(rows, PRIORITY_TABLE, &reading.points[place]);
            point.add(SPAN_SHARE, &self.heard[place]);
            let near = |age: usize| {
                choice.near[age].map_or(0.0, |lane| rows[NEAR + age].values()[usize::from(lane)])
            };
            self.choices.push(point.rectified());
            self.by_scores.push(point.rectified().dot(&self.query) + near(0) + near(1));
        }
        loss.add_scores(sample, &mut self.by_scores);
    }

    fn sum_points(&mut self, rows: &[Lanes], reading: &Reading) -> [Lanes; 2] {
        self.points.clear();
        self.regions.clear();
        self.regions.resize(REGIONS_ACROSS.pow(2), rows[THRESHOLDS].map(|half| -half.abs()));
        let mut points = Lanes::default();
        for point in &reading.points {
            let lanes = embedding(rows, 0, point);
            self.points.push(lanes);
            self.regions[region_of(point)].add(1.0, &lanes.rectified());
            points.add(1.0, &lanes.rectified());
        }
        [
            points,
            self.regions.iter().fold(Lanes::default(), |sum, region| sum.plus(&region.rectified())),
        ]
    }

    fn sum_spans(&mut self, rows: &[Lanes], reading: &Reading) -> Lanes {
        self.heard.clear();
        self.heard.resize(self.points.len(), Lanes::default());
        let mut total = Lanes::default();
        self.peaks = Lanes::default();
        for side in 0..2 {
            self.spans[side].clear();
            for span in &reading.spans[side] {
                let places = span.points.map(usize::from);
                let sum = places.iter().fold(Half::ZERO, |sum, &at| sum + self.points[at].0[side]);
                let Lanes([gain, bias]) = rows[span_row(side, span.kind)];
                let answer = rectified(sum * bounded(gain) + bias);
                places.iter().for_each(|&at| self.heard[at].0[side] += answer);
                total.0[side] += answer;
                self.peaks.0[side] = self.peaks.0[side].fast_max(answer);
                self.spans[side].push((sum, answer));
            }
        }
        total
    }

    /// Adds the gradient for the sample that last went forward. The points' lanes turn into their gradients.
    pub fn backward(&mut self, rows: &[Lanes], sample: &Sample, gradient: &mut Gradient) {
        let reading = &sample.reading;
        let by_query = self.blame_choices(reading, gradient);
        let [mut by_hidden] = unapply(rows, QUERY, &[self.hidden], &by_query, gradient);
        by_hidden.add(self.by_lead, &rows[VALUE_OF_HIDDEN]);
        gradient.add(VALUE_OF_HIDDEN, self.by_lead, &self.hidden);
        gradient.add(VALUE_OF_DEEP, self.by_lead, &self.deep);
        gradient.add(DRAW, self.by_draw, &self.deep);
        let by_deep = rows[VALUE_OF_DEEP].times(self.by_lead).plus(&rows[DRAW].times(self.by_draw));
        let [through_deep] =
            unapply(rows, DEEP, &[self.hidden], &by_deep.gated(&self.deep), gradient);
        let by_hidden = by_hidden.plus(&through_deep).gated(&self.hidden);
        let [by_points, by_spans, by_regions, by_peaks] =
            unapply(rows, HIDDEN, &self.inputs, &by_hidden, gradient)
                .map(|sum| sum.times(SUM_SHARE));

        self.blame_sums(rows, reading, &by_points, &by_regions, gradient);
        self.blame_spans(rows, reading, &by_spans, by_peaks, gradient);
        for (point, by_point) in reading.points.iter().zip(&self.points) {
            blame_embedding(gradient, 0, point, by_point);
        }
    }

    /// Returns the gradient of the query, and leaves that of what each point heard.
    fn blame_choices(&mut self, reading: &Reading, gradient: &mut Gradient) -> Lanes {
        self.heard.fill(Lanes::default());
        let mut by_query = Lanes::default();
        for ((choice, point), &by_score) in
            reading.moves.iter().zip(&self.choices).zip(&self.by_scores)
        {
            let place = usize::from(choice.point);
            let by_point = self.query.times(by_score).gated(point);
            by_query.add(by_score, point);
            blame_embedding(gradient, PRIORITY_TABLE, &reading.points[place], &by_point);
            self.heard[place] = by_point.times(SPAN_SHARE);
            for (age, lane) in choice.near.into_iter().enumerate() {
                if let Some(lane) = lane {
                    gradient.rows[NEAR + age].values_mut()[usize::from(lane)] += by_score;
                }
            }
        }
        gradient.inputs[NEAR..NEAR + 2].fill(1.0);
        by_query
    }

    fn blame_sums(
        &mut self,
        rows: &[Lanes],
        reading: &Reading,
        by_points: &Lanes,
        by_regions: &Lanes,
        gradient: &mut Gradient,
    ) {
        let mut by_excess = Lanes::default();
        for region in &mut self.regions {
            *region = by_regions.gated(region);
            by_excess.add(1.0, region);
        }
        let by_thresholds = from_fn(|side| by_excess.0[side].flipsign(rows[THRESHOLDS].0[side]));
        gradient.add(THRESHOLDS, -1.0, &Lanes(by_thresholds));
        for (point, lanes) in reading.points.iter().zip(&mut self.points) {
            *lanes = by_points.plus(&self.regions[region_of(point)]).gated(lanes);
        }
    }

    fn blame_spans(
        &mut self,
        rows: &[Lanes],
        reading: &Reading,
        by_total: &Lanes,
        mut by_peaks: Lanes,
        gradient: &mut Gradient,
    ) {
        for side in 0..2 {
            for (span, &(sum, answer)) in reading.spans[side].iter().zip(&self.spans[side]) {
                let places = span.points.map(usize::from);
                let by_answer =
                    places.iter().fold(by_total.0[side], |sum, &at| sum + self.heard[at].0[side]);
                // Of equal answers, only the first is blamed for the peak.
                let by_peak = by_peaks.0[side] & answer.simd_eq(self.peaks.0[side]);
                by_peaks.0[side] -= by_peak;
                let by_bias = gated(by_answer + by_peak, answer);
                let row = span_row(side, span.kind);
                let gain = rows[row].0[0];
                // A gain that is out of bounds is drawn back, or it would never move again.
                let by_gain = by_bias * sum + (gain - bounded(gain)) * 0.001;
                gradient.rows[row].add(1.0, &Lanes([by_gain, by_bias]));
                let by_sum = by_bias * bounded(gain);
                places.iter().for_each(|&at| self.points[at].0[side] += by_sum);
            }
        }
    }
}

#[inline]
fn embedding(rows: &[Lanes], table: usize, point: &PointReading) -> Lanes {
    rows[class_row(table, point.classes[0])].plus(&rows[class_row(table + 1, point.classes[1])])
}

#[inline]
fn blame_embedding(gradient: &mut Gradient, table: usize, point: &PointReading, by_point: &Lanes) {
    for side in 0..2 {
        gradient.rows[class_row(table + side, point.classes[side])].add(1.0, by_point);
    }
}

#[inline]
fn region_of(reading: &PointReading) -> usize {
    reading.point.row() / REGION * REGIONS_ACROSS + reading.point.column() / REGION
}

#[inline]
fn bounded(gain: Half) -> Half {
    gain.fast_min(Half::ONE).fast_max(-Half::ONE)
}

fn apply(layer: &[Lanes], inputs: &[Lanes]) -> Lanes {
    let mut output = layer[inputs.len() * WIDTH];
    for (lanes, rows) in inputs.iter().zip(layer.chunks(WIDTH)) {
        lanes.values().iter().zip(rows).for_each(|(&input, row)| output.add(input, row));
    }
    output
}

/// Adds the gradient of the layer that starts at `first`, and returns that of its inputs.
fn unapply<const INPUTS: usize>(
    rows: &[Lanes],
    first: usize,
    inputs: &[Lanes; INPUTS],
    by_output: &Lanes,
    gradient: &mut Gradient,
) -> [Lanes; INPUTS] {
    let bias = first + INPUTS * WIDTH;
    let values = inputs.iter().flat_map(Lanes::values).chain([&1.0]);
    for (row, &input) in (first..=bias).zip(values) {
        gradient.rows[row].add(input, by_output);
        gradient.inputs[row] += input;
    }
    from_fn(|input| Lanes::of(from_fn(|lane| rows[first + input * WIDTH + lane].dot(by_output))))
}
