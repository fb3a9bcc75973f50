//! Reads the settings, however a client nests them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::globs::Globs;
use crate::features::answers::Answers;
use crate::features::hints::Show;
use crate::features::view::ViewSetting;

pub const SECTION: &str = "lastleaf";

#[derive(Clone, Default)]
pub struct Settings {
    pub show: Show,
    pub answers: Answers,
    pub view: ViewSetting,
    pub globs: Arc<Globs>,
}

/// The value of a setting such as `hints.show`, nested or dotted, with or without the section.
fn find<'a>(sent: &'a Value, key: &str) -> Option<&'a Value> {
    let nested = key.replace('.', "/");
    let pointers = [
        format!("/{SECTION}/{nested}"),
        format!("/{nested}"),
        format!("/{SECTION}.{key}"),
        format!("/{SECTION}/{key}"),
        format!("/{key}"),
    ];
    pointers.iter().find_map(|pointer| sent.pointer(pointer))
}

impl Settings {
    /// Takes over the settings that a client has sent. Gives `None` if it has sent none of them,
    /// and otherwise says what is wrong with each that is left out.
    pub fn update(&mut self, sent: &Value) -> Option<Vec<String>> {
        let found = ["hints.show", "answers.show", "view", "readings"].map(|key| find(sent, key));
        let [show, answers, view, readings] = found;
        let mut complaints = Vec::new();
        match show.map(Show::deserialize) {
            Some(Ok(show)) => self.show = show,
            Some(Err(_)) => {
                complaints.push("lastleaf.hints.show must be every, first, alice or off.".into())
            }
            None => {}
        }
        match answers {
            Some(&Value::Bool(are_shown)) => self.answers = Answers::shown_if(are_shown),
            Some(_) => complaints.push("lastleaf.answers.show must be true or false.".into()),
            None => {}
        }
        match view.map(ViewSetting::deserialize) {
            Some(Ok(view)) => self.view = view,
            Some(Err(_)) => {
                complaints.push("lastleaf.view must be game, structure or auto.".into())
            }
            None => {}
        }
        if let Some(readings) = readings {
            complaints.extend(self.update_readings(readings));
        }
        if found.iter().any(Option::is_some) { Some(complaints) } else { None }
    }

    fn update_readings(&mut self, value: &Value) -> Vec<String> {
        // Lua has one kind of table, and sends an empty one as a list.
        let is_empty = value.is_null() || value.as_array().is_some_and(Vec::is_empty);
        let entries = if is_empty { Ok(BTreeMap::new()) } else { BTreeMap::deserialize(value) };
        let Ok(entries) = entries else {
            return vec!["lastleaf.readings must map globs to readings.".into()];
        };
        let (globs, complaints) = Globs::new(&entries);
        self.globs = Arc::new(globs);
        complaints.iter().map(|complaint| format!("In lastleaf.readings, {complaint}.")).collect()
    }
}
