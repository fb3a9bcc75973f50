mod guesses;
mod samples;

use expect_test::expect;

use super::*;
use crate::document::Document;
use crate::notation::Reading;
use crate::testing::reading;

#[test]
fn the_reading_of_each_name_and_text_on_each_occasion() {
    let cases = [
        ("a.tree", "3\n1 2\n2 3\n3 3"),
        ("a.TREE", "5 2\n1 2\n1 3\n3 4\n3 5\n2 5\n1 4"),
        ("a.tree", "4 2\n3 4\n1 2\n2 3\n2 4"),
        ("a.tree", "(a,b);"),
        ("a.in", "3\n1 2\n1 3"),
        ("a.in", "3\n1 2 7\n1 3 7"),
        ("a.in", "3\n1 2 7 x\n1 3 7 y"),
        ("a.in", "3\n1 2\n2 3\n3 3"),
        ("a.in", "5\n1 2\n1 3\n3 4\n4 1"),
        ("a.in", "3 1\n1 2\n3 4"),
        ("a.in", "3 7\n3 6\n7 4\n3 1\n7 2\n7 5"),
        ("a.in", "4 2\n3 4\n1 2\n2 3\n2 4"),
        ("a.in", "4\n1 1 2\n1 2 3"),
        ("a.in", "3 5\n"),
        ("a.txt", "3 5\n"),
        ("untitled", "2\n2\n1 2\n2\n1 2 7"),
        ("untitled", "4 5\n1 2\n1 3\n3 4"),
        ("untitled", "5 2\n1 2\n1 3\n3 4\n3 5\n2 5\n1 4"),
        ("untitled", "a - b - c"),
        ("untitled", "3\n1 2\n1 3\n  @play 1:\n"),
        ("untitled", "[1,null,2]"),
        ("untitled", "digraph G {\n}"),
        ("untitled", "0 1 0\n1 0 1\n0 1 0"),
        ("a.CSV", "1,2"),
        ("a.md", "- a\n  - b"),
        ("a.txt", "- a\n  - b"),
    ];
    let (named, kept) = (reading("dot"), reading("n, parents"));
    let mut outcome = String::from("script | new | edited | edited under a kept layout\n");
    for (name, text) in cases {
        let extension = name.split_once('.').map(|(_, extension)| extension);
        assert_eq!(choose(text, extension, Occasion::Named(&named)), named);
        let occasions = [
            Occasion::Script,
            Occasion::New,
            Occasion::Edited(None),
            Occasion::Edited(Some(&kept)),
        ];
        let readings = occasions.map(|occasion| match choose(text, extension, occasion) {
            Reading::Refused(_) => "refused".to_owned(),
            reading => reading.name(),
        });
        outcome += &format!("{name} {text:?}\n  {}\n", readings.join(" | "));
    }
    expect![[r#"
        script | new | edited | edited under a kept layout
        a.tree "3\n1 2\n2 3\n3 3"
          tree | tree | tree | n, parents
        a.TREE "5 2\n1 2\n1 3\n3 4\n3 5\n2 5\n1 4"
          tree | tree | tree | n, parents
        a.tree "4 2\n3 4\n1 2\n2 3\n2 4"
          tree | tree | tree | n, parents
        a.tree "(a,b);"
          newick | newick | newick | newick
        a.in "3\n1 2\n1 3"
          tree | tree | tree | n, parents
        a.in "3\n1 2 7\n1 3 7"
          tree | n, edges | tree | n, parents
        a.in "3\n1 2 7 x\n1 3 7 y"
          tree | n, edges | tree | n, parents
        a.in "3\n1 2\n2 3\n3 3"
          tree | n, edges, skip | tree | n, parents
        a.in "5\n1 2\n1 3\n3 4\n4 1"
          tree | tree | tree | n, parents
        a.in "3 1\n1 2\n3 4"
          tree | tree | tree | n, parents
        a.in "3 7\n3 6\n7 4\n3 1\n7 2\n7 5"
          tree | tree | tree | n, parents
        a.in "4 2\n3 4\n1 2\n2 3\n2 4"
          tree | auto | tree | n, parents
        a.in "4\n1 1 2\n1 2 3"
          tree | auto | tree | n, parents
        a.in "3 5\n"
          tree | auto | tree | n, parents
        a.txt "3 5\n"
          tree | tree | tree | n, parents
        untitled "2\n2\n1 2\n2\n1 2 7"
          tree | tests, n, edges | tree | n, parents
        untitled "4 5\n1 2\n1 3\n3 4"
          tree | n q, edges | tree | n, parents
        untitled "5 2\n1 2\n1 3\n3 4\n3 5\n2 5\n1 4"
          tree | n q, edges, skip q | tree | n, parents
        untitled "a - b - c"
          tree | tree | tree | n, parents
        untitled "3\n1 2\n1 3\n  @play 1:\n"
          tree | tree | tree | n, parents
        untitled "[1,null,2]"
          level-order | level-order | level-order | level-order
        untitled "digraph G {\n}"
          dot | dot | dot | dot
        untitled "0 1 0\n1 0 1\n0 1 0"
          refused | refused | refused | refused
        a.CSV "1,2"
          csv | csv | csv | n, parents
        a.md "- a\n  - b"
          outline | outline | outline | n, parents
        a.txt "- a\n  - b"
          tree | tree | tree | n, parents
    "#]]
    .assert_eq(&outcome);
}

#[test]
fn an_undecided_input_is_guessed_again_at_each_edit_until_it_is_a_tree_file() {
    let mut choice = Choice::new(Some("in".into()), None);
    assert_eq!(choice.of_new("4 2\n3 4\n1 2\n2 3\n2 4"), Reading::AnyLayout);
    let edits = [
        ("4 2\n3 4\n1 2\n2 3\n2 ", "auto"),
        ("4 2\n9 9\n1 2\n2 3\n2 4", "n q, values, edges"),
        ("4 2\n3 4\n1 2\n2 3\n2 4", "auto"),
        ("4\n1 2\n2 3\n2 4", "tree"),
        ("4\n1 2\n2 3\n2 4\n5 6 7 8", "tree"),
    ];
    for (text, name) in edits {
        assert_eq!(choice.of_edited(text).name(), name, "{text:?}");
    }
}

#[test]
fn a_tree_file_resumes_no_layout() {
    let resumes = |extension: &str| {
        Choice::new(Some(extension.into()), None).resume(reading("n, parents"), "4\n1 1")
    };
    assert_eq!(["in", "tree"].map(resumes), [true, false]);
}

#[test]
fn the_rivals_of_a_tree_file() {
    let texts = [
        "4\n1 1 2",
        "3\n1 2\n2 3\n3 3",
        "4 9\n30 40 50\n1 2 7\n3 2 8\n1 4 6",
        "4\n1 1 2\n1 2 3",
        "[2,1,3]",
        "- shop\n  - tools",
        "animals\n  big cats\n  dogs",
        "Chef;Team\na;b",
        "a,b,10",
        "a - b\n  b - c\n  c - a",
        "a b\nb a\nc c",
        "4 4\n1 2\n2 3\n3 1\n3 4\n",
        "3 3\n1 2\n2 3\n3 1",
        "2\n4\n1 2\n1\n2 3\n3 4\n2\n1 2",
        "5\n1 2\n1 3\n3 4\n4 1",
    ];
    let mut outcome = String::new();
    for text in texts {
        outcome += &format!("{text:?}\n");
        let Rivals { advised, candidates, doubted } = rivals(&Document::new(text));
        for (kind, list) in [("advised", advised), ("candidate", candidates), ("doubted", doubted)]
        {
            outcome.extend(list.iter().map(|reading| format!("  {kind}: {}\n", reading.name())));
        }
    }
    expect![[r#"
        "4\n1 1 2"
          advised: n, parents
        "3\n1 2\n2 3\n3 3"
          advised: n, edges, values
        "4 9\n30 40 50\n1 2 7\n3 2 8\n1 4 6"
          advised: n q, skip, edges
        "4\n1 1 2\n1 2 3"
          candidate: n, values, parents
          candidate: n, parents, values
        "[2,1,3]"
          advised: level-order
        "- shop\n  - tools"
          advised: outline
        "animals\n  big cats\n  dogs"
          advised: outline
        "Chef;Team\na;b"
          advised: csv, header
        "a,b,10"
          doubted: csv
        "a - b\n  b - c\n  c - a"
        "a b\nb a\nc c"
        "4 4\n1 2\n2 3\n3 1\n3 4\n"
          doubted: n q, parent-lines n
        "3 3\n1 2\n2 3\n3 1"
          doubted: n q, values, edges
          doubted: n q, edges, values
        "2\n4\n1 2\n1\n2 3\n3 4\n2\n1 2"
          doubted: n, values, values, parents, skip n, q, values
        "5\n1 2\n1 3\n3 4\n4 1"
          doubted: n, parent-lines
    "#]]
    .assert_eq(&outcome);
}
