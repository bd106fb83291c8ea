//! An item mix as a file: one line for each item, with its counts in Set A and Set B.

use heatkart_messages::message;
use heatkart_rules::{Item, ItemCount, ItemMix, Ruleset, VariantKey};
use toml::{Table, Value};

use super::document::Document;
use super::key::{Holds, Key, Wants, whole};
use super::variant::lax_keys;
use super::{FileError, VERSION};

const COUNT: Wants = whole::<0, { ItemMix::MAX_COUNT as i32 }>;
/// A copy of the full list of items has the other keys too. These may say anything, and the rest may stay unchanged.
const FREE: [&str; 6] = ["a", "b", "name", "text", "icon", "colour"];

fn is_count(value: &Value) -> bool {
    value.as_integer().is_some_and(|count| (0..=ItemMix::MAX_COUNT.into()).contains(&count))
}

/// The mix in a TOML file, or every fault that the file has. An item that is left out has none.
///
/// ```
/// let published = heatkart_rules::Ruleset::published();
/// let mix = heatkart_board::read_item_mix(b"banana = { a = 12, b = 4 }", &published).unwrap();
/// assert_eq!(mix.0[&"banana".parse().unwrap()].a, 12);
/// ```
pub fn read_item_mix(bytes: &[u8], ruleset: &Ruleset) -> Result<ItemMix, FileError> {
    let mut entry = lax_keys(&VariantKey::of_item());
    for count in entry.iter_mut().filter(|key| matches!(key.name, "a" | "b")) {
        (count.wants, count.holds) = (COUNT, Holds::Value(is_count));
    }
    let keys = ruleset.items().iter();
    let keys =
        keys.map(|rule| Key::holding(rule.id.as_str(), || message!("wants-counts"), Holds::Table(&entry)));
    let mut document = Document::read(bytes, &keys.collect::<Vec<_>>())?;
    let mut mix = ItemMix(Default::default());
    for rule in ruleset.items() {
        let (item, standard) = (rule.id, Table::try_from(rule).expect("an item is a table"));
        let Some(Value::Table(entry)) = document.table.remove(item.as_str()) else { continue };
        for (key, _) in
            entry.iter().filter(|&(key, own)| !FREE.contains(&&**key) && standard.get(key) != Some(own))
        {
            document.fault(&format!("{item}.{key}"), message!("file-mix-effect", key, item = item.as_str()));
        }
        let count = |set| entry.get(set).and_then(Value::as_integer).unwrap_or(0) as u8;
        mix.0.insert(item, ItemCount { a: count("a"), b: count("b") });
    }
    let mix = document.finish(Some(mix))?;
    if mix.0.values().all(|count| *count == ItemCount::default()) {
        return Err(FileError::new(None, message!("file-mix-empty")));
    }
    Ok(mix)
}

/// The TOML that [`read_item_mix`] reads back as `mix`.
pub fn write_item_mix(mix: &ItemMix) -> String {
    let line = |(item, ItemCount { a, b }): (&Item, &ItemCount)| format!("{item} = {{ a = {a}, b = {b} }}\n");
    format!("version = {VERSION}\n{}", mix.0.iter().map(line).collect::<String>())
}
