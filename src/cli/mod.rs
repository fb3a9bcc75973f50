/// Runs.
pub fn run() -> std::process::ExitCode {
    if crate::server::serve().unwrap() { 0.into() } else { 1.into() }
}
