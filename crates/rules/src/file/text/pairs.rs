//! Moves as two numbers each.

use super::item::{Item, Spot};
use super::line::{Line, Shape, lines};
use crate::file::error::{Cause, PairMeaning};
use crate::file::size::Size;
use crate::file::{Pairs, Reading, Remark, Remedy};
use crate::tokens::{Kind, Token};
use crate::{Point, Rules};

const USUAL_SIDES: [usize; 2] = [15, 20];

/// How the pairs of one file are read.
pub(super) struct PairDialect {
    kind: Pairs,
    pub(super) size: Size,
}

/// Whether a line is pairs by its own look: `6,6, 4,6`, or a list with a negative number.
pub(super) fn looks_paired(line: &Line<'_>) -> bool {
    let numbers: Vec<&Token<'_>> = line.numbers().collect();
    let has_commas = line.body.iter().any(|token| token.kind == Kind::Delimiter(','));
    let is_spaced_in_twos = numbers.len() >= 4
        && !line.has_inner_move_number()
        && numbers
            .iter()
            .enumerate()
            .skip(1)
            .all(|(index, next)| next.is_spaced == (index % 2 == 0));
    // One long number and a negative one are moves and a score.
    let is_small = |number: &&Token<'_>| number.magnitude() <= Rules::MAX_SIDE;
    let has_negative = numbers.iter().any(|number| number.is_negative());
    has_commas
        && !line.is_row
        && numbers.len().is_multiple_of(2)
        && numbers.iter().all(is_small)
        && (is_spaced_in_twos || has_negative)
}

fn signed(token: &Token<'_>) -> isize {
    let size = token.magnitude().min(isize::MAX as usize / 4) as isize;
    if token.is_negative() { -size } else { size }
}

impl PairDialect {
    pub(super) fn of(text: &str, reading: &mut Reading<'_>) -> PairDialect {
        let mut least = isize::MAX;
        let mut greatest = 0;
        let mut is_one_a_line = true;
        let mut first_line = None;
        for line in lines(text).filter(|line| line.shape == Shape::Digits && !line.is_doubtful) {
            first_line.get_or_insert(line.place);
            is_one_a_line &= line.numbers().count() == 2;
            let fitting = line.numbers().filter(|number| number.magnitude() <= Rules::MAX_SIDE);
            for number in fitting.map(signed) {
                least = least.min(number);
                greatest = greatest.max(number);
            }
        }
        let offset_side = (-2 * least.min(0)).max(2 * greatest + 1) as usize;
        let fits_offsets = offset_side <= reading.options.size().map_or(20, Size::longer_side);
        let guess = match least {
            ..0 => Pairs::Offsets,
            _ if fits_offsets && !is_one_a_line => Pairs::Offsets,
            0 => Pairs::Protocol,
            _ => Pairs::RowAndColumn,
        };
        if let Some(place) = first_line.filter(|_| reading.options.pairs.is_none() && least >= 0) {
            let cause = Cause::PairsAssumed { meaning: meaning(guess) };
            reading.note(place.remark(cause).settled_by(Remedy::Pairs));
        }
        let kind = reading.options.pairs.unwrap_or(guess);
        let extent = match kind {
            Pairs::Offsets => offset_side,
            Pairs::RowAndColumn => greatest as usize,
            Pairs::Protocol => greatest as usize + 1,
        };
        let size = reading.guess_size(extent, &USUAL_SIDES);
        // The size decides where the centre and the top are, so a guess is always mentioned.
        if reading.options.size().is_none() && kind != Pairs::RowAndColumn {
            reading.note_size(size.width);
        }
        PairDialect { kind, size }
    }

    pub(super) fn items<'a>(&self, line: &Line<'a>) -> Vec<Item<'a>> {
        let mut items: Vec<Item<'a>> = Vec::new();
        let mut first: Option<&Token<'a>> = None;
        for token in &line.body {
            if token.kind != Kind::Number {
                let item = Item::of(token);
                items.extend(first.take_if(|_| item.is_some()).map(unpaired));
                items.extend(item);
            } else if let Some(first) = first.take() {
                let text = line.span(&[*first, *token]).text;
                items.push(match self.point(signed(first), signed(token)) {
                    Some(point) => Item::Move(Spot::Point(point), text),
                    None => Item::BadMove(text, Box::new(self.off_board())),
                });
            } else {
                first = Some(token);
            }
        }
        items.extend(first.map(unpaired));
        items
    }

    pub(super) fn remedy(fault: Remark) -> Remark {
        let remedy = fault.remedy().unwrap_or(Remedy::Pairs);
        fault.settled_by(remedy)
    }

    fn point(&self, first: isize, second: isize) -> Option<Point> {
        let width = self.size.width.min(Rules::MAX_SIDE) as isize;
        let height = self.size.height.min(Rules::MAX_SIDE) as isize;
        let (column, row) = match self.kind {
            Pairs::Offsets => (width / 2 + first, height - 1 - (height / 2 + second)),
            Pairs::RowAndColumn => (second - 1, first - 1),
            Pairs::Protocol => (first, height - 1 - second),
        };
        let is_on_board = (0..width).contains(&column) && (0..height).contains(&row);
        Point::new(column as usize, row as usize).filter(|_| is_on_board)
    }

    fn off_board(&self) -> Cause {
        let Size { width, height } = self.size;
        Cause::PairOffSize { meaning: meaning(self.kind), width, height }
    }
}

fn unpaired<'a>(number: &Token<'a>) -> Item<'a> {
    Item::BadMove(number.text, Box::new(Cause::Unpaired))
}

fn meaning(kind: Pairs) -> PairMeaning {
    match kind {
        Pairs::Offsets => PairMeaning::Offsets,
        Pairs::RowAndColumn => PairMeaning::RowAndColumn,
        Pairs::Protocol => PairMeaning::Protocol,
    }
}
