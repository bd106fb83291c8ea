//! What a player is told, as data. Code names a message and its values; `locales/` holds the sentences.
//!
//! ```
//! use heatkart_messages::message;
//!
//! let names = message!("list", items = vec!["Ada", "Bo", "Cy"]);
//! assert_eq!(names.code, "list");
//! assert_eq!(names.to_string(), "Ada, Bo and Cy");
//! ```

mod english;
mod fault;
mod language;
mod sentences;
mod value;

use std::borrow::Cow;
use std::collections::BTreeMap;

pub use fault::{Fault, excerpt};
pub use language::Language;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
pub use value::Value;

/// A sentence or a phrase, in no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Message {
    /// Its name in `locales/`.
    #[ts(as = "String")]
    pub code: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(optional, as = "Option<BTreeMap<String, Value>>")]
    #[schema(value_type = BTreeMap<String, value::MessageValue>, required = false)]
    pub values: BTreeMap<Cow<'static, str>, Value>,
}

impl Message {
    /// A message without values. [`message!`] is the shorter way to give it some.
    pub fn new(code: impl Into<Cow<'static, str>>) -> Self {
        Self { code: code.into(), values: BTreeMap::new() }
    }

    /// Sets the value that the sentence calls `$name`.
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.insert(name.into(), value.into());
        self
    }

    /// Text that no language changes: a user's own, or another program's.
    pub fn verbatim(text: impl Into<String>) -> Self {
        message!("verbatim", text = text.into())
    }

    /// The message at `.name` under this one, with the same values.
    pub fn attribute(&self, name: &str) -> Self {
        Self { code: format!("{}.{name}", self.code).into(), values: self.values.clone() }
    }

    /// One under another. They are joined by halves, as a long chain would nest too deep for a JSON reader.
    pub fn lines(lines: &[Self]) -> Self {
        match lines.split_at(lines.len() / 2) {
            ([], []) => Self::verbatim(""),
            ([], [only]) => only.clone(),
            (above, below) => message!("lines", above = Self::lines(above), below = Self::lines(below)),
        }
    }
}

/// A [`Message`]: `message!("code", name = value, other)`. A name alone stands for the variable of that name.
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($code:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($code)$(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
}
