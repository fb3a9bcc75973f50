//! `solve` and its C++ baselines.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::client::{BINARY, Client};
use crate::editing::peak_memory;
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
    let (status, seconds) =
        timed(|| command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap());
    assert!(status.success(), "{command:?}");
    seconds
}

pub fn solve(input: &Input) -> f64 {
    time(Command::new(BINARY).arg("solve").arg(&input.path))
}

/// Read while the command waits on a full pipe, by which time it has done its work.
pub fn peak_memory_of(args: &[&str], file: &Path) -> f64 {
    let mut command = Client::spawn(Command::new(BINARY).args(args).arg(file));
    command.output.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    peak_memory(&command)
}
