//! Which inputs the jury is asked about.
//!
//! A brute force gives out at some size. One that cannot do 25 vertices may still do thousands of
//! queries or tests on tiny trees, so each measure has a limit of its own.

use crate::judge::input::Schema;
use crate::judge::stress::extent::{Extent, Measure};
use crate::judge::stress::problem::{Role, SMALL};
use crate::judge::stress::run::Ending;

/// How a program has given out, and at what amount of which measure.
pub struct Retreat {
    pub role: Role,
    pub ending: Ending,
    pub measure: Measure,
    pub amount: usize,
    /// The most of that measure that is still within reach.
    limit: usize,
}

#[derive(Default)]
pub struct Reach {
    /// The first retreat in each measure.
    pub retreats: Vec<Retreat>,
}

impl Reach {
    pub fn covers(&self, extent: &Extent) -> bool {
        self.retreats.iter().all(|it| extent.get(it.measure) <= it.limit)
    }

    /// Leaves out the inputs like one that was too much, and says whether it has, since the
    /// smallest inputs are never left out. The measure that is blamed is one in which the input
    /// goes beyond those that were `answered`, if there is one.
    pub fn draw_back(
        &mut self,
        schema: &Schema,
        failed: &Extent,
        answered: &Extent,
        role: Role,
        ending: Ending,
    ) -> bool {
        let large = failed.large_measures(schema);
        let new = large.iter().find(|&&it| failed.get(it) > answered.get(it));
        // A large tree makes each query and each test slow, so it is to blame whatever else is new.
        let new = new.filter(|_| failed.get(Measure::Vertices) <= SMALL);
        let Some(&measure) = new.or(large.first()) else { return false };
        let amount = failed.get(measure);
        let limit = answered.get(measure).min(amount - 1).max(measure.few(schema));
        match self.retreats.iter_mut().find(|earlier| earlier.measure == measure) {
            Some(earlier) => earlier.limit = limit,
            None => self.retreats.push(Retreat { role, ending, measure, amount, limit }),
        }
        true
    }
}
