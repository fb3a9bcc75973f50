mod edits;
mod formatting;
mod games;
mod hovers;
mod other_readings;

use expect_test::expect;

use super::answers::Answers;
use super::hints::Show;
use super::prose::Style;
use super::*;
use crate::document::Document;
use crate::notation::{Name, Reading};
use crate::testing::{at, fixture};
use crate::text::{Edit, Point};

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
    let hints = hints::hints(&mut document, whole, show, Answers::Shown, usize::MAX);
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
    assert!(
        hover.text.starts_with("Alice wins if she picks 1") && at(hover.range) == "2:3-4",
        "{hover:?}"
    );
    let references = navigation::references(&document, point, true).unwrap();
    assert_eq!(references.into_iter().map(at).collect::<Vec<_>>(), ["1:5-6", "2:3-4"]);
    assert_eq!(
        overview::overview(&document)[0].summary(Answers::Shown),
        "4 vertices · Alice wins at 1, 2"
    );

    // Nothing may write the syntax of a `.tree` file into it.
    assert!(format::format(&document).is_empty());
    assert!(game_edits::offers(&mut document, point, Answers::Shown).is_empty());
}

#[test]
fn the_limit_on_hints_keeps_the_first_of_either_kind() {
    let mut document = Document::new("a b\n@play a: b\n@tree\nc d");
    let whole = document.text().whole();
    let all = hints::hints(&mut document, whole, Show::Every, Answers::Shown, usize::MAX);
    assert_eq!(all.len(), 6);
    for limit in 1..6 {
        assert_eq!(
            hints::hints(&mut document, whole, Show::Every, Answers::Shown, limit),
            all[..limit]
        );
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
        @play b: d‹(A1)› a‹(B2)› c‹(A3)›‹· Alice has won›
        @play b: a‹(A1, blunder)› b‹(B2)›‹· Bob has won›
        @play b: d‹(A1)› b a"#]]
    .assert_eq(&annotated(games, Show::Alice));
}

fn completions(marked: &str) -> Vec<String> {
    let (mut document, point) = fixture(marked);
    completion::complete(&mut document, point, Answers::Shown)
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

#[test]
fn formatting_does_not_move_a_ctrl_z_to_the_end_of_the_file() {
    let document = Document::new("a-b\n# c \u{1a} ");
    assert_eq!(document.text().after_edits(format::format(&document)), "a - b\n# c \u{1a} ");
}
