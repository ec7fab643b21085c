//! What every reader shares: a game whose moves are not yet checked, and the file's count of games.

use std::collections::BTreeSet;

use super::remark::Place;
use super::{Collection, ReadError, ReadOptions, Remark, Remedy};
use crate::{Action, Board, Game, MoveError, NodeId, Point, Record, Rules, Setup, Stone};

const MAX_REMARKS: usize = 100;
/// Tried in turn when a game has a move that its likeliest rule does not allow.
const OTHER_RULES: [Rules; 4] = [Rules::GOMOKU, Rules::STANDARD, Rules::CARO, Rules::CARO_EXACT];

pub(super) type Size = (usize, usize);

/// One game, as a reader found it.
pub(super) struct Draft {
    pub(super) record: Record,
    /// By node: where it stands in the file.
    places: Vec<Place>,
    pub(super) stones: Setup,
    /// The rules that the file records. Their size does not count.
    pub(super) stated: Option<Rules>,
    /// The rules to try first if nobody says.
    pub(super) likely: Rules,
    has_pass: bool,
}

impl Draft {
    pub(super) fn new(place: Place) -> Draft {
        Draft {
            record: Record::new(Rules::GOMOKU),
            places: vec![place],
            stones: Setup::new(Rules::GOMOKU),
            stated: None,
            likely: Rules::GOMOKU,
            has_pass: false,
        }
    }

    pub(super) fn push(&mut self, parent: NodeId, action: Action, place: Place) -> NodeId {
        self.has_pass |= action == Action::Pass;
        self.places.push(place);
        self.record.push(parent, action)
    }

    /// Adds a move after the one added last.
    pub(super) fn extend(&mut self, action: Action, place: Place) -> NodeId {
        self.push(NodeId(self.len() as u32), action, place)
    }

    pub(super) fn len(&self) -> usize {
        self.places.len() - 1
    }

    pub(super) fn add_comment(&mut self, node: NodeId, text: &str) {
        if !text.is_empty() {
            let comment = &mut self.record.notes_mut(node).comment;
            comment.push_str(if comment.is_empty() { "" } else { "\n" });
            comment.push_str(text);
        }
    }

    pub(super) fn add_property(&mut self, node: NodeId, name: &str, value: &str) {
        self.record.notes_mut(node).properties.push((name.into(), value.into()));
    }

    /// The side of the smallest square that holds every stone.
    pub(super) fn extent(&self) -> usize {
        let moves = self.record.nodes.iter().filter_map(|node| node.action.as_move()?.point());
        let points = moves.chain(self.stones.stones().map(|(point, _)| point));
        points.map(|point| point.column().max(point.row()) + 1).max().unwrap_or(0)
    }

    /// For formats that count rows from the top.
    pub(super) fn flip(&mut self, height: usize) -> Result<(), Remark> {
        let flipped = |point: Point, place: Place| {
            let row = height.checked_sub(point.row() + 1);
            let fault =
                || format!("row {} from the top is off a board of {height} rows", point.row() + 1);
            row.and_then(|row| Point::new(point.column(), row)).ok_or_else(|| place.remark(fault()))
        };
        for (node, &place) in self.record.nodes.iter_mut().zip(&self.places) {
            if let Action::Place(point) = &mut node.action {
                *point = flipped(*point, place)?;
            }
        }
        let empty = Setup::new(Rules::GOMOKU).with_turn(self.stones.turn());
        let stones = self.stones.stones().try_fold(empty, |setup, (point, stone)| {
            Ok(setup.with_stone(flipped(point, self.places[0])?, stone))
        });
        self.stones = stones?;
        Ok(())
    }

    /// The stones under these rules, on a board of this size.
    fn start(&self, rules: Rules, (width, height): Size) -> Result<Board, Remark> {
        let place = self.places[0];
        let rules = rules.with_size(width, height).map_err(|cause| place.remark(cause))?;
        // Where the rules cannot have a pass, the pass is the fault.
        let rules = rules.with_passes(rules.has_passes() || self.has_pass).unwrap_or(rules);
        let empty = Setup::new(rules).with_turn(self.stones.turn());
        let add = |setup: Setup, (point, stone): (Point, Stone)| setup.with_stone(point, stone);
        let board = Board::from_setup(&self.stones.stones().fold(empty, add));
        board.map_err(|cause| place.remark(format!("setup: {cause}")))
    }

    fn explain(&self, (node, depth, cause): Fault) -> Remark {
        self.places[node.index()].remark(format!("move {depth}: {cause}"))
    }
}

/// An illegal action: its node, its depth and the cause.
type Fault = (NodeId, usize, MoveError);

/// Replays every line, and skips what follows an illegal action.
pub(super) fn faults(record: &Record, start: Board) -> Vec<Fault> {
    let (mut game, mut faults) = (Game::from(start), Vec::new());
    let mut next = record.walk().next();
    while let Some((node, depth)) = next {
        game.seek(depth - 1);
        let played = game.act(record.nodes[node.index()].action);
        faults.extend(played.err().map(|cause| (node, depth, cause)));
        let child = record.children(node).next().filter(|_| played.is_ok());
        next = child.map(|child| (child, depth + 1)).or_else(|| record.after_branch(node, depth));
    }
    faults
}

/// The games of a file, so far.
pub(super) struct Reading<'a> {
    pub(super) options: &'a ReadOptions,
    games: Vec<Result<Record, Remark>>,
    remarks: Vec<Remark>,
    nodes: usize,
}

impl<'a> Reading<'a> {
    pub(super) fn new(options: &'a ReadOptions) -> Reading<'a> {
        Reading { options, games: Vec::new(), remarks: Vec::new(), nodes: 0 }
    }

    /// Says something of the whole file, once.
    pub(super) fn note(&mut self, remark: Remark) {
        if self.remarks.len() < MAX_REMARKS && !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// Says something of the game that is being read.
    pub(super) fn note_game(&mut self, remark: Remark) {
        self.note(Remark { game: Some(self.games.len() + 1), ..remark });
    }

    /// Checks that the file stays within its limit with so many more nodes.
    pub(super) fn allow(&self, nodes: usize) -> Result<(), ReadError> {
        if self.nodes + nodes > Collection::MAX_NODES {
            Err(ReadError::TooManyNodes)
        } else {
            Ok(())
        }
    }

    /// The size for a game whose file has none: the first of `usual` that holds `extent`.
    /// Only 15, which nearly every such file means, is taken without a word.
    pub(super) fn guess_size(&mut self, extent: usize, usual: &[usize]) -> Size {
        self.options.size().unwrap_or_else(|| {
            let side =
                usual.iter().copied().find(|&side| side >= extent).unwrap_or(Rules::MAX_SIDE);
            if side != Rules::GOMOKU.width() {
                self.note_size(side);
            }
            (side, side)
        })
    }

    pub(super) fn note_size(&mut self, side: usize) {
        let text =
            format!("the file does not give the size of the board; {side}x{side} was assumed");
        self.note(Remark::new(text).settled_by(Remedy::Size));
    }

    /// Settles the rules of a draft and checks it. An illegal variation is dropped
    /// with a remark, and so is an illegal main line unless the draft `is_game`.
    pub(super) fn settle(
        &mut self,
        draft: Draft,
        size: Size,
        is_game: bool,
    ) -> Result<Record, Remark> {
        let first = draft.stated.or(self.options.rules).unwrap_or(draft.likely);
        let is_fixed = draft.stated.is_none() && self.options.rules.is_some();
        let main_line = draft.record.line_through(NodeId::ROOT);
        let is_fatal = |fault: &Fault| is_game && main_line.get(fault.1 - 1) == Some(&fault.0);
        let badness = |faults: &[Fault]| (faults.first().is_some_and(is_fatal), faults.len());

        let mut start = draft.start(first, size)?;
        let mut found = faults(&draft.record, start.clone());
        let first_fault = found.first().copied();
        let may_change = !is_fixed && first.connect() == 5 && !first.has_gravity();
        for other in OTHER_RULES.into_iter().filter(|&other| may_change && other != first) {
            // Another rule can cure only a game that ended too early.
            if found.iter().any(|fault| fault.2 == MoveError::GameOver)
                && let Ok(board) =
                    draft.start(other.with_opening(first.opening()).unwrap_or(other), size)
            {
                let fewer = faults(&draft.record, board.clone());
                if badness(&fewer) < badness(&found) {
                    (start, found) = (board, fewer);
                }
            }
        }
        if let Some(&fatal) = found.first().filter(|fault| is_fatal(fault)) {
            let is_open = fatal.2 == MoveError::GameOver && draft.stated.is_none();
            return Err(draft.explain(fatal).settled_by(is_open.then_some(Remedy::Rules)));
        }
        if let Some(fault) = first_fault.filter(|_| start.rules().variant() != first.variant()) {
            let (was, now) = (first.preset().title(), start.rules().preset().title());
            let text =
                format!("play goes on after the end of a game of {was}, so it was read as {now}");
            let remedy = draft.stated.is_none().then_some(Remedy::Rules);
            self.note_game(draft.places[fault.0.index()].remark(text).settled_by(remedy));
        }
        Ok(self.prune(draft, &start, &found))
    }

    fn prune(&mut self, mut draft: Draft, start: &Board, faults: &[Fault]) -> Record {
        if let Some(&fault) = faults.first() {
            let mut remark = draft.explain(fault);
            remark.text += &match faults.len() {
                1 => "; that variation is left out".to_owned(),
                count => format!("; that and {} more illegal variations are left out", count - 1),
            };
            self.note_game(remark);
        }
        let record = &mut draft.record;
        let illegal: BTreeSet<NodeId> = faults.iter().map(|fault| fault.0).collect();
        let parents: BTreeSet<NodeId> =
            illegal.iter().filter_map(|&node| record.parent(node)).collect();
        for parent in parents {
            let legal: Vec<NodeId> =
                record.children(parent).filter(|child| !illegal.contains(child)).collect();
            record.relink(parent, &legal);
        }
        record.start = start.setup();
        record.nodes.shrink_to_fit();
        let is_move =
            |&node: &NodeId| record.action(node).is_some_and(|action| action.ending().is_none());
        record.current =
            record.line_through(NodeId::ROOT).into_iter().rfind(is_move).unwrap_or(NodeId::ROOT);
        draft.record
    }

    pub(super) fn add(&mut self, game: Result<Record, Remark>) -> Result<(), ReadError> {
        if self.games.len() == Collection::MAX_GAMES {
            return Err(ReadError::TooManyGames);
        }
        self.nodes += game.as_ref().map_or(0, |record| record.nodes.len() - 1);
        let number = Some(self.games.len() + 1);
        self.games.push(game.map_err(|fault| Remark { game: number, ..fault }));
        self.allow(0)
    }

    #[expect(clippy::type_complexity, reason = "they are the fields of a collection")]
    pub(super) fn finish(
        mut self,
    ) -> Result<(Vec<Result<Record, Remark>>, Vec<Remark>), ReadError> {
        if let [only] = &mut self.games[..] {
            self.remarks
                .iter_mut()
                .chain(only.as_mut().err())
                .for_each(|remark| remark.game = None);
        }
        match self.games.first() {
            None => Err(ReadError::OtherFormat),
            Some(Err(fault)) if self.games.iter().all(Result::is_err) => {
                Err(ReadError::Damaged(fault.clone()))
            }
            Some(_) => Ok((self.games, self.remarks)),
        }
    }
}
