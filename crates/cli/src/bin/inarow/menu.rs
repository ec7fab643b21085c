//! The questions before a game. Each has numbered answers and a default.

use ai::desk::{
    Command, First, Mode, Options, Preferences, ProfileCommand, Progress, SavedGame, seat_name,
};
use ai::text::{Text, words};
use ai::{Level, Reader};
use rules::Preset;

use crate::say;

pub struct Menu {
    step: Step,
    options: Options,
    progress: Progress,
    is_newcomer: bool,
}

enum Step {
    Resume {
        question: Text,
    },
    /// Only until it has been answered once.
    Experience,
    Game,
    Opponent,
    First,
}

pub struct Question {
    pub text: Text,
    pub answers: Vec<Answer>,
    /// The index of the answer that an empty line gives.
    pub default: usize,
}

pub struct Answer {
    /// What to type for it, as shown.
    pub key: String,
    pub label: Text,
    /// Other words that choose it. Like the key, they are the same in every language.
    synonyms: Vec<String>,
    choice: Choice,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    NewGame,
    Reader(Reader),
    Game(Preset),
    Level(Level),
    Mode(Mode),
    First(First),
}

impl Menu {
    /// The defaults are those of `options`.
    pub fn new(options: Options, progress: Progress, is_newcomer: bool) -> Menu {
        let step = if is_newcomer { Step::Experience } else { Step::Game };
        Menu { step, options, progress, is_newcomer }
    }

    /// The same, with a first question on whether to go on with this game instead.
    pub fn offering(self, game: &SavedGame) -> Menu {
        let question = say::ask_resume(game.title(), game.state());
        Menu { step: Step::Resume { question }, ..self }
    }

    pub fn question(&self) -> Question {
        let Options { rules, mode, level, first, .. } = self.options;
        match &self.step {
            Step::Resume { question } => {
                Question::new(question.clone(), resume_or_not(), Choice::Resume)
            }
            Step::Experience => {
                Question::new(words::ask_experience(), readers(), Choice::Reader(Reader::Beginner))
            }
            Step::Game => Question::new(say::ask_game(), games(), Choice::Game(rules.preset())),
            Step::Opponent => {
                let suggested = self.progress.next_level(rules.preset());
                let usual = match mode {
                    Mode::Computer => Choice::Level(suggested.unwrap_or(level)),
                    Mode::Friend | Mode::Online => Choice::Mode(Mode::Friend),
                    Mode::Watch => Choice::Mode(mode),
                };
                Question::new(say::ask_opponent(), opponents(suggested), usual)
            }
            Step::First => Question::new(say::ask_first(), starters(mode), Choice::First(first)),
        }
    }

    /// Takes an answer; an empty one is the default. After the last, returns what was decided.
    pub fn answer(&mut self, text: &str) -> Result<Option<Command>, Text> {
        Ok(match self.read(text.trim())? {
            Choice::Resume => {
                // If the game cannot be opened, the menu goes on.
                self.step = Step::Game;
                Some(Command::Resume)
            }
            Choice::NewGame => {
                self.step = if self.is_newcomer { Step::Experience } else { Step::Game };
                None
            }
            Choice::Reader(reader) => {
                self.progress.preferences = Preferences::usual_for(reader);
                self.step = Step::Game;
                Some(Command::Profile(ProfileCommand::Introduce(reader)))
            }
            Choice::Game(preset) => {
                self.options.rules = preset.rules();
                self.step = Step::Opponent;
                None
            }
            Choice::Level(level) => {
                self.options.level = level;
                self.choose_mode(Mode::Computer)
            }
            Choice::Mode(mode) => self.choose_mode(mode),
            Choice::First(first) => Some(Command::Start(Options { first, ..self.options })),
        })
    }

    fn choose_mode(&mut self, mode: Mode) -> Option<Command> {
        self.options.mode = mode;
        self.options.first = mode.usual_first();
        self.step = Step::First;
        // Between two computers it does not matter which starts.
        (mode == Mode::Watch).then_some(Command::Start(self.options))
    }

    fn read(&self, text: &str) -> Result<Choice, Text> {
        let Question { answers, default, .. } = self.question();
        if text.is_empty() {
            return Ok(answers[default].choice);
        }
        // A reader, a game or a level may also be named as its flag takes it.
        let named = match self.step {
            Step::Game => text.parse().ok().map(Choice::Game),
            Step::Opponent => text.parse().ok().map(Choice::Level),
            Step::Experience => text.parse().ok().map(Choice::Reader),
            Step::Resume { .. } | Step::First => None,
        };
        let listed = answers.iter().find(|answer| answer.is_chosen_by(text));
        named.or(listed.map(|answer| answer.choice)).ok_or_else(|| {
            let keys = answers.iter().map(|answer| Text::verbatim(&answer.key));
            say::not_an_answer(Text::List(keys.collect()))
        })
    }
}

impl Question {
    fn new(text: Text, answers: Vec<Answer>, usual: Choice) -> Question {
        let default = answers.iter().position(|answer| answer.choice == usual).unwrap_or(0);
        Question { text, answers, default }
    }
}

impl Answer {
    fn new(key: impl ToString, label: Text, choice: Choice) -> Answer {
        Answer { key: key.to_string(), label, synonyms: Vec::new(), choice }
    }

    fn or_typed(mut self, synonyms: &[&str]) -> Answer {
        self.synonyms.extend(synonyms.iter().map(|&word| word.to_owned()));
        self
    }

    fn is_chosen_by(&self, text: &str) -> bool {
        let mut words = std::iter::once(&self.key).chain(&self.synonyms);
        words.any(|word| word.eq_ignore_ascii_case(text))
    }
}

fn resume_or_not() -> Vec<Answer> {
    vec![
        Answer::new("y", say::answer_resume(), Choice::Resume).or_typed(&["yes", "resume", "1"]),
        Answer::new("n", say::answer_new_game(), Choice::NewGame).or_typed(&["no", "new", "2"]),
    ]
}

fn readers() -> Vec<Answer> {
    let answer = |(number, &reader): (usize, &Reader)| {
        let label = say::titled(words::experience(reader), words::experience_detail(reader));
        Answer::new(number, label, Choice::Reader(reader))
    };
    (1..).zip(Reader::ALL).map(answer).collect()
}

fn games() -> Vec<Answer> {
    let mut answers = Vec::new();
    for (number, &preset) in (1..).zip(Preset::ALL) {
        let rules = preset.rules();
        let name = words::preset(preset);
        let label =
            say::answer_game(name, rules.width(), rules.height(), words::winning_rule(rules));
        answers.push(Answer::new(number, label, Choice::Game(preset)));
    }
    answers
}

fn opponents(suggested: Option<Level>) -> Vec<Answer> {
    let mut answers = Vec::new();
    for level in (1..).map_while(Level::new) {
        let label = say::answer_level(words::level(level), suggested == Some(level));
        let answer = Answer::new(level, label, Choice::Level(level));
        answers.push(answer.or_typed(&[&format!("level {level}")]));
    }
    let friend = Answer::new("f", say::answer_friend(), Choice::Mode(Mode::Friend));
    answers.push(friend.or_typed(&["friend", "human"]));
    let watch = Answer::new("w", say::answer_watch(), Choice::Mode(Mode::Watch));
    answers.push(watch.or_typed(&["watch"]));
    answers
}

fn starters(mode: Mode) -> Vec<Answer> {
    let [first_word, second_word] = match mode {
        Mode::Friend | Mode::Online => ["player 1", "player 2"],
        Mode::Computer | Mode::Watch => ["you", "computer"],
    };
    let first = Answer::new(1, seat_name(mode, 0), Choice::First(First::One));
    let second = Answer::new(2, seat_name(mode, 1), Choice::First(First::Two));
    let either = Answer::new(3, say::answer_toss(), Choice::First(First::Random));
    vec![
        first.or_typed(&["human", "me", first_word]),
        second.or_typed(&[second_word]),
        either.or_typed(&["random"]),
    ]
}
