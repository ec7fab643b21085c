//! Which trees are too large to write after each change.

use rules::{NodeId, Record};

/// A value takes a line of its own, however short it is.
const VALUE_BYTES: usize = 16;

/// A size of tree.
pub(in crate::desk) struct Extent {
    nodes: usize,
    note_bytes: usize,
}

impl Extent {
    /// More than this takes too long to write after each change.
    const SMALL: Extent = Extent { nodes: 20_000, note_bytes: 2 << 20 };
    /// This much can be written once without a wait that anyone would mind.
    pub const QUICK_TO_WRITE: Extent = Extent { nodes: 500_000, note_bytes: 32 << 20 };

    pub fn is_exceeded_by(&self, record: &Record) -> bool {
        let mut note_bytes = 0;
        let nodes = std::iter::once(NodeId::ROOT).chain(record.walk().map(|(node, _)| node));
        for (count, node) in nodes.enumerate() {
            note_bytes += record.comment(node).len();
            for (_, value) in record.properties(node) {
                note_bytes += value.len() + VALUE_BYTES;
            }
            if count > self.nodes || note_bytes > self.note_bytes {
                return true;
            }
        }
        false
    }
}

pub(in crate::desk) fn is_large(record: &Record) -> bool {
    Extent::SMALL.is_exceeded_by(record)
}
