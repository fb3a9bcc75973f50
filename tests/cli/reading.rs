//! Encodings, spellings and other formats.

use crate::{run, run_in};

#[test]
fn the_ways_people_save_files_give_one_result() {
    let clean = "Zoë,Léa\nLéa,Ann\nAnn,Bo\n";
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}").encode_utf16().flat_map(to_bytes).collect()
    };
    let spellings: [Vec<u8>; 10] = [
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', ",,\n,,\n").into(),
        clean.replace(',', "\t").into(),
        clean.replace(',', " ; ").into(),
        clean.trim_end().into(),
        format!("\u{feff}{clean}\u{1a}").into(),
        format!("# My tree\n\n{clean}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for format in ["tree", "csv"] {
        for spelling in &spellings {
            let solved = run(&["solve", "--from", format], spelling.clone());
            assert_eq!(
                solved.out, "Zoë\tBob\t3\nLéa\tAlice\t2\nAnn\tAlice\t2\nBo\tBob\t3\n",
                "{format} {spelling:?} {solved:?}"
            );
        }
    }
}

#[test]
fn other_bytes_are_refused_by_line_and_encoding() {
    for (bytes, cause) in [
        (&b"a b\r\nb Zo\xeb"[..], "line 2 is not UTF-8"),
        (b"PK\x03\x04\x14\0\xb1", "line 1 is not UTF-8"),
        (b"\xff\xfea\0\n\0\0\xd8", "line 2 is not UTF-16LE"),
    ] {
        let refused = run(&["solve"], bytes);
        let expected = format!("error: cannot read <stdin>: {cause}; save the file as UTF-8\n");
        assert_eq!((refused.status, refused.err), (2, expected));
    }
}

/// With no byte-order mark, ASCII text in UTF-16 is valid UTF-8 that is full of NULs.
#[test]
fn a_nul_says_to_save_as_utf8_unless_a_tree_file_quotes_it() {
    for (format, text) in
        [("tree", "a b"), ("csv", "a,b"), ("newick", "(a)b;"), ("json", "[[0,1]]")]
    {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            let refused = run(&["solve", "--from", format], bytes);
            let first_line = refused.err.lines().next().unwrap();
            assert!(
                refused.status == 1 && first_line.ends_with("save the file as UTF-8"),
                "{refused:?}"
            );
        }
    }
    assert_eq!(run(&["solve", "--format", "judge"], "\"a\0\" b # \0").out, "11\n");
}

#[test]
fn annotated_prints_the_file_as_it_is() {
    let cases: [(&[&str], &str, &str); 3] = [
        (
            &["--layout", "auto"],
            "3 1\r\n7 8 9\r\n1 2\r\n2 3\r\n1 3 5\r\n",
            "3 1\r\n7 8 9\r\n1 Bob (2) 2 Bob (1)\r\n2 Bob (1) 3 Bob (2)\r\n1 3 5\r\n",
        ),
        (
            &["--from", "csv"],
            "to;km;from\na;7;\"b c\"\n",
            "to;km;from\na Alice (1);7;\"b c\" Alice (1)\n",
        ),
        (&[], "(a:0.5)[note]:1;\n", "(a Alice (1):0.5) node1: Alice (1)[note]:1;\n"),
    ];
    for (flags, text, annotated) in cases {
        assert_eq!(
            run(&[&["solve", "--format", "annotated"], flags].concat(), text).out,
            annotated
        );
    }
}

#[test]
fn check_gives_the_column_in_a_file_of_one_line() {
    let long =
        format!("[{}[1000,0]]", (0..1000).map(|v| format!("[{v},{}],", v + 1)).collect::<String>());
    let cases = [
        ("[[\"é\",1],[1,2],[2,\"é\"]]", 16, "cycle"),
        ("[[0,1],[1 2]]", 11, "syntax"),
        ("((é,b),(c:x,d));", 11, "syntax"),
        (&long, long.len() - "[1000,0]".len(), "cycle"),
    ];
    for (text, column, code) in cases {
        let report: serde_json::Value =
            serde_json::from_str(&run(&["check", "--format", "json"], text).out).unwrap();
        let found = &report["diagnostics"][0];
        assert_eq!(
            (&found["line"], &found["column"], &found["code"]),
            (&1.into(), &column.into(), &code.into())
        );
        assert!(run(&["check"], text).out.contains(&format!("<stdin>:1:{column}\n")), "{text}");
    }
}

#[test]
fn advice_on_another_reading_names_its_flags() {
    let cases: [(&[&str], &str, &str); 6] = [
        (&[], "1 1 2 2", "needs a layout: try `--layout auto`"),
        (&[], "- shop", "To read the file as an outline, add `--from outline`"),
        (&[], "[3,9,20]", "as a level-order array, add `--from level-order`"),
        (&["--from", "csv"], "Chef,Team\na,b", "an edge: add `--header yes` or `--header no`"),
        (&["--from", "csv"], "1 2\n2 3", "; `--from tree` reads names separated by spaces"),
        (&["--layout", "auto"], "hello", "lines, as in --layout 'n q, values, edges, skip q'"),
    ];
    for (flags, text, advice) in cases {
        let checked = run(&[&["check"], flags].concat(), text);
        assert!(checked.out.lines().next().unwrap().ends_with(advice), "{checked:?}");
    }
}

#[test]
fn the_extension_or_the_content_decides_the_format() {
    for (name, text) in
        [("t.CSV", "from,to\nx y,b"), ("t.tree", "2 1\n(b)'x y';"), ("t.txt", "[[\"x y\", \"b\"]]")]
    {
        assert_eq!(
            run_in(&[(name, text)], &["solve", name], "").out,
            "x y\tAlice\t1\nb\tAlice\t1\n"
        );
    }
    assert!(run(&["check", "--from", "tree"], "(a,b);").out.starts_with("error[foreign-format]"));
}

#[test]
fn a_mistake_is_placed_in_the_original_file() {
    let checked =
        run(&["check", "--layout", "n q, values, edges"], "4 0\n\n9 9 9 9\n1 2\n2 3\n3 1\n");
    assert!(
        checked.out.contains("error[cycle]") && checked.out.contains("<stdin>:6:1"),
        "{checked:?}"
    );
    let checked = run(&["check", "--from", "csv"], "Title\r\n\r\nfrom,to\r\na,b\r\n\r\nb,b\r\n");
    assert!(
        checked.out.contains("<stdin>:6:1") && checked.err.contains("line 3 is taken as a header"),
        "{checked:?}"
    );
}

#[test]
fn only_a_tree_file_is_told_to_comment_a_line_out() {
    for (format, has_comments) in [("tree", true), ("csv", false)] {
        let checked = run(&["check", "--from", format], "8,9\n1,2\n2,3\n");
        assert!(checked.out.starts_with("error[disconnected]"), "{checked:?}");
        assert_eq!(checked.out.contains("put `#` before it"), has_comments);
    }
}

#[test]
fn nothing_is_guessed_but_a_fitting_layout_leads() {
    let text = "4 1\n1 1 3\n2 4\n";
    let refused = run(&["solve"], text);
    assert!(
        refused.out.is_empty()
            && refused.err.lines().next().unwrap().ends_with("add --layout 'n q, parents, skip q'")
    );
    let solved = run(&["solve", "--layout", "auto", "--format", "judge"], text);
    assert!(
        solved.out == "1010\n" && solved.err.contains("read as --layout 'n q, parents, skip q'")
    );
}

#[test]
fn a_picture_of_an_ambiguous_input_is_refused_with_each_layout() {
    let drawn = run(&["draw"], "4 2\n3 4\n1 2\n2 3\n2 4\n");
    assert_eq!((drawn.status, drawn.out.as_str(), drawn.err.matches("error").count()), (1, "", 1));
    let flags = drawn.err.lines().filter_map(|line| line.split('\'').nth(1));
    assert_eq!(Vec::from_iter(flags), ["n q, values, edges", "n q, edges, values"]);
}

#[test]
fn a_layout_is_not_proposed_where_it_cannot_be_added() {
    for command in [&["fmt"][..], &["check", "--from", "tree"]] {
        let ran = run(command, "4 1\n1 1 3\n2 4\n");
        assert!(!ran.out.is_empty() && !ran.err.contains("layout"), "{ran:?}");
    }
}

#[test]
fn sure_advice_comes_with_the_first_error_alone() {
    let text = format!("3 40\n1 2\n2 3\n{}", "1 2 3 4\n".repeat(40));
    for command in ["solve", "check"] {
        let ran = run(&[command], text.clone());
        let said = ran.err + &ran.out;
        assert!(said.starts_with("note: <stdin> can be read as the layout"), "{said}");
        assert_eq!((ran.status, said.matches("error[").count()), (1, 1), "{said}");
        assert!(said.contains("(39 more problems not shown)"), "{said}");
    }
    assert_eq!(run(&["check", "--format", "json"], text).out.matches("\"error\"").count(), 40);
}

#[test]
fn no_layout_is_advised_for_a_mistyped_line() {
    let ran = run(&["check"], "4\n1 2\n2 3?\n3 4");
    let said = ran.err + &ran.out;
    assert!(said.starts_with("error[syntax]") && !said.contains("--layout"), "{said}");
}

#[test]
fn a_doubtful_layout_is_never_advised() {
    let graph = run(&["solve"], "4 4\n1 2\n2 3\n3 1\n3 4\n").err;
    assert!(graph.starts_with("error[header]: this looks like a graph with a cycle"), "{graph}");
    let half_typed = run(&["solve"], "2\n4\n1 2\n1\n2 3\n3 4\n2\n1 2\n").err;
    assert!(half_typed.starts_with("error[stray-number]"), "{half_typed}");
    assert!(!graph.contains("layout") && !half_typed.contains("layout"));
    let two_rows = run(&["solve"], "4\n1 1 2\n1 2 3\n").err;
    assert!(two_rows.starts_with("note: several layouts fit <stdin>"), "{two_rows}");
}

#[test]
fn a_second_parent_fails_a_strict_check() {
    let table = "id,parent\nann,\nbo,\ncy,ann\ncy,bo\n";
    let solved = run(&["solve", "--from", "csv", "--format", "judge"], table);
    assert!(solved.out == "000\n" && solved.err.contains("warning[second-parent]"), "{solved:?}");
    assert_eq!(run(&["check", "--from", "csv", "--strict"], table).status, 1);
}

#[test]
fn a_markdown_file_has_headings_where_other_outlines_have_comments() {
    let text = "# Shop\n- tools\n  - saw\n";
    let solve = |args: &[&str]| {
        let args = [&["solve", "--format", "judge"], args].concat();
        run_in(&[("a.md", text), ("a.txt", text)], &args, "").out
    };
    assert_eq!([solve(&["a.md"]), solve(&["a.md", "--from", "outline"])], ["000\n", "000\n"]);
    assert_eq!(solve(&["a.txt", "--from", "outline"]), "11\n");
}

#[test]
fn several_trees_read_back_from_a_pipe() {
    for trees in ["2\n1\n2\n1 2\n", "3\n1\n1\n1\n", "2\n2\n1 2\n3\n1 2\n1 3\n"] {
        for format in ["csv", "newick"] {
            let written = run(&["convert", "--to", format], trees).out;
            assert_eq!(run(&["convert", "--to", "contest"], written).out, trees, "{format}");
        }
    }
}

#[test]
fn convert_keeps_the_edges_of_chains_and_fans_in_file_order() {
    let converted = run(&["convert"], "3 - 1 - 2\n2: 5 1 4\n6 3\n");
    assert_eq!(converted.out, "6\n3 1\n1 2\n2 5\n2 4\n6 3\n");
}

#[test]
fn convert_says_what_it_cannot_keep() {
    let converted = run(
        &["convert", "--to", "parents", "--base", "0"],
        "@tree t\n@first bob\nb: a c # note\nc d 5\n",
    );
    assert_eq!(converted.out, "4\n0 0 2\n");
    for lost in ["vertex names", "trees' names", "@first bob", "comments and weights"] {
        assert!(converted.err.contains(lost), "{lost}");
    }
    assert_eq!(run(&["convert"], "[-1,0,0]").out, "3\n0 1\n0 2\n");
}

#[test]
fn newick_of_any_depth() {
    let path = run(&["generate", "200000", "--shape", "path"], "").out;
    let newick = run(&["convert", "--to", "newick"], path.clone()).out;
    assert!(newick.starts_with(&"(".repeat(199_999)));
    assert!(run(&["convert"], newick).out == path);
}
