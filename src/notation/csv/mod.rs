//! Tables as spreadsheets save them, with a row for each edge. Spaces around a cell and empty rows
//! are ignored. A row with an empty parent gives the root, but a parent `0` is a vertex.

mod cells;
mod empty_cells;
mod labels;
mod other_shapes;
mod read;
mod rows;
mod separator;
mod table;

pub use cells::cell_for;
pub use read::read;
pub use separator::SEPARATORS;
pub use table::OWN_HEADER;
