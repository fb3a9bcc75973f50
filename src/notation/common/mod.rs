//! What several readers have in common.

pub mod column_names;
pub mod distinct;
pub mod label_names;
pub mod lexical;
pub mod list_items;
pub mod matrix;
pub mod missing;
pub mod nodes;
pub mod parent_rows;
pub mod paths;
pub mod shape_list;
pub mod words;
