//! The lines beside a test's tree. Each part's `labelling` says whose labels they hold, a line's
//! `entries` are those labels, and whatever else there is, is `ignored`.

pub mod entries;
pub mod ignored;
pub mod labelling;
