//! Turns typed lines into changes of the game, and those into things to say.
//! The plain dialogue and the full screen differ only in how they show that.

use std::path::{Path, PathBuf};
use std::time::Instant;

use ai::session::{
    Context, Event, FileError, Options, Refusal, Session, place_name, printable, sentence,
};
use rules::{MoveError, ParseMoveError, Point, Rules, Stone};

use crate::command::{self, Command};
use crate::menu::{Decision, Menu};

/// How many saved games `load` lists.
const LISTED_GAMES: usize = 15;

pub enum Output {
    Note(String),
    Problem(String),
    /// Several lines to read at leisure.
    Page(Vec<String>),
    /// The board, or the question, is not what was last shown.
    Changed,
}

pub struct Console {
    pub session: Session,
    /// While this is open the session is not polled, so nothing moves.
    pub menu: Option<Menu>,
    pub has_quit: bool,
    /// The games that `load` last listed.
    listed: Vec<PathBuf>,
    output: Vec<Output>,
}

impl Console {
    /// Starts a game with `options`, or else asks.
    pub fn new(context: Context, options: Option<Options>, may_resume: bool) -> Console {
        let session = Session::new(context, options.unwrap_or_default(), Instant::now());
        let mut console = Console {
            session,
            menu: None,
            has_quit: false,
            listed: Vec::new(),
            output: Vec::new(),
        };
        if options.is_some() {
            console.introduce();
        } else {
            let (unfinished, damaged) = console.session.store().resumable();
            console.output.extend(damaged.iter().map(|fault| Output::Problem(fault.to_string())));
            console.menu = Some(Menu::new(Options::default(), unfinished.filter(|_| may_resume)));
            console.output.push(Output::Changed);
        }
        console
    }

    pub fn is_thinking(&self) -> bool {
        self.menu.is_none() && self.session.is_thinking()
    }

    pub fn is_over(&self) -> bool {
        self.menu.is_none() && self.session.game().outcome().is_some()
    }

    /// Lets the game go on, and returns what there is to show. A move is on disk before it is shown.
    pub fn poll(&mut self) -> Vec<Output> {
        self.advance();
        std::mem::take(&mut self.output)
    }

    fn advance(&mut self) {
        if self.menu.is_some() {
            return;
        }
        let mut events = self.session.poll(Instant::now());
        self.session.finish_saving();
        events.extend(self.session.poll(Instant::now()));
        for event in events {
            match event {
                Event::Moved(stone, point) => self.announce(stone, point),
                Event::Finished => self.output.push(Output::Changed),
                Event::HintReady => self.output.extend(self.session.hint_text().map(Output::Note)),
                Event::SaveFailed(fault) => {
                    self.output.push(Output::Problem(format!("{fault} Play goes on.")))
                }
            }
        }
    }

    pub fn enter(&mut self, line: &str) {
        self.advance();
        let result = match Command::parse(line) {
            Command::Quit => {
                self.has_quit = true;
                Ok(())
            }
            Command::Load(name) => self.load(name).map_err(|fault| fault.to_string()),
            _ if self.menu.is_some() => self.answer(line),
            command => self.obey(command),
        };
        self.output.extend(result.err().map(Output::Problem));
    }

    fn answer(&mut self, line: &str) -> Result<(), String> {
        let decision = self.menu.as_mut().map_or(Ok(None), |menu| menu.answer(line))?;
        match decision {
            Some(Decision::Start(options)) => {
                self.session.start(options);
                self.introduce();
            }
            Some(Decision::Resume(path)) => {
                self.output.push(Output::Changed);
                self.open(&path).map_err(|fault| fault.to_string())?;
            }
            None => self.output.push(Output::Changed),
        }
        Ok(())
    }

    fn obey(&mut self, command: Command<'_>) -> Result<(), String> {
        let refused = |refusal: Refusal| sentence(&refusal.to_string());
        match command {
            Command::Move(text) => return self.play(text),
            Command::Undo => self.step(Session::undo, "Took back").map_err(refused)?,
            Command::Redo => self.step(Session::redo, "Played again").map_err(refused)?,
            Command::Hint => self.session.request_hint().map_err(refused)?,
            Command::Resign => self.session.resign().map_err(refused)?,
            Command::New | Command::Rematch => {
                if command == Command::New {
                    self.session.restart()
                } else {
                    self.session.rematch()
                }
                self.introduce();
            }
            Command::Menu => {
                self.session.suspend();
                self.menu = Some(Menu::new(self.session.options(), None));
                self.output.push(Output::Changed);
            }
            Command::Pause => {
                let was_paused = self.session.is_paused();
                self.session.set_paused(!was_paused);
                if self.session.is_paused() == was_paused {
                    return Err("Only a game between computers can be paused.".to_owned());
                }
            }
            Command::Save { name, may_replace } => {
                let path = self.save(name, may_replace).map_err(|fault| fault.to_string())?;
                self.note(format!("Saved to {}", printable(&path.to_string_lossy())));
            }
            Command::Board => self.output.push(Output::Changed),
            Command::Help => self.output.push(Output::Page(command::help(self.rules()))),
            Command::Load(_) | Command::Quit => unreachable!("these work in the menu too"),
        }
        Ok(())
    }

    fn play(&mut self, text: &str) -> Result<(), String> {
        match text.to_lowercase().as_str() {
            "" => return Ok(()),
            "y" | "yes" if self.is_over() => return self.obey(Command::Rematch),
            "n" | "no" if self.is_over() => {
                self.has_quit = true;
                return Ok(());
            }
            _ => {}
        }
        self.session.check_turn().map_err(|refusal| match refusal {
            Refusal::Illegal(MoveError::GameOver) => {
                "The game is over. Type rematch, undo or quit.".to_owned()
            }
            _ => sentence(&refusal.to_string()),
        })?;
        let point = self.session.game().board().parse_move(text).map_err(|error| match error {
            ParseMoveError::Unreadable { .. } => format!("{error}. Type help for the commands."),
            _ => sentence(&error.to_string()),
        })?;
        self.session.play(point).map_err(|refusal| sentence(&refusal.to_string()))
    }

    /// Undoes or redoes, and says which moves that covered.
    fn step(
        &mut self,
        change: fn(&mut Session) -> Result<(), Refusal>,
        verb: &str,
    ) -> Result<(), Refusal> {
        let before = self.session.game().board().moves().to_vec();
        change(&mut self.session)?;
        let after = self.session.game().board().moves();
        let covered = before.get(after.len()..).unwrap_or_else(|| &after[before.len()..]);
        let names: Vec<String> =
            covered.iter().map(|&point| place_name(self.rules(), point)).collect();
        let what =
            if names.is_empty() { "the end of the game".to_owned() } else { names.join(" and ") };
        self.note(format!("{verb} {what}."));
        self.output.push(Output::Changed);
        Ok(())
    }

    fn save(&mut self, name: &str, may_replace: bool) -> Result<PathBuf, FileError> {
        if name.is_empty() {
            return self.session.save_now();
        }
        let path = self.session.store().locate(name)?;
        self.session.save_as(&path, may_replace).map(|()| path)
    }

    fn load(&mut self, name: &str) -> Result<(), FileError> {
        if name.is_empty() {
            self.list_games();
            return Ok(());
        }
        let numbered =
            name.parse::<usize>().ok().and_then(|number| self.listed.get(number.checked_sub(1)?));
        let located = numbered.cloned().map_or_else(|| self.session.store().locate(name), Ok)?;
        // A file in the working folder need not have an extension, nor a listed game's name lack one.
        let others = [PathBuf::from(name), self.session.store().path("games")?.join(name)];
        let found = std::iter::once(&located).chain(&others).find(|path| path.exists());
        self.open(found.unwrap_or(&located))
    }

    fn open(&mut self, path: &Path) -> Result<(), FileError> {
        self.session.open(path)?;
        self.note(format!("Loaded {}", printable(&path.to_string_lossy())));
        self.introduce();
        Ok(())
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

    fn introduce(&mut self) {
        self.menu = None;
        let rules = self.rules();
        let [black, white] = Stone::BOTH
            .map(|stone| format!("{}: {}.", rules.name_of(stone), self.session.player_name(stone)));
        self.note(format!("{rules}. {black} {white}"));
        if rules.connect() > rules.width().max(rules.height()) {
            self.note(format!(
                "No line of {} fits this board; --connect sets a shorter one.",
                rules.connect()
            ));
        }
        self.output.push(Output::Changed);
    }

    fn announce(&mut self, stone: Stone, point: Point) {
        self.note(format!(
            "{} plays {}",
            self.rules().name_of(stone),
            place_name(self.rules(), point)
        ));
        self.output.push(Output::Changed);
    }

    fn note(&mut self, text: String) {
        self.output.push(Output::Note(text));
    }

    fn rules(&self) -> Rules {
        self.session.options().rules
    }
}
