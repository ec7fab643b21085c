//! The size of a board as a file or an option gives it, before any rules have checked it.

use crate::{Rules, RulesError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Size {
    pub(super) const fn square(side: usize) -> Size {
        Size { width: side, height: side }
    }

    pub(super) const fn of(rules: Rules) -> Size {
        Size { width: rules.width(), height: rules.height() }
    }

    pub(super) fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    /// These rules on a board of this size.
    pub(super) fn applied_to(self, rules: Rules) -> Result<Rules, RulesError> {
        rules.with_size(self.width, self.height)
    }
}
