//! Reads the settings, however a client nests them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use tower_lsp::lsp_types::request::InlayHintRefreshRequest;

use super::files::Shared;
use super::globs::Globs;
use crate::features::hints::Show;

pub const SECTION: &str = "lastleaf";
const SHOW_POINTERS: [&str; 5] = [
    "/lastleaf/hints/show",
    "/hints/show",
    "/lastleaf.hints.show",
    "/lastleaf/hints.show",
    "/hints.show",
];
const READINGS_POINTERS: [&str; 3] = ["/lastleaf/readings", "/readings", "/lastleaf.readings"];

/// Applies the settings that `settings` holds. Returns whether it held any.
pub fn apply(shared: &Shared, settings: &Value) -> bool {
    let find = |pointers: &[&str]| pointers.iter().find_map(|pointer| settings.pointer(pointer));
    let (show, readings) = (find(&SHOW_POINTERS), find(&READINGS_POINTERS));
    if let Some(value) = show {
        apply_show(shared, value);
    }
    if let Some(value) = readings {
        apply_readings(shared, value);
    }
    show.is_some() || readings.is_some()
}

fn apply_readings(shared: &Shared, value: &Value) {
    // Lua has one kind of table, and sends an empty one as a list.
    let is_empty = value.is_null() || value.as_array().is_some_and(Vec::is_empty);
    let entries = if is_empty { Ok(BTreeMap::new()) } else { BTreeMap::deserialize(value) };
    let Ok(entries) = entries else {
        return shared.outbox.warn("lastleaf.readings must map globs to readings.".into());
    };
    let (globs, complaints) = Globs::new(&entries);
    for complaint in complaints {
        // VS Code would make a link of `[words](command:…)`.
        let inert = complaint.replace("](", "]\u{200b}(");
        shared.outbox.warn(format!("In lastleaf.readings, {inert}."));
    }
    shared.set_globs(globs);
}

fn apply_show(shared: &Shared, value: &Value) {
    match Show::deserialize(value) {
        Ok(show) => {
            let mut state = shared.state();
            let has_changed = state.show != show;
            state.show = show;
            if has_changed && state.abilities.hint_refresh {
                shared.outbox.tell::<InlayHintRefreshRequest>(());
            }
        }
        // The value is not repeated, because VS Code makes links of a notification's text.
        Err(_) => {
            shared.outbox.warn("lastleaf.hints.show must be every, first, alice or off.".into())
        }
    }
}
