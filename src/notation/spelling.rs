//! How each notation writes a name.

use super::csv::{SEPARATORS, cell_for};
use super::dot::id_for;
use super::name::Name;
use super::newick::label_for;
use super::reading::Reading;

/// The text that names a vertex under a reading, fit to take the place of `old_token`.
pub fn spell_in(reading: &Reading, name: &Name, old_token: &str) -> String {
    match reading {
        Reading::Csv { .. } => {
            let cell = cell_for(name);
            let needs_quotes = cell.contains('"') || cell.contains(SEPARATORS.map(char::from));
            if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
        }
        Reading::Json | Reading::LevelOrder => {
            let text = name.text();
            // A program that reads the file expects a string where there was one.
            let stays_number =
                !old_token.starts_with(['"', '\'']) && text.parse::<serde_json::Number>().is_ok();
            let is_allowed = name.is_number() || *reading == Reading::LevelOrder;
            if stays_number && is_allowed {
                text.into()
            } else {
                serde_json::Value::from(text).to_string()
            }
        }
        Reading::Newick => label_for(name),
        Reading::Dot => id_for(name),
        Reading::Outline { .. } => name.to_string(),
        Reading::Tree | Reading::Layout(_) | Reading::AnyLayout | Reading::Refused(_) => {
            name.spelled()
        }
    }
}
