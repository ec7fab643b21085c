//! The dialogs that open a file, pick one of its games, save and comment.

use std::path::{Path, PathBuf};

use ai::session::Opened;
use ai::text::{Text, words};

use super::{App, Dialog, Field, FileList, GameSearch, Library};
use crate::action::{Action, DialogKind, Effect, FileAction, Screen};
use crate::say;

impl App {
    pub(super) fn show(&mut self, kind: DialogKind) {
        self.dialog = Some(match kind {
            DialogKind::Options => Dialog::Options,
            DialogKind::Settings => Dialog::Settings,
            DialogKind::Help => Dialog::Help,
            DialogKind::Games => {
                self.session.finish_saving();
                Dialog::Games(Library::new(self.session.store(), 0))
            }
            DialogKind::Files => Dialog::Files(FileList::new(&self.usual_folder(), &*self.folders)),
            DialogKind::Collection => Dialog::Collection(GameSearch {
                field: Field::default(),
                found: self.study.find(""),
                top: self.study.index().saturating_sub(2),
            }),
            DialogKind::Save => {
                let name = self.study.path().file_stem().unwrap_or("game".as_ref());
                let path = self.usual_folder().join(name).with_added_extension("sgf");
                Dialog::Save(Field::new(&path.to_string_lossy()))
            }
            DialogKind::Comment => Dialog::Comment(Field::new(self.study.comment())),
        });
        self.aim.pass_focus((!kind.has_field()).then_some(Action::Close));
    }

    /// Closing keeps a comment that was typed.
    pub(super) fn close_dialog(&mut self) {
        let Some(dialog) = self.dialog.take() else { return };
        if let Dialog::Comment(field) = &dialog {
            self.study.set_comment(field.text());
        }
        self.aim.pass_focus(Some(Action::Show(dialog.kind())));
    }

    /// The folder of the file that is being studied, or else the current one.
    fn usual_folder(&self) -> PathBuf {
        let own = self.study.path().parent().and_then(|folder| self.folders.find_folder(folder));
        own.or_else(|| self.folders.find_folder(Path::new("."))).unwrap_or_default()
    }

    /// Brings the dialog's list up to what is typed.
    pub(super) fn follow_field(&mut self) {
        self.notices.clear();
        if let Some(Dialog::Files(list)) = &mut self.dialog {
            list.refresh(&*self.folders);
        }
        if let Some(Dialog::Collection(search)) = &mut self.dialog {
            search.found = self.study.find(search.field.text());
            search.top = 0;
        }
    }

    pub(super) fn command_files(&mut self, action: FileAction, is_repeated: bool) {
        match action {
            FileAction::Entry(index) => {
                if let Some(Dialog::Files(list)) = &self.dialog
                    && let Some(path) = list.path_of(index, &*self.folders)
                {
                    self.open_path(&path);
                }
            }
            FileAction::Pick(index) => self.pick_game(index),
            FileAction::Ending(ending) => {
                if let Some(Dialog::Save(field)) = &mut self.dialog {
                    let path = Path::new(field.text()).with_extension(ending);
                    *field = Field::new(&path.to_string_lossy());
                }
            }
            FileAction::AssumeGame => self.assumed.next_game(),
            FileAction::AssumeSize => self.assumed.next_side(),
            FileAction::Browse => self.effects.push(Effect::Browse),
            FileAction::Confirm => self.confirm(is_repeated),
        }
    }

    fn confirm(&mut self, is_repeated: bool) {
        let Some(dialog) = &self.dialog else { return };
        match dialog {
            Dialog::Files(list) => self.open_path(&self.folders.resolve(list.field.text())),
            Dialog::Save(field) => {
                self.save_study(&self.folders.resolve(field.text()), is_repeated)
            }
            Dialog::Collection(search) => {
                if let Some(&index) = search.found.first() {
                    self.pick_game(index);
                }
            }
            Dialog::Comment(_)
            | Dialog::Options
            | Dialog::Settings
            | Dialog::Help
            | Dialog::Games(_) => self.close_dialog(),
        }
    }

    fn pick_game(&mut self, index: usize) {
        match self.study.select(index) {
            Ok(()) => self.switch_to(Screen::Study),
            Err(cause) => self.refuse(Text::verbatim(cause)),
        }
    }

    /// Opens a file on the study board, or lists a folder.
    pub fn open_path(&mut self, path: &Path) {
        if let Some(folder) = self.folders.find_folder(path) {
            self.dialog = Some(Dialog::Files(FileList::new(&folder, &*self.folders)));
            return;
        }
        // Only the command line means standard input by a dash.
        match Opened::file(&Path::new(".").join(path), &self.assumed.read_options()) {
            Ok(opened) => self.study_file(opened),
            Err(fault) => self.notices.warn(Text::verbatim(fault)),
        }
    }

    pub(super) fn study_file(&mut self, opened: Opened) {
        self.notices.clear();
        if let Some(remark) = opened.remarks.first() {
            self.notices.warn(words::sentence(remark.clone()));
        }
        if let Err(fault) = self.study.open(opened, None) {
            self.notices.warn(Text::verbatim(fault));
        }
        self.switch_to(Screen::Study);
        if self.study.game_count() > 1 {
            self.show(DialogKind::Collection);
        }
    }

    pub fn report_no_file_dialog(&mut self) {
        self.refuse(say::no_file_dialog());
    }

    /// A file that exists is replaced only when asked for twice.
    fn save_study(&mut self, path: &Path, may_replace: bool) {
        let name = &path.file_name().unwrap_or_default().to_string_lossy();
        match self.study.save_as(path, may_replace) {
            Ok(dropped) => {
                self.dialog = None;
                match dropped {
                    Some(dropped) => {
                        self.notices.warn(say::saved_but(name, Text::verbatim(dropped)))
                    }
                    None => self.notices.tell(say::saved(name)),
                }
            }
            Err(fault) => {
                let Some(losses) = fault.at_stake() else {
                    return self.notices.warn(Text::verbatim(fault));
                };
                self.notices.ask(FileAction::Confirm.into());
                self.notices.warn(if losses.is_empty() {
                    say::file_exists(name)
                } else {
                    say::replacing_drops(name, losses.clone())
                });
            }
        }
    }
}
