//! The setting `lastleaf.readings`, which gives readings to the files that match some globs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use globset::{GlobBuilder, GlobMatcher};

use super::client::Uri;
use crate::notation::Reading;
use crate::wording::excerpt;

/// A name or a layout, as a user writes it. `auto` gives `None`.
pub fn parse_reading(name: &str) -> Result<Option<Reading>, String> {
    if name.trim().eq_ignore_ascii_case("auto") { Ok(None) } else { name.parse().map(Some) }
}

#[derive(Default)]
pub struct Globs {
    /// The longest glob comes first, as it is likely to be the most specific.
    rules: Vec<(GlobMatcher, Option<Reading>)>,
}

impl Globs {
    /// Also says what is wrong with each entry that it has to leave out.
    pub fn new(entries: &BTreeMap<String, String>) -> (Self, Vec<String>) {
        let mut entries = Vec::from_iter(entries);
        entries.sort_by_key(|(glob, _)| Reverse(glob.len()));
        let (mut rules, mut complaints) = (Vec::new(), Vec::new());
        for (glob, name) in entries {
            match matcher(glob).and_then(|matcher| Ok((matcher, parse_reading(name)?))) {
                Ok(rule) => rules.push(rule),
                Err(cause) => complaints.push(format!("{} is left out: {cause}", excerpt(glob))),
            }
        }
        (Self { rules }, complaints)
    }

    pub fn reading_for(&self, uri: &Uri) -> Option<Reading> {
        let path = uri.path();
        let (_, reading) = self.rules.iter().find(|(matcher, _)| matcher.is_match(&path))?;
        reading.clone()
    }
}

/// A glob that is no absolute path matches at any depth.
fn matcher(glob: &str) -> Result<GlobMatcher, String> {
    // A workspace's settings travel between platforms, and as WebAssembly the server knows none.
    let glob = glob.replace('\\', "/");
    let glob = glob.strip_prefix("./").unwrap_or(&glob);
    let pattern = match glob.as_bytes() {
        // Editors give a Windows drive's letter in either case, and a URI puts a slash before it.
        [drive, b':', b'/', ..] if drive.is_ascii_alphabetic() => {
            let (lower, upper) = (glob[..1].to_lowercase(), glob[..1].to_uppercase());
            format!("**/[{lower}{upper}]{}", &glob[1..])
        }
        // A URI has its host in lower case.
        [b'/', b'/', ..] => {
            let (host, path) = glob[2..].split_once('/').unwrap_or((&glob[2..], ""));
            format!("//{}/{path}", host.to_lowercase())
        }
        _ if glob.starts_with('/') => glob.to_owned(),
        _ => format!("**/{glob}"),
    };
    let built = GlobBuilder::new(&pattern).literal_separator(true).build();
    Ok(built.map_err(|error| error.kind().to_string())?.compile_matcher())
}
