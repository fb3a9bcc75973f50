//! `solve` and its C++ baselines.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::client::{BINARY, memory_of};
use crate::inputs::{Input, scratch};
use crate::report::timed;

pub struct Baselines {
    plain: PathBuf,
    tuned: PathBuf,
}

impl Baselines {
    pub fn compile() -> Self {
        let compiler = std::env::var("CXX").unwrap_or("c++".into());
        let [plain, tuned] = ["plain", "tuned"].map(|name| {
            let source =
                Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/baselines/{name}.cpp"));
            let status = Command::new(&compiler)
                .args(["-O2", "-std=c++17", "-o"])
                .arg(scratch(name))
                .arg(source)
                .status();
            assert!(
                status.is_ok_and(|status| status.success()),
                "the baselines need a C++ compiler: set CXX"
            );
            scratch(name)
        });
        Self { plain, tuned }
    }

    pub fn plain(&self, input: &Input) -> f64 {
        time(Command::new(&self.plain).stdin(File::open(&input.path).unwrap()))
    }

    pub fn tuned(&self, input: &Input) -> f64 {
        time(Command::new(&self.tuned).stdin(File::open(&input.path).unwrap()))
    }

    pub fn assert_agreement(&self, input: &Input) {
        let table = |command: &mut Command| {
            command.stdin(File::open(&input.path).unwrap()).output().unwrap().stdout
        };
        let ours = table(Command::new(BINARY).arg("solve"));
        for baseline in [&self.plain, &self.tuned] {
            assert!(
                !ours.is_empty() && table(&mut Command::new(baseline)) == ours,
                "{baseline:?} disagrees"
            );
        }
    }
}

pub fn time(command: &mut Command) -> f64 {
    time_to_status(command, 0)
}

pub fn time_to_status(command: &mut Command, expected: i32) -> f64 {
    let (status, seconds) =
        timed(|| command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap());
    assert_eq!(status.code(), Some(expected), "{command:?}");
    seconds
}

pub fn solve(input: &Input) -> f64 {
    time(Command::new(BINARY).arg("solve").arg(&input.path))
}

/// The peak can only be read while the command runs, so this takes the last of many readings.
pub fn peak_memory_of(args: &[&str], file: &Path) -> f64 {
    let mut command = Command::new(BINARY);
    command.args(args).arg(file).stdout(Stdio::null()).stderr(Stdio::null());
    let mut process = command.spawn().unwrap();
    let mut peak = f64::NAN;
    while let Some(bytes) = memory_of(process.id(), "VmHWM") {
        peak = bytes as f64;
        std::thread::sleep(Duration::from_millis(1));
    }
    process.wait().unwrap();
    peak
}
