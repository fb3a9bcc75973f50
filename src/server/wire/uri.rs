//! A URI is the client's string. Parsing would refuse some and respell others, and the client would
//! then not know its own file.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::Url;

use crate::server::platform;
use crate::wording::printable;

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Uri(Arc<str>);

impl Uri {
    fn has_scheme(&self, scheme: &str) -> bool {
        self.0.split_once(':').is_some_and(|(own, _)| own.eq_ignore_ascii_case(scheme))
    }

    /// Everything up to a query or a fragment.
    pub fn location(&self) -> &str {
        self.0.split(['?', '#']).next().unwrap_or_default()
    }

    fn after_scheme(&self) -> &Path {
        Path::new(self.location().split_once(':').map_or(self.location(), |(_, rest)| rest))
    }

    pub fn is_untitled(&self) -> bool {
        self.has_scheme("untitled")
    }

    /// An untitled buffer has no file's name, whatever its title.
    pub fn extension(&self) -> Option<String> {
        if self.is_untitled() {
            return None;
        }
        Some(self.after_scheme().extension()?.to_str()?.to_owned())
    }

    pub fn is_on_disk(&self) -> bool {
        self.has_scheme("file") && platform::has_file(&self.0)
    }

    /// What a glob is matched against.
    pub fn path(&self) -> PathBuf {
        if self.has_scheme("file")
            && let Some(path) = platform::local_path(&self.0)
        {
            return path;
        }
        match Url::parse(&self.0) {
            Ok(url) => percent_decode_str(url.path()).decode_utf8_lossy().into_owned().into(),
            Err(_) => self.after_scheme().into(),
        }
    }

    /// The file beside this one whose name has `ending` in place of its extension. Where the
    /// server cannot see which names are free, it is an untitled buffer.
    pub fn sibling(&self, ending: &str) -> Self {
        let stem = self.after_scheme().file_stem().and_then(|it| it.to_str()).unwrap_or("copy");
        match self.location().rsplit_once('/') {
            Some((folder, _)) if self.has_scheme("file") && platform::sees_disk() => {
                Self(format!("{folder}/{stem}{ending}").into())
            }
            _ => Self(format!("untitled:{stem}{ending}").into()),
        }
    }
}

impl fmt::Display for Uri {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}
