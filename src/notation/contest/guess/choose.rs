//! Finds the layout of an input, and takes it only where it is sure.
//!
//! A layout *fits* if it accounts for every line and gives valid trees. The search stops at the
//! first tier in which one does. That layout is sure unless another in its tier gives different
//! trees, a later tier has [`rivals`] to it, [`doubt`] speaks against it, or the search was cut
//! short. One that is not sure is only suggested, because a wrong tree would show no error.

use super::candidates;
use super::fit::{Fit, Strictness, Trees, makes_tree};
use crate::limits::Limit;
use crate::notation::common::lexical::first_line_span;
use crate::notation::common::matrix::is_matrix_text;
use crate::notation::contest::file::LayoutFile;
use crate::notation::contest::input::Input;
use crate::notation::error::{Candidate, Help, ParseError};
use crate::notation::layout::{Layout, List, Part};
use crate::notation::reading::Unsupported;
use crate::notation::tree;

const CANDIDATES_LISTED: usize = 6;
/// Smaller trees turn up by chance among the many layouts of the last tier.
const SMALLEST_TELLING_TREE: i64 = 3;
/// Among many tests that are all alike, thousands of layouts can fit for a long way. So the last
/// tier stops once it has taken this many parts for each line, beyond what any small file needs.
const STEPS_PER_LINE: usize = 8;
const FREE_STEPS: usize = 500_000;

/// The layouts that give valid trees and account for every line.
#[derive(Default)]
pub struct Guess {
    /// The plainest layout for each different set of trees.
    pub fitting: Vec<Layout>,
    /// Whether just one layout fits, and nothing speaks against it.
    pub is_sure: bool,
    /// Whether that layout finds just what a `.tree` file with counts would say.
    pub is_tree_file: bool,
    /// Whether some line has a third column, which in such a file is a weight.
    pub has_extra_columns: bool,
    /// Whether every line, even the first, would pass for an edge like the others.
    pub is_all_edges: bool,
    /// Whether several layouts fit, and at least one of them has nothing against it.
    pub is_ambiguous: bool,
}

pub fn guess(text: &str) -> Guess {
    let Ok(input) = Input::new(text) else { return Guess::default() };
    // No layout reads a text with a NUL, even where it would skip that line.
    if input.claims_too_many() || text.contains('\0') {
        return Guess::default();
    }
    let Search { fits, doubt } = search(&input);
    let is_sure = fits.len() == 1 && doubt.is_none();
    let is_ambiguous = fits.len() > 1 && doubt.is_none();
    let is_tree_file = is_sure && is_tree_file(&input, &fits[0]);
    let fitting = fits.into_iter().take(CANDIDATES_LISTED).map(|fit| fit.layout).collect();
    let totals = input.shapes.totals(&(0..input.len()));
    let is_all_edges = totals.is_all_numbered_edges() && totals.is_uniform();
    Guess {
        fitting,
        is_sure,
        is_tree_file,
        has_extra_columns: totals.has_extra_columns,
        is_all_edges,
        is_ambiguous,
    }
}

pub fn read_by_any_layout(text: &str) -> Result<LayoutFile, ParseError> {
    if is_matrix_text(text) {
        return Err(ParseError::unsupported(Unsupported::Matrix, first_line_span(text)));
    }
    let input = Input::new(text)?;
    if input.claims_too_many() {
        return Err(ParseError::too_large(Limit::Vertices));
    }
    let Search { fits, doubt } = search(&input);
    let message = match (&fits[..], doubt) {
        ([only], None) => return LayoutFile::new(input, only.layout.clone()),
        ([_], Some(doubt)) => format!("a layout fits, but {doubt}; choose it if it is right"),
        ([], None) => "no layout gives valid trees and accounts for every line".into(),
        ([], Some(doubt)) => format!("no layout fits so far, and {doubt}"),
        _ => "several layouts fit, and give different trees; choose one".into(),
    };
    let candidates = if fits.is_empty() { near_misses(&input) } else { listed(&input, &fits) };
    let help =
        if candidates.is_empty() { Help::DescribeLayout } else { Help::ChooseLayout(candidates) };
    Err(ParseError::new(first_line_span(text), message).with_help(help))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tier {
    Plain,
    Common,
    Rare,
    /// These are offered, and never taken.
    Children,
}

struct Search {
    fits: Vec<Fit>,
    /// What speaks against all those that fit, or against concluding that none does.
    doubt: Option<&'static str>,
}

/// A later tier gives the answer only if nothing in the earlier ones fits.
fn search(input: &Input) -> Search {
    for tier in [Tier::Plain, Tier::Common, Tier::Rare, Tier::Children] {
        let mut search = search_tier(input, tier);
        if !search.fits.is_empty() && matches!(tier, Tier::Common | Tier::Rare) {
            search.fits.splice(..0, rivals(input, &search.fits, tier));
        }
        // With two queries, the first edge and the last query would also pass for two values each.
        if search.fits.iter().any(is_edges_and_queries) {
            search.fits.retain(|fit| value_lines(fit) < 2);
        }
        if search.doubt.is_none() && search.fits.iter().all(|it| doubt(input, it, tier).is_some()) {
            search.doubt = search.fits.first().and_then(|first| doubt(input, first, tier));
        }
        if !search.fits.is_empty() || search.doubt.is_some() {
            return search;
        }
    }
    Search { fits: Vec::new(), doubt: None }
}

fn is_edges_and_queries(fit: &Fit) -> bool {
    matches!(fit.layout.parts[..], [Part::Header(_), Part::Edges, Part::Skip(_)])
}

fn value_lines(fit: &Fit) -> usize {
    fit.layout.parts.iter().filter(|part| part.is_values()).count()
}

/// The fits of later tiers that are likelier than those of this one, or as likely.
fn rivals(input: &Input, fits: &[Fit], tier: Tier) -> Vec<Fit> {
    let mut rivals = search_tier(input, Tier::Children).fits;
    // Almost any lines pass for tests of one or two vertices.
    if tier == Tier::Common && !fits.iter().any(is_telling) {
        rivals.extend(search_tier(input, Tier::Rare).fits);
    }
    rivals.retain(is_telling);
    rivals.retain(|rival| {
        let trees = rival.trees(input);
        fits.iter().all(|fit| fit.trees(input) != trees)
    });
    rivals
}

fn is_telling(fit: &Fit) -> bool {
    fit.largest_size() >= SMALLEST_TELLING_TREE
}

/// Finds the first layout for each different set of valid trees that accounts for every line.
fn search_tier(input: &Input, tier: Tier) -> Search {
    let (layouts, strictness) = match tier {
        Tier::Plain => (candidates::plain(), Strictness::EvenColumns),
        Tier::Common => (candidates::common(), Strictness::AnyColumns),
        Tier::Rare => (candidates::rare(input), Strictness::EvenColumns),
        Tier::Children => (candidates::lines_of_children(), Strictness::EvenColumns),
    };
    let mut found: Vec<(Fit, Trees)> = Vec::new();
    let mut passed_over: Vec<Fit> = Vec::new();
    let (mut steps, mut doubt) = (0, None);
    for layout in layouts {
        if tier == Tier::Rare && steps > FREE_STEPS + STEPS_PER_LINE * input.len() {
            doubt = Some("too many others fit the first tests to try them all");
            break;
        }
        let Some(fit) = Fit::try_layout(input, layout, strictness, &mut steps) else { continue };
        if fit.end < input.len() || explains_nothing(&fit) {
            continue;
        }
        // Many layouts differ only in how they skip the same lines.
        let is_repeat =
            |other: &Fit| other.tree_part() == fit.tree_part() && other.has_same_tree_lines(&fit);
        // Lines that make a tree as edges are hardly meant as parents with some other column.
        let has_edges_here = |(other, _): &(Fit, Trees)| {
            *other.tree_part() == Part::Edges
                && is_parent_lines(&fit)
                && other.has_same_tree_lines(&fit)
        };
        let mut tried = found.iter().map(|(fit, _)| fit).chain(&passed_over);
        if tried.any(is_repeat) || found.iter().any(has_edges_here) {
            continue;
        }
        match fit.trees(input) {
            Some(trees) if found.iter().all(|(_, other)| *other != trees) => {
                found.push((fit, trees))
            }
            _ => passed_over.push(fit),
        }
    }
    Search { fits: found.into_iter().map(|(fit, _)| fit).collect(), doubt }
}

fn is_parent_lines(fit: &Fit) -> bool {
    matches!(fit.tree_part(), Part::List(List::ParentLines | List::AllParentLines))
}

/// Any file that starts with a 1 is a single vertex, if the rest of it is ignored.
fn explains_nothing(fit: &Fit) -> bool {
    let ignores_numbers = fit.layout.parts[0] != Part::header(&['n']);
    fit.largest_size() == 1 && (fit.ignored.lines > 0 || ignores_numbers)
}

/// Why a layout that fits may still be wrong.
fn doubt(input: &Input, fit: &Fit, tier: Tier) -> Option<&'static str> {
    let header = usize::from(fit.layout.has_tests);
    let body = header + 1..input.len();
    let totals = input.shapes.totals(&body);
    let are_edges = !body.is_empty() && totals.is_all_numbered_edges() && totals.is_uniform();
    let is_edges = *fit.tree_part() == Part::Edges;
    if are_edges && (!is_edges || fit.ignored.lines > 0) {
        let pairs: Vec<[u32; 2]> =
            input.shapes.lines(body.clone()).filter_map(|it| it.shape.ends).collect();
        if !totals.has_extra_columns && makes_tree(&pairs) {
            return Some("all the lines below the header make one tree as edges");
        }
        let numbers = input.numbers(header);
        let counts_them = numbers.get(1).is_some_and(|second| second.value == body.len() as i64);
        let are_in_range = i64::from(totals.greatest) <= numbers[0].value;
        if counts_them && (tier == Tier::Rare || (is_edges && are_in_range)) {
            return Some("the header may count the edges of a graph");
        }
    }
    if starts_lines_with_ids(input, fit) {
        return Some("each line may start with its own vertex, and list others after it");
    }
    if tier == Tier::Children {
        return Some("lines of children are never taken unasked");
    }
    if tier != Tier::Rare {
        return None;
    }
    if !is_telling(fit) {
        return Some("its trees are small enough to fit by chance");
    }
    match fit.tree_part() {
        Part::List(List::AllParentLines) if !marks_roots(input, fit) => {
            Some("no root is marked by 0 or -1")
        }
        Part::List(List::ParentLines) if may_be_edges(input, fit) => {
            Some("its lines may as well be edges with a mistake among them")
        }
        _ => None,
    }
}

/// Whether `n` lines start with the numbers from 0 or 1 in order. As parents they would make a
/// path, and as edges they would have no reason to differ in length.
fn starts_lines_with_ids(input: &Input, fit: &Fit) -> bool {
    let (n, lines) = &fit.tests[0];
    let totals = input.shapes.totals(lines);
    let is_odd = if is_parent_lines(fit) { totals.widest > 1 } else { !totals.is_uniform() };
    if !is_odd || !is_telling(fit) {
        return false;
    }
    let rows = lines.end.saturating_sub(n.value as usize)..lines.end;
    let ids = rows.map(|line| input.numbers(line).first().map(|id| id.value));
    [0, 1].into_iter().any(|first| ids.clone().eq((first..first + n.value).map(Some)))
}

fn marks_roots(input: &Input, fit: &Fit) -> bool {
    let is_marker = |line| input.numbers(line).first().is_some_and(|it| matches!(it.value, 0 | -1));
    fit.tests.iter().all(|(_, lines)| lines.clone().any(is_marker))
}

fn may_be_edges(input: &Input, fit: &Fit) -> bool {
    fit.tests.iter().all(|(n, lines)| {
        let totals = input.shapes.totals(lines);
        // One end may be just out of range, which is a common slip.
        totals.is_all_numbered_edges() && i64::from(totals.greatest) <= n.value + 1
    })
}

/// A `.tree` file can have counts and weights, but no other columns.
fn is_tree_file(input: &Input, fit: &Fit) -> bool {
    let is_well_formed = |_, line: &str| match tree::parse(line).error {
        Some(_) => Err(()),
        None => Ok(()),
    };
    let all = 0..input.len();
    fit.layout.is_plain()
        && (!input.shapes.totals(&all).has_extra_columns
            || input.for_each_line(&input.places(&all), is_well_formed).is_ok())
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
