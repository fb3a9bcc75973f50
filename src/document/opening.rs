//! Whether a tree's opening line could be a header rather than an edge.

use super::graph::Graph;
use super::{Place, Problem};
use crate::syntax::{Extra, Kind, Name, Statement, is_digits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    /// Two or three unquoted numbers, `n k`.
    Numbers(u64, Name),
    /// A word and a number, such as `Case 1`.
    Label(Name),
    Other,
}

impl Opening {
    pub fn of(text: &str, statement: &Statement) -> Self {
        let ([first, second], Kind::Edge(_) | Kind::Fan) =
            (statement.names.as_slice(), statement.kind)
        else {
            return Self::Other;
        };
        let has_numbers_only = match statement.kind {
            Kind::Edge(Extra::None) => is_digits(second.of(text)),
            Kind::Edge(Extra::Weight(third)) => {
                is_digits(second.of(text)) && is_digits(third.of(text))
            }
            _ => false,
        };
        let is_pair = matches!(statement.kind, Kind::Edge(Extra::None) | Kind::Fan);
        let [word, number] = [first, second].map(|span| Name::from_token(span.of(text)));
        match Name::new(first.of(text)) {
            Name::Number(n) if has_numbers_only => Self::Numbers(n, number),
            _ if is_pair && !word.is_number() && number.is_number() => Self::Label(word),
            _ => Self::Other,
        }
    }

    /// Whether the line announces just the edges that follow it.
    pub fn is_contest_header(&self, edges_written: usize) -> bool {
        matches!(*self, Self::Numbers(n, _) if n >= 3 && n == edges_written as u64)
    }

    /// The problem with this opening line, in a tree with no count.
    pub fn problem(&self, graph: &Graph) -> Option<Problem> {
        match self {
            Self::Numbers(n, k) if self.is_contest_header(graph.edges_written) => {
                Some(if *k == Name::Number(n - 1) { Problem::Header } else { Problem::MaybeHeader })
            }
            Self::Label(word) if graph.edges_written > 1 && graph.names.words() == 1 => {
                let mut mentions =
                    graph.mentions(graph.names.vertex(word)?, Place::START..Place::END);
                mentions.nth(1).is_none().then_some(Problem::Label)
            }
            _ => None,
        }
    }
}
