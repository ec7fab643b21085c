//! Who sits at the desk, and what they prefer.

use super::Desk;
use super::command::{Activity, ProfileCommand};
use super::event::Event;
use super::files::document::Document;
use super::files::error::FileError;
use super::files::profiles::{Profile, Profiles};
use super::files::progress::{Preferences, Progress};
use super::options::Aids;
use super::refusal::Refusal;
use crate::text::Text;

impl Desk {
    /// Whether the player has yet to say how well they know the games. It is as of when the choosing last began.
    pub fn is_newcomer(&self) -> bool {
        self.lobby.progress.preferences.reader.is_none()
    }

    pub(super) fn command_profile(&mut self, command: ProfileCommand) -> Result<(), Refusal> {
        match command {
            ProfileCommand::Introduce(reader) => {
                self.prefer(|preferences| *preferences = Preferences::usual_for(reader));
                self.take_up_preferences();
            }
            ProfileCommand::SetReader(reader) => {
                self.prefer(|preferences| preferences.reader = Some(reader));
                self.set_aids(Aids { reader, ..self.aids });
            }
            ProfileCommand::SetCoach(coach) => {
                self.prefer(|preferences| preferences.coach = Some(coach));
                self.set_aids(Aids { coach, ..self.aids });
            }
            ProfileCommand::Choose(number) => {
                let profiles = self.change_profiles(|profiles| profiles.choose(number))?;
                self.seat_latest(&profiles);
            }
            ProfileCommand::Add(name) => {
                let profiles = self.change_profiles(|profiles| profiles.add(&name))?;
                self.seat_latest(&profiles);
            }
            ProfileCommand::Rename(name) => {
                let number = self.store.profile()?;
                let profiles = self.change_profiles(|profiles| profiles.rename(number, &name))?;
                self.announce_latest(&profiles);
            }
            ProfileCommand::Remove => self.remove_profile()?,
        }
        Ok(())
    }

    /// The wish holds for this run, even if it cannot be stored.
    fn prefer(&mut self, change: impl Fn(&mut Preferences)) {
        change(&mut self.lobby.progress.preferences);
        match Progress::update(&self.store, |progress| change(&mut progress.preferences)) {
            Ok(progress) => self.lobby.progress = progress,
            Err(fault) => self.events.extend(self.store.news(fault).map(Event::FileFault)),
        }
    }

    fn take_up_preferences(&mut self) {
        let progress = &self.lobby.progress;
        let planned = &mut self.lobby.planned;
        planned.level = progress.next_level(planned.rules.preset()).unwrap_or(planned.level);
        let Preferences { reader, coach, .. } = progress.preferences;
        let reader = reader.unwrap_or_default();
        self.set_aids(Aids { reader, coach: coach.unwrap_or_default(), ..self.aids });
    }

    /// `change` may refuse, with a clause.
    fn change_profiles(
        &self,
        change: impl FnOnce(&mut Profiles) -> Result<(), Text>,
    ) -> Result<Profiles, Refusal> {
        let mut result = Ok(());
        let profiles = Profiles::update(&self.store, |profiles| result = change(profiles))?;
        result.map(|()| profiles).map_err(Refusal::Profile)
    }

    fn remove_profile(&mut self) -> Result<(), Refusal> {
        let number = self.store.profile()?;
        let path = Progress::path(&self.store)?;
        let profiles = self.change_profiles(|profiles| profiles.remove(number))?;
        if self.store.exists(&path)
            && let Err(cause) = self.store.storage.remove(&path)
        {
            self.events.push(Event::FileFault(FileError::deleting(&path, cause)));
        }
        self.seat_latest(&profiles);
        Ok(())
    }

    fn seat_latest(&mut self, profiles: &Profiles) {
        self.store.use_profile(profiles.latest());
        self.read_progress();
        self.take_up_preferences();
        self.trainer.change_player();
        if self.activity == Activity::Training {
            self.trainer.next_puzzle(self.trainer.game());
        }
        self.announce_latest(profiles);
    }

    fn announce_latest(&mut self, profiles: &Profiles) {
        let name = profiles.numbered(profiles.latest()).map(Profile::name);
        self.events.extend(name.map(Event::Seated));
    }
}
