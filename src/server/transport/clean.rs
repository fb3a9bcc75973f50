//! Mends the parameters that tower-lsp would refuse, although the server can do without whatever
//! is wrong with them.

use serde_json::{Value, json};
use serde_path_to_error::{Path, Segment};
use tower_lsp::lsp_types::InitializeParams;

use crate::server::client::uri;

pub fn clean(method: &str, params: &mut Value) {
    match method {
        // Settings may have a key `uri` that means something else, so these two are not escaped.
        "initialize" => return remove_refused_values(params),
        "workspace/didChangeConfiguration" => return,
        "initialized" => *params = json!({}),
        "shutdown" => *params = Value::Null,
        // The server reads none of these fields, so a client may leave them out or get them wrong.
        "textDocument/didOpen" => set(params, "/textDocument", "languageId", json!("")),
        "textDocument/codeAction" => set(params, "/context", "diagnostics", json!([])),
        "textDocument/completion" => set(params, "", "context", Value::Null),
        "textDocument/formatting" => {
            set(params, "", "options", json!({ "tabSize": 4, "insertSpaces": true }));
        }
        _ => {}
    }
    uri::escape_all(params);
}

/// Sets a field of the object at a JSON pointer, if there is such an object.
fn set(params: &mut Value, pointer: &str, field: &str, value: Value) {
    if let Some(Value::Object(object)) = params.pointer_mut(pointer) {
        object.insert(field.into(), value);
    }
}

/// tower-lsp would not start over one value that it does not know, such as `trace: "compact"`,
/// which a later version of the protocol may well have added.
fn remove_refused_values(params: &mut Value) {
    // It matters that the client takes code actions, and not which kinds it lists.
    let support = "/capabilities/textDocument/codeAction/codeActionLiteralSupport";
    set(params, support, "codeActionKind", json!({ "valueSet": [] }));
    if !params.is_object() {
        *params = json!({});
    }
    if !params["capabilities"].is_object() {
        params["capabilities"] = json!({});
    }
    while let Err(error) = serde_path_to_error::deserialize::<_, InitializeParams>(&*params) {
        if remove(params, error.path()).is_none() {
            return;
        }
    }
}

fn remove(root: &mut Value, path: &Path) -> Option<Value> {
    let (mut parent, mut segments) = (root, path.iter());
    let last = segments.next_back()?;
    for segment in segments {
        parent = match segment {
            Segment::Map { key } => parent.get_mut(key)?,
            Segment::Seq { index } => parent.get_mut(index)?,
            Segment::Enum { .. } | Segment::Unknown => return None,
        };
    }
    match (parent, last) {
        (Value::Object(fields), Segment::Map { key }) => fields.remove(key),
        (Value::Array(items), &Segment::Seq { index }) if index < items.len() => {
            Some(items.remove(index))
        }
        _ => None,
    }
}
