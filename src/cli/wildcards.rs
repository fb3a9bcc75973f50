//! On Windows a shell passes wildcards on, and leaves them to the program. Only lists of files are
//! expanded, since PowerShell also drops the quotes from a layout or a vertex such as `'[a]'`.

use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, glob_with};

/// No file on Windows has these in its name, though a prefix such as `\\?\C:` may.
pub fn has_wildcard(path: &Path) -> bool {
    let is_pattern = |part: Component<'_>| match part {
        Component::Normal(name) => name.to_string_lossy().contains(['*', '?']),
        _ => false,
    };
    cfg!(windows) && path.components().any(is_pattern)
}

/// The paths that match, in order.
pub fn matching_paths(pattern: &Path) -> Vec<PathBuf> {
    // Brackets are common in names, and are no wildcards on Windows.
    let pattern = pattern.to_string_lossy().replace('[', "[[]");
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let Ok(paths) = glob_with(&pattern, options) else { return Vec::new() };
    // A folder that cannot be listed stays in the list, so that reading it fails with the cause.
    paths.map(|found| found.unwrap_or_else(|error| error.path().to_owned())).collect()
}
