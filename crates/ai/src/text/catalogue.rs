//! Puts a [`Text`] into the words of one language.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;

use super::breaks::{BREAK, with_breaks};
use super::grammar;
use super::message::{Argument, Text};

/// The message `typed-undo` lists a language's words for the command `undo`.
const TYPED: &str = "typed-";

/// The wording of every message in one language.
pub struct Catalogue {
    pub(super) resource: Arc<FluentResource>,
    bundle: FluentBundle<Arc<FluentResource>>,
    /// The English command for each word of this language.
    typed: OnceLock<HashMap<String, String>>,
}

impl Catalogue {
    /// The error is for whoever wrote the catalogue.
    pub(super) fn new(language: &str, source: &str) -> Result<Catalogue, String> {
        let resource = FluentResource::try_new(source.to_owned())
            .map_err(|(_, errors)| format!("the catalogue is not Fluent: {errors:?}"))?;
        let resource = Arc::new(resource);
        let language = language.parse().expect("a catalogue has a language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Terminals and scripts would show the marks that isolate each argument.
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITALISED", grammar::capitalised).expect("it is added once");
        bundle.add_function("PARTICLE", grammar::particle).expect("it is added once");
        bundle.add_resource(Arc::clone(&resource)).map_err(|errors| format!("{errors:?}"))?;
        Ok(Catalogue { resource, bundle, typed: OnceLock::new() })
    }

    pub fn render(&self, text: &Text) -> String {
        let words = self.word(text);
        if words.contains(BREAK) { words.replace(BREAK, "") } else { words }
    }

    /// With a [`BREAK`] wherever a line may end without a space.
    pub fn render_for_wrapping(&self, text: &Text) -> String {
        with_breaks(self.word(text))
    }

    /// The English command that a word of this language stands for.
    pub fn command_for(&self, word: &str) -> Option<&str> {
        let typed = self.typed.get_or_init(|| {
            let mut typed = HashMap::new();
            for command in self.commands() {
                for word in self.words_for(command) {
                    typed.entry(word).or_insert_with(|| command.to_owned());
                }
            }
            typed
        });
        typed.get(word).map(String::as_str)
    }

    /// This language's words for an English command, the usual one first.
    pub fn words_for(&self, command: &str) -> Vec<String> {
        let words = self.render_message(&format!("{TYPED}{command}"), &[]);
        words.split(',').map(|word| word.trim().to_owned()).collect()
    }

    pub(super) fn commands(&self) -> impl Iterator<Item = &str> {
        self.resource.entries().filter_map(|entry| {
            if let Entry::Message(message) = entry {
                message.id.name.strip_prefix(TYPED)
            } else {
                None
            }
        })
    }

    fn word(&self, text: &Text) -> String {
        match text {
            Text::Message { key, arguments } => self.render_message(key, arguments),
            Text::Verbatim(words) => words.clone(),
            Text::Sentences(sentences) => self.join(sentences, "join-sentences"),
            Text::List(items) => self.join(items, "join-items"),
        }
    }

    fn render_message(&self, key: &str, arguments: &[(Cow<'static, str>, Argument)]) -> String {
        let id = message_id(key);
        let Some(pattern) = self.bundle.get_message(&id).and_then(|message| message.value()) else {
            return id;
        };
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Number(number) => values.set(name.as_ref(), *number),
                Argument::Text(text) => values.set(name.as_ref(), self.word(text)),
            }
        }
        // A missing argument shows as its name. The tests of `messages!` rule that out.
        self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }

    fn join(&self, parts: &[Text], separator_key: &str) -> String {
        let parts: Vec<String> = parts.iter().map(|part| self.word(part)).collect();
        parts.join(&self.render_message(separator_key, &[]))
    }
}

/// Keys are made from the names of functions, and Fluent's names have hyphens.
pub(super) fn message_id(key: &str) -> String {
    key.replace('_', "-")
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Catalogue").field(&self.bundle.locales).finish()
    }
}
