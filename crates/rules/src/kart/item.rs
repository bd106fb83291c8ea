//! The twelve items, and the ways to use them.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Seat, UnknownName, data};

/// A kind of item.
///
/// ```
/// let shell: heatkart_rules::Item = "red-shell".parse().unwrap();
/// assert!(shell.info().hit > 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    GreenShell,
    RedShell,
    BlueShell,
    Mushroom,
    Star,
    Horn,
    Banana,
    Ghost,
    Lightning,
    Ink,
    BulletBill,
    Coin,
}

/// An item's entry in `data/items.toml`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct ItemInfo {
    #[ts(as = "Item")]
    pub id: String,
    pub name: String,
    pub text: String,
    /// The standard counts in Set A and Set B.
    pub a: u8,
    pub b: u8,
    /// The speed that it takes from the car it hits.
    pub hit: u8,
    /// The speed that it adds.
    pub bonus: u8,
    pub shield: Option<Shield>,
}

/// How an item protects its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Shield {
    /// Blocks one item, and cannot be saved while one is incoming.
    Cracked,
    /// Discards the whole queue.
    Star,
}

/// What a driver does with the item in the slot as the cards are revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ItemUse {
    /// Spends a cracked shield on the first incoming item.
    Block,
    GreenShell,
    RedShell,
    BlueShell,
    Mushroom {
        shortcut: bool,
    },
    /// Either a `bonus` or the `shortcut`. With `take_hit`, the queue lands first.
    Star {
        bonus: u8,
        shortcut: bool,
        take_hit: bool,
    },
    /// Without a target only when no car is within reach.
    Horn {
        target: Option<Seat>,
    },
    Banana,
    /// Without a target when nobody holds an item, or chance picks.
    Ghost {
        target: Option<Seat>,
    },
    Lightning,
    Ink,
    BulletBill,
    Coins,
}

static ITEMS: LazyLock<Vec<(Item, ItemInfo)>> = LazyLock::new(|| {
    data::by_variant(data::parse(include_str!("../../data/items.toml")), |item: Item| item as usize)
});

impl Item {
    pub(crate) const COUNT: usize = Self::Coin as usize + 1;

    /// The twelve items, the coin last.
    pub fn all() -> impl Iterator<Item = Self> {
        ITEMS.iter().map(|&(item, _)| item)
    }

    /// Its name, its text and its numbers.
    pub fn info(self) -> &'static ItemInfo {
        &ITEMS[self as usize].1
    }
}

impl ItemUse {
    /// The item that it spends; any cracked shield can block.
    pub fn item(self) -> Option<Item> {
        Some(match self {
            Self::Block => return None,
            Self::GreenShell => Item::GreenShell,
            Self::RedShell => Item::RedShell,
            Self::BlueShell => Item::BlueShell,
            Self::Mushroom { .. } => Item::Mushroom,
            Self::Star { .. } => Item::Star,
            Self::Horn { .. } => Item::Horn,
            Self::Banana => Item::Banana,
            Self::Ghost { .. } => Item::Ghost,
            Self::Lightning => Item::Lightning,
            Self::Ink => Item::Ink,
            Self::BulletBill => Item::BulletBill,
            Self::Coins => Item::Coin,
        })
    }
}

impl FromStr for Item {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        UnknownName::find("item", id, Self::all().map(|item| (item.info().id.as_str(), item)))
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.info().id)
    }
}
