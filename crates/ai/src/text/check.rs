//! Compares a catalogue with the messages that the code declares.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalogue::{Catalogue, message_id};

/// A message as the code declares it.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub key: &'static str,
    pub arguments: &'static [&'static str],
}

impl Catalogue {
    /// Each message of `area` that is missing, is not declared, or uses an argument that it is not given.
    pub fn mismatches(&self, area: &str, declared: &[Signature]) -> Vec<String> {
        let mut worded = self.variables_by_message(area);
        let mut mismatches = Vec::new();
        for signature in declared {
            let id = message_id(signature.key);
            let Some(variables) = worded.remove(id.as_str()) else {
                mismatches.push(format!("{id} is missing"));
                continue;
            };
            for variable in variables {
                if !signature.arguments.contains(&variable) {
                    mismatches.push(format!("{id} is not given ${variable}"));
                }
            }
        }
        mismatches.extend(worded.keys().map(|id| format!("{id} is not declared")));
        mismatches
    }

    fn variables_by_message(&self, area: &str) -> BTreeMap<&str, Vec<&str>> {
        let prefix = format!("{area}-");
        let mut messages = BTreeMap::new();
        for entry in self.resource.entries() {
            if let Entry::Message(message) = entry
                && message.id.name.starts_with(&prefix)
                && let Some(pattern) = &message.value
            {
                messages.insert(message.id.name, pattern_variables(pattern));
            }
        }
        messages
    }
}

fn pattern_variables<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let mut variables = Vec::new();
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            variables.extend(expression_variables(expression));
        }
    }
    variables
}

fn expression_variables<'a>(expression: &Expression<&'a str>) -> Vec<&'a str> {
    match expression {
        Expression::Inline(inline) => inline_variables(inline),
        Expression::Select { selector, variants } => {
            let mut variables = inline_variables(selector);
            variables.extend(variants.iter().flat_map(|variant| pattern_variables(&variant.value)));
            variables
        }
    }
}

fn inline_variables<'a>(inline: &InlineExpression<&'a str>) -> Vec<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => vec![id.name],
        InlineExpression::Placeable { expression } => expression_variables(expression),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(inline_variables).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_each_kind_of_mismatch() {
        let source = "\
a-spare = Spare
a-two-words = { $count ->
    [one] One { $thing }
   *[other] Many
}
b-other = Of another area
";
        let declared = [
            Signature { key: "a-two_words", arguments: &["count"] },
            Signature { key: "a-absent", arguments: &[] },
        ];
        assert_eq!(
            Catalogue::new("en", source).mismatches("a", &declared),
            ["a-two-words is not given $thing", "a-absent is missing", "a-spare is not declared"]
        );
    }
}
