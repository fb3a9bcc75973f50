//! The benchmark's files, made by `lastleaf generate`.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::{NamedTempFile, TempPath};

use crate::client::BINARY;

/// `names` is the random tree with a `v` before each number, and `tiny trees` is a file of tests.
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
        Self { path: saved(&text), text, size, prefix }
    }

    /// Another text for the same vertices.
    pub fn with_text(&self, text: String) -> Self {
        Self { path: saved(&text), text, size: self.size, prefix: self.prefix }
    }
}

fn saved(text: &str) -> TempPath {
    let path = NamedTempFile::new_in(scratch("")).unwrap().into_temp_path();
    std::fs::write(&path, text).unwrap();
    path
}

/// A tree of `size` vertices in each notation but `tree` and `edges`, with a description and the
/// name of its reading. It is a path, except in an outline, where that takes quadratic space.
pub fn in_every_notation(size: usize) -> Vec<(&'static str, &'static str, String)> {
    let each = |line: &dyn Fn(usize) -> String| (1..size).map(line).collect::<String>();
    let newick = "(".repeat(size - 1) + "v0" + &each(&|vertex| format!(")v{vertex}:0.5")) + ";";
    let edges = each(&|vertex| format!(",\n[{},{vertex}]", vertex - 1));
    let nested = each(&|vertex| format!("{{\"name\":\"v{vertex}\",\"children\":[\n"));
    let records = each(&|vertex| format!(",\n{{\"id\":{vertex},\"parent\":{}}}", vertex - 1));
    let outline = each(&|vertex| format!("{}- v{vertex}\n", "  ".repeat(1 + (vertex - 1) % 4)));
    let dot = each(&|vertex| format!("v{} -> v{vertex};\n", vertex - 1));
    vec![
        ("CSV", "csv", each(&|vertex| format!("v{},v{vertex}\n", vertex - 1))),
        ("Newick", "newick", newick),
        ("JSON edges", "json", format!("[{}]", &edges[1..])),
        ("Nested JSON", "json", nested + "{}" + &"]}".repeat(size - 1)),
        ("JSON records", "json", format!("[{{\"id\":0}}{records}]")),
        ("Level order", "level-order", format!("[0{}]", each(&|vertex| format!(",null,{vertex}")))),
        ("Outline", "outline", format!("- v0\n{outline}")),
        ("DOT", "dot", format!("digraph {{\n{dot}}}")),
        (
            "A line of parents",
            "n, parents",
            format!("{size}\n{}", each(&|parent| format!("{parent} "))),
        ),
        (
            "Lines of parents",
            "n, parent-lines",
            format!("{size}\n{}", each(&|parent| format!("{parent}\n"))),
        ),
    ]
}
