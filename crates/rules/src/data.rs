//! Reads the data files that are embedded in the crate.

use serde::de::DeserializeOwned;

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("embedded data is well-formed")
}

/// A table's entries, in the order of the file.
pub(crate) fn entries<T: DeserializeOwned>(table: toml::Table) -> impl Iterator<Item = (String, T)> {
    table.into_iter().map(|(id, value)| (id, value.try_into().expect("embedded data is well-formed")))
}
