//! How much work the changes of one message may take before the text is read afresh instead.
//!
//! Work is measured in bytes of text that opening would get through in the same time. The budget is
//! a part of the text's size, so little has been wasted by the time that it runs out.

use crate::limits::Limit;

/// Changing a byte costs about this many times as much as building a tree from it.
const CHANGE_COST: usize = 16;
/// Building one tree of several costs more than its share of opening, at most by this factor.
const REBUILD_COST: usize = 2;
/// The budget is one part in this many of the text.
const SHARE: usize = 4;

/// The document's trees are left half changed, and its text must be read afresh.
pub struct ReadAfresh;

impl From<Limit> for ReadAfresh {
    fn from(_: Limit) -> Self {
        Self
    }
}

pub struct Budget {
    left: usize,
    small_change: usize,
    /// The change in hand is the message's last, so finishing it is cheaper than starting over.
    pub is_last_change: bool,
}

impl Budget {
    /// However short the text is, there is enough for a change of `small_change` bytes and for
    /// the reading of its lines.
    pub fn new(text_bytes: usize, small_change: usize) -> Self {
        let left = text_bytes / SHARE + 2 * small_change * CHANGE_COST;
        Self { left, small_change, is_last_change: false }
    }

    pub fn covers(&self, cost: usize) -> bool {
        cost <= self.left
    }

    pub fn spend(&mut self, cost: usize) -> Result<(), ReadAfresh> {
        self.left = self.left.checked_sub(cost).ok_or(ReadAfresh)?;
        Ok(())
    }

    /// Pays for work that costs no more than building the trees of the change in hand.
    pub fn spend_unless_last(&mut self, cost: usize) -> Result<(), ReadAfresh> {
        if self.is_last_change { Ok(()) } else { self.spend(cost) }
    }

    /// Even the last change pays for this, since small changes to many trees cost more than
    /// building them.
    pub fn spend_on_change(&mut self, bytes: usize) -> Result<(), ReadAfresh> {
        self.spend(bytes.saturating_mul(CHANGE_COST))
    }

    pub fn spend_on_rebuild(&mut self, bytes: usize) -> Result<(), ReadAfresh> {
        self.spend_unless_last(bytes.saturating_mul(REBUILD_COST))
    }

    /// Whether a tree should be changed line by line, and not built again.
    pub fn favours_change(&self, changed_bytes: usize, tree_bytes: usize) -> bool {
        changed_bytes <= self.small_change || changed_bytes <= tree_bytes / (SHARE * CHANGE_COST)
    }
}
