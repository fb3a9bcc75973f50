//! Finds the lines that a change has really changed, and gives the new ones their places.

use std::borrow::Cow;
use std::ops::Range;

use ropey::Rope;

use super::line_ids::LineIds;
use super::lines::{content, split_lines};
use super::place::Place;

/// A line that gets a new place is read again, which should not befall one of this many bytes.
const LONG_LINE: usize = 1000;

pub struct PlacedLine {
    pub place: Place,
    pub text: String,
}

/// A run of lines before a change, and the run that stands there after it.
pub struct ChangedLines {
    /// The line above both runs, or [`Place::START`].
    pub above: Place,
    /// The line below both runs, or [`Place::END`].
    pub below: Place,
    pub old: Vec<PlacedLine>,
    pub new: Vec<PlacedLine>,
}

impl ChangedLines {
    /// Compares two versions of a text that can differ only in the `suspects` of the old one, and
    /// brings `ids` up to date. Gives `None` if every line says what it said before.
    pub(super) fn find(
        old: &Rope,
        new: &Rope,
        suspects: Range<usize>,
        ids: &mut LineIds,
    ) -> Option<Self> {
        let in_new =
            |lines: &Range<usize>| lines.start..lines.end + new.len_lines() - old.len_lines();
        let [old_text, new_text] = [excerpt(old, &suspects), excerpt(new, &in_new(&suspects))];
        let (same_above, same_below) = common_ends(
            &contents(&old_text, suspects.clone()),
            &contents(&new_text, in_new(&suspects)),
        );
        let changed = suspects.start + same_above..suspects.end - same_below;
        if changed.is_empty() && in_new(&changed).is_empty() {
            return None;
        }

        // Neighbours that have to move to make room count as replaced by themselves.
        let cheap_to_move = |lines: &Range<usize>| {
            old.line_to_byte(lines.end) - old.line_to_byte(lines.start) <= lines.len() * LONG_LINE
        };
        let (replaced, new_places) =
            ids.make_room(changed.clone(), in_new(&changed).len(), cheap_to_move);
        let old_places: Vec<Place> = ids.iter_from(replaced.start).take(replaced.len()).collect();
        ids.splice(replaced.clone(), &new_places);
        Some(Self {
            above: ids.above(replaced.start),
            below: ids.get(replaced.start + new_places.len()).unwrap_or(Place::END),
            new: placed(new, in_new(&replaced), new_places),
            old: placed(old, replaced, old_places),
        })
    }

    /// All the old and the new lines lie within these places, and no other line does.
    pub fn places(&self) -> Range<Place> {
        self.above.with_index(1)..self.below
    }
}

/// Some lines of a rope, with their endings.
pub fn excerpt(rope: &Rope, lines: &Range<usize>) -> String {
    rope.slice(rope.line_to_char(lines.start)..rope.line_to_char(lines.end)).into()
}

fn contents(excerpt: &str, lines: Range<usize>) -> Vec<Cow<'_, str>> {
    lines.zip(split_lines(excerpt)).map(|(number, raw)| content(raw, number == 0)).collect()
}

/// How many lines two runs share at their start, and how many others at their end.
fn common_ends(old: &[Cow<'_, str>], new: &[Cow<'_, str>]) -> (usize, usize) {
    let front = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let from_back = old[front..].iter().rev().zip(new[front..].iter().rev());
    (front, from_back.take_while(|(a, b)| a == b).count())
}

fn placed(rope: &Rope, lines: Range<usize>, places: Vec<Place>) -> Vec<PlacedLine> {
    let excerpt = excerpt(rope, &lines);
    let texts = contents(&excerpt, lines).into_iter().map(Cow::into_owned);
    places.into_iter().zip(texts).map(|(place, text)| PlacedLine { place, text }).collect()
}
