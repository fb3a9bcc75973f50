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
    let mut words = command.to_vec();
    // Windows finds a program that lies beside lastleaf, but PowerShell does not look there.
    let program = Path::new(&command[0]);
    if program.parent() == Some(Path::new("")) && program.with_extension("exe").is_file() {
        words[0] = Path::new(".").join(program).into();
    }
    let words = words.iter().map(|word| word.maybe_quote().external(true).to_string());
    format!("& {}", Vec::from_iter(words).join(" "))
}

/// The input comes from the file, or else it is spelled out.
pub fn call_with_input(command: &[OsString], input: &str, file: Option<&Path>) -> String {
    let lines = match file {
        // Line by line, a large input would take seconds.
        Some(file) => format!("Get-Content -Raw -LiteralPath {}", file.maybe_quote()),
        None => Vec::from_iter(input.lines().map(|line| line.quote().to_string())).join(", "),
    };
    format!("{lines} | {}", call(command))
}
