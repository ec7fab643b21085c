//! The review of the line on the study board.

use rules::{Action, Board, Game, NodeId, Record};

use super::Study;
use crate::session::tags::Seating;
use crate::session::worker::Task;
use crate::session::{FileError, Marks, Mode, Progress, Refusal, Store, seconds_now};
use crate::{Limits, MoveReview, Review};

#[derive(Debug)]
pub(super) struct Reviewing {
    /// The nodes of the line's moves.
    pub(super) nodes: Vec<NodeId>,
    end: Game,
    pub(super) review: Option<Review>,
    is_running: bool,
    /// Unless the user has gone elsewhere since, the end of the review jumps to the decisive move.
    started_at: NodeId,
}

/// The nodes of the moves in the line through `node`, and the game at its end. Where stones are
/// set up along the line, it is the stretch that `node` is in, or else the next that has moves.
pub fn line_to_review(record: &Record, node: NodeId) -> (Vec<NodeId>, Game) {
    let line = record.line_through(node);
    let start = line.iter().position(|&other| other == record.start_of(node)).unwrap_or(0);
    let is_set_up = |&node: &NodeId| record.action(node) == Some(Action::SetUp);
    let is_move =
        |&node: &NodeId| record.action(node).is_some_and(|action| action.as_move().is_some());
    let stretches = line[start..].split(is_set_up);
    let mut with_moves = stretches.map(|stretch| stretch.iter().copied().filter(is_move).collect());
    let nodes: Vec<NodeId> =
        with_moves.find(|nodes: &Vec<NodeId>| !nodes.is_empty()).unwrap_or_default();
    let end =
        record.game_at(nodes.last().copied().unwrap_or(node)).unwrap_or_else(|| record.game());
    (nodes, end)
}

/// If this was a game against the computer, the person's proved mistakes in it become puzzles.
pub fn keep_mistakes(
    store: &Store,
    record: &Record,
    end: &Game,
    review: &Review,
) -> Result<(), FileError> {
    let seating = Seating::read(record).0;
    let is_own = |graded: &&MoveReview| {
        let is_persons =
            seating.options.mode == Mode::Computer && seating.seat_of(graded.mover(), end) == 0;
        is_persons && graded.grade() >= crate::Grade::MissedWin
    };
    let mistakes: Vec<&MoveReview> = review.moves().iter().filter(is_own).collect();
    let add = |progress: &mut Progress| {
        mistakes.iter().for_each(|graded| {
            progress.add_mistake(&end.board().rewound(graded.ply() - 1), graded, seconds_now())
        });
    };
    if mistakes.is_empty() { Ok(()) } else { Progress::update(store, add).map(drop) }
}

impl Study {
    /// Reviews the line through the current node.
    pub fn start_review(&mut self) -> Result<(), Refusal> {
        let (nodes, end) = line_to_review(&self.record, self.node());
        if nodes.is_empty() {
            return Err(Refusal::NothingToReview);
        }
        self.worker.cancel();
        self.reviewing =
            Some(Reviewing { nodes, end, review: None, is_running: true, started_at: self.node() });
        Ok(())
    }

    /// Keeps what has been graded so far.
    pub fn stop_review(&mut self) {
        if let Some(reviewing) = self.reviewing.as_mut().filter(|reviewing| reviewing.is_running) {
            reviewing.is_running = false;
            self.worker.cancel();
        }
    }

    pub fn is_reviewing(&self) -> bool {
        self.reviewing.as_ref().is_some_and(|reviewing| reviewing.is_running)
    }

    /// The review so far, and the nodes of its line.
    pub fn review(&self) -> Option<(&Review, &[NodeId])> {
        let reviewing = self.reviewing.as_ref()?;
        Some((reviewing.review.as_ref()?, &reviewing.nodes))
    }

    pub fn graded(&self, node: NodeId) -> Option<&MoveReview> {
        let (review, nodes) = self.review()?;
        review.of_ply(nodes.iter().position(|&other| other == node)? + 1)
    }

    /// The current move, if the review has something to say against it, and the position before it.
    pub fn mistake(&self) -> Option<(&MoveReview, Board)> {
        let graded = self
            .graded(self.node())
            .filter(|graded| graded.reason().is_some() && !self.is_setting_up())?;
        Some((graded, self.game.board().rewound(graded.ply() - 1)))
    }

    pub fn marks(&self) -> Marks {
        let graded = self.graded(self.node()).filter(|_| !self.is_setting_up());
        graded
            .and_then(|graded| Some(Marks::of_reason(graded.reason()?, graded.played())))
            .unwrap_or_default()
    }

    /// Goes to the next weak move, or after the last to the first. Returns whether there is one.
    pub fn next_mistake(&mut self) -> bool {
        let Some((review, nodes)) = self.review() else { return false };
        let weak = || {
            review.moves().iter().filter(|graded| graded.reason().is_some()).map(MoveReview::ply)
        };
        let next = weak().find(|&ply| ply > self.game.board().moves().len()).or(weak().next());
        next.map(|ply| nodes[ply - 1]).inspect(|&node| self.go_to(node)).is_some()
    }

    pub(super) fn run_review(&mut self) {
        if let Some(reviewing) = self
            .reviewing
            .as_ref()
            .filter(|reviewing| reviewing.is_running && self.worker.task().is_none())
        {
            self.worker.start(Task::Review, &reviewing.end, Limits::default(), 0);
        }
    }

    pub(super) fn take_review(&mut self, review: Review, is_finished: bool) {
        let Some(reviewing) = &mut self.reviewing else { return };
        let decisive = review.decisive().map(|graded| reviewing.nodes[graded.ply() - 1]);
        if is_finished {
            self.fault =
                keep_mistakes(&self.autosave.store, &self.record, &reviewing.end, &review).err();
        }
        (reviewing.review, reviewing.is_running) = (Some(review), !is_finished);
        let has_stayed = reviewing.started_at == self.record.current();
        decisive
            .filter(|_| is_finished && has_stayed)
            .into_iter()
            .for_each(|node| self.go_to(node));
    }
}
