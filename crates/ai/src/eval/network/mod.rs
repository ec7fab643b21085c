//! The network that judges five in a row, and ranks its moves.
//!
//! Each empty point describes what a stone would make there. Each span, five points in line that only one side has
//! stones on, mixes its points, and so sees threats that work together. Sums of both give the value,
//! and a point's priority comes from the spans through it. Nothing is worked out until it is asked for.

mod layer;
pub mod layout;
mod pass;
mod weights;

use std::cell::RefCell;
use std::sync::OnceLock;

use rules::{Stone, Variant};

use self::layout::{NETWORKS, network_for};
use self::pass::Pass;
use self::weights::{Weights, span_kinds};
use crate::board::five::{Evaluator, View};
use crate::board::position::Candidate;
use crate::runtime::arch::{Fastest, with_simd};

const EMBEDDED: &[u8] = include_bytes!("../../../data/five.network");

/// The weights for one set of rules.
pub(crate) struct Network {
    /// For black to move, and for white if that differs.
    weights: Vec<Box<Weights>>,
    kinds: Box<[u16; View::STRETCHES]>,
    simd: Fastest,
}

/// A thread's latest pass. A search mostly asks for a position's priorities right after its value.
struct Latest {
    pass: Pass,
    /// The network, and the view's identity.
    subject: Option<(*const Network, u64)>,
}

thread_local! {
    static LATEST: RefCell<Latest> = RefCell::new(Latest { pass: Pass::new(), subject: None });
}

impl Network {
    pub(crate) fn embedded(variant: Variant) -> &'static Network {
        static PARSED: [OnceLock<Network>; NETWORKS] = [const { OnceLock::new() }; NETWORKS];
        let parse = || Network::parse(EMBEDDED, variant).expect("the embedded network is whole");
        PARSED[network_for(variant, Stone::Black)].get_or_init(parse)
    }

    pub(crate) fn parse(file: &[u8], variant: Variant) -> Option<Network> {
        let is_renju = variant == Variant::Renju;
        let mut weights =
            vec![Weights::parse(file, network_for(variant, Stone::Black), [is_renju, false])?];
        if is_renju {
            weights.push(Weights::parse(file, network_for(variant, Stone::White), [false, true])?);
        }
        Some(Network { weights, kinds: span_kinds(), simd: Fastest::detect() })
    }

    #[cfg(feature = "internal")]
    pub(crate) fn kind_of(&self, view: &View<'_>, span: crate::board::five::Span) -> u16 {
        self.kinds[view.cells_along(span)]
    }

    fn weights(&self, turn: Stone) -> &Weights {
        self.weights.get(turn.index()).unwrap_or(&self.weights[0])
    }

    fn look<'a>(&self, latest: &'a mut Latest, view: &View<'_>) -> &'a mut Pass {
        let subject = Some((std::ptr::from_ref(self), view.identity));
        if subject != latest.subject {
            let weights = self.weights(view.turn);
            with_simd!(self.simd, |simd| latest.pass.look(simd, weights, &self.kinds, view));
            latest.subject = subject;
        }
        &mut latest.pass
    }
}

impl Evaluator for &'static Network {
    #[inline(never)]
    fn value(self, view: &View<'_>) -> i32 {
        LATEST.with_borrow_mut(|latest| {
            let pass = self.look(latest, view);
            with_simd!(self.simd, |simd| pass.value(simd, self.weights(view.turn)))
        })
    }

    #[inline(never)]
    fn rank(self, view: &View<'_>, moves: &mut [Candidate]) {
        LATEST.with_borrow_mut(|latest| {
            let pass = self.look(latest, view);
            with_simd!(self.simd, |simd| pass.rank(simd, self.weights(view.turn), view, moves));
        });
    }
}
