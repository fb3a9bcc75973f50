//! A file for each command.

pub mod check;
pub mod convert;
pub mod draw;
pub mod explain;
pub mod fmt;
pub mod generate;
pub mod play;
pub mod solve;
pub mod stress;
pub mod validate;
