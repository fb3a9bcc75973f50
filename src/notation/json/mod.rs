//! JSON, in the shapes that people keep trees in. `read` tells them apart.

mod arguments;
mod edges;
mod labels;
mod level_order;
mod nested;
mod parents;
mod python;
mod read;
mod records;
mod values;

pub use arguments::has_list_argument;
pub use level_order::{is_level_order, read_level_order};
pub use read::read;
