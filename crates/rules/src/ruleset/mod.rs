//! The numbers and the items that a game is played with. The published game is one ruleset among others.

mod item_info;
mod item_rule;
mod keys;
mod numbers;
mod random;
mod schemas;
mod variant;

use std::ops::Index;
use std::sync::{Arc, LazyLock};

use indexmap::IndexMap;
pub use item_info::ItemInfo;
pub use item_rule::{Aim, ItemRule, Shield};
pub use keys::{Accepts, Keys, VariantKey, overlay};
pub use numbers::Numbers;
use schemas::ItemKeys;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;
use utoipa::ToSchema;
pub use variant::{Variant, VariantError, VariantFault, VariantTrack};

use crate::{Item, ItemCount, Options, Power, UnknownName, data};

/// The checked form of a [`Variant`]. A game owns one and is stored with it, so that no later change to a file
/// or to the published items alters a race.
///
/// ```
/// use heatkart_rules::{Options, Track, Variant};
/// # use rand::prelude::*;
/// # let rng = &mut SmallRng::seed_from_u64(1);
///
/// let variant: Variant = toml::from_str("rules.hand_size = 8\nitems.blue-shell.hit = 3")?;
/// let ruleset = variant.ruleset()?;
/// let game = ruleset.deal(Track::built_in("usa").unwrap(), Options::default(), rng)?;
/// assert_eq!(game.facts().hand_size, 8);
/// assert_eq!(ruleset.find("blue-shell")?.hit, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "RulesetSpec")]
pub struct Ruleset {
    spec: RulesetSpec,
    items: Vec<ItemRule>,
    /// The index of the item that is collected.
    collected: Option<usize>,
}

/// A [`Ruleset`] written out in full, unchecked: how it is stored and sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RulesetSpec {
    /// The variant's, or empty.
    pub name: String,
    pub author: String,
    pub numbers: Numbers,
    /// The published ones first.
    #[ts(as = "std::collections::BTreeMap<String, ItemKeys>")]
    #[schema(value_type = std::collections::BTreeMap<String, ItemKeys>)]
    pub items: IndexMap<String, Keys>,
}

static PUBLISHED: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
    let items = data::parse(include_str!("../../data/items.toml"));
    let spec = RulesetSpec { name: String::new(), author: String::new(), numbers: Numbers::default(), items };
    Arc::new(spec.try_into().expect("the published game is sound"))
});

impl Ruleset {
    /// The most kinds of item.
    pub const MAX_ITEMS: usize = 32;

    /// Heat and Super Kart Mode as they were printed.
    pub fn published() -> Arc<Self> {
        PUBLISHED.clone()
    }

    /// The form in which it is stored and sent.
    pub fn spec(&self) -> &RulesetSpec {
        &self.spec
    }

    /// The numbers that a variant may change.
    #[inline]
    pub fn numbers(&self) -> &Numbers {
        &self.spec.numbers
    }

    /// Every kind of item, whatever its counts: the published ones, then the variant's own.
    #[inline]
    pub fn items(&self) -> &[ItemRule] {
        &self.items
    }

    /// The item with this id. Indexing does the same for an item that a race of this ruleset has shown.
    #[inline]
    pub fn get(&self, item: Item) -> Option<&ItemRule> {
        self.items.iter().find(|rule| rule.id == item)
    }

    /// The item that someone has named, in any letter case.
    pub fn find(&self, id: &str) -> Result<&ItemRule, UnknownName> {
        UnknownName::find("item", id, self.items.iter().map(|rule| (rule.id.as_str(), rule)))
    }

    /// The item that is banked as coins are.
    #[inline]
    pub fn collected(&self) -> Option<&ItemRule> {
        self.collected.map(|index| &self.items[index])
    }

    /// Whether that many coins fill the item slot.
    #[inline]
    pub fn fills_slot(&self, coins: usize) -> bool {
        coins > 0 && self.collected().and_then(|rule| rule.collect).is_some_and(|full| coins >= full.into())
    }

    /// What `lapped_get_bullet` gives.
    pub fn lapped_gift(&self) -> Option<&ItemRule> {
        self.items.iter().find(|rule| rule.has(Power::Bullet))
    }

    /// The items that the piles of a table with these options hold, with their counts.
    pub fn piled<'a>(&'a self, options: &'a Options) -> impl Iterator<Item = (&'a ItemRule, ItemCount)> {
        let count = |rule: &ItemRule| match &options.item_mix {
            Some(mix) => mix.0.get(&rule.id).copied().unwrap_or_default(),
            None => ItemCount { a: rule.a, b: rule.b },
        };
        let counted = self.items.iter().map(move |rule| (rule, count(rule)));
        counted.filter(|&(_, count)| count != ItemCount::default())
    }
}

impl Index<Item> for Ruleset {
    type Output = ItemRule;

    #[inline]
    fn index(&self, item: Item) -> &ItemRule {
        self.get(item).expect("a race holds only the items of its ruleset")
    }
}

impl TryFrom<RulesetSpec> for Ruleset {
    type Error = VariantError;

    fn try_from(spec: RulesetSpec) -> Result<Self, VariantError> {
        let mut faults = VariantError::default();
        let heading = [("name", &spec.name), ("author", &spec.author)];
        faults.check_heading(heading.map(|(key, text)| (key, text.as_str())));
        keys::check(&mut faults, "rules.", &keys::of(&spec.numbers), &VariantKey::of_rules());
        let items = item_rule::read_all(&mut faults, &spec.items);
        let collected = items.iter().position(|rule| rule.collect.is_some());
        faults.or(Self { spec, items, collected })
    }
}

impl Serialize for Ruleset {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.spec.serialize(serializer)
    }
}
