//! What databases, spreadsheets and data frames write for a missing value.

/// Nobody names a vertex so.
const MARKERS: [&str; 11] =
    ["NULL", "Null", "null", "\\N", "N/A", "n/a", "#N/A", "NaN", "nan", "<NA>", "-1"];
/// These are names as well, such as that of North America.
const WORDS: [&str; 8] = ["NA", "na", "None", "NONE", "none", "NIL", "nil", "-"];

pub fn is_surely_missing(text: &str) -> bool {
    MARKERS.contains(&text)
}

/// Case matters, because `Na` is sodium.
pub fn may_be_missing(text: &str) -> bool {
    is_surely_missing(text) || WORDS.contains(&text)
}
