//! An item mix as a file: one line for each item, with its counts in Set A and Set B.

use heatkart_messages::{Message, message};
use heatkart_rules::{Item, ItemCount, ItemMix};
use toml::{Table, Value};

use super::document::{Document, Holds, Key, Wants, whole};
use super::{FileError, VERSION};

const COUNT: Wants = whole::<0, { ItemMix::MAX_COUNT as i32 }>;
const ANYTHING: Wants = || Message::verbatim("");

/// A copy of the full list of items has the last five too. They may stay, unchanged.
const ENTRY: &[Key] = &[
    Key::holding("a", COUNT, Holds::Value(is_count)),
    Key::holding("b", COUNT, Holds::Value(is_count)),
    Key::of::<Value>("hit", ANYTHING),
    Key::of::<Value>("bonus", ANYTHING),
    Key::of::<Value>("shield", ANYTHING),
    Key::of::<Value>("name", ANYTHING),
    Key::of::<Value>("text", ANYTHING),
];
const EFFECTS: [&str; 3] = ["hit", "bonus", "shield"];

fn is_count(value: &Value) -> bool {
    value.as_integer().is_some_and(|count| (0..=ItemMix::MAX_COUNT.into()).contains(&count))
}

/// The mix in a TOML file, or every fault that the file has. An item that is left out has none.
///
/// ```
/// let mix = heatkart_board::read_item_mix(b"banana = { a = 12, b = 4 }").unwrap();
/// assert_eq!(mix.0[&heatkart_rules::Item::Banana].a, 12);
/// ```
pub fn read_item_mix(bytes: &[u8]) -> Result<ItemMix, FileError> {
    let key = |item: Item| Key::holding(&item.info().id, || message!("wants-counts"), Holds::Table(ENTRY));
    let mut document = Document::read(bytes, &Item::all().map(key).collect::<Vec<_>>())?;
    let mut mix = ItemMix(Default::default());
    for item in Item::all() {
        let Some(entry) = document.table.remove(&item.info().id) else { continue };
        let standard = Table::try_from(item.info()).expect("an item is a table");
        for key in EFFECTS
            .into_iter()
            .filter(|&key| entry.get(key).is_some_and(|own| Some(own) != standard.get(key)))
        {
            let problem = message!("file-mix-effect", key, item = item.to_string());
            document.fault(&format!("{item}.{key}"), problem);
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
