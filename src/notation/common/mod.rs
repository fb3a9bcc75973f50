//! What several readers have in common.

pub mod column_names;
pub mod lines;
pub mod list_items;
pub mod matrix;
pub mod nodes;
pub mod parents;
pub mod shape_list;
