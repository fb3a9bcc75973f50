//! The labels of a tree's vertices, and the form in which any label is shown.

use crate::forest::Vertex;
use crate::model::GameState;
use crate::notation::{Name, Role, Source, repeated_label};
use crate::wording::{clipped, printable};

pub fn of_vertex(source: &Source, state: GameState<'_>, vertex: Vertex) -> Option<String> {
    let position = match state.name(vertex) {
        Name::Number(number) => usize::try_from(number - state.first_number()).ok(),
        _ => None,
    };
    source.vertex_label(state.first_mention(vertex), position)
}

/// The text as written, if the vertex has a made-up name such as `a_2`.
pub fn repeated_name(source: &Source, state: GameState<'_>, vertex: Vertex) -> Option<Name> {
    let mention = source.record()?.mention(state.first_mention(vertex));
    if mention.role == Role::Repeated { Some(repeated_label(&mention.name)) } else { None }
}

/// A label on one line, printable, and cut to `limit` characters.
pub fn shortened(label: &str, limit: usize) -> String {
    let words = Vec::from_iter(label.split_whitespace().take(limit));
    printable(&clipped(&words.join(" "), limit)).into_owned()
}
