//! Why some text cannot be read, and what might help.

use super::layout::Layout;
use super::reading::{Reading, Unsupported};
use crate::limits::Limit;
use crate::text::Span;

#[derive(Clone, Debug)]
pub struct ParseError {
    /// This lies in the string that the reader was given.
    pub span: Span,
    pub message: String,
    pub help: Vec<Help>,
    pub kind: ErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Syntax,
    TooLarge,
    /// The text is in a format that has no reader.
    Unsupported,
    /// A number says how many vertices there are, and is wrong.
    Miscount,
    UnknownParent,
    SecondParent,
}

impl ParseError {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), help: Vec::new(), kind: ErrorKind::Syntax }
    }

    pub fn too_large(limit: Limit) -> Self {
        Self { kind: ErrorKind::TooLarge, ..Self::new(Span::default(), limit.message()) }
    }

    pub fn unsupported(format: Unsupported, span: Span) -> Self {
        let is_sure = !matches!(format, Unsupported::Levels | Unsupported::Paths);
        let verb = if is_sure { "is" } else { "looks like" };
        let message = format!("this file {verb} {}, which lastleaf does not read", format.title());
        Self { kind: ErrorKind::Unsupported, ..Self::new(span, message) }
            .with_remedy(format.remedy())
    }

    /// Text that was saved as UTF-16 with no byte-order mark can be valid UTF-8, full of NULs.
    pub fn nul_character(span: Span) -> Self {
        Self::new(span, "this is a NUL character, which plain text does not have")
            .with_remedy("save the file as UTF-8")
    }

    pub fn with_remedy(self, remedy: &str) -> Self {
        self.with_help(Help::Remedy(remedy.into()))
    }

    pub fn with_help(mut self, help: Help) -> Self {
        self.help.push(help);
        self
    }
}

/// Advice that follows a message.
///
/// All but the first three kinds advise another reading. They hold no words, because how a user
/// asks for a reading depends on where the message is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Help {
    /// What to do about the problem, as a clause.
    Remedy(String),
    /// Things to write instead, each with its purpose.
    Rewrites(Vec<String>),
    /// Something else that the writer may have meant, as a sentence.
    Aside(String),
    /// Some layout may fit the file.
    FindLayout,
    /// No layout could be found, so the user has to give one.
    DescribeLayout,
    /// These layouts fit the file, or nearly do.
    ChooseLayout(Vec<Candidate>),
    /// The user has to say whether a table has a header.
    SettleHeader,
    /// The file may be a `.tree` file.
    ReadAsTree,
    /// The file may be meant to be read in this way.
    ReadAs(Reading),
}

/// A layout, and what reading a file by it would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub layout: Layout,
    /// This completes a sentence about the layout, as in `would drop line 2`.
    pub effect: String,
}

/// A message with all its help, in words that suit any editor.
pub fn join_help(message: &str, help: &[Help]) -> String {
    message.to_owned() + &help.iter().map(Help::continuation).collect::<String>()
}

impl Help {
    /// The words that follow a message, with the punctuation that joins them to it. They ask for
    /// a reading in no particular way.
    pub fn continuation(&self) -> String {
        match self {
            Self::Remedy(remedy) => format!(": {remedy}"),
            Self::Rewrites(rewrites) => format!("; write {}", rewrites.join(", or ")),
            Self::Aside(sentence) => format!(". {sentence}"),
            Self::FindLayout => "; a parent list or a line of values needs a layout".into(),
            Self::DescribeLayout => "; describe the file's lines".into(),
            Self::ChooseLayout(candidates) => {
                let clause =
                    |Candidate { layout, effect }: &Candidate| format!("`{layout}` {effect}");
                format!(": {}", candidates.iter().map(clause).collect::<Vec<_>>().join("; "))
            }
            Self::SettleHeader => ": say whether the table has a header".into(),
            Self::ReadAsTree => "; a `.tree` file has names separated by spaces".into(),
            Self::ReadAs(reading) => {
                format!(". To read the file as {reading}, choose that reading")
            }
        }
    }
}
