//! Which inputs the jury is asked about.
//!
//! A brute force gives out at some size. One that cannot do 25 vertices may still do thousands of
//! queries or tests on tiny trees, so each measure has a limit of its own.

use std::collections::BTreeMap;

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
}

#[derive(Default)]
pub struct Reach {
    limits: BTreeMap<Measure, usize>,
}

impl Reach {
    pub fn covers(&self, extent: &Extent) -> bool {
        self.limits.iter().all(|(&measure, &limit)| extent.get(measure) <= limit)
    }

    /// Leaves out the inputs like one that was too much, and gives the measure that is blamed. That
    /// is one in which the input goes beyond those that were `answered`, if there is one. The
    /// smallest inputs are never left out.
    pub fn draw_back(
        &mut self,
        schema: &Schema,
        failed: &Extent,
        answered: &Extent,
    ) -> Option<Measure> {
        let large = failed.large_measures(schema);
        let new = large.iter().find(|&&it| failed.get(it) > answered.get(it));
        // A large tree makes each query and each test slow, so it is to blame whatever else is new.
        let new = new.filter(|_| failed.get(Measure::Vertices) <= SMALL);
        let measure = *new.or(large.first())?;
        let limit = answered.get(measure).min(failed.get(measure) - 1);
        self.limits.insert(measure, limit.max(measure.few(schema)));
        Some(measure)
    }
}
