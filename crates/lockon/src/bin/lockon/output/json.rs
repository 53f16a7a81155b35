//! JSON for people to edit.

use serde_json::Value;

const WIDTH: usize = 100;

/// Indented, with whatever fits on one line kept on one.
pub fn pretty(value: &Value) -> String {
    indented(value, "") + "\n"
}

fn indented(value: &Value, indent: &str) -> String {
    let (line, inner) = (inline(value), format!("{indent}  "));
    match parts(value, |part| indented(part, &inner)) {
        Some((open, parts, close)) if indent.len() + line.len() > WIDTH => {
            format!("{open}\n{inner}{}\n{indent}{close}", parts.join(&format!(",\n{inner}")))
        }
        _ => line,
    }
}

fn inline(value: &Value) -> String {
    parts(value, inline)
        .map_or_else(|| value.to_string(), |(open, all, close)| format!("{open}{}{close}", all.join(", ")))
}

/// The brackets and the entries of a list or an object.
fn parts(value: &Value, write: impl Fn(&Value) -> String) -> Option<(char, Vec<String>, char)> {
    let field = |(key, part): (&String, &Value)| format!("{}: {}", Value::from(&**key), write(part));
    match value {
        Value::Array(list) => Some(('[', list.iter().map(&write).collect(), ']')),
        Value::Object(object) => Some(('{', object.iter().map(field).collect(), '}')),
        _ => None,
    }
}
