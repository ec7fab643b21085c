//! The line-by-line dialogue, with no escape codes.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use ai::session::{Mode, Session, clock_text};
use rules::{Pieces, Stone};

use crate::console::{Console, Output};
use crate::diagram;
use crate::line_reader::{LineReader, MAX_LINE_BYTES, TooLong};
use crate::menu::Question;

/// How often a running clock is checked.
const TICK: Duration = Duration::from_millis(100);

pub fn run(console: Console) -> io::Result<()> {
    let (sender, input) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        LineReader::new(io::stdin().lock()).try_for_each(|line| sender.send(line))
    });
    let is_interactive = io::stdin().is_terminal();
    Dialogue {
        console,
        input,
        out: io::stdout().lock(),
        is_interactive,
        is_stale: false,
        has_said_form: false,
    }
    .run()
}

struct Dialogue {
    console: Console,
    input: Receiver<Result<String, TooLong>>,
    out: io::StdoutLock<'static>,
    /// Whether a person is typing. A script gets no prompts, so a game's last line is its result.
    is_interactive: bool,
    /// Whether the board or question has changed since it was printed.
    is_stale: bool,
    has_said_form: bool,
}

impl Dialogue {
    fn run(&mut self) -> io::Result<()> {
        while !self.console.has_quit {
            self.catch_up()?;
            self.prompt()?;
            let is_watching = self.console.session.options().mode == Mode::Watch;
            if is_watching && self.console.is_over() && !self.is_interactive {
                break;
            }
            match self.next_line()? {
                Some(Ok(line)) => self.console.enter(&line),
                Some(Err(TooLong)) => {
                    writeln!(self.out, "That line is longer than {MAX_LINE_BYTES} bytes.")?
                }
                None if self.is_interactive => return writeln!(self.out),
                None => break,
            }
        }
        Ok(())
    }

    /// Says what happens until it is a person's turn again.
    fn catch_up(&mut self) -> io::Result<()> {
        self.say_news()?;
        if self.console.is_thinking() && self.is_interactive {
            writeln!(self.out, "Thinking...")?;
        }
        while self.console.is_thinking() {
            self.console.wait(TICK);
            self.say_news()?;
        }
        Ok(())
    }

    fn say_news(&mut self) -> io::Result<()> {
        for output in self.console.poll() {
            match output {
                Output::Note(text) | Output::Problem(text) => writeln!(self.out, "{text}")?,
                Output::Page(lines) => writeln!(self.out, "{}", lines.join("\n"))?,
                Output::Changed => self.is_stale = true,
            }
        }
        Ok(())
    }

    fn prompt(&mut self) -> io::Result<()> {
        let is_stale = std::mem::take(&mut self.is_stale);
        let session = &self.console.session;
        let mut lines: Vec<String> = Vec::new();
        if let Some(menu) = &self.console.menu {
            if is_stale {
                lines = question_lines(&menu.question());
            }
        } else if let Some(caption) = self.console.caption() {
            if is_stale {
                lines = diagram::draw(self.console.board(), &self.console.marks());
                lines.extend(caption.details.into_iter().chain([caption.status]));
            }
            if !std::mem::replace(&mut self.has_said_form, true) {
                lines.push(format!("{}.", caption.tip));
            }
        } else if is_stale {
            lines = diagram::draw(self.console.board(), &self.console.marks());
            lines.extend(result_lines(session));
            if self.console.is_over() && self.is_interactive {
                lines.push("Rematch? Type y or n; review, undo and menu work too.".to_owned());
            }
        }
        if self.console.is_playing() && !self.console.is_over() {
            if !std::mem::replace(&mut self.has_said_form, true) {
                let form = session.options().rules.move_form();
                lines.push(format!("A move is {form}. Type help for the commands."));
            }
            lines.extend(self.console.guidance());
            lines.push(turn_line(session));
        }
        self.has_said_form &= self.console.menu.is_none();
        lines.iter().try_for_each(|line| writeln!(self.out, "{line}"))?;
        if self.is_interactive {
            write!(self.out, "> ")?;
        }
        self.out.flush()
    }

    /// `None` at the end of input. If a clock runs out meanwhile, that is said at once.
    fn next_line(&mut self) -> io::Result<Option<Result<String, TooLong>>> {
        while self.console.is_ticking() {
            match self.input.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => self.say_news()?,
                received => return Ok(received.ok()),
            }
            if self.is_stale {
                writeln!(self.out)?;
                self.prompt()?;
            }
        }
        Ok(self.input.recv().ok())
    }
}

fn question_lines(question: &Question) -> Vec<String> {
    let heading =
        format!("{} (Enter for {})", question.text, question.answers[question.default].key);
    let answers =
        question.answers.iter().map(|answer| format!("  {}  {}", answer.key, answer.label));
    std::iter::once(heading).chain(answers).collect()
}

fn turn_line(session: &Session) -> String {
    let (rules, turn) = (session.options().rules, session.game().board().turn());
    let mut details: Vec<String> = Vec::new();
    details.extend(
        (rules.pieces() != Pieces::Marks).then(|| diagram::letter(rules, turn).to_string()),
    );
    details.push(session.player_name(session.game().actor()));
    for stone in Stone::BOTH {
        let left = session.time_left(stone).map(clock_text);
        details.extend(left.map(|left| format!("{} has {left}", rules.name_of(stone))));
    }
    format!("{} to move ({})", rules.name_of(turn), details.join(", "))
}

fn result_lines(session: &Session) -> Vec<String> {
    let Some((ending, result)) = session.ending_text().zip(session.result_text()) else {
        return Vec::new();
    };
    let line: Vec<String> =
        session.game().board().winning_line().iter().map(ToString::to_string).collect();
    let ending = if line.is_empty() { ending } else { format!("{ending}: {}", line.join(" ")) };
    vec![ending, format!("Score: {}", session.score_text()), result]
}
