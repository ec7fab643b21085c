//! Saving, loading and opening a study.

use std::path::{Path, PathBuf};

use ai::session::{FileError, Opened, Study, printable, sentence};
use rules::ReadOptions;

use super::{Console, Output};

/// How many saved games `load` lists.
const LISTED_GAMES: usize = 15;

pub(super) fn saved_text(path: &Path, dropped: Option<ai::text::Text>) -> String {
    let dropped = dropped.map(|dropped| format!(" ({dropped})")).unwrap_or_default();
    format!("Saved to {}{dropped}", printable(&path.to_string_lossy()))
}

impl Console {
    /// Studies a file, or else the game on the board.
    pub fn begin_study(
        &mut self,
        opened: Option<Opened>,
        number: Option<usize>,
    ) -> Result<(), FileError> {
        let mut study = Study::new(self.session.context(), self.rules());
        match opened {
            Some(opened) => {
                let remarks: Vec<String> =
                    opened.remarks.iter().map(|remark| sentence(&remark.to_string())).collect();
                study.open(opened, number)?;
                self.output.extend(remarks.into_iter().map(Output::Problem));
            }
            None if self.session.game().played().is_empty() => {}
            None => study.open_record(self.session.record()),
        }
        self.session.suspend();
        (self.study, self.trainer, self.menu) = (Some(study), None, None);
        self.output.push(Output::Changed);
        Ok(())
    }

    pub(super) fn study(&mut self, name: &str) -> Result<(), FileError> {
        if name.is_empty() && self.study.is_some() {
            self.trainer = None;
            return Ok(());
        }
        let open = |name: &str| Opened::file(&self.find(name)?, &ReadOptions::default());
        self.begin_study((!name.is_empty()).then(|| open(name)).transpose()?, None)
    }

    pub(super) fn save(&mut self, name: &str, may_replace: bool) -> Result<(), FileError> {
        let text = if name.is_empty() {
            saved_text(&self.session.save_now()?, None)
        } else {
            let path = self.session.store().locate(name)?;
            saved_text(&path, self.session.save_as(&path, may_replace)?)
        };
        self.note(text);
        Ok(())
    }

    pub(super) fn load(&mut self, name: &str) -> Result<(), FileError> {
        if name.is_empty() {
            self.list_games();
            Ok(())
        } else if self.study.is_some() {
            self.study(name)
        } else {
            self.open(&self.find(name)?)
        }
    }

    pub(super) fn open(&mut self, path: &Path) -> Result<(), FileError> {
        let remarks = self.session.open(path)?;
        self.note(format!("Loaded {}", printable(&path.to_string_lossy())));
        self.introduce(&remarks);
        Ok(())
    }

    /// The file for a number from the last list, a saved game's name or a path.
    fn find(&self, name: &str) -> Result<PathBuf, FileError> {
        let numbered =
            name.parse::<usize>().ok().and_then(|number| self.listed.get(number.checked_sub(1)?));
        let located = numbered.cloned().map_or_else(|| self.session.store().locate(name), Ok)?;
        // A file in the working folder need not have an extension, nor a listed game's name lack one.
        let others = [Path::new(".").join(name), self.session.store().path("games")?.join(name)];
        Ok(std::iter::once(located.clone())
            .chain(others)
            .find(|path| path.exists())
            .unwrap_or(located))
    }

    fn list_games(&mut self) {
        let all = self.session.store().games();
        let older = all.len().saturating_sub(LISTED_GAMES);
        let games: Vec<_> = all.take(LISTED_GAMES).collect();
        if games.is_empty() {
            return self.note("There are no saved games yet.".to_owned());
        }
        let mut page = vec!["Type load with a number, a name or a path:".to_owned()];
        for (number, game) in (1..).zip(&games) {
            page.push(format!("{number:>2}  {}: {}, {}", game.name(), game.title(), game.state()));
        }
        page.extend((older > 0).then(|| format!("and {older} older")));
        self.listed = games.into_iter().map(|game| game.path).collect();
        self.output.push(Output::Page(page));
    }
}
