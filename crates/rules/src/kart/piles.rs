//! The two item piles, and drawing from them.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Context;
use crate::{Event, Item, Options, Secret, SetupError, State};

/// How many of each item the piles hold. An item that is left out has none.
///
/// ```
/// use heatkart_rules::{Item, ItemCount, ItemMix, Options};
///
/// let bananas = ItemMix([(Item::Banana, ItemCount { a: 9, b: 4 })].into());
/// let options = Options { items: true, item_mix: Some(bananas), ..Options::default() };
/// assert_eq!(options.item_count(Item::Star), ItemCount { a: 0, b: 0 });
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ItemMix(pub BTreeMap<Item, ItemCount>);

/// How many of one item are in Set A, for the leaders, and in Set B.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct ItemCount {
    pub a: u8,
    pub b: u8,
}

/// One of the two piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ItemSet {
    A,
    B,
}

/// An item in play, and the set that it goes back to. One without a set leaves the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Token {
    pub item: Item,
    pub set: Option<ItemSet>,
}

impl ItemMix {
    /// The most of one item that a set may hold.
    pub const MAX_COUNT: u8 = 50;

    /// The counts of `data/items.toml`, which are a reconstruction.
    pub fn standard() -> Self {
        Self(Item::all().map(|item| (item, ItemCount::standard(item))).collect())
    }

    /// Refuses a count above [`ItemMix::MAX_COUNT`].
    pub fn check(&self) -> Result<(), SetupError> {
        match self.0.values().map(|count| count.a.max(count.b)).max() {
            Some(most) if most > Self::MAX_COUNT => Err(SetupError::ItemCount(most)),
            _ => Ok(()),
        }
    }
}

impl ItemCount {
    fn standard(item: Item) -> Self {
        Self { a: item.info().a, b: item.info().b }
    }
}

impl Options {
    /// How many of `item` this table's piles hold.
    pub fn item_count(&self, item: Item) -> ItemCount {
        match &self.item_mix {
            Some(mix) => mix.0.get(&item).copied().unwrap_or_default(),
            None => ItemCount::standard(item),
        }
    }
}

impl Token {
    pub(crate) fn loose(item: Item) -> Self {
        Self { item, set: None }
    }
}

/// Counts by set, then by item.
type Counts = [[u8; Item::COUNT]; 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ItemPiles {
    #[serde(with = "by_name")]
    pub face_down: Counts,
    #[serde(with = "by_name")]
    pub discards: Counts,
}

/// Counts are stored under their items' names, so that a race still opens once there is a new item.
mod by_name {
    use serde::{Deserializer, Serializer};

    use super::{BTreeMap, Counts, Deserialize, Item, Serialize};

    type Named = BTreeMap<Item, u8>;

    pub fn serialize<S: Serializer>(counts: &Counts, serializer: S) -> Result<S::Ok, S::Error> {
        let named = |set| Item::all().zip(set).filter(|&(_, count)| count > 0).collect::<Named>();
        counts.map(named).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Counts, D::Error> {
        let mut counts = Counts::default();
        for (set, named) in counts.iter_mut().zip(<[Named; 2]>::deserialize(deserializer)?) {
            named.into_iter().for_each(|(item, count)| set[item as usize] = count);
        }
        Ok(counts)
    }
}

impl ItemPiles {
    pub fn full(options: &Options) -> Self {
        let mut piles = Self::default();
        for item in Item::all().filter(|_| options.items) {
            let ItemCount { a, b } = options.item_count(item);
            let [set_a, set_b] = &mut piles.face_down;
            (set_a[item as usize], set_b[item as usize]) = if options.one_pile { (a + b, 0) } else { (a, b) };
        }
        piles
    }

    pub fn put_back(&mut self, token: Token) {
        if let Some(set) = token.set {
            self.discards[set as usize][token.item as usize] += 1;
        }
    }
}

impl State {
    /// The set that the car whose turn is starting would draw from.
    pub(crate) fn set_for_place(&self, options: &Options) -> ItemSet {
        let leaders = if self.cars.len() == 2 { 1 } else { 2 };
        if options.one_pile || self.cars_ahead(self.turn.seat) < leaders { ItemSet::A } else { ItemSet::B }
    }

    pub(crate) fn pick_up_item(&mut self, cx: &mut Context) {
        let Some(set) = self.turn.kart.set else { return };
        let passed_box = self.driven_through().any(|at| cx.game.track().has_item_box(at));
        if !passed_box || self.car().kit.slot_is_full() {
            return;
        }
        let seat = self.turn.seat;
        let pile = &mut self.items.face_down[set as usize];
        if pile.iter().all(|&count| count == 0) {
            std::mem::swap(pile, &mut self.items.discards[set as usize]);
        }
        if pile.iter().all(|&count| count == 0) {
            return;
        }
        let counts: ArrayVec<(Item, u8), { Item::COUNT }> = Item::all().zip(*pile).collect();
        let item = cx.chance.item(seat, &counts);
        pile[item as usize] -= 1;
        let (token, kit) = (Token { item, set: Some(set) }, &mut self.cars[seat].kit);
        if item == Item::Coin {
            kit.coins.push(token);
            cx.tell(Event::CoinBanked { seat, coins: kit.coins.len() as u8 });
        } else {
            kit.item = Some(token);
            cx.tell(Event::ItemDrawn { seat });
            cx.whisper(seat, Secret::GotItem { item });
        }
    }
}
