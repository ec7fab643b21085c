//! Lists of moves: points, offsets from the centre, and Connect Four's columns.

mod lines;

use self::lines::{Line, Lines};
use super::draft::{Draft, Size};
use super::remark::Place;
use super::{ReadError, Reading, Remark, Remedy};
use crate::notation::{is_separator, pass_length, quote, split_moves};
use crate::{Action, Board, Move, NodeId, ParseMoveError, Point, Record, Rules};

/// A game has at most a stone on each point and a pass before each.
const MOST_MOVES: usize = 2 * Rules::MAX_SIDE * Rules::MAX_SIDE + 2;
const USUAL_SIDES: [usize; 2] = [15, 20];

type Game<'a> = &'a [Line<'a>];

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let lines = Lines::of(text)?;
    if let Some(number) = lines.skipped {
        reading.note(
            Place::line(number).remark("this line has no moves; it and any like it are skipped"),
        );
    }
    let has_digits = |rules: Rules| rules.has_gravity() || rules.has_numbered_cells();
    let is_offsets = match reading.options.rules {
        Some(rules) => !has_digits(rules),
        None => lines.moves.iter().any(|line| looks_like_offsets(line.moves)),
    };
    let add = |reading: &mut Reading<'_>, game: Result<Draft, Remark>, size: Size| {
        let titled = |mut record: Record| {
            record
                .notes_mut(NodeId::ROOT)
                .properties
                .extend(lines.title.map(|title| ("GN".into(), title.into())));
            record
        };
        let game = game.and_then(|draft| reading.settle(draft, size, true)).map(titled);
        reading.add(game)
    };

    if 2 * lines.moves.iter().filter(|line| line.has_points()).count() >= lines.moves.len() {
        let extent = lines.games().flat_map(points).map(|draft| draft.extent()).max().unwrap_or(0);
        let size = reading.guess_size(extent, &USUAL_SIDES);
        lines.games().try_for_each(|game| add(reading, points(game), size))
    } else if is_offsets {
        let size = size_for_offsets(&lines, reading);
        lines.moves.iter().try_for_each(|&line| add(reading, offsets(line, size), size))
    } else {
        let columns = Columns::of(&lines, reading).map_err(ReadError::Damaged)?;
        let size = (columns.rules.width(), columns.rules.height());
        lines.games().try_for_each(|game| add(reading, columns.read(game), size))
    }
}

fn points(game: Game<'_>) -> Result<Draft, Remark> {
    let mut draft = Draft::new(Place::line(game[0].number));
    game.iter().try_for_each(|line| {
        read_points(line.moves, line.numbered, Place::line(line.number), &mut draft)
    })?;
    Ok(draft)
}

/// Appends moves like `h8i9--j10`, which follow the move number `numbered`.
pub(super) fn read_points(
    text: &str,
    numbered: usize,
    place: Place,
    draft: &mut Draft,
) -> Result<(), Remark> {
    // The replay finds a fault among so many, so the rest need not be read.
    for word in split_moves(Rules::GOMOKU, text, numbered)
        .take((MOST_MOVES + 1).saturating_sub(draft.len()))
    {
        let played =
            word.parse::<Point>().map(Action::Place).or_else(|cause| match pass_length(word) {
                Some(_) => Ok(Action::Pass),
                None => Err(place.remark(format!(
                    "move {} (\"{}\"): {cause}",
                    draft.len() + 1,
                    quote(word)
                ))),
            });
        draft.extend(played?, place);
    }
    Ok(())
}

/// Pairs like `6,6, 4,6`, or any list with a negative number.
fn looks_like_offsets(text: &str) -> bool {
    let is_pair = |word: &str| word.trim_end_matches([',', ';']).split(',').count() == 2;
    let is_paired =
        text.split_whitespace().all(is_pair) && text.split_whitespace().nth(1).is_some();
    is_paired
        || (text.contains(',')
            && (text.starts_with('-') || text.contains(",-") || text.contains(", -")))
}

fn integers(text: &str) -> impl Iterator<Item = Result<i8, &str>> {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    words.take(2 * MOST_MOVES).map(|word| word.parse().map_err(|_| word))
}

/// The size decides where the centre is, so a guess is always mentioned.
fn size_for_offsets(lines: &Lines<'_>, reading: &mut Reading<'_>) -> Size {
    let side_for = |offset: i8| {
        if offset < 0 { 2 * usize::from(offset.unsigned_abs()) } else { 2 * offset as usize + 1 }
    };
    let sides = lines.moves.iter().flat_map(|line| integers(line.moves).flatten()).map(side_for);
    let size = reading
        .guess_size(sides.filter(|&side| side <= Rules::MAX_SIDE).max().unwrap_or(0), &USUAL_SIDES);
    if reading.options.size().is_none() {
        reading.note_size(size.0);
    }
    size
}

fn offsets(line: Line<'_>, (width, height): Size) -> Result<Draft, Remark> {
    let place = Place::line(line.number);
    let unreadable = |word: &str| {
        place
            .remark(format!("\"{}\" is no offset from the centre", quote(word)))
            .settled_by(Remedy::Rules)
    };
    let numbers: Vec<i8> = integers(line.moves).collect::<Result<_, _>>().map_err(unreadable)?;
    let (pairs, []) = numbers.as_chunks::<2>() else {
        return Err(place
            .remark("offsets from the centre come in pairs")
            .settled_by(Remedy::Rules));
    };
    let mut draft = Draft::new(place);
    for &[right, down] in pairs {
        let (x, y) = (
            (width / 2).checked_add_signed(right.into()),
            (height / 2).checked_add_signed(down.into()),
        );
        let point = x
            .zip(y)
            .and_then(|(x, y)| Point::new(x, height.checked_sub(y + 1)?).filter(|_| x < width));
        let off_board = || {
            place
                .remark(format!("{right},{down} is off a board of {width}x{height}"))
                .settled_by(Remedy::Size)
        };
        draft.extend(point.ok_or_else(off_board)?.into(), place);
    }
    Ok(draft)
}

/// How the digits of one file are read.
struct Columns {
    rules: Rules,
    /// The number of the first column.
    origin: usize,
    /// Whether lines end with a solver's score.
    has_scores: bool,
    /// What to suggest for a number that is no column.
    remedy: Option<Remedy>,
}

impl Columns {
    fn of(lines: &Lines<'_>, reading: &mut Reading<'_>) -> Result<Columns, Remark> {
        let (options, base) = (reading.options, reading.options.rules.unwrap_or(Rules::CONNECT4));
        let rules = options
            .size()
            .map_or(Ok(base), |(width, height)| base.with_size(width, height))
            .map_err(Remark::new)?;
        let is_scored = |line: &Line<'_>| {
            split_score(line.moves).is_some_and(|(moves, score)| {
                moves.len() > 2 || score < 0 || (moves.len() == 2 && rules.digits_run_together())
            })
        };
        let remedy = if options.rules.is_none() {
            Some(Remedy::Rules)
        } else {
            options.size().is_none().then_some(Remedy::Size)
        };
        let mut columns =
            Columns { rules, origin: 1, has_scores: lines.moves.iter().any(is_scored), remedy };

        let has = |number: usize| {
            let wanted = number.to_string();
            lines.moves.iter().any(|&line| columns.words(line).any(|word| word == wanted))
        };
        let (has_zero, has_last) = (has(0), has(rules.width()));
        let shown =
            lines.moves.iter().find_map(|line| line.origin).or(options.is_zero_based.then_some(0));
        match shown.or((!rules.has_gravity() || has_last).then_some(1)) {
            Some(origin) => columns.origin = origin,
            None if has_zero => {
                columns.origin = 0;
                reading.note(Remark::new("there is a column 0, so columns were counted from 0"));
            }
            None => reading.note(
                Remark::new("columns were counted from 1, but could be from 0")
                    .settled_by(Remedy::ColumnsFromZero),
            ),
        }
        Ok(columns)
    }

    fn score<'a>(&self, line: Line<'a>) -> Option<(&'a str, i8)> {
        split_score(line.moves).filter(|_| self.has_scores)
    }

    fn words<'a>(&self, line: Line<'a>) -> impl Iterator<Item = &'a str> {
        split_moves(
            self.rules,
            self.score(line).map_or(line.moves, |(moves, _)| moves),
            line.numbered,
        )
        .take(MOST_MOVES)
    }

    fn read(&self, game: Game<'_>) -> Result<Draft, Remark> {
        let (mut draft, mut board) =
            (Draft::new(Place::line(game[0].number)), Board::new(self.rules));
        for &line in game {
            let place = Place::line(line.number);
            for word in self.words(line) {
                let played = self.play(&mut board, word).map_err(|cause| {
                    let remedy =
                        self.remedy.filter(|_| !matches!(cause, ParseMoveError::Illegal { .. }));
                    place
                        .remark(format!("move {} (\"{}\"): {cause}", draft.len() + 1, quote(word)))
                        .settled_by(remedy)
                });
                draft.extend(played?.into(), place);
            }
            if let Some((_, score)) = self.score(line) {
                draft.add_comment(NodeId(draft.len() as u32), &format!("Score {score}"));
            }
        }
        draft.stated = Some(self.rules);
        Ok(draft)
    }

    fn play(&self, board: &mut Board, word: &str) -> Result<Move, ParseMoveError> {
        let played = match word.parse::<u8>() {
            Ok(column) if self.origin == 0 => {
                board.parse_move(&(usize::from(column) + 1).to_string())
            }
            _ => board.parse_move(word),
        }?;
        board
            .play(played)
            .map_err(|reason| ParseMoveError::Illegal { reason, rules: self.rules })?;
        Ok(played)
    }
}

/// Two words, of which the second could be Pons' score.
fn split_score(text: &str) -> Option<(&str, i8)> {
    let (moves, score) = text.split_once(char::is_whitespace)?;
    let score = score.trim().parse::<i8>().ok().filter(|score| score.unsigned_abs() <= 21)?;
    (!moves.ends_with(is_separator)).then_some((moves, score))
}
