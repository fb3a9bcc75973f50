//! From a source, in whichever format, to its answers or a checked document.

use super::reading::Reading;
use super::remarks::{self, Remark, Remarks};
use super::source::Source;
use super::{Failure, Outcome, output};
use crate::convert::guess::{self, Suggestion};
use crate::convert::{Converted, Misfit};
use crate::document::{Code, Document, Limit, Solution, solve_if_clean};
use crate::wording::printable;

/// A source as `.tree` text, not yet checked.
pub struct Draft<'a> {
    source: &'a Source,
    /// The source's text, and its conversion if it needs one.
    texts: Result<(&'a str, Option<Converted>), Box<Remark>>,
    is_open_to_advice: bool,
}

pub struct Input {
    /// `None` if the source could not even be converted.
    pub document: Option<Document>,
    pub remarks: Remarks,
}

impl<'a> Draft<'a> {
    /// Converts a source, if it needs that. Notes on how it was read go to standard error.
    pub fn new(source: &'a Source, reading: &Reading) -> Self {
        let refusal = |text, line, code, message| {
            Box::new(Remark::on_line(&source.name(), text, line, code, message))
        };
        let convert = |text| {
            let converted = with_progress(source, || reading.convert(source, text))
                .map_err(|Misfit { line, message }| refusal(text, line, Code::Syntax, message))?;
            for note in converted.iter().flat_map(|converted| &converted.notes) {
                output::note(&format!("{}: {note}", printable(&source.name())));
            }
            Ok((text, converted))
        };
        let too_large = || refusal("", 0, Code::TooLarge, Limit::Bytes.message());
        let texts = source.text.as_deref().ok_or_else(too_large).and_then(convert);
        Self { source, texts, is_open_to_advice: !reading.names_format() }
    }

    /// The answers, if the fast path finds that there is nothing to report.
    pub fn solve_if_clean(&self) -> Option<Vec<Solution>> {
        let (text, converted) = self.texts.as_ref().ok()?;
        with_progress(self.source, || solve_if_clean(tree_text(text, converted.as_ref())))
    }

    pub fn load(self) -> Input {
        let (source, file) = (self.source, self.source.name());
        let (text, converted) = match self.texts {
            Ok(texts) => texts,
            Err(refusal) => {
                let remarks = Remarks { shown: vec![*refusal], ..Remarks::default() };
                return Input { document: None, remarks };
            }
        };
        let document = with_progress(source, || Document::new(tree_text(text, converted.as_ref())));
        if self.is_open_to_advice
            && converted.is_none()
            && document.diagnostics().shown.iter().any(guess::may_be_misreading)
        {
            for Suggestion { reading, flags, .. } in
                with_progress(source, || guess::suggestions(text))
            {
                output::note(&format!(
                    "{} can be read as {reading}: add {flags}",
                    printable(&file)
                ));
            }
        }
        let origins = converted.as_ref().map(|converted| (text, converted.origins.as_slice()));
        Input { remarks: remarks::collect(&file, &document, origins), document: Some(document) }
    }

    /// A document with no errors and at least one vertex. Its diagnostics go to standard error.
    pub fn load_sound(self) -> Outcome<Document> {
        let source = self.source;
        let Input { document, remarks } = self.load();
        remarks.to_stderr();
        let document = document.filter(|_| !remarks.has_error()).ok_or(Failure::Reported)?;
        require_tree(&document, source)?;
        Ok(document)
    }
}

fn tree_text<'a>(text: &'a str, converted: Option<&'a Converted>) -> &'a str {
    converted.map_or(text, |converted| &converted.text)
}

fn with_progress<T>(source: &Source, job: impl FnOnce() -> T) -> T {
    let doing = format!("Reading {}", printable(&source.name()));
    output::with_progress(&doing, source.text.as_ref().map_or(0, String::len), job)
}

pub fn require_tree(document: &Document, source: &Source) -> Outcome {
    if document.trees().any(|tree| tree.size() > 0) {
        Ok(())
    } else {
        Err(Failure::Unsolvable(format!("{} has no tree", printable(&source.name()))))
    }
}
