//! Mends the parameters that tower-lsp would refuse, although the server can do without whatever
//! is wrong with them.

use serde_json::{Map, Value, json};
use tower_lsp::lsp_types::InitializeParams;

use crate::server::client::uri;

pub fn clean(method: &str, params: &mut Value) {
    match method {
        // Settings may have a key `uri` that means something else, so these two are not escaped.
        "initialize" => return clean_initialize(params),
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
fn clean_initialize(params: &mut Value) {
    // It matters that the client takes code actions, and not which kinds it lists.
    let support = "/capabilities/textDocument/codeAction/codeActionLiteralSupport";
    set(params, support, "codeActionKind", json!({ "valueSet": [] }));
    let with_capabilities = |mut params: Value| {
        if let Value::Object(fields) = &mut params {
            fields.entry("capabilities").or_insert(json!({}));
        }
        params
    };
    let is_accepted = |params: Value| {
        serde_json::from_value::<InitializeParams>(with_capabilities(params)).is_ok()
    };
    *params = with_capabilities(accepted_part(params, &is_accepted).unwrap_or(json!({})));
}

/// A value without the fields and items that are refused, each of which is tried alone. The JSON
/// parser's own limit bounds the depth of this.
fn accepted_part(value: &Value, is_accepted: &dyn Fn(Value) -> bool) -> Option<Value> {
    if is_accepted(value.clone()) {
        return Some(value.clone());
    }
    let rest = match value {
        Value::Object(fields) => {
            let mut kept = Map::new();
            for (name, field) in fields {
                if let Some(part) = accepted_part(field, &|it| is_accepted(json!({ name: it }))) {
                    kept.insert(name.clone(), part);
                }
            }
            Value::Object(kept)
        }
        Value::Array(items) => {
            items.iter().filter(|item| is_accepted(json!([item]))).cloned().collect()
        }
        _ => return None,
    };
    if is_accepted(rest.clone()) { Some(rest) } else { None }
}
