//! Finds where a test ends, even while its lines disagree with the counts in its header.
//!
//! Counting alone would let one new edge push every later line into the wrong part, and every
//! later test with it. So where counting gives no valid test with another after it, each part is
//! tried with a few lines more and fewer, and the whole test with the `n` that its lines suggest.
//! Each such division has a cost for the mistakes that it supposes the user to have made, and the
//! cheapest wins. A valid file is only ever counted.
//!
//! Under `tests, n k, edges`, say, the user adds `2 4` to the first test:
//!
//! ```text
//! 2
//! 3 9
//! 1 2
//! 2 4
//! 2 3     counting takes this for the next header, and `3 7` for its one edge
//! 3 7
//! 1 2
//! 1 3
//! ```
//!
//! Counting supposes two broken trees. One more line of `edges` supposes only a stale `n`.

mod divider;
mod hypothesis;
mod sizes;

pub use divider::{Divider, Recovered, TESTS_AHEAD};
