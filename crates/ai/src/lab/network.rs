//! The network as its trainer needs it.

use rules::{Board, Point, Rules, Stone, Variant};

use crate::board::five::rule::{self, Rule};
use crate::board::five::{Five, Span, View};
use crate::board::position::{Candidate, Cell, Position, Status};
use crate::eval::network::Network;
pub use crate::eval::network::layout;

/// The networks of a file. They stay in memory until the program ends.
#[derive(Clone, Copy)]
pub struct Weights([&'static Network; VARIANTS.len()]);

/// One for each network that the weights have, in the order of the rules' numbers.
const VARIANTS: [Variant; 4] = [Variant::Freestyle, Variant::Exact, Variant::Renju, Variant::Caro];

/// What the network is shown of a position, and what the engine makes of it.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The number of the network that judges it.
    pub network: usize,
    /// The empty points that matter, after a first one that stands for none.
    pub points: Vec<PointReading>,
    /// The live spans of the side to move, and of its opponent.
    pub spans: [Vec<SpanReading>; 2],
    /// The moves that a search would consider.
    pub moves: Vec<MoveReading>,
    pub value: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct PointReading {
    pub point: Point,
    /// For the side to move, and for its opponent.
    pub classes: [u16; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct SpanReading {
    pub kind: u16,
    /// Where its empty points are in the reading, among zeros.
    pub points: [u16; Span::LENGTH - 1],
}

#[derive(Clone, Copy, Debug)]
pub struct MoveReading {
    /// Where its point is in the reading.
    pub point: u16,
    /// Its lanes for the last two moves, where those are near.
    pub near: [Option<u8>; 2],
    pub priority: i32,
}

/// A move of a game that is read.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub point: Point,
    /// Whether the position after it is wanted.
    pub is_read: bool,
    pub is_taken_back: bool,
}

impl Weights {
    pub fn parse(file: &[u8]) -> Option<Weights> {
        let parse = |variant: Variant| Some(&*Box::leak(Box::new(Network::parse(file, variant)?)));
        let networks: Option<Vec<&Network>> = VARIANTS.into_iter().map(parse).collect();
        Some(Weights(networks?.try_into().ok()?))
    }

    /// Plays legal moves of five in a row, none of which wins, and hands over readings with the numbers of their turns.
    /// There is none where the board knows what follows, without an estimate.
    pub fn read(self, rules: Rules, turns: &[Turn], take: &mut dyn FnMut(usize, Reading)) {
        match rule::of(rules) {
            Some(rule::FREESTYLE) => self.read_under::<{ rule::FREESTYLE }>(rules, turns, take),
            Some(rule::STANDARD) => self.read_under::<{ rule::STANDARD }>(rules, turns, take),
            Some(rule::RENJU) => self.read_under::<{ rule::RENJU }>(rules, turns, take),
            Some(rule::CARO..) => self.read_under::<{ rule::CARO }>(rules, turns, take),
            None => {}
        }
    }

    fn read_under<const RULE: Rule>(
        self,
        rules: Rules,
        turns: &[Turn],
        take: &mut dyn FnMut(usize, Reading),
    ) {
        let network = self.0[usize::from(RULE)];
        let mut five = Five::<RULE, _>::new(&Board::new(rules), network);
        let mut moves = Vec::new();
        for (number, turn) in turns.iter().enumerate() {
            five.play(turn.point.into());
            if turn.is_read && five.status() == Status::Open {
                moves.clear();
                five.list_moves(&mut moves);
                take(number, Reading::new(rules, network, &five.view(), &moves, five.evaluate()));
            }
            if turn.is_taken_back {
                five.undo(turn.point.into());
            }
        }
    }
}

impl Reading {
    fn new(
        rules: Rules,
        network: &Network,
        view: &View<'_>,
        moves: &[Candidate],
        value: i32,
    ) -> Reading {
        let sides = [view.turn, view.turn.opponent()].map(Stone::index);
        // Every point that is not quiet lies in some live span.
        let mut places: [u16; Cell::COUNT] = [0; Cell::COUNT];
        let in_spans = view.spans.into_iter().flatten().flat_map(|span| span.other_cells());
        in_spans.for_each(|cell| places[cell.index()] = 1);
        moves.iter().for_each(|candidate| places[candidate.cell().index()] = 1);
        let mut points =
            vec![PointReading { point: rules.centre(), classes: [0; 2] }; rules.area() + 1];
        let mut count = 1;
        for point in rules.points() {
            let cell = Cell::from(point);
            let matters = places[cell.index()] & u16::from(view.is_empty(cell));
            let classes = view.classes(cell);
            points[usize::from(count)] =
                PointReading { point, classes: [classes[sides[0]], classes[sides[1]]] };
            places[cell.index()] = matters * count;
            count += matters;
        }
        let points = points[..usize::from(count)].to_vec();

        let read_span = |&span: &Span| SpanReading {
            kind: network.kind_of(view, span),
            points: span.other_cells().map(|cell| places[cell.index()]),
        };
        let spans = sides.map(|colour| view.spans[colour].iter().map(read_span).collect());

        let read_move = |candidate: &Candidate| {
            let cell = candidate.cell();
            let near = view.recent.map(|recent| {
                let columns = recent.column().abs_diff(cell.column());
                layout::nearness(columns, recent.row().abs_diff(cell.row())).map(|lane| lane as u8)
            });
            MoveReading { point: places[cell.index()], near, priority: candidate.priority() }
        };
        let moves = moves.iter().map(read_move).collect();
        Reading {
            network: layout::network_for(rules.variant(), view.turn),
            points,
            spans,
            moves,
            value,
        }
    }
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Weights").finish_non_exhaustive()
    }
}
