//! The search, on any fast board. Threads search the same root, share a table
//! and leave each other's moves for last (ABDADA). The calling thread reports for all.

mod corrections;
mod deepening;
#[cfg(feature = "internal")]
mod dials;
mod estimates;
mod exhaustive;
mod failures;
mod findings;
mod fours;
mod negamax;
mod pace;
mod params;
mod proving;
mod roots;
mod round;
mod searcher;
mod table;
mod team;
mod tuning;
mod value;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::ThreadPool;
use rules::Board;

use self::deepening::Deepening;
#[cfg(feature = "internal")]
pub use self::dials::Dial;
use self::pace::Pace;
use self::roots::{Root, Roots};
use self::searcher::Searcher;
pub(crate) use self::table::Table;
use self::team::Team;
pub(crate) use self::tuning::Tuning;
use crate::Analysis;
use crate::board::position::Position;
use crate::prove::Tables;
use crate::runtime::budget::{Budget, HaltOnDrop};
use crate::runtime::plan::Plan;

/// One search of an unfinished game.
pub(crate) struct Search<'a> {
    pub(crate) board: &'a Board,
    pub(crate) plan: &'a Plan,
    /// How to prune in five in a row. Other games have fixed numbers.
    pub(crate) five_tuning: &'a Tuning,
    pub(crate) budget: &'a Budget<'a>,
    pub(crate) table: &'a Table,
    /// Only an analysis looks for long wins.
    pub(crate) proofs: Option<&'a Tables>,
    pub(crate) helpers: Option<&'a ThreadPool>,
    pub(crate) seed: u64,
}

impl<'a> Search<'a> {
    /// `position` is the fast copy of the board. `progress` hears of each round.
    pub(crate) fn run<P: Position>(
        &self,
        position: P,
        mut progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let roots = Roots::new(&position, self.board, self.plan, &mut rng);
        let team = self.helpers.map(|_| Team::new(roots.clone()));
        let thread = || self.thread(position.clone(), roots.clone(), team.as_ref());
        let mut leader = thread();
        let mut lead = || {
            let _halt = HaltOnDrop(self.budget);
            let mut pace = self.plan.usual_time.map(Pace::new);
            leader.run(&mut |leader| {
                let Root { cell, value, .. } = leader.best();
                if let Some(pace) = &mut pace
                    && pace.is_time_to_move(cell, value, self.budget.elapsed())
                {
                    self.budget.halt();
                }
                if let Some(progress) = &mut progress {
                    progress(&leader.analysis());
                }
            });
        };
        match self.helpers {
            None => lead(),
            Some(pool) => pool.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, _| thread().run(&mut |_| {}));
                lead();
            }),
        }
        leader.analysis()
    }

    fn thread<'b, P: Position>(
        &'b self,
        position: P,
        roots: Roots,
        team: Option<&'b Team>,
    ) -> Deepening<'b, P> {
        let empty_count = self.board.empty_count();
        let searcher = Searcher::new(
            position,
            self.table,
            team.map(|team| &team.busy),
            self.budget,
            empty_count,
            self.plan.fours,
            self.five_tuning,
        );
        Deepening::new(searcher, roots, team, self.board, self.plan, self.proofs)
    }
}
