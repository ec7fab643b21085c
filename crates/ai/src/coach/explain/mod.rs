//! Turns a proved win into words. Everything here is read from the board and the line.

pub(super) mod facts;
mod flat;
mod gravity;
pub(super) mod words;

use rules::{Board, Move, Point};

use self::words::{capitalised, gravity_line, moves, place, places};
use crate::{Reason, Theme};

/// A proved win for the side to move, within `plies`.
#[derive(Clone, Copy)]
pub(crate) struct Win<'a> {
    pub(crate) board: &'a Board,
    pub(crate) line: &'a [Point],
    pub(crate) plies: usize,
}

/// What the first move of a win does, as the rest of a sentence that starts with it.
struct Telling {
    theme: Theme,
    does: String,
    stones: Vec<Point>,
}

impl Telling {
    fn new(theme: Theme, does: String, mut stones: Vec<Point>) -> Telling {
        stones.sort();
        stones.dedup();
        Telling { theme, does, stones }
    }

    fn of(win: Win<'_>) -> Telling {
        let told =
            if win.board.rules().has_gravity() { gravity::tell(win) } else { flat::tell(win) };
        told.unwrap_or_else(|| {
            let does = format!("wins in {} against any defence", moves(win.plies.div_ceil(2)));
            Telling::new(Theme::ForcedWin, does, Vec::new())
        })
    }

    fn into_reason(self, win: Win<'_>, text: String) -> Reason {
        let (board, line) = (win.board.clone(), win.line.to_vec());
        Reason { theme: self.theme, text, board, line, stones: self.stones, only: Vec::new() }
    }
}

/// `h8 makes two open threes at once, ...`
pub(crate) fn describe_win(win: Win<'_>) -> Reason {
    let telling = Telling::of(win);
    let text = format!("{} {}.", capitalised(&place(win.board.rules(), win.line[0])), telling.does);
    telling.into_reason(win, text)
}

/// The win that `played` passed up. `sequel` says what became of the game.
pub(super) fn missed_win(win: Win<'_>, played: Move, sequel: &str) -> Reason {
    let reason = describe_win(win);
    let text =
        format!("{} {sequel}. {}", capitalised(&place(win.board.rules(), played)), reason.text);
    Reason { text, ..reason }
}

/// The win that `played` allows, from the position `before` it.
pub(super) fn refutation(before: &Board, played: Move, win: Win<'_>) -> Reason {
    let (rules, attacker, first) = (before.rules(), win.board.turn(), win.line[0]);
    let (mut telling, side) = (Telling::of(win), rules.name_of(attacker));
    let (mistake, reply) = (capitalised(&place(rules, played)), place(rules, first));
    let text = if rules.has_gravity() && telling.theme == Theme::Line {
        let line = gravity_line(&facts::line_through(win.board, first, attacker));
        if played.point().is_some_and(|point| point.column() == first.column()) {
            telling.theme = Theme::BelowThreat;
            format!("{mistake} lets {side} play on top of it and complete {line}.")
        } else {
            format!(
                "{mistake} does not block {side}'s threat in {reply}. {side} plays there and completes {line}."
            )
        }
    } else {
        let standing = (!rules.has_gravity())
            .then(|| flat::standing_threat(before, attacker, first, telling.theme));
        match standing.flatten() {
            Some(threat) => {
                format!("{mistake} {threat}. {side} plays {reply} and {}.", telling.does)
            }
            None => format!("{mistake} lets {side} play {reply}, which {}.", telling.does),
        }
    };
    telling.into_reason(win, text)
}

/// The threat that the side to move must meet, given the opponent's win after a pass.
pub(super) fn threat(board: &Board, win: Win<'_>) -> Reason {
    let (rules, telling) = (board.rules(), Telling::of(win));
    let text = format!(
        "{} threatens {}, which {}.",
        rules.name_of(win.board.turn()),
        place(rules, win.line[0]),
        telling.does
    );
    Reason { board: board.clone(), line: Vec::new(), ..telling.into_reason(win, text) }
}

pub(super) fn foul(before: &Board, point: Point) -> Option<Reason> {
    let foul = before.foul_at(point)?;
    let text =
        format!("{point} is {}, which Black may not play. It loses at once.", flat::a_foul(&foul));
    Some(Reason {
        theme: Theme::Foul,
        text,
        board: facts::after(before, point)?,
        line: Vec::new(),
        stones: foul.lines().concat(),
        only: Vec::new(),
    })
}

/// Adds the way out: the `only` moves that are not proved to lose, or else the `best`.
pub(super) fn with_defence(reason: Reason, only: Vec<Point>, best: Option<Move>) -> Reason {
    let rules = reason.board.rules();
    let advice = match (only.len(), best) {
        (0, None) => return reason,
        (0, Some(Move::Pass)) => "Better is to pass.".to_owned(),
        (0, Some(best)) if reason.line.first().is_some_and(|first| best == *first) => {
            format!("Better is to take {} first.", place(rules, best))
        }
        (0, Some(best)) => format!("Better is {}.", place(rules, best)),
        (1, _) => format!("Only {} defends.", places(rules, &only)),
        _ => format!("Only {} defend.", places(rules, &only)),
    };
    Reason { text: format!("{} {advice}", reason.text).trim_start().to_owned(), only, ..reason }
}

/// Where nothing is proved. The chances are the mover's, in percent.
pub(super) fn preference(
    board: &Board,
    preferred: Move,
    line: &[Point],
    played: Move,
    [best, left]: [f32; 2],
) -> Reason {
    let (rules, side) = (board.rules(), board.rules().name_of(board.turn()));
    let text = format!(
        "Nothing is proved here. The engine prefers {}, and puts {side}'s chances at {best:.0}% with it and {left:.0}% after {}.",
        place(rules, preferred),
        place(rules, played),
    );
    // Far down an unproved line, the moves are guesses.
    let line = line[..line.len().min(3)].to_vec();
    Reason {
        theme: Theme::Preference,
        text,
        board: board.clone(),
        line,
        stones: Vec::new(),
        only: Vec::new(),
    }
}
