use crate::Rules;

/// Supplies what a file does not record. What it does record always counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(super) rules: Option<Rules>,
    size: Option<(usize, usize)>,
    pub(super) is_zero_based: bool,
    pub(super) encoding: Option<String>,
}

impl ReadOptions {
    /// The game. Without it, the first rule under which every move is legal is taken.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> ReadOptions {
        ReadOptions { rules: Some(rules), ..self }
    }

    /// The width and height of the board. Without it, the usual size that holds every move is taken.
    #[must_use]
    pub fn with_size(self, width: usize, height: usize) -> ReadOptions {
        ReadOptions { size: Some((width, height)), ..self }
    }

    /// Counts Connect Four columns from 0, even in a text that has no 0.
    #[must_use]
    pub fn with_columns_from_zero(self) -> ReadOptions {
        ReadOptions { is_zero_based: true, ..self }
    }

    /// The code page of text that is not Unicode, by a label such as `gbk` or `shift_jis`.
    #[must_use]
    pub fn with_encoding(self, label: &str) -> ReadOptions {
        ReadOptions { encoding: Some(label.to_owned()), ..self }
    }

    /// The size that was asked for, outright or through the rules. The usual 15x15 asks for nothing.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        let of = |rules: Rules| (rules.width(), rules.height());
        self.size.or(self.rules.map(of).filter(|&size| size != of(Rules::GOMOKU)))
    }
}
