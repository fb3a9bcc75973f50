//! Labels, roots, paths and overlays in pictures.

use expect_test::{expect, expect_file};
use proptest::prelude::*;

use super::weight;
use crate::document::Document;
use crate::draw::{Options, Preview, Wishes, dot, preview_at, scene_of_tree, svg, text};
use crate::features::overlay::{Overlay, Tokens};
use crate::features::view::View;
use crate::notation::Name;
use crate::testing::{self, fixture_under, seeded};
use crate::text::Point;

const QUERIES: &str = "n q, values, edges, skip q";
const SAMPLE: &str = "5 1\n4 2 5 2 1\n1 2 10\n1 3 4\n3 4 7\n3 5 1\n2 $05\n";

fn structure() -> Wishes<'static> {
    Wishes { view: View::Structure, ..Wishes::default() }
}

fn preview(reading: &str, marked: &str, wishes: Wishes<'_>) -> Preview {
    let (mut document, point) = fixture_under(reading, marked);
    preview_at(&mut document, point, wishes).unwrap()
}

fn drawn(reading: &str, marked: &str, wishes: Wishes<'_>, width: usize) -> String {
    text::render(&preview(reading, marked, wishes).scene, width).text
}

fn overlay(output: &str, expected: &str) -> Overlay {
    Overlay::new(Tokens::new("run/out.txt", output), Some(Tokens::new("ans.txt", expected)))
}

#[test]
fn a_query_marks_its_path_among_the_labels() {
    expect![[r#"
        5 vertices · root 1 · centroid 3

            [1: 4]
           ┌───┴───┐
           │10     │4
        [2: 2]  [3: 5]
               ┌───┴───┐
               │7      │1
             4: 2   [5: 1]

        2 - 1 - 3 - 5, 3 edges, weight 15, meeting at 1
    "#]]
    .assert_eq(&drawn(QUERIES, SAMPLE, structure(), 80));
    let overlay = overlay("5 1 3 1 1", "5 1 4 1 1");
    let scene = preview(QUERIES, SAMPLE, Wishes { overlay: Some(&overlay), ..structure() }).scene;
    expect_file!["../snapshots/structure.svg"].assert_eq(&svg::render(&scene));
}

#[test]
fn a_wide_tree_lies_on_its_side_with_its_labels() {
    let edges =
        String::from_iter((2..=6).map(|child| format!("1 {child} {}\n", 10_i64.pow(child))));
    expect![[r#"
        6 vertices · root 1 · centroid 1

                ┌───── 100 ─ 2: G
                ├──── 1000 ─ 3: B
        1: R ───┼─── 10000 ─ 4: R
                ├── 100000 ─ 5: G
                └─ 1000000 ─ 6: B
    "#]]
    .assert_eq(&drawn("n, values, edges", &format!("$06\nRGBRGB\n{edges}"), structure(), 20));
}

#[test]
fn a_pinned_root_stays_on_top_of_a_game_and_has_no_bars() {
    let root = Name::new("c");
    let wishes = Wishes { root: Some(&root), ..Wishes::default() };
    expect![[r#"
        4 vertices · If Alice picks b, she wins

                  c
             ★ Alice (2)
             ┌────┴─────┐
             │-1        │0.5
            [b]         d
        ★ Alice (2)  Bob (3)
             │
             │3
             a
          Bob (3)
    "#]]
    .assert_eq(&drawn("tree", "a $0b 3\nb c -1\nc d 0.5", wishes, 80));
}

#[test]
fn nothing_moves_with_the_cursor() {
    let plain = SAMPLE.replace("$0", "");
    let pictures = [0, 6, 17, plain.len() - 1].map(|at| {
        let picture =
            drawn(QUERIES, &format!("{}$0{}", &plain[..at], &plain[at..]), structure(), 80);
        let rows =
            picture.lines().take(9).map(|row| row.replace(['[', ']'], " ").trim_end().to_owned());
        Vec::from_iter(rows)
    });
    assert!(pictures.iter().all(|picture| *picture == pictures[0]), "{pictures:#?}");
}

#[test]
fn a_lone_child_keeps_its_side_while_it_is_the_child() {
    let marked = "$04\n2 0 a\n0 3 b\n4 0 c\n0 0 d\n";
    let root = Name::new("3");
    let pictures = [None, Some(&root)]
        .map(|root| drawn("n, left-right", marked, Wishes { root, ..structure() }, 80));
    expect![[r#"
        4 vertices · root 1 · centroids 2, 3

              1: a
           ┌────┘
         2: b
           └────┐
              3: c
           ┌────┘
         4: d

        4 vertices · pinned root 3 · centroids 2, 3

             3: c
           ┌───┴───┐
         2: b    4: d
           │
         1: a
    "#]]
    .assert_eq(&pictures.join("\n"));
}

#[test]
fn a_repeated_name_is_drawn_as_it_is_written() {
    expect![[r#"
        5 vertices · root "+" · centroid "+_2"

          ["+"]
         ┌──┴──┐
         x    "+"
             ┌─┴──┐
             x    1
    "#]]
    .assert_eq(&drawn("outline", "$0+\n  x\n  +\n    x\n    1\n", structure(), 80));
}

#[test]
fn labels_and_tokens_stay_text_and_are_shortened() {
    let long = "9".repeat(60);
    let marked = format!("$03\n</text><b> \"&\\N\u{1b} {long}\n1 2 <i>\n1 3 {long}\n");
    let overlay = overlay(&format!("<u>\u{1b} 1 {long}1"), &format!("\"x 1 {long}2"));
    let wishes = Wishes { overlay: Some(&overlay), ..structure() };
    let scene = preview("n, values, edges", &marked, wishes).scene;
    let picture = svg::render(&scene);
    assert!(["<b>", "<i>", "<u>", "\u{1b}"].iter().all(|markup| !picture.contains(markup)));

    let (document, _) = fixture_under("n, values, edges", &marked);
    let tree = document.tree(0).unwrap();
    let on_tree = overlay.fit(&document).unwrap().on_tree(0, tree);
    let options = Options { view: View::Structure, overlay: Some(&on_tree), ..Options::default() };
    let mut graph = Vec::new();
    dot::write(&mut graph, document.source(), tree, options).unwrap();
    expect![[r##"
        3 vertices · root 1 · centroid 1

                           1: </text><b>
                          <u>\u{1b} ≠ "x
               ┌─────────────────┴─────────────────┐
               │<i>                                │99999999999999999999…
         2: "&\N\u{1b}               3: 999999999999999999999999…
              = 1        99999999…9999999999999991 ≠ 99999999…9999999999999992

        out.txt ≠ ans.txt at 2 of 3 vertices, first at 1.
        graph tree {
          label="out.txt ≠ ans.txt at 2 of 3 vertices, first at 1."; labelloc=t;
          ordering=out;
          node [shape=box, style="rounded,filled", fillcolor="#f5f7fa"];
          v0 [label="1\n</text><b>\n<u>\\u{1b} ≠ \"x", fillcolor="#ffe3e3", color="#cf1124"];
          v1 [label="2\n\"&amp;\\N\\u{1b}\n= 1"];
          v2 [label="3\n9999999999999999999999999999999999999999…\n99999999…9999999999999991 ≠ 99999999…9999999999999992", fillcolor="#ffe3e3", color="#cf1124"];
          v0 -- v1 [label="<i>"];
          v0 -- v2 [label="9999999999999999999999999999999999999999…"];
        }
    "##]].assert_eq(&(text::render(&scene, 100).text + &String::from_utf8(graph).unwrap()));
}

#[test]
fn a_deep_difference_is_reached_by_a_short_way() {
    let path = String::from_iter((1..5000).map(|vertex| format!("{vertex} {}\n", vertex + 1)));
    let overlay =
        overlay(&"0 ".repeat(5000), &format!("{}1 {}", "0 ".repeat(2999), "1 ".repeat(2000)));
    let wishes = Wishes { overlay: Some(&overlay), ..structure() };
    expect![[r#"
        5,000 vertices · root 1 · centroids 2500, 2501

              1
             = 0
              │
              2
             = 0
              │
              3
             = 0
              │
         +2,994 more
              │
            2998
             = 0
              │
            2999
             = 0
              │
            3000
            0 ≠ 1
              │
            3001
            0 ≠ 1
              │
         +1,999 more
        1,999 differ

        out.txt ≠ ans.txt at 2,001 of 5,000 vertices, first at 3000.
    "#]]
    .assert_eq(&drawn("tree", &format!("$05000\n{path}"), wishes, 80));
}

#[test]
fn an_overlay_goes_on_test_after_test() {
    let overlay = overlay("1 2\r\n3 4 5\r\n", "\u{feff}1 2 3 4 6");
    let wishes = Wishes { overlay: Some(&overlay), ..structure() };
    let pictures = ["2\n$02\n2 1\n3\nb c\na b", "2\n2\n2 1\n$03\nb c\na b"];
    expect![[r#"
        test 1 of 2 · 2 vertices · root 1 · centroids 1, 2

         1
        = 1
         │
         2
        = 2

        out.txt agrees with ans.txt here, and first differs in test 2.

        test 2 of 2 · 3 vertices · root b · centroid b

            b
           = 3
         ┌──┴──┐
         c     a
        = 4  5 ≠ 6

        out.txt ≠ ans.txt at 1 of 3 vertices, first at a.
    "#]]
    .assert_eq(&pictures.map(|marked| drawn("tree", marked, wishes, 80)).join("\n"));
    assert_eq!(
        preview("tree", "$0a b", wishes).overlay_error.unwrap(),
        "run/out.txt has 5 tokens, but the input has 2 vertices, and each needs one"
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_stub_counts_the_differences_that_it_hides(
        edges in testing::tree_edges(101..400),
        picks in prop::collection::vec(any::<usize>(), 1..6),
        number in 0..5_usize,
    ) {
        let mut document = Document::new(&String::from_iter(edges.iter().map(|[a, b]| format!("{a} {b}\n"))));
        let listing = document.tree(0).unwrap().listing();
        let wrong = Vec::from_iter(picks.iter().map(|pick| listing[pick % listing.len()]));
        let output = String::from_iter(listing.iter().map(|it| if wrong.contains(it) { "1 " } else { "0 " }));
        let overlay = overlay(&output, &"0 ".repeat(listing.len()));
        let wishes = Wishes { overlay: Some(&overlay), difference: Some(number), ..structure() };
        let nodes = preview_at(&mut document, Point::default(), wishes).unwrap().scene.nodes;
        let paths = document.tree(0).unwrap().paths();

        let is_below = |top, vertex| paths.is_on([nodes[0].vertex, vertex], top);
        let children = |index| nodes.iter().enumerate().filter(move |(_, node)| node.parent == Some(index));
        // The branch that a stub or a vertex stands in starts at a child of the vertex above it.
        let branch_of = |index: usize| {
            let above = nodes[nodes[index].parent?].vertex;
            let end = if nodes[index].is_stub() { children(index).next()?.1 } else { &nodes[index] };
            Some(paths.first_edge([above, end.vertex])?.ends[1])
        };
        for (index, stub) in nodes.iter().enumerate().filter(|(_, node)| node.is_stub()) {
            let (top, shown) = match branch_of(index) {
                Some(top) => (top, Vec::from_iter(children(index).map(|(_, node)| node.vertex))),
                None => (stub.vertex, children(stub.parent.unwrap()).filter_map(|(it, _)| branch_of(it)).collect()),
            };
            let is_hidden = |vertex| vertex != stub.vertex && is_below(top, vertex) && !shown.iter().any(|&it| is_below(it, vertex));
            let count = listing.iter().filter(|&&it| wrong.contains(&it) && is_hidden(it)).count();
            let told = stub.output.words.split(' ').next().unwrap().parse().unwrap_or(0);
            assert_eq!((told, stub.output.differs), (count, count > 0));
        }
    }

    #[test]
    fn a_folded_picture_shows_a_path_and_accounts_for_every_vertex(
        edges in testing::tree_edges(2..600),
        picks in any::<[usize; 3]>(),
        unfoldings in 0..3_usize,
    ) {
        let document = Document::new(&String::from_iter(edges.iter().map(|[a, b]| format!("{a} {b} {b}\n"))));
        let tree = document.tree(0).unwrap();
        let [root, a, b] = picks.map(|pick| (pick % tree.size()) as u32);
        let mut unfolded = Vec::new();
        for _ in 0..=unfoldings {
            let root_name = Some(tree.name(root));
            let options = Options { view: View::Structure, root: root_name, chosen: Some([a, b]), unfolded: &unfolded, ..Options::default() };
            let nodes = scene_of_tree(document.source(), tree, options).nodes;
            assert_eq!(nodes[0].vertex, root);
            assert_eq!(nodes.iter().map(|node| weight(&node.short_name)).sum::<usize>(), tree.size());
            for vertex in [a, b, tree.paths().ancestor(root, [a, b])] {
                assert!(nodes.iter().any(|node| node.vertex == vertex && !node.is_stub() && node.is_marked));
            }
            for node in nodes.iter().skip(1).filter(|node| !node.is_stub()) {
                // Each edge is labelled with its greater end.
                let parent = tree.paths().first_edge([node.vertex, root]).unwrap().ends[1];
                assert_eq!(node.edge_label, tree.name(node.vertex).max(tree.name(parent)).to_string());
                let above = &nodes[node.parent.unwrap()];
                assert!(above.is_stub() || above.vertex == parent);
            }
            unfolded.extend(nodes.iter().find(|node| node.is_stub()).map(|stub| stub.vertex));
        }
    }
}
