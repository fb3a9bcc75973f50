//! Where the trees of a `.tree` file start.
//!
//! An `@tree` line always starts a tree. In a test file, so does a number, unless it is the first
//! thing in its tree or a *stray*. Strays are what keeps typing cheap. The user adds an edge in the
//! middle of the first test, and has typed as far as its `1`:
//!
//! ```text
//! 2        The file claims 2 tests, and has 3 counts: `4`, `1` and `2`.
//! 4        This count needs 3 edges, and has 1 above the next number.
//! 1 2
//! 1        The 2 edges below would make up for that, so this number is a stray.
//! 2 3
//! 3 4
//! 2
//! 1 2
//! ```
//!
//! A valid file has no more counts than tests, and so it has no stray.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::ops::Bound::{Excluded, Unbounded};
use std::ops::Range;

use super::line_cache::LineCache;
use super::parse::parse;
use super::prologue::Prologue;
use super::statement::{Kind, Statement};
use crate::notation::common::shape_list::{ShapeList, ShapeTotals, ShapedLine};
use crate::notation::name::Name;
use crate::text::{ChangedLines, Place, PlacedLine, Text};

/// The search for strays follows every keystroke, so it tries no more numbers than this.
const NUMBERS_TRIED: usize = 100;
/// A line of this many bytes is kept parsed from the start, so that no keystroke has to parse it.
const VERY_LONG_LINE: usize = 16 << 10;
/// A change that makes a number the test count, or no longer that, alters the role of that number
/// and of the next.
const OPENERS_AFFECTED: usize = 2;

/// A line that may start a tree.
#[derive(Clone, Copy)]
enum Opener {
    Title,
    /// A number too large for this type is held as the largest that fits.
    Number(usize),
}

pub struct Boundaries {
    prologue: Prologue,
    statements: ShapeList<StatementTotals>,
    openers: BTreeMap<Place, Opener>,
    /// How many of the openers are numbers.
    numbers: usize,
    /// The numbers that, as counts, need more edges than stand between them and the next opener.
    short: BTreeSet<Place>,
    strays: BTreeSet<Place>,
}

impl Boundaries {
    pub fn new(text: &Text, cache: &LineCache) -> Self {
        let (mut statements, mut openers) = (ShapeList::new([]), Vec::new());
        let Ok(()) = text.for_each_line::<Infallible>(0..text.line_count(), |place, line| {
            if let Some((shape, opener)) = classify(place, line, text, cache) {
                statements.push(ShapedLine { place, shape });
                openers.extend(opener.map(|opener| (place, opener)));
            }
            Ok(())
        });
        let mut boundaries = Self {
            prologue: Prologue::default(),
            statements,
            numbers: count_numbers(&openers),
            openers: openers.into_iter().collect(),
            short: BTreeSet::new(),
            strays: BTreeSet::new(),
        };
        boundaries.read_prologue(text, cache);
        boundaries.short = boundaries
            .openers
            .keys()
            .copied()
            .filter(|&opener| boundaries.is_short(opener))
            .collect();
        boundaries.strays = boundaries.find_strays();
        boundaries
    }

    /// Follows a change that has been made to the text. Returns the other lines at which it may
    /// have made a tree start, or no longer start.
    pub fn update(&mut self, changed: &ChangedLines, text: &Text, cache: &LineCache) -> Vec<Place> {
        self.replace_lines(changed, text, cache);
        let numbers_started_trees = self.prologue.numbers_start_trees();
        if self.prologue.reaches_below(changed.above) {
            self.read_prologue(text, cache);
        }
        let strays = self.find_strays();
        let old_strays = std::mem::replace(&mut self.strays, strays);

        let mut affected: Vec<Place> =
            old_strays.symmetric_difference(&self.strays).copied().collect();
        let below = self.openers.range(changed.below..).map(|(&place, _)| place);
        if numbers_started_trees == self.prologue.numbers_start_trees() {
            affected.extend(below.take(OPENERS_AFFECTED));
        } else {
            affected.extend(below);
        }
        affected.retain(|place| !changed.places().contains(place));
        affected
    }

    fn replace_lines(&mut self, changed: &ChangedLines, text: &Text, cache: &LineCache) {
        for line in &changed.old {
            if let Some(Opener::Number(_)) = self.openers.remove(&line.place) {
                self.numbers -= 1;
                self.short.remove(&line.place);
            }
        }
        let (mut statements, mut openers) = (Vec::new(), Vec::new());
        for &PlacedLine { place, text: ref line } in &changed.new {
            if let Some((shape, opener)) = classify(place, line, text, cache) {
                statements.push(ShapedLine { place, shape });
                openers.extend(opener.map(|opener| (place, opener)));
            }
        }
        self.statements.splice(self.statements.indices_of(&changed.places()), statements);
        self.numbers += count_numbers(&openers);
        self.openers.extend(openers.iter().copied());

        let above = self.opener_above(changed.places().start);
        for (place, _) in above.into_iter().chain(openers) {
            if self.is_short(place) {
                self.short.insert(place);
            } else {
                self.short.remove(&place);
            }
        }
    }

    fn read_prologue(&mut self, text: &Text, cache: &LineCache) {
        let statements = self.statements.lines(0..self.statements.len());
        self.prologue = Prologue::read(statements.map(|it| cache.parsed(&text.line_at(it.place))));
    }

    pub fn prologue(&self) -> &Prologue {
        &self.prologue
    }

    /// The last line within some places that is neither blank nor a comment.
    pub fn last_statement(&self, places: &Range<Place>) -> Option<Place> {
        let last = self.statements.indices_of(places).next_back()?;
        Some(self.statements.get(last)?.place)
    }

    /// The lines within some places that start a tree.
    pub fn starts_within(&self, places: Range<Place>) -> impl Iterator<Item = Place> {
        self.openers
            .range(places)
            .map(|(&place, _)| place)
            .filter(|&opener| self.starts_tree(opener))
    }

    pub fn starts_tree(&self, line: Place) -> bool {
        match self.openers.get(&line) {
            None => false,
            Some(Opener::Title) => true,
            Some(Opener::Number(_)) => {
                self.prologue.numbers_start_trees()
                    && !self.strays.contains(&line)
                    && self.follows_content(line)
            }
        }
    }

    /// Whether a count or a vertex stands between a line and the last `@tree` above it.
    fn follows_content(&self, line: Place) -> bool {
        match self.opener_above(line) {
            Some((above, Opener::Number(_))) => Some(above) != self.prologue.test_count_line(),
            Some((above, Opener::Title)) => self.totals(above..line).mentions > 0,
            // This line is the test count.
            None => false,
        }
    }

    /// While the file has more counts than tests, a number is a stray if the count above it is
    /// short of edges and the edges below it would not leave that count farther off.
    fn find_strays(&self) -> BTreeSet<Place> {
        let mut strays = BTreeSet::new();
        let Some(test_count) = self.prologue.test_count_line() else { return strays };
        let Opener::Number(tests) = self.openers[&test_count] else { return strays };
        let surplus = (self.numbers - 1).saturating_sub(tests);
        if !self.prologue.numbers_start_trees() || surplus == 0 {
            return strays;
        }
        let mut tried = 0;
        for &count in self.short.range((Excluded(test_count), Unbounded)) {
            if strays.contains(&count) {
                continue;
            }
            let mut missing = self.edges_needed(count) - self.edges_below(count);
            for (&number, opener) in self.openers.range((Excluded(count), Unbounded)) {
                if strays.len() == surplus || tried == NUMBERS_TRIED {
                    return strays;
                }
                tried += 1;
                if matches!(opener, Opener::Title) || !self.explains_shortage(number, missing) {
                    break;
                }
                strays.insert(number);
                missing = missing.saturating_sub(self.edges_below(number));
            }
        }
        strays
    }

    /// Whether a number is likelier a stray than a count, if the tree above it lacks some edges.
    /// A number that is the right count for the edges below it has a claim of its own, so those
    /// must then complete the tree above exactly.
    fn explains_shortage(&self, number: Place, missing: usize) -> bool {
        let edges = self.edges_below(number);
        let is_right_as_count = edges > 0 && edges == self.edges_needed(number);
        if is_right_as_count {
            return edges == missing;
        }
        missing > 0 && edges.abs_diff(missing) <= missing
    }

    fn is_short(&self, opener: Place) -> bool {
        let needed = self.edges_needed(opener);
        needed > 0 && self.edges_below(opener) < needed
    }

    fn edges_needed(&self, opener: Place) -> usize {
        match self.openers[&opener] {
            Opener::Title => 0,
            Opener::Number(count) => count.saturating_sub(1),
        }
    }

    /// How many edges are written between an opener and the next.
    fn edges_below(&self, opener: Place) -> usize {
        let next = self.openers.range((Excluded(opener), Unbounded)).next();
        self.totals(opener..next.map_or(Place::END, |(&place, _)| place)).edges
    }

    fn opener_above(&self, place: Place) -> Option<(Place, Opener)> {
        self.openers.range(..place).next_back().map(|(&place, &opener)| (place, opener))
    }

    fn totals(&self, places: Range<Place>) -> StatementTotals {
        self.statements.totals(&self.statements.indices_of(&places))
    }
}

/// A line's shape, and its opener if it is one. Gives `None` for a blank line or a comment.
fn classify(
    place: Place,
    line: &str,
    text: &Text,
    cache: &LineCache,
) -> Option<(StatementShape, Option<Opener>)> {
    let of = |statement: &Statement| {
        let opener = match statement.kind {
            Kind::Blank => return None,
            Kind::Tree => Some(Opener::Title),
            // It may as well be half an edge, so it has no claim to the edges below it.
            Kind::Number if statement.is_malformed() => Some(Opener::Number(0)),
            Kind::Number => Some(Opener::Number(value_of(statement.code.of(line)))),
            _ => None,
        };
        Some((StatementShape::of(statement), opener))
    };
    if line.len() >= VERY_LONG_LINE {
        return of(&cache.parsed(&text.line_at(place)).statement);
    }
    of(&parse(line))
}

fn value_of(digits: &str) -> usize {
    match Name::new(digits) {
        Name::Number(value) => value.try_into().unwrap_or(usize::MAX),
        _ => usize::MAX,
    }
}

fn count_numbers(openers: &[(Place, Opener)]) -> usize {
    openers.iter().filter(|(_, opener)| matches!(opener, Opener::Number(_))).count()
}

/// The little that is kept about each statement, so that a tree's edges can be counted unread.
#[derive(Clone, Copy)]
struct StatementShape {
    /// How many names the statement puts into its tree.
    mentions: u32,
}

impl StatementShape {
    fn of(statement: &Statement) -> Self {
        let mentions = if statement.writes_vertices() { statement.names.len() } else { 0 };
        Self { mentions: mentions as u32 }
    }
}

#[derive(Clone)]
struct StatementTotals {
    mentions: usize,
    edges: usize,
}

impl ShapeTotals for StatementTotals {
    type Shape = StatementShape;
    const NONE: Self = Self { mentions: 0, edges: 0 };

    fn add_line(&mut self, shape: StatementShape) {
        self.mentions += shape.mentions as usize;
        self.edges += shape.mentions.saturating_sub(1) as usize;
    }

    fn add(&mut self, other: &Self) {
        self.mentions += other.mentions;
        self.edges += other.edges;
    }
}
