//! What must hold for any input. The property tests and the fuzz targets both assert these.

mod editing;
mod notations;
mod readings;
mod texts;
mod transport;
mod trees;

pub use editing::{edit_like_fresh, edits, snapshot};
pub use notations::{readers, round_trips};
pub use readings::{LAYOUTS, every_reading};
pub use texts::{formatting_keeps_readings, text};
pub use transport::framing;
pub use trees::edge_sets;
