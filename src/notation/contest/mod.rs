//! Contest inputs, whose lines a [`Layout`](super::layout::Layout) describes.
//!
//! Each line has a `shape`, which the `input` keeps current as the text changes. A `walk` follows
//! a layout through the shapes, and makes a `division` of one test's lines among the layout's
//! parts. Where the counts in the header are wrong, `recover` finds the likeliest division. From
//! that, a `test` gets its `faults` and, unless it is written as edges, the entries of its `lists`.
//! One with no fault has its values checked against their `ranges`, and its edges against the
//! layout's `promises`.
//! The `test_list` keeps all of them current, and the `file` finds their facts in the text.
//! Its `labels` are found only on request, in the lines `beside` the tree. Where no layout is
//! given, a `guess` looks for one.

mod beside;
mod division;
mod edges;
mod faults;
mod file;
mod guess;
mod input;
mod labels;
mod lists;
mod promises;
mod ranges;
mod recover;
mod shape;
mod test;
mod test_list;
mod walk;

pub use file::{ChangedTests, LayoutFile, NumberedLine, read};
pub use guess::{Guess, SureGuess, guess, read_by_any_layout};
pub use labels::Labels;
pub use ranges::for_each_row;
pub use shape::fields;
