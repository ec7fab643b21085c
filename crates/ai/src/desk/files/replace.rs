//! Saving over a file. Nothing that it held may go, unless the user was told and has agreed.

use std::path::{Path, PathBuf};

use rules::{Collection, ReadError, ReadOptions, Record, Rules};

use super::error::FileError;
use super::fingerprint::Fingerprint;
use super::import::options_for;
use super::losses::Losses;
use super::store::Store;
use crate::text::files as say;

/// A file that is about to be replaced.
#[derive(Debug)]
pub struct Existing {
    fingerprint: Fingerprint,
    bytes: Vec<u8>,
    options: ReadOptions,
}

impl Existing {
    /// `None` if there is no such file. `options` are those that it was opened with.
    pub fn at(
        store: &Store,
        path: &Path,
        options: &ReadOptions,
    ) -> Result<Option<Existing>, FileError> {
        if !store.storage.facts(path).is_ok_and(|facts| facts.is_file) {
            return Ok(None);
        }
        let bytes = store
            .read(path, Collection::MAX_BYTES)
            .map_err(|cause| FileError::refusing(path, say::exists_unreadable(cause)))?;
        let options = options_for(path, options);
        Ok(Some(Existing { fingerprint: Fingerprint::of(&bytes), bytes, options }))
    }

    pub(in crate::desk) fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    pub(in crate::desk) fn games(&self) -> Result<Collection, ReadError> {
        Collection::read(&self.bytes, &self.options)
    }

    /// What the file holds and these bytes do not.
    pub fn losses_to(&self, new: &[u8]) -> Losses {
        let old = match self.games() {
            _ if new == self.bytes => return Losses::default(),
            Ok(old) => old,
            // It is a picture or a page, of which there is nothing to tell.
            Err(ReadError::OtherFormat) => return Losses::default(),
            Err(_) => return Losses::of_reading(1, None),
        };
        // What was written is plain, but may not say its rules.
        let rules = old.games().iter().flatten().next().map_or(Rules::GOMOKU, Record::rules);
        let options =
            ReadOptions::default().with_rules(rules).with_size(rules.width(), rules.height());
        let new = Collection::read(new, &options).map(Collection::into_games).unwrap_or_default();
        Losses::between(&old, new.iter().flatten())
    }
}

/// Remembers the last refusal, so that saving again can agree to what it said.
#[derive(Debug, Default)]
pub(in crate::desk) struct Consent {
    told: Option<Warning>,
}

/// What would go if this file, with these contents, were replaced.
#[derive(Debug, PartialEq, Eq)]
struct Warning {
    path: PathBuf,
    fingerprint: Fingerprint,
    losses: Losses,
}

/// How firmly a save was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::desk) enum Leave {
    /// Only a new file may be made.
    None,
    /// The file is the one that is being played, so it may be added to.
    ToUpdate,
    ToReplace,
}

impl Consent {
    pub(in crate::desk) fn check(
        &mut self,
        path: &Path,
        old: &Existing,
        losses: Losses,
        leave: Leave,
    ) -> Result<(), FileError> {
        let asked = Warning { path: path.to_owned(), fingerprint: old.fingerprint, losses };
        let was_told = self.told.take().as_ref() == Some(&asked);
        let losses = &asked.losses;
        let is_allowed = match leave {
            Leave::None => false,
            Leave::ToUpdate => losses.is_empty(),
            Leave::ToReplace => losses.is_empty() || losses.is_evident || was_told,
        };
        if is_allowed {
            return Ok(());
        }
        let refusal = FileError::replacing(path, (!losses.is_empty()).then(|| losses.text()));
        self.told = Some(asked);
        Err(refusal)
    }
}
