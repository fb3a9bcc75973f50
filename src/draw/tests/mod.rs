mod sheet;
mod structure;

use expect_test::{Expect, expect, expect_file};
use proptest::prelude::*;

use super::arrangement::{Arrangement, Block, Frame, Hang};
use super::detour::detour;
use super::*;
use crate::document::Document;
use crate::features::answers::Answers;
use crate::notation::{Name, Side};
use crate::testing::{self, fixture, seeded};

fn scene_at(marked: &str, wishes: Wishes<'_>) -> Scene {
    let (mut document, point) = fixture(marked);
    preview_at(&mut document, point, wishes).unwrap().scene
}

fn around(vertex: u32) -> Options<'static> {
    Options { chosen: Some([vertex; 2]), ..Options::default() }
}

fn check(marked: &str, width: usize, unfolded: &[Name], expected: Expect) {
    let scene = scene_at(marked, Wishes { unfolded, ..Wishes::default() });
    expected.assert_eq(&text::render(&scene, width).text);
}

#[test]
fn a_chosen_vertex_shows_its_proof() {
    check(
        "a - $0b - c - 日本語\nc: d e",
        80,
        &[],
        expect![[r#"
            6 vertices · If Alice picks b, Bob wins

                   [b]
                 Bob (4)
               ┌────┴─────┐
               a          c
            Bob (5)  ★ Alice (2)
                 ┌────────┼────────┐
              日本語      d        e
              Bob (5)  Bob (5)  Bob (5)

                              ┌ n/2 = 3
            via c ████████████┊████         4 is over half
            via a ████        ┊             1
        "#]],
    );
}

#[test]
fn a_wide_tree_hangs_from_the_left() {
    check(
        "$0\nhub: a b c d e\na f",
        30,
        &[],
        expect![[r#"
        7 vertices · Alice wins nowhere

                     ┌─ a Bob (5) ─── f Bob (6)
                     ├─ b Bob (6)
        hub Bob (2) ─┼─ c Bob (6)
                     ├─ d Bob (6)
                     └─ e Bob (6)
    "#]],
    );
}

#[test]
fn a_broken_tree_shows_its_faults() {
    check(
        "$0\na - b - c - a\nx y",
        80,
        &[],
        expect![[r#"
        5 vertices · has errors

                 b                    x
             Bob (1)?           ★ Alice (1)?
            ┌────┴────┐               │
           a!        c!               y
        Bob (2)?  Bob (2)?      ★ Alice (1)?

        The tree is in 2 pieces.
        Left out: c - a closes a cycle.
    "#]],
    );
}

#[test]
fn a_game_shows_the_position_at_the_cursor() {
    check(
        "a - b - c - d\n@play b: d$0 a",
        80,
        &[],
        expect![[r#"
            Game for b after 1 move · Bob to move, Alice wins

                    [b]
               ★ Alice wins
                ┌────┴────┐
                a         c
                          │
                          │
                         (d)
                      1. Alice

                              ┌ n/2 = 1.5
            via a ████████    ┊             1 is not over half
            via c ████████    ┊             1
        "#]],
    );
}

#[test]
fn a_lost_game_marks_no_vertex_as_alices() {
    check(
        "a - b - c - d\n@play b: a b$0",
        80,
        &[],
        expect![[r#"
        Game for b after 2 moves · Bob has won

                [b]
              2. Bob
            ┌────┴────┐
           (a)        c
        1. Alice      │
                      │
                      d

    "#]],
    );
    check(
        "a - b - c - d\nc: e f\n@play c: a e$0",
        20,
        &[],
        expect![[r#"
            Game for c after 2 moves · Alice to move, Alice wins

                              [c]
                         ★ Alice wins
                ┌─────────┬────┴────┬─────────┐
                b         d        (e)        f
                │                2. Bob
                │
               (a)
            1. Alice

                      ┌ n/2 = 2
            via b ██  ┊     1 is not over half
            via d ██  ┊     1
            via f ██  ┊     1
        "#]],
    );
}

#[test]
fn hidden_answers_leave_no_trace() {
    let wishes = Wishes { answers: Answers::Hidden, ..Wishes::default() };
    let marked = ["$0\nhub: a b c", "$0hub: a b c", "hub: a b c\n@play hub: a$0"];
    let scenes = marked.map(|marked| scene_at(marked, wishes));
    for scene in &scenes {
        let picture = svg::render(scene);
        assert!(picture.contains(">hub<"), "{picture}");
        assert!(!["alice", "bob", "wins", "n/2"].iter().any(|word| picture.contains(word)));
    }
    expect![[r#"
        4 vertices

         a
         │
        hub
        ┌┴─┐
        b  c

        4 vertices

         [hub]
        ┌──┼──┐
        a  b  c

        Game for hub after 1 move · Bob to move

                    [hub]
                   target
            ┌─────────┼─────────┐
           (a)        b         c
        1. Alice
    "#]]
    .assert_eq(&scenes.map(|scene| text::render(&scene, 80).text).join("\n"));
}

#[test]
fn long_names_that_start_alike_stay_distinct() {
    let [a, b] = ["physics", "music"].map(|end| format!("the_university_department_of_{end}"));
    check(
        &format!("$0hub: {a} {b}"),
        80,
        &[],
        expect![[r#"
            3 vertices · If Alice picks hub, Bob wins

                                   [hub]
                                  Bob (1)
                        ┌────────────┴─────────────┐
            the_univ…tment_of_physics  the_univ…artment_of_music
                     Bob (2)                    Bob (2)

                                                    ┌ n/2 = 1.5
            via the_univ…tment_of_physics ███████   ┊           1 is not over half
            via the_univ…artment_of_music ███████   ┊           1
            No branch is over half, but Bob has the final move.
        "#]],
    );
}

#[test]
fn a_large_tree_folds_and_unfolds() {
    let star: String = (1..2000).map(|leaf| format!("0 {leaf}\n")).collect();
    check(
        &format!("$0\n{star}"),
        80,
        &[],
        expect![[r#"
        2,000 vertices · Alice wins at 0

                                           0
                                      ★ Alice (1)
             ┌───────────┬───────────┬─────┴─────┬───────────┬───────────┐
             1           2           3           4           5      +1,994 more
        Bob (1999)  Bob (1999)  Bob (1999)  Bob (1999)  Bob (1999)
    "#]],
    );
    check(
        &format!("$0\n{star}"),
        80,
        &[Name::Number(0)],
        expect![[r#"
        2,000 vertices · Alice wins at 0

                       ┌─ 1 Bob (1999)
                       ├─ 2 Bob (1999)
                       ├─ 3 Bob (1999)
                       ├─ 4 Bob (1999)
                       ├─ 5 Bob (1999)
        0 ★ Alice (1) ─┼─ 6 Bob (1999)
                       ├─ 7 Bob (1999)
                       ├─ 8 Bob (1999)
                       ├─ 9 Bob (1999)
                       ├─ 10 Bob (1999)
                       ├─ 11 Bob (1999)
                       └─ +1,988 more
    "#]],
    );
}

#[test]
fn a_stub_whose_vertices_are_all_removed_says_so() {
    let leaves = |range: std::ops::RangeInclusive<usize>| {
        String::from_iter(range.map(|leaf| format!(" {leaf}")))
    };
    let marked = format!("0:{}\n$0@play 0:{}", leaves(1..=120), leaves(6..=120));
    let picture = text::render(&scene_at(&marked, Wishes::default()), 100).text;
    assert!(picture.contains("all gone") && !picture.contains("+0"), "{picture}");
}

#[test]
fn a_title_says_which_of_several_trees_it_is() {
    for (marked, expected) in [
        ("2\n2\n1 2\n$03\n1 2\n1 3", "test 2 of 2 · 3 vertices"),
        ("2\n2\n1 2\n$0@play 1:\n2\n1 2", "test 1 of 2 · Game for 1"),
        ("a b\n$0@tree\nc d", "tree 2 of 2 · 2 vertices"),
        ("a b\n$0@tree oak\nc d", "oak · 2 vertices"),
        ("1\n$02\n1 2", "2 vertices"),
    ] {
        let title = scene_at(marked, Wishes::default()).title;
        assert!(title.starts_with(expected), "{title}");
    }
}

/// Between them these have bars, a ring, a left-out edge, playable leaves, a stub and both hangs.
#[test]
fn svg_pictures() {
    let star: String = (1..200).map(|leaf| format!("hub leaf_number_{leaf}\n")).collect();
    let pictures = [
        ("@tree oak\na - $0b - c - d\nc: e f", expect_file!["../snapshots/chosen.svg"]),
        ("$0\na - b - c - a\nx y", expect_file!["../snapshots/broken.svg"]),
        ("a - b - c - d\n@play b: d$0", expect_file!["../snapshots/game.svg"]),
        (&format!("$0\n{star}"), expect_file!["../snapshots/folded.svg"]),
    ];
    for (marked, expected) in pictures {
        let wishes = Wishes { unfolded: &[Name::new("hub")], ..Wishes::default() };
        expected.assert_eq(&svg::render(&scene_at(marked, wishes)));
    }
}

#[test]
fn names_stay_text() {
    let document = Document::new("\"</text><script>\" - \"\\\"&amp;\\\\N\u{1b}\"");
    let tree = document.tree(0).unwrap();
    let picture = svg::render(&scene_of_tree(document.source(), tree, around(0)));
    assert!(
        picture.contains("&lt;/text&gt;&lt;script&gt;")
            && !picture.contains("<script")
            && !picture.contains('\u{1b}')
    );
    let mut graph = Vec::new();
    dot::write(&mut graph, document.source(), tree, Options::default()).unwrap();
    assert!(
        String::from_utf8(graph).unwrap().contains(r#"label="\"&amp;amp;\\N\\u{1b}\nAlice (1)""#)
    );
}

/// How many vertices a node with these words stands for.
fn weight(label: &str) -> usize {
    if label == scene::EMPTIED_STUB {
        return 0;
    }
    label.strip_prefix('+').map_or(1, |stub| stub.trim_end_matches(" more").parse().unwrap())
}

fn overlap(a: &Frame, b: &Frame) -> bool {
    (0..2).all(|axis| {
        a.start[axis] < b.start[axis] + b.size[axis] && b.start[axis] < a.start[axis] + a.size[axis]
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nothing_overlaps_or_crosses(
        edges in testing::tree_edges(1..70),
        sizes in prop::collection::vec((1..25, 1..4), 70),
        leads in prop::collection::vec((0..12, 0..3), 70),
        sides in prop::collection::vec(prop::sample::select(vec![None, Some(Side::Left), Some(Side::Right)]), 70),
        hang in prop::sample::select(vec![Hang::Top, Hang::Left]),
        gap in 0..3,
    ) {
        let parents = [None].into_iter().chain(edges.iter().map(|&[parent, child]| Some(parent).filter(|_| child % 23 > 0)));
        let block = |(index, parent): (usize, _)| Block { parent, size: sizes[index].into(), lead: leads[index].into(), side: sides[index] };
        let nodes = Vec::from_iter(parents.enumerate().map(block));
        let label = |frame: &Frame, index: usize| {
            let size = nodes[index].lead;
            Frame { start: [frame.centre(), frame.start[1] - size[1]], size, ..*frame }
        };
        let Arrangement { frames, size, .. } = Arrangement::new(&nodes, hang, [gap, 1]);
        assert_eq!(frames.len(), edges.len() + 1);
        for (index, a) in frames.iter().enumerate() {
            assert!((0..2).all(|axis| a.start[axis] >= 0 && a.start[axis] + a.size[axis] <= hang.turn(size)[axis]));
            assert!(a.level_start <= label(a, index).start[1] && a.end() <= a.level_end);
            assert!(a.centre() + nodes[index].lead[0] <= hang.turn(size)[0]);
            for (other, b) in frames[..index].iter().enumerate() {
                assert!(!overlap(a, b) && !overlap(&label(a, index), &label(b, other)));
                // Between two levels, the edges of different parents keep to separate stretches.
                if let (Some(p), Some(q)) = (nodes[index].parent, nodes[other].parent) && p != q && a.start[1] == b.start[1] {
                    let [first, second] = [(a, p), (b, q)].map(|(child, parent)| [child.centre(), frames[parent].centre()]);
                    assert!(first.iter().max() < second.iter().min() || second.iter().max() < first.iter().min());
                }
            }
        }
    }

    #[test]
    fn a_left_out_edge_passes_through_no_card(
        edges in testing::tree_edges(2..60),
        extra in prop::collection::vec(any::<[usize; 2]>(), 1..6),
        padding in prop::collection::vec(0..20_usize, 60),
    ) {
        let name = |vertex: usize| format!("v{vertex}{}", "x".repeat(padding[vertex]));
        let extra = extra.iter().map(|ends| ends.map(|end| end % (edges.len() + 1)));
        let lines = edges.iter().copied().chain(extra).map(|[a, b]| format!("{} - {}\n", name(a), name(b)));
        let scene = scene_at(&format!("$0\n{}", String::from_iter(lines)), Wishes::default());
        let Arrangement { frames, .. } = svg::arrangement(&scene);
        assert!(!scene.left_out.is_empty());
        let detours = Vec::from_iter(scene.left_out.iter().map(|&ends| detour(&frames, ends)));
        assert!(detours.iter().all(|curves| !curves.is_empty()));
        for curve in detours.concat() {
            for step in 0..=32 {
                let (t, u) = (f64::from(step) / 32.0, f64::from(32 - step) / 32.0);
                let weights = [u * u * u, 3.0 * u * u * t, 3.0 * u * t * t, t * t * t];
                let at = |axis: usize| curve.iter().zip(weights).map(|(point, weight)| f64::from(point[axis]) * weight).sum::<f64>();
                let is_within = |frame: &Frame, axis: usize| {
                    f64::from(frame.start[axis]) < at(axis) && at(axis) < f64::from(frame.start[axis] + frame.size[axis])
                };
                assert!(!frames.iter().any(|frame| is_within(frame, 0) && is_within(frame, 1)), "{curve:?}");
            }
        }
    }

    #[test]
    fn nothing_moves_during_a_game(edges in testing::tree_edges(2..130), target in any::<usize>()) {
        let mut document = Document::new(&edges.iter().map(|[a, b]| format!("{a}-{b}\n")).collect::<String>());
        let (tree, source) = document.tree_of_mut(document.text().place_of(0).unwrap()).unwrap();
        let (size, mut board) = (tree.size(), tree.board((target % (edges.len() + 1)) as u32));
        let picture = GamePicture::new(source, None, &board, &[], Answers::Shown);
        let placing = |scene: &Scene| {
            let svg = svg::render(scene);
            let frames = Vec::from_iter(svg::arrangement(scene).frames.iter().map(|frame| frame.start));
            (svg.split("font-family").next().unwrap().to_owned(), frames)
        };
        let first = placing(&picture.scene(&board));
        while board.play_best().is_some() {
            if board.moves_made() % 16 > 1 && board.result().is_none() {
                continue;
            }
            let scene = picture.scene(&board);
            assert_eq!(placing(&scene), first);
            let standing = scene.nodes.iter().filter(|node| !node.face.is_removed());
            assert_eq!(standing.map(|node| weight(&node.short_name)).sum::<usize>(), size - board.moves_made());
            assert!(scene.nodes[1..].iter().all(|node| !node.face.is_alices()));
        }
        assert!(board.moves_made() > 0 && board.result().is_some());
    }

    #[test]
    fn a_picture_accounts_for_every_vertex(edges in testing::tree_edges(2..400), chosen in any::<usize>()) {
        let document = Document::new(&edges.iter().map(|[a, b]| format!("{a}-{b}\n")).collect::<String>());
        let tree = document.tree(0).unwrap();
        let scene = scene_of_tree(document.source(), tree, around((chosen % tree.size()) as u32));
        assert_eq!(scene.nodes.iter().map(|node| weight(&node.short_name)).sum::<usize>(), tree.size());
        let drawing = text::render(&scene, 80);
        let rows: Vec<&str> = drawing.text.lines().collect();
        for (index, node) in scene.nodes.iter().enumerate() {
            assert!(drawing.spots.iter().any(|spot| spot.node == index && rows[spot.row][spot.bytes.clone()].contains(&node.short_name)));
        }
    }
}
