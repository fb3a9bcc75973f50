//! Typing in a random tree whose names are random words.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::editing::{Keystroke, PLACES, type_and_erase};

/// A word starts with this many letters that no other word has, which is enough for 10⁷ of them.
const UNIQUE_LETTERS: u32 = 5;
/// Multiplying by a number that shares no factor with 26 spreads the words over the alphabet.
const SPREAD: usize = 7_368_787;

#[derive(Clone, Copy)]
pub struct Case {
    pub name: &'static str,
    /// The line to type, given the name of a vertex.
    line: fn(&str) -> String,
    /// Lines that stand at the end of the file throughout.
    ending: &'static str,
}

pub const CASES: [Case; 4] = [
    Case { name: "a chain", line: |word| format!("{word} - twig - \"New York\""), ending: "" },
    Case { name: "a misspelt name", line: |word| format!("{} - twig", swapped(word)), ending: "" },
    Case { name: "a new piece", line: |_| "hawthorn - blossom".to_owned(), ending: "" },
    Case {
        name: "beside a piece",
        line: |word| format!("{word} twig"),
        ending: "hawthorn: blossom berries thorns\n",
    },
];

/// The file for a case, and the keys to press at each place.
pub fn session(case: Case, vertices: usize) -> (String, Vec<Vec<Keystroke>>) {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut words = Vec::new();
    for vertex in 0..vertices {
        let unique = (0..UNIQUE_LETTERS).map(|digit| vertex * SPREAD / 26_usize.pow(digit) % 26);
        let mut letters = Vec::from_iter(unique);
        letters.extend((0..below(5)).map(|_| below(26)));
        words.push(String::from_iter(letters.into_iter().map(|it| char::from(b'a' + it as u8))));
    }
    let edges = (1..vertices).map(|child| format!("{} {}\n", words[below(child)], words[child]));
    let text = edges.collect::<String>() + case.ending;
    let keys = |_| type_and_erase(below(vertices - 1), &(case.line)(&words[below(vertices)]));
    (text, (0..PLACES).map(keys).collect())
}

/// The word with its second and third letters swapped.
fn swapped(word: &str) -> String {
    [&word[..1], &word[2..3], &word[1..2], &word[3..]].concat()
}
