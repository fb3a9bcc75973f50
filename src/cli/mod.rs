//! The command line, over the same features as the server. Only this module spells a flag.

mod advice;
mod args;
mod commands;
mod failure;
mod file;
mod input;
mod output;
mod reading;
mod report;
mod rewrite;
mod select;
mod view;

pub use args::run;
