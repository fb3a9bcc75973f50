use expect_test::expect;

use super::*;

#[test]
fn graphs() {
    let inputs = [
        "/* plan */\ndigraph G\n{\n  a -> {b c};\n  c -> d [label=\"x -> y\"];\n}\n",
        "strict GRAPH { rankdir=LR; node [shape=box] a:p:n -- \"b \\\"x\\\"\" -- <<i>c</i>> // note\n# 1\n \"lo\" + \"ng\" -- a, -1.5 }",
        "digraph { {a; b a} -> c -> subgraph s { d [x=1, y=2][z=3] } subgraph cluster { d -> e } }",
        "graph a { x } graph b { y -- z }",
        "digraph { a -> {b -> c} }",
    ];
    check(
        &inputs,
        Reading::Dot,
        expect![[r#"
        "/* plan */\ndigraph G\n{\n  a -> {b c};\n  c -> d [label=\"x -> y\"];\n}\n"
          @tree G / a - b / a - c / c - d
          attributes are ignored, so the vertices are named by their ids
        "strict GRAPH { rankdir=LR; node [shape=box] a:p:n -- \"b \\\"x\\\"\" -- <<i>c</i>> // note\n# 1\n \"lo\" + \"ng\" -- a, -1.5 }"
          @tree / a - "b \"x\"" / "b \"x\"" - "<i>c</i>" / long - a / long - "-1.5"
          attributes are ignored, so the vertices are named by their ids
        "digraph { {a; b a} -> c -> subgraph s { d [x=1, y=2][z=3] } subgraph cluster { d -> e } }"
          @tree / a - c / b - c / c - d / d - e
          attributes are ignored, so the vertices are named by their ids
        "graph a { x } graph b { y -- z }"
          @tree a / x: / @tree b / y - z
        "digraph { a -> {b -> c} }"
          @tree / b - c / a - b / a - c
    "#]],
    );
}

#[test]
fn what_is_invisible_is_no_part_of_the_tree() {
    let inputs = [
        "digraph { a -> b; a -> c; {rank=same; b -> c [style=invis]} }",
        "digraph { a -> {b c d}; { edge [style=\"dashed, invis\"]; b -> c -> d } d -> e }",
        "digraph { edge [style=invis]; a -> b [style=solid]; b -> a }",
        "digraph { a -> gap [style=invis]; gap [style=invis, label=x]; a -> b }",
        "digraph { a -> gap [style=invisible]; gap [shape=none, label=\"\"]; a -> b }",
        "digraph { fork [style=invis]; a -> fork -> {b c} }",
        "strict graph { a -- b -- c -- a; a -- c [style=invis] }",
    ];
    check(
        &inputs,
        Reading::Dot,
        expect![[r#"
            "digraph { a -> b; a -> c; {rank=same; b -> c [style=invis]} }"
              @tree / a - b / a - c
              attributes are ignored, so the vertices are named by their ids
              what has `style=invis` is left out
            "digraph { a -> {b c d}; { edge [style=\"dashed, invis\"]; b -> c -> d } d -> e }"
              @tree / a - b / a - c / a - d / d - e
              attributes are ignored, so the vertices are named by their ids
              what has `style=invis` is left out
            "digraph { edge [style=invis]; a -> b [style=solid]; b -> a }"
              @tree / a - b
              attributes are ignored, so the vertices are named by their ids
              what has `style=invis` is left out
            "digraph { a -> gap [style=invis]; gap [style=invis, label=x]; a -> b }"
              @tree / a - b
              attributes are ignored, so the vertices are named by their ids
              what has `style=invis` is left out
            "digraph { a -> gap [style=invisible]; gap [shape=none, label=\"\"]; a -> b }"
              @tree / a - b
              attributes are ignored, so the vertices are named by their ids
              what has `style=invis` is left out
            "digraph { fork [style=invis]; a -> fork -> {b c} }"
              @tree / a - fork / fork - b / fork - c
              attributes are ignored, so the vertices are named by their ids
            "strict graph { a -- b -- c -- a; a -- c [style=invis] }"
              @tree / a - b / b - c
              attributes are ignored, so the vertices are named by their ids
              what has `style=invis` is left out
        "#]],
    );
}

#[test]
fn a_subgraph_may_be_opened_again() {
    let inputs = [
        "digraph { subgraph s { b } a -> subgraph s { c } }",
        "digraph { subgraph s { b } subgraph s { c } subgraph s {} -> a }",
        "digraph { subgraph s { b } x -> a; a -> subgraph s {} }",
        "digraph { subgraph t { subgraph s { b } } a -> subgraph s { c } }",
        "digraph { a -> {b c}; subgraph s { edge [style=invis] } subgraph s { b -> c } }",
    ];
    check(
        &inputs,
        Reading::Dot,
        expect![[r#"
        "digraph { subgraph s { b } a -> subgraph s { c } }"
          @tree / a - b / a - c
        "digraph { subgraph s { b } subgraph s { c } subgraph s {} -> a }"
          @tree / b - a / c - a
        "digraph { subgraph s { b } x -> a; a -> subgraph s {} }"
          @tree / x - a / a - b
        "digraph { subgraph t { subgraph s { b } } a -> subgraph s { c } }"
          @tree / b: / a - c
        "digraph { a -> {b c}; subgraph s { edge [style=invis] } subgraph s { b -> c } }"
          @tree / a - b / a - c
          attributes are ignored, so the vertices are named by their ids
          what has `style=invis` is left out
    "#]],
    );
}

#[test]
fn mistakes() {
    let inputs = [
        "digraph { a -> b",
        "digraph { a -> ; }",
        "digraph { a -> \"b }",
        "digraph { /* a }",
        "digraph { a -> node }",
        "digraph { edge -> a }",
        "digraph { a [x= ] }",
        "digraph { 1 -> 01 }",
        "a -> b",
    ];
    check(
        &inputs,
        Reading::Dot,
        expect![[r#"
        "digraph { a -> b"
          error at 1:9-10: this `{` has no closing `}`
        "digraph { a -> ; }"
          error at 1:16-17: expected a node's id, found `;`
        "digraph { a -> \"b }"
          error at 1:16-17: this string has no closing `"`
        "digraph { /* a }"
          error at 1:11-12: this comment has no closing `*/`
        "digraph { a -> node }"
          error at 1:16-20: expected a node's id, in quotes if it is a keyword, found `node`
        "digraph { edge -> a }"
          error at 1:11-15: `edge` is a keyword of DOT: put it in quotes if it is a node
        "digraph { a [x= ] }"
          error at 1:17-18: expected a value, found `]`
        "digraph { 1 -> 01 }"
          error at 1:16-18: `01` and `1` on line 1 would be read as one number: spell them alike if they are one vertex, or put a letter before each if not
        "a -> b"
          error at 1:1-2: expected `graph` or `digraph`, found `a`
    "#]],
    );
}

#[test]
fn subgraphs_cannot_multiply_into_millions_of_edges() {
    let nodes = |letter| (0..2000).map(|node| format!("{letter}{node} ")).collect::<String>();
    let text = format!("digraph {{ {{{}}} -> {{{}}} }}", nodes('a'), nodes('b'));
    assert_eq!(problems(&text, Reading::Dot), [("syntax", "}".to_owned())]);
}

#[test]
fn the_projects_own_pictures_read_back() {
    let names = Document::new("@tree \"x\\\\\"\n\"a \\\"\" - \"b\\\\\" - c - d");
    // The picture has an invisible sibling for each lone child.
    let sides = Document::read("[1,2,null,null,3,4]", Reading::LevelOrder);
    for document in [names, sides] {
        let mut written = Vec::new();
        crate::draw::dot::write(
            &mut written,
            document.source(),
            document.tree(0).unwrap(),
            Default::default(),
        )
        .unwrap();
        let written = String::from_utf8(written).unwrap();
        let read = Document::read(&written, announced_reading(&written).unwrap());
        assert_eq!((read.tree(0).unwrap().size(), read.report().shown.len()), (4, 0));
    }
}

#[test]
fn a_strict_graph_merges_repeated_edges() {
    assert_eq!(problems("strict graph { a--b; b--a; b--c }", Reading::Dot), []);
    assert_eq!(problems("strict digraph { a -> {b c}; a -> b }", Reading::Dot), []);
    for text in ["graph { a--b; b--a }", "strict digraph { a->b; b->a }"] {
        assert_eq!(problems(text, Reading::Dot)[0].0, "duplicate-edge");
    }
}

#[test]
fn only_ascii_spaces_part_ids() {
    let inputs =
        ["digraph { 山田\u{3000}太郎 -> b }", "digraph {\n\u{a0}a\u{a0}->\u{a0}b\u{a0}c\u{a0}\n}"];
    check(
        &inputs,
        Reading::Dot,
        expect![[r#"
        "digraph { 山田\u{3000}太郎 -> b }"
          @tree / "山田　太郎" - b
        "digraph {\n\u{a0}a\u{a0}->\u{a0}b\u{a0}c\u{a0}\n}"
          @tree / a - "b c"
    "#]],
    );
}
