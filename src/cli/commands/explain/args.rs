//! The command's arguments, and the choice of a view.

use std::path::PathBuf;

use super::{game, structure};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::input::{self, Purpose};
use crate::cli::output::{self, TextOrJson};
use crate::cli::reading::ReadingArgs;
use crate::cli::select::{Selection, tree_mut};
use crate::cli::view::ViewArgs;
use crate::features::structure::Rooted;
use crate::features::view::View;
use crate::forest::Vertex;
use crate::model::Tree;
use crate::notation::Name;

#[derive(clap::Args)]
pub struct Args {
    /// The input; - is standard input
    file: PathBuf,
    /// The vertex to explain, which in the game is Alice's target
    vertex: String,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    view: ViewArgs,
    /// In the structure view, add the path to this vertex
    #[arg(long, value_name = "VERTEX")]
    to: Option<String>,
    /// In the game view, add a whole game, with best play on both sides
    #[arg(long)]
    line: bool,
    /// How to print the explanation
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    reading: ReadingArgs,
}

pub fn run(args: &Args) -> Outcome {
    let view = args.view.view();
    let purpose = match view {
        View::Game if args.to.is_some() => {
            return Err(Failure::Usage("--to needs --view structure".into()));
        }
        View::Structure if args.line => {
            return Err(Failure::Usage("--line needs the game view, so leave out --view".into()));
        }
        View::Game => Purpose::Answer,
        View::Structure => Purpose::Show,
    };
    let mut document = input::load_sound(&args.file, &args.reading, purpose)?;
    let (index, vertex) = args.selection.vertex(&document, &args.vertex)?;
    let (tree, source) = tree_mut(&mut document, index, vertex);
    let root = args.view.root();
    if let Some(root) = &root {
        find(tree, root, "--root")?;
    }
    if view == View::Game {
        if root.is_some() {
            output::note(
                "the root plays no part in the game; --view structure shows what it changes",
            );
        }
        return game::explain(tree, vertex, args.line, args.format);
    }
    let to = args.to.as_deref().map(|to| find(tree, &Name::from_input(to), "--to")).transpose()?;
    let rooted = Rooted::new(source, tree, root.as_ref()).expect("the tree has a vertex");
    structure::explain(&rooted, vertex, to, args.format)
}

fn find(tree: &Tree, name: &Name, flag: &str) -> Outcome<Vertex> {
    let missing = || Failure::Usage(format!("{flag}: this tree has no vertex {}", name.cited()));
    tree.vertex(name).ok_or_else(missing)
}
