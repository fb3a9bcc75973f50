//! Pipes, limits, and files that are replaced.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::{finish, lastleaf, run, run_in};

const BINARY: &str = env!("CARGO_BIN_EXE_lastleaf");

#[test]
fn a_closed_pipe_is_quiet_and_keeps_a_failed_check_failed() {
    for (command, input, status) in [("solve", "a b", 0), ("draw", "a b", 0), ("check", "a a", 1)] {
        let piped = Stdio::piped;
        let mut child = Command::new(BINARY)
            .arg(command)
            .stdin(piped())
            .stdout(piped())
            .stderr(piped())
            .spawn()
            .unwrap();
        child.stdout = None;
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr.as_slice()),
            (Some(status), b"".as_slice()),
            "{command}"
        );
    }
}

#[cfg(target_os = "linux")]
fn capped(kibibytes: usize, input: &str) -> crate::Run {
    let script = format!("ulimit -v {kibibytes}; {input} | \"$0\" solve");
    finish(assert_cmd::Command::new("sh").args(["-c", &script, BINARY]))
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_input_is_too_large_within_a_memory_cap() {
    let refused = capped(400_000, "yes '1 2'");
    assert!(
        refused.status == 1
            && refused.err.starts_with("error[too-large]")
            && refused.err.contains("256 MiB"),
        "{refused:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn too_many_vertices_are_too_large_within_a_memory_cap() {
    let refused = capped(2_000_000, "seq 10000002 | paste - -");
    assert!(
        refused.status == 1 && refused.err.contains("limit of 10,000,000 vertices"),
        "{refused:?}"
    );
    assert_eq!(refused.err.matches("error").count(), 1);
}

#[test]
fn a_large_file_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    assert!(finish(lastleaf().arg("check").arg(file.path())).out.starts_with("error[too-large]"));
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_where_a_command_takes_several_files() {
    let valid = "1\n2\n1 2\n";
    let files = [
        ("b.TREE", "a  b\n"),
        ("a.tree", "a  a\n"),
        ("my [1] é.in", valid),
        ("my [1] x.in", valid),
        ("my 1 y.in", ""),
    ];
    let run = |args: &[&str]| run_in(&files, args, "");
    let checked = run(&["check", "*.tree"]);
    assert!(checked.status == 1 && checked.out.contains("a.tree:1:1"), "{checked:?}");
    assert_eq!(run(&["fmt", "--check", r".\b*", "?.tree"]).out, "b.TREE\na.tree\nb.TREE\n");
    let validated = run(&["validate", "my [1] *.in"]);
    assert!(validated.status == 0 && validated.out.contains("In total: 2 tests"), "{validated:?}");

    for (args, cause) in [
        (["check", "*.csv"], "cannot read *.csv: no file matches it"),
        (["solve", "*.tree"], "this command takes one file"),
    ] {
        let refused = run(&args);
        assert!(refused.status == 2 && refused.err.contains(cause), "{refused:?}");
    }
}

#[cfg(windows)]
#[test]
fn a_path_may_have_a_drive_or_the_prefix_of_a_long_path() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.tree"), "a a\n").unwrap();
    for folder in [folder.path().to_owned(), folder.path().canonicalize().unwrap()] {
        for name in ["a.tree", "*.tree"] {
            let run = finish(lastleaf().arg("check").arg(folder.join(name)));
            assert!(run.status == 1 && run.out.contains("self-loop"), "{folder:?}: {run:?}");
        }
    }
}

#[test]
fn a_folder_is_called_one() {
    let refused = run_in(&[], &["check", "."], "");
    assert_eq!((refused.status, &*refused.err), (2, "error: cannot read .: it is a folder\n"));
}

#[test]
fn fmt_rewrites_each_file_and_keeps_crlf() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["a.tree", "b.tree"].map(|name| folder.path().join(name));
    for file in &files {
        std::fs::write(file, "a-b\r\n").unwrap();
    }
    assert_eq!(finish(lastleaf().arg("fmt").args(&files)).status, 0);
    assert_eq!(files.map(|file| std::fs::read_to_string(file).unwrap()), ["a - b\r\n"; 2]);
}

#[test]
fn fmt_filters_and_checks() {
    assert_eq!(run(&["fmt"], "\u{feff}2,\r\n1,2\n").out, "\u{feff}2\r\n1 2\n");
    let files = [("neat.tree", "a b\n"), ("rough.tree", "a  b\n"), ("table.csv", "a,b\n")];
    let checked = run_in(&files, &["fmt", "--check", "neat.tree", "rough.tree"], "");
    assert_eq!((checked.status, checked.out.as_str()), (1, "rough.tree\n"));
    assert!(run_in(&files, &["fmt", "table.csv"], "").err.contains("left alone"));
}

#[test]
fn fmt_leaves_other_kinds_of_file_alone_and_says_why() {
    let cases = [
        ("shop.tree", "shop\n  tools\n    saw\n  paint", "an outline"),
        ("sample.in", "3\n2 -1\n3 -1\n-1 -1", "a contest input"),
        ("w.txt", "a,b,10\n", "CSV"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, text, kind) in cases {
        let file = folder.path().join(name);
        std::fs::write(&file, text).unwrap();
        let declined = finish(lastleaf().arg("fmt").arg(&file));
        assert!(declined.status == 1 && declined.err.contains(kind), "{declined:?}");
        assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    }
    let filtered = run(&["fmt"], cases[0].1);
    assert_eq!((filtered.status, filtered.out.as_str()), (1, cases[0].1));
}

#[cfg(unix)]
#[test]
fn fmt_keeps_the_encoding_the_permissions_and_links() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("a.tree"), folder.path().join("link.tree"));
    fs::write(&file, utf16("\u{feff}é-b\r\n")).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();

    assert_eq!(finish(lastleaf().arg("fmt").arg(&link)).status, 0);
    assert_eq!(fs::read(&file).unwrap(), utf16("\u{feff}é - b\r\n"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(link.is_symlink() && fs::read_dir(&folder).unwrap().count() == 2);
}

#[cfg(unix)]
#[test]
fn fmt_keeps_the_very_file_and_leaves_a_read_only_one_alone() {
    use std::fs;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("a.tree"), folder.path().join("link.tree"));
    fs::write(&file, "a,b\n").unwrap();
    fs::hard_link(&file, &link).unwrap();
    // The owner and every other attribute belong to the inode.
    let inode = file.metadata().unwrap().ino();

    fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
    let refused = finish(lastleaf().arg("fmt").arg(&file));
    assert!(refused.status == 2 && refused.err.contains("read-only"), "{refused:?}");
    assert_eq!(fs::read_to_string(&file).unwrap(), "a,b\n");

    fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
    assert_eq!(finish(lastleaf().arg("fmt").arg(&file)).status, 0);
    assert_eq!(fs::read_to_string(&link).unwrap(), "a b\n");
    assert_eq!(file.metadata().unwrap().ino(), inode);
}

#[test]
fn fmt_loses_no_line_that_is_appended_while_it_runs() {
    let mut file = tempfile::Builder::new().suffix(".tree").append(true).tempfile().unwrap();
    file.write_all("a   b\n".repeat(200_000).as_bytes()).unwrap();
    let mut formatter =
        Command::new(BINARY).arg("fmt").arg(file.path()).stderr(Stdio::null()).spawn().unwrap();
    let mut appended = 0;
    while formatter.try_wait().unwrap().is_none() {
        file.write_all(b"x y\n").unwrap();
        appended += 1;
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let text = std::fs::read_to_string(file.path()).unwrap();
    assert_eq!((text.matches("x y").count(), text.lines().count()), (appended, appended + 200_000));
}

#[cfg(target_os = "linux")]
#[test]
fn fmt_that_cannot_finish_its_write_leaves_the_file_as_it_was_and_no_other() {
    for line in ["a-b\n", "a,  b\n"] {
        let folder = tempfile::tempdir().unwrap();
        let (file, text) = (folder.path().join("a.tree"), line.repeat(10_000));
        std::fs::write(&file, &text).unwrap();
        let script = "ulimit -c 0; ulimit -f 16; exec \"$0\" fmt \"$1\"";
        let status = Command::new("sh").args(["-c", script, BINARY]).arg(&file).status().unwrap();
        assert!(!status.success() && std::fs::read_to_string(&file).unwrap() == text);
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn convert_keeps_a_test_count_of_one() {
    for (layout, input, output) in [
        (None, "1\n2\n1 2\n", "1\n2\n1 2\n"),
        (None, "2\n1 2\n", "2\n1 2\n"),
        (Some("tests, n, parents"), "1\n2\n1\n", "1\n2\n1 2\n"),
    ] {
        let mut args = vec!["convert", "--to", "contest"];
        args.extend(layout.into_iter().flat_map(|layout| ["--layout", layout]));
        assert_eq!(run(&args, input).out, output);
    }
}
