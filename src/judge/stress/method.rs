//! How a problem's failures are looked for: which inputs are tried, and how one is shrunk.

use super::problem::Problem;
use super::shrink::Strategy;
use super::suite::{self, Stage};

pub struct Method {
    pub(super) suite: fn(&Problem) -> Vec<Stage>,
    pub(super) shrinking: Strategy,
}

impl Method {
    /// This needs nothing but the layout.
    pub const GENERAL: Self = Self { suite: suite::any_problem, shrinking: Strategy::FROM_ROOT };
    pub const LEAF_GAME: Self =
        Self { suite: suite::leaf_game, shrinking: Strategy::FROM_CENTROID };
}
