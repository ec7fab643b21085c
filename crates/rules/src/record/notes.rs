//! The comment and the SGF properties of one node.

use std::fmt::Write;

/// A file may have millions, so each part is one allocation with no spare room.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    pub(crate) comment: Box<str>,
    /// For each value: the name, a space, the value's length in bytes, a space and the value.
    properties: Box<str>,
}

impl Notes {
    /// Adds a paragraph to the comment.
    pub(crate) fn add_comment(&mut self, text: &str) {
        let gap = if self.comment.is_empty() { "" } else { "\n" };
        append(&mut self.comment, &[gap, text]);
    }

    pub(crate) fn add_property(&mut self, name: &str, value: &str) {
        let mut length = String::new();
        write!(length, " {} ", value.len()).expect("a string takes any text");
        append(&mut self.properties, &[name, &length, value]);
    }

    pub(crate) fn properties(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut rest = &*self.properties;
        std::iter::from_fn(move || {
            let (name, after_name) = rest.split_once(' ')?;
            let (length, after_length) = after_name.split_once(' ')?;
            let (value, after_value) = after_length.split_at(length.parse().ok()?);
            rest = after_value;
            Some((name, value))
        })
    }

    pub(crate) fn retain_properties(&mut self, is_kept: impl Fn(&str, &str) -> bool) {
        let mut kept = Notes::default();
        for (name, value) in self.properties().filter(|&(name, value)| is_kept(name, value)) {
            kept.add_property(name, value);
        }
        self.properties = kept.properties;
    }
}

fn append(text: &mut Box<str>, parts: &[&str]) {
    let mut longer = String::from(std::mem::take(text));
    longer.reserve_exact(parts.iter().map(|part| part.len()).sum());
    longer.extend(parts.iter().copied());
    *text = longer.into();
}
