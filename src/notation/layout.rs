//! Layouts, such as `n q, values, edges, skip q`, which list a contest input's lines in order.

use std::fmt;
use std::str::FromStr;

use crate::wording::excerpt;

/// The ways to write a tree in which a vertex is told by the position of its entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum List {
    /// One line holds all the parents.
    Parents,
    /// Each vertex but the first has a line that starts with its parent.
    ParentLines,
    /// The root has such a line too.
    AllParentLines,
    Children,
    LeftRight,
}

impl List {
    fn word(self) -> &'static str {
        match self {
            Self::Parents => "parents",
            Self::ParentLines | Self::AllParentLines => "parent-lines",
            Self::Children => "children",
            Self::LeftRight => "left-right",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// A line of numbers, named by letters or `_`.
    Header(Vec<char>),
    Edges,
    /// With the number of the first vertex, if the user gave it.
    List(List, Option<u32>),
    Values,
    /// One line, or as many as the named number says.
    Skip(Option<char>),
    Rest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub has_tests: bool,
    pub parts: Vec<Part>,
}

impl Part {
    pub fn holds_tree(&self) -> bool {
        matches!(self, Self::Edges | Self::List(..))
    }

    /// Whether the part's lines play no part in the shape of any tree.
    pub fn is_beside_tree(&self) -> bool {
        matches!(self, Self::Values | Self::Skip(_) | Self::Rest)
    }
}

impl Layout {
    /// Whether the layout has only counts and edges, as a `.tree` file does.
    pub fn is_plain(&self) -> bool {
        self.parts == [Part::Header(vec!['n']), Part::Edges]
    }

    /// The index of the one part that holds the tree.
    pub fn tree_part(&self) -> usize {
        self.parts.iter().position(Part::holds_tree).expect("a layout has a part for its tree")
    }

    /// Whether a part other than the tree has a value or a line for each vertex.
    pub fn has_part_for_each_vertex(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Values | Part::Skip(Some('n'))))
    }

    /// Whether the lines below the header are edges, and perhaps then queries.
    pub fn starts_with_edges(&self) -> bool {
        self.parts.get(1) == Some(&Part::Edges) && !self.parts.contains(&Part::Values)
    }

    /// Whether the tree is a list of parents or of children, and not lines of edges.
    pub fn is_list(&self) -> bool {
        self.list().is_some()
    }

    pub fn list(&self) -> Option<List> {
        let Part::List(list, _) = self.parts[self.tree_part()] else { return None };
        Some(list)
    }
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut layout = Self { has_tests: false, parts: Vec::new() };
        let mut letters_known = Vec::new();
        for (index, written) in text.to_ascii_lowercase().split(',').map(str::trim).enumerate() {
            if index == 0 && written == "tests" {
                layout.has_tests = true;
                continue;
            }
            let Some(part) = parse_part(written) else {
                return Err(format!(
                    "{} is no part of a layout; the parts are `tests` (first), a header such as \
                     `n q`, `edges`, `parents`, `parent-lines`, `parent-lines n`, `children`, \
                     `left-right`, `values`, `skip`, `skip q` and `rest`",
                    excerpt(written)
                ));
            };
            if let Some(letter) = letter_needed(&part)
                && !letters_known.contains(&letter)
            {
                return Err(format!("`{part}` needs a header before it that names `{letter}`"));
            }
            if layout.parts.last() == Some(&Part::Rest) {
                return Err("nothing can follow `rest`".into());
            }
            if let Part::Header(letters) = &part {
                for &letter in letters.iter().filter(|&&letter| letter != '_') {
                    if letters_known.contains(&letter) {
                        return Err(format!("`{letter}` names two numbers"));
                    }
                    letters_known.push(letter);
                }
            }
            layout.parts.push(part);
        }
        if layout.parts.iter().filter(|part| part.holds_tree()).count() != 1 {
            let parts = "`edges`, `parents`, `parent-lines`, `children` and `left-right`";
            return Err(format!("a layout needs exactly one of {parts}"));
        }
        Ok(layout)
    }
}

fn parse_part(written: &str) -> Option<Part> {
    let words: Vec<&str> = written.split_whitespace().collect();
    if let Some(list) = parse_list(&words) {
        return Some(list);
    }
    Some(match words[..] {
        [] => return None,
        ["edges"] => Part::Edges,
        ["values"] => Part::Values,
        ["rest"] => Part::Rest,
        ["skip"] => Part::Skip(None),
        ["skip", word] => Part::Skip(Some(letter(word)?)),
        _ => Part::Header(words.into_iter().map(letter).collect::<Option<_>>()?),
    })
}

/// A 0 or a 1 at the end of the first word is the number of the first vertex.
fn parse_list(words: &[&str]) -> Option<Part> {
    let (&first, rest) = words.split_first()?;
    let word = first.strip_suffix(['0', '1']).unwrap_or(first);
    let list = match (word, rest) {
        ("parents", []) => List::Parents,
        ("parent-lines", []) => List::ParentLines,
        ("parent-lines", ["n"]) => List::AllParentLines,
        ("children", []) => List::Children,
        ("left-right", []) => List::LeftRight,
        _ => return None,
    };
    Some(Part::List(list, first[word.len()..].parse().ok()))
}

fn letter(word: &str) -> Option<char> {
    let letter: char = word.parse().ok()?;
    if letter.is_ascii_alphabetic() || letter == '_' { Some(letter) } else { None }
}

/// The header number that a part depends on.
fn letter_needed(part: &Part) -> Option<char> {
    match part {
        Part::Edges | Part::List(..) | Part::Values => Some('n'),
        Part::Skip(letter) => *letter,
        Part::Header(_) | Part::Rest => None,
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Header(names) => {
                f.write_str(&names.iter().map(char::to_string).collect::<Vec<_>>().join(" "))
            }
            Self::Edges => f.write_str("edges"),
            Self::List(list, base) => {
                let base = base.map_or(String::new(), |base| base.to_string());
                let count = if *list == List::AllParentLines { " n" } else { "" };
                write!(f, "{}{base}{count}", list.word())
            }
            Self::Values => f.write_str("values"),
            Self::Skip(None) => f.write_str("skip"),
            Self::Skip(Some(name)) => write!(f, "skip {name}"),
            Self::Rest => f.write_str("rest"),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> = self.parts.iter().map(Part::to_string).collect();
        write!(f, "{}{}", if self.has_tests { "tests, " } else { "" }, parts.join(", "))
    }
}
