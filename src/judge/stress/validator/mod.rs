//! The user's validator, which knows the rules that a layout cannot state. `ask` gets its ruling
//! on one input, and the `filter` stands between it and the search, which may `retry` with a part
//! of an input.

mod ask;
mod filter;
mod retry;

pub use ask::ask;
pub use filter::{Filter, Refusals};
pub use retry::substitutes;
