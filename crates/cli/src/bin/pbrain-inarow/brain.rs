//! The state of one game, and the reply to each command.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use ai::{Config, Engine, Level, Limits, Stop};
use rules::{Board, Point, Rules, Setup, Stone};

use crate::settings::Settings;

type Reply = Result<Option<String>, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Owner {
    Engine,
    Opponent,
}

type Stones = BTreeMap<Point, Owner>;

pub struct Brain {
    settings: Settings,
    /// Set by START.
    rules: Option<Rules>,
    stones: Stones,
    /// Between BOARD and DONE: the new position, or its first fault.
    incoming: Option<Result<Stones, String>>,
    /// The engine, and the resources that it was built with.
    engine: Option<(Engine, (usize, usize))>,
    time_used: Duration,
    stop: Stop,
}

impl Brain {
    pub fn new(stop: Stop) -> Brain {
        Brain {
            settings: Settings::default(),
            rules: None,
            stones: Stones::new(),
            incoming: None,
            engine: None,
            time_used: Duration::ZERO,
            stop,
        }
    }

    /// The one line to send back, if the command has a reply.
    pub fn answer(&mut self, line: &str, received: Instant) -> Option<String> {
        self.obey(line, received).unwrap_or_else(|cause| Some(format!("ERROR {cause}")))
    }

    fn obey(&mut self, line: &str, received: Instant) -> Reply {
        let (command, argument) = first_word(line);
        match command.to_ascii_uppercase().as_str() {
            "" => Ok(None),
            "INFO" => {
                let (key, value) = first_word(argument);
                self.settings.set(key, value);
                Ok(None)
            }
            "BOARD" => {
                self.incoming = Some(Ok(Stones::new()));
                self.receive_stones(argument, received)
            }
            "START" | "RECTSTART" => self.start(argument),
            "RESTART" => self.restart(self.rules()?),
            _ if self.incoming.is_some() => self.receive_stones(line, received),
            "ABOUT" => Ok(Some(format!(
                r#"name="inarow", version="{}", author="The inarow contributors""#,
                env!("CARGO_PKG_VERSION")
            ))),
            "BEGIN" => self.make_move(self.stones.clone(), received),
            "TURN" => {
                let mut stones = self.stones.clone();
                self.place(&mut stones, self.point(argument)?, Owner::Opponent)?;
                self.make_move(stones, received)
            }
            "PLAY" => {
                let (point, mut stones) = (self.point(argument)?, self.stones.clone());
                self.place(&mut stones, point, Owner::Engine)?;
                self.stones = stones;
                Ok(Some(self.coordinates(point)))
            }
            "TAKEBACK" => {
                let point = self.point(argument)?;
                self.stones
                    .remove(&point)
                    .ok_or(format!("{} is empty", self.coordinates(point)))?;
                Ok(Some("OK".to_owned()))
            }
            _ => Ok(Some(format!("UNKNOWN command {}", excerpt(command)))),
        }
    }

    fn start(&mut self, argument: &str) -> Reply {
        let (width, height) = match numbers(argument).as_deref() {
            Some(&[size]) => (size, size),
            Some(&[width, height]) => (width, height),
            _ => return Err(format!("\"{}\" is not a board size", excerpt(argument))),
        };
        if width.max(height) < Rules::GOMOKU.connect() {
            return Err(format!("five in a row do not fit on {width}x{height}"));
        }
        let rules = Rules::GOMOKU.with_size(width, height).map_err(|why| why.to_string())?;
        // The turn clock does not run now, so this is the time to build the pattern tables.
        for rules in [Rules::GOMOKU, Rules::STANDARD] {
            Engine::default().analyze(&Board::new(rules), &Limits::default().with_nodes(0));
        }
        self.restart(rules)
    }

    fn restart(&mut self, rules: Rules) -> Reply {
        if self.rules.replace(rules).is_some() {
            self.settings.forget_time_left();
        }
        (self.stones, self.incoming, self.time_used) = (Stones::new(), None, Duration::ZERO);
        Ok(Some("OK".to_owned()))
    }

    /// Takes the stones of a BOARD command, which come one a line or all on one.
    fn receive_stones(&mut self, line: &str, received: Instant) -> Reply {
        let compact = line.split(',').map(str::trim).collect::<Vec<&str>>().join(",");
        for word in compact.split_whitespace() {
            let Some(incoming) = self.incoming.take() else { break };
            if word.eq_ignore_ascii_case("DONE") {
                return self.make_move(incoming?, received);
            }
            self.incoming = Some(incoming.and_then(|stones| self.with_listed_stone(stones, word)));
        }
        Ok(None)
    }

    fn with_listed_stone(&self, mut stones: Stones, word: &str) -> Result<Stones, String> {
        let (place, owner) = match word.rsplit_once(',') {
            Some((place, "1")) if place.contains(',') => (place, Owner::Engine),
            Some((place, "2")) if place.contains(',') => (place, Owner::Opponent),
            _ => return Err(format!("\"{}\" is not x,y,1 or x,y,2", excerpt(word))),
        };
        self.place(&mut stones, self.point(place)?, owner)?;
        Ok(stones)
    }

    fn place(&self, stones: &mut Stones, point: Point, owner: Owner) -> Result<(), String> {
        match stones.insert(point, owner) {
            Some(_) => Err(format!("{} is occupied", self.coordinates(point))),
            None => Ok(()),
        }
    }

    /// Makes `stones` the position and moves in it.
    fn make_move(&mut self, stones: Stones, received: Instant) -> Reply {
        self.stones = stones;
        self.settings.check()?;
        let board = self.board()?;
        let resources @ (threads, memory) = self.settings.resources();
        self.engine.take_if(|(_, built_with)| *built_with != resources);
        let (engine, _) = self.engine.get_or_insert_with(|| {
            (Engine::new(Config::default().with_threads(threads).with_memory(memory)), resources)
        });
        let limits = self.settings.limits(received.elapsed(), self.time_used);
        let point = engine
            .choose(&board, Level::MAX, &limits.with_stop(self.stop.clone()))
            .ok_or("the game is over")?;
        self.stones.insert(point, Owner::Engine);
        self.time_used += received.elapsed();
        self.settings.charge(received.elapsed());
        Ok(Some(self.coordinates(point)))
    }

    fn board(&self) -> Result<Board, String> {
        let rules = self.rules()?.with_variant(self.settings.variant()?);
        let own = if self.stones.len().is_multiple_of(2) { Stone::Black } else { Stone::White };
        let setup = self.stones.iter().fold(Setup::new(rules), |setup, (&point, &owner)| {
            setup.with_stone(point, if owner == Owner::Engine { own } else { own.opponent() })
        });
        Board::from_setup(&setup.with_turn(own)).map_err(|why| why.to_string())
    }

    fn rules(&self) -> Result<Rules, String> {
        self.rules.ok_or_else(|| "no game has been started; send START first".to_owned())
    }

    /// Reads `x,y`, which count from 0 at the top left.
    fn point(&self, text: &str) -> Result<Point, String> {
        let rules = self.rules()?;
        let Some(&[x, y]) = numbers(text).as_deref() else {
            return Err(format!("\"{}\" is not a point; expected x,y", excerpt(text)));
        };
        let row = (rules.height() - 1).checked_sub(y);
        row.and_then(|row| rules.point(x, row)).ok_or(format!("{x},{y} is off the board"))
    }

    fn coordinates(&self, point: Point) -> String {
        let height = self.rules.map_or(Rules::MAX_SIDE, Rules::height);
        format!("{},{}", point.column(), height - 1 - point.row())
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim())
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    let words = text.split(|letter: char| letter == ',' || letter.is_whitespace());
    words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

/// The start of a manager's text, fit for one line of a reply.
fn excerpt(text: &str) -> String {
    text.chars().take(20).flat_map(char::escape_debug).collect()
}
