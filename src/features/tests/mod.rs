mod edits;
mod other_readings;

use expect_test::{Expect, expect};

use super::hints::Show;
use super::prose::Style;
use super::*;
use crate::document::Document;
use crate::notation::{Name, Reading};
use crate::testing::{at, fixture};
use crate::text::{Action, Edit, Point};

fn check_hover(marked: &str, style: Style, expected: Expect) {
    let (mut document, point) = fixture(marked);
    expected.assert_eq(&hover::hover(&mut document, point, style).unwrap().text);
}

#[test]
fn hover_explains_a_vertex() {
    check_hover(
        "a - $0b - c - d",
        Style::Markdown,
        expect![[r#"
            **Alice wins** at `b`, with Alice moving first.

            Taking `b` out of these 4 vertices would leave 2 branches:

            - 2 vertices through `c`
            - 1 vertex through `a`

            **Why:** No branch holds more than half of the 4 vertices: the largest has 2. By always taking from a largest branch, Alice keeps it so, and `b` is never a leaf on Bob's turn. With 4 vertices and Alice to move, the final move is hers: she removes the last neighbour of `b`.

            Best first move for Alice: remove `d`. If the winner hurries and the loser stalls, the game lasts 3 moves.

            The rules: the players take turns removing a leaf. Alice wins if `b` is the last vertex left; Bob wins by removing it."#]],
    );
    check_hover(
        "a - b$0 - c - d - e",
        Style::Plain,
        expect![[r#"
            Bob wins at b, with Alice moving first.

            Alice wins nowhere: with an odd number of vertices and Alice first, Bob has the final move whatever the target.

            Taking b out of these 5 vertices would leave 2 branches:

            - 3 vertices through c
            - 1 vertex through a

            Why: The largest branch holds 3 of the 5 vertices, more than half. Bob removes the 1 vertex outside it before Alice can empty it. That makes b a leaf, and he removes it.

            Also: With 5 vertices and Alice to move, the final move is Bob's. If the game gets down to two vertices, both are leaves, and he removes b.

            Best first move for Alice: remove e. If the winner hurries and the loser stalls, the game lasts 4 moves.

            The rules: the players take turns removing a leaf. Alice wins if b is the last vertex left; Bob wins by removing it."#]],
    );
    check_hover(
        "$0h: 1 2 3 4 5 6 7\nx y",
        Style::Plain,
        expect![[r#"
            Alice wins at h, with Alice moving first.

            The tree has errors, so this answer is for this piece only (8 vertices).

            Taking h out of these 8 vertices would leave 7 branches:

            - 1 vertex through 1
            - 1 vertex through 2
            - 1 vertex through 3
            - 1 vertex through 4
            - 1 vertex through 5
            - 2 vertices in 2 more branches

            Why: No branch holds more than half of the 8 vertices: the largest has 1. By always taking from a largest branch, Alice keeps it so, and h is never a leaf on Bob's turn. With 8 vertices and Alice to move, the final move is hers: she removes the last neighbour of h.

            Best first move for Alice: remove 1. If the winner hurries and the loser stalls, the game lasts 7 moves.

            The rules: the players take turns removing a leaf. Alice wins if h is the last vertex left; Bob wins by removing it."#]],
    );
    check_hover(
        "$01",
        Style::Plain,
        expect![[r#"
            Alice wins at 1, with Alice moving first.

            1 is already the last vertex left, so Alice wins without a move. (The contest always has two vertices or more, and its formula does not cover this case.)

            The rules: the players take turns removing a leaf. Alice wins if 1 is the last vertex left; Bob wins by removing it."#]],
    );
}

#[test]
fn hover_describes_a_tree_and_a_move() {
    check_hover(
        "@tree$0 oak\n4 - 3 - 2 - 1",
        Style::Plain,
        expect![[r#"
        The tree oak has 4 vertices and 2 leaves. Alice moves first.

        Its centroids are 2 and 3, with a largest branch of 2 vertices.

        Alice wins at 2 and 3, where no branch holds more than half."#]],
    );
    check_hover(
        "a - b - c - d\n@play b: $0a",
        Style::Plain,
        expect![[r#"
            Move 1: Alice removes a. Bob to move, Bob wins.

            A blunder: Alice would have won by removing d.

            Taking b out of these 3 vertices would leave 1 branch:

            - 2 vertices through c

            Why: The largest branch holds 2 of the 3 vertices, more than half. It is the only branch, so b is already a leaf, and Bob removes it on his first turn.

            Best move for Bob: remove b. If the winner hurries and the loser stalls, the game lasts 1 more move."#]],
    );
}

#[test]
fn names_make_no_markup() {
    let name = |text| Style::Markdown.name(&Name::new(text));
    assert_eq!(name("[x](y)<b>"), "`\"[x](y)<b>\"`");
    assert_eq!(name("a``b\u{1b}"), r#"```"a``b\u{1b}"```"#);
}

fn annotated(text: &str, show: Show) -> String {
    annotated_as(text, Reading::Tree, show)
}

fn annotated_as(text: &str, reading: Reading, show: Show) -> String {
    let mut document = Document::read(text, reading);
    let whole = document.text().whole();
    let hints = hints::hints(&mut document, whole, show, usize::MAX);
    let edits = hints.into_iter().map(|hint| Edit::insert(hint.at, format!("‹{}›", hint.label)));
    document.text().after_edits(edits.collect())
}

#[test]
fn hints_stand_in_the_users_own_text() {
    let layout = |text: &str| Reading::Layout(text.parse().unwrap());
    let inputs = [
        (layout("n q, values, edges, skip q"), "4 1\n1 2 3 4\n1 2 7\n2: 3 4\n1 4"),
        (layout("tests, n, parents"), "3\n4\n1 1 3\n2\n2 0\n1"),
        (Reading::Csv { has_header: None }, "id,note,parent\n1,top,\n\"2\",\"a\nb\",1"),
        (Reading::Newick, "((a:1,):2,\n'a')r;"),
        (Reading::Json, "[-1, 0]"),
        (Reading::Json, r#"{"trees":[{"vertices":["a","b"],"edges":[["a","b"]]}]}"#),
    ];
    let shown = inputs.map(|(reading, text)| annotated_as(text, reading, Show::Every));
    expect![[r#"
        4 1
        1 2 3 4
        1‹Bob (3)› 2‹Alice (1)› 7
        2‹Alice (1)›: 3‹Bob (3)› 4‹Bob (3)›
        1 4

        3
        4‹1: Alice (2)›
        1‹2: Bob (3)› 1‹3: Alice (2)› 3‹4: Bob (3)›
        2
        2‹1: Alice (1)› 0‹2: Alice (1)›
        1‹1: Alice (0)›

        id,note,parent
        1‹Alice (1)›,top,
        "2"‹Alice (1)›,"a
        b",1‹Alice (1)›

        ((a‹Bob (4)›:1,‹node2: Bob (4)›)‹node1: Bob (2)›:2,
        'a'‹a_2: Bob (4)›)r‹Bob (3)›;

        [-1‹0: Alice (1)›, 0‹1: Alice (1)›]

        {"trees":[{"vertices":["a","b"],"edges":[["a"‹Alice (1)›,"b"‹Alice (1)›]]}]}"#]]
    .assert_eq(&shown.join("\n\n"));
}

#[test]
fn features_answer_in_any_notation() {
    let mut document = Document::read("[[0,1],\n [1,2],[2,3]]", Reading::Json);
    let point = Point { line: 1, column: 2 };
    let hover = hover::hover(&mut document, point, Style::Plain).unwrap();
    assert!(hover.text.starts_with("Alice wins at 1") && at(hover.range) == "2:3-4", "{hover:?}");
    let references = navigation::references(&document, point, true).unwrap();
    assert_eq!(references.into_iter().map(at).collect::<Vec<_>>(), ["1:5-6", "2:3-4"]);
    assert_eq!(overview::overview(&document)[0].summary(), "4 vertices · Alice wins at 1, 2");

    // Nothing may write the syntax of a `.tree` file into it.
    assert!(format::format(&document).is_empty() && play::offers(&mut document, point).is_empty());
}

#[test]
fn the_limit_on_hints_keeps_the_first_of_either_kind() {
    let mut document = Document::new("a b\n@play a: b\n@tree\nc d");
    let whole = document.text().whole();
    let all = hints::hints(&mut document, whole, Show::Every, usize::MAX);
    assert_eq!(all.len(), 6);
    for limit in 1..6 {
        assert_eq!(hints::hints(&mut document, whole, Show::Every, limit), all[..limit]);
    }
}

#[test]
fn hints_follow_the_setting() {
    let shown = [Show::Every, Show::First, Show::Alice, Show::Off]
        .map(|show| annotated("a: b c\na d", show));
    expect![[r#"
        a‹Alice (1)›: b‹Bob (3)› c‹Bob (3)›
        a‹Alice (1)› d‹Bob (3)›

        a‹Alice (1)›: b‹Bob (3)› c‹Bob (3)›
        a d‹Bob (3)›

        a‹Alice (1)›: b c
        a‹Alice (1)› d

        a: b c
        a d"#]]
    .assert_eq(&shown.join("\n\n"));
}

#[test]
fn games_are_judged_move_by_move() {
    let games = "a - b - c - d\n@play b:\n@play b: d a c\n@play b: a b\n@play b: d b a";
    expect![[r#"
        a - b‹Alice (2)› - c‹Alice (2)› - d
        @play b:‹· Alice to move, Alice wins›
        @play b: d‹Alice› a‹Bob› c‹Alice›‹· Alice has won›
        @play b: a‹Alice, blunder› b‹Bob›‹· Bob has won›
        @play b: d‹Alice› b a"#]]
    .assert_eq(&annotated(games, Show::Alice));
}

fn completions(marked: &str) -> Vec<String> {
    let (mut document, point) = fixture(marked);
    completion::complete(&mut document, point)
        .into_iter()
        .flat_map(|found| found.items)
        .map(|item| item.text)
        .collect()
}

#[test]
fn completion_fits_the_place() {
    assert_eq!(completions("x y\n@tree\nroot - \"a b\"\nroot r$0"), ["\"a b\"", "root"]);
    assert_eq!(completions("a b\n@$0"), ["@tree", "@first", "@play"]);
    assert_eq!(completions("@first $0"), ["alice", "bob"]);
    assert_eq!(completions("a - b - c - d\n@play b: $0"), ["d", "a"]);
    assert_eq!(completions("a - b - c - d\n@play b: a $0"), ["b", "d"]);
    for silent in ["1 20\n1 2$0", "a b # a$0", "a b\n@tree $0", "a b\n@play a: b $0"] {
        assert_eq!(completions(silent), [""; 0], "{silent}");
    }
}

#[test]
fn unprompted_replies_are_bounded_and_references_are_not() {
    let star: String = (0..3000).map(|leaf| format!("hub v{leaf}\n")).collect();
    assert_eq!(completions(&format!("{star}hub v$0")).len(), 1000);
    assert_eq!(completions(&format!("{star}hub v299$0")).len(), 11);
    assert_eq!(completions(&format!("{star}@play hub: v299$0")).len(), 11);
    let (document, point) = fixture(&format!("{star}@play $0hub:"));
    assert_eq!(navigation::references(&document, point, true).unwrap().len(), 3001);
    let highlights = navigation::highlights(&document, point).unwrap();
    assert_eq!((highlights.len(), highlights[999].start), (1000, point));
    assert_eq!(overview::overview(&Document::new(&"@tree\na b\n".repeat(1500))).len(), 1000);
}

#[test]
fn rename_quotes_and_refuses() {
    let rename = |marked, name| {
        let (document, point) = fixture(marked);
        rename::rename(&document, point, name).map(|edits| document.text().after_edits(edits))
    };
    assert_eq!(
        rename("$0a-b\n@play b: \"a\"\n@tree\na", "x y").unwrap(),
        "\"x y\"-b\n@play b: \"x y\"\n@tree\na"
    );
    assert_eq!(rename("$0a", "5").unwrap(), "5:");
    assert!(rename("$0a 7", "07").unwrap_err().contains("already has a vertex `7`"));
    assert!(rename("$0a b", " ").is_err() && rename("$01", "a").is_err());
}

#[test]
fn formatting_normalises_spacing_only() {
    let document = Document::new(
        "\u{feff} 4,\r\n1,2, 7\r\n a-b   #  x \n\"c\" :d ,e\na  b  c\n @FIRST  bob\n@TREE  t\n@First BOB\u{1a}",
    );
    let expected = "\u{feff}4\r\n1 2 7\r\na - b #  x\n\"c\": d e\na  b  c\n @FIRST  bob\n@tree t\n@first bob\u{1a}";
    assert_eq!(document.text().after_edits(format::format(&document)), expected);
}

fn outcomes(document: &Document, actions: Vec<Action>) -> String {
    actions
        .into_iter()
        .map(|action| {
            format!("- {}: {:?}\n", action.title, document.text().after_edits(action.edits))
        })
        .collect()
}

#[test]
fn games_are_started_continued_and_taken_back() {
    let offers = [
        "a - $0b - c - d # end\n\n# next\n@tree",
        "a - b - c - d\n@play b: d$0 # mine",
        "a: b c d\n$0@play a: b, c,",
    ]
    .map(|marked| {
        let (mut document, point) = fixture(marked);
        let offers = play::offers(&mut document, point);
        let ready = |offer| match offer {
            play::Offer::Ready(action) | play::Offer::Start { action, .. } => action,
            play::Offer::PlayOut { .. } => panic!("a short game"),
        };
        outcomes(&document, offers.into_iter().map(ready).collect())
    });
    expect![[r#"
        - Start a game for `b`: "a - b - c - d # end\n@play b:\n\n# next\n@tree"

        - Play Bob's best move, `c`: "a - b - c - d\n@play b: d c # mine"
        - Play the game out: "a - b - c - d\n@play b: d c a # mine"
        - Take back `d`: "a - b - c - d\n@play b: # mine"

        - Play Alice's best move, `d`: "a: b c d\n@play a: b, c, d,"
        - Play the game out: "a: b c d\n@play a: b, c, d,"
        - Take back `c`: "a: b c d\n@play a: b,"
    "#]]
    .assert_eq(&offers.join("\n"));
}
