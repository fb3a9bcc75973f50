//! Finds the one thing, such as a symbol or a connector, without which a malformed line would be
//! right.

use crate::notation::name::is_name_char;
use crate::notation::tree::cursor::Cursor;
use crate::notation::tree::format::lone_vertex;
use crate::notation::tree::parse::parse;
use crate::notation::tree::statement::{Reason, SyntaxError};
use crate::text::Span;

/// These are seldom meant as part of a name, unlike those of `C#`, `R&D` or `a/b`.
const SELDOM_IN_NAMES: &str = "?!`~^|\\()[]{}<>,;\"";
/// A fault such as the weight `-5?` has more than one symbol.
const SYMBOLS_TRIED: usize = 3;

pub struct Stray {
    pub text: String,
    /// The line without it.
    pub mended: String,
    pub is_connector: bool,
    /// Whether it is likelier a slip than a part of a name.
    pub is_plain: bool,
}

impl Stray {
    pub fn find(code: &str, error: SyntaxError) -> Option<Self> {
        // These faults are about whole names, and no one character is to blame.
        if matches!(error.reason, Reason::MixedList | Reason::EmptyName | Reason::UnknownDirective)
        {
            return None;
        }
        let fault = error.span;
        if let Some(connector) = spare_connector(code, error) {
            return Some(Self {
                text: connector.of(code).to_owned(),
                // A number alone would be a count.
                mended: lone_vertex(&without(code, connector)?),
                is_connector: true,
                is_plain: true,
            });
        }
        let is_symbol = |c: char| !is_name_char(c) && !c.is_whitespace() && c != '-';
        let symbols = code.match_indices(is_symbol);
        let at_fault = symbols.filter(|(at, _)| (fault.start..=fault.end).contains(at));
        for (at, symbol) in at_fault.take(SYMBOLS_TRIED) {
            let end_of_run = code.len() - code[at..].trim_start_matches(symbol).len();
            for span in [Span::new(at, at + symbol.len()), Span::new(at, end_of_run)] {
                if let Some(mended) = without(code, span) {
                    let (text, is_plain) = (span.of(code).to_owned(), is_plain(code, span, error));
                    return Some(Self { text, mended, is_connector: false, is_plain });
                }
            }
        }
        // After two numbers, as in `2 3 x`, a word is no third vertex.
        if error.reason == Reason::ThirdName && !code[..fault.start].contains(char::is_alphabetic) {
            let (text, mended) = (fault.of(code).to_owned(), without(code, fault)?);
            return Some(Self { text, mended, is_connector: false, is_plain: true });
        }
        None
    }
}

/// A connector that leads nowhere, or that follows another.
fn spare_connector(code: &str, error: SyntaxError) -> Option<Span> {
    let mut cursor = Cursor { line: code, at: error.span.start };
    cursor.connector()?;
    let is_spare = match error.reason {
        Reason::DanglingConnector => true,
        Reason::ExpectedName => cursor.rest().chars().next().is_none_or(char::is_whitespace),
        _ => cursor.rest().is_empty(),
    };
    if is_spare { Some(Span::new(error.span.start, cursor.at)) } else { None }
}

fn is_plain(code: &str, symbols: Span, error: SyntaxError) -> bool {
    let text = symbols.of(code);
    if matches!(error.reason, Reason::UnclosedQuote | Reason::BadEscape) {
        return false;
    }
    let is_among_numbers = text.is_ascii() && !code.contains(char::is_alphabetic);
    let is_last_colon = text == ":" && symbols.end == code.len();
    is_among_numbers || is_last_colon || text.starts_with(|c| SELDOM_IN_NAMES.contains(c))
}

/// The line without a span, if it is then well formed.
fn without(code: &str, span: Span) -> Option<String> {
    let (before, after) = (&code[..span.start], &code[span.end..]);
    let closed = format!("{before}{after}");
    let spaced = format!("{} {}", before.trim_end(), after.trim_start()).trim().to_owned();
    // In `1?2`, the symbol stands for the space between two ends.
    let is_one_word = !closed.contains(char::is_whitespace) && parse(&closed).names.len() == 1;
    let stands_apart = before.ends_with(char::is_whitespace) || before.is_empty();
    let attempts = if is_one_word || stands_apart { [spaced, closed] } else { [closed, spaced] };
    attempts.into_iter().find(|line| !parse(line).is_malformed())
}
