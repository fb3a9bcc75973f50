//! The real binary, driven over standard input and output.

mod capabilities;
#[path = "../support/client.rs"]
mod client;
mod edits;
mod features;
mod files;
mod fresh;
mod games;
#[path = "../support/hard_inputs.rs"]
mod hard_inputs;
mod pasting;
mod process;
mod readings;
mod scale;
#[path = "../support/seeded.rs"]
mod seeded;
mod structure;
mod sync;
mod teaching;
mod transport;
mod windows;
