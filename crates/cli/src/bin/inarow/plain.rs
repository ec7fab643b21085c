//! The line-by-line dialogue, with no escape codes.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use ai::desk::{Activity, Play};
use ai::text::{Text, words};
use rules::{MoveForm, Pieces, Stone};

use crate::console::{Caption, Console, Output, fortune_text};
use crate::language::render;
use crate::line_reader::{LineReader, MAX_LINE_BYTES, TooLong};
use crate::menu::Question;
use crate::{diagram, say};

/// How often a running clock is checked.
const TICK: Duration = Duration::from_millis(100);

pub fn run(console: Console) -> io::Result<()> {
    let (sender, input) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        LineReader::new(io::stdin().lock()).try_for_each(|line| sender.send(line))
    });
    let mut dialogue = Dialogue {
        console,
        input,
        out: io::stdout().lock(),
        is_interactive: io::stdin().is_terminal(),
        is_stale: false,
        has_given_tip: false,
        has_given_line_tip: false,
    };
    dialogue.run()
}

struct Dialogue {
    console: Console,
    input: Receiver<Result<String, TooLong>>,
    out: io::StdoutLock<'static>,
    /// Whether a person is typing. A script gets no prompts, so a game's last line is its result.
    is_interactive: bool,
    /// Whether the board or question has changed since it was printed.
    is_stale: bool,
    /// What can be typed is said once, and again after the menu.
    has_given_tip: bool,
    /// A line has commands of its own.
    has_given_line_tip: bool,
}

impl Dialogue {
    fn run(&mut self) -> io::Result<()> {
        while !self.console.has_quit() {
            self.catch_up()?;
            self.prompt()?;
            let is_watching = !self.console.desk().play().has_person();
            if is_watching && self.console.is_over() && !self.is_interactive {
                break;
            }
            match self.next_line()? {
                Some(Ok(line)) => self.console.enter(&line),
                Some(Err(TooLong)) => self.say(&say::typed_too_much(MAX_LINE_BYTES))?,
                None if self.is_interactive => return writeln!(self.out),
                None => break,
            }
        }
        Ok(())
    }

    /// Says what happens until it is a person's turn again.
    fn catch_up(&mut self) -> io::Result<()> {
        self.say_news()?;
        if self.console.desk().is_thinking() && self.is_interactive {
            self.say(&say::thinking())?;
        }
        while self.console.desk().is_thinking() {
            self.console.wait(TICK);
            self.say_news()?;
        }
        Ok(())
    }

    fn say_news(&mut self) -> io::Result<()> {
        for output in self.console.poll() {
            match output {
                Output::Note(text) | Output::Problem(text) => self.say(&text)?,
                Output::Aside(text) if self.is_interactive => self.say(&text)?,
                Output::Aside(_) => {}
                Output::Page(lines) => self.print(&lines)?,
                Output::Changed => self.is_stale = true,
            }
        }
        Ok(())
    }

    fn prompt(&mut self) -> io::Result<()> {
        if let Some(question) = self.console.question() {
            self.show_question(&question)?;
        } else if let Some(caption) = self.console.caption() {
            self.show_caption(&caption)?;
        } else {
            self.show_game()?;
        }
        self.is_stale = false;
        if self.is_interactive {
            write!(self.out, "> ")?;
        }
        self.out.flush()
    }

    fn show_question(&mut self, question: &Question) -> io::Result<()> {
        self.has_given_tip = false;
        if !self.is_stale {
            return Ok(());
        }
        let default = &question.answers[question.default];
        self.say(&say::with_default(question.text.clone(), &default.key))?;
        for answer in &question.answers {
            writeln!(self.out, "  {}  {}", answer.key, render(&answer.label))?;
        }
        Ok(())
    }

    fn show_caption(&mut self, caption: &Caption) -> io::Result<()> {
        if self.is_stale {
            self.show_board()?;
            for detail in &caption.details {
                self.say(detail)?;
            }
            self.say(&caption.status)?;
        }
        if self.console.desk().activity() == Activity::WhatIf && !self.has_given_line_tip {
            self.has_given_line_tip = true;
            self.has_given_tip = false;
        }
        self.give_tip(&caption.tip)
    }

    fn show_game(&mut self) -> io::Result<()> {
        if self.is_stale {
            self.show_board()?;
        }
        if self.console.is_over() {
            return if self.is_stale { self.show_result() } else { Ok(()) };
        }
        let form = MoveForm::of(self.console.desk().board().rules());
        self.give_tip(&Text::sentences([say::move_form(Text::from(&form)), say::type_help()]))?;
        if let Some(guidance) = self.console.guidance() {
            self.say(&guidance)?;
        }
        self.say(&turn_text(self.console.desk().play()))
    }

    fn show_result(&mut self) -> io::Result<()> {
        for line in result_texts(self.console.desk().play()) {
            self.say(&line)?;
        }
        if self.is_interactive {
            let fortune = fortune_text(self.console.desk().play());
            self.say(&Text::sentences([fortune, say::ask_rematch()]))?;
        }
        Ok(())
    }

    fn show_board(&mut self) -> io::Result<()> {
        self.print(&diagram::draw(self.console.desk().board(), &self.console.marks()))
    }

    fn give_tip(&mut self, tip: &Text) -> io::Result<()> {
        if !self.has_given_tip {
            self.has_given_tip = true;
            self.say(tip)?;
        }
        Ok(())
    }

    fn say(&mut self, text: &Text) -> io::Result<()> {
        writeln!(self.out, "{}", render(text))
    }

    fn print(&mut self, lines: &[String]) -> io::Result<()> {
        writeln!(self.out, "{}", lines.join("\n"))
    }

    /// `None` at the end of input. If a clock runs out meanwhile, that is said at once.
    fn next_line(&mut self) -> io::Result<Option<Result<String, TooLong>>> {
        while self.console.desk().is_ticking() {
            match self.input.recv_timeout(TICK) {
                Ok(line) => return Ok(Some(line)),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => self.say_news()?,
            }
            if self.is_stale {
                writeln!(self.out)?;
                self.prompt()?;
            }
        }
        Ok(self.input.recv().ok())
    }
}

/// `Red to move (R, You)`, with the clocks if there are any.
fn turn_text(play: &Play) -> Text {
    let rules = play.options().rules;
    let turn = play.game().board().turn();
    let mut details = Vec::new();
    if rules.pieces() != Pieces::Marks {
        details.push(Text::verbatim(diagram::letter(rules, turn)));
    }
    details.push(play.player_name(play.game().actor()));
    for stone in Stone::BOTH {
        if let Some(left) = play.time_left(stone) {
            details.push(say::has_time(words::side(rules, stone), words::clock(left)));
        }
    }
    say::to_move_with(words::side(rules, turn), Text::List(details))
}

/// How the game ended, the score, and last of all the result.
fn result_texts(play: &Play) -> Vec<Text> {
    let Some(mut ending) = play.ending_text() else { return Vec::new() };
    let line = play.game().board().winning_line();
    if !line.is_empty() {
        ending = say::ending_with_line(ending, diagram::point_list(&line));
    }
    let mut texts = vec![ending, say::score(play.score_text())];
    texts.extend(play.result_text());
    texts
}
