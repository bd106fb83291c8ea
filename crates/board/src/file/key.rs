//! The keys that a file may have, and what each must hold.

use heatkart_messages::{Message, message};
use serde::de::DeserializeOwned;
use toml::Value;

pub struct Key<'a> {
    pub name: &'a str,
    pub wants: Wants,
    pub required: bool,
    pub holds: Holds<'a>,
}

/// What a value must be, in words.
pub type Wants = fn() -> Message;

pub fn whole<const LEAST: i32, const MOST: i32>() -> Message {
    message!("wants-whole", least = LEAST, most = MOST)
}

pub enum Holds<'a> {
    /// A value that passes this test.
    Value(fn(&Value) -> bool),
    /// Text, as it was written.
    Text,
    Table(&'a [Key<'a>]),
    IdOrTable(&'a [Key<'a>]),
    /// Tables under names of the writer's own.
    Named(&'a [Key<'a>]),
    Tables(&'a [Key<'a>]),
    /// A list of such tables, and of lists that pass this test.
    TablesOrLists(&'a [Key<'a>], fn(&Value) -> bool),
}

impl<'a> Key<'a> {
    /// A key whose value reads as a `T`.
    pub const fn of<T: DeserializeOwned>(name: &'a str, wants: Wants) -> Self {
        Self::holding(name, wants, Holds::Value(|value| value.clone().try_into::<T>().is_ok()))
    }

    pub const fn holding(name: &'a str, wants: Wants, holds: Holds<'a>) -> Self {
        Self { name, wants, required: false, holds }
    }

    pub const fn required(self) -> Self {
        Self { required: true, ..self }
    }
}
