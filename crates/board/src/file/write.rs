//! Writes files as a person would: one line for each corner or item, and no key that says nothing.

use heatkart_rules::{Keys, TrackSpec, Variant, VariantKey, VariantTrack};
use toml::{Table, Value};

use super::VERSION;

/// The TOML that [`read_track`](crate::read_track) reads back as `spec`.
pub fn write_track(spec: &TrackSpec) -> String {
    format!("version = {VERSION}\n{}", track_lines(spec))
}

/// The TOML that [`read_variant`](crate::read_variant) reads back with the same rules. The variant must be sound.
pub fn write_variant(variant: &Variant) -> String {
    let Variant { name, author, notes, track, rules, items, .. } = variant;
    let line = |(key, value): (String, Value)| format!("{key} = {value}\n");
    let heading = [("name", name), ("author", author), ("notes", notes)].into_iter();
    let mut heading: Table = heading
        .filter(|(_, text)| !text.is_empty())
        .map(|(key, text)| (key.into(), text[..].into()))
        .collect();
    let mut own_track = String::new();
    match track {
        Some(VariantTrack::BuiltIn(id)) => drop(heading.insert("track".into(), id[..].into())),
        Some(VariantTrack::Own(spec)) => own_track = track_lines(spec),
        None => {}
    }
    let item = |(id, keys): (&String, &Keys)| (id.clone(), table(keys, &VariantKey::of_item()).into());
    let sections = [
        ("rules", table(rules, &VariantKey::of_rules()).into_iter().map(line).collect()),
        ("items", items.iter().map(item).map(line).collect()),
        ("track", own_track),
    ];
    let sections = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
    let sections: String = sections.map(|(name, lines)| format!("\n[{name}]\n{lines}")).collect();
    format!("version = {VERSION}\n{}{sections}", heading.into_iter().map(line).collect::<String>())
}

/// In the manual's order. TOML has no null, and takes a key off with `false`.
fn table(keys: &Keys, known: &[VariantKey]) -> Table {
    let mut entries: Vec<_> = keys.iter().collect();
    entries.sort_by_key(|(name, _)| known.iter().position(|key| key.name == *name));
    entries
        .into_iter()
        .map(|(name, value)| (name.clone(), Value::try_from(value).unwrap_or(false.into())))
        .collect()
}

fn track_lines(spec: &TrackSpec) -> String {
    let mut text = String::new();
    for (key, value) in Table::try_from(TrackSpec { art: None, ..spec.clone() }).expect("a track is a table")
    {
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
