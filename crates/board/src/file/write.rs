//! Writes a track file as a person would: one line for each corner, and no key that says nothing.

use heatkart_rules::TrackSpec;
use toml::{Table, Value};

use super::VERSION;

/// The TOML that [`read_track`](crate::read_track) reads back as `spec`.
pub fn write_track(spec: &TrackSpec) -> String {
    let mut text = format!("version = {VERSION}\n");
    for (key, value) in Table::try_from(spec).expect("a track is a table") {
        match value {
            Value::Array(items) if items.is_empty() => {}
            Value::Array(items) if items.iter().any(Value::is_table) => {
                let lines: String = items.into_iter().map(|item| format!("  {},\n", brief(item))).collect();
                text += &format!("{key} = [\n{lines}]\n");
            }
            value => text += &format!("{key} = {value}\n"),
        }
    }
    text
}

fn brief(mut entry: Value) -> Value {
    if let Value::Table(table) = &mut entry {
        table.retain(|key, value| match value {
            Value::Integer(0) => !key.ends_with("aggressive"),
            value => *value != Value::Boolean(false),
        });
    }
    entry
}
