//! Draws the values of one field. Mistakes show at a range's ends, and where two values are equal.

use std::ops::RangeInclusive;

use super::generator::Generator;
use crate::notation::layout::Field;

/// This many values on either side of the one nearest to 0 make for many ties.
const TINY_REACH: i64 = 2;
const FEW_VALUES: usize = 3;

/// Gives one field its values throughout one test.
pub struct Source {
    range: RangeInclusive<i64>,
    habit: Habit,
    last: Option<i64>,
}

enum Habit {
    /// Half of the values are uniform. The others are the bounds, repeats and small numbers.
    Mixed,
    Uniform,
    /// Most values are small, and some are far larger.
    Skewed,
    OneOf(Vec<i64>),
}

impl Source {
    /// The range must not be empty. `generate` uses this, so its draws must stay as they are.
    pub fn mixed(range: RangeInclusive<i64>) -> Self {
        Self { range, habit: Habit::Mixed, last: None }
    }

    /// A source with some habit, for a tree of `n` vertices. A mistake may need all the values to
    /// be large, or small, or nearly the same, and no single habit gives each of those by chance.
    pub fn any(
        generator: &mut Generator,
        field: &Field,
        range: RangeInclusive<i64>,
        n: usize,
    ) -> Self {
        let (least, most) = (*range.start(), *range.end());
        let mut mixed = Self::mixed(range.clone());
        let (range, habit) = match generator.below(9) {
            0 => (range, Habit::OneOf((0..FEW_VALUES).map(|_| mixed.next(generator)).collect())),
            1 | 2 => return mixed,
            // Queries that all name the first vertex or the last would test little.
            _ if matches!(field, Field::Vertex(..)) => (range, Habit::Uniform),
            3 => (range, Habit::Uniform),
            4 => (near_zero(&range, TINY_REACH), Habit::Uniform),
            5 => (near_zero(&range, 2 * n as i64), Habit::Uniform),
            6 => (range, Habit::Skewed),
            7 => (range, Habit::OneOf(vec![least, most])),
            _ => (range, Habit::OneOf(vec![generator.pick(&[least, most])])),
        };
        Self { range, habit, last: None }
    }

    pub fn next(&mut self, generator: &mut Generator) -> i64 {
        let range = self.range.clone();
        let value = match &self.habit {
            Habit::Uniform => generator.between(range),
            Habit::Skewed => of_any_magnitude(generator, &range),
            Habit::OneOf(values) => generator.pick(values),
            Habit::Mixed => match (generator.below(8), self.last) {
                (0, _) => *range.start(),
                (1, _) => *range.end(),
                (2, Some(last)) => last,
                (3, _) => of_any_magnitude(generator, &range),
                _ => generator.between(range),
            },
        };
        self.last = Some(value);
        value
    }
}

/// The values of a range that differ by at most `reach` from the one that is nearest to 0.
fn near_zero(range: &RangeInclusive<i64>, reach: i64) -> RangeInclusive<i64> {
    let (least, most) = (*range.start(), *range.end());
    let middle = 0.clamp(least, most);
    middle.saturating_sub(reach).max(least)..=middle.saturating_add(reach).min(most)
}

/// Every number of binary digits is about equally likely.
fn of_any_magnitude(generator: &mut Generator, range: &RangeInclusive<i64>) -> i64 {
    let span = range.end().abs_diff(*range.start());
    let bits = generator.below(span.max(1).ilog2() + 2);
    generator.between(near_zero(range, 2_i64.saturating_pow(bits)))
}
