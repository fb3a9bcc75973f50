//! The benchmark's files, made by `lastleaf generate`.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::{NamedTempFile, TempPath};

use crate::client::BINARY;

pub const SHAPES: [&str; 6] = ["random", "path", "star", "caterpillar", "names", "tiny trees"];
const TINY: usize = 20;

pub struct Input {
    pub text: String,
    pub path: TempPath,
    /// How many vertices each tree has.
    pub size: usize,
    /// What stands before a vertex's number in its name.
    pub prefix: &'static str,
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

impl Input {
    pub fn new(shape: &str, vertices: usize) -> Self {
        let size = if shape == "tiny trees" { TINY } else { vertices };
        let mut generate = Command::new(BINARY);
        generate.args(["generate", &size.to_string(), "--shuffle", "--seed", "1"]);
        match shape {
            "names" => &mut generate,
            "tiny trees" => generate.args(["--tests", &(vertices / TINY).to_string()]),
            _ => generate.args(["--shape", shape]),
        };
        let mut text = String::from_utf8(generate.output().unwrap().stdout).unwrap();
        let prefix = if shape == "names" { "v" } else { "" };
        if shape == "names" {
            let named = |line: &str| {
                if line.contains(' ') {
                    format!("v{}\n", line.replace(' ', " v"))
                } else {
                    format!("{line}\n")
                }
            };
            text = text.lines().map(named).collect();
        }
        let path = NamedTempFile::new_in(scratch("")).unwrap().into_temp_path();
        std::fs::write(&path, &text).unwrap();
        Self { text, path, size, prefix }
    }
}
