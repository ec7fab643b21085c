//! The rules of a game, and the words that the coach uses for it.

use rules::{Board, Opening, Pieces, Rules, Setup, Stone, Variant};

use crate::text::{Text, words};

mod say {
    use crate::text::Text;

    crate::messages! { "guide";
        turns(pieces: &str, first: Text);
        aim(variant: &str, count: usize);
        draw();
        passes();
        opening(opening: String);
        name(term: &str);
        meaning(term: &str);
    }
}

/// A word of the glossary.
#[derive(Clone, Debug)]
pub struct Term {
    pub name: Text,
    pub meaning: Text,
    /// A small board that shows it.
    pub picture: Option<Board>,
}

/// Each term has its key in the catalogue, and its picture: rows from the top, with `/` between them.
type Terms = &'static [(&'static str, &'static str)];

const MARKS: Terms = &[("threat", "xx./.o./..."), ("fork", "x.o/.o./x.x")];

const DISCS: Terms = &[
    ("threat", "...../...../oo.../xxx.o"),
    ("double-threat", "...../...../.oo../.xxx."),
    ("waiting-threat", "...../...../xxx../oxo.o"),
    ("stacked-threats", "...../xxx../xxx../oooxo"),
    ("odd-row", ""),
    ("zugzwang", ""),
];

const STONES: Terms = &[
    ("four", "....../....../oxxxx./....../....../......"),
    ("open-four", "....../....../.xxxx./....../....../......"),
    ("open-three", "....../....../.xxx../....../....../......"),
    ("open-two", "....../....../..xx../....../....../......"),
    ("double-three", "....../.xxx../...x../...x../....../......"),
    ("four-three", "....../oxxxx./....x./....x./....../......"),
    ("chain-of-fours", ""),
];

const FOULS: Terms = &[("foul", "....../.xx.../...x../...x../....../......"), ("overline", "")];

const REVIEW: Terms = &[("possible-line", ""), ("forced-win", ""), ("blunder", "")];

/// A paragraph each.
pub fn rules_text(rules: Rules) -> Vec<Text> {
    let pieces = if rules.has_gravity() {
        "discs"
    } else if rules.pieces() == Pieces::Marks {
        "marks"
    } else {
        "stones"
    };
    let mut paragraphs = vec![
        say::turns(pieces, words::side(rules, Stone::Black)),
        Text::sentences([say::aim(variant_key(rules), rules.connect()), say::draw()]),
    ];
    if rules.has_passes() {
        paragraphs.push(say::passes());
    }
    if rules.opening() != Opening::Free {
        paragraphs.push(say::opening(rules.opening().to_string()));
    }
    paragraphs
}

fn variant_key(rules: Rules) -> &'static str {
    match rules.variant() {
        Variant::Exact => "exact",
        Variant::Renju => "renju",
        Variant::Caro => "caro",
        Variant::CaroExact => "caro-exact",
        _ => "freestyle",
    }
}

pub fn glossary(rules: Rules) -> Vec<Term> {
    let (family, terms) = if rules.has_gravity() {
        (Rules::CONNECT4, DISCS)
    } else if rules.connect() <= Rules::TICTACTOE.connect() {
        (Rules::TICTACTOE, MARKS)
    } else {
        (Rules::GOMOKU, STONES)
    };
    let fouls = if rules.variant() == Variant::Renju { FOULS } else { &[] };
    let term = |&(key, drawing): &(&str, &str)| Term {
        name: say::name(key),
        meaning: say::meaning(key),
        picture: picture(family, drawing),
    };
    terms.iter().chain(fouls).chain(REVIEW).map(term).collect()
}

fn picture(family: Rules, drawing: &str) -> Option<Board> {
    let rows: Vec<&str> = drawing.rsplit('/').collect();
    let rules = family.with_size(rows[0].len(), rows.len()).ok()?;
    let mut setup = Setup::new(rules);
    for point in rules.points() {
        match rows[point.row()].as_bytes()[point.column()] {
            b'x' => setup = setup.with_stone(point, Stone::Black),
            b'o' => setup = setup.with_stone(point, Stone::White),
            _ => {}
        }
    }
    Board::from_setup(&setup).ok()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_term_has_words_of_its_own_and_its_picture() {
        let families =
            [(Rules::TICTACTOE, MARKS), (Rules::CONNECT4, DISCS), (Rules::RENJU, STONES)];
        for (rules, terms) in families {
            let glossary = glossary(rules);
            let texts = glossary.iter().flat_map(|term| [&term.name, &term.meaning]);
            assert_eq!(
                texts.map(Text::to_string).collect::<HashSet<_>>().len(),
                2 * glossary.len()
            );
            for (term, (key, drawing)) in glossary.iter().zip(terms) {
                let is_drawn = term.picture.as_ref().is_some_and(|board| board.outcome().is_none());
                assert_eq!(is_drawn, !drawing.is_empty(), "{key}");
            }
        }
    }
}
