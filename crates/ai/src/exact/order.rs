//! Which move to try first. The weights minimise the nodes needed for a set of random positions.

use rules::Rules;

use super::node::Node;
use super::shape::{Masks, Word};

/// Each threat that the move leaves, with more if it is on a row that falls to
/// its owner, can be played now or after one more disc, or lies on another.
const THREAT: i32 = 70;
const OWN_ROW_THREAT: i32 = 37;
const FORCING: i32 = 20;
const NEAR_THREAT: i32 = 53;
const STACKED_THREATS: i32 = 200;
/// Each line that is still open and has two of the mover's discs.
const OPEN_LINE: i32 = 10;
/// For the side that plays last, a disc on one of its own rows.
const OWN_ROW: i32 = 10;
/// Each row up, and each half column towards the centre.
const HIGH_AND_CENTRAL: i32 = 6;

/// By bit: the priority of a disc there, whatever the position.
pub(super) struct Places([i16; 128]);

impl Places {
    pub(super) fn new(rules: Rules) -> Places {
        let mut places = [0; 128];
        for point in rules.points() {
            let off_centre = (2 * point.column() + 1).abs_diff(rules.width()) as i32;
            let lines = crate::board::gravity::lines_through(rules, point) as i32;
            let priority = lines + HIGH_AND_CENTRAL * (point.row() as i32 - off_centre);
            places[point.column() * (rules.height() + 1) + point.row()] = priority as i16;
        }
        Places(places)
    }

    /// The priority of the move at bit `index`, from `node` to `child`.
    #[inline(always)]
    pub(super) fn priority<W: Word>(
        &self,
        node: Node<W>,
        index: u32,
        child: Node<W>,
        masks: Masks<W>,
    ) -> i32 {
        // A threat straight above the opponent's never comes into play.
        let threats = child.dangers & !(node.dangers << 1);
        let playable = child.playable(masks);
        let plays_last = node.empty_count % 2 == 1;
        let own_rows = if plays_last { !masks.even_from_top } else { masks.even_from_top };
        i32::from(self.0[index as usize % 128])
            + THREAT * threats.count() as i32
            + OWN_ROW_THREAT * (threats & own_rows & !playable).count() as i32
            + FORCING * i32::from((threats & playable).any())
            + NEAR_THREAT * (threats & playable << 1).count() as i32
            + STACKED_THREATS * i32::from((threats & threats << 1).any())
            + OWN_ROW * i32::from(plays_last && (W::single(index) & own_rows).any())
            + OPEN_LINE * open_lines(child.other(masks), child.empty, masks)
    }
}

#[inline(always)]
fn open_lines<W: Word>(discs: W, empty: W, masks: Masks<W>) -> i32 {
    let free = discs | empty;
    let mut total = 0;
    for step in masks.steps() {
        // A line is two pairs of cells.
        let open = free & free >> step;
        let both = discs & discs >> step;
        let either = discs | discs >> step;
        let has_two = both | both >> (2 * step) | either & either >> (2 * step);
        total += (open & open >> (2 * step) & has_two).count() as i32;
    }
    total
}
