//! The notifications that open, change and close a file.

use serde::Deserialize;
use serde_json::value::RawValue;
use tower_lsp::lsp_types::Range;
use tracing::{debug, warn};

use crate::server::files::{File, position};
use crate::text::Change;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Opening {
    text_document: WholeFile,
}

#[derive(Deserialize)]
struct WholeFile {
    version: i32,
    text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Changes {
    text_document: Version,
    content_changes: Vec<ContentChange>,
}

#[derive(Deserialize)]
struct Version {
    version: i32,
}

#[derive(Deserialize)]
struct ContentChange {
    range: Option<Range>,
    text: String,
}

pub fn open(file: &mut File, params: Box<RawValue>) {
    let parsed = serde_json::from_str::<Opening>(params.get());
    // The text of a large file should not be in memory twice while its trees are built.
    drop(params);
    match parsed {
        Ok(Opening { text_document }) => file.open(text_document.version, &text_document.text),
        Err(error) => {
            warn!(%error, "an opening was malformed");
            file.distrust("it was opened again with a malformed message");
        }
    }
}

pub fn change(file: &mut File, params: Box<RawValue>) {
    let parsed = serde_json::from_str::<Changes>(params.get());
    drop(params);
    let Changes { text_document: Version { version }, content_changes } = match parsed {
        Ok(changes) => changes,
        Err(error) => return file.distrust(&format!("an edit was malformed ({error})")),
    };
    debug!(version, changes = content_changes.len(), "changed");
    let change = |ContentChange { range, text }| Change {
        range: range.map(|range: Range| [range.start, range.end].map(position)),
        text,
    };
    file.change(version, content_changes.into_iter().map(change).collect());
}
