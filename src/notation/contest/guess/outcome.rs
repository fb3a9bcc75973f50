//! What a guess comes to, and how that is put to the user.

use super::candidates;
use super::fit::{Fit, Strictness};
use super::search::{Found, WHICH_LAYOUT, search};
use crate::limits::Limit;
use crate::notation::common::lexical::first_line_span;
use crate::notation::common::matrix::is_matrix_text;
use crate::notation::contest::file::LayoutFile;
use crate::notation::contest::input::Input;
use crate::notation::error::{Candidate, Help, ParseError};
use crate::notation::layout::{Layout, Part};
use crate::notation::reading::Unsupported;

const CANDIDATES_LISTED: usize = 6;

pub enum Guess {
    Sure(SureGuess),
    /// These fit, and the user has to choose. The likeliest comes first.
    Several(Vec<Layout>),
    /// No layout may be taken or advised. Those listed fit, but probably by chance.
    None {
        doubted: Vec<Layout>,
    },
}

/// One layout fits, and nothing speaks against it.
pub struct SureGuess {
    /// The layout to take unasked. It skips the lines whose labels are not sure.
    pub layout: Layout,
    /// The layout to offer, since whoever takes it has seen what it makes of those lines.
    pub offer: Layout,
    /// Whether some line has a third column, which in a `.tree` file is a weight.
    pub has_extra_columns: bool,
    /// Whether every line, even the first, would pass for an edge like the others.
    pub is_all_edges: bool,
}

pub fn guess(text: &str) -> Guess {
    let nothing = Guess::None { doubted: Vec::new() };
    let Ok(input) = Input::new(text) else { return nothing };
    // No layout reads a text with a NUL, even where it would skip that line.
    if input.claims_too_many() || text.contains('\0') {
        return nothing;
    }
    let layouts =
        |fits: Vec<Fit>| fits.into_iter().take(CANDIDATES_LISTED).map(|fit| fit.layout).collect();
    match search(&input) {
        Found::Sure { layout, offer } => {
            let totals = input.shapes.totals(&(0..input.len()));
            let is_all_edges = totals.is_all_numbered_edges() && totals.is_uniform();
            let has_extra_columns = totals.has_extra_columns;
            Guess::Sure(SureGuess { layout, offer, has_extra_columns, is_all_edges })
        }
        Found::Several { fits, .. } => Guess::Several(layouts(fits)),
        Found::Doubted { fits, .. } => Guess::None { doubted: layouts(fits) },
        Found::Nothing => nothing,
    }
}

/// Reads a text by the layout that surely fits it, or else says why there is none.
pub fn read_by_any_layout(text: &str) -> Result<LayoutFile, ParseError> {
    if is_matrix_text(text) {
        return Err(ParseError::unsupported(Unsupported::Matrix, first_line_span(text)));
    }
    let input = Input::new(text)?;
    if input.claims_too_many() {
        return Err(ParseError::too_large(Limit::Vertices));
    }
    let (message, fits) = match search(&input) {
        Found::Sure { layout, .. } => return LayoutFile::new(input, layout),
        Found::Several { fits, question } => (question.into(), fits),
        Found::Doubted { fits, doubt } => match fits.len() {
            0 => (format!("no layout fits so far, and {doubt}"), fits),
            1 => (format!("a layout fits, but {doubt}; choose it if it is right"), fits),
            _ => (WHICH_LAYOUT.into(), fits),
        },
        Found::Nothing => {
            ("no layout gives valid trees and accounts for every line".into(), Vec::new())
        }
    };
    let candidates = if fits.is_empty() { near_misses(&input) } else { listed(&input, &fits) };
    let help =
        if candidates.is_empty() { Help::DescribeLayout } else { Help::ChooseLayout(candidates) };
    Err(ParseError::new(first_line_span(text), message).with_help(help))
}

fn listed(input: &Input, fits: &[Fit]) -> Vec<Candidate> {
    let candidate = |fit: &Fit| {
        let dropped = fit.ignored.describe(input).unwrap_or_else(|| "nothing".into());
        Candidate { layout: fit.layout.clone(), effect: format!("would drop {dropped}") }
    };
    fits.iter().take(CANDIDATES_LISTED).map(candidate).collect()
}

/// The common layouts that fit all the lines but give no tree, or give trees but leave lines over.
fn near_misses(input: &Input) -> Vec<Candidate> {
    let (mut unsound, mut partial) = (None, Vec::new());
    for layout in candidates::common() {
        let Some(mut fit) = Fit::try_layout(input, layout, Strictness::AnyColumns, &mut 0) else {
            continue;
        };
        if fit.largest_size() == 1 {
            continue;
        }
        if fit.end == input.len() {
            unsound.get_or_insert(fit.layout);
        } else if partial.len() < CANDIDATES_LISTED && fit.trees(input).is_some() {
            fit.layout.parts.push(Part::Rest);
            fit.ignored.add(input, &Part::Rest, &(fit.end..input.len()));
            partial.push(fit);
        }
    }
    let effect = "fits the lines, and shows why they make no tree";
    let unsound = unsound.map(|layout| Candidate { layout, effect: effect.into() });
    unsound.into_iter().chain(listed(input, &partial)).take(CANDIDATES_LISTED).collect()
}
