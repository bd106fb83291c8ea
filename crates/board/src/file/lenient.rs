//! Keys and values as they were meant, however they were spelt or quoted.

use toml::Value;
use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

/// Ids read the same in any letter case, and with `-`, `_` or a space between words.
fn id(written: &str) -> String {
    written.nfkc().collect::<String>().trim().to_lowercase().replace(['_', ' '], "-")
}

pub fn is_same_id(a: &str, b: &str) -> bool {
    id(a) == id(b)
}

/// Text where no name is expected: a number or a truth that was put in quotes, or else an id.
fn unquoted(text: &str) -> Value {
    let id = id(text);
    let number = id.parse().map(Value::Integer);
    number.or_else(|_| id.parse().map(Value::Boolean)).unwrap_or(Value::String(id))
}

/// With text left as it is.
pub fn as_written(written: &DeValue) -> Value {
    plain(written, false)
}

/// With text read for what it stands for.
pub fn as_meant(written: &DeValue) -> Value {
    plain(written, true)
}

/// A value without its places in the file.
fn plain(written: &DeValue, unquote: bool) -> Value {
    match written {
        DeValue::String(text) if unquote => unquoted(text),
        DeValue::String(text) => Value::String(text.to_string()),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| Value::String(number.to_string()), Value::Integer),
        DeValue::Float(number) => Value::Float(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(truth) => Value::Boolean(*truth),
        DeValue::Datetime(time) => Value::Datetime(*time),
        DeValue::Array(items) => {
            items.iter().map(|item| plain(item.get_ref(), unquote)).collect::<Vec<_>>().into()
        }
        DeValue::Table(table) => Value::Table(
            table
                .iter()
                .map(|(key, value)| (key.get_ref().to_string(), plain(value.get_ref(), unquote)))
                .collect(),
        ),
    }
}
