//! What people see of an item: its name, its picture, and its rule in words.

use heatkart_messages::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::item_rule::ItemLooks;
use super::{ItemRule, Ruleset, Shield};
use crate::{Item, Power};

/// An item, for those who show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ItemInfo {
    #[serde(flatten)]
    pub rule: ItemRule,
    /// `title` and `sentences`, in English.
    pub name: String,
    pub text: String,
    pub title: Message,
    /// What it does, apart from a cracked shield: the variant's own text, or one written from the keys.
    pub sentences: Vec<Message>,
    /// The name of a picture, where the variant chooses one.
    pub icon: Option<String>,
    /// As `#rrggbb`, where the variant chooses one.
    pub colour: Option<String>,
}

impl Ruleset {
    /// What people see of one of its items.
    pub fn info(&self, item: Item) -> ItemInfo {
        let rule = self[item].clone();
        let ItemLooks { name, text, icon, colour } = super::keys::read(&self.spec.items[item.as_str()]);
        let written =
            |text: Option<String>| text.filter(|text| !text.trim().is_empty()).map(Message::verbatim);
        let title = written(name).unwrap_or_else(|| title(item));
        let sentences = written(text).map_or_else(|| rule.sentences(), |text| vec![text]);
        let colour = colour.and_then(|colour| csscolorparser::parse(&colour).ok()).map(|colour| {
            let [red, green, blue, _] = colour.to_rgba8();
            format!("#{red:02x}{green:02x}{blue:02x}")
        });
        let text = sentences.iter().map(Message::to_string).collect::<Vec<_>>().join(" ");
        ItemInfo { rule, name: title.to_string(), text, title, sentences, icon, colour }
    }

    /// [`Ruleset::info`] for every item.
    pub fn infos(&self) -> Vec<ItemInfo> {
        self.items.iter().map(|rule| self.info(rule.id)).collect()
    }
}

/// An id that `locales/` has no name for is the variant's own word.
fn title(item: Item) -> Message {
    let translated = Message::new(format!("item-name-{item}"));
    let (first, rest) = item.as_str().split_at(1);
    let own = || Message::verbatim(first.to_uppercase() + &rest.replace('-', " "));
    if translated.is_known() { translated } else { own() }
}

impl ItemRule {
    /// What its keys say, whatever text a variant gives it: one for each effect, in the order in which a use resolves.
    pub fn sentences(&self) -> Vec<Message> {
        let &ItemRule { uses, hit, hit_heat, hit_stress, bonus, up_to, shortcut, cooldown, limit, .. } = self;
        let powers = |wanted: fn(Power) -> bool| {
            let powers = Power::all().filter(move |&power| self.has(power) && wanted(power));
            powers.map(|power| Message::new(format!("item-power-{}", <&str>::from(power))))
        };
        let mut said = Vec::new();
        said.extend(self.collect.map(|count| message!("item-collect", count)));
        said.extend((self.shield == Some(Shield::Star)).then(|| message!("item-star-shield")));
        said.extend(powers(|power| power != Power::Sweep));
        said.extend(self.aim.map(<&str>::from).map(|aim| match hit {
            0 => message!("item-aims", aim),
            _ => message!("item-slows", aim, hit),
        }));
        said.extend(self.within.map(|spaces| message!("item-within", spaces)));
        said.extend((hit_heat > 0).then(|| message!("item-hit-heat", heat = hit_heat)));
        said.extend((hit_stress > 0).then(|| message!("item-hit-stress", stress = hit_stress)));
        said.extend(self.pierces.then(|| message!("item-pierces")));
        said.extend(match (bonus, shortcut) {
            (0, false) => None,
            (0, true) => Some(message!("item-shortcut")),
            (_, false) => Some(message!("item-bonus", bonus, up_to)),
            (_, true) => Some(message!("item-bonus-or-shortcut", bonus, up_to)),
        });
        said.extend((cooldown > 0).then(|| message!("item-cooldown", cooldown)));
        said.extend((limit > 0).then(|| message!("item-limit", limit)));
        said.extend(powers(|power| power == Power::Sweep));
        if said.is_empty() {
            said.push(message!("item-idle", shield = self.shield.is_some()));
        }
        said.extend((uses > 1).then(|| message!("item-uses", uses)));
        said
    }
}
