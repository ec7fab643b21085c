//! Moves as one number each: Connect Four's columns, or the cells of tic-tac-toe.

use super::item::{Item, Spot};
use super::line::{Line, Shape, is_move_number, lines};
use crate::file::error::Cause;
use crate::file::limits::MOST_MOVES;
use crate::file::{Lines, Reading, Remark, Remedy};
use crate::notation::{MoveForm, quote};
use crate::tokens::{Kind, Token};
use crate::{Board, Move, ParseMoveError, Rules};

/// How the digits of one file are read.
pub(super) struct ColumnDialect {
    pub(super) rules: Rules,
    /// The number of the first column.
    origin: usize,
    /// Whether a second number on a line is a solver's score.
    has_scores: bool,
    /// Whether each line starts with a move number that has no full stop.
    is_numbered: bool,
    /// What to suggest for a number that is no column.
    pub(super) remedy: Option<Remedy>,
}

/// Which of the numbers on a line are moves.
struct Division {
    moves: std::ops::Range<usize>,
    /// What is unclear about that.
    doubt: Option<Cause>,
}

fn digit_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let has_sure_line = lines(text).any(|line| line.shape == Shape::Digits && !line.is_doubtful);
    lines(text)
        .filter(move |line| line.shape == Shape::Digits && !(line.is_doubtful && has_sure_line))
}

impl ColumnDialect {
    pub(super) fn of(text: &str, reading: &mut Reading<'_>) -> Result<ColumnDialect, Remark> {
        let options = reading.options;
        let base = options.rules.unwrap_or(Rules::CONNECT4);
        let sized = options.size().map(|size| size.applied_to(base));
        let rules =
            sized.unwrap_or(Ok(base)).map_err(|reason| Remark::new(Cause::BadRules { reason }))?;
        let remedy = match options.rules {
            None => Some(Remedy::Rules),
            Some(_) => options.size().is_none().then_some(Remedy::Size),
        };
        let mut dialect =
            ColumnDialect { rules, origin: 1, has_scores: false, is_numbered: false, remedy };
        dialect.has_scores = digit_lines(text).any(|line| dialect.has_score(&line));
        dialect.is_numbered = !dialect.has_scores
            && options.lines != Some(Lines::GameEach)
            && dialect.counts_up(text);
        if dialect.is_numbered && options.lines.is_none() {
            reading.note(Remark::new(Cause::LinesAreNumbered).settled_by(Remedy::Lines));
        }
        dialect.survey(text, reading);
        Ok(dialect)
    }

    /// Finds where columns count from, and says what is unclear.
    fn survey(&mut self, text: &str, reading: &mut Reading<'_>) {
        let mut has_zero = false;
        let mut has_last = false;
        let mut shown = None;
        let mut first_doubt: Option<Remark> = None;
        let mut has_sure_score = false;
        for line in digit_lines(text) {
            for item in self.items(&line) {
                has_zero |= matches!(item, Item::Move(Spot::Numbered(0), _));
                has_last |= matches!(item, Item::Move(Spot::Numbered(last), _) if last == self.rules.width());
            }
            let is_open_spiel = line.text.trim_start().to_ascii_lowercase().starts_with("history");
            shown = shown.or(line.site().map(|_| 1)).or(is_open_spiel.then_some(0));
            let division = self.divide(&line);
            let has_score = division.moves.end < line.numbers().count();
            has_sure_score |= has_score && division.doubt.is_none();
            match division.doubt.map(|doubt| line.place.remark(doubt)) {
                Some(doubt) if has_score && division.moves.start == 0 => {
                    first_doubt = first_doubt.or(Some(doubt))
                }
                Some(doubt) => reading.note(doubt),
                None => {}
            }
        }
        if let Some(doubt) = first_doubt
            && !has_sure_score
        {
            reading.note(doubt);
        }
        let shown = shown.or(reading.options.origin);
        match shown.or((!self.rules.has_gravity() || has_last).then_some(1)) {
            Some(origin) => self.origin = origin,
            None if has_zero => {
                self.origin = 0;
                reading.note(Remark::new(Cause::ColumnsFromZero));
            }
            None => {
                reading.note(Remark::new(Cause::ColumnsFromOne).settled_by(Remedy::ColumnsFromZero))
            }
        }
    }

    /// Whether the lines start with 1, 2, 3 or 1, 3, 5, each before one or two columns.
    fn counts_up(&self, text: &str) -> bool {
        let mut count = 0;
        let mut moves = 0;
        let is_counted = digit_lines(text).all(|line| {
            let numbers: Vec<usize> = line.numbers().map(Token::magnitude).collect();
            let is_due =
                numbers.first().is_some_and(|&first| first == count + 1 || first == moves + 1);
            count += 1;
            moves += numbers.len().saturating_sub(1);
            is_due
                && !is_numbered(&line)
                && (2..=3).contains(&numbers.len())
                && numbers[1..].iter().all(|&column| self.is_one_move(column))
        });
        is_counted && count >= 2
    }

    fn is_one_move(&self, number: usize) -> bool {
        number <= if self.rules.has_gravity() { self.rules.width() } else { self.rules.area() }
    }

    /// A score is at most the discs that one side has.
    fn may_be_score(&self, number: &Token<'_>) -> bool {
        number.magnitude() <= self.rules.area().div_ceil(2) && number.digits().count() <= 2
    }

    /// Whether this line shows that the file has scores.
    fn has_score(&self, line: &Line<'_>) -> bool {
        let [moves, score] = line.numbers().take(3).collect::<Vec<&Token<'_>>>()[..] else {
            return false;
        };
        let is_run = moves.digits().count() > 1 && self.rules.digits_run_together();
        !is_numbered(line)
            && !line.is_row
            && self.may_be_score(score)
            && (is_run || score.has_sign())
    }

    fn divide(&self, line: &Line<'_>) -> Division {
        let numbers: Vec<&Token<'_>> = line.numbers().collect();
        let width = |index: usize| numbers[index].digits().count();
        let all = |doubt: Option<Cause>| Division { moves: 0..numbers.len(), doubt };
        let scored_from = |score: usize| {
            let could_be_move = score + 1 == numbers.len()
                && !numbers[score].has_sign()
                && numbers[score].digits().all(|digit| digit > 0 && self.is_one_move(digit));
            let doubt = Cause::ScoreAssumed { text: quote(numbers[score].text) };
            Division { moves: 0..score, doubt: could_be_move.then_some(doubt) }
        };
        if numbers.len() < 2 || line.is_row || self.is_numbered || line.has_inner_move_number() {
            return all(None);
        }
        let last = numbers.len() - 1;
        // In `4,4,5 2`, only the score has a space before it.
        let stands_apart =
            last > 1 && (1..=last).all(|index| numbers[index].is_spaced == (index == last));
        let is_run = self.rules.digits_run_together() && width(0) > 2;
        if self.may_be_score(numbers[1]) && (is_run || (last == 1 && self.has_scores)) {
            return scored_from(1);
        }
        if self.may_be_score(numbers[last]) && (stands_apart || numbers[last].has_sign()) {
            return scored_from(last);
        }
        if !self.rules.digits_run_together() || (0..=last).all(|index| width(index) == 1) {
            return all(None);
        }
        let has_cells = line.body.iter().any(|token| matches!(token.kind, Kind::Delimiter(_)));
        let longest = (0..=last).rev().max_by_key(|&index| width(index)).unwrap_or(0);
        if has_cells && width(longest) > 2 {
            let doubt = Cause::OneCellPlayed { text: quote(numbers[longest].text) };
            return Division { moves: longest..longest + 1, doubt: Some(doubt) };
        }
        let is_even = (1..last).all(|index| width(index) == width(0)) && width(last) <= width(0);
        all((!is_even).then_some(Cause::AllGroupsPlayed))
    }

    pub(super) fn items<'a>(&self, line: &Line<'a>) -> Vec<Item<'a>> {
        let division = self.divide(line);
        let mut items: Vec<Item<'a>> = Vec::new();
        let mut index = 0;
        for token in &line.body {
            if token.kind != Kind::Number {
                items.extend(match Item::of(token) {
                    Some(Item::BadMove(text, _)) => Some(self.no_column(text)),
                    item => item,
                });
                continue;
            }
            if self.is_numbered && index == 0 {
                items.push(Item::Number { value: token.magnitude(), is_reply: false });
            } else if index == division.moves.end {
                items.push(Item::Score(token.text));
            } else if !division.moves.contains(&index) {
                items.push(Item::Comment(token.text));
            } else if token.has_sign() {
                items.push(self.no_column(token.text));
            } else if self.rules.digits_run_together() {
                let letters = token.text.split_inclusive(|_| true);
                let moves = token.digits().zip(letters).take(MOST_MOVES);
                items.extend(moves.map(|(digit, text)| Item::Move(Spot::Numbered(digit), text)));
            } else {
                items.push(Item::Move(Spot::Numbered(token.magnitude()), token.text));
            }
            index += 1;
        }
        items
    }

    fn no_column<'a>(&self, text: &'a str) -> Item<'a> {
        Item::BadMove(text, Box::new(Cause::NotColumn { form: MoveForm::of(self.rules) }))
    }

    /// Plays a move, and returns it.
    pub(super) fn play(&self, board: &mut Board, spot: Spot) -> Result<Move, ParseMoveError> {
        let played = match spot {
            Spot::Numbered(number) => {
                board.parse_move(&number.saturating_add(1 - self.origin).to_string())?
            }
            Spot::Point(point) => Move::Place(point),
            Spot::Pass => Move::Pass,
        };
        board
            .play(played)
            .map_err(|reason| ParseMoveError::Illegal { reason, rules: self.rules })?;
        Ok(played)
    }
}

fn is_numbered(line: &Line<'_>) -> bool {
    line.body.iter().any(is_move_number)
}
