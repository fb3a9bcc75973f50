//! The two ways to look at a tree.

use serde::{Deserialize, Serialize};

use crate::notation::Reading;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// Who wins at each vertex.
    #[default]
    Game,
    /// Roots, depths, sizes and paths, with no word of the game.
    Structure,
}

/// The view of the files for which the user has chosen none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ViewSetting {
    #[default]
    Game,
    Structure,
    Auto,
}

impl ViewSetting {
    pub fn view_of(self, reading: &Reading) -> View {
        match self {
            Self::Game => View::Game,
            Self::Auto if *reading == Reading::Tree => View::Game,
            Self::Structure | Self::Auto => View::Structure,
        }
    }
}
