//! The real binary, driven over standard input and output.

#[path = "../support/client.rs"]
mod client;
mod features;
#[path = "../support/hard_inputs.rs"]
mod hard_inputs;
mod readings;
mod scale;
mod sync;
mod transport;
