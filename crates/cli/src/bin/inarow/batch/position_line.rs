//! One line of `inarow solve`'s input, as the columns that it names.

use std::borrow::Cow;

use ai::text::Text;
use rules::{Collection, Move, MoveForm, NodeId, ReadError, ReadOptions, Remark, Rules};

use crate::say;

pub struct PositionLine<'a> {
    pub moves: Cow<'a, str>,
    /// What was unclear.
    pub notes: Vec<Text>,
}

impl<'a> PositionLine<'a> {
    /// A first word of columns is the position, as in Pons' files. Any other line is read as move text.
    pub fn read(line: &'a str, rules: Rules) -> Result<PositionLine<'a>, Text> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim_start();
        let is_whole = first.len() > 2 || !rest.contains(char::is_whitespace);
        if !is_columns(first, rules) || !is_whole {
            return PositionLine::read_as_text(line, rules);
        }
        // A score is short, and follows more than one move unless it is the game's first.
        let next = rest.split_whitespace().next().unwrap_or_default();
        let may_be_moves = (next.len() > 2 || first.len() == 1) && has_only_columns(next, rules);
        let notes = if may_be_moves { vec![say::word_ignored(next)] } else { Vec::new() };
        Ok(PositionLine { moves: first.into(), notes })
    }

    fn read_as_text(line: &str, rules: Rules) -> Result<PositionLine<'a>, Text> {
        let options =
            ReadOptions::default().with_rules(rules).with_size(rules.width(), rules.height());
        let file = Collection::read(line.as_bytes(), &options.with_columns_from_one());
        let file = match file {
            Ok(file) => file,
            Err(ReadError::Damaged(fault)) => return Err(without_place(&fault)),
            Err(_) => return Err(say::line_has_no_moves(Text::from(&MoveForm::of(rules)))),
        };
        let [Ok(record)] = file.games() else { return Err(say::line_has_several_games()) };
        if record.rules() != rules || record.setup().stones().next().is_some() {
            return Err(say::line_is_of_another_board());
        }
        let line = record.line_through(NodeId::ROOT);
        let moves: Vec<Move> =
            line.iter().filter_map(|&node| record.action(node)?.as_move()).collect();
        let notes = file.remarks().iter().map(without_place).collect();
        Ok(PositionLine { moves: rules.format_moves(&moves).into(), notes })
    }
}

/// The reader was given one line, and the caller knows which.
fn without_place(remark: &Remark) -> Text {
    remark.cause().into()
}

/// Digits, or columns with a comma between each two. In `4453,2`, the 2 is a score.
fn is_columns(word: &str, rules: Rules) -> bool {
    let is_number =
        |number: &str| !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    let is_one_column =
        |number: &str| is_number(number) && (number.len() == 1 || rules.width() > 9);
    is_number(word) || word.split(',').all(is_one_column)
}

fn has_only_columns(word: &str, rules: Rules) -> bool {
    let is_column = |letter: char| {
        letter.to_digit(10).is_some_and(|digit| (1..=rules.width()).contains(&(digit as usize)))
    };
    !word.is_empty() && word.chars().all(is_column)
}
