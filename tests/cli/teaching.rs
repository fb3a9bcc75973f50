//! Pictures without answers, sheets, and games in a terminal and in pictures.

use crate::{run, run_in};

const GAMES: &str = "hub: a b c\n@play a:\n@play hub: a b c\n";

#[test]
fn a_blank_picture_has_no_answer_and_does_not_hang_from_the_centroid() {
    let draw = |format| run(&["draw", "--blank", "--format", format], GAMES).out;
    for picture in ["text", "svg", "dot"].map(draw) {
        assert!(picture.contains("hub"), "{picture}");
        assert!(!["Alice", "alice", "Bob", "#0b7a4b"].iter().any(|it| picture.contains(it)));
    }
    assert_eq!(draw("text").lines().nth(2).map(str::trim), Some("a"));
    assert!(draw("dot").contains("v1 -- v0;"));
    let around = run(&["draw", "--blank", "--around", "hub"], GAMES).out;
    assert!(around.contains("[hub]") && !around.contains("n/2"), "{around}");
}

#[test]
fn a_blank_game_tells_the_winner_only_when_asked() {
    let play = |moves| {
        run_in(&[("p.tree", "a - b - c - d")], &["play", "p.tree", "b", "--blank"], moves).out
    };
    let lost = play("a\n");
    assert!(!["wins", "blunder", "n/2"].iter().any(|word| lost.contains(word)), "{lost}");
    assert!(lost.contains("Bob has won: you lose"));
    assert!(play("?\n").contains("Alice to move, Alice wins. Alice should remove d."));
}

#[test]
fn a_game_is_drawn_after_any_of_its_moves() {
    let draw = |more: &[&str]| run(&[&["draw", "--game", "2"], more].concat(), GAMES).out;
    assert!(draw(&[]).starts_with("Game for hub after 3 moves · Alice has won"));
    assert!(draw(&["--moves", "0"]).starts_with("Game for hub after 0 moves"));
    let blank = draw(&["--moves", "1", "--blank"]);
    assert!(blank.starts_with("Game for hub after 1 move") && !blank.contains("wins"), "{blank}");
    for format in ["text", "svg", "dot"] {
        let picture = draw(&["--moves", "2", "--format", format]);
        assert!(picture.contains("2. Bob") && !picture.contains("3. Alice"), "{picture}");
        assert!(!picture.contains('\u{1b}'));
    }
}

#[test]
fn a_game_that_cannot_be_drawn_says_why() {
    let two_trees = format!("{GAMES}@tree t\nx y\n@play x: y");
    let cases: [(&[&str], &str, i32, &str); 9] = [
        (&["--game", "3"], GAMES, 2, "there is no game 3: the tree has 2 games"),
        (&["--game", "0"], GAMES, 2, "--game"),
        (&["--game", "2", "--moves", "4"], GAMES, 2, "--moves is 4, but game 2 has 3 moves"),
        (&["--moves", "1"], GAMES, 2, "--game"),
        (&["--game", "1", "--around", "a"], GAMES, 2, "--around"),
        (&["--game", "1"], "a b", 2, "there is no game"),
        (&["--game", "1"], &two_trees, 2, "2 trees have games"),
        (&["--game", "1"], "a b\n@play\n@play a: b", 1, "error["),
        (&["--game", "1"], "a - b - c - a\n@play a:", 1, "error[cycle]"),
    ];
    for (args, text, status, message) in cases {
        let refused = run(&[&["draw"], args].concat(), text);
        assert_eq!((refused.status, &refused.out[..]), (status, ""), "{args:?}");
        assert!(refused.err.contains(message), "{refused:?}");
    }
    assert_eq!(run(&["draw", "--game", "1", "--tree", "t"], two_trees).status, 0);

    let illegal = run(&["draw", "--game", "1"], "hub: a b c\n@play hub: a hub");
    assert!(illegal.status == 1 && illegal.out.contains("after 1 move"), "{illegal:?}");
    assert!(illegal.err.contains("error[illegal-move]"));
}

fn play(tree: &str, args: &[&str], input: &str) -> String {
    let played = run_in(&[("p.tree", tree)], &[&["play", "p.tree"], args].concat(), input);
    assert_eq!(played.status, 0, "{played:?}");
    played.out
}

#[test]
fn a_game_with_no_vertex_starts_with_a_blank_tree_and_asks_for_the_target() {
    let out = play("a - b - c - d", &[], "z\nhelp\n\nb\r\nd\na\nc\n");
    let (before, after) = out.split_once("You are Alice, and win if b is").unwrap();
    assert!(before.starts_with("4 vertices\n") && !before.contains(['★', '(']), "{before}");
    assert!(before.contains("no vertex `z`") && before.contains("Alice's target"), "{before}");
    assert!(after.contains("you win"), "{after}");
    assert!(play("a - b - c - d", &[], "?\n").contains("Alice wins at b, c"));
    assert!(play("a b", &[], "").ends_with("No target was chosen.\n"));
    assert!(play("help undo", &[], "help\nundo\n").ends_with("@play help: undo\n"));

    let two_trees = "a b\n@tree\nc d";
    assert!(play(two_trees, &["--tree", "2"], "c\nd\n").ends_with("@play c: d\n"));
    let refused = run_in(&[("p.tree", two_trees)], &["play", "p.tree"], "a\n");
    assert!(refused.status == 2 && refused.err.contains("2 trees: choose one"), "{refused:?}");
}

#[test]
fn undo_takes_back_a_turn_and_then_the_target() {
    let star = "hub: a b c d e";
    assert!(play(star, &["hub"], "e\nundo\n").ends_with("@play hub:\n"));
    assert!(play(star, &["hub"], "undo\n").contains("There is nothing to take back."));
    assert!(play(star, &[], "a\nundo\nhub\n").ends_with("@play hub:\n"));
    let as_bob =
        |input| play(star, &["hub", "--as", "bob"], input).lines().last().unwrap().to_owned();
    assert_eq!(as_bob("e\nundo\nundo\n"), as_bob(""));
    assert_ne!(as_bob("e\n"), as_bob(""));
}

#[test]
fn a_leaf_comes_before_a_word_of_the_same_name() {
    let tree = "hub: undo help a b c";
    for word in ["undo", "help"] {
        assert!(
            play(tree, &["hub"], &format!("{word}\n")).contains(&format!("@play hub: {word} "))
        );
    }
    // Once the leaf is gone, the word is free again.
    assert!(play(tree, &["hub"], "undo\nundo\n").ends_with("@play hub:\n"));
    let helped = play("help: a b c", &["help"], "help\n");
    assert!(helped.contains("take back your last move"));
    assert_eq!(helped.contains("Ctrl-D"), cfg!(unix));
}

const SHEET: [&str; 4] = ["draw", "--sheet", "--format", "svg"];

#[test]
fn the_exercises_fit_on_one_sheet() {
    let exercises = include_str!("../../examples/exercises.tree");
    let sheet = run(&SHEET, exercises);
    assert_eq!((sheet.status, sheet.out.matches(r#"class="exercise""#).count()), (0, 12));
    assert!(sheet.out.contains(">10. (Bob starts)<"));
    let one = run(&[&SHEET[..], &["--tree", "3"]].concat(), exercises).out;
    assert!(one.contains(">3.<") && !one.contains(">1.<"), "{one}");
}

#[test]
fn a_sheet_has_distinct_names_and_no_weights() {
    let key = run(&SHEET, "((a:77,b,c)Dog,d)Dog;").out;
    assert!(key.contains(">Dog_2<") && key.contains("wins at Dog_2<"), "{key}");
    assert!(!key.contains(">77<"));
}

#[test]
fn a_game_in_another_format_is_to_be_added_to_a_copy() {
    assert!(play("(a,b,c)hub;", &["hub"], "").contains("to a copy from `lastleaf convert`"));
}

#[test]
fn a_sheet_says_how_many_trees_fit() {
    let trees = |count| "@tree\na - b - c - d\nb: e f\n".repeat(count);
    let refused = run(&SHEET, trees(500));
    assert_eq!((refused.status, &refused.out[..]), (1, ""));
    let (_, rest) = refused.err.split_once("only the first ").unwrap();
    let fitting: usize = rest.split_once(" of 500 trees fit").unwrap().0.parse().unwrap();
    assert_eq!([fitting, fitting + 1].map(|count| run(&SHEET, trees(count)).status), [0, 1]);
}

#[test]
fn a_sheet_that_cannot_be_drawn_says_why() {
    let path = |size| run(&["generate", size, "--shape", "path"], "").out;
    let cases: [(&[&str], String, i32, &str); 6] = [
        (&SHEET[..2], "a b".into(), 2, "add --format svg"),
        (&[&SHEET[..], &["--view", "structure"]].concat(), "a b".into(), 2, "the game view"),
        (&[&SHEET[..], &["--around", "a"]].concat(), "a b".into(), 2, "--around"),
        (&SHEET, "a b\n@tree\na - b - c - a".into(), 1, "error[cycle]"),
        (&SHEET, path("90"), 1, "tree 1 is too large"),
        (
            &SHEET,
            format!("a b\n@tree\n{}", path("5000")),
            1,
            "2 trees fits legibly on one page: tree 2 is too large",
        ),
    ];
    for (args, text, status, message) in cases {
        let refused = run(args, text);
        assert_eq!((refused.status, &refused.out[..]), (status, ""), "{args:?}");
        assert!(refused.err.contains(message), "{refused:?}");
    }
}
