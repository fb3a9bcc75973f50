//! Solves a clean file without building a document.

use super::scanner::Scanner;
use super::solution::Solution;
use crate::forest::Vertex;
use crate::game::Player;
use crate::limits::MAX_VERTICES;
use crate::model::{EdgeList, Interner, NameRef, VertexNames};
use crate::notation::contest::LayoutFile;
use crate::notation::{Facts, MarkKind, Name, Parsed, Record};

/// A file with shorter lines than this has too few different words to fill a table made for it.
const BYTES_PER_NAMED_EDGE: usize = 8;

/// The answers, if the text has a tree and certainly no diagnostic but for its weights.
pub fn solve_if_clean(text: &str, parsed: &Parsed) -> Option<Vec<Solution>> {
    match parsed {
        Parsed::TreeFile => solve_tree_file(text),
        Parsed::Layout(file) => solve_layout(file),
        Parsed::Whole(record) if record.problem.is_none() => solve_record(record),
        Parsed::Whole(_) | Parsed::Failed(_) => None,
    }
}

fn solve_tree_file(text: &str) -> Option<Vec<Solution>> {
    let mut scanner = Scanner::new(text);
    let mut ahead = scanner;
    let has_test_count = ahead.count().is_some() && ahead.count().is_some();
    let tests = if has_test_count { scanner.count() } else { None };
    let mut solutions = Vec::new();
    let mut room = MAX_VERTICES;
    while solutions.is_empty() || !scanner.is_at_end() {
        let title = scanner.title();
        let starts_tree = title.is_some() || (has_test_count && scanner.clone().count().is_some());
        if !solutions.is_empty() && !starts_tree {
            return None;
        }
        let may_fill_file = solutions.is_empty() && tests.is_none_or(|tests| tests == 1);
        let mut tree = read_tree(&mut scanner, room, may_fill_file)?;
        tree.title = title.flatten();
        room = room.checked_sub(tree.names.len())?;
        let first_weight = scanner.first_weight.take();
        solutions.push(Solution { first_weight, ..Solution::new(solutions.len() + 1, tree)? });
    }
    if tests.is_none_or(|tests| tests == solutions.len()) { Some(solutions) } else { None }
}

/// Reads a tree from below its title. Its `@first` may stand on either side of its count.
fn read_tree(scanner: &mut Scanner<'_>, room: usize, may_fill_file: bool) -> Option<EdgeList> {
    let above_count = scanner.first_player();
    let count = scanner.count();
    let first = scanner.first_player().or(above_count).unwrap_or(Player::Alice);
    let tree = if scanner.clone().named_edge().is_some() {
        named_tree(scanner, room, may_fill_file)
    } else {
        numbered_tree(scanner, room)?
    };
    let is_clean = match count {
        Some(count) => count == tree.names.len(),
        None => !tree.edges.is_empty() && !may_open_with_header(&tree),
    };
    if is_clean { Some(EdgeList { first, ..tree }) } else { None }
}

/// A contest header starts with the number of lines that the tree has.
fn may_open_with_header(tree: &EdgeList) -> bool {
    let [first, _] = tree.edges[0];
    tree.names.get(first as usize) == Name::Number(tree.edges.len() as u64)
}

/// Reads up to `room` edges between numbers.
fn numbered_tree(scanner: &mut Scanner<'_>, room: usize) -> Option<EdgeList> {
    let mut edges = Vec::new();
    let (mut least, mut greatest) = (1, 1);
    while edges.len() < room
        && let Some([a, b]) = scanner.numbered_edge()
    {
        least = least.min(a).min(b);
        greatest = greatest.max(a).max(b);
        edges.push([a, b]);
    }
    on_numbers(edges, least, greatest)
}

/// Takes each number for its own position in the listing, so that no name has to be looked up.
/// Gives `None` unless all lie in `0..n` or in `1..=n`, where `n` is one more than the edges.
fn on_numbers(mut edges: Vec<[u32; 2]>, least: u32, greatest: u32) -> Option<EdgeList> {
    let (base, len) = (least.min(1), edges.len() + 1);
    if (greatest - base) as usize >= len {
        return None;
    }
    for end in edges.as_flattened_mut() {
        *end -= base;
    }
    Some(EdgeList::new(VertexNames::Numbers { base: base.into(), len }, edges))
}

/// Reads up to `room` edges between words.
fn named_tree(scanner: &mut Scanner<'_>, room: usize, may_fill_file: bool) -> EdgeList {
    let mut interner = Interner::new(0);
    if may_fill_file {
        // The tree has about one vertex for each line.
        let rest = scanner.rest().as_bytes();
        let lines = memchr::memchr_iter(b'\n', rest).count();
        interner.expect_words(lines.min(rest.len() / BYTES_PER_NAMED_EDGE).min(room));
    }
    let edges = std::iter::from_fn(|| scanner.named_edge()).take(room);
    let edges = interner.intern_groups(edges.map(|ends| ends.map(NameRef::Text)));
    EdgeList::new(VertexNames::Listed(interner.take()), edges)
}

fn solve_layout(file: &LayoutFile) -> Option<Vec<Solution>> {
    if file.has_lone_zero() {
        return None;
    }
    solve_all(file.numbered_edges()?.into_iter().map(|edges| {
        let ends = || edges.as_flattened().iter().copied();
        let (least, greatest) = (ends().min().unwrap_or(1), ends().max().unwrap_or(1));
        on_numbers(edges, least, greatest)
    }))
}

fn solve_record(record: &Record) -> Option<Vec<Solution>> {
    let most_mentions = record.trees().map(|facts| facts.mentions.len()).max()?;
    let mut interner = Interner::new(most_mentions);
    solve_all(record.trees().map(|facts| recorded_tree(facts, &mut interner)))
}

/// Gives up at the first tree that is missing, is no tree, or passes the limit.
fn solve_all(trees: impl Iterator<Item = Option<EdgeList>>) -> Option<Vec<Solution>> {
    let (mut solutions, mut room) = (Vec::new(), MAX_VERTICES);
    for (number, tree) in (1..).zip(trees) {
        let tree = tree?;
        room = room.checked_sub(tree.names.len())?;
        solutions.push(Solution::new(number, tree)?);
    }
    Some(solutions)
}

fn recorded_tree(facts: &Facts, interner: &mut Interner) -> Option<EdgeList> {
    let edges_between = |vertices: &[Vertex]| {
        facts.edges.iter().map(|edge| edge.ends.map(|end| vertices[end])).collect()
    };
    let mut tree = if facts.mentions.iter().all(|mention| mention.name.is_number()) {
        let numbers = small_numbers(facts)?;
        on_numbers(edges_between(&numbers), *numbers.iter().min()?, *numbers.iter().max()?)?
    } else {
        let vertices = interner.intern_mentions(facts);
        EdgeList::new(VertexNames::Listed(interner.take()), edges_between(&vertices))
    };
    for mark in &facts.marks {
        match &mark.kind {
            MarkKind::Title(title) => tree.title.clone_from(title),
            MarkKind::First(player) => tree.first = *player,
            _ => return None,
        }
    }
    Some(tree)
}

/// The number that each mention names, if all are small enough to be a vertex.
fn small_numbers(facts: &Facts) -> Option<Vec<u32>> {
    let mut numbers = Vec::with_capacity(facts.mentions.len());
    for mention in &facts.mentions {
        let Name::Number(number) = mention.name else { return None };
        numbers.push(number.try_into().ok()?);
    }
    Some(numbers)
}
