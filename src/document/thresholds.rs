//! The sizes at which a document changes its way of working.

use crate::limits::MAX_VERTICES;

/// A document goes on following edits until it is past the limit by one part in this many.
const EXCESS_SHARE: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Thresholds {
    /// A change of up to this many bytes never rebuilds a tree for its size alone.
    pub small_change: usize,
    /// Past this many trees, a tree is checked, dropped, and built again if it is asked about. A
    /// tree takes over a kilobyte however small it is, and a file may hold millions.
    pub trees_kept: usize,
    /// This is the only one that an answer depends on, and only tests lower it.
    pub max_vertices: usize,
}

impl Thresholds {
    pub const PRODUCTION: Self =
        Self { small_change: 8192, trees_kept: 100_000, max_vertices: MAX_VERTICES };

    /// With these, a text of a few lines takes the paths that only a large one otherwise would.
    #[cfg(any(test, fuzzing))]
    pub const TINY: Self = Self { small_change: 100, trees_kept: 3, ..Self::PRODUCTION };

    /// The most vertices that a document keeps track of.
    pub fn vertices_held(self) -> usize {
        self.max_vertices + self.max_vertices / EXCESS_SHARE + 1
    }
}
