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
        match self {
            Self::Unreadable
            | Self::Misfit
            | Self::MalformedLine
            | Self::MalformedGame
            | Self::LateFirst => "syntax",
            Self::StrayNumber => "stray-number",
            Self::SelfLoop => "self-loop",
            Self::Cycle => "cycle",
            Self::Disconnected => "disconnected",
            Self::CountMismatch | Self::Miscount => "count-mismatch",
            Self::OutOfRange => "out-of-range",
            Self::Header | Self::Graph => "header",
            Self::UnknownParent => "unknown-parent",
            Self::SecondParent => "second-parent",
            Self::TestCount => "test-count",
            Self::UnknownVertex => "unknown-vertex",
            Self::IllegalMove => "illegal-move",
            Self::ForeignFormat => "foreign-format",
            Self::TooLarge => "too-large",
            Self::DuplicateEdge => "duplicate-edge",
            Self::MaybeHeader | Self::CaseHeading => "maybe-header",
            Self::ValueRange => "value-range",
            Self::EmptyTree => "empty-tree",
            Self::Weight => "weight",
        }
    }

    pub fn severity(self) -> Severity {
        match self {
            Self::ValueRange
            | Self::SecondParent
            | Self::DuplicateEdge
            | Self::MaybeHeader
            | Self::CaseHeading
            | Self::EmptyTree => Severity::Warning,
            Self::Weight => Severity::Information,
            Self::Unreadable
            | Self::Misfit
            | Self::Miscount
            | Self::MalformedLine
            | Self::MalformedGame
            | Self::LateFirst
            | Self::StrayNumber
            | Self::Graph
            | Self::UnknownParent
            | Self::SelfLoop
            | Self::Cycle
            | Self::Disconnected
            | Self::CountMismatch
            | Self::OutOfRange
            | Self::Header
            | Self::TestCount
            | Self::UnknownVertex
            | Self::IllegalMove
            | Self::ForeignFormat
            | Self::TooLarge => Severity::Error,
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
