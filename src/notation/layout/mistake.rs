//! A mistake in a layout, and where it is.

use unicode_width::UnicodeWidthStr;

use crate::text::Span;
use crate::wording::printable;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct LayoutMistake {
    /// This quotes the wrong piece, because an editor shows no more than the message.
    message: String,
    layout: String,
    span: Span,
}

impl LayoutMistake {
    /// The piece must be a slice of the layout.
    pub(super) fn new(layout: &str, piece: &str, message: String) -> Self {
        Self { message, layout: layout.to_owned(), span: Span::within(layout, piece) }
    }

    /// The message, and below it the layout with the wrong piece underlined.
    pub fn pointed_at(&self) -> String {
        let [before, piece] = [&self.layout[..self.span.start], self.span.of(&self.layout)]
            .map(|text| printable(text).width());
        let underline = " ".repeat(before) + &"^".repeat(piece.max(1));
        format!("{}\n\n  {}\n  {underline}", self.message, printable(&self.layout))
    }
}
