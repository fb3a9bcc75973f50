//! How large a file may be, and how large a reply.

use crate::wording::counted;

pub const MAX_BYTES: usize = 256 << 20;
pub const MAX_VERTICES: usize = 10_000_000;
/// A layout keeps a little about each line, even about one that it ignores.
pub const MAX_LAYOUT_LINES: usize = 3 * MAX_VERTICES;
/// The most items in a reply that an editor asks for unprompted.
pub const MAX_UNPROMPTED: usize = 1000;

/// The limit that a file passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Bytes,
    Vertices,
    /// The edges are too many for any forest within the limit on vertices.
    Edges,
    Lines,
}

impl Limit {
    pub fn message(self) -> String {
        match self {
            Self::Bytes => format!("the file is larger than the limit of {} MiB", MAX_BYTES >> 20),
            Self::Vertices => {
                format!("the file has more than the limit of {}", counted(MAX_VERTICES, "vertex"))
            }
            Self::Edges => {
                let most = counted(MAX_VERTICES, "vertex");
                format!("the file has more edges or names than the limit of {most} allows")
            }
            Self::Lines => {
                format!("the file has more than the limit of {}", counted(MAX_LAYOUT_LINES, "line"))
            }
        }
    }
}
