//! The user's validator, which knows the rules that a layout cannot state. `ask` gets its ruling
//! on one input, and the `filter` stands between it and the search.

mod ask;
mod filter;

pub use ask::ask;
pub use filter::Filter;
