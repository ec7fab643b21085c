//! The network in integers, as its file has it. This plain arithmetic is what the engine's must equal.

use std::array::from_fn;

use ai::lab::layout::*;

use super::lanes::Lanes;
use super::samples::{Group, Sample};

type Row = [i64; WIDTH];

/// The rows of both networks.
pub struct Quantised(Vec<Row>);

/// What stands for 1 in the row with this number.
fn scale(number: usize) -> f32 {
    let bits = match (number % ROWS).checked_sub(head(0)).map(|row| row % HEAD_ROWS) {
        None => EMBEDDING_BITS,
        Some(row) if row == HIDDEN + WIDTH => HIDDEN_BITS,
        Some(row) if row == QUERY + WIDTH => QUERY_BITS,
        Some(HIDDEN..QUERY | VALUE_OF_SUM) => PRODUCT_BITS - SUM_BITS,
        Some(QUERY..=VALUE_OF_HIDDEN) => PRODUCT_BITS - HIDDEN_BITS,
        Some(_) => PRIORITY_BITS,
    };
    (1 << bits) as f32
}

/// The nearest row that the file can hold. Training uses these, so it learns around the rounding.
pub fn rounded(number: usize, row: Lanes) -> Lanes {
    let (scale, most) = (scale(number), wide::f32x8::splat(i16::MAX.into()));
    row.map(|part| {
        (part * scale).fast_min(most).fast_max(-most).round_int().round_float() * (1.0 / scale)
    })
}

impl Quantised {
    pub fn of(rounded_rows: &[Lanes]) -> Quantised {
        let row = |(number, row): (usize, &Lanes)| {
            row.values().map(|value| (value * scale(number)) as i64)
        };
        Quantised(rounded_rows.iter().enumerate().map(row).collect())
    }

    /// `None` if it is not a network's file of this version.
    pub fn parse(file: &[u8]) -> Option<Quantised> {
        let (numbers, []) = file.strip_prefix(HEADER)?.as_chunks::<2>() else { return None };
        let row =
            |numbers: &[[u8; 2]; WIDTH]| numbers.map(|bytes| i16::from_le_bytes(bytes).into());
        let is_whole = numbers.len() == 2 * ROWS * WIDTH;
        is_whole.then(|| Quantised(numbers.as_chunks().0.iter().map(row).collect()))
    }

    pub fn to_rows(&self) -> Vec<Lanes> {
        let row =
            |(number, row): (usize, &Row)| Lanes::of(row.map(|value| value as f32 / scale(number)));
        self.0.iter().enumerate().map(row).collect()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers =
            self.0.as_flattened().iter().flat_map(|&number| (number as i16).to_le_bytes());
        HEADER.iter().copied().chain(numbers).collect()
    }

    /// The value, and the priority of each choice.
    pub fn judge(&self, sample: &Sample) -> (i32, Vec<i32>) {
        let rows = &self.0[usize::from(sample.is_renju) * ROWS..];
        let head = &rows[head(sample.turn)..];
        let point = |group: &Group| -> Row {
            let [black, white] =
                [0, 1].map(|colour| &rows[embedding(colour, group.classes[colour].into())]);
            from_fn(|lane| (black[lane] + white[lane]).max(0))
        };
        let points: Vec<Row> = sample.groups.iter().map(point).collect();
        let counts = || sample.groups.iter().map(|group| i64::from(group.count));
        let sum: Row = from_fn(|lane| {
            points.iter().zip(counts()).map(|(point, count)| count * point[lane]).sum()
        });
        let hidden = apply(&head[HIDDEN..], &sum, HIDDEN_BITS).map(|output| output.max(0));
        let value = dot(&hidden, &head[VALUE_OF_HIDDEN]) + dot(&sum, &head[VALUE_OF_SUM]);
        let query = apply(&head[QUERY..], &hidden, QUERY_BITS);
        let priorities = sample.choices.iter().map(|choice| {
            let score = points.get(usize::from(choice.group)).map_or(0, |point| dot(point, &query));
            let near: i64 = (0..2).map(|age| head[NEAR + age][usize::from(choice.near[age])]).sum();
            (near + (score >> (EMBEDDING_BITS + QUERY_BITS - PRIORITY_BITS))) as i32
        });
        (((value * i64::from(VALUE_UNITS)) >> PRODUCT_BITS) as i32, priorities.collect())
    }
}

fn apply(layer: &[Row], input: &Row, bits: u32) -> Row {
    from_fn(|lane| {
        layer[WIDTH][lane] + (dot(input, &from_fn(|row| layer[row][lane])) >> (PRODUCT_BITS - bits))
    })
}

fn dot(one: &Row, other: &Row) -> i64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
