//! The ways to read a text, and their names.

use std::fmt;
use std::str::FromStr;

use super::layout::Layout;
use crate::wording::excerpt;

/// How a text holds its trees. Answers depend on the text and its reading alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Tree,
    /// With `None`, the rows have to show whether the first is a header.
    Csv {
        has_header: Option<bool>,
    },
    Newick,
    Json,
    LevelOrder,
    /// In a Markdown file, even a lone `#` starts a heading and not a comment.
    Outline {
        is_markdown: bool,
    },
    Dot,
    Layout(Layout),
    /// The one layout that surely fits the text.
    AnyLayout,
    /// The text is in a format that has no reader, and is refused by that format's name.
    Refused(Unsupported),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    Mermaid,
    Nexus,
    Matrix,
    Levels,
    Paths,
}

impl Unsupported {
    pub fn title(self) -> &'static str {
        match self {
            Self::Mermaid => "a Mermaid diagram",
            Self::Nexus => "NEXUS",
            Self::Matrix => "an adjacency matrix",
            Self::Levels => "a table with a column for each level",
            Self::Paths => "a list of paths",
        }
    }

    pub fn remedy(self) -> &'static str {
        match self {
            Self::Mermaid => "keep only its edges, one a line, and write `a -> b` for `a --> b`",
            Self::Nexus => "export the trees as Newick, or copy what follows a tree's `=`",
            Self::Matrix => "write its edges instead, one a line",
            Self::Levels | Self::Paths => {
                "give each vertex a row with its parent, or, if two columns do hold the edges, \
                 head them `from` and `to`"
            }
        }
    }
}

impl Reading {
    pub const OUTLINE: Self = Self::Outline { is_markdown: false };
    pub const CSV: Self = Self::Csv { has_header: None };
    /// A table that is said to have a header, and one that is said to have none.
    pub const SETTLED_TABLES: [Self; 2] =
        [Self::Csv { has_header: Some(true) }, Self::Csv { has_header: Some(false) }];
    /// The readings that one word names.
    pub const FORMATS: [Self; 7] = [
        Self::Tree,
        Self::CSV,
        Self::Newick,
        Self::Json,
        Self::LevelOrder,
        Self::OUTLINE,
        Self::Dot,
    ];

    /// What this reading means in a file with this extension.
    pub fn in_file(self, extension: Option<&str>) -> Self {
        if self != Self::OUTLINE {
            return self;
        }
        let extension = extension.map(str::to_ascii_lowercase);
        Self::Outline { is_markdown: matches!(extension.as_deref(), Some("md" | "markdown")) }
    }

    /// What a user writes to ask for this reading. A refused text counts as a `.tree` file.
    pub fn name(&self) -> String {
        let name = match self {
            Self::Tree | Self::Refused(_) => "tree",
            Self::Csv { has_header: None } => "csv",
            Self::Csv { has_header: Some(true) } => "csv, header",
            Self::Csv { has_header: Some(false) } => "csv, no header",
            Self::Newick => "newick",
            Self::Json => "json",
            Self::LevelOrder => "level-order",
            Self::Outline { .. } => "outline",
            Self::Dot => "dot",
            Self::Layout(layout) => return layout.to_string(),
            Self::AnyLayout => "auto",
        };
        name.to_owned()
    }
}

/// Takes the name of a format, or a layout.
impl FromStr for Reading {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_ascii_lowercase();
        let mut formats = Self::FORMATS.into_iter().chain(Self::SETTLED_TABLES);
        if let Some(format) = formats.find(|it| it.name() == name) {
            return Ok(format);
        }
        if name.contains(',') {
            return text.parse().map(Self::Layout).map_err(|mistake| mistake.to_string());
        }
        let formats = Self::FORMATS.map(|format| format!("`{}`", format.name())).join(", ");
        Err(format!(
            "{} is no reading; there are {formats}, `auto`, and layouts such as \
             `n q, edges, skip q`",
            excerpt(text)
        ))
    }
}

/// Completes "read as …".
impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tree => f.write_str("a .tree file"),
            Self::Csv { has_header: None } => f.write_str("CSV"),
            Self::Csv { has_header: Some(true) } => f.write_str("CSV with a header row"),
            Self::Csv { has_header: Some(false) } => f.write_str("CSV with no header row"),
            Self::Newick => f.write_str("Newick"),
            Self::Json => f.write_str("JSON"),
            Self::LevelOrder => f.write_str("a level-order array"),
            Self::Outline { .. } => f.write_str("an outline"),
            Self::Dot => f.write_str("Graphviz DOT"),
            Self::Layout(layout) => write!(f, "the layout `{layout}`"),
            Self::AnyLayout => f.write_str("a contest input"),
            Self::Refused(format) => f.write_str(format.title()),
        }
    }
}
