//! The network in integers, worked out from the plain board. The engine's arithmetic must equal this.

use std::array::from_fn;
use std::collections::HashMap;

use ai::lab::Reading;
use ai::lab::layout::*;
use rules::{Board, Point, Stone};

use super::tables::{Recipes, class_row, span_row};

type Row = [i64; WIDTH];
const HALF: usize = WIDTH / 2;

pub struct Quantised {
    file: Vec<Row>,
    recipes: Recipes,
}

/// Five points in line that only one side has stones on.
struct Span {
    /// The mover is side 0.
    side: usize,
    kind: usize,
    points: Vec<Point>,
}

impl Quantised {
    pub fn of(file: &[u8]) -> Quantised {
        let numbers = file[HEADER.len()..].as_chunks::<2>().0;
        let row =
            |numbers: &[[u8; 2]; WIDTH]| numbers.map(|bytes| i16::from_le_bytes(bytes).into());
        Quantised { file: numbers.as_chunks().0.iter().map(row).collect(), recipes: Recipes::new() }
    }

    /// The value, and the priority of each move. Of the reading, it believes only the classes and the list of moves.
    pub fn judge(&self, board: &Board, reading: &Reading) -> (i32, Vec<i32>) {
        let network =
            Network { weights: self, number: network_for(board.rules().variant(), board.turn()) };
        let classes: HashMap<Point, [u16; 2]> =
            reading.points[1..].iter().map(|read| (read.point, read.classes)).collect();
        let points: HashMap<Point, Row> = classes
            .iter()
            .map(|(&point, &classes)| (point, network.point(0, classes, POINT_BITS)))
            .collect();

        let mut regions: HashMap<[usize; 2], Row> = HashMap::new();
        for (point, lanes) in &points {
            let region =
                regions.entry([point.column() / REGION, point.row() / REGION]).or_default();
            *region = sum([*region, rectified(*lanes)]);
        }
        let thresholds = rescaled(network.row(THRESHOLDS).map(|lane| -lane.abs()), POINT_BITS);
        let excess = sum(regions.values().map(|&region| rectified(sum([region, thresholds]))));
        let spans = live_spans(board);
        let answers: Vec<Row> = spans.iter().map(|span| network.answer(span, &points)).collect();
        let peaks = from_fn(|lane| answers.iter().map(|answer| answer[lane]).max().unwrap_or(0));
        let sums = [sum(regions.into_values()), sum(answers.iter().copied()), excess, peaks];

        let hidden = rectified(network.apply(HIDDEN, sums.as_flattened(), SUM_BITS, HIDDEN_BITS));
        let deep = rectified(network.apply(DEEP, &hidden, HIDDEN_BITS, HIDDEN_BITS));
        let one = 1 << (HIDDEN_BITS + WEIGHT_BITS);
        let lead =
            dot(&hidden, &network.row(VALUE_OF_HIDDEN)) + dot(&deep, &network.row(VALUE_OF_DEEP));
        let undrawn = one - dot(&deep, &network.row(DRAW)).clamp(0, one);
        let value = (lead * undrawn * i64::from(VALUE_UNITS)).div_euclid(one * one);

        let query = network.apply(QUERY, &hidden, HIDDEN_BITS, QUERY_BITS);
        let priority = |point: Point| {
            let heard = spans.iter().zip(&answers).filter(|(span, _)| span.points.contains(&point));
            let own = network.point(PRIORITY_TABLE, classes[&point], CHOICE_BITS);
            let fit = dot(
                &rectified(sum([own].into_iter().chain(heard.map(|(_, &answer)| answer)))),
                &query,
            );
            ((fit >> (CHOICE_BITS + QUERY_BITS - PRIORITY_BITS)) + network.near(board, point))
                as i32
        };
        let moves =
            reading.moves.iter().map(|choice| reading.points[usize::from(choice.point)].point);
        (value as i32, moves.map(priority).collect())
    }
}

struct Network<'a> {
    weights: &'a Quantised,
    number: usize,
}

impl Network<'_> {
    fn row(&self, number: usize) -> Row {
        let file = &self.weights.file;
        let first = first_difference(self.number).filter(|_| number < ADAPTED_ROWS);
        from_fn(|lane| file[number][lane] + first.map_or(0, |first| file[first + number][lane]))
    }

    fn embedding(&self, number: usize) -> Row {
        let parts: Vec<Row> =
            self.weights.recipes.parts(number).iter().map(|&part| self.row(part)).collect();
        from_fn(|lane| parts.iter().map(|part| part[lane]).sum())
    }

    fn point(&self, table: usize, classes: [u16; 2], bits: u32) -> Row {
        sum([0, 1]
            .map(|side| rescaled(self.embedding(class_row(table + side, classes[side])), bits)))
    }

    /// The other side's half is zero.
    fn answer(&self, span: &Span, points: &HashMap<Point, Row>) -> Row {
        let told = sum(span.points.iter().filter_map(|point| points.get(point).copied()));
        let response = self.embedding(span_row(span.side, span.kind as u16));
        let biases = rescaled(response, POINT_BITS);
        let most = i64::from(i16::MAX);
        rectified(from_fn(|lane| {
            let gain = (response[lane % HALF] << (GAIN_BITS - WEIGHT_BITS)).clamp(-most, most);
            let scaled = (told[lane] * gain + (1 << (GAIN_BITS - 1))) >> GAIN_BITS;
            if lane / HALF == span.side {
                saturated(scaled + biases[HALF + lane % HALF])
            } else {
                0
            }
        }))
    }

    fn apply(&self, first: usize, inputs: &[i64], input_bits: u32, output_bits: u32) -> Row {
        let mut sums = self.row(first + inputs.len()).map(|bias| bias << input_bits);
        for (number, input) in inputs.iter().enumerate() {
            let weights = self.row(first + number);
            sums = from_fn(|lane| sums[lane] + input * weights[lane]);
        }
        sums.map(|sum| saturated(sum >> (input_bits + WEIGHT_BITS - output_bits)))
    }

    fn near(&self, board: &Board, point: Point) -> i64 {
        let bonus = |age: usize| {
            let recent = board.moves().iter().nth_back(age)?.point()?;
            let lane = nearness(
                recent.column().abs_diff(point.column()),
                recent.row().abs_diff(point.row()),
            )?;
            Some(rescaled(self.row(NEAR + age), PRIORITY_BITS)[lane])
        };
        (0..2).filter_map(bonus).sum()
    }
}

fn live_spans(board: &Board) -> Vec<Span> {
    let mut spans = Vec::new();
    for first in board.rules().points() {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let at = |steps: isize| {
                let column = first.column().checked_add_signed(steps * right)?;
                let row = first.row().checked_add_signed(steps * up)?;
                Point::new(column, row).filter(|&point| board.rules().contains(point))
            };
            let Some(points) = (0..5).map(at).collect::<Option<Vec<Point>>>() else { continue };
            let stones_of = |stone: Stone| -> usize {
                (0..5)
                    .filter(|&at| board.stone_at(points[at]) == Some(stone))
                    .map(|at| 1 << at)
                    .sum()
            };
            let (owner, stones) = match Stone::BOTH.map(stones_of) {
                [0, 0] => continue,
                [black, 0] => (Stone::Black, black),
                [0, white] => (Stone::White, white),
                _ => continue,
            };
            let end = |steps: isize| match at(steps).map(|point| board.stone_at(point)) {
                None => End::Edge,
                Some(None) => End::Empty,
                Some(Some(stone)) if stone == owner => End::Own,
                Some(Some(_)) => End::Enemy,
            };
            let kind = span_kind(stones, end(-1), end(5));
            spans.push(Span { side: usize::from(owner != board.turn()), kind, points });
        }
    }
    spans
}

fn saturated(number: i64) -> i64 {
    number.clamp(i16::MIN.into(), i16::MAX.into())
}

fn sum(rows: impl IntoIterator<Item = Row>) -> Row {
    rows.into_iter().fold([0; WIDTH], |sum, row| from_fn(|lane| saturated(sum[lane] + row[lane])))
}

fn rectified(row: Row) -> Row {
    row.map(|lane| lane.max(0))
}

fn rescaled(row: Row, bits: u32) -> Row {
    let step = 1 << (WEIGHT_BITS - bits);
    row.map(|lane| saturated((lane + step / 2).div_euclid(step)))
}

fn dot(one: &Row, other: &Row) -> i64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
