//! The one rule for edits: a message is followed change by change for as long as that is cheaper
//! than reading the text afresh. [`Budget::spend`] is where that is decided.
//!
//! Work is measured in the bytes of text that opening gets through in the same time.

/// Any change, and any boundary that it moves, costs this much however small it is.
pub const STEP_COST: usize = 2000;
/// A byte that is linked into a tree or cut out of it costs this many times as much as a byte that
/// a tree is built from.
const LINK_COST: usize = 16;
/// The work on a message is wasted if a later change of it runs out of budget. So a message of
/// several changes gets only one part in this many.
const SHARE_OF_SEVERAL: usize = 4;

/// The document may be half changed, and its text must be read afresh.
pub struct ReadAfresh;

pub struct Budget {
    left: usize,
    bytes_built: usize,
}

impl Budget {
    /// `least` lets a short text follow its edits too.
    pub fn new(text_bytes: usize, change_count: usize, least: usize) -> Self {
        let share = if change_count > 1 { SHARE_OF_SEVERAL } else { 1 };
        Self { left: least + text_bytes / share, bytes_built: 0 }
    }

    /// Call this before doing the work. If it fails, nothing has been spent.
    pub fn spend(&mut self, cost: usize) -> Result<(), ReadAfresh> {
        self.left = self.left.checked_sub(cost).ok_or(ReadAfresh)?;
        Ok(())
    }

    /// Pays for building the trees of some bytes.
    pub fn spend_on_building(&mut self, bytes: usize) -> Result<(), ReadAfresh> {
        self.bytes_built += bytes;
        self.spend(bytes)
    }

    pub fn bytes_built(&self) -> usize {
        self.bytes_built
    }

    /// Pays for changing some bytes of a tree line by line. If this gives `false`, the tree has to
    /// be built again, which may yet be within the budget.
    pub fn spend_on_links(&mut self, bytes: usize) -> bool {
        self.spend(bytes.saturating_mul(LINK_COST)).is_ok()
    }
}
