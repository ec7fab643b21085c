//! The embeddings of classes and spans, each a sum of the file's rows. They are numbered on from those rows.

use ai::lab::layout::*;

use super::lanes::Lanes;
use super::optimiser::Gradient;
use super::samples::Sample;

/// The file's rows of a network, and then its embeddings.
pub const ALL_ROWS: usize = ROWS + CLASS_TABLES * CLASSES + 2 * SPAN_KINDS;

#[inline]
pub fn class_row(table: usize, class: u16) -> usize {
    ROWS + table * CLASSES + usize::from(class)
}

#[inline]
pub fn span_row(side: usize, kind: u16) -> usize {
    ROWS + CLASS_TABLES * CLASSES + side * SPAN_KINDS + usize::from(kind)
}

/// For each embedding, the rows that add up to it.
pub struct Recipes(Vec<Vec<usize>>);

impl Recipes {
    pub fn new() -> Recipes {
        let mut recipes = Vec::new();
        for table in 0..CLASS_TABLES {
            let parts = |(class, patterns)| class_parts(table, class, patterns).to_vec();
            recipes.extend(classes().enumerate().map(parts));
        }
        for side in 0..2 {
            recipes.extend((0..SPAN_KINDS).map(|kind| span_parts(side, kind).to_vec()));
        }
        Recipes(recipes)
    }

    pub fn parts(&self, embedding: usize) -> &[usize] {
        &self.0[embedding - ROWS]
    }

    /// Adds up the embeddings that a batch uses, and notes in `gradient` how often it does.
    pub fn expand(&self, batch: &[Sample], rows: &mut [Lanes], gradient: &mut Gradient) {
        for reading in batch.iter().map(|sample| &sample.reading) {
            for side in 0..2 {
                for point in &reading.points {
                    gradient.inputs[class_row(side, point.classes[side])] += 1.0;
                }
                for span in &reading.spans[side] {
                    gradient.inputs[span_row(side, span.kind)] += 1.0;
                }
                for choice in &reading.moves {
                    let class = reading.points[usize::from(choice.point)].classes[side];
                    gradient.inputs[class_row(PRIORITY_TABLE + side, class)] += 1.0;
                }
            }
        }
        for embedding in (ROWS..ALL_ROWS).filter(|&embedding| gradient.inputs[embedding] > 0.0) {
            let parts = self.parts(embedding).iter();
            rows[embedding] = parts.fold(Lanes::default(), |sum, &part| sum.plus(&rows[part]));
        }
    }

    /// Passes the gradient of the embeddings on to their parts.
    pub fn blame_parts(&self, gradient: &mut Gradient) {
        for embedding in ROWS..ALL_ROWS {
            if gradient.inputs[embedding] > 0.0 {
                let (by_embedding, uses) = gradient.take(embedding);
                for &part in self.parts(embedding) {
                    gradient.rows[part].add(1.0, &by_embedding);
                    gradient.inputs[part] += uses;
                }
            }
        }
    }
}
