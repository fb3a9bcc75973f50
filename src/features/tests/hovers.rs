use expect_test::{Expect, expect};
use unicode_width::UnicodeWidthStr;

use crate::document::Document;
use crate::features::answers::Answers;
use crate::features::explain::{self, Passage};
use crate::features::hints::{Show, hints};
use crate::features::hover::{hover, on_hint};
use crate::features::prose::Style;
use crate::notation::Reading;
use crate::testing::{fixture, reading};

const TOUR: &str = include_str!("../../../examples/tour.tree");

fn check(marked: &[&str], expected: Expect) {
    let hovers = marked.iter().map(|marked| {
        let (mut document, point) = fixture(marked);
        format!("> {marked:?}\n{}\n", hover(&mut document, point, Style::Plain).unwrap().text)
    });
    expected.assert_eq(&Vec::from_iter(hovers).join("\n"));
}

#[test]
fn each_kind_of_vertex() {
    check(
        &[
            "a - $0b - c - d",
            "$0a - b - c - d",
            "a - $0b - c - d - e - f",
            "a - b - $0c - d - e",
            "a - $0b - c - d - e",
            "$0h: 1 2 3 4 5 6 7",
            "$0a b",
            "$01",
            "@first bob\na - $0b - c",
            "@first bob\na - $0b - c - d",
            "@first bob\n$0a b",
        ],
        expect![[r#"
            > "a - $0b - c - d"
            Alice wins if she picks b to be the last one left: no branch has over half the 4 vertices, and she moves last.
                              ┌ n/2 = 2
            via c ████████████┊             2
            via a ██████      ┊             1
            Alice should remove d.

            > "$0a - b - c - d"
            Bob wins if Alice picks a to be the last one left: a is a leaf, so he removes it.
                              ┌ n/2 = 2
            via b ████████████┊██████       3
            Adding 2 leaves here would make Alice win. As it is, she wins at b and c. Alice lasts longest by removing d.

            > "a - $0b - c - d - e - f"
            Bob wins if Alice picks b to be the last one left: one branch has over half the 6 vertices, so he clears the rest, making b a leaf.
                              ┌ n/2 = 3
            via c ████████████┊████         4
            via a ████        ┊             1
            Adding 2 leaves here would make Alice win. As it is, she wins at c and d. Alice lasts longest by removing f.

            > "a - b - $0c - d - e"
            Bob wins if Alice picks c to be the last one left: with an odd number of vertices and Alice to move, he moves last.
                              ┌ n/2 = 2.5
            via b ██████████  ┊             2
            via d ██████████  ┊             2
            Adding 1 leaf here would make Alice win. As it is, she wins nowhere. Alice lasts longest by removing a.

            > "a - $0b - c - d - e"
            Bob wins if Alice picks b to be the last one left: one branch has over half the 5 vertices, so he clears the rest, making b a leaf.
                              ┌ n/2 = 2.5
            via c ████████████┊███          3
            via a █████       ┊             1
            Adding 1 leaf here would make Alice win. As it is, she wins nowhere. Alice lasts longest by removing e.

            > "$0h: 1 2 3 4 5 6 7"
            Alice wins if she picks h to be the last one left: no branch has over half the 8 vertices, and she moves last.
                              ┌ n/2 = 4
            via 1 ███         ┊             1
            via 2 ███         ┊             1
            and 5 more branches, none larger
            Alice should remove 1.

            > "$0a b"
            Alice wins if she picks a to be the last one left: no branch has over half the 2 vertices, and she moves last.
                              ┌ n/2 = 1
            via b ████████████┊             1
            Alice should remove b.

            > "$01"
            Alice wins if she picks 1 to be the last one left: it is alone already.

            > "@first bob\na - $0b - c"
            Alice wins if she picks b to be the last one left: no branch has over half the 3 vertices, and she moves last.
                              ┌ n/2 = 1.5
            via a ████████    ┊             1
            via c ████████    ┊             1
            Bob lasts longest by removing c.

            > "@first bob\na - $0b - c - d"
            Bob wins if Alice picks b to be the last one left: with an even number of vertices and Bob to move, he moves last.
                              ┌ n/2 = 2
            via c ████████████┊             2
            via a ██████      ┊             1
            Adding 1 leaf here would make Alice win. As it is, she wins nowhere. Bob should remove a.

            > "@first bob\n$0a b"
            Bob wins if Alice picks a to be the last one left: a is a leaf, so he removes it.
                              ┌ n/2 = 1
            via b ████████████┊             1
            Adding 1 leaf here would make Alice win. As it is, she wins nowhere. Bob should remove a.
        "#]],
    );
}

#[test]
fn a_broken_tree_says_what_is_left_out() {
    check(
        &[
            "$0a - b - c - d\nd a",
            "a - b - c - a\nc - d - $0e - c\nx y\nx y z",
            "a - $0b - c - d\nx y",
            "$0a b\nb a\nb b",
            "3\n$01 2",
        ],
        expect![[r#"
            > "$0a - b - c - d\nd a"
            Without d - a, Bob wins if Alice picks a to be the last one left: a is a leaf, so he removes it.
                              ┌ n/2 = 2
            via b ████████████┊██████       3
            The tree has errors, so this leaves out d - a (it closes a cycle). Adding 2 leaves here would make Alice win.

            > "a - b - c - a\nc - d - $0e - c\nx y\nx y z"
            Without e - c, Bob wins if Alice picks e to be the last one left: e is a leaf, so he removes it.
                              ┌ n/2 = 2.5
            via d ████████████┊████████     4
            The tree has errors, so this leaves out e - c (it closes a cycle), 2 more edges, 2 vertices in 1 other piece and the rest of 1 malformed line. Adding 3 leaves here would make Alice win.

            > "a - $0b - c - d\nx y"
            In this piece, Alice wins if she picks b to be the last one left: no branch has over half the 4 vertices, and she moves last.
                              ┌ n/2 = 2
            via c ████████████┊             2
            via a ██████      ┊             1
            The tree has errors, so this leaves out 2 vertices in 1 other piece.

            > "$0a b\nb a\nb b"
            For now, Alice wins if she picks a to be the last one left: no branch has over half the 2 vertices, and she moves last.
                              ┌ n/2 = 1
            via b ████████████┊             1
            The tree has errors, so this leaves out b - a (it is a repeat) and 1 more edge.

            > "3\n$01 2"
            For now, Alice wins if she picks 1 to be the last one left: no branch has over half the 2 vertices, and she moves last.
                              ┌ n/2 = 1
            via 2 ████████████┊             1
            The tree has an error, and mending it may change this.
        "#]],
    );
}

#[test]
fn each_kind_of_move() {
    check(
        &[
            "a - b - c - d\n@play b: $0d",
            "a - b - c - d\n@play b: $0a",
            "a - b - c - d\n@play b: a $0b",
            "a - b - c - d\n@play b: d c $0a",
            "a - b\n@play b: $0b",
            "a - b - c - d\n$0@play b:",
            "a - b - c - d\n$0@play b: d a",
        ],
        expect![[r#"
            > "a - b - c - d\n@play b: $0d"
            Alice wins at b after Alice removes d: no branch has over half the 3 vertices, and she moves last.
                              ┌ n/2 = 1.5
            via a ████████    ┊             1
            via c ████████    ┊             1
            Bob lasts longest by removing c.

            > "a - b - c - d\n@play b: $0a"
            Bob wins at b after Alice removes a: b is a leaf, so he removes it.
                              ┌ n/2 = 1.5
            via c ████████████┊████         2
            Move 1 is a blunder: removing d would have won. Bob should remove b.

            > "a - b - c - d\n@play b: a $0b"
            Bob has won: the target b is gone.

            > "a - b - c - d\n@play b: d c $0a"
            Alice has won: the target b is the last vertex left.

            > "a - b\n@play b: $0b"
            Bob has won: the target b is gone. Move 1 is a blunder: removing a would have won.

            > "a - b - c - d\n$0@play b:"
            Alice wins at b before any move: no branch has over half the 4 vertices, and she moves last.
                              ┌ n/2 = 2
            via c ████████████┊             2
            via a ██████      ┊             1
            Alice should remove d.

            > "a - b - c - d\n$0@play b: d a"
            Alice wins at b after move 2: no branch has over half the 2 vertices, and she moves last.
                              ┌ n/2 = 1
            via c ████████████┊             1
            Alice should remove c.
        "#]],
    );
}

#[test]
fn a_tree_has_the_rules_and_the_argument() {
    check(
        &["@tree$0 oak\n4 - 3 - 2 - 1", "$0@first bob\na - b - c - d\nx y"],
        expect![[r#"
            > "@tree$0 oak\n4 - 3 - 2 - 1"
            The tree oak has 4 vertices and 2 leaves. Alice wins at 2 and 3, where no branch holds more than half.

            The rules: Alice picks a vertex. The players take turns removing a leaf, and she wins if hers is the last vertex left. Alice moves first.

            Why: Alice needs the final move, which takes an even number of vertices. And no branch may hold more than half of them, or Bob clears the rest first and makes her vertex a leaf. Given both, she always takes from a largest branch, and her vertex is never a leaf on Bob's turn.

            > "$0@first bob\na - b - c - d\nx y"
            This tree has 6 vertices and 4 leaves. It has errors, so this is about its largest piece (4 vertices). Alice wins nowhere, not even in the middle at b and c: the final move is Bob's.

            The rules: Alice picks a vertex. The players take turns removing a leaf, and she wins if hers is the last vertex left. Bob moves first.

            Why: Alice needs the final move, which takes an odd number of vertices. And no branch may hold more than half of them, or Bob clears the rest first and makes her vertex a leaf. Given both, she always takes from a largest branch, and her vertex is never a leaf on Bob's turn.
        "#]],
    );
}

#[test]
fn markdown_keeps_names_as_text() {
    let (mut document, point) =
        fixture("\"```\" - $0\"*b*\" - \"<c>`\" - \"[d](e)\"\n\"[d](e)\" \"```\"");
    expect![[r#"
        Without ````"[d](e)" - "```"````, **Alice wins** if she picks `"*b*"` to be the last one left: no branch has over half the 4 vertices, and she moves last.
        ```text
                               ┌ n/2 = 2
        via "<c>`" ████████████┊             2
        via "```"  ██████      ┊             1
        ```
        The tree has errors, so this leaves out ````"[d](e)" - "```"```` (it closes a cycle)."#]].assert_eq(&hover(&mut document, point, Style::Markdown).unwrap().text);
}

#[test]
fn the_full_explanation_gives_every_reason() {
    let document = Document::new("a - b - c - d - e");
    let parts = explain::vertex(document.tree(0).unwrap(), 1, Style::Plain).into_iter();
    let parts = parts.map(|(Passage::Paragraph(text) | Passage::Block(text))| text);
    expect![[r#"
        Bob wins at b, with Alice moving first.

        Taking b out of these 5 vertices would leave 2 branches:

                          ┌ n/2 = 2.5
        via c ████████████┊███          3
        via a █████       ┊             1

        Why: The largest branch holds 3 of the 5 vertices, more than half. Bob removes the 1 vertex outside it before Alice can empty it. That makes b a leaf, and he removes it.

        Also: With 5 vertices and Alice to move, the final move is Bob's. If the game gets down to two vertices, both are leaves, and he removes b.

        Alice lasts longest by removing e. If the winner hurries and the loser stalls, the game lasts 4 moves.

        Alice wins nowhere, not even in the middle at c: the final move is Bob's. Adding 1 leaf here would make Alice win.

        The rules: Alice picks a vertex. The players take turns removing a leaf, and she wins if hers is the last vertex left."#]].assert_eq(&Vec::from_iter(parts).join("\n\n"));
}

fn tooltips(text: &str, reading: Reading, answers: Answers) -> String {
    let mut document = Document::read(text, reading);
    let (whole, mut all) = (document.text().whole(), String::new());
    for hint in hints(&mut document, whole, Show::First, answers, usize::MAX) {
        let tooltip = on_hint(&mut document, hint.at, &hint.label, Style::Plain).unwrap();
        all += &format!("{} ⇒ {}\n", hint.label, tooltip.split(':').next().unwrap());
    }
    all
}

#[test]
fn each_hint_explains_its_own_vertex_or_move() {
    let all = [
        tooltips("a - b - c - d\n@play b: a\n@play c:", Reading::Tree, Answers::Shown),
        tooltips("4\n1 1 3", reading("n, parents"), Answers::Shown),
        tooltips("4\n1 1 3", reading("n, parents"), Answers::Hidden),
        tooltips("((a,),b)r;", Reading::Newick, Answers::Shown),
    ];
    expect![[r#"
        Bob (3) ⇒ Bob wins if Alice picks a to be the last one left
        Alice (2) ⇒ Alice wins if she picks b to be the last one left
        Alice (2) ⇒ Alice wins if she picks c to be the last one left
        Bob (3) ⇒ Bob wins if Alice picks d to be the last one left
        (A1, blunder) ⇒ Bob wins at b after Alice removes a
        · Bob to move, Bob wins ⇒ Bob wins at b after move 1
        · Alice to move, Alice wins ⇒ Alice wins at c before any move

        1: Alice (2) ⇒ Alice wins if she picks 1 to be the last one left
        2: Bob (3) ⇒ Bob wins if Alice picks 2 to be the last one left
        3: Alice (2) ⇒ Alice wins if she picks 3 to be the last one left
        4: Bob (3) ⇒ Bob wins if Alice picks 4 to be the last one left

        1: ? ⇒ Alice wins if she picks 1 to be the last one left
        2: ? ⇒ Bob wins if Alice picks 2 to be the last one left
        3: ? ⇒ Alice wins if she picks 3 to be the last one left
        4: ? ⇒ Bob wins if Alice picks 4 to be the last one left

        Bob (4) ⇒ Bob wins if Alice picks a to be the last one left
        node2: Bob (4) ⇒ Bob wins if Alice picks node2 to be the last one left
        node1: Bob (2) ⇒ Bob wins if Alice picks node1 to be the last one left
        Bob (4) ⇒ Bob wins if Alice picks b to be the last one left
        Bob (3) ⇒ Bob wins if Alice picks r to be the last one left
    "#]]
    .assert_eq(&all.join("\n"));
}

#[test]
fn every_hover_on_the_tour_is_taken_in_at_a_glance() {
    let grown = TOUR.replace("root - stump\n", "root - stump\nroot: leaf1 leaf2\n");
    let stages = [
        TOUR.to_owned(),
        format!("{grown}left right"),
        format!("{grown}@play root: stump leaf1 left leaf2 right root"),
        format!("{grown}@play root: left stump right leaf1 fork leaf2 trunk"),
        format!("{grown}fork: bud twig"),
        format!("{TOUR}stump moss"),
    ];
    for text in stages {
        let mut document = Document::new(&text);
        let mentions = document.source().mentions_in(document.text().whole());
        let points = Vec::from_iter(mentions.map(|mention| mention.range.start));
        assert!(points.len() >= 8);
        for point in points {
            let text = hover(&mut document, point, Style::Plain).unwrap().text;
            let rows: usize = text.lines().map(|line| line.width().div_ceil(78)).sum();
            assert!(text.contains("Alice") || text.contains("Bob"), "{text}");
            assert!(text.split_whitespace().count() <= 80 && rows <= 9, "{text}");
        }
    }
}
