//! An item, made of keys.

use heatkart_messages::{excerpt, message};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::keys::{self, Keys, VariantKey};
use super::{Ruleset, VariantError};
use crate::{Item, ItemUse, Offered, Power, Seat, Spend};

/// The words that begin a case's other choices, and would be mistaken for an item of that id.
#[rustfmt::skip]
const RESERVED_IDS: [&str; 20] = [
    "block", "coins", "take-hit", "speed", "shortcut", "adrenaline", "boost", "cool", "reduce", "scrap", "salvage",
    "supercool", "direct", "accelerate", "draft", "slipstream", "spin-boost", "drop", "refresh", "discard",
];

/// What an item does. `docs/designers/variants.md` has the whole of each key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ItemRule {
    pub id: Item,
    /// Its counts in Set A and Set B, unless the table has a mix.
    #[serde(default)]
    pub a: u8,
    #[serde(default)]
    pub b: u8,
    pub shield: Option<Shield>,
    /// Each use or block spends one.
    #[serde(default = "once")]
    pub uses: u8,
    /// Whose queue it joins.
    pub aim: Option<Aim>,
    /// How many spaces it reaches on the road, either way.
    pub within: Option<u8>,
    /// The speed that its target loses, the Heat that it pays and the Stress that it takes.
    #[serde(default)]
    pub hit: u8,
    #[serde(default)]
    pub hit_heat: u8,
    #[serde(default)]
    pub hit_stress: u8,
    /// Whether it gets past a cracked shield and a parry.
    #[serde(default)]
    pub pierces: bool,
    /// Speed for its user; with `up_to`, any amount from 0 to that.
    #[serde(default)]
    pub bonus: u8,
    #[serde(default)]
    pub up_to: bool,
    /// Whether it may pay for a shortcut, in place of its bonus.
    #[serde(default)]
    pub shortcut: bool,
    /// Added to the turn's cooldown, and to every corner's limit.
    #[serde(default)]
    pub cooldown: u8,
    #[serde(default)]
    pub limit: u8,
    #[serde(default)]
    pub powers: Vec<Power>,
    /// It is banked, and this many fill the slot.
    pub collect: Option<u8>,
}

fn once() -> u8 {
    1
}

/// What a variant says that people see of an item.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub(super) struct ItemLooks {
    pub name: Option<String>,
    pub text: Option<String>,
    pub icon: Option<String>,
    pub colour: Option<String>,
}

/// How an item protects its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Shield {
    /// Blocks one item, and cannot be saved while one is incoming.
    Cracked,
    /// Discards the whole queue.
    Star,
}

/// Whom an item finds, among the cars that can be targeted.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    TS,
    ToSchema,
    strum::VariantNames,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Aim {
    /// The next ahead on the road, in the same sector.
    Sector,
    /// The next ahead in race order.
    Ahead,
    Behind,
    /// The first in race order, even the user.
    Leader,
    /// One other that the user names.
    Choice,
    /// Every other.
    All,
    AllAhead,
}

impl ItemRule {
    /// Whether `power` is one of its powers.
    #[inline]
    pub fn has(&self, power: Power) -> bool {
        self.powers.contains(&power)
    }

    /// Whether its user names a car.
    pub(crate) fn names_car(&self) -> bool {
        self.aim == Some(Aim::Choice) || self.has(Power::Steal)
    }

    /// What a use of it spends.
    pub fn spend(&self) -> Spend {
        if self.collect.is_some() { Spend::Coins } else { Spend::Item(self.id) }
    }

    /// The speed that `usage` adds.
    pub fn bonus_for(&self, usage: ItemUse) -> u8 {
        match (usage.shortcut.get(), self.up_to) {
            (true, _) => 0,
            (false, true) => usage.bonus.get(),
            (false, false) => self.bonus,
        }
    }

    /// Every way to use it on `target` that its keys offer, whether or not the race allows it now.
    pub fn ways(&self, target: Option<Seat>) -> impl Iterator<Item = ItemUse> {
        let has_star = self.shield == Some(Shield::Star);
        [false, true].into_iter().filter(move |&take_hit| has_star || !take_hit).flat_map(move |take_hit| {
            let bonuses = (0..=if self.up_to { self.bonus } else { 0 }).map(|bonus| (bonus, false));
            bonuses.chain(self.shortcut.then_some((0, true))).map(move |(bonus, shortcut)| ItemUse {
                spend: self.spend(),
                target: Offered::only_if(self.names_car(), target),
                bonus: Offered::only_if(self.up_to, bonus),
                shortcut: Offered::only_if(self.shortcut, shortcut),
                take_hit: Offered::only_if(has_star, take_hit),
            })
        })
    }

    /// Names each key that makes no sense beside the others.
    fn check(&self, faults: &mut VariantError, written: &Keys) {
        let id = self.id.as_str();
        let path = |key| format!("items.{id}.{key}");
        let harms = [
            ("hit", self.hit > 0),
            ("hit_heat", self.hit_heat > 0),
            ("hit_stress", self.hit_stress > 0),
            ("within", self.within.is_some()),
            ("pierces", self.pierces),
        ];
        // An `aim` that is there but misspelt has a fault of its own.
        let is_aimless =
            self.aim.is_none() && !written.get("aim").is_some_and(|aim| aim.is_string() && aim != "none");
        for (key, _) in harms.into_iter().filter(|&(_, is_set)| is_set && is_aimless) {
            faults.add(path(key), message!("variant-aimless", id, key));
        }
        let (steals, rides, is_collected) =
            (self.has(Power::Steal), self.has(Power::Bullet), self.collect.is_some());
        let clashes = [
            ("steal", "aim", steals && self.aim == Some(Aim::Choice)),
            ("steal", "uses", steals && self.uses > 1),
            ("bullet", "bonus", rides && self.bonus > 0),
            ("bullet", "shortcut", rides && self.shortcut),
            ("collect", "uses", is_collected && self.uses > 1),
            ("collect", "shield", is_collected && self.shield.is_some()),
            ("collect", "powers", is_collected && !self.powers.is_empty()),
        ];
        for (first, second, _) in clashes.into_iter().filter(|&(.., clashes)| clashes) {
            faults.add(path(second), message!("variant-clash", id, first, second));
        }
    }
}

/// The items, as far as they can be read.
pub(super) fn read_all(faults: &mut VariantError, written: &IndexMap<String, Keys>) -> Vec<ItemRule> {
    let (known, mut items) = (VariantKey::of_item(), Vec::<ItemRule>::new());
    for (index, (id, written)) in written.iter().enumerate() {
        let (path, shown) = (format!("items.{id}"), excerpt(id));
        if index == Ruleset::MAX_ITEMS {
            let problem = message!("variant-too-many-items", id = shown, most = Ruleset::MAX_ITEMS);
            faults.add(path, problem);
            break;
        }
        let mut sound = keys::check(faults, &format!("{path}."), written, &known);
        if id.parse::<Item>().is_err() {
            faults.add(path, message!("variant-bad-id", id = shown, longest = Item::LONGEST_ID));
            continue;
        }
        if RESERVED_IDS.contains(&id.as_str()) {
            faults.add(&path, message!("variant-reserved-id", id));
        }
        sound.insert("id".to_owned(), id.as_str().into());
        let rule: ItemRule = keys::read(&sound);
        rule.check(faults, written);
        if let Some(other) = items.iter().find(|other| other.collect.and(rule.collect).is_some()) {
            let other = other.id.as_str();
            faults.add(format!("{path}.collect"), message!("variant-two-collected", id, other));
        }
        items.push(rule);
    }
    items
}
