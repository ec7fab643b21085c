//! Saving a study under a name.

use std::path::Path;

use rules::Record;

use super::Study;
use crate::picture;
use crate::session::autosave;
use crate::session::fingerprint::Fingerprint;
use crate::session::replace::{Existing, Leave, Losses};
use crate::session::{Exported, FileError, Target};
use crate::text::{Text, files};

impl Study {
    /// Saves in the format that the name says, and returns what that leaves out. A file that
    /// exists is replaced only if `may_replace`, and after a refusal has said what else would go.
    pub fn save_as(&mut self, path: &Path, may_replace: bool) -> Result<Option<Text>, FileError> {
        let target = (!picture::is_web_page(path)).then(|| Target::for_saving(path)).transpose()?;
        let exported = match target {
            Some(target) => self.export(target),
            None => self.web_page(path)?,
        };
        let is_whole = matches!(target, Some(Target::Sgf | Target::Json));
        if let Some(old) = Existing::at(path, &self.options)? {
            // In a file that the study read or wrote, whatever was edited away since is meant to go.
            let known =
                self.known_files.iter().find(|(known, _)| is_whole && *known == old.fingerprint());
            let losses =
                known.map_or_else(|| old.losses_to(&exported.bytes), |(_, losses)| losses.clone());
            let leave = if may_replace { Leave::ToReplace } else { Leave::None };
            self.consent.check(path, &old, losses, leave)?;
        }
        // The copy of a large tree must be there before its original goes.
        let _ = self.autosave.flush();
        self.autosave.store.write_copy(path, &exported.bytes, may_replace)?;
        if is_whole {
            self.known_files.push((Fingerprint::of(&exported.bytes), Losses::default()));
        }
        Ok(exported.dropped)
    }

    /// Every game that was read, or where the format holds one, this one. A review goes with its game.
    fn export(&self, target: Target) -> Exported {
        let annotated = self.review().map(|(review, nodes)| review.annotated(&self.record, nodes));
        let copy = annotated
            .or(self.record.tag(autosave::TAG).map(|_| self.record.clone()))
            .map(autosave::snapshot);
        let chosen = self.games[..self.index].iter().flatten().count();
        let all = (0..self.games.len()).filter_map(|index| self.game_of_file(index)?.ok());
        let mut games: Vec<&Record> = all.collect();
        games[chosen] = copy.as_ref().unwrap_or(&self.record);
        target.export(&games, chosen, Some(self.node()))
    }

    fn web_page(&self, path: &Path) -> Result<Exported, FileError> {
        let (review, nodes) =
            self.review().ok_or_else(|| FileError::refusing(path, files::needs_review()))?;
        let mut record = self.record.clone();
        nodes.last().into_iter().for_each(|&last| record.promote(last).unwrap_or_default());
        Ok(Exported { bytes: picture::web_page(&record, review).into_bytes(), dropped: None })
    }
}
