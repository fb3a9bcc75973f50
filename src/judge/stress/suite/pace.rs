//! Thins out a stage's inputs evenly, if the programs are too slow for all of them.

use std::time::Duration;

/// The times are those that a tester has spent.
pub struct Pace {
    start: Duration,
    end: Duration,
    inputs: usize,
    /// When the last input was admitted.
    last: Duration,
    /// What the last two inputs have taken. One alone may have been slow by chance.
    costs: [Duration; 2],
}

impl Pace {
    pub fn new(start: Duration, length: Duration, inputs: usize) -> Self {
        Self { start, end: start + length, inputs, last: start, costs: [Duration::ZERO; 2] }
    }

    /// Whether to run the input with this index. That is so if the stage is on schedule, or will
    /// soon be again.
    pub fn admits(&mut self, index: usize, now: Duration) -> bool {
        if now > self.last {
            (self.costs, self.last) = ([self.costs[1], now - self.last], now);
        }
        let due = self.start + (self.end - self.start) * index as u32 / self.inputs as u32;
        let rest = self.costs[0].min(self.costs[1]) * (self.inputs - index) as u32;
        now <= due || now + rest <= self.end
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admitted(cost_of: fn(usize) -> u64) -> Vec<usize> {
        let (mut pace, mut now) = (Pace::new(Duration::ZERO, Duration::from_secs(10), 100), 0);
        let is_admitted = |&index: &usize| {
            let is_admitted = pace.admits(index, Duration::from_millis(now));
            now += if is_admitted { cost_of(index) } else { 0 };
            is_admitted
        };
        (0..100).filter(is_admitted).collect()
    }

    #[test]
    fn slow_programs_get_an_even_sample_and_one_slow_run_costs_nothing() {
        assert_eq!(admitted(|_| 1000), [0, 1, 20, 30, 40, 50, 60, 70, 80, 90]);
        assert_eq!(admitted(|index| if index == 0 { 5000 } else { 10 }).len(), 100);
    }
}
