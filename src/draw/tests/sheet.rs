use proptest::prelude::*;

use crate::document::Document;
use crate::draw::Exercise;
use crate::draw::svg::{MAX_ON_SHEET, Sheet};
use crate::features::answers::Answers;
use crate::testing::{self, seeded};

fn exercises(text: &str, answers: Answers) -> Vec<Exercise> {
    let document = Document::new(text);
    let numbered = (1..).zip(document.trees());
    numbered
        .map(|(number, tree)| Exercise::new(document.source(), &tree, number, answers).unwrap())
        .collect()
}

fn page(text: &str, answers: Answers) -> String {
    Sheet::new(&exercises(text, answers)).render(answers)
}

/// The tags of a class, each up to its paint.
fn placed<'a>(page: &'a str, class: &str) -> Vec<&'a str> {
    let start = format!(r#" class="{class}" "#);
    Vec::from_iter(
        page.split(start.as_str()).skip(1).map(|rest| rest.split(" fill=").next().unwrap()),
    )
}

#[test]
fn the_key_has_the_answers_and_the_worksheet_has_blanks() {
    let text = "@tree \"<oak>\"\na - b - c - d\n@tree\n@first bob\nx y";
    let (key, blank) = (page(text, Answers::Shown), page(text, Answers::Hidden));
    for words in [">Alice wins at b, c<", ">★ 2<", ">3<", ">Alice wins nowhere<"] {
        assert!(key.contains(words) && !blank.contains(words), "{words}");
    }
    for words in [">1. &quot;&lt;oak&gt;&quot;<", ">2. (Bob starts)<"] {
        assert!(key.contains(words) && blank.contains(words), "{words}");
    }
    assert!(!["alice", "bob", "★", "#0b7a4b"].iter().any(|word| blank.contains(word)), "{blank}");
}

#[test]
fn a_centroid_is_on_top_no_more_often_than_chance_has_it() {
    // Teachers often write the centroid first, as here.
    let scenes = exercises(&"@tree\nhub: a b c\na d\nb e\n".repeat(600), Answers::Shown);
    let on_top = scenes.iter().filter(|it| it.scene.nodes[0].face.is_alices()).count();
    assert!((70..130).contains(&on_top), "{on_top}");
}

#[test]
fn the_limit_is_more_than_fit() {
    let smallest = exercises(&"@tree\na\n".repeat(MAX_ON_SHEET), Answers::Shown);
    assert!((12..MAX_ON_SHEET).contains(&Sheet::new(&smallest).tree_count()));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn everything_stands_at_the_same_place_on_both_pages(
        trees in prop::collection::vec(testing::tree_edges(2..25), 1..6),
    ) {
        let lines = |edges: &Vec<[usize; 2]>| String::from_iter(edges.iter().map(|[a, b]| format!("{a} - {b}\n")));
        let text = String::from_iter(trees.iter().map(|edges| format!("@tree\n{}", lines(edges))));
        let (key, blank) = (page(&text, Answers::Shown), page(&text, Answers::Hidden));
        for class in ["name", "card", "edge plain", "border"] {
            assert!(!placed(&key, class).is_empty());
            assert_eq!(placed(&key, class), placed(&blank, class));
        }
        let groups = |page: &str| Vec::from_iter(page.lines().filter(|line| line.starts_with("<g transform")).map(String::from));
        assert_eq!(groups(&key), groups(&blank));
    }
}
