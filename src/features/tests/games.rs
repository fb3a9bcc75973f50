use expect_test::expect;
use proptest::prelude::*;

use crate::document::Document;
use crate::features::answers::Answers;
use crate::features::game_edits::{self, Offer};
use crate::features::{add_leaves, completion};
use crate::game::Player;
use crate::notation::Name;
use crate::testing::{self, fixture, reading, seeded};
use crate::text::Point;

fn offered(marked: &str, answers: Answers) -> String {
    let (mut document, point) = fixture(marked);
    let mut outcomes = String::new();
    for offer in game_edits::offers(&mut document, point, answers) {
        let (Offer::Ready(action) | Offer::Start { action, .. }) = offer else {
            panic!("a short game")
        };
        outcomes +=
            &format!("- {}: {:?}\n", action.title, document.text().after_edits(action.edits));
    }
    outcomes
}

#[test]
fn games_are_started_continued_and_taken_back() {
    let offers = [
        offered("a - $0b - c - d # end\n\n# next\n@tree", Answers::Shown),
        offered("a - b - c - d\n@play b: d$0 # mine", Answers::Shown),
        offered("a: b c d\n$0@play a: b, c,", Answers::Shown),
        offered("a: b c d\n$0@play a:", Answers::Hidden),
    ];
    expect![[r#"
        - Start a game for `b`: "a - b - c - d # end\n@play b:\n\n# next\n@tree"

        - Play `c`, the losing move that holds out longest for Bob: "a - b - c - d\n@play b: d c # mine"
        - Play the game out: "a - b - c - d\n@play b: d c a # mine"
        - Take back `d`: "a - b - c - d\n@play b: # mine"

        - Play Alice's best move, `d`: "a: b c d\n@play a: b, c, d,"
        - Play the game out: "a: b c d\n@play a: b, c, d,"
        - Take back `c`: "a: b c d\n@play a: b,"

        - Let the solver move for Alice: "a: b c d\n@play a: b"
        - Play the game out: "a: b c d\n@play a: b d c"
    "#]]
    .assert_eq(&offers.join("\n"));
}

#[test]
fn a_move_is_taken_back_with_its_answer() {
    let take_back = |moves: &str, reply, player| {
        let mut document = Document::new(&format!("a - b - c - d - e - f\n@play c:{moves}"));
        let edit = game_edits::take_back(&mut document, 1, None, reply, player)?;
        let text = document.text().after_edits(vec![edit]);
        Ok::<_, String>(text.split_once(':').unwrap().1.to_owned())
    };
    assert_eq!(take_back(" f a", false, None).unwrap(), " f");
    assert_eq!(take_back(" f a", true, None).unwrap(), "");
    assert_eq!(take_back(" f a e", true, None).unwrap(), " f");
    assert_eq!(take_back(" f", true, None).unwrap(), "");
    // The move that ends a game may have no answer.
    assert_eq!(take_back(" f a e b d", true, None).unwrap(), " f a e b");
    assert_eq!(take_back(" a b f c", true, None).unwrap(), " a b");
    assert_eq!(take_back(" a b f c", true, Some(Player::Bob)).unwrap(), " a b f");
    assert_eq!(take_back(" f a c e", true, None).unwrap(), " f a");
    assert_eq!(take_back("", true, None).unwrap_err(), "there is no move to take back");
}

#[test]
fn a_game_goes_on_from_the_position_that_is_shown() {
    let edited = |moves: &str, shown, leaf: Option<&str>| {
        let mut document = Document::new(&format!("c: a b d e f\n@play c:{moves} # ours"));
        let edit = match leaf {
            Some(leaf) => {
                game_edits::play(&mut document, 1, Some(shown), Some(Name::new(leaf)), false)
            }
            None => game_edits::take_back(&mut document, 1, Some(shown), true, None),
        };
        let text = document.text().after_edits(vec![edit?]);
        Ok::<_, String>(text.lines().last().unwrap().to_owned())
    };
    for (moves, shown, leaf, expected) in [
        (" a b d e", 2, None, "@play c: a b # ours"),
        (" a b d e", 0, None, "@play c: # ours"),
        (" a b d e", 4, None, "@play c: a b # ours"),
        (" a b d e", 2, Some("e"), "@play c: a b e # ours"),
        (" a, b, d", 1, Some("f"), "@play c: a, f # ours"),
        (" a, b, d", 0, Some("d"), "@play c: d # ours"),
        (" a c b", 1, Some("b"), "@play c: a b # ours"),
        (" a", 9, Some("b"), "@play c: a b # ours"),
    ] {
        assert_eq!(edited(moves, shown, leaf).unwrap(), expected);
    }
    assert!(edited(" a b d", 2, Some("a")).unwrap_err().contains("already been removed"));
}

#[test]
fn a_new_game_keeps_the_old_one() {
    let start = |marked| {
        let (mut document, point) = fixture(marked);
        let new = game_edits::start(&mut document, point)?;
        Ok::<_, String>((document.text().after_edits(vec![new.edit]), new.line))
    };
    let (text, line) = start("@play a: b$0 # won\r\na b").unwrap();
    assert_eq!((&text[..], line), ("@play a: b # won\r\n@play a:\r\na b", 1));
    assert_eq!(start("a $0b\nb c").unwrap(), ("a b\nb c\n@play b:".into(), 2));
    assert!(start("$0\na b").unwrap_err().contains("put the cursor on a vertex"));
    assert!(start("a b\n@play z:$0").unwrap_err().contains("no vertex `z`"));
    assert!(start("$0a a").unwrap_err().contains("has errors"));
}

#[test]
fn completion_gives_no_hidden_answer_away() {
    for (marked, expected) in
        [("a - b - c - d\n@play b: $0", ["a", "d"]), ("a - b\nb: $0", ["a", "b"])]
    {
        let (mut document, point) = fixture(marked);
        let items = completion::complete(&mut document, point, Answers::Hidden).unwrap().items;
        let items = items.iter().map(|item| format!("{}{}", item.label, item.detail));
        assert_eq!(Vec::from_iter(items), expected);
    }
}

fn with_leaves(text: &str, layout: &str, (line, column): (usize, usize)) -> Option<String> {
    let document = Document::read(text, reading(layout));
    let action = add_leaves::action(&document, Point { line, column })?;
    Some(format!("{}: {:?}", action.title, document.text().after_edits(action.edits)))
}

#[test]
fn leaves_are_added_in_the_files_own_style() {
    let results = [
        with_leaves("a - b - leaf1 - d # path\n@play b: d", "tree", (0, 0)),
        with_leaves("@first bob\r\n\"a b\" c", "tree", (1, 0)),
        with_leaves("3\n0 1\n1 2", "tree", (1, 0)),
        with_leaves("2\n3\n1 2\n2 3\n2\n1 2\n", "tree", (3, 0)),
        with_leaves("3 1\n1 2\n2 3\n1 3\n", "n q, edges, skip q", (2, 0)),
    ];
    expect![[r#"
        Add 2 leaves at `a`, so that Alice wins: "a - b - leaf1 - d # path\na: leaf2 leaf3\n@play b: d"
        Add 1 leaf at `"a b"`, so that Alice wins: "@first bob\r\n\"a b\" c\r\n\"a b\": leaf1"
        Add 1 leaf at `0`, so that Alice wins: "4\n0 1\n0 3\n1 2"
        Add 1 leaf at `2`, so that Alice wins: "2\n4\n1 2\n2 3\n2 4\n2\n1 2\n"
        Add 1 leaf at `2`, so that Alice wins: "4 1\n1 2\n2 3\n2 4\n1 3\n""#]].assert_eq(&results.map(Option::unwrap).join("\n"));
}

#[test]
fn adding_leaves_says_how_many_games_it_makes_illegal() {
    let games = ["@play b: d", "@play b: a", "@play c: d a", "@play b: c a", "@play a: d c b"];
    let text = format!("a - b - c - d\n{}", games.join("\n"));
    let document = Document::new(&text);
    let action = add_leaves::action(&document, Point { line: 0, column: 0 }).unwrap();
    assert!(action.title.ends_with("(this makes 2 recorded games illegal)"), "{}", action.title);
    let grown = Document::new(&document.text().after_edits(action.edits));
    assert_eq!(grown.report().shown.len(), document.report().shown.len() + 2);
}

#[test]
fn no_leaves_are_added_where_they_would_not_do() {
    let path: String = (1..20).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect();
    let cases = [
        ("a b", "tree", (0, 0)),
        ("a - b - c - a", "tree", (0, 0)),
        (&path, "tree", (0, 0)),
        ("3\n1 2 7\n2 3 9", "tree", (1, 0)),
        ("3\n1 2 7\n2 3 9", "n, edges", (1, 0)),
        ("3\n5 5 5\n1 2\n2 3", "n, values, edges", (2, 0)),
        ("3 2\n1 2\n2 3", "n m, edges", (1, 0)),
        ("3\n1 2", "n, parents", (1, 0)),
        ("(a,b)c;", "newick", (0, 1)),
        // With one more edge, the first line would pass for a header.
        ("3 2\n2 1", "tree", (0, 2)),
    ];
    for (text, layout, at) in cases {
        assert_eq!(with_leaves(text, layout, at), None, "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_added_leaves_make_alice_win(
        edges in testing::tree_edges(2..12),
        line in any::<usize>(),
        first in prop::sample::select(vec!["alice", "bob"]),
    ) {
        let lines: String = edges.iter().map(|[a, b]| format!("{b} {a}\n")).collect();
        let document = Document::new(&format!("@first {first}\n{}\n{lines}", edges.len() + 1));
        let (line, tree) = (line % edges.len(), document.tree(0).unwrap());
        let target = Name::Number(edges[line][1] as u64);
        let leaves = tree.verdict(tree.vertex(&target).unwrap()).leaves_to_win();
        let action = add_leaves::action(&document, Point { line: line + 2, column: 0 });
        assert_eq!(action.is_some(), (1..=10).contains(&leaves));

        let grown = Document::new(&document.text().after_edits(action.map(|it| it.edits).unwrap_or_default()));
        let tree = grown.tree(0).unwrap();
        assert!(grown.report().shown.is_empty());
        assert_eq!(tree.verdict(tree.vertex(&target).unwrap()).winner() == Player::Alice, leaves <= 10);
    }
}
