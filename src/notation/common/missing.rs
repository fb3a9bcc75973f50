//! What databases, spreadsheets and data frames write for a missing value.

/// Markers of a missing value that nobody would take as the name of a vertex.
const MARKERS: [&str; 11] =
    ["NULL", "Null", "null", "\\N", "N/A", "n/a", "#N/A", "NaN", "nan", "<NA>", "-1"];
/// Markers that can be names as well, as `NA` is that of North America.
const WORDS: [&str; 8] = ["NA", "na", "None", "NONE", "none", "NIL", "nil", "-"];

pub fn is_surely_missing(text: &str) -> bool {
    MARKERS.contains(&text)
}

/// Whether a text is a marker of either kind. Case matters, because `Na` is sodium.
pub fn may_be_missing(text: &str) -> bool {
    is_surely_missing(text) || WORDS.contains(&text)
}

/// Whether a text stands for no label. `-1` marks a missing parent, but is as good a weight as any.
pub fn is_missing_label(text: &str) -> bool {
    is_surely_missing(text) && text != "-1"
}
