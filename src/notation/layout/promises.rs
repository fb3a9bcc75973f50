//! What a statement often promises besides its ranges: how the tree is numbered and written, and
//! how two vertices of a line compare.

/// The order of each edge's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    Ascending,
    /// The parent comes first, and the first vertex is the root.
    Downward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// Every parent has a lower number than its children, so the first vertex is the root.
    TopDown,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Differs,
    AtMost,
    Less,
}

impl Ends {
    pub const ALL: [Self; 2] = [Self::Ascending, Self::Downward];

    pub fn written(self) -> &'static str {
        match self {
            Self::Ascending => "ends=ascending",
            Self::Downward => "ends=downward",
        }
    }
}

impl Numbering {
    pub const ALL: [Self; 2] = [Self::TopDown, Self::Any];

    pub fn written(self) -> &'static str {
        match self {
            Self::TopDown => "numbering=top-down",
            Self::Any => "numbering=any",
        }
    }
}

impl Relation {
    pub fn of_sign(sign: &str) -> Option<Self> {
        [Self::Differs, Self::AtMost, Self::Less].into_iter().find(|it| it.sign() == sign)
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Differs => "!=",
            Self::AtMost => "<=",
            Self::Less => "<",
        }
    }

    pub fn holds(self, first: i64, second: i64) -> bool {
        match self {
            Self::Differs => first != second,
            Self::AtMost => first <= second,
            Self::Less => first < second,
        }
    }

    pub fn needs_two_vertices(self) -> bool {
        self != Self::AtMost
    }

    /// The same two vertices if they have the relation, or else two like them that do. Vertices
    /// count from 0 here, and the tree must have enough.
    pub fn mended(self, first: i64, second: i64) -> [i64; 2] {
        if self.holds(first, second) {
            [first, second]
        } else if first != second {
            [second, first]
        } else if second > 0 {
            [second - 1, second]
        } else {
            [0, 1]
        }
    }

    /// Completes "expected a vertex …", for the second, and is followed by the first.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Differs => "other than",
            Self::AtMost => "of at least",
            Self::Less => "above",
        }
    }
}
