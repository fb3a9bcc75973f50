//! The language of `--layout`: a contest input's lines, in order.

use std::fmt;
use std::str::FromStr;

use crate::wording::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// A line of numbers, named by letters or `_`.
    Header(Vec<char>),
    Edges,
    /// With the number of the first vertex, if the user gave it.
    Parents(Option<u32>),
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

fn letter(word: &str) -> Option<char> {
    word.parse().ok().filter(|c: &char| c.is_ascii_alphabetic() || *c == '_')
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut layout = Self { has_tests: false, parts: Vec::new() };
        let (mut known, mut trees) = (Vec::new(), 0);
        for (index, source) in text.to_ascii_lowercase().split(',').enumerate() {
            let words: Vec<&str> = source.split_whitespace().collect();
            let unknown = || {
                format!(
                    "{} is no part of a layout; the parts are `tests` (first), a header such as `n q`, `edges`, \
                     `parents`, `values`, `skip`, `skip q` and `rest`",
                    excerpt(source.trim())
                )
            };
            let part = match words[..] {
                ["tests"] if index == 0 => {
                    layout.has_tests = true;
                    continue;
                }
                ["edges"] => Part::Edges,
                ["parents"] => Part::Parents(None),
                ["parents0"] => Part::Parents(Some(0)),
                ["parents1"] => Part::Parents(Some(1)),
                ["values"] => Part::Values,
                ["rest"] => Part::Rest,
                ["skip"] => Part::Skip(None),
                ["skip", name] => Part::Skip(Some(letter(name).ok_or_else(unknown)?)),
                [] => return Err(unknown()),
                _ => Part::Header(
                    words
                        .iter()
                        .map(|word| letter(word))
                        .collect::<Option<_>>()
                        .ok_or_else(unknown)?,
                ),
            };
            let needed = match part {
                Part::Edges | Part::Parents(_) | Part::Values => Some('n'),
                Part::Skip(name) => name,
                Part::Header(_) | Part::Rest => None,
            };
            if let Some(name) = needed.filter(|name| !known.contains(name)) {
                return Err(format!("`{part}` needs a header before it that names `{name}`"));
            }
            if layout.parts.last() == Some(&Part::Rest) {
                return Err("nothing can follow `rest`".into());
            }
            if let Part::Header(names) = &part {
                for &name in names.iter().filter(|&&name| name != '_') {
                    if known.contains(&name) {
                        return Err(format!("`{name}` names two numbers"));
                    }
                    known.push(name);
                }
            }
            trees += usize::from(matches!(part, Part::Edges | Part::Parents(_)));
            layout.parts.push(part);
        }
        if trees == 1 {
            Ok(layout)
        } else {
            Err("a layout needs exactly one `edges` or `parents`".into())
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Header(names) => {
                f.write_str(&names.iter().map(char::to_string).collect::<Vec<_>>().join(" "))
            }
            Self::Edges => f.write_str("edges"),
            Self::Parents(None) => f.write_str("parents"),
            Self::Parents(Some(base)) => write!(f, "parents{base}"),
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

impl Layout {
    /// Every layout that `auto` tries, the plainest first. `n` always leads its header: a small
    /// second number, taken for `n`, would fit almost any file.
    pub fn candidates() -> Vec<Self> {
        let mut layouts = Vec::new();
        for header in ["n", "nq", "nqk"] {
            let skips =
                header.chars().filter(|&name| name != 'n').map(|name| Some(Part::Skip(Some(name))));
            for skip in [None].into_iter().chain(skips) {
                for choices in 0..16 {
                    let chosen = |bit: u8| choices >> bit & 1 == 1;
                    let parts = [
                        Some(Part::Header(header.chars().collect())),
                        chosen(0).then_some(Part::Values),
                        Some(if chosen(1) { Part::Parents(None) } else { Part::Edges }),
                        chosen(2).then_some(Part::Values),
                        skip.clone(),
                    ];
                    layouts.push(Self {
                        has_tests: chosen(3),
                        parts: parts.into_iter().flatten().collect(),
                    });
                }
            }
        }
        layouts.sort_by_key(|layout| layout.parts.len());
        layouts
    }

    pub fn with_rest(mut self) -> Self {
        self.parts.push(Part::Rest);
        self
    }
}
