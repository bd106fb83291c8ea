//! Looking things up by the names that people type.

use heatkart_messages::{Message, message};

/// A name that stands for nothing, with the ones that do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct UnknownName {
    pub kind: &'static str,
    pub name: String,
    pub known: Vec<String>,
}

impl UnknownName {
    /// A whole sentence.
    pub fn message(&self) -> Message {
        message!("unknown-name", kind = self.kind, name = &self.name, known = self.known.join(", "))
    }

    /// The value called `name`, in any letter case.
    pub fn find<'a, T>(
        kind: &'static str,
        name: &str,
        named: impl IntoIterator<Item = (&'a str, T)>,
    ) -> Result<T, Self> {
        let mut known = Vec::new();
        for (id, value) in named {
            if id.eq_ignore_ascii_case(name) {
                return Ok(value);
            }
            known.push(id);
        }
        Err(Self { kind, name: name.to_owned(), known: known.into_iter().map(str::to_owned).collect() })
    }
}
