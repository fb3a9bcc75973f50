//! The features under readings other than `tree`.

use expect_test::expect;

use crate::document::Document;
use crate::features::answers::Answers;
use crate::features::hints::{Show, hints};
use crate::features::{convert, navigation, rename};
use crate::testing::{self, at, reading};
use crate::text::{Edit, Point};

/// A document under a reading, and the point that `$0` marks in it.
fn fixture(name: &str, marked: &str) -> (Document, Point) {
    let (document, point) = testing::fixture(marked);
    (Document::read(&document.text().contents(), reading(name)), point)
}

#[test]
fn every_vertex_has_a_hint_in_its_own_text() {
    let cases = [
        ("n q, values, edges, skip q", "2 1\n7 7\n1 2 9\n1 2"),
        ("tests, n, edges", "2\n1\n2\n1 2"),
        ("n, edges", "3\n1 2\n2\n2 3"),
        ("n, parents", "4\n1 1 3"),
        ("n, parent-lines n", "2\n-1 70\n0 80"),
        ("n, children", "2\n1 2\n0"),
        ("n, left-right", "2\n0 2\n0 0"),
        ("level-order", "[7,null,7]"),
        ("outline", "- a\n  - b"),
        ("dot", "graph { a -- {b} }"),
        ("json", r#"{"children":[{"name":"b"}]}"#),
    ];
    let mut outcome = String::new();
    for (name, text) in cases {
        let mut document = Document::read(text, reading(name));
        let whole = document.text().whole();
        let hints =
            hints(&mut document, whole, Show::Every, Answers::Shown, usize::MAX).into_iter();
        let edits = hints.map(|hint| Edit::insert(hint.at, format!("‹{}›", hint.label)));
        outcome += &format!("{name}: {:?}\n", document.text().after_edits(edits.collect()));
    }
    expect![[r#"
        n q, values, edges, skip q: "2 1\n7 7\n1‹Alice (1)› 2‹Alice (1)› 9\n1 2"
        tests, n, edges: "2\n1‹1: Alice (0)›\n2\n1‹Alice (1)› 2‹Alice (1)›"
        n, edges: "3\n1‹Bob (2)?› 2‹Bob (1)?›\n2\n2‹Bob (1)?› 3‹Bob (2)?›"
        n, parents: "4‹1: Alice (2)›\n1‹2: Bob (3)› 1‹3: Alice (2)› 3‹4: Bob (3)›"
        n, parent-lines n: "2\n-1‹0: Alice (1)› 70\n0‹1: Alice (1)› 80"
        n, children: "2\n1‹1: Alice (1)› 2‹Alice (1)›\n0‹2: Alice (1)›"
        n, left-right: "2\n0 2‹Alice (1)›‹1: Alice (1)›\n0 0‹2: Alice (1)›"
        level-order: "[7‹Alice (1)›,null,7‹7_2: Alice (1)›]"
        outline: "- a‹Alice (1)›\n  - b‹Alice (1)›"
        dot: "graph { a‹Alice (1)› -- {b‹Alice (1)›} }"
        json: "{‹node1: Alice (1)›\"children\":[{\"name\":\"b\"‹Alice (1)›}]}"
    "#]]
    .assert_eq(&outcome);
}

#[test]
fn references_lead_to_each_piece_of_text_once() {
    let ranges = |name, marked| {
        let (document, point) = fixture(name, marked);
        Vec::from_iter(navigation::references(&document, point, true).unwrap().into_iter().map(at))
    };
    assert_eq!(ranges("dot", "graph { a -- {$0b} -- c }"), ["1:15-16"]);
    assert_eq!(ranges("dot", "graph { a -- {$0b c} }"), ["1:15-16"]);
    assert_eq!(ranges("n, parents", "3\n$01 1"), ["1:1-2", "2:1-2", "2:3-4"]);
    assert_eq!(ranges("n q, edges, skip q", "2 1\n$01 2\n1 2"), ["2:1-2"]);
}

#[test]
fn a_rename_keeps_the_notation_valid() {
    let cases = [
        ("csv", "$0a,b\na,c", "x, \"y\""),
        ("csv", "$0a,b\na,c", "NULL"),
        ("csv", "x,$0a\na,c", "to"),
        ("newick", "($0a:1,b)c;", "it's"),
        ("newick", "($0,b)c;", "x"),
        ("json", "[[$00,1],[0,2]]", "7"),
        ("json", "[[$00,1],[\"0\",2]]", "a\"b"),
        ("json", "[-1,$00]", "7"),
        ("level-order", "[$01,null,2]", "-5"),
        ("outline", "- $0a\n  - b", "old oak"),
        ("outline", "$0a\n  b", "# x"),
        ("outline", "r\n  $0a\n  a\n  a", "x"),
        ("outline", "r\n  a\n  $0a\n  a", "x"),
        ("newick", "(a,$0a)a;", "x"),
        ("level-order", "[1,null,$01]", "2"),
        ("dot", "graph { a -- {$0b c}; b [x=b] }", "node"),
        ("n, edges", "3\n$01 2\n1 3", "7"),
        ("n, edges", "3\n1 2\n1 $07", "3"),
        ("n, edges", "3\n$0a b\na c", "x y"),
    ];
    let mut outcome = String::new();
    for (name, marked, new_name) in cases {
        let (document, point) = fixture(name, marked);
        let renamed =
            rename::rename(&document, point, new_name).map(|it| document.text().after_edits(it));
        outcome += &format!("{marked:?} ⇒ {renamed:?}\n");
    }
    expect![[r##"
        "$0a,b\na,c" ⇒ Ok("\"x, \"\"y\"\"\",b\n\"x, \"\"y\"\"\",c")
        "$0a,b\na,c" ⇒ Ok("\"\"\"NULL\"\"\",b\n\"\"\"NULL\"\"\",c")
        "x,$0a\na,c" ⇒ Ok("x,to\nto,c")
        "($0a:1,b)c;" ⇒ Ok("('it''s':1,b)c;")
        "($0,b)c;" ⇒ Err("This vertex is known by its position, and has no name of its own to change.")
        "[[$00,1],[0,2]]" ⇒ Ok("[[7,1],[7,2]]")
        "[[$00,1],[\"0\",2]]" ⇒ Ok("[[\"a\\\"b\",1],[\"a\\\"b\",2]]")
        "[-1,$00]" ⇒ Err("This vertex is known by its position, and has no name of its own to change.")
        "[$01,null,2]" ⇒ Ok("[-5,null,2]")
        "- $0a\n  - b" ⇒ Ok("- old oak\n  - b")
        "$0a\n  b" ⇒ Err("Read as an outline, the file would not keep its meaning with `\"# x\"`.")
        "r\n  $0a\n  a\n  a" ⇒ Ok("r\n  x\n  a\n  a")
        "r\n  a\n  $0a\n  a" ⇒ Ok("r\n  a\n  x\n  a")
        "(a,$0a)a;" ⇒ Ok("(a,x)a;")
        "[1,null,$01]" ⇒ Ok("[1,null,2]")
        "graph { a -- {$0b c}; b [x=b] }" ⇒ Ok("graph { a -- {\"node\" c}; \"node\" [x=b] }")
        "3\n$01 2\n1 3" ⇒ Err("A contest input numbers its vertices, and this one uses every number.")
        "3\n1 2\n1 $07" ⇒ Ok("3\n1 2\n1 3")
        "3\n$0a b\na c" ⇒ Ok("3\n\"x y\" b\n\"x y\" c")
    "##]].assert_eq(&outcome);
}

#[test]
fn a_copy_says_what_it_dropped_and_may_start_a_game() {
    let (document, point) = fixture("tests, n, values, edges", "2\r\n2\r\n7 7\r\n1 $02\r\n1\r\n7");
    let copies =
        [None, Some(point)].map(|game| convert::to_tree_file(&document, game).unwrap().text);
    expect![[r##"
        [
            "# Converted from the layout `tests, n, values, edges`.\r\n# ignored 2 lines, the first being line 3\r\n2\r\n2\r\n1 2\r\n1\r\n",
            "# Converted from the layout `tests, n, values, edges`.\r\n# ignored 2 lines, the first being line 3\r\n2\r\n2\r\n1 2\r\n@play 2:\r\n1\r\n",
        ]
    "##]].assert_debug_eq(&copies);
    let on_bracket = Some(Point { line: 0, column: 0 });
    let no_target = convert::to_tree_file(&Document::read("[[0,1]]", reading("json")), on_bracket);
    assert!(no_target.is_err_and(|reason| reason.contains("needs a target")));
    assert!(convert::to_tree_file(&Document::read("[[0,0]]", reading("json")), None).is_err());
}
