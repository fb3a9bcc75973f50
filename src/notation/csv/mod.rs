//! Tables as spreadsheets save them, with a row for each edge.

mod cells;
mod empty_cells;
mod other_shapes;
mod read;
mod rows;
mod separator;
mod table;

pub use cells::cell_for;
pub use read::read;
pub use separator::SEPARATORS;
pub use table::OWN_HEADER;
