//! The flags that choose a view and a root.

use crate::features::view::View;
use crate::notation::Name;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum ViewName {
    /// Who wins at each vertex
    #[default]
    Game,
    /// The root, depths, sizes and paths, with no word of the game
    Structure,
}

#[derive(clap::Args)]
pub struct ViewArgs {
    /// What to show of the tree
    #[arg(long, value_enum, default_value_t)]
    view: ViewName,
    /// Hang the tree from this vertex [default in the structure view: the format's own root, or
    /// else the first vertex]
    #[arg(long, value_name = "VERTEX")]
    root: Option<String>,
}

impl ViewArgs {
    pub fn view(&self) -> View {
        match self.view {
            ViewName::Game => View::Game,
            ViewName::Structure => View::Structure,
        }
    }

    pub fn root(&self) -> Option<Name> {
        self.root.as_deref().map(Name::from_input)
    }
}
