//! Finds the words of a language in a line, by which prose is told from names.

use super::lexical::split_at_gaps;

/// The start of a line is enough to tell prose.
const FIELDS_READ: usize = 20;

/// How many words in lower case follow, if the line starts with a capital.
pub fn sentence_length(code: &str) -> usize {
    if !code.starts_with(char::is_uppercase) {
        return 0;
    }
    words(code).filter(|word| word.starts_with(char::is_lowercase)).count()
}

/// The first words of a line, without their punctuation.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    first_fields(code).filter(|field| is_word(field)).map(without_punctuation)
}

/// Whether a field could be a word of a language, as `a`, `7` and `v12` hardly can.
pub fn is_word(field: &str) -> bool {
    let letters = without_punctuation(field);
    letters.chars().nth(1).is_some() && letters.chars().all(char::is_alphabetic)
}

fn without_punctuation(field: &str) -> &str {
    field.trim_matches(|c: char| !c.is_alphanumeric())
}

pub fn first_fields(code: &str) -> impl Iterator<Item = &str> {
    split_at_gaps(code).take(FIELDS_READ)
}
