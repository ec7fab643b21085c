//! The dialogs that open a file, pick one of its games, save and comment.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use ai::session::{Opened, Store, printable, sentence};
use rules::{Preset, ReadOptions};

use super::{Action, App, DialogKind, Effect, Field, FileAction, Screen, Status};

/// A folder with more is listed only so far; typing the start of a name narrows it.
const MOST_ENTRIES: usize = 5000;

/// What those dialogs show.
#[derive(Debug, Default)]
pub struct Picker {
    pub field: Field,
    /// The names in the typed folder that start as typed. A folder's ends with a separator.
    pub entries: Vec<String>,
    /// The games that match the search.
    pub games: Vec<usize>,
    pub top: usize,
    /// What to assume where a file does not say.
    pub game: Option<Preset>,
    pub size: Option<usize>,
}

impl Picker {
    /// The typed path, as its folder and the start of a name.
    fn split(&self) -> (&str, &str) {
        let text = self.field.text();
        text.split_at(text.rfind(std::path::is_separator).map_or(0, |end| end + 1))
    }

    fn list(&mut self) {
        let (folder, start) = self.split();
        let entries =
            std::fs::read_dir(Store::typed_path(if folder.is_empty() { "." } else { folder }))
                .into_iter()
                .flatten()
                .flatten();
        let named =
            entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry)));
        let is_wanted = |name: &str| {
            name.starts_with(start) && (!name.starts_with('.') || start.starts_with('.'))
        };
        let mut found: Vec<(bool, String)> = named
            .filter(|(name, _)| is_wanted(name))
            .take(MOST_ENTRIES)
            .map(|(name, entry)| (!entry.path().is_dir(), name))
            .collect();
        found.sort_by_cached_key(|(is_file, name)| (*is_file, name.to_lowercase()));
        let up = start.is_empty().then(|| (false, "..".to_owned()));
        let entry = |(is_file, name): (bool, String)| {
            if is_file { name } else { format!("{name}{MAIN_SEPARATOR}") }
        };
        self.entries = up.into_iter().chain(found).map(entry).collect();
    }

    pub(super) fn read_options(&self) -> ReadOptions {
        let options = self
            .game
            .into_iter()
            .fold(ReadOptions::default(), |options, game| options.with_rules(game.rules()));
        self.size.into_iter().fold(options, |options, side| options.with_size(side, side))
    }
}

fn folder_text(folder: &Path) -> String {
    folder.canonicalize().unwrap_or(folder.to_owned()).join("").to_string_lossy().into_owned()
}

impl App {
    pub(super) fn prepare_picker(&mut self, kind: DialogKind) {
        let source = self.study.path();
        let folder =
            folder_text(source.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new(".")));
        let name = source.file_stem().map_or("game".into(), |stem| stem.to_string_lossy());
        self.picker.field = Field::new(&match kind {
            DialogKind::Files => folder,
            DialogKind::Save => format!("{folder}{name}.sgf"),
            DialogKind::Comment => self.study.comment().to_owned(),
            _ => String::new(),
        });
        self.follow_field();
        if kind == DialogKind::Collection {
            self.picker.top = self.study.index().saturating_sub(2);
        }
    }

    /// Brings the dialog's list up to what is typed.
    pub(super) fn follow_field(&mut self) {
        (self.picker.top, self.doomed) = (0, None);
        match self.dialog {
            Some(DialogKind::Files) => self.picker.list(),
            Some(DialogKind::Collection) => {
                self.picker.games = self.study.find(self.picker.field.text())
            }
            _ => {}
        }
    }

    pub(super) fn command_files(&mut self, action: FileAction, is_repeated: bool) {
        match action {
            FileAction::Entry(index) => {
                let Some(name) = self.picker.entries.get(index) else { return };
                self.open_path(&Store::typed_path(&format!("{}{name}", self.picker.split().0)));
            }
            FileAction::Pick(index) => match self.study.select(index) {
                Ok(()) => self.switch_to(Screen::Study),
                Err(cause) => self.refuse(&cause),
            },
            FileAction::Ending(ending) => {
                self.picker.field = Field::new(
                    &Path::new(self.picker.field.text()).with_extension(ending).to_string_lossy(),
                );
            }
            FileAction::AssumeGame => {
                let next = self.picker.game.map_or(0, |game| {
                    Preset::ALL.iter().take_while(|&&other| other != game).count() + 1
                });
                self.picker.game = Preset::ALL.get(next).copied();
            }
            FileAction::AssumeSize => {
                self.picker.size =
                    [15, 19, 20].into_iter().find(|&side| Some(side) > self.picker.size)
            }
            FileAction::Browse => self.effects.push(Effect::Browse),
            FileAction::Confirm => match self.dialog {
                Some(DialogKind::Files) => {
                    self.open_path(&Store::typed_path(self.picker.field.text()))
                }
                Some(DialogKind::Save) => self.save_study(is_repeated),
                Some(DialogKind::Collection) => {
                    self.picker
                        .games
                        .first()
                        .copied()
                        .into_iter()
                        .for_each(|index| self.command_files(FileAction::Pick(index), false));
                }
                _ => self.perform(Action::Close),
            },
        }
    }

    /// Opens a file on the study board, or lists a folder.
    pub fn open_path(&mut self, path: &Path) {
        if path.is_dir() {
            self.picker.field = Field::new(&folder_text(path));
            return self.follow_field();
        }
        // Only the command line means standard input by a dash.
        match Opened::file(&Path::new(".").join(path), &self.picker.read_options()) {
            Ok(opened) => self.study_file(opened),
            Err(fault) => self.notice = Some(Status::problem(fault.to_string())),
        }
    }

    pub(super) fn study_file(&mut self, opened: Opened) {
        let remark =
            opened.remarks.first().map(|remark| Status::problem(sentence(&remark.to_string())));
        self.notice = self
            .study
            .open(opened, None)
            .err()
            .map(|fault| Status::problem(fault.to_string()))
            .or(remark);
        self.switch_to(Screen::Study);
        if self.study.game_count() > 1 {
            self.show(DialogKind::Collection);
        }
    }

    /// The system's own dialog gives no answer both when it is cancelled and when there is none.
    pub fn browsed(&mut self, path: Option<PathBuf>, was_shown: bool) {
        match path {
            Some(path) => self.open_path(&path),
            None if was_shown => {}
            None => self.refuse(&"this system has no file dialog; type a path, or use the list"),
        }
    }

    /// A file that exists is replaced only when asked for twice.
    fn save_study(&mut self, may_replace: bool) {
        let path = Store::typed_path(self.picker.field.text());
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        self.notice = Some(match self.study.save_as(&path, may_replace) {
            Ok(dropped) => {
                self.dialog = None;
                dropped.map_or(Status::plain(format!("Saved {name}.")), |dropped| {
                    Status::problem(format!("Saved {name}, but {dropped}."))
                })
            }
            Err(fault) => {
                self.doomed = fault.at_stake().map(|_| Action::File(FileAction::Confirm));
                Status::problem(match fault.at_stake() {
                    None => fault.to_string(),
                    Some(losses) if losses.is_empty() => {
                        format!("{name} exists. Save again to replace it.")
                    }
                    Some(losses) => {
                        format!("Replacing {name} would drop {losses}. Save again to replace it.")
                    }
                })
            }
        });
    }
}
