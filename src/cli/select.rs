//! Finds the tree and the vertex that the arguments name.

use super::{Failure, Outcome};
use crate::document::{Document, Tree};
use crate::forest::Vertex;
use crate::syntax::Name;
use crate::wording::{counted, excerpt};

#[derive(clap::Args)]
pub struct Selection {
    /// Which tree, by name or by number from 1
    #[arg(long, value_name = "NAME|NUMBER")]
    tree: Option<String>,
}

impl Selection {
    /// The trees with vertices that `--tree` allows: all of them, without it.
    pub fn trees<'a>(&self, document: &'a Document) -> Outcome<Vec<&'a Tree>> {
        let Some(wanted) = &self.tree else {
            return Ok(document.trees().filter(|tree| tree.size() > 0).collect());
        };
        let name = Name::from_input(wanted);
        let numbered =
            wanted.parse::<usize>().ok().and_then(|number| document.tree(number.checked_sub(1)?));
        let trees: Vec<&Tree> = numbered.map_or_else(
            || document.trees().filter(|tree| tree.title() == Some(&name)).collect(),
            |tree| vec![tree],
        );
        if trees.is_empty() {
            let count = counted(document.tree_count(), "tree");
            return Err(Failure::Usage(format!(
                "there is no tree {}: the file has {count}, numbered from 1",
                excerpt(wanted)
            )));
        }
        Ok(trees)
    }

    pub fn vertex<'a>(&self, document: &'a Document, input: &str) -> Outcome<(&'a Tree, Vertex)> {
        let name = Name::from_input(input);
        let found: Vec<_> = self
            .trees(document)?
            .into_iter()
            .filter_map(|tree| Some((tree, tree.vertex(&name)?)))
            .collect();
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
}
