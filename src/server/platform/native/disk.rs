//! Finds the files that `file:` URIs name.

use std::path::PathBuf;

use tower_lsp::lsp_types::Url;

pub fn sees_disk() -> bool {
    true
}

pub fn local_path(uri: &str) -> Option<PathBuf> {
    Url::parse(uri).ok()?.to_file_path().ok()
}

pub fn has_file(uri: &str) -> bool {
    local_path(uri).is_some_and(|path| path.symlink_metadata().is_ok())
}
