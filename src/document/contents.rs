//! What a document has made of its text, and how that follows one change.

use super::budget::{Budget, ReadAfresh};
use super::census::Census;
use super::edit::Update;
use super::retest::{self, BYTES_PER_LINE};
use super::thresholds::Thresholds;
use super::tree_list::TreeList;
use crate::limits::{Limit, MAX_BYTES};
use crate::notation::{ParseError, Source};
use crate::text::{Change, Encoding};

/// Moving this many slots, to make room for a tree or to close a gap, costs as much as a byte.
const SLOTS_PER_BYTE: usize = 10;

pub enum Contents {
    Trees(TreeList),
    /// The text has too many vertices, and is being edited.
    Census(Census),
    TooLarge(Limit),
    Unreadable(ParseError),
}

impl Contents {
    pub fn load(source: &Source, thresholds: Thresholds) -> Self {
        TreeList::load(source, thresholds).map_or_else(Self::TooLarge, Self::Trees)
    }

    /// Also takes the census of a text with too many vertices, which its first edit would need.
    pub fn load_for_editing(source: &Source, thresholds: Thresholds) -> Self {
        let expected = source.tree_file().map_or(0, |file| file.boundaries().vertices_if_sound());
        // Building trees that are nearly sure to be refused would double the wait.
        if expected > thresholds.max_vertices {
            let census = Census::take(source, thresholds);
            if census.confirm().is_ok() {
                return Self::Census(census);
            }
        }
        match Self::load(source, thresholds) {
            Self::TooLarge(Limit::Vertices) if !matches!(source, Source::Whole { .. }) => {
                Self::Census(Census::take(source, thresholds))
            }
            contents => contents,
        }
    }

    /// Makes a change to a source's text, even if this then fails.
    pub fn follow(
        &mut self,
        source: &mut Source,
        change: &Change,
        encoding: Encoding,
        budget: &mut Budget,
    ) -> Result<(), ReadAfresh> {
        let slots_before = self.slot_count();
        match source {
            Source::Lines(file) => {
                let Some(changed) = file.apply(change, encoding) else { return Ok(()) };
                let file = source.tree_file().ok_or(ReadAfresh)?;
                match self {
                    Self::Trees(trees) => Update { trees, source, file, budget }.apply(&changed)?,
                    Self::Census(census) => census.follow_lines(&changed, file)?,
                    _ => return Err(ReadAfresh),
                }
            }
            Source::Layout(file) => {
                let is_few = |changed, all| {
                    budget.favours_change(changed * BYTES_PER_LINE, all * BYTES_PER_LINE)
                };
                let Some(changed) = file.apply(change, encoding, is_few)? else { return Ok(()) };
                match self {
                    Self::Trees(trees) => retest::apply(trees, source, changed, budget)?,
                    Self::Census(census) => census.follow_tests(&changed)?,
                    _ => return Err(ReadAfresh),
                }
            }
            Source::Whole { text, .. } => {
                text.apply(change, encoding);
                let is_still_too_large =
                    matches!(self, Self::TooLarge(Limit::Bytes)) && text.len_bytes() > MAX_BYTES;
                return if is_still_too_large { Ok(()) } else { Err(ReadAfresh) };
            }
        }
        if self.slot_count() == slots_before {
            return Ok(());
        }
        budget.spend_unless_last(slots_before / SLOTS_PER_BYTE)
    }

    fn slot_count(&self) -> usize {
        if let Self::Trees(trees) = self { trees.len() } else { 0 }
    }
}
