//! The ways in which an input can be large, and how large one is in each.

use std::collections::BTreeMap;

use crate::judge::input::{Purpose, Schema, Test};
use crate::limits::MAX_VERTICES;

/// Any brute force can be expected to cope with this many vertices, rows and tests.
pub const FEW_VERTICES: usize = 6;
pub const FEW_ROWS: usize = 8;
pub const FEW_TESTS: usize = 50;

/// They are in the order in which they are likely to trouble a brute force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Vertices,
    /// A header's number that counts rows, such as `q`.
    Count(char),
    Tests,
}

/// For each measure, the most that some inputs have. The vertices and rows are those of one test.
#[derive(Clone, Debug, Default)]
pub struct Extent(BTreeMap<Measure, usize>);

impl Measure {
    /// The least that the layout allows.
    pub fn least(self, schema: &Schema) -> usize {
        let least = match self {
            Self::Vertices => (*schema.sizes().start()).into(),
            Self::Count(letter) => *schema.number(letter).field.fixed_range().start(),
            Self::Tests => (*schema.layout.test_counts().start()).max(1),
        };
        least.clamp(0, MAX_VERTICES as i64 + 1) as usize
    }

    /// The most that the layout allows, if it says.
    pub fn stated_top(self, schema: &Schema) -> Option<usize> {
        let layout = &schema.layout;
        let top = match self {
            Self::Vertices => schema.stated_top('n')?,
            Self::Count(letter) => schema.stated_top(letter)?,
            Self::Tests if layout.has_tests && layout.test_count.is_none() => return None,
            Self::Tests => *layout.test_counts().end(),
        };
        Some(usize::try_from(top.max(0)).unwrap_or(usize::MAX))
    }

    /// The most that the smallest inputs have.
    pub fn few(self, schema: &Schema) -> usize {
        self.least(schema).max(match self {
            Self::Vertices => FEW_VERTICES,
            Self::Count(_) => FEW_ROWS,
            Self::Tests => FEW_TESTS,
        })
    }
}

impl Extent {
    pub fn of(schema: &Schema, tests: &[Test]) -> Self {
        let mut extent = BTreeMap::new();
        for (index, number) in schema.numbers.iter().enumerate() {
            let measure = match number.purpose {
                Purpose::Size => Measure::Vertices,
                Purpose::Count { .. } => Measure::Count(number.letter),
                Purpose::Value => continue,
            };
            let most = tests.iter().map(|test| test.header[index] as usize).max();
            extent.insert(measure, most.unwrap_or(0));
        }
        if schema.layout.has_tests {
            extent.insert(Measure::Tests, tests.len());
        }
        Self(extent)
    }

    pub fn get(&self, measure: Measure) -> usize {
        self.0.get(&measure).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Measure, usize)> {
        self.0.iter().map(|(&measure, &amount)| (measure, amount))
    }

    pub fn include(&mut self, other: &Self) {
        for (measure, amount) in other.iter() {
            self.0.insert(measure, amount.max(self.get(measure)));
        }
    }

    /// The measures in which this is more than the smallest inputs have.
    pub fn large_measures(&self, schema: &Schema) -> Vec<Measure> {
        let large = self.iter().filter(|&(measure, amount)| amount > measure.few(schema));
        large.map(|(measure, _)| measure).collect()
    }
}
