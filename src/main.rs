//! The `lastleaf` command.

fn main() -> std::process::ExitCode {
    lastleaf::run()
}
