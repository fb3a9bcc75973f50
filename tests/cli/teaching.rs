//! Pictures without answers, and pictures of games.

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
    assert!(play("?\n").contains("Alice to move, Alice wins. Alice's best move is d."));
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
