//! The command line, over the same features as the server. Only this module spells a flag.

mod advice;
mod args;
mod commands;
mod destination;
mod failure;
mod file;
mod input;
mod output;
mod reading;
mod report;
mod rewrite;
mod select;
mod view;
mod wildcards;

pub use args::run;
