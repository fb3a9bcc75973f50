//! Commands for PowerShell, which has no `<`.

use std::ffi::OsString;
use std::path::Path;

use os_display::Quotable;

/// Windows has other shells too, so the title names this one.
pub fn titled(purpose: &str, line: &str) -> String {
    format!("{purpose} in PowerShell:\n{line}")
}

/// Without the `&`, a program's name in quotes would be only a string.
pub fn call(command: &[OsString]) -> String {
    let words = command.iter().map(|word| word.maybe_quote().external(true).to_string());
    format!("& {}", Vec::from_iter(words).join(" "))
}

/// The input comes from the file, or else it is spelled out.
pub fn call_with_input(command: &[OsString], input: &str, file: Option<&Path>) -> String {
    let lines = match file {
        Some(file) => format!("Get-Content -LiteralPath {}", file.maybe_quote()),
        None => Vec::from_iter(input.lines().map(|line| line.quote().to_string())).join(", "),
    };
    format!("{lines} | {}", call(command))
}
