//! Random `.tree` files with no mistake, which between them use every form of line.

use proptest::prelude::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const WORDS: [&str; 14] = [
    "root",
    "left",
    "Oak",
    "\"New York\"",
    "a",
    "v1.2",
    "\"an old mill by the pond\"",
    "é",
    "b'",
    r#""say \"hi\" \\""#,
    "leftmost",
    "\"1 # 2\"",
    "v12",
    "\"Jean-Luc\"",
];

pub fn valid_file() -> impl Strategy<Value = String> {
    any::<u64>().prop_map(|seed| {
        let mut writer = Writer { random: ChaCha8Rng::seed_from_u64(seed), text: String::new() };
        writer.file();
        writer.text
    })
}

struct Writer {
    random: ChaCha8Rng,
    text: String,
}

impl Writer {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len())]
    }

    fn line(&mut self, code: &str) {
        let indentation = self.pick(&["", "", "", "  "]);
        let ending = self.pick(&["\n", "\n", "\n", "\n\n", ",\n", " # a note\n", " // a note\n"]);
        self.text += &format!("{indentation}{code}{ending}");
    }

    fn file(&mut self) {
        let (trees, is_test_file) = (1 + self.below(3), self.below(3) == 0);
        if is_test_file {
            self.line(&trees.to_string());
        }
        for _ in 0..trees {
            if !is_test_file && (trees > 1 || self.below(2) == 0) {
                let title = self.pick(&["@tree", "@tree oak", "@TREE \"old oak\""]);
                self.line(title);
            }
            self.tree(is_test_file);
        }
    }

    fn tree(&mut self, needs_count: bool) {
        let (size, style) = (2 + self.below(WORDS.len() - 1), self.below(3));
        let name = |vertex: usize| match style {
            0 => WORDS[vertex].to_owned(),
            base => (vertex + base - 1).to_string(),
        };
        let names = Vec::from_iter((0..size).map(name));
        if needs_count || self.below(3) == 0 {
            self.line(&size.to_string());
        }
        if self.below(4) == 0 {
            let first = self.pick(&["@first bob", "@first Alice"]);
            self.line(first);
        }
        if self.below(4) == 0 {
            let colon = if style == 0 { "" } else { ":" };
            self.line(&format!("{}{colon}", names[0]));
        }
        let mut written = 1;
        while written < size {
            let (old, new) = (self.below(written), 1 + self.below(3).min(size - written - 1));
            let code = self.edges(&names[old], &names[written..written + new]);
            self.line(&code);
            written += new;
        }
        if self.below(2) == 0 {
            // Each vertex hangs from an earlier one, so the last that is left is always a leaf.
            let moves = Vec::from_iter(names[1..].iter().rev().take(self.below(4)).cloned());
            self.line(&format!("@play {}: {}", names[0], moves.join(" ")));
        }
    }

    fn edges(&mut self, old: &str, new: &[String]) -> String {
        match (self.below(4), new) {
            (0, _) => {
                let connector = self.pick(&[" - ", "-", " -- ", " -> ", "->", " – ", "—", " → "]);
                format!("{old}{connector}{}", new.join(connector))
            }
            (2.., [only]) => {
                let gap = self.pick(&[" ", " ", ",", "; ", "\t"]);
                let weight = self.pick(&["", "", "", "7", "-0.5", "+.5e-3", "{'w': 3}"]);
                format!("{old}{gap}{only}{gap}{weight}").trim_end().to_owned()
            }
            _ => format!("{old}: {}", new.join(self.pick(&[" ", ", "]))),
        }
    }
}
