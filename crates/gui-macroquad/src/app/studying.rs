//! What can be done on the Review and Puzzles tabs.

use ai::session::{Document, Progress, Refusal, Standing, puzzle_game};
use ai::text::Text;
use rules::{Point, Preset};

use super::App;
use crate::action::{Screen, Step, StudyAction, TrainAction};

impl App {
    /// Changes tab. Only the one that is shown runs the engine or a clock.
    pub(super) fn switch_to(&mut self, screen: Screen) {
        if self.is_playing() && screen != Screen::Play {
            self.session.suspend();
        }
        self.study.suspend();
        if screen == Screen::Start {
            self.progress = Progress::load(self.session.store()).unwrap_or_default();
        }
        self.screen = screen;
        self.dialog = None;
        self.move_list_top = None;
        self.aim.drop_keyboard();
        self.animation.end();
    }

    /// A tab that has nothing of its own yet takes up the game that is being played.
    pub(super) fn open_tab(&mut self, tab: Screen) {
        let game = self.board().rules().preset();
        match tab {
            Screen::Start | Screen::Play => {
                return self.switch_to(if self.has_game { Screen::Play } else { Screen::Start });
            }
            Screen::Study
                if !self.study.line().is_empty()
                    || self.study.board().stones().next().is_some() => {}
            Screen::Study if self.has_game => self.study.open_record(self.session.record()),
            Screen::Study => self.study.open_record(rules::Record::new(self.draft.rules)),
            Screen::Puzzles => {
                self.trainer.refresh();
                if self.trainer.standing() == Standing::Solved || self.trainer.is_retry() {
                    self.trainer.next_puzzle(if self.screen == Screen::Start {
                        self.draft.rules.preset()
                    } else {
                        game
                    });
                }
            }
        }
        self.switch_to(tab);
    }

    pub(super) fn review_game(&mut self) -> Result<(), Refusal> {
        self.study.open_record(self.session.record());
        self.switch_to(Screen::Study);
        self.study.start_review()
    }

    pub(super) fn step_in_study(&mut self, step: Step) {
        self.move_list_top = None;
        self.study.step(match step {
            Step::First => isize::MIN,
            Step::Previous => -1,
            Step::Next => 1,
            Step::Last => isize::MAX,
        });
    }

    pub(super) fn place_in_study(&mut self, point: Point) -> Result<(), String> {
        if self.study.is_setting_up() {
            // A second click on a stone of the tool's colour lifts it.
            let stone =
                self.tool.filter(|&stone| self.study.board().stone_at(point) != Some(stone));
            return self.study.set_stone(point, stone).map_err(|cause| cause.to_string());
        }
        self.study.play(self.landed(point)).map_err(|refusal| self.explain(&refusal))
    }

    pub(super) fn command_study(
        &mut self,
        action: StudyAction,
        is_repeated: bool,
    ) -> Result<(), String> {
        let (study, refused) = (&mut self.study, |refusal: Refusal| refusal.to_string());
        let check = |is_done: bool, otherwise: &str| {
            if is_done { Ok(()) } else { Err(otherwise.to_owned()) }
        };
        match action {
            StudyAction::Node(node) | StudyAction::Branch(node) => study.go_to(node),
            StudyAction::Variation => {
                check(study.next_variation(), "no move so far has an alternative")?
            }
            StudyAction::Review if study.is_reviewing() => study.stop_review(),
            StudyAction::Review => study.start_review().map_err(refused)?,
            StudyAction::NextMistake | StudyAction::Graph => {
                check(study.next_mistake(), "no weak move is known")?
            }
            StudyAction::TryAgain => {
                let (graded, before) =
                    study.mistake().ok_or("try again is for a move that the review found weak")?;
                self.trainer.begin_retry(before, graded);
                self.switch_to(Screen::Puzzles);
            }
            StudyAction::Promote => study.promote().map_err(refused)?,
            StudyAction::Delete if is_repeated || study.continuations().next().is_none() => {
                study.delete().map_err(refused)?;
                self.notices.tell(Text::verbatim("Deleted. Undo brings it back."));
            }
            StudyAction::Undo if study.can_undo() => {
                let change = study.undo().map_err(refused)?;
                self.notices.tell(Text::verbatim(change.undone_text()));
            }
            StudyAction::Redo if study.can_redo() => {
                let change = study.redo().map_err(refused)?;
                self.notices.tell(Text::verbatim(change.redone_text()));
            }
            StudyAction::Undo => drop(study.step(-1)),
            StudyAction::Redo => drop(study.step(1)),
            StudyAction::Delete => {
                self.notices.ask(action.into());
                self.notices.warn(crate::say::delete_again());
            }
            StudyAction::PlayOn => {
                if !self.has_game {
                    self.session.start(self.draft);
                }
                self.session.open_position(self.study.record());
                self.show_board();
            }
            StudyAction::SetUp => study.begin_setup(),
            StudyAction::Tool(tool) => self.tool = tool,
            StudyAction::Turn(turn) => study.set_turn(turn).map_err(|cause| cause.to_string())?,
            StudyAction::Clear => study.clear_setup(study.board().rules()),
            StudyAction::OtherGame => {
                let next = Preset::ALL
                    .iter()
                    .cycle()
                    .skip_while(|&&game| game != study.board().rules().preset())
                    .nth(1);
                study.clear_setup(next.unwrap_or(&Preset::Gomoku).rules());
            }
            StudyAction::Cancel => study.cancel_setup(),
            StudyAction::Done => study.finish_setup(),
        }
        self.move_list_top = None;
        Ok(())
    }

    pub(super) fn command_trainer(&mut self, action: TrainAction) {
        match action {
            TrainAction::Game(game) => self.trainer.next_puzzle(puzzle_game(game)),
            TrainAction::Lesson => {
                let game = if self.screen == Screen::Start {
                    self.draft.rules.preset()
                } else {
                    self.trainer.game()
                };
                self.trainer.begin_lesson(game, 0);
                self.switch_to(Screen::Puzzles);
            }
            TrainAction::Next if self.trainer.is_retry() => self.switch_to(Screen::Study),
            TrainAction::Next => self.trainer.next(),
            TrainAction::TakeBack if self.trainer.take_back() => {}
            TrainAction::TakeBack => {
                self.refuse(Text::verbatim("there is no wrong move to take back"))
            }
        }
    }
}
