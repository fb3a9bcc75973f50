//! URIs, spelled exactly as the client spells them.
//!
//! tower-lsp holds each URI as a [`Url`], which refuses some and respells others. The client would
//! then not know its own file. So such a URI is escaped as it comes in, and unescaped on its way out.

use std::fmt;
use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;
use tower_lsp::lsp_types::Url;

use crate::server::platform;
use crate::wording::printable;

const ESCAPED: &str = "lastleaf-escaped:";

fn escape(spelling: &str) -> Url {
    match Url::parse(spelling) {
        Ok(url) if url.as_str() == spelling && !spelling.starts_with(ESCAPED) => url,
        _ => {
            let encoded = utf8_percent_encode(spelling, NON_ALPHANUMERIC);
            Url::parse(&format!("{ESCAPED}{encoded}")).expect("a scheme and a plain path parse")
        }
    }
}

fn unescape(url: &str) -> String {
    match url.strip_prefix(ESCAPED) {
        Some(encoded) => percent_decode_str(encoded).decode_utf8_lossy().into_owned(),
        None => url.to_owned(),
    }
}

pub fn escape_all(json: &mut Value) {
    replace_uris(json, |spelling| escape(spelling).into());
}

pub fn unescape_all(json: &mut Value) {
    replace_uris(json, unescape);
}

/// LSP has a URI in each field called `uri`, and in the keys of a workspace edit's `changes`. The
/// JSON parser's own limit bounds the depth of this.
fn replace_uris(json: &mut Value, replace: fn(&str) -> String) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| replace_uris(item, replace)),
        Value::Object(fields) => {
            for (name, value) in fields {
                match (name.as_str(), value) {
                    ("uri", Value::String(uri)) => *uri = replace(uri),
                    ("changes", Value::Object(changes)) => {
                        let old = std::mem::take(changes).into_iter();
                        changes.extend(old.map(|(uri, edits)| (replace(&uri), edits)));
                    }
                    (_, value) => replace_uris(value, replace),
                }
            }
        }
        _ => {}
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Uri {
    spelling: String,
    url: Url,
}

impl From<Url> for Uri {
    fn from(url: Url) -> Self {
        Self { spelling: unescape(url.as_str()), url }
    }
}

impl Uri {
    pub fn new(spelling: &str) -> Self {
        escape(spelling).into()
    }

    /// The URI as the client spells it, for a field that is not unescaped on its way out.
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    /// The URI as the LSP types have it.
    pub fn url(&self) -> Url {
        self.url.clone()
    }

    fn has_scheme(&self, scheme: &str) -> bool {
        self.spelling.split_once(':').is_some_and(|(own, _)| own.eq_ignore_ascii_case(scheme))
    }

    /// Everything up to a query or a fragment.
    pub fn location(&self) -> &str {
        self.spelling.split(['?', '#']).next().unwrap_or_default()
    }

    fn after_scheme(&self) -> &str {
        self.location().split_once(':').map_or(self.location(), |(_, rest)| rest)
    }

    /// The last segment, since Windows would take a whole `//host/a.csv` for a share.
    fn file_name(&self) -> &Path {
        Path::new(self.after_scheme().rsplit('/').next().unwrap_or_default())
    }

    pub fn is_untitled(&self) -> bool {
        self.has_scheme("untitled")
    }

    /// Neovim's plugin has to give an untitled buffer a file's name, and calls it `untitled-1`.
    pub fn is_unnamed(&self) -> bool {
        let name = self.location().rsplit('/').next().unwrap_or_default();
        let number = name.strip_prefix("untitled-").map(str::parse::<u32>);
        self.is_untitled() || matches!(number, Some(Ok(_)))
    }

    /// An untitled buffer has no file's name, whatever its title.
    pub fn extension(&self) -> Option<String> {
        if self.is_untitled() {
            return None;
        }
        Some(self.file_name().extension()?.to_str()?.to_owned())
    }

    pub fn is_on_disk(&self) -> bool {
        self.has_scheme("file") && platform::has_file(&self.spelling)
    }

    /// What a glob is matched against. It has slashes on every platform, as in `/c:/a` or `//host/a`.
    pub fn path(&self) -> String {
        let encoded = match Url::parse(&self.spelling) {
            Ok(url) => match url.host_str() {
                Some(host) if self.has_scheme("file") => format!("//{host}{}", url.path()),
                _ => url.path().to_owned(),
            },
            Err(_) => self.after_scheme().to_owned(),
        };
        percent_decode_str(&encoded).decode_utf8_lossy().into_owned()
    }

    /// The file beside this one whose name has `ending` in place of its extension. Where the
    /// server cannot see which names are free, it is an untitled buffer.
    pub fn sibling(&self, ending: &str) -> Self {
        let stem = self.file_name().file_stem().and_then(|it| it.to_str()).unwrap_or("copy");
        match self.location().rsplit_once('/') {
            Some((folder, _)) if self.has_scheme("file") && platform::sees_disk() => {
                Self::new(&format!("{folder}/{stem}{ending}"))
            }
            _ => Self::new(&format!("untitled:{stem}{ending}")),
        }
    }
}

impl fmt::Display for Uri {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.spelling))
    }
}
