//! What a `.tree` file's lines decide together: whether it is a test file, and where its trees start.

mod boundaries;
mod prologue;
mod shape;

pub use boundaries::Boundaries;
pub use prologue::Prologue;
