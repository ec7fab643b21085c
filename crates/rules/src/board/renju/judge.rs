//! The rule itself, in the order of the rule book.

use super::FoulKind;
use crate::board::grid::Grid;
use crate::board::line::{Line, Run};
use crate::board::point::Point;
use crate::board::stone::Stone;

const FIVE: usize = 5;

/// What a black stone would make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Judgement {
    Five,
    Foul(FoulKind),
    /// Neither a five nor a foul.
    Plain,
}

/// A black stone that is imagined on an empty point, perhaps after others.
pub(super) struct Trial<'a> {
    grid: &'a Grid,
    point: Point,
    earlier: Option<&'a Trial<'a>>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(grid: &'a Grid, point: Point) -> Trial<'a> {
        Trial { grid, point, earlier: None }
    }

    pub(super) fn judge(&self) -> Judgement {
        let lines = self.lines();
        if lines.iter().any(|line| line.run().len() == FIVE) {
            return Judgement::Five;
        }
        if lines.iter().any(|line| overline(line).is_some()) {
            return Judgement::Foul(FoulKind::Overline);
        }
        if lines.iter().map(|line| fours(line).count()).sum::<usize>() >= 2 {
            return Judgement::Foul(FoulKind::DoubleFour);
        }
        // The first test spares most stones the second, which judges further stones.
        if at_least_two(&lines, |line| straight_four_steps(line).next().is_some())
            && at_least_two(&lines, |line| self.three(line).is_some())
        {
            return Judgement::Foul(FoulKind::DoubleThree);
        }
        Judgement::Plain
    }

    /// The stones of the overline, or of each four or three, that make this stone such a foul.
    pub(super) fn stones_of(&self, kind: FoulKind) -> Vec<Vec<Point>> {
        let mut found = Vec::new();
        for line in &self.lines() {
            let stones = |run: Run| line.stones_in(run);
            match kind {
                FoulKind::Overline if found.is_empty() => found.extend(overline(line).map(stones)),
                FoulKind::Overline => break,
                FoulKind::DoubleFour => found.extend(fours(line).map(stones)),
                FoulKind::DoubleThree => found.extend(self.three(line).map(stones)),
            }
        }
        found
    }

    /// The straight four that a three leads to. It is a three only if the stone that makes the
    /// straight four makes neither a five nor a foul.
    fn three(&self, line: &Line) -> Option<Run> {
        let is_plain = |&steps: &isize| {
            let next = Trial { grid: self.grid, point: line.point(steps), earlier: Some(self) };
            next.judge() == Judgement::Plain
        };
        let steps = straight_four_steps(line).find(is_plain)?;
        Some(line.with_own(steps).run())
    }

    /// The four lines through the stone, with every imagined stone on them.
    fn lines(&self) -> [Line; 4] {
        let mut lines = self.grid.lines(self.point, Stone::Black);
        for line in &mut lines {
            *line = line.with_own(0);
        }
        for trial in std::iter::successors(self.earlier, |trial| trial.earlier) {
            for line in &mut lines {
                if let Some(steps) = line.steps_to(trial.point) {
                    *line = line.with_own(steps);
                }
            }
        }
        lines
    }
}

fn overline(line: &Line) -> Option<Run> {
    Some(line.run()).filter(|run| run.len() > FIVE)
}

/// The five that each four leads to. A straight four leads to two, but is one four.
fn fours(line: &Line) -> impl Iterator<Item = Run> {
    let most = if line.run().len() == FIVE - 1 { 1 } else { 2 };
    let longer_runs = line.empty_ends().map(|end| line.with_own(end).run());
    longer_runs.filter(|run| run.len() == FIVE).take(most)
}

/// The steps at which one more stone would make a straight four.
fn straight_four_steps(line: &Line) -> impl Iterator<Item = isize> {
    line.empty_ends().filter(|&end| line.with_own(end).is_open_four())
}

fn at_least_two(lines: &[Line], holds: impl Fn(&Line) -> bool) -> bool {
    lines.iter().filter(|line| holds(line)).nth(1).is_some()
}
