//! The questions before a game. Each has numbered answers and a default.

use std::path::PathBuf;

use ai::Level;
use ai::session::{First, Mode, Options, Progress, SavedGame, level_name, rule_summary};
use rules::Preset;

pub struct Menu {
    step: Step,
    options: Options,
    progress: Progress,
}

enum Step {
    Resume(Box<SavedGame>),
    Game,
    Opponent,
    First,
}

pub struct Question {
    pub text: String,
    pub answers: Vec<Answer>,
    pub default: usize,
}

pub struct Answer {
    /// What to type for it, as shown.
    pub key: String,
    pub label: String,
    /// Other words that choose it.
    synonyms: Vec<String>,
    choice: Choice,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume(bool),
    Game(Preset),
    Level(Level),
    Mode(Mode),
    First(First),
}

pub enum Decision {
    Resume(PathBuf),
    Start(Options),
}

impl Menu {
    /// The defaults are those of `options`.
    pub fn new(options: Options, unfinished: Option<SavedGame>, progress: Progress) -> Menu {
        Menu {
            step: unfinished.map_or(Step::Game, |game| Step::Resume(Box::new(game))),
            options,
            progress,
        }
    }

    pub fn question(&self) -> Question {
        let Options { rules, mode, level, first, .. } = self.options;
        let (text, answers, usual) = match &self.step {
            Step::Resume(game) => (
                format!("Resume {} ({})?", game.title(), game.state()),
                vec![
                    answer("y", "Yes, resume it", &["yes", "resume", "1"], Choice::Resume(true)),
                    answer("n", "No, start a new game", &["no", "new", "2"], Choice::Resume(false)),
                ],
                Choice::Resume(true),
            ),
            Step::Game => ("Which game?".to_owned(), games(), Choice::Game(rules.preset())),
            Step::Opponent => {
                let suggested = self.progress.suggested_level(rules.preset());
                let usual = if mode == Mode::Computer {
                    Choice::Level(suggested.unwrap_or(level))
                } else {
                    Choice::Mode(mode)
                };
                ("Which opponent?".to_owned(), opponents(suggested), usual)
            }
            Step::First => ("Who starts?".to_owned(), starters(mode), Choice::First(first)),
        };
        let default = answers.iter().position(|answer| answer.choice == usual).unwrap_or(0);
        Question { text, answers, default }
    }

    /// Takes an answer; an empty one is the default. Returns the decision after the last.
    pub fn answer(&mut self, text: &str) -> Result<Option<Decision>, String> {
        let choice = self.read(text.trim())?;
        let options = &mut self.options;
        let mode = match choice {
            Choice::Resume(is_wanted) => {
                let asked = std::mem::replace(&mut self.step, Step::Game);
                return Ok(match asked {
                    Step::Resume(game) if is_wanted => Some(Decision::Resume(game.path)),
                    _ => None,
                });
            }
            Choice::Game(preset) => {
                (options.rules, self.step) = (preset.rules(), Step::Opponent);
                return Ok(None);
            }
            Choice::First(first) => {
                return Ok(Some(Decision::Start(Options { first, ..*options })));
            }
            Choice::Mode(mode) => mode,
            Choice::Level(level) => {
                options.level = level;
                Mode::Computer
            }
        };
        (options.mode, options.first, self.step) = (mode, mode.usual_first(), Step::First);
        Ok((mode == Mode::Watch).then_some(Decision::Start(*options)))
    }

    fn read(&self, text: &str) -> Result<Choice, String> {
        let Question { answers, default, .. } = self.question();
        let matches = |answer: &&Answer| {
            std::iter::once(&answer.key)
                .chain(&answer.synonyms)
                .any(|word| word.eq_ignore_ascii_case(text))
        };
        let named = match self.step {
            _ if text.is_empty() => Some(answers[default].choice),
            Step::Game => text.parse().ok().map(Choice::Game),
            Step::Opponent => text.parse().ok().map(Choice::Level),
            _ => None,
        };
        named.or(answers.iter().find(matches).map(|answer| answer.choice)).ok_or_else(|| {
            let keys: Vec<&str> = answers.iter().map(|answer| answer.key.as_str()).collect();
            format!("That is not one of the answers; expected {}, or quit.", keys.join(", "))
        })
    }
}

fn answer(key: &str, label: &str, synonyms: &[&str], choice: Choice) -> Answer {
    let synonyms = synonyms.iter().map(|&word| word.to_owned()).collect();
    Answer { key: key.to_owned(), label: label.to_owned(), synonyms, choice }
}

fn games() -> Vec<Answer> {
    let game = |(number, &preset): (usize, &Preset)| {
        let rules = preset.rules();
        let label = format!(
            "{} ({}x{}, {})",
            preset.title(),
            rules.width(),
            rules.height(),
            rule_summary(rules)
        );
        answer(&number.to_string(), &label, &[], Choice::Game(preset))
    };
    (1..).zip(Preset::ALL).map(game).collect()
}

fn opponents(suggested: Option<Level>) -> Vec<Answer> {
    let levels = (1..).map_while(Level::new).map(|level| {
        let label = format!(
            "Computer: {}{}",
            level_name(level),
            if suggested == Some(level) { " (suggested)" } else { "" }
        );
        answer(&level.to_string(), &label, &[&format!("level {level}")], Choice::Level(level))
    });
    let others = [
        answer("f", "A friend", &["friend", "human"], Choice::Mode(Mode::Friend)),
        answer("w", "Watch the computer play itself", &["watch"], Choice::Mode(Mode::Watch)),
    ];
    levels.chain(others).collect()
}

fn starters(mode: Mode) -> Vec<Answer> {
    vec![
        answer(
            "1",
            mode.seat_name(0),
            &["human", "me", mode.seat_name(0)],
            Choice::First(First::One),
        ),
        answer("2", mode.seat_name(1), &[mode.seat_name(1)], Choice::First(First::Two)),
        answer("3", "Toss a coin", &["random"], Choice::First(First::Random)),
    ]
}
