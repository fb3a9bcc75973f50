use expect_test::expect;
use proptest::prelude::*;

use super::measures::Measures;
use super::*;
use crate::document::Document;
use crate::features::prose::Style;
use crate::notation::Name;
use crate::testing::{self, fixture_under, reading, seeded};
use crate::text::{Edit, Point, Range};
use crate::work;

const QUERIES: &str = "n q, values, edges, skip q";
const SAMPLE: &str = "5 2\n4 2 5 2 1\n1 2 10\n1 3 4\n3 4 7\n3 5 1\n2 5\n4 4\n";

fn annotated(reading_name: &str, text: &str, root: Option<&str>) -> String {
    let document = Document::read(text, reading(reading_name));
    let hints = hints(&document, document.text().whole(), root.map(Name::new).as_ref(), usize::MAX);
    let edits = hints.into_iter().map(|hint| Edit::insert(hint.at, format!("‹{}›", hint.label)));
    document.text().after_edits(edits.collect())
}

fn all_annotated(inputs: &[(&str, &str)]) -> String {
    Vec::from_iter(inputs.iter().map(|(reading, text)| annotated(reading, text, None))).join("\n\n")
}

fn hovers(reading: &str, marked: &[&str]) -> String {
    let text = |marked: &&str| {
        let (document, point) = fixture_under(reading, marked);
        hover(&document, point, None, Style::Plain).map_or("none".into(), |hover| hover.text)
    };
    Vec::from_iter(marked.iter().map(text)).join("\n\n")
}

#[test]
fn an_edge_is_hinted_by_its_lower_end_under_any_root() {
    let roots = [None, Some("4"), Some("nobody")].map(|root| annotated(QUERIES, SAMPLE, root));
    assert_eq!(roots[0], roots[2]);
    expect![[r#"
        5 2
        ‹1:›4 ‹2:›2 ‹3:›5 ‹4:›2 ‹5:›1
        1 2 10‹vertex 2 · depth 1 · size 1›
        1 3 4‹vertex 3 · depth 1 · size 3›
        3 4 7‹vertex 4 · depth 2 · size 1›
        3 5 1‹vertex 5 · depth 2 · size 1›
        2 5
        4 4

        5 2
        ‹1:›4 ‹2:›2 ‹3:›5 ‹4:›2 ‹5:›1
        1 2 10‹vertex 2 · depth 3 · size 1›
        1 3 4‹vertex 1 · depth 2 · size 2›
        3 4 7‹vertex 3 · depth 1 · size 4›
        3 5 1‹vertex 5 · depth 2 · size 1›
        2 5
        4 4
    "#]]
    .assert_eq(&roots[..2].join("\n"));
}

#[test]
fn each_entry_has_its_vertex_before_it() {
    expect![[r#"
        4
        ‹2:›1 ‹3:›1 ‹4:›3
        ‹2:›10 ‹3:›20 ‹4:›30

        3
        ‹1:›2 ‹2:›-1 ‹3:›2 # bosses
        ‹1:›R‹2:›日‹3:›B

        3
        ‹0:›7,‹1:›8,‹2:›9
        0 1‹vertex 1 · depth 1 · size 1›
        2 0‹vertex 2 · depth 1 · size 1›

        3
        2 1‹vertex 2 · depth 1 · size 2›
        2 3‹vertex 3 · depth 2 · size 1›
        ‹2:›50 ‹3:›60

        2‹vertex 1 · depth 0 · size 2›
        ‹1:›1 1
          ‹2:›2 2
        ‹2:›1 70‹vertex 2 · depth 1 · size 1›

        3
        ‹1:›0‹depth 1 · size 1›
        ‹2:›2 3 1‹depth 0 · size 3›
        ‹3:›0‹depth 1 · size 1›

        2
        ‹1:›0 0‹depth 1 · size 1›
        ‹2:›0 1‹depth 0 · size 2›

        4 2
        1 2‹vertex 2 · depth 1 · size 3›
        2 3‹vertex 3 · depth 2 · size 2›
        3 4‹vertex 4 · depth 3 · size 1›
        1 4

        2
        1‹vertex 1 · depth 0 · size 1›
        ‹1:›9
        2
        ‹1:›1‹2:›0
        2 1‹vertex 2 · depth 1 · size 1›

        [‹0:›1, ‹1:›-1, ‹2:›1]"#]]
    .assert_eq(&all_annotated(&[
        ("n, parents, values", "4\n1 1 3\n10 20 30"),
        ("n, parents, values", "3\n2 -1 2 # bosses\nR日B"),
        ("n, values, edges", "3\n7,8,9\n0 1\n2 0"),
        ("n, edges, values", "3\n2 1\n2 3\n50 60"),
        ("n, skip n, parent-lines", "2\n1 1\n  2 2\n1 70"),
        ("n, children", "3\n0\n2 3 1\n0"),
        ("n, left-right", "2\n0 0\n0 1"),
        ("n q, edges, values", "4 2\n1 2\n2 3\n3 4\n1 4"),
        ("tests, n, values, edges", "2\n1\n9\n2\n10\n2 1"),
        ("json", "[1, -1, 1]"),
    ]));
}

#[test]
fn a_crowded_line_has_short_hints_and_none_inside_an_edge() {
    expect![[r#"
        @tree t
        b‹d0 s6› - a‹d1 s5› - c‹d2 s4› # chain
        c: d‹d3 s1› e‹d3 s2›
        e f 2.5‹f · depth 4 · size 1›
        @play a: b

        1‹vertex 1 · depth 0 · size 1›

        [[0,1,5]‹0: d0 s3›‹1: d1 s2›,[1,2,7]‹2: d2 s1›]

        a‹depth 0 · size 3›
          b‹depth 1 · size 1›
          b‹b_2 · depth 1 · size 1›"#]]
    .assert_eq(&all_annotated(&[
        ("tree", "@tree t\nb - a - c # chain\nc: d e\ne f 2.5\n@play a: b"),
        ("tree", "1"),
        ("json", "[[0,1,5],[1,2,7]]"),
        ("outline", "a\n  b\n  b"),
    ]));
}

#[test]
fn a_broken_tree_keeps_its_hints() {
    expect![[r#"
        1 2‹vertex 2 · depth 1 · size 2?›
        2 3‹vertex 3 · depth 2 · size 1?›
        3 1‹vertex 3 · depth 2 · size 1?›
        5 4‹vertex 4 · depth 1 · size 3?›
        4 - 6‹d2 s2?› - 7‹d3 s1?›
        x y z‹y · depth 1 · size 1?›"#]]
    .assert_eq(&all_annotated(&[("tree", "1 2\n2 3\n3 1\n5 4\n4 - 6 - 7\nx y z")]));
}

#[test]
fn a_described_query_names_only_its_vertices() {
    let layout = "n q, edges, queries q(1 u 1..9 v | 2 1..9 v)";
    let hover = |query: &str| hovers(layout, &[&format!("4 1\n1 2\n2 3\n2 4\n{query}")]);
    assert_eq!(hover("$01 3 2 4"), "Vertices 3 and 4: 3 - 2 - 4, 2 edges, meeting at 2");
    assert!(hover("2 $03 4").starts_with("Vertex 4\n"));
}

#[test]
fn hovers_describe_vertices_labels_and_the_tree() {
    let at = |old: &str, new: &str| SAMPLE.replacen(old, new, 1);
    let marked =
        [at("3 4 7", "$03 4 7"), at("4 2 5", "$04 2 5"), at("3 4 7", "3 4 $07"), at("5", "$05")];
    expect![[r#"
        Vertex 3 labelled 5
        - parent: 1, by an edge labelled 4
        - children: 4 and 5
        - depth: 1 below the root 1, weighted depth 4
        - subtree: 3 vertices
        - largest component without it: 2 vertices

        Vertex 1 labelled 4
        - parent: none, as it is the root
        - children: 2 and 3
        - depth: 0
        - subtree: 5 vertices
        - largest component without it: 3 vertices

        Vertex 4 labelled 2
        - parent: 3, by an edge labelled 7
        - children: none
        - depth: 2 below the root 1, weighted depth 11
        - subtree: 1 vertex
        - largest component without it: 4 vertices

        This tree has 5 vertices, and hangs from 1.
        - height: 2 edges, down to 4
        - leaves: 3
        - diameter: 3 edges, between 4 and 2
        - centroid: 3"#]]
    .assert_eq(&hovers(QUERIES, &marked.each_ref().map(String::as_str)));
    expect![[r#"
        Vertex a
        - parent: none, as it is the root
        - children: b, c, d, e, f, g, h, i and 2 more
        - depth: 0
        - subtree: 11 vertices
        - largest component without it: 1 vertex

        This tree has 11 vertices, and hangs from a.
        - height: 1 edge, down to b
        - leaves: 10
        - diameter: 2 edges, between b and c
        - centroid: a

        Vertex d
        - parent: c, by an edge labelled 5
        - children: none
        - depth: 1 below the root c, weighted depth 5
        - subtree: 1 vertex
        - largest component without it: 1 vertex

        The tree has errors, and mending them may change this."#]]
    .assert_eq(&hovers("tree", &["$0a: b c d e f g h i j k", "a b\nc $0d 5"]));
}

#[test]
fn a_label_on_its_vertexs_line_describes_the_vertex() {
    let hover = hovers("dot", &["graph {\na -- b\nb [label=\"$0x &amp; y\"]\n}"]);
    assert!(hover.starts_with("Vertex b labelled x & y\n"), "{hover}");
}

#[test]
fn a_record_on_several_lines_names_each_vertex() {
    let records = annotated("json", "[{\"id\": 1},\n{\"id\": 2,\n\"parent\": 1\n}]", None);
    assert!(
        records.contains("2,‹vertex 2 · depth 1 · size 1›\n\"parent\": 1‹vertex 1 · depth 0"),
        "{records}"
    );
}

#[test]
fn a_number_is_split_among_the_edges_only_if_it_is_bits() {
    let hints = ["250", "101", "abc"]
        .map(|line| annotated("n, values, edges", &format!("4\n{line}\n1 2\n1 3\n3 4"), None));
    let lines = hints.each_ref().map(|text| text.lines().nth(1).unwrap());
    assert_eq!(lines, ["250", "‹2:›1‹3:›0‹4:›1", "‹2:›a‹3:›b‹4:›c"]);
}

#[test]
fn the_cursor_chooses_the_vertices_of_a_query() {
    let queries = ["$02 5", "2 5$0", "$04 4", "$02 4 5", "2 $04 5", "$0? 4 x 2 99", "$07 8"];
    let marked = queries
        .map(|query| SAMPLE.replace("2 5\n4 4", &format!("{query}\n{}", query.replace("$0", ""))));
    expect![[r#"
        As vertices 2 and 5: 2 - 1 - 3 - 5, 3 edges, weight 15, meeting at 1

        As vertices 2 and 5: 2 - 1 - 3 - 5, 3 edges, weight 15, meeting at 1

        As vertices 4 and 4: 4, 0 edges, meeting at 4

        As vertices 2 and 4: 2 - 1 - 3 - 4, 3 edges, weight 21, meeting at 1

        As vertices 4 and 5: 4 - 3 - 5, 2 edges, weight 8, meeting at 3

        As vertices 4 and 2: 4 - 3 - 1 - 2, 3 edges, weight 21, meeting at 1

        none"#]]
    .assert_eq(&hovers(QUERIES, &marked.each_ref().map(String::as_str)));
    let mixed = SAMPLE.replace("2 5\n4 4", "$01 4 5\n2 3");
    assert!(hovers(QUERIES, &[&mixed]).starts_with("As vertices 4 and 5:"));
    let special = hovers("n k, edges, values", &["4 2\n1 2\n2 3\n3 4\n1 $04"]);
    assert!(special.starts_with("As a vertex:\n\nVertex 4\n"), "{special}");
}

#[test]
fn a_long_path_is_told_by_its_ends() {
    let edges = String::from_iter((1..40).map(|vertex| format!("{vertex} {} 0.1\n", vertex + 1)));
    expect!["As vertices 40 and 3: 40 - 39 - 38 - 37 - 36 - … - 7 - 6 - 5 - 4 - 3, 37 edges, weight 3.7, meeting at 3"].assert_eq(&hovers("n q, edges, skip q", &[&format!("40 1\n{edges}$040 3")]));
}

#[test]
fn labels_make_no_markup() {
    let (document, point) = fixture_under("n, values, edges", "2\n`a` [x](y)\u{1b}\n1 $02 **b**`");
    let text = hover(&document, point, None, Style::Markdown).unwrap().text;
    expect![[r#"
        **Vertex** `2` labelled `[x](y)\u{1b}`
        - parent: `1`, by an edge labelled `` **b**` ``
        - children: none
        - depth: 1 below the root `1`
        - subtree: 1 vertex
        - largest component without it: 1 vertex"#]]
    .assert_eq(&text);
}

#[test]
fn no_hint_at_the_end_of_a_line_starts_with_a_digit() {
    let inputs = [
        ("tree", "1 2 10\n2 \"3rd\""),
        ("n, parent-lines", "3\n1\n1"),
        ("csv", "1,2\n2,3"),
        ("json", "[[0,1],[1,2]\n,[2,3],[3,4]\n]"),
        ("newick", "((1,1),2,1\n);"),
    ];
    for (name, text) in inputs {
        let document = Document::read(text, reading(name));
        let mut at_ends = hints(&document, document.text().whole(), None, usize::MAX);
        at_ends.retain(|hint| hint.at == document.text().line_range(hint.at.line).end);
        assert!(!at_ends.is_empty(), "{text:?}");
        assert!(!at_ends.iter().any(|it| it.label.starts_with(char::is_numeric)), "{at_ends:?}");
    }
}

#[test]
fn every_hint_explains_its_own_vertex() {
    let document = Document::read(SAMPLE, reading(QUERIES));
    let hints = hints(&document, document.text().whole(), None, usize::MAX);
    assert_eq!(hints.len(), 9);
    for hint in hints {
        let text = on_hint(&document, hint.at, &hint.label, None, Style::Plain).unwrap();
        assert!(
            text.starts_with(&format!(
                "Vertex {} ",
                &hint.label.trim_start_matches("vertex ")[..1]
            )),
            "{text}"
        );
    }
}

#[test]
fn among_decimal_commas_a_point_may_group_thousands() {
    let weight = |other: &str, label: &str| {
        let text = format!("from;to;km\na;b;{label}\nb;c;{other}");
        let document = Document::read(&text, reading("csv"));
        let rooted = Rooted::new(document.source(), document.tree(0).unwrap(), None).unwrap();
        let ends = ["a", "b"].map(|name| rooted.tree.vertex(&Name::new(name)).unwrap());
        rooted.path_weight(ends).map(|weight| weight.to_string())
    };
    assert_eq!([weight("2,5", "1.200"), weight("2,5 km", "-12.000 km")], [None, None]);
    let sure = [weight("1,200.5", "1.200"), weight("2,5", "1.2"), weight("2,5", "0.200")];
    assert_eq!(sure.map(Option::unwrap), ["1.2", "1.2", "0.2"]);
}

#[test]
fn hints_parse_only_the_lines_in_view() {
    const SIZE: usize = 5000;
    let edges = String::from_iter((1..SIZE).map(|vertex| format!("{vertex} {} 7\n", vertex + 1)));
    let text = format!("{SIZE}\n{}\n{edges}", "5 ".repeat(SIZE));
    let document = Document::read(&text, reading("n, values, edges"));
    let lines = Range { start: Point::default(), end: Point { line: 62, column: 0 } };
    let mut found = Vec::new();
    let work = work::measure(|| found = hints(&document, lines, None, usize::MAX));
    assert_eq!(
        (found.len(), found.last().unwrap().label.as_str()),
        (1060, "vertex 61 · depth 60 · size 4940")
    );
    assert!(work.parses < 70, "{work:?}");
}

/// The vertices from `vertex` up to `root`, found by a search through all the edges.
fn way_up(edges: &[[usize; 2]], root: usize, vertex: usize) -> Vec<usize> {
    let mut ways = vec![vec![root]];
    while let Some(way) = ways.pop() {
        if way[0] == vertex {
            return way;
        }
        for &[a, b] in edges.iter().filter(|ends| ends.contains(&way[0])) {
            if !way.contains(&(a + b - way[0])) {
                ways.push([&[a + b - way[0]], &way[..]].concat());
            }
        }
    }
    unreachable!("a tree is connected")
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn depths_sizes_and_paths_agree_with_a_naive_twin(
        edges in testing::tree_edges(2..30),
        weights in prop::collection::vec(any::<i64>(), 30),
        picks in prop::collection::vec(any::<[usize; 3]>(), 4),
    ) {
        let n = edges.len() + 1;
        // An edge's weight goes by its second end, which no other edge has. Half are written backwards.
        let line = |&[a, b]: &[usize; 2]| if b % 2 == 0 { format!("{a} {b} {} 777\n", weights[b]) } else { format!("{b} {a} {}\n", weights[b]) };
        let document = Document::read(&format!("{n}\n{}", String::from_iter(edges.iter().rev().map(line))), reading("n, edges"));
        let tree = document.tree(0).unwrap();
        let vertex = |number: usize| tree.vertex(&Name::Number(number as u64)).unwrap();
        for [root, a, b] in picks.into_iter().map(|picks| picks.map(|pick| pick % n)) {
            let rooted = Rooted::new(document.source(), tree, Some(&Name::Number(root as u64))).unwrap();
            let ways = Vec::from_iter((0..n).map(|it| way_up(&edges, root, it)));
            let size = |it: usize| ways.iter().filter(|way| way.contains(&it)).count();

            let expected = edges.iter().rev().map(|ends| {
                let lower = *ends.iter().max_by_key(|&&end| ways[end].len()).unwrap();
                format!("vertex {lower} · depth {} · size {}", ways[lower].len() - 1, size(lower))
            });
            let found = hints(&document, document.text().whole(), Some(tree.name(rooted.root)), usize::MAX);
            assert_eq!(Vec::from_iter(found.into_iter().map(|hint| hint.label)), Vec::from_iter(expected));

            let (ends, path) = ([a, b].map(vertex), way_up(&edges, b, a));
            let steps = tree.paths().edges(ends, usize::MAX);
            assert!(steps.iter().map(|edge| edge.ends).eq(path.windows(2).map(|pair| [pair[0], pair[1]].map(vertex))));
            let weight: i128 = path.windows(2).map(|pair| i128::from(weights[pair[0].max(pair[1])])).sum();
            assert_eq!(rooted.path_weight(ends).unwrap().to_string(), weight.to_string());
            let ancestor = *ways[a].iter().find(|it| ways[b].contains(it)).unwrap();
            assert_eq!(rooted.ancestor(ends), vertex(ancestor));
            assert_eq!(rooted.edge_up(ends[0]).map(|edge| edge.ends[1]), ways[a].get(1).map(|&it| vertex(it)));

            let measures = Measures::of(&rooted);
            let distance = |[a, b]: [usize; 2]| {
                let shared = ways[a].iter().filter(|it| ways[b].contains(it)).count();
                ways[a].len() + ways[b].len() - 2 * shared
            };
            let diameter = (0..n * n).map(|pair| distance([pair / n, pair % n])).max().unwrap();
            assert_eq!(measures.height, ways.iter().map(Vec::len).max().unwrap() - 1);
            assert_eq!(measures.leaves, (0..n).filter(|&it| size(it) == 1).count());
            assert_eq!([measures.diameter, tree.paths().distance(measures.diameter_ends)], [diameter; 2]);
        }
    }

    #[test]
    fn the_hints_of_a_range_are_those_of_the_file_that_lie_in_it(
        edges in testing::tree_edges(3..9),
        form in 0..5_usize,
        ends in any::<[(usize, usize); 2]>(),
    ) {
        let (n, each) = (edges.len() + 1, |write: fn(usize, usize) -> String| String::from_iter(edges.iter().map(|&[a, b]| write(a, b))));
        let (reading_name, text) = match form {
            0 => ("n, values, edges", format!("{n}\n{}\n{}", "123 ".repeat(n), each(|a, b| format!("{a} {b} 5\n")))),
            1 => ("n, parents", format!("{n}\n{}", each(|a, _| format!("0{a}  ")))),
            2 => ("json", format!("[{}[0, 99, 5]]", each(|a, b| format!("[{a}, {b}, 5], ")))),
            3 => ("n, children", format!("{n}\n{}{}\n{}", n - 1, each(|_, b| format!(" {b}")), "0\n".repeat(n - 1))),
            _ => ("tree", each(|a, b| format!("v{a}: v{b} w{b}\n"))),
        };
        let document = Document::read(&text, reading(reading_name));
        let [a, b] = ends.map(|(line, column)| {
            let line = line % document.text().line_count();
            Point { line, column: column % (document.text().line_range(line).end.column + 1) }
        });
        let range = Range { start: a.min(b), end: a.max(b) };
        let mut all = hints(&document, document.text().whole(), None, usize::MAX);
        assert!(!all.is_empty());
        all.retain(|hint| range.start <= hint.at && hint.at <= range.end);
        assert_eq!(hints(&document, range, None, usize::MAX), all, "{text:?} {range:?}");
    }
}
