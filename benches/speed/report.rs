//! Timing, and tables in Markdown. Times are in seconds.

use std::time::Instant;

pub fn timed<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (job(), start.elapsed().as_secs_f64())
}

pub fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) * percent / 100]
}

pub fn median(samples: &[f64]) -> f64 {
    percentile(samples, 50)
}

pub fn worst(samples: &[f64]) -> f64 {
    percentile(samples, 100)
}

pub fn repeated(runs: usize, measure: impl FnMut() -> f64) -> Vec<f64> {
    std::iter::repeat_with(measure).take(runs).collect()
}

/// The samples of two measurements, which take turns so that both meet the same noise.
pub fn interleaved(runs: usize, mut measurements: [&mut dyn FnMut() -> f64; 2]) -> [Vec<f64>; 2] {
    let mut samples = [Vec::new(), Vec::new()];
    for _ in 0..runs {
        for (measure, samples) in measurements.iter_mut().zip(&mut samples) {
            samples.push(measure());
        }
    }
    samples
}

#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

impl Target {
    fn judge(self, value: f64) -> String {
        let is_met = match self {
            Self::AtMost(bound) => value <= bound,
            Self::AtLeast(bound) => value >= bound,
        };
        if is_met { figure(value) } else { format!("**{} (missed)**", figure(value)) }
    }

    fn bound(self) -> String {
        match self {
            Self::AtMost(bound) => format!("≤ {bound}"),
            Self::AtLeast(bound) => format!("≥ {bound}"),
        }
    }
}

/// A table that is filled column by column.
pub struct Report {
    title: String,
    columns: Vec<String>,
    rows: Vec<(String, Vec<String>)>,
}

fn figure(value: f64) -> String {
    let decimals =
        usize::from(value < 10.0) + usize::from(value < 3.0) + 2 * usize::from(value < 0.01);
    if value > 0.0 && value < 0.0001 {
        return "< 0.0001".into();
    }
    format!("{value:.decimals$}")
}

impl Report {
    pub fn new(title: &str, columns: &[&str]) -> Self {
        Self {
            title: title.into(),
            columns: columns.iter().map(|&column| column.into()).collect(),
            rows: Vec::new(),
        }
    }

    fn add(&mut self, row: &str, cell: String) {
        match self.rows.iter_mut().find(|(name, _)| name == row) {
            Some((_, cells)) => cells.push(cell),
            None => self.rows.push((row.into(), vec![cell])),
        }
    }

    pub fn time(&mut self, row: &str, seconds: f64) {
        self.add(row, format!("{} ms", figure(seconds * 1e3)));
    }

    /// Writes the median, and the worst in brackets.
    pub fn times(&mut self, row: &str, seconds: &[f64]) {
        let [median, worst] = [median(seconds), worst(seconds)].map(|time| figure(time * 1e3));
        self.add(row, format!("{median} ({worst}) ms"));
    }

    pub fn text(&mut self, row: &str, text: &str) {
        self.add(row, text.into());
    }

    /// Writes a cell for each of some ratios, and one for the target that all should meet.
    pub fn ratios(&mut self, row: &str, values: &[f64], target: Target) {
        for &value in values {
            self.add(row, target.judge(value));
        }
        self.add(row, target.bound());
    }

    pub fn megabytes(&mut self, row: &str, bytes: f64) {
        self.add(row, format!("{} MB", figure(bytes / 1e6)));
    }

    pub fn ratio(&mut self, row: &str, value: f64, target: Target) {
        self.add(&format!("{row} (target {})", target.bound()), target.judge(value));
    }

    /// Leaves a ratio's cell empty, in a column that the ratio does not apply to.
    pub fn no_ratio(&mut self, row: &str, target: Target) {
        self.add(&format!("{row} (target {})", target.bound()), String::new());
    }

    /// Writes the times of two things, and the first median divided by the second.
    pub fn quotient(&mut self, [ours, other]: [&str; 2], times: &[Vec<f64>; 2], target: Target) {
        self.times(ours, &times[0]);
        self.times(&format!("{ours}: {other}"), &times[1]);
        self.ratio(&format!("{ours} ÷ {other}"), median(&times[0]) / median(&times[1]), target);
    }

    pub fn print(&self) {
        println!(
            "### {}\n\n| | {} |\n|---|{}",
            self.title,
            self.columns.join(" | "),
            "--:|".repeat(self.columns.len())
        );
        for (name, cells) in &self.rows {
            println!("| {name} | {} |", cells.join(" | "));
        }
        println!();
    }
}
