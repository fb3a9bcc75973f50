//! Which column of a table, or key of an object, holds labels, as far as its name tells.

use super::column_names::{is_about_parent, squeezed, words};

/// Each of these lists starts with the best name.
const NAMES: [&str; 4] = ["name", "fullname", "displayname", "label"];
const TITLES: [&str; 4] = ["title", "text", "caption", "description"];
const VALUES: [&str; 3] = ["value", "val", "size"];
const WEIGHT_WORDS: [&str; 12] = [
    "weight", "length", "distance", "cost", "wt", "len", "dist", "capacity", "km", "miles",
    "metres", "meters",
];
/// What labels an edge where no row or object stands for a vertex.
const EDGE_LIST_NAMES: [&str; 4] = ["label", "name", "title", "value"];
/// With one of these a name says what kind a thing is, as `cost centre` and `className` do.
const KIND_WORDS: [&str; 9] =
    ["center", "centre", "class", "code", "id", "type", "typename", "unit", "units"];

/// How well a name suits the label of a vertex, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum VertexRank {
    Name(usize),
    /// As `employee_name` is, beside `employee_id`.
    NameOfId,
    /// As `surname` or `Label (en)` is.
    LooseName,
    Title(usize),
    /// As `Job Title` is.
    LooseTitle,
    Value(usize),
}

impl VertexRank {
    pub fn is_value(self) -> bool {
        matches!(self, Self::Value(_))
    }
}

/// `id` is the name of the column or key that names the vertex.
pub fn vertex_rank(name: &str, id: &str) -> Option<VertexRank> {
    let (whole, words, id) = (squeezed(name), words(name), squeezed(id));
    let position = |names: &[&str]| names.iter().position(|&it| it == whole);
    if is_about_parent(name) || names_kind(&words) || words.iter().any(|word| word == "edge") {
        return None;
    }
    let has = |word: &str| whole.ends_with(word) || words.first().is_some_and(|it| it == word);
    let stem = whole.strip_suffix("name").filter(|stem| !stem.is_empty());
    // Beside a name, `dept_name` is that of something else.
    let needs_name = !id.ends_with("name") && !id.ends_with("label");
    if let Some(rank) = position(&NAMES) {
        Some(VertexRank::Name(rank))
    } else if stem.is_some_and(|stem| id.starts_with(stem)) {
        Some(VertexRank::NameOfId)
    } else if needs_name && (has("name") || has("label")) {
        Some(VertexRank::LooseName)
    } else if let Some(rank) = position(&TITLES) {
        Some(VertexRank::Title(rank))
    } else if has("title") {
        Some(VertexRank::LooseTitle)
    } else {
        position(&VALUES).map(VertexRank::Value)
    }
}

/// How well a name suits the label of an edge, where 0 is best. `Weight`, `branch_length` and
/// `Distance (km)` all do.
pub fn edge_rank(name: &str) -> Option<usize> {
    let (whole, words) = (squeezed(name), words(name));
    if names_kind(&words) {
        return None;
    }
    let bare = whole.trim_start_matches("edge").trim_start_matches("branch");
    let rank =
        WEIGHT_WORDS.iter().position(|&word| bare == word || words.iter().any(|it| it == word));
    let is_other = matches!(whole.as_str(), "w" | "edgelabel");
    rank.or(is_other.then_some(WEIGHT_WORDS.len()))
}

/// As [`edge_rank`], for a row or an object that stands for nothing but an edge.
pub fn edge_list_rank(name: &str) -> Option<usize> {
    let whole = squeezed(name);
    let rank = EDGE_LIST_NAMES.iter().position(|&it| it == whole);
    edge_rank(name).or(rank.map(|rank| WEIGHT_WORDS.len() + 1 + rank))
}

fn names_kind(words: &[String]) -> bool {
    words.iter().any(|word| KIND_WORDS.contains(&word.as_str()))
}

/// Says what the chosen columns or keys label, as in "`name` labels the vertices".
pub fn what_labels_what(of_vertices: &[String], of_edges: &[String]) -> Vec<String> {
    let chosen = [(of_vertices, "vertices"), (of_edges, "edges")];
    let chosen = chosen.into_iter().filter(|(names, _)| !names.is_empty());
    chosen.map(|(names, what)| format!("{} labels the {what}", names.join(" or "))).collect()
}
