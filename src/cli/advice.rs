//! Says with flags what the diagnostics advise about reading a file in another way.

use crate::diagnostics::Diagnostic;
use crate::notation::{Candidate, Help, Reading};

/// The flags that ask for a reading.
pub fn flags_for(reading: &Reading) -> String {
    match reading {
        Reading::Csv { has_header: Some(true) } => "--from csv --header yes".into(),
        Reading::Csv { has_header: Some(false) } => "--from csv --header no".into(),
        Reading::Layout(layout) => format!("--layout '{layout}'"),
        Reading::AnyLayout => "--layout auto".into(),
        format => format!("--from {}", format.name()),
    }
}

/// A diagnostic in the words of the command line.
pub struct Wording {
    pub message: String,
    /// The readings to choose from, each for a line of its own.
    pub choices: Vec<String>,
}

pub fn wording(diagnostic: &Diagnostic) -> Wording {
    let mut message = diagnostic.message.clone();
    let mut choices = Vec::new();
    for help in &diagnostic.help {
        match help {
            Help::Remedy(_) | Help::Rewrites(_) | Help::Aside(_) => message += &help.continuation(),
            Help::FindLayout => message += &format!("{}: try `--layout auto`", help.continuation()),
            Help::DescribeLayout => {
                message += &help.continuation();
                message += ", as in --layout 'n q, values, edges, skip q'";
            }
            Help::SettleHeader => message += ": add `--header yes` or `--header no`",
            Help::ReadAsTree => message += "; `--from tree` reads names separated by spaces",
            Help::ReadAs(reading) => {
                message +=
                    &format!(". To read the file as {reading}, add `{}`", flags_for(reading));
            }
            Help::ChooseLayout(candidates) => {
                message += ":";
                for Candidate { layout, effect } in candidates {
                    choices
                        .push(format!("{} {effect}", flags_for(&Reading::Layout(layout.clone()))));
                }
            }
        }
    }
    Wording { message, choices }
}
