//! What one move does to the lines on the board, with no search.
//!
//! A four lacks one stone and a three two, however long a winning line is.

use rules::{Board, Direction, Point, Stone, Threat, ThreatKind};

use super::facts::{after, with_turn};

/// Only in five in a row do players speak of open twos.
const FIVE: usize = 5;

/// Something good that a move does, with the stones concerned.
#[derive(Clone, Debug)]
pub(super) struct Merit {
    pub(super) kind: MeritKind,
    pub(super) points: Vec<Point>,
}

/// The more telling comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MeritKind {
    BlocksFour,
    StopsOpenThree,
    /// The opponent would make two threats at once on this point.
    TakesCrossing,
    /// Under gravity. Its one point is the hole that would complete the line.
    MakesFloatingFour,
    MakesOpenThree,
    BlocksThree,
    /// Its points are the other stones of the twos.
    MakesOpenTwos,
    StopsOpenTwo,
    MakesOpenTwo,
    MakesFour,
}

/// How many stretches of a winning length go through a point.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lines {
    /// Those without a stone of the opponent.
    pub(super) possible: usize,
    /// Those of them that the mover has a stone in already.
    pub(super) begun: usize,
    /// Those that have stones of the opponent alone.
    pub(super) spoiled: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Imprint {
    pub(super) point: Point,
    /// The most telling first.
    pub(super) merits: Vec<Merit>,
    pub(super) lines: Lines,
}

impl Imprint {
    /// Of a stone of the side to move; `None` if it cannot go there.
    pub(super) fn of(board: &Board, point: Point) -> Option<Imprint> {
        let next = after(board, point)?;
        let mover = board.turn();
        let own: Vec<Threat> = threats_through(&next, mover, point);
        let mut merits: Vec<Merit> = own.iter().filter_map(made).collect();
        let opposing = board.threats(mover.opponent());
        merits.extend(opposing.iter().filter_map(|threat| stopped(threat, point)));
        merits.extend(crossing(board, point));
        if board.rules().connect() == FIVE && !board.rules().has_gravity() {
            merits.extend(made_twos(&next, point, &own));
            merits.extend(stopped_two(board, &next, point));
        }
        merits.sort_by_key(|merit| merit.kind);
        Some(Imprint { point, merits, lines: lines_through(board, point) })
    }

    pub(super) fn has(&self, kind: MeritKind) -> bool {
        self.merits.iter().any(|merit| merit.kind == kind)
    }
}

fn threats_through(board: &Board, stone: Stone, point: Point) -> Vec<Threat> {
    let mut threats = board.threats(stone);
    threats.retain(|threat| threat.stones().contains(&point));
    threats
}

fn made(threat: &Threat) -> Option<Merit> {
    let stones = |kind: MeritKind| Some(Merit { kind, points: threat.stones().to_vec() });
    if threat.kind() <= ThreatKind::Four {
        stones(MeritKind::MakesFour)
    } else if threat.kind() == ThreatKind::OpenThree {
        stones(MeritKind::MakesOpenThree)
    } else if threat.kind() == ThreatKind::FloatingFour {
        Some(Merit { kind: MeritKind::MakesFloatingFour, points: vec![threat.gains()[0]] })
    } else {
        None
    }
}

fn stopped(threat: &Threat, point: Point) -> Option<Merit> {
    // A single stone is no line to speak of.
    if !threat.defences().contains(&point) || threat.stones().len() < 2 {
        return None;
    }
    let kind = if threat.kind() == ThreatKind::Four {
        MeritKind::BlocksFour
    } else if threat.kind() == ThreatKind::OpenThree {
        MeritKind::StopsOpenThree
    } else {
        MeritKind::BlocksThree
    };
    Some(Merit { kind, points: threat.stones().to_vec() })
}

fn crossing(board: &Board, point: Point) -> Option<Merit> {
    let opponent = board.turn().opponent();
    let taken = after(&with_turn(board, opponent), point)?;
    let mut threats = threats_through(&taken, opponent, point);
    threats.retain(|threat| threat.kind() <= ThreatKind::OpenThree);
    let first = threats.first()?.direction();
    if threats.iter().all(|threat| threat.direction() == first) {
        return None;
    }
    let stones = threats.iter().flat_map(Threat::stones).copied();
    Some(Merit {
        kind: MeritKind::TakesCrossing,
        points: stones.filter(|&at| at != point).collect(),
    })
}

/// `next` has the stone on `point`. A line that holds more than a two does not count.
fn made_twos(next: &Board, point: Point, threats: &[Threat]) -> Option<Merit> {
    let stone = next.stone_at(point)?;
    let partner = |direction: Direction| {
        if threats.iter().any(|threat| threat.direction() == direction) {
            return None;
        }
        let twos = open_twos(next, point, direction, stone);
        let two = twos.into_iter().find(|two| two.contains(&point))?;
        two.into_iter().find(|&other| other != point)
    };
    let points: Vec<Point> = Direction::ALL.into_iter().filter_map(partner).collect();
    let kind = if points.len() > 1 { MeritKind::MakesOpenTwos } else { MeritKind::MakesOpenTwo };
    (!points.is_empty()).then_some(Merit { kind, points })
}

fn stopped_two(board: &Board, next: &Board, point: Point) -> Option<Merit> {
    let opponent = board.turn().opponent();
    Direction::ALL.into_iter().find_map(|direction| {
        let is_shut =
            |two: &[Point; 2]| !open_twos(next, two[0], direction, opponent).contains(two);
        let two = open_twos(board, point, direction, opponent).into_iter().find(is_shut)?;
        Some(Merit { kind: MeritKind::StopsOpenTwo, points: two.into() })
    })
}

/// The pairs that two more stones would make a four with both ends free, in a stretch through `point`.
fn open_twos(board: &Board, point: Point, direction: Direction, stone: Stone) -> Vec<[Point; 2]> {
    let pair_in = |stretch: Vec<Point>| {
        let mut taken = stretch.clone();
        taken.retain(|&at| board.stone_at(at).is_some());
        let is_own = |at: &Point| board.stone_at(*at) == Some(stone);
        let has_free_ends = !taken.contains(&stretch[0]) && !taken.contains(&stretch[FIVE]);
        <[Point; 2]>::try_from(taken).ok().filter(|pair| has_free_ends && pair.iter().all(is_own))
    };
    stretches(board, point, direction, FIVE + 1).filter_map(pair_in).collect()
}

pub(super) fn lines_through(board: &Board, point: Point) -> Lines {
    let mover = board.turn();
    let length = board.rules().connect();
    let mut lines = Lines::default();
    for stretch in Direction::ALL.into_iter().flat_map(|way| stretches(board, point, way, length)) {
        let has = |stone: Stone| stretch.iter().any(|&at| board.stone_at(at) == Some(stone));
        if !has(mover.opponent()) {
            lines.possible += 1;
            lines.begun += usize::from(has(mover));
        } else if !has(mover) {
            lines.spoiled += 1;
        }
    }
    lines
}

/// Each run of so many points that includes `point` and lies on the board.
fn stretches(
    board: &Board,
    point: Point,
    direction: Direction,
    length: usize,
) -> impl Iterator<Item = Vec<Point>> {
    let rules = board.rules();
    let length = length as isize;
    let on_board =
        move |steps: isize| point.step(direction, steps).filter(|&at| rules.contains(at));
    (1 - length..=0).filter_map(move |start| (start..start + length).map(on_board).collect())
}
