//! Naming an item, and a way to use it.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use heatkart_messages::message;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tinystr::TinyAsciiStr;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Seat;

/// A kind of item, by its id. What it does is up to the [`Ruleset`](crate::Ruleset).
///
/// The id is held in place, so an event or an action is `Copy` and reads the same without its ruleset.
///
/// ```
/// use heatkart_rules::{Item, Ruleset};
///
/// let shell: Item = "red-shell".parse().unwrap();
/// assert_eq!(Ruleset::published()[shell].hit, 2);
/// assert!("Red shell".parse::<Item>().is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[ts(as = "String")]
#[schema(value_type = String)]
pub struct Item(TinyAsciiStr<{ Item::LONGEST_ID }>);

/// Text that cannot be an item's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("item-id-malformed", id = .0, longest = Item::LONGEST_ID))]
pub struct MalformedId(String);

impl Item {
    /// The most letters, digits and hyphens in an id.
    pub const LONGEST_ID: usize = 24;

    /// Its id.
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl FromStr for Item {
    type Err = MalformedId;

    fn from_str(id: &str) -> Result<Self, MalformedId> {
        let is_sound = id.starts_with(|first: char| first.is_ascii_lowercase())
            && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let item = id.parse().ok().filter(|_| is_sound).map(Self);
        item.ok_or_else(|| MalformedId(id.chars().take(2 * Self::LONGEST_ID).collect()))
    }
}

impl TryFrom<String> for Item {
    type Error = MalformedId;

    fn try_from(id: String) -> Result<Self, MalformedId> {
        id.parse()
    }
}

impl From<Item> for String {
    fn from(item: Item) -> Self {
        item.to_string()
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// What a driver does with the item in the slot as the cards are revealed.
/// It has only the fields that the item leaves a choice about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct ItemUse {
    /// The item's id; `coins` for the one that is collected; or `block`.
    #[serde(rename = "type")]
    #[ts(as = "String")]
    #[schema(value_type = String)]
    pub spend: Spend,
    /// The car to aim at or steal from. None only if there is none to name, or chance picks.
    #[serde(default, skip_serializing_if = "Offered::is_absent")]
    #[ts(optional, as = "Option<Option<Seat>>")]
    #[schema(value_type = Option<Seat>, required = false)]
    pub target: Offered<Option<Seat>>,
    /// How much is taken of a bonus that goes `up_to` its number.
    #[serde(default, skip_serializing_if = "Offered::is_absent")]
    #[ts(optional, as = "Option<u8>")]
    #[schema(value_type = u8, required = false)]
    pub bonus: Offered<u8>,
    /// Whether it pays for a shortcut, in place of its bonus.
    #[serde(default, skip_serializing_if = "Offered::is_absent")]
    #[ts(optional, as = "Option<bool>")]
    #[schema(value_type = bool, required = false)]
    pub shortcut: Offered<bool>,
    /// Whether the queue lands in spite of a star shield.
    #[serde(default, skip_serializing_if = "Offered::is_absent")]
    #[ts(optional, as = "Option<bool>")]
    #[schema(value_type = bool, required = false)]
    pub take_hit: Offered<bool>,
}

/// What an [`ItemUse`] spends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spend {
    /// A cracked shield, on the first incoming item.
    #[default]
    Block,
    /// A slot full of the item that is collected.
    Coins,
    #[serde(untagged)]
    Item(Item),
}

impl ItemUse {
    /// Spends a cracked shield on the first incoming item.
    pub fn block() -> Self {
        Self::default()
    }

    /// Whether it is [`ItemUse::block`], and so has none of the item's effects.
    pub fn is_block(self) -> bool {
        self.spend == Spend::Block
    }
}

/// A value that may be left out, which is the same as choosing its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Offered<T>(Option<T>);

impl<T: Copy + Default> Offered<T> {
    /// What was chosen.
    #[inline]
    pub fn get(self) -> T {
        self.0.unwrap_or_default()
    }

    /// `value` where there is a choice about it.
    pub(crate) fn only_if(is_offered: bool, value: T) -> Self {
        Self(is_offered.then_some(value))
    }

    fn is_absent(&self) -> bool {
        self.0.is_none()
    }
}

impl<T> From<T> for Offered<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<T: Copy + Default + PartialEq> PartialEq for Offered<T> {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl<T: Copy + Default + Eq> Eq for Offered<T> {}

impl<T: Copy + Default + Hash> Hash for Offered<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.get().hash(state);
    }
}

impl<T: Copy + Default + Serialize> Serialize for Offered<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Offered<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::from)
    }
}
