//! `--output`, which writes a whole file or none.

use std::fs;

use tempfile::TempDir;

use crate::{Run, finish, lastleaf};

const TREE: &str = "é - b - c - d\n@play b: é\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("a.tree", TREE);
        folder
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    fn run(&self, line: &str) -> Run {
        finish(lastleaf().current_dir(&self.0).args(line.split(' ')))
    }
}

#[test]
fn the_file_gets_what_a_pipe_would() {
    let folder = Folder::new();
    folder.write("two.tree", "@tree x\na b\n@tree y\nc d\n");
    folder.write("cycle.tree", "a - b - c - a\n");
    folder.write("illegal.tree", "a - b - c - d\n@play b: c\n");
    for (line, status) in [
        ("generate 2..9 --tests=5", 0),
        ("convert a.tree --to=csv", 0),
        ("draw two.tree", 0),
        ("draw two.tree --format=dot", 0),
        ("draw two.tree --sheet --format=svg", 0),
        ("draw a.tree --game=1", 0),
        ("draw a.tree --game=1 --format=dot", 0),
        ("draw cycle.tree", 1),
        ("draw illegal.tree --game=1", 1),
    ] {
        let (piped, saved) = (folder.run(line), folder.run(&format!("{line} --output out")));
        assert_eq!((piped.status, saved.status, &*saved.out), (status, status, ""), "{line}");
        assert!(!piped.out.is_empty() && folder.read("out") == piped.out, "{line}");
        assert_eq!(folder.run(&format!("{line} --output -")).out, piped.out);
    }
    assert_eq!(folder.file_count(), 5);
    folder.run("generate 8 --tests=2 --output 1.in");
    assert_eq!(folder.run("validate 1.in").status, 0);
}

#[test]
fn validate_points_from_powershells_redirection_to_the_flag() {
    let text = "\u{feff}1\r\n2\r\n1 2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let run = crate::run(&["validate"], Vec::from_iter(text));
    assert!(run.status == 1 && run.err.contains("give `generate` an --output"), "{run:?}");
}

#[test]
fn the_extension_chooses_the_format_unless_a_flag_does() {
    let folder = Folder::new();
    for (line, name, start) in [
        ("draw a.tree", "a.SVG", "<svg"),
        ("draw a.tree --sheet", "sheet.svg", "<svg"),
        ("draw a.tree", "a.dot", "graph"),
        ("draw a.tree --format=text", "a.svg", "4 vertices"),
        ("convert a.tree", "a.json", "{"),
        ("convert a.tree", "a.nwk", "("),
        ("convert a.tree", "1.in", "4\n"),
        ("convert a.tree", "a.txt", "é"),
        ("convert a.tree --to=contest", "a.csv", "4\n"),
    ] {
        assert_eq!(folder.run(&format!("{line} --output {name}")).status, 0, "{line}");
        assert!(folder.read(name).starts_with(start), "{name}: {}", folder.read(name));
    }
    for line in ["convert a.tree --output b.dot", "draw a.tree --output b.png"] {
        let refused = folder.run(line);
        assert!(refused.status == 2 && refused.err.contains("writes no ."), "{refused:?}");
    }
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::new();
    folder.write("mine", "1 2 3 4");
    folder.write("right", "1 2 3 5");
    fs::hard_link(folder.path("a.tree"), folder.path("twin")).unwrap();
    let other_spelling = if cfg!(windows) { r".\A.TREE" } else { "./a.tree" };
    for line in [
        "convert a.tree --output a.tree",
        "convert a.tree --output a.tree/.",
        "convert a.tree --output twin",
        &format!("draw a.tree --output {other_spelling}"),
        "draw a.tree --overlay mine --output mine",
        "draw a.tree --overlay mine --expect right --output right",
    ] {
        let run = folder.run(line);
        assert!(run.status == 2 && run.err.contains("which is an input"), "{line}: {run:?}");
    }
    let mut redirected = std::process::Command::new(env!("CARGO_BIN_EXE_lastleaf"));
    redirected.current_dir(&folder.0).args(["convert", "--output=a.tree"]);
    redirected.stdin(fs::File::open(folder.path("a.tree")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(["a.tree", "mine", "right"].map(|it| folder.read(it)), [TREE, "1 2 3 4", "1 2 3 5"]);
}

#[test]
fn a_command_that_fails_leaves_the_old_file_and_no_other() {
    let folder = Folder::new();
    folder.write("cycle.tree", "a - b - c - a\n");
    folder.write("old", "precious");
    for line in ["generate 3 --shape=tie", "convert cycle.tree", "draw a.tree --around=nobody"] {
        for name in ["old", "new"] {
            assert_ne!(folder.run(&format!("{line} --output {name}")).status, 0, "{line}");
        }
    }
    let mut read_only = folder.path("old").metadata().unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(folder.path("old"), read_only).unwrap();
    for name in ["old", "no/such/folder", "."] {
        let run = folder.run(&format!("generate 3 --output {name}"));
        assert!(run.status == 2 && run.err.starts_with(&format!("error: cannot write {name}: ")));
        assert!(!run.err.contains(".tmp"), "{run:?}");
    }
    assert_eq!((&*folder.read("old"), folder.file_count()), ("precious", 3));
}

#[test]
fn a_device_is_written_and_not_replaced() {
    let (folder, device) = (Folder::new(), if cfg!(windows) { "NUL" } else { "/dev/null" });
    let run = folder.run(&format!("generate 2 --output {device}"));
    assert_eq!((run.status, &*run.out, folder.file_count()), (0, "", 1), "{run:?}");
}

#[cfg(unix)]
#[test]
fn the_file_behind_a_stream_keeps_what_it_has() {
    let folder = Folder::new();
    let script = "for it in stdout fd/1; do \"$0\" generate 1 --output /dev/$it; done >>a.tree";
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(&folder.0).args(["-c", script, env!("CARGO_BIN_EXE_lastleaf")]);
    assert!(shell.status().unwrap().success());
    assert_eq!(folder.read("a.tree"), format!("{TREE}1\n1\n"));
}

#[cfg(unix)]
#[test]
fn a_write_that_cannot_finish_leaves_the_old_file_and_no_other() {
    let folder = Folder::new();
    let script = "ulimit -c 0; ulimit -f 16; exec \"$0\" generate 50000 --output a.tree";
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(&folder.0).args(["-c", script, env!("CARGO_BIN_EXE_lastleaf")]);
    assert!(!shell.status().unwrap().success());
    assert_eq!((&*folder.read("a.tree"), folder.file_count()), (TREE, 1));
}

#[cfg(unix)]
#[test]
fn links_and_permissions_stay_and_a_new_file_gets_the_usual_ones() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    folder.run("generate 2 --shape=path --output new");
    assert_eq!(mode("new"), mode("a.tree"));

    fs::set_permissions(folder.path("a.tree"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("a.tree", folder.path("link")).unwrap();
    folder.run("generate 2 --shape=path --output link");
    assert_eq!((&*folder.read("a.tree"), mode("a.tree")), ("2\n1 2\n", 0o640));
    assert!(folder.path("link").is_symlink());
}
