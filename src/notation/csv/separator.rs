//! Finds the character that separates a table's columns.

use super::rows::{Row, Rows};
use crate::notation::common::lexical::bare;
use crate::notation::name::is_decimal;

/// Of equally good ones the first wins, unless that passes over a comma: see [`likeliest`].
pub const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];
const ROWS_SAMPLED: usize = 100;

/// Excel names the separator on a first line such as `sep=;`.
pub fn declared(text: &str) -> Option<u8> {
    bare(text).strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii)
}

/// The separator that gives the most full rows, and another that gives as many, if one does.
pub fn likeliest(text: &str) -> (u8, Option<u8>) {
    if bare(text).starts_with("source,target") {
        return (b',', None);
    }
    let (mut tied, mut best_evidence) = (Vec::new(), (0, false));
    for separator in SEPARATORS {
        let full_rows = sample(text, separator).filter(Row::is_full).count();
        let evidence = (full_rows, text.as_bytes().contains(&separator));
        if evidence > best_evidence {
            (tied, best_evidence) = (vec![separator], evidence);
        } else if evidence == best_evidence {
            tied.push(separator);
        }
    }
    let (full_rows, _) = best_evidence;
    match tied[..] {
        [other, .., b','] if full_rows > 0 && commas_separate(text, other) => (b',', Some(other)),
        [first, second, ..] if full_rows > 0 => (first, Some(second)),
        _ => (tied[0], None),
    }
}

fn sample(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    Rows::new(text, separator).take(ROWS_SAMPLED).map_while(Result::ok)
}

/// The comma wins a tie, since names and notes may hold `;` or `|`. But they hold no tabs, and the
/// comma in `0,5` or in `Doe, Jane` belongs to its cell.
fn commas_separate(text: &str, other: u8) -> bool {
    let has_separating_comma = |cell: &str| match cell.split_once(',') {
        Some((_, after)) if after.contains(',') => true,
        Some((_, after)) => !after.starts_with(' ') && !is_decimal(&cell.replace(',', ".")),
        None => false,
    };
    other != b'\t' && sample(text, other).any(|row| row.texts().any(has_separating_comma))
}
