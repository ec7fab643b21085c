//! Goes through the lines of a text, and gives each to its game.

use super::dialect::{Dialect, Notation};
use super::game::Game;
use super::item::{Item, Spot};
use super::layout::Layout;
use super::line::{Label, Line, Shape, lines, resembled_move};
use super::tally::Tally;
use crate::file::error::{Cause, Place};
use crate::file::{Lines, ReadError, Reading, Remedy};
use crate::notation::quote;
use crate::tokens::{Ending, Kind, Site, Token, Tokens};
use crate::{Rules, Stone};

/// After so many notes on things that were not played, one more says that there are others.
const MOST_DOUBTS: usize = 5;
/// A longer first line is no title for every game of the file.
const LONGEST_TITLE: usize = 200;
/// Further lines of words in a row are not kept.
const MOST_WAITING: usize = 1000;

pub(super) struct Reader<'a, 'd> {
    dialect: &'d Dialect,
    layout: Layout,
    game: Option<Game<'a>>,
    /// The first line of the file, if it is words.
    title: Option<&'a str>,
    /// Lines of words since the last move. They belong to the next game, if one starts.
    waiting: Vec<(Place, &'a str)>,
    /// Whether a blank line or words came after the last move.
    is_after_break: bool,
    doubts: usize,
    tally: Tally,
}

impl<'a, 'd> Reader<'a, 'd> {
    pub(super) fn new(dialect: &'d Dialect, layout: Layout) -> Reader<'a, 'd> {
        Reader {
            dialect,
            layout,
            game: None,
            title: None,
            waiting: Vec::new(),
            is_after_break: false,
            doubts: 0,
            tally: Tally::default(),
        }
    }

    pub(super) fn read(
        mut self,
        text: &'a str,
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        for line in lines(text) {
            match self.items_of(&line, reading) {
                Some(items) => self.take_moves(&line, items, reading)?,
                None => self.take_prose(&line, reading),
            }
        }
        if let Some(game) = &mut self.game {
            self.waiting.drain(..).for_each(|(place, text)| game.push(place, Item::Comment(text)));
        }
        self.finish_game(reading)?;
        self.tally.verdict()
    }

    /// What a line adds to a game; `None` if it is only words.
    fn items_of(&mut self, line: &Line<'a>, reading: &mut Reading<'_>) -> Option<Vec<Item<'a>>> {
        let mut items = self.dialect.items(line)?;
        let moves = items.iter().filter(|item| item.is_move()).count();
        let is_open = self.game.as_ref().is_some_and(|game| game.moves > 0);
        if line.shape == Shape::Between
            && !is_open
            && items.iter().all(|item| item.number().is_none())
        {
            return None;
        }
        if line.is_doubtful && self.dialect.has_sure_line {
            let is_later_game = is_open && line.shape == Shape::Digits && line.label.is_none();
            let is_in_column =
                self.layout.joins_bare_lines && moves == 1 && !self.layout.is_numbered;
            if !is_in_column && !is_later_game {
                return None;
            }
            if !is_open {
                let text = quote(line.body.first().map_or("", |token| token.text));
                reading.note(line.place.remark(Cause::MoveNotTitle { text }));
            }
        }
        if self.layout.is_list && moves > 0 && items[0].number().is_some() {
            items.remove(0);
        }
        Some(items)
    }

    fn take_prose(&mut self, line: &Line<'a>, reading: &mut Reading<'_>) {
        self.is_after_break = true;
        if matches!(line.shape, Shape::Blank | Shape::Header) {
            return;
        }
        self.tally.prose_lines += 1;
        let is_only_digits = line.shape == Shape::Digits && !line.is_doubtful;
        let is_digits = |token: &Token<'_>| {
            let is_like_columns = self.has_columns() && token.text.len() > 2;
            token.kind == Kind::Number && (is_only_digits || is_like_columns)
        };
        let digits = Tokens::among_moves(line.text).find(is_digits).map(|token| token.text);
        if let Some(found) = resembled_move(line.text).or(digits) {
            self.doubt(line.place, Cause::MoveInProse { text: quote(found) }, reading);
        }
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push((line.place, line.text.trim()));
        } else {
            reading.omit_quietly(line.place.remark(Cause::LongText));
        }
    }

    fn take_moves(
        &mut self,
        line: &Line<'a>,
        items: Vec<Item<'a>>,
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        if self.starts_game(line, &items, reading) {
            self.start_game(line.place, reading)?;
        }
        self.take_words_within_game(reading);
        self.describe_game(line, reading);
        self.tally.move_lines += 1;
        self.tally.has_decimal_game |= matches!(line.fault, Some(Cause::DecimalMoves));
        for item in items {
            let has_ended = self.game.as_ref().is_some_and(|game| game.has_ended);
            if has_ended && (item.is_move() || item.number() == Some(1)) {
                self.start_game(line.place, reading)?;
            }
            if let Item::Comment(text) = item
                && let Some(found) = resembled_move(text)
            {
                self.doubt(line.place, Cause::MoveInRemark { text: quote(found) }, reading);
            }
            if let Item::Score(number) = item
                && !self.has_columns()
            {
                self.doubt(line.place, Cause::LooseNumber { text: quote(number) }, reading);
            }
            self.tally.moves += usize::from(matches!(item, Item::Move(..)));
            self.tally.strays += usize::from(matches!(item, Item::BadMove(..) | Item::Comment(_)));
            if let Some(game) = &mut self.game {
                game.push(line.place, item);
            }
        }
        self.is_after_break &= line.shape == Shape::Between;
        Ok(())
    }

    fn starts_game(&self, line: &Line<'a>, items: &[Item<'a>], reading: &mut Reading<'_>) -> bool {
        let Some(game) = &self.game else { return true };
        let is_step = |item: &&Item<'_>| item.is_move() || item.number().is_some();
        let has_tags = items.iter().any(|item| matches!(item, Item::Tag(_)));
        let first = items.iter().find(is_step);
        let is_link = line.site().is_some();
        let is_blank = game.moves == 0 && !game.has_ended;
        if is_blank || (first.is_none() && !has_tags && !is_link) {
            return false;
        }
        match self.layout.given {
            Some(Lines::OneGame) => return false,
            Some(Lines::GameEach) => return true,
            None if has_tags || line.label.is_some() => return true,
            None => {}
        }
        let is_coloured = matches!(items.first(), Some(Item::Colour(_)));
        match (first, game.moves_since_number()) {
            (Some(&Item::Number { value, is_reply }), since) => {
                value <= 1 && !is_reply && (game.moves > 1 || since.is_none() || value == 0)
            }
            _ if game.has_ended => true,
            (_, Some(since)) => {
                let leading = items.iter().take_while(|item| item.number().is_none());
                let moves = since + leading.filter(|item| item.is_move()).count();
                let is_wrapped =
                    moves <= 2 || is_coloured || items.iter().any(|item| item.number().is_some());
                if !is_wrapped && !self.repeats_move(first) {
                    reading
                        .note(line.place.remark(Cause::UnnumberedLine).settled_by(Remedy::Lines));
                }
                !is_wrapped
            }
            (_, None) => {
                let is_scored =
                    self.has_columns() && items.iter().any(|item| matches!(item, Item::Score(_)));
                let joins = (self.layout.joins_bare_lines || is_coloured) && !is_scored;
                !joins || (self.is_after_break && self.repeats_move(first))
            }
        }
    }

    fn repeats_move(&self, item: Option<&Item<'_>>) -> bool {
        let Some(&Item::Move(spot @ Spot::Point(_), _)) = item else { return false };
        self.game.as_ref().is_some_and(|game| game.has_move(spot))
    }

    /// The words above a game are its players, its name and a comment on its start.
    fn start_game(&mut self, place: Place, reading: &mut Reading<'_>) -> Result<(), ReadError> {
        let is_first = self.game.is_none();
        self.finish_game(reading)?;
        let mut game = Game::new(place);
        for (place, text) in std::mem::take(&mut self.waiting) {
            match player_in(text) {
                Some((stone, name)) => game.players[stone.index()] = Some(name),
                None if game.name.is_none() && !text.starts_with(['#', '/']) => {
                    game.name = Some(text)
                }
                None => game.push(place, Item::Comment(text)),
            }
        }
        if is_first {
            self.title = game.name.filter(|title| title.len() <= LONGEST_TITLE);
        }
        game.name = game.name.or(self.title);
        self.game = Some(game);
        Ok(())
    }

    /// Words between two moves of a game may have been meant as a move, so they are mentioned.
    fn take_words_within_game(&mut self, reading: &mut Reading<'_>) {
        for (place, text) in std::mem::take(&mut self.waiting) {
            if resembled_move(text).is_none()
                && self.game.as_ref().is_some_and(|game| game.moves > 0)
            {
                self.doubt(place, Cause::WordsAmongMoves { text: quote(text) }, reading);
            }
            if let Some(game) = &mut self.game {
                game.push(place, Item::Comment(text));
            }
        }
    }

    /// Gives the game what the line says besides its moves.
    fn describe_game(&mut self, line: &Line<'a>, reading: &mut Reading<'_>) {
        let Some(game) = &mut self.game else { return };
        match line.label {
            Some(Label::Name(name)) => game.name = Some(name),
            Some(Label::Unclear(name)) => {
                game.name = Some(name);
                reading.note(line.place.remark(Cause::NameAssumed { text: quote(name) }));
            }
            Some(Label::Plain) | None => {}
        }
        for (own, named) in game.players.iter_mut().zip(line.players) {
            *own = named.or(*own);
        }
        if line.site() == Some(Site::RenjuNote) {
            game.stated = Some(Rules::RENJU);
        }
        if let Some(fault) = &line.fault {
            game.fail(line.place.remark(fault.clone()));
        }
        let is_empty = |token: &Token<'_>| matches!(token.kind, Kind::Link(_) | Kind::Remark);
        if line.site().is_some() && line.body.iter().all(is_empty) {
            // A link to the empty board is a game too.
            game.push(line.place, Item::End(Ending::Unfinished));
        }
    }

    fn finish_game(&mut self, reading: &mut Reading<'_>) -> Result<(), ReadError> {
        let Some(game) = self.game.take().filter(|game| game.moves > 0 || game.has_ended) else {
            return Ok(());
        };
        let game = game.settle(self.dialect, reading);
        let may_be_other = self.has_columns() && reading.options.rules.is_none();
        self.tally.add_game(&game, may_be_other);
        reading.add(game)
    }

    fn has_columns(&self) -> bool {
        matches!(self.dialect.notation, Notation::Columns(_))
    }

    /// Says that something which looks like a move was not played.
    fn doubt(&mut self, place: Place, cause: Cause, reading: &mut Reading<'_>) {
        self.doubts += 1;
        if self.doubts <= MOST_DOUBTS {
            reading.note(place.remark(cause));
        } else if self.doubts == MOST_DOUBTS + 1 {
            reading.note(place.remark(Cause::MoreNotPlayed));
        }
    }
}

/// Reads a line like `Black: Ann`.
fn player_in(text: &str) -> Option<(Stone, &str)> {
    let mut tokens = Tokens::among_moves(text);
    let Kind::Colour(stone) = tokens.next()?.kind else { return None };
    let colon = tokens.next().filter(|token| token.kind == Kind::Colon)?;
    Some((stone, text[colon.end()..].trim()))
}
