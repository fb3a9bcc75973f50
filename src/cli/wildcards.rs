//! On Windows a shell passes wildcards on, and leaves them to the program. Only lists of files are
//! expanded, since PowerShell also drops the quotes from a layout or a vertex such as `'[a]'`.

use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, glob_with};

/// The files of a command that takes several. A pattern that matches nothing stays as it is.
pub fn expanded(files: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for file in files {
        let found = if has_wildcard(file) { matching_paths(file) } else { Vec::new() };
        if found.is_empty() {
            paths.push(file.clone());
        }
        paths.extend(found);
    }
    paths
}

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
