//! The people who share this computer. Each has a file of progress. `docs/formats.md` describes both.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::error::FileError;
use super::store::Store;
use crate::desk::say;
use crate::text::{Text, printable};

const MOST_PROFILES: usize = 12;
const LONGEST_NAME: usize = 20;
/// Its progress is the file that was there before anyone had a name.
const FIRST: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profiles {
    profiles: Vec<Profile>,
    /// The number of the one that was chosen last.
    latest: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub number: u32,
    /// It is empty until the first profile is named.
    name: String,
}

impl Default for Profiles {
    fn default() -> Profiles {
        Profiles { profiles: vec![Profile { number: FIRST, name: String::new() }], latest: FIRST }
    }
}

impl Document for Profiles {
    const FILE: &str = "profiles.json";
    const FORMAT: &str = "inarow-profiles";
    const VERSION: u64 = 1;
    const MAX_BYTES: usize = 1 << 20;
}

impl Profile {
    pub fn name(&self) -> Text {
        if self.name.is_empty() { say::unnamed_profile() } else { Text::verbatim(&self.name) }
    }

    /// It is empty until the profile is named.
    pub(in crate::desk) fn given_name(&self) -> &str {
        &self.name
    }

    fn is_called(&self, name: &str) -> bool {
        self.name().to_string().to_lowercase() == name.trim().to_lowercase()
    }
}

/// Each error is a clause.
impl Profiles {
    pub fn all(&self) -> &[Profile] {
        &self.profiles
    }

    pub fn numbered(&self, number: u32) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.number == number)
    }

    pub fn named(&self, name: &str) -> Result<&Profile, Text> {
        self.profiles.iter().find(|profile| profile.is_called(name)).ok_or_else(|| {
            let names = self.profiles.iter().map(Profile::name).collect();
            say::no_such_profile(name.trim(), Text::List(names))
        })
    }

    pub(in crate::desk) fn latest(&self) -> u32 {
        let profile = self.numbered(self.latest).or(self.profiles.first());
        profile.map_or(FIRST, |profile| profile.number)
    }

    pub(in crate::desk) fn choose(&mut self, number: u32) -> Result<(), Text> {
        self.latest = self.numbered(number).ok_or_else(say::profile_is_gone)?.number;
        Ok(())
    }

    /// The new one becomes the latest.
    pub(in crate::desk) fn add(&mut self, name: &str) -> Result<(), Text> {
        if self.profiles.len() >= MOST_PROFILES {
            return Err(say::too_many_profiles(MOST_PROFILES));
        }
        let highest = self.profiles.iter().map(|profile| profile.number).max().unwrap_or(FIRST);
        let number = highest.saturating_add(1);
        let name = self.free_name(name, number)?;
        self.profiles.push(Profile { number, name });
        self.choose(number)
    }

    /// The number of the profile with this name, which is added if there is none. The latest stays.
    pub(super) fn adopt(&mut self, name: &str) -> Result<u32, Text> {
        if let Ok(known) = self.named(name) {
            return Ok(known.number);
        }
        let latest = self.latest;
        self.add(name)?;
        Ok(std::mem::replace(&mut self.latest, latest))
    }

    pub(in crate::desk) fn rename(&mut self, number: u32, name: &str) -> Result<(), Text> {
        let name = self.free_name(name, number)?;
        self.choose(number)?;
        for profile in self.profiles.iter_mut().filter(|profile| profile.number == number) {
            profile.name.clone_from(&name);
        }
        Ok(())
    }

    pub(in crate::desk) fn remove(&mut self, number: u32) -> Result<(), Text> {
        if self.profiles.iter().all(|profile| profile.number == number) {
            return Err(say::only_profile());
        }
        self.profiles.retain(|profile| profile.number != number);
        self.latest = self.latest();
        Ok(())
    }

    /// The name as it is stored, if the profile with this number may have it.
    fn free_name(&self, name: &str, number: u32) -> Result<String, Text> {
        let name = name.split_whitespace().collect::<Vec<&str>>().join(" ");
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || printable(&name) != name {
            return Err(say::not_a_name(LONGEST_NAME));
        }
        if self.named(&name).is_ok_and(|other| other.number != number) {
            return Err(say::name_is_taken(&name));
        }
        Ok(name)
    }
}

impl Store {
    /// The number of the profile whose progress is read and written.
    pub fn profile(&self) -> Result<u32, FileError> {
        if self.profile.load(Ordering::Relaxed) == 0 {
            self.use_profile(Profiles::load(self)?.latest());
        }
        Ok(self.profile.load(Ordering::Relaxed))
    }

    /// For this run of the program only.
    pub fn use_profile(&self, number: u32) {
        self.profile.store(number, Ordering::Relaxed);
    }

    /// The same store, as another person uses it.
    pub(super) fn as_profile(&self, number: u32) -> Store {
        let store = Store::new(self.storage.clone(), self.clock.clone());
        store.use_profile(number);
        store
    }

    pub(super) fn progress_path(&self, first_file: &str) -> Result<PathBuf, FileError> {
        match self.profile()? {
            FIRST => self.path(first_file),
            number => Ok(self.path("profiles")?.join(format!("{number}.json"))),
        }
    }
}
