//! The command line: a file for each command, over the same features as the server.

mod check;
mod convert;
mod draw;
mod explain;
mod fmt;
mod generate;
mod input;
mod output;
mod play;
mod reading;
mod remarks;
mod select;
mod solve;
mod source;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Who wins the leaf game on a tree? A solver and a language server for `.tree` files.
///
/// Alice and Bob take turns removing leaves; Alice wins if her vertex is the last one left.
#[derive(Parser)]
#[command(
    name = "lastleaf",
    version,
    max_term_width = 100,
    after_help = "Example:\n  lastleaf generate 8 | lastleaf solve\n\n\
                  Exit status: 0 on success, 1 if the input has errors, 2 for bad usage or an unreadable file."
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
    #[command(after_help = "Example:\n  lastleaf check --strict tests/*.in")]
    Check(check::Args),
    /// Explain who wins at one vertex, and why
    #[command(after_help = "Example:\n  lastleaf explain oak.tree root --line")]
    Explain(explain::Args),
    /// Draw a tree as text, SVG or Graphviz DOT
    #[command(
        after_help = "Example:\n  lastleaf draw oak.tree --around root --format svg > oak.svg"
    )]
    Draw(draw::Args),
    /// Play against the solver
    #[command(after_help = "Example:\n  lastleaf play oak.tree trunk --as alice")]
    Play(play::Args),
    /// Rewrite trees in another format
    #[command(after_help = "Example:\n  lastleaf convert input.txt --layout auto --to newick")]
    Convert(convert::Args),
    /// Write a contest input
    #[command(
        after_help = "Example:\n  lastleaf generate 1000 --shape caterpillar --tests 5 --shuffle --seed 7"
    )]
    Generate(generate::Args),
    /// Format files in place, or standard input to standard output
    #[command(after_help = "Example:\n  lastleaf fmt --check *.tree")]
    Fmt(fmt::Args),
    /// Run the language server on standard input and output
    #[command(after_help = "Example, as an editor's server command:\n  lastleaf serve")]
    Serve {
        /// Accepted because some editors add it; there is no other transport
        #[arg(long)]
        stdio: bool,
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

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The input has errors, and they have been reported.
    #[error("the input has errors")]
    Reported,
    #[error("{0}")]
    Unsolvable(String),
    /// Bad usage, or a file that cannot be read or replaced.
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    /// Says what has not been said yet, and gives the exit status.
    fn report(self) -> u8 {
        match &self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Reported => {}
            failure => output::error(&failure.to_string()),
        }
        if matches!(self, Self::Reported | Self::Unsolvable(_)) { 1 } else { 2 }
    }
}

/// Runs the `lastleaf` command with the process's arguments.
pub fn run() -> ExitCode {
    let status = |outcome: Outcome| outcome.map(|()| 0);
    let status = match Cli::parse().command {
        None => status(Cli::command().print_help().map_err(Failure::from)),
        Some(Command::Solve(args)) => status(solve::run(&args)),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Explain(args)) => status(explain::run(&args)),
        Some(Command::Draw(args)) => status(draw::run(&args)),
        Some(Command::Play(args)) => status(play::run(&args)),
        Some(Command::Convert(args)) => status(convert::run(&args)),
        Some(Command::Generate(args)) => status(generate::run(&args)),
        Some(Command::Fmt(args)) => fmt::run(&args),
        Some(Command::Serve { .. }) => crate::server::serve()
            .map(|was_shut_down| u8::from(!was_shut_down))
            .map_err(Failure::from),
        Some(Command::Completions { shell }) => {
            // Into memory, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "lastleaf", &mut script);
            status(io::stdout().write_all(&script).map_err(Failure::from))
        }
    };
    status.unwrap_or_else(Failure::report).into()
}
