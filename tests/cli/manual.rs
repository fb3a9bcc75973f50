//! The manual against the product.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

/// Runs each `$` line of each `console` block from the project's root, and compares both
/// streams with the lines below it.
#[cfg(unix)]
#[test]
fn the_documented_examples_print_what_they_show() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_lastleaf")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut examples = 0;
    for page in files_in("docs", "md").into_iter().chain([root().join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = assert_cmd::Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .current_dir(root())
                .env("PATH", &path)
                .env("NO_COLOR", "1");
            assert_eq!(
                crate::finish(&mut shell).out.trim_end(),
                shown.trim_end(),
                "{page:?}: {command}"
            );
            examples += 1;
        }
    }
    assert!(examples >= 15, "only {examples} examples were found");
}

#[test]
fn the_example_trees_are_clean_and_formatted() {
    // With no file, both commands would read an empty standard input.
    let trees = files_in("examples", "tree");
    assert!(!trees.is_empty());
    for args in [["check", "--strict"], ["fmt", "--check"]] {
        let run = crate::finish(crate::lastleaf().args(args).args(&trees));
        assert_eq!(run.status, 0, "{run:?}");
    }
}

#[test]
fn every_flag_is_documented() {
    let manual = ["cli", "contest", "contest-input", "conversion", "structure", "teaching"]
        .map(|page| fs::read_to_string(root().join(format!("docs/{page}.md"))).unwrap())
        .concat();
    let script = crate::run(&["completions", "fish"], "").out;
    let completions = script.lines().filter(|line| line.starts_with("complete "));
    let flags: Vec<&str> = completions
        .filter_map(|line| line.split_once(" -l ")?.1.split_whitespace().next())
        .collect();
    assert!(flags.len() > 20);
    // Whole words are compared, since `--total` starts with `--to`.
    let words = Vec::from_iter(manual.split(|c: char| !c.is_ascii_alphanumeric() && c != '-'));
    for flag in flags {
        assert!(words.contains(&format!("--{flag}").as_str()), "the manual lacks --{flag}");
    }
}

#[test]
fn every_setting_and_command_is_documented() {
    let read = |path| fs::read_to_string(root().join(path)).unwrap();
    let manifest: serde_json::Value =
        serde_json::from_str(&read("editors/vscode/package.json")).unwrap();
    let (contributes, page) = (&manifest["contributes"], read("docs/editors.md"));
    let settings = contributes["configuration"]["properties"].as_object().unwrap();
    let shows = settings["lastleaf.hints.show"]["enum"].as_array().unwrap().iter();
    assert!(shows.clone().eq(["every", "first", "alice", "off"]));
    for name in settings.keys().map(String::as_str).chain(shows.filter_map(|show| show.as_str())) {
        assert!(page.contains(&format!("`{name}`")), "docs/editors.md lacks {name}");
    }
    let commands = contributes["commands"].as_array().unwrap();
    assert!(!commands.is_empty());
    for command in commands {
        assert!(
            page.contains(command["title"].as_str().unwrap()),
            "docs/editors.md lacks {command}"
        );
    }
}

#[test]
fn the_picture_of_the_key_is_current() {
    let read = |path| fs::read_to_string(root().join(path)).unwrap();
    let key = crate::run(&["draw", "--sheet", "--format", "svg"], read("examples/exercises.tree"));
    assert!(key.out == read("docs/images/key.svg"), "draw it again as docs/teaching.md says");
}
