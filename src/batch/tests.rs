use std::fmt::Write;

use proptest::prelude::*;

use super::solve_if_clean;
use crate::document::Document;
use crate::invariants;
use crate::notation::{Parsed, Reading, parse};
use crate::testing::{self, seeded};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_fast_path_takes_clean_files_only(
        edges in testing::tree_edges(2..9),
        count in 0..9_usize,
        base in 0..3_usize,
        prefix in "(v|7_|a_long_name)?",
        separator in " | ?[,-] ?",
        weight in "|| 7|[ ,-]{1,2}-?[0-9]{0,2}\\.?[0-9]?",
    ) {
        let mut text = if count > 0 { format!("{count}\n") } else { String::new() };
        for [a, b] in &edges {
            writeln!(text, "{prefix}{}{separator}{prefix}{}{weight}", b + base, a + base).unwrap();
        }
        invariants::text(&text);
        invariants::readers(&text);
        let is_plain = count == edges.len() + 1 && base < 2
            && (weight.is_empty() || (weight == " 7" && !separator.contains('-')));
        assert!(!is_plain || solve_if_clean(&text, &Parsed::TreeFile).is_some());
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_fast_path_agrees_on_where_trees_start(lines in prop::collection::vec(
        prop::sample::select(&[
            "@tree", "@tree a", "@tree a b", "@first bob", "@first alice", "1", "2", "2\n1 2",
            "2 # n\na b", "1 2 # c", "1 2#c",
        ][..]),
        1..6,
    )) {
        let text = lines.join("\n");
        if solve_if_clean(&text, &Parsed::TreeFile).is_some() {
            invariants::text(&text);
        }
    }
}

#[test]
fn titles_first_players_and_comments_take_the_fast_path() {
    let texts = [
        "@tree oak\n1 2\n2 3",
        "@first bob\n2\na b",
        "@tree \"an oak\" # old\r\n2 # vertices\r\n@first bob\r\n1 2 7 # heavy\r\n@tree\r\na b",
        "2\n2\n1 2\n@tree last\n1",
    ];
    for text in texts {
        assert!(solve_if_clean(text, &Parsed::TreeFile).is_some(), "{text:?}");
        invariants::text(text);
    }
}

#[test]
fn the_fast_path_agrees_on_many_names_of_mixed_lengths() {
    let name = |vertex: usize| format!("{}{vertex}", "v".repeat(1 + vertex % 9));
    let edges: String =
        (1..3000).map(|v| format!("{} {}\n", name(v * 7 % 3000), name(v / 3 * 7 % 3000))).collect();
    for text in [format!("2\n3000\n{edges}3000\n{edges}"), edges] {
        assert!(solve_if_clean(&text, &Parsed::TreeFile).is_some());
        invariants::text(&text);
    }
}

#[test]
fn every_notation_has_the_fast_path() {
    let inputs = [
        (Reading::Csv { has_header: None }, "from,to\n3,1\n1,2"),
        (Reading::Newick, "(a,(b,));\n(c)d;"),
        (Reading::Json, r#"{"trees":[{"name":"t","first":"bob","edges":[["a",1]]}]}"#),
        (Reading::AnyLayout, "4 1\n1 1 3\n2 4"),
    ];
    for (reading, text) in inputs {
        assert!(solve_if_clean(text, &crate::notation::parse(text, &reading)).is_some(), "{text}");
        invariants::readers(text);
    }
}

#[test]
fn weights_take_the_fast_path() {
    let text = "2\n3\n1 2 7\n2,3, -0.5\n2\na b 1\n";
    let work = crate::work::measure(|| assert!(solve_if_clean(text, &Parsed::TreeFile).is_some()));
    assert_eq!((work.parses, work.builds), (0, 0));
    invariants::text(text);
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// The edges of a mistyped list may be a tree that has a 0, and lacks the list's last vertex.
    #[test]
    fn the_fast_path_takes_no_list_with_a_problem(
        children in Just([0, 1, 2, 3, 4, 5]).prop_shuffle(),
        parents in prop::collection::vec(0..5_usize, 4),
    ) {
        let mut lines = vec![Vec::new(); 5];
        for (parent, child) in parents.into_iter().zip(children) {
            lines[parent].push(child.to_string());
        }
        let mut text = "5\n".to_owned();
        for line in lines {
            writeln!(text, "{} {}", line.len(), line.join(" ")).unwrap();
        }
        let reading = testing::reading("n, children");
        if solve_if_clean(&text, &parse(&text, &reading)).is_some() {
            assert!(Document::read(&text, reading).report().shown.is_empty(), "{text:?}");
        }
    }
}
