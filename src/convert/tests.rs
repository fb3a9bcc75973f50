use std::collections::HashMap;

use expect_test::{Expect, expect};
use proptest::prelude::*;

use super::generate::{Generator, Shape};
use super::*;
use crate::document::{Document, solve_if_clean};
use crate::invariants;
use crate::testing::{self, seeded};

fn check(inputs: &[&str], read: impl Fn(&str) -> Result<Converted, Misfit>, expected: Expect) {
    let outcome = |input: &&str| match read(input) {
        Ok(Converted { text, notes, .. }) => {
            format!(
                "{input:?}\n  {}\n",
                [text.trim_end().replace('\n', " / ")]
                    .into_iter()
                    .chain(notes)
                    .collect::<Vec<_>>()
                    .join("\n  ")
            )
        }
        Err(Misfit { line, message }) => {
            format!("{input:?}\n  error on line {}: {message}\n", line + 1)
        }
    };
    expected.assert_eq(&inputs.iter().map(outcome).collect::<String>());
}

#[test]
fn tables() {
    let inputs = [
        "a,b\nb,c",
        "\u{feff}Staff 2026;;\r\n;;\r\nid;name;Parent ID\r\n1;Zoë;\r\n2;\"B; C\";1\r\n",
        "sep=|\nx|y|0,5\nx|z|1,5",
        ",source,target\n0,a,b\n1,b,c",
        "top\nann\ttop\nbo\ttop",
        "links\nlinks,rechts\nrechts,'=1+1",
        "Knoten,Vater\n1,NULL\n2,1",
        "id,parent\n1,0\n2,1",
        ",name,id,parent\n0,a,1,\n1,b,2,1.0\n2,c,3,2.0",
        "section,parent\n1.0,\n1.1,1.0\n1,1.0",
        "Chef,Team\na,b\nb,c",
        "u,v\nv,w",
        ",2\n1,3",
        "1,\n",
        "a,\"b\nc\"",
        "1 2\n2 3",
    ];
    check(
        &inputs,
        |input| csv::read(input, None),
        expect![[r#"
            "a,b\nb,c"
              a - b / b - c
            "\u{feff}Staff 2026;;\r\n;;\r\nid;name;Parent ID\r\n1;Zoë;\r\n2;\"B; C\";1\r\n"
              1: / 2 - 1
              line 1 is taken as a title: `Staff 2026`
              line 3 is taken as a header: `id,name,Parent ID`
              the edges are in columns 1 and 3; ignored 1 other column
            "sep=|\nx|y|0,5\nx|z|1,5"
              x - y / x - z
              the edges are in columns 1 and 2; ignored 1 other column
            ",source,target\n0,a,b\n1,b,c"
              a - b / b - c
              line 1 is taken as a header: `,source,target`
              the edges are in columns 2 and 3; ignored 1 other column
            "top\nann\ttop\nbo\ttop"
              top / ann - top / bo - top
            "links\nlinks,rechts\nrechts,'=1+1"
              links / links - rechts / rechts - "=1+1"
            "Knoten,Vater\n1,NULL\n2,1"
              1: / 2 - 1
              line 1 is taken as a header: `Knoten,Vater`
              `NULL` on line 2 is taken as an empty cell
            "id,parent\n1,0\n2,1"
              1 - 0 / 2 - 1
              line 1 is taken as a header: `id,parent`
              the parent `0` is read as a vertex; if it marks the root, empty its cell
            ",name,id,parent\n0,a,1,\n1,b,2,1.0\n2,c,3,2.0"
              1: / 2 - 1 / 3 - 2
              line 1 is taken as a header: `,name,id,parent`
              a parent such as `1.0` is read as `1`
              the edges are in columns 3 and 4; ignored 2 other columns
            "section,parent\n1.0,\n1.1,1.0\n1,1.0"
              1.0 / 1.1 - 1.0 / 1 - 1.0
              line 1 is taken as a header: `section,parent`
            "Chef,Team\na,b\nb,c"
              error on line 1: cannot tell whether `Chef,Team` is a header or an edge: add `--header yes` or `--header no`
            "u,v\nv,w"
              error on line 1: cannot tell whether `u,v` is a header or an edge: add `--header yes` or `--header no`
            ",2\n1,3"
              2: / 1 - 3
            "1,\n"
              1:
            "a,\"b\nc\""
              error on line 1: a name cannot be empty or span lines, but found `b\u{a}c`
            "1 2\n2 3"
              error on line 1: expected two columns, separated by a comma, a semicolon, a tab or `|`; `--from tree` reads names separated by spaces
        "#]],
    );
}

#[test]
fn newick_trees() {
    let inputs = [
        "3 1\n((a:1e-2,a)95[x [y]],'it''s',node1);",
        "(a,b);\n(,)",
        "wrap\nped;",
        "(a,\n(b,c);",
        "(a:x,b);",
        "(a,b));",
        "('a",
    ];
    check(
        &inputs,
        newick::read,
        expect![[r#"
        "3 1\n((a:1e-2,a)95[x [y]],'it''s',node1);"
          node2 - 95 / 95 - a / 95 - a_2 / node2 - it's / node2 - node1
          line 1 is taken as a count line, and ignored
          branch lengths are ignored
          comments are ignored
          made up names, such as `node1` or `a_2`, for 2 unnamed or repeated nodes
        "(a,b);\n(,)"
          @tree / node1 - a / node1 - b / @tree / node1 - node2 / node1 - node3
          made up names, such as `node1` or `a_2`, for 4 unnamed or repeated nodes
        "wrap\nped;"
          wrapped
          words with only a space or a line break between them are read as one
        "(a,\n(b,c);"
          error on line 2: expected `,` or `)`, found `;`
        "(a:x,b);"
          error on line 1: expected a branch length, found `x`
        "(a,b));"
          error on line 1: expected `;` after the tree, found `);`
        "('a"
          error on line 1: this label has no closing `'`
    "#]],
    );
}

#[test]
fn json_trees() {
    let inputs = [
        "[[0,1],\n[\"1\",\"x y\",9]]",
        "[-1,0,0]",
        "[0,1,1]",
        "[2,-1,1]",
        "[1,null,2]",
        "[[0,1],\n[2]]",
        "[[0,1],\n\n",
        "[-1,-1]",
        "{\"a\":1}",
    ];
    check(
        &inputs,
        json::read,
        expect![[r#"
        "[[0,1],\n[\"1\",\"x y\",9]]"
          0 - 1 / 1 - "x y"
          the edges' third items are ignored
        "[-1,0,0]"
          0 - 1 / 0 - 2
        "[0,1,1]"
          1 - 2 / 1 - 3
        "[2,-1,1]"
          2 - 0 / 1 - 2
          the parents are taken as indices from 0
        "[1,null,2]"
          error on line 1: expected a parent's number, or -1 for the root, found `null`; level-order arrays are not read
        "[[0,1],\n[2]]"
          error on line 2: expected an edge such as `[0, 1]`, found `[2]`
        "[[0,1],\n\n"
          error on line 3: EOF while parsing a value; JSON input is a list of edges, a list of parents, or what `--to json` writes
        "[-1,-1]"
          error on line 1: a list of all 2 parents marks one root, by 0, -1 or itself, but this one marks 2
        "{\"a\":1}"
          error on line 1: missing field `trees`; JSON input is a list of edges, a list of parents, or what `--to json` writes
    "#]],
    );
}

#[test]
fn given_layouts() {
    let layout = "tests, n q, values, parents, skip q".parse().unwrap();
    let inputs = [
        "2\n3 1\n7 7 7\n1 1\nask\n1 0\n5",
        "1\n3 0\nRGB\n0 0",
        "1\n3 0\n7 7 7\n2 -1 1",
        "1\n3 0\n7 7 7\n1 9",
        "1\n3 0\n7\n1 1",
        "1\n3 2\n7 7 7\n1 1\nask",
        "1\n3 0\n7 7 7\n1 1\nask",
        "99999999999\n0 1",
    ];
    check(
        &inputs,
        |input| contest::read(input, &layout),
        expect![[r#"
        "2\n3 1\n7 7 7\n1 1\nask\n1 0\n5"
          2 / 3 / 1 2 / 1 3 / 1
          ignored 3 lines, the first being line 3
        "1\n3 0\nRGB\n0 0"
          3 / 0 1 / 0 2
          ignored line 3
        "1\n3 0\n7 7 7\n2 -1 1"
          error on line 4: these parents make one tree if the vertices start at 0, and another if they start at 1: write `parents0` or `parents1` in the layout
        "1\n3 0\n7 7 7\n1 9"
          error on line 4: the parent of vertex 3 is 9, which is outside 1..3
        "1\n3 0\n7\n1 1"
          error on line 3: expected a line of 2 or 3 parents, found 1 number
        "1\n3 2\n7 7 7\n1 1\nask"
          error on line 5: expected more of the 2 lines that `skip q` ignores after this line, but the file ends
        "1\n3 0\n7 7 7\n1 1\nask"
          error on line 5: expected the end of the file after `tests, n q, values, parents, skip q`, but found 1 line more; `skip q` or `rest` ignores lines
        "99999999999\n0 1"
          error on line 2: expected `n` to be from 1 to 10,000,000, found 0
    "#]],
    );
}

#[test]
fn auto_accepts_only_what_is_certain() {
    let inputs = [
        "5 2\n1 2 9\n2 3 9\n2 4 9\n4 5 9\n1 4\n3 3",
        "4\n1 1 2\n1 2 3",
        "4 5\n1 2\n2 3\n3 4\n4 1\n1 3",
        "5\n1 2\n2 3\n3 1\n4 5",
        "hello",
    ];
    let read = |input: &str| {
        guess::layout(input)
            .map(|(layout, converted)| Converted { notes: vec![layout.to_string()], ..converted })
    };
    check(
        &inputs,
        read,
        expect![[r#"
        "5 2\n1 2 9\n2 3 9\n2 4 9\n4 5 9\n1 4\n3 3"
          5 / 1 2 / 2 3 / 2 4 / 4 5
          n q, edges, skip q
        "4\n1 1 2\n1 2 3"
          error on line 1: several layouts fit, and give different trees; choose one:
        --layout 'n, values, parents' would drop line 2
        --layout 'n, parents, values' would drop line 3
        "4 5\n1 2\n2 3\n3 4\n4 1\n1 3"
          error on line 1: no layout gives valid trees and accounts for every line:
        --layout 'n q, edges, rest' would drop 2 lines, the first being line 5
        "5\n1 2\n2 3\n3 1\n4 5"
          error on line 1: no layout gives valid trees and accounts for every line:
        --layout 'n, edges' fits the lines, and shows why they make no tree
        "hello"
          error on line 1: no layout gives valid trees and accounts for every line; describe the file's lines, as in --layout 'n q, values, edges, skip q'
    "#]],
    );
}

#[test]
fn bad_layouts_are_explained() {
    let layouts = [
        "edges",
        "n, edges, skip q",
        "n, values",
        "n n, edges",
        "n, edges, rest, skip",
        "n, egdes",
    ];
    expect![[r#"
        `edges` needs a header before it that names `n`
        `skip q` needs a header before it that names `q`
        a layout needs exactly one `edges` or `parents`
        `n` names two numbers
        nothing can follow `rest`
        `egdes` is no part of a layout; the parts are `tests` (first), a header such as `n q`, `edges`, `parents`, `values`, `skip`, `skip q` and `rest`"#]]
        .assert_eq(&layouts.map(|text| text.parse::<layout::Layout>().unwrap_err()).join("\n"));
}

#[test]
fn a_seed_fixes_the_output_for_good() {
    let tree = Generator::new(7).tree(6, Shape::Random, true);
    expect![[r#"
        6
        2 5
        4 2
        1 4
        3 6
        3 5
    "#]]
    .assert_eq(&contest::write(&[tree], false));
}

#[test]
fn every_shape_is_a_tree_and_random_is_uniform() {
    let mut generator = Generator::new(1);
    for shape in <Shape as clap::ValueEnum>::value_variants() {
        let trees: Vec<_> = (1..40).map(|n| generator.tree(n, *shape, n % 2 == 0)).collect();
        assert_eq!(solve_if_clean(&contest::write(&trees, true)).unwrap().len(), 39);
    }
    let mut seen = HashMap::<_, u32>::new();
    for _ in 0..16_000 {
        *seen.entry(generator.tree(4, Shape::Random, false).edges).or_default() += 1;
    }
    assert!(seen.len() == 16 && seen.values().all(|count| (880..1120).contains(count)), "{seen:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_format_reads_back(
        trees in prop::collection::vec(testing::tree_edges(1..9), 1..4),
        names in prop::collection::btree_set("[1-9]|null|source|target|[a=+'\"\\\\ ,;|#()\\[:_\té🌳-]{1,4}", 8),
    ) {
        let names: Vec<String> = names.iter().map(|name| Name::new(name).spelled()).collect();
        let tree = |edges: &Vec<[usize; 2]>| {
            format!("@tree\n{}:\n", names[0]) + &edges.iter().map(|&[a, b]| format!("{} - {}\n", names[a], names[b])).collect::<String>()
        };
        invariants::round_trips(&Document::new(&trees.iter().map(tree).collect::<String>()));
    }

    #[test]
    fn readers_survive_any_text(text in "[0-3a(),;:\\[\\]'\" \n\r-]{0,24}") {
        invariants::readers(&text);
    }
}
