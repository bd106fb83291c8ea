//! A variant as a file. The rules judge its values; this finds their lines.

use heatkart_messages::message;
use heatkart_rules::{Accepts, Variant, VariantFault, VariantKey, VariantTrack};
use toml::Value;

use super::document::Document;
use super::key::{Holds, Key};
use super::track::{TRACK, checked_at};
use super::{FileError, text};

/// The variant in a TOML file, however it was saved, or every fault that the file has. An empty file is plain Heat.
///
/// ```
/// let error = heatkart_board::read_variant(b"[items]\nbomb = { b = 3, hit = 2 }").unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "line 2: `bomb` has `hit`, but is aimed at nobody. Give it an `aim`, or write `hit = 0`."
/// );
/// ```
pub fn read_variant(bytes: &[u8]) -> Result<Variant, FileError> {
    let [rules, item] = [VariantKey::of_rules(), VariantKey::of_item()].map(|keys| lax_keys(&keys));
    let mut keys = lax_keys(&VariantKey::HEADING);
    keys.extend([
        Key::holding("track", || message!("wants-track"), Holds::IdOrTable(TRACK)),
        Key::holding("rules", || message!("wants-table"), Holds::Table(&rules)),
        Key::holding("items", || message!("wants-table"), Holds::Named(&item)),
    ]);
    let mut document = Document::parse(&text::decode_even_if_empty(bytes)?, &keys)?;
    let mut variant: Variant = document.table.clone().try_into().expect("the keys are those of a variant");
    if let Some(VariantTrack::Own(spec)) = &mut variant.track {
        if spec.name.is_empty() {
            spec.name.clone_from(&variant.name);
        }
        checked_at(&mut document, "track.", (**spec).clone());
    }
    for VariantFault { path, fault } in variant.ruleset().err().into_iter().flat_map(|error| error.faults) {
        document.fault(&path, fault);
    }
    document.finish(Some(variant))
}

/// Keys that take any value, since the rules judge it.
pub(super) fn lax_keys(keys: &[VariantKey]) -> Vec<Key<'static>> {
    let key = |key: &VariantKey| match key.accepts {
        Accepts::Text(_) | Accepts::Colour => Key::holding(key.name, || message!("wants-text"), Holds::Text),
        _ => Key::holding(key.name, || message!("wants-plain"), Holds::Value(has_no_date)),
    };
    keys.iter().map(key).collect()
}

/// Nothing in a variant is a date, and the rules have no way to hold one.
fn has_no_date(value: &Value) -> bool {
    match value {
        Value::Array(values) => values.iter().all(has_no_date),
        Value::Table(table) => table.values().all(has_no_date),
        value => !value.is_datetime() && value.as_float().is_none_or(f64::is_finite),
    }
}
