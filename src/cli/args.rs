//! The arguments, and the choice of a command.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use super::commands::{
    check, convert, draw, explain, fmt, generate, play, solve, stress, validate,
};
use super::failure::{Failure, Outcome, Status};
use super::output::conclude;
use crate::server;

/// Who wins the leaf game on a tree? A solver and a language server for `.tree` files.
///
/// Alice and Bob take turns removing leaves; Alice wins if her vertex is the last one left.
#[derive(Parser)]
#[command(
    name = "lastleaf",
    version,
    max_term_width = 100,
    after_help = "Example:\n  lastleaf generate 8 | lastleaf solve\n\n\
                  Exit status: 0 on success, 1 if the input or the program under test is wrong, 2 for bad usage or an unreadable file."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the winner and the largest component at every vertex
    #[command(after_help = "Example:\n  lastleaf solve input.txt --format judge")]
    Solve(solve::Args),
    /// Report the mistakes in files
    #[command(after_help = "Example:\n  lastleaf check --strict *.tree")]
    Check(check::Args),
    /// Explain who wins at one vertex, and why
    #[command(after_help = "Example:\n  lastleaf explain oak.tree root --line")]
    Explain(explain::Args),
    /// Draw a tree as text, SVG or Graphviz DOT
    #[command(after_help = "Example:\n  lastleaf draw oak.tree --around root --output oak.svg\n  \
                      lastleaf draw lesson.tree --sheet --blank --output worksheet.svg")]
    Draw(draw::Args),
    /// Play against the solver
    #[command(
        after_help = "Example:\n  lastleaf play oak.tree\n  lastleaf play oak.tree trunk --as bob"
    )]
    Play(play::Args),
    /// Rewrite trees in another format
    #[command(after_help = "Example:\n  lastleaf convert input.txt --layout auto --to newick")]
    Convert(convert::Args),
    /// Write a contest input
    #[command(
        after_help = "Example:\n  lastleaf generate 2..1000 --shape mixed --total 100000 --shuffle --seed 7"
    )]
    Generate(generate::Args),
    /// Check that files are contest inputs to the byte, and say what their tests cover
    #[command(after_help = "Example:\n  lastleaf validate tests/*.in --max-n 1000")]
    Validate(validate::Args),
    /// Test a solution, and find a small input on which it fails
    #[command(
        after_help = "Example:\n  lastleaf stress --layout 'n(1..1e5), edges(1..1e9)' --reference ./brute -- ./solution\n\n\
                      With no --layout, the default is to test a solution of the leaf game:\n  \
                      lastleaf stress --save failing.tree -- python3 solution.py\n\n\
                      Exit status: 0 if the program is accepted, 1 if it fails, 2 if it cannot start, if the \
                      reference or the checker fails on the smallest inputs, if the generator fails, or if the \
                      validator refuses every input."
    )]
    Stress(stress::Args),
    /// Format files in place, or standard input to standard output
    #[command(after_help = "Example:\n  lastleaf fmt --check *.tree")]
    Fmt(fmt::Args),
    /// Run the language server on standard input and output
    #[command(after_help = "Example, as an editor's server command:\n  lastleaf serve\n\n\
                      The log goes to standard error. LASTLEAF_LOG sets its level: off, error, warn (the \
                      default), info, debug or trace.")]
    Serve {
        /// Accepted because some editors add it; there is no other transport
        #[arg(long)]
        stdio: bool,
        /// Exit when the editor's process, which has this id, is gone
        #[arg(long = "clientProcessId", value_name = "ID", value_parser = clap::value_parser!(u32).range(1..))]
        client_process_id: Option<u32>,
    },
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  lastleaf completions fish > ~/.config/fish/completions/lastleaf.fish"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs the `lastleaf` command with the process's arguments.
pub fn run() -> ExitCode {
    if let Some(status) = crate::judge::stress::launch_if_asked() {
        return status;
    }
    let status = match Cli::parse().command {
        None => conclude(Cli::command().print_help().map_err(Failure::from)),
        Some(Command::Solve(args)) => conclude(solve::run(&args)),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Explain(args)) => conclude(explain::run(&args)),
        Some(Command::Draw(args)) => conclude(draw::run(&args)),
        Some(Command::Play(args)) => conclude(play::run(&args)),
        Some(Command::Convert(args)) => conclude(convert::run(&args)),
        Some(Command::Generate(args)) => conclude(generate::run(&args)),
        Some(Command::Validate(args)) => validate::run(&args),
        Some(Command::Stress(args)) => stress::run(&args),
        Some(Command::Fmt(args)) => fmt::run(&args),
        Some(Command::Serve { client_process_id, .. }) => serve(client_process_id),
        Some(Command::Completions { shell }) => conclude(print_completions(shell)),
    };
    ExitCode::from(status as u8)
}

/// The protocol asks for the status 1 if the client leaves without shutting the server down.
fn serve(editor: Option<u32>) -> Status {
    match server::serve(editor) {
        Ok(true) => Status::Success,
        Ok(false) => Status::BadInput,
        Err(error) => conclude(Err(error.into())),
    }
}

fn print_completions(shell: clap_complete::Shell) -> Outcome {
    // The script goes into memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "lastleaf", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
