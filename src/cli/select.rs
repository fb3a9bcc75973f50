//! Finds the tree, the vertex and the game that the arguments name.

use super::failure::{Failure, Outcome};
use crate::batch::Solution;
use crate::diagnostics::CheckedTree;
use crate::document::Document;
use crate::forest::Vertex;
use crate::notation::{Name, Source};
use crate::text::Place;
use crate::wording::{counted, excerpt};

#[derive(clap::Args)]
pub struct Selection {
    /// Which tree, by name or by number from 1
    #[arg(long, value_name = "NAME|NUMBER")]
    tree: Option<String>,
}

impl Selection {
    /// The indices of the trees that `--tree` allows: without it, of all that have vertices.
    pub fn trees(&self, document: &Document) -> Outcome<Vec<usize>> {
        let Some(wanted) = &self.tree else {
            return Ok(indices_where(document, |tree| tree.size() > 0));
        };
        find(wanted, document.tree_count(), |name| {
            indices_where(document, |tree| tree.title() == Some(name))
        })
    }

    /// The indices of the trees with vertices that `--tree` chooses, or `None` without that flag.
    pub fn chosen(&self, document: &Document) -> Outcome<Option<Vec<usize>>> {
        let Some(wanted) = &self.tree else { return Ok(None) };
        let mut trees = self.trees(document)?;
        trees.retain(|&index| document.tree(index).is_some_and(|tree| tree.size() > 0));
        if trees.is_empty() {
            return Err(Failure::Invalid(format!("tree {} has no vertices", excerpt(wanted))));
        }
        Ok(Some(trees))
    }

    /// Does what [`Self::chosen`] does for a file that has a solution for each of its trees.
    pub fn chosen_among(&self, solutions: &[Solution]) -> Outcome<Option<Vec<usize>>> {
        let Some(wanted) = &self.tree else { return Ok(None) };
        let titled = |name: &Name| {
            let has_title = |&index: &usize| solutions[index].title.as_ref() == Some(name);
            (0..solutions.len()).filter(has_title).collect()
        };
        Ok(Some(find(wanted, solutions.len(), titled)?))
    }

    /// The index of the one tree that has a vertex of this name, and that vertex.
    pub fn vertex(&self, document: &Document, input: &str) -> Outcome<(usize, Vertex)> {
        let name = Name::from_input(input);
        let mut found = Vec::new();
        for index in self.trees(document)? {
            if let Some(vertex) = document.peek_tree(index).and_then(|tree| tree.vertex(&name)) {
                found.push((index, vertex));
            }
        }
        match found[..] {
            [only] => Ok(only),
            [] => Err(Failure::Usage(format!("there is no vertex {}", name.cited()))),
            _ => Err(Failure::Usage(format!(
                "{} have a vertex {}: choose one with --tree NUMBER",
                counted(found.len(), "tree"),
                name.cited()
            ))),
        }
    }

    /// The index of the one tree that `--tree` allows.
    pub fn tree(&self, document: &Document) -> Outcome<usize> {
        let trees = match self.chosen(document)? {
            Some(trees) => trees,
            None => self.trees(document)?,
        };
        match trees[..] {
            [index] => Ok(index),
            _ => Err(Failure::Usage(format!(
                "there are {}: choose one with --tree NUMBER",
                counted(trees.len(), "tree")
            ))),
        }
    }

    /// The place of a tree's `@play` line with this number, from 1. A malformed one counts too.
    pub fn game(&self, document: &Document, number: usize) -> Outcome<Place> {
        let mut games_by_tree = Vec::new();
        for tree in self.trees(document)?.into_iter().filter_map(|it| document.peek_tree(it)) {
            let mut games = tree.marks().malformed_games.clone();
            games.extend(tree.marks().games.keys());
            if !games.is_empty() {
                games_by_tree.push(games);
            }
        }
        match &games_by_tree[..] {
            [] => Err(Failure::Usage("there is no game: write a line such as `@play a: b`".into())),
            [games] => games.iter().nth(number - 1).copied().ok_or_else(|| {
                let count = counted(games.len(), "game");
                Failure::Usage(format!("there is no game {number}: the tree has {count}"))
            }),
            several => Err(Failure::Usage(format!(
                "{} have games: choose one with --tree",
                counted(several.len(), "tree")
            ))),
        }
    }
}

/// A tree that a selection has found, with one of its vertices, to play a game on it.
pub fn tree_mut(
    document: &mut Document,
    index: usize,
    vertex: Vertex,
) -> (&mut CheckedTree, &Source) {
    let place = document.tree(index).expect("the tree has been found").first_mention(vertex);
    document.tree_of_mut(place).expect("a mention lies in its own tree")
}

/// The index that a number stands for among `count` trees, or else those of the trees of that name.
fn find(wanted: &str, count: usize, titled: impl Fn(&Name) -> Vec<usize>) -> Outcome<Vec<usize>> {
    let trees = match wanted.parse::<usize>() {
        Ok(number) if (1..=count).contains(&number) => vec![number - 1],
        _ => titled(&Name::from_input(wanted)),
    };
    if trees.is_empty() {
        let (wanted, count) = (excerpt(wanted), counted(count, "tree"));
        return Err(Failure::Usage(format!(
            "there is no tree {wanted}: the file has {count}, numbered from 1"
        )));
    }
    Ok(trees)
}

fn indices_where(document: &Document, is_wanted: impl Fn(&CheckedTree) -> bool) -> Vec<usize> {
    let trees = document.trees().enumerate();
    trees.filter(|(_, tree)| is_wanted(tree)).map(|(index, _)| index).collect()
}
