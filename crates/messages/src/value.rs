//! What fills a gap in a sentence.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Message;

/// utoipa takes any type that is written `Value` for JSON of no shape.
pub(crate) type MessageValue = Value;

/// One of a message's values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(untagged)]
#[ts(rename = "MessageValue")]
#[schema(as = MessageValue, no_recursion)]
pub enum Value {
    #[schema(value_type = f64)]
    Number(#[ts(type = "number")] serde_json::Number),
    /// Shown as it is, or chosen among by a selector.
    Text(String),
    /// Joined as "a, b and c".
    List(Vec<MessageValue>),
    /// Put into the same language first.
    Message(Message),
}

macro_rules! from_whole_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        }
    )*};
}

from_whole_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        serde_json::Number::from_f64(number).map_or_else(|| number.to_string().into(), Self::Number)
    }
}

/// `[yes]` or `[no]` in a selector.
impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        if truth { "yes" } else { "no" }.into()
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
