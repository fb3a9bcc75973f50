//! The kinds of problem, each with its code and its severity.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Information,
}

impl Severity {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Information => "information",
        }
    }
}

/// A report lists all errors before any lesser problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Errors,
    Lesser,
}

/// A kind of mistake. Problems at one place are reported in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Problem {
    /// The whole text cannot be read under its reading.
    Unreadable,
    /// A line is not what its layout needs there.
    Misfit,
    /// A part of a layout has more lines or entries, or fewer, than the header says.
    Miscount,
    MalformedLine,
    MalformedGame,
    LateFirst,
    StrayNumber,
    /// The first line counts the vertices and edges of a graph that has a cycle.
    Graph,
    UnknownParent,
    SelfLoop,
    Cycle,
    Disconnected,
    CountMismatch,
    OutOfRange,
    Header,
    TestCount,
    UnknownVertex,
    IllegalMove,
    ForeignFormat,
    TooLarge,
    /// A value is not what its layout allows.
    ValueRange,
    SecondParent,
    DuplicateEdge,
    MaybeHeader,
    CaseHeading,
    EmptyTree,
    Weight,
}

impl Problem {
    /// The name by which users and programs know the problem. Some problems share one.
    pub fn code(self) -> &'static str {
        self.code_and_severity().0
    }

    pub fn severity(self) -> Severity {
        self.code_and_severity().1
    }

    fn code_and_severity(self) -> (&'static str, Severity) {
        use Severity::{Error, Information, Warning};
        match self {
            Self::Unreadable
            | Self::Misfit
            | Self::MalformedLine
            | Self::MalformedGame
            | Self::LateFirst => ("syntax", Error),
            Self::StrayNumber => ("stray-number", Error),
            Self::SelfLoop => ("self-loop", Error),
            Self::Cycle => ("cycle", Error),
            Self::Disconnected => ("disconnected", Error),
            Self::CountMismatch | Self::Miscount => ("count-mismatch", Error),
            Self::OutOfRange => ("out-of-range", Error),
            Self::Header | Self::Graph => ("header", Error),
            Self::UnknownParent => ("unknown-parent", Error),
            Self::TestCount => ("test-count", Error),
            Self::UnknownVertex => ("unknown-vertex", Error),
            Self::IllegalMove => ("illegal-move", Error),
            Self::ForeignFormat => ("foreign-format", Error),
            Self::TooLarge => ("too-large", Error),
            Self::ValueRange => ("value-range", Warning),
            Self::SecondParent => ("second-parent", Warning),
            Self::DuplicateEdge => ("duplicate-edge", Warning),
            Self::MaybeHeader | Self::CaseHeading => ("maybe-header", Warning),
            Self::EmptyTree => ("empty-tree", Warning),
            Self::Weight => ("weight", Information),
        }
    }

    pub fn group(self) -> Group {
        if self.severity() == Severity::Error { Group::Errors } else { Group::Lesser }
    }

    /// Whether the problem makes its tree's answers provisional. Nothing in a game does.
    pub fn breaks_tree(self) -> bool {
        let is_in_game =
            matches!(self, Self::MalformedGame | Self::UnknownVertex | Self::IllegalMove);
        self.severity() == Severity::Error && !is_in_game
    }

    /// Whether the problem can come from reading another format as a `.tree` file.
    pub fn may_be_misreading(self) -> bool {
        match self {
            Self::UnknownVertex | Self::IllegalMove | Self::TooLarge | Self::LateFirst => false,
            Self::MaybeHeader => true,
            _ => self.severity() == Severity::Error,
        }
    }
}
