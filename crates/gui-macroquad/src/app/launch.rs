//! Starts the app as the command line asks.

use std::path::{Path, PathBuf};
use std::time::Instant;

use ai::desk::{Activity, Aids, Command, Desk, Manners, Options, Ports, Store};
use ai::host::PlayArgs;
use ai::text::Text;

use super::App;
use super::aim::Aim;
use super::animation::Animation;
use super::file_list::{Assumed, Folders};
use super::notices::Notices;
use super::settings::SettingsFile;
use crate::action::DialogKind;

/// Tic-tac-toe, Connect Four, Gomoku and other k-in-a-row games, in a window
///
/// With --game it goes straight to the board. Without flags it resumes an unfinished game.
/// Games are saved after each move; INAROW_HOME chooses the folder.
#[derive(clap::Parser)]
#[command(name = "inarow-gui", version)]
pub struct Flags {
    /// A game file of any format, to open on the Review tab
    #[arg(conflicts_with = "load")]
    #[arg(value_name = "FILE")]
    study: Option<PathBuf>,
    #[command(flatten)]
    pub play: PlayArgs,
}

/// All that the app may use of the machine, or of a simulated one.
pub struct Surroundings {
    pub ports: Ports,
    pub manners: Manners,
    pub folders: Box<dyn Folders>,
}

impl App {
    /// Nothing runs or is saved before the first frame.
    ///
    /// # Errors
    ///
    /// If the flags contradict each other, or name a file that cannot be read.
    pub fn launch(surroundings: Surroundings, flags: &Flags, now: Instant) -> Result<App, Text> {
        let Surroundings { ports, manners, folders } = surroundings;
        let args = &flags.play;
        let mut notices = Notices::default();
        let store = Store::new(ports.storage.clone(), ports.clock.clone());
        let (settings_file, stored) = SettingsFile::open(&store);
        let stored = stored.inspect_err(|fault| notices.alert(fault.into()));
        let mut settings = stored.unwrap_or_default();
        settings.ponder |= args.ponder;

        // With --game the flags mean what they mean in the terminal, whatever was played last.
        let names_game = args.game.game.is_some() || args.load.is_some() || args.engine.is_some();
        let usual = settings.last_options().filter(|_| !names_game).unwrap_or_default();
        let wishes = args.wishes()?;
        let options = wishes.apply_to(usual).map_err(|refusal| refusal.clause())?;
        let mut app = App {
            desk: Desk::new(ports, manners, options),
            settings,
            settings_file,
            folders,
            assumed: Assumed::default(),
            dialog: None,
            aim: Aim::default(),
            animation: Animation::default(),
            notices,
            move_list_top: None,
            effects: Vec::new(),
            now,
        };

        let preferences = args.learner.take_up(app.desk.store())?;
        app.insist(Command::SetAids(Aids {
            reader: preferences.reader.unwrap_or_default(),
            coach: args.coach || preferences.coach.unwrap_or(app.settings.coach),
            ponder: app.settings.ponder,
            analysis: app.settings.analysis,
        }))?;
        if let Some(path) = &args.load {
            app.insist(Command::PlayFile(args.file.request(path, &args.game)?, wishes))?;
        } else if names_game {
            app.insist(Command::Start(options))?;
        } else {
            app.welcome(args)?;
        }
        if let Some(path) = &flags.study {
            app.study_at_launch(path, args)?;
        }
        // The question would hide a damaged file's message, so then it waits for another start.
        if app.desk.activity() == Activity::Choosing && preferences.reader.is_none() {
            app.poll();
            if !app.has_notice() {
                app.show(DialogKind::Welcome);
            }
        }
        Ok(app)
    }

    /// A refusal ends the program, so it is worded to follow `error:`.
    fn insist(&mut self, command: Command) -> Result<(), Text> {
        self.desk.obey(command).map_err(|refusal| refusal.clause())
    }

    /// Without flags, the latest game opens at once if it is unfinished.
    fn welcome(&mut self, args: &PlayArgs) -> Result<(), Text> {
        self.insist(Command::Welcome)?;
        // Until a game has been started here, the level is the one that suits the first answer.
        if let Some(level) = self.desk.progress().preferences.level
            && args.level.is_none()
            && self.settings.last_options().is_none()
        {
            self.insist(Command::Plan(Options { level, ..self.desk.planned() }))?;
        }
        let has_no_flags = *args
            == PlayArgs {
                threads: args.threads,
                learner: args.learner.clone(),
                ..PlayArgs::default()
            };
        let is_latest = self.desk.unfinished().is_some_and(|unfinished| unfinished.is_latest);
        if has_no_flags
            && is_latest
            && let Err(refusal) = self.desk.obey(Command::Resume)
        {
            self.notices.alert(refusal.text());
        }
        Ok(())
    }

    fn study_at_launch(&mut self, path: &Path, args: &PlayArgs) -> Result<(), Text> {
        self.insist(Command::StudyFile(args.file.request(path, &args.game)?))?;
        if args.file.number.is_none() {
            self.offer_games_of_file();
        }
        Ok(())
    }
}
