//! Parent lists, whose numbering has to be told from the list itself.

use std::fmt::Write;

use crate::document::PlainTree;
use crate::forest::Peeling;

/// The edges of a parent list, parent first, in the list's own numbering.
pub type Edges = Vec<[u32; 2]>;

pub enum Unclear {
    Invalid(String),
    /// Numbering from 0 and from 1 both give a tree.
    Ambiguous,
}

/// Reads the parents of all `n` vertices, or of all but the first.
pub fn read(parents: &[i64], n: usize, base: Option<u32>) -> Result<Edges, Unclear> {
    let likelier =
        u32::from(!parents.contains(&0) || (parents.len() == n && !parents.contains(&-1)));
    let bases = base.map_or(vec![likelier, 1 - likelier], |base| vec![base]);
    let mut readings: Vec<_> =
        bases.into_iter().map(|base| (base, edges(parents, n, base))).collect();
    let gives_tree = |(base, reading): &(u32, Result<Edges, String>)| {
        reading.as_ref().is_ok_and(|edges| is_tree(edges, n, *base))
    };
    let trees: Vec<usize> =
        (0..readings.len()).filter(|&index| gives_tree(&readings[index])).collect();
    if trees.len() > 1 && n > 1 {
        return Err(Unclear::Ambiguous);
    }
    // Edges with a cycle are passed on, for the document's checks to explain.
    let best = trees.first().copied().or(readings.iter().position(|(_, reading)| reading.is_ok()));
    readings.swap_remove(best.unwrap_or(0)).1.map_err(Unclear::Invalid)
}

/// Whether `n - 1` edges join the `n` vertices from `base` on. No end may be below `base`.
pub fn is_tree(edges: &Edges, n: usize, base: u32) -> bool {
    let from_zero = || edges.iter().map(|ends| ends.map(|end| end - base));
    from_zero().flatten().all(|end| (end as usize) < n) && Peeling::new(n, from_zero()).is_some()
}

fn edges(parents: &[i64], n: usize, base: u32) -> Result<Edges, String> {
    let (first, last) = (i64::from(base), i64::from(base) + n as i64 - 1);
    let has_root = parents.len() == n;
    let mut edges = Vec::with_capacity(n);
    for (child, &parent) in (first + i64::from(!has_root)..).zip(parents) {
        if has_root && (parent == -1 || parent == child || (parent == 0 && base == 1)) {
            continue;
        }
        if !(first..=last).contains(&parent) {
            return Err(format!(
                "the parent of vertex {child} is {parent}, which is outside {first}..{last}"
            ));
        }
        edges.push([parent as u32, child as u32]);
    }
    match n - edges.len() {
        1 => Ok(edges),
        roots => Err(format!(
            "a list of all {n} parents marks one root, by 0, -1 or itself, but this one marks {roots}"
        )),
    }
}

/// Each tree as its size and the parents of all vertices but the first, which is the root.
pub fn write(trees: &[PlainTree]) -> String {
    let mut text = if trees.len() == 1 { String::new() } else { format!("{}\n", trees.len()) };
    for tree in trees {
        let mut parents = vec![String::new(); tree.labels.len()];
        for (parent, child) in tree.hang_from([0].into_iter()) {
            parents[child as usize] = parent
                .map(|parent| tree.labels.get(parent as usize).to_string())
                .unwrap_or_default();
        }
        _ = writeln!(text, "{}\n{}", parents.len(), parents[1..].join(" "));
    }
    text
}
