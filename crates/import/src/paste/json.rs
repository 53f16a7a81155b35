//! Showdown's JSON format: a list of sets.

use lockon_dex::Dex;
use serde_json::Value;

use super::line;
use super::set::{Field, Set};
use crate::text::shortened;
use crate::{Result, Unreadable, decline};

/// Whether a text starts as JSON does. A nickname or an ability may start with a bracket too.
pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('['), Some('{' | '"')) | (Some('{'), Some('"')))
}

/// Reads up to `most` sets.
pub fn read(dex: &Dex, text: &str, most: usize) -> Result<Vec<Set>> {
    let sets = match serde_json::from_str(text) {
        Ok(Value::Array(sets)) => sets,
        Ok(set) if set.get("species").is_some() && set.get("op").is_none() && set.get("format").is_none() => vec![set],
        Ok(_) => decline!(
            "this is JSON, but not Showdown's list of sets; a scenario goes to `lockon run`, and a ROM hack's data \
             to `--data`"
        ),
        Err(fault) => decline!("this is not valid JSON: {fault}"),
    };
    let numbered = sets.iter().take(most).zip(1..);
    numbered.map(|(json, n)| set(dex, json).map_err(|fault| Unreadable(format!("set {n}: {fault}")))).collect()
}

fn set(dex: &Dex, json: &Value) -> Result<Set> {
    let name = |key| json.get(key)?.as_str().filter(|name| !name.is_empty());
    let (Some(fields), Some(species)) = (json.as_object(), name("species").or_else(|| name("name"))) else {
        decline!("a set needs to be an object with a \"species\"");
    };
    let mut set = Set::named(dex, species)?;
    for (key, value) in fields {
        let field = line::labelled(key).ok_or_else(|| line::unknown_label(key))?;
        if field != Field::Other {
            set.take(dex, field, &written(value))
                .map_err(|fault| Unreadable(format!("{}: {fault}", shortened(key))))?;
        }
    }
    Ok(set.closed())
}

/// A value as a line of an export would have it.
fn written(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(list) => list.iter().map(written).collect::<Vec<_>>().join(","),
        Value::Object(stats) => {
            let given = stats.iter().filter(|(_, value)| !value.is_null());
            given.map(|(stat, value)| format!("{} {stat}", written(value))).collect::<Vec<_>>().join(",")
        }
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}
