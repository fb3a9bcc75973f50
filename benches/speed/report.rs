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

/// The median of each measurement, taking turns so that both meet the same noise.
pub fn interleaved(runs: usize, mut measurements: [&mut dyn FnMut() -> f64; 2]) -> [f64; 2] {
    let samples: Vec<[f64; 2]> =
        (0..runs).map(|_| measurements.each_mut().map(|measure| measure())).collect();
    [0, 1].map(|which| percentile(&samples.iter().map(|pair| pair[which]).collect::<Vec<_>>(), 50))
}

pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

/// A table that is filled column by column.
pub struct Report {
    title: String,
    columns: Vec<String>,
    rows: Vec<(String, Vec<String>)>,
}

fn figure(value: f64) -> String {
    let decimals = usize::from(value < 10.0) + usize::from(value < 3.0);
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

    pub fn megabytes(&mut self, row: &str, bytes: f64) {
        self.add(row, format!("{} MB", figure(bytes / 1e6)));
    }

    pub fn ratio(&mut self, row: &str, value: f64, target: Target) {
        let (is_met, bound) = match target {
            Target::AtMost(bound) => (value <= bound, format!("≤ {bound}")),
            Target::AtLeast(bound) => (value >= bound, format!("≥ {bound}")),
        };
        let cell = if is_met { figure(value) } else { format!("**{} (missed)**", figure(value)) };
        self.add(&format!("{row} (target {bound})"), cell);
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
