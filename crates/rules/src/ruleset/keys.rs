//! The keys of a variant, with what each may hold.

use heatkart_messages::{Message, excerpt, message};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use strum::VariantNames;

use super::{Aim, VariantError};
use crate::{Garage, ItemMix, MAX_CARS, Options, Power, RaceEvent, Track};

/// Text that may be longer than this may have several lines.
const ONE_LINE: usize = 60;

/// Keys with their values, as they were written.
pub type Keys = serde_json::Map<String, Value>;

/// A key that a variant may have.
#[derive(Clone, Debug)]
pub struct VariantKey {
    pub name: &'static str,
    pub accepts: Accepts,
    /// Whether `false` may stand for its absence.
    pub can_be_off: bool,
}

/// What a key may hold.
#[derive(Clone, Debug)]
pub enum Accepts {
    Truth,
    /// From the first to the second.
    Number(i64, i64),
    /// From `fewest` to `most` numbers, each from 0 to `highest`.
    Numbers {
        fewest: usize,
        most: usize,
        highest: i64,
    },
    OneOf(Vec<&'static str>),
    SomeOf(&'static [&'static str]),
    /// Of at most so many letters.
    Text(usize),
    /// As in CSS.
    Colour,
    /// What passes the test, such as the example.
    Like(fn(&Value) -> bool, &'static str),
}

const fn key(name: &'static str, accepts: Accepts) -> VariantKey {
    VariantKey { name, accepts, can_be_off: false }
}

const fn optional(name: &'static str, accepts: Accepts) -> VariantKey {
    VariantKey { name, accepts, can_be_off: true }
}

impl VariantKey {
    /// The texts at the top of a variant.
    pub const HEADING: [Self; 3] =
        [key("name", Accepts::Text(60)), key("author", Accepts::Text(60)), key("notes", Accepts::Text(2000))];

    /// Those under `[rules]`: the numbers, then the table options.
    pub fn of_rules() -> Vec<Self> {
        use Accepts::*;
        let (cars, bonus, level) = (MAX_CARS as i64, Options::LEGEND_BONUSES, Options::LEGEND_LEVELS);
        let mut keys = vec![
            key("hand_size", Number(5, 10)),
            key("cooldown", Numbers { fewest: 4, most: 4, highest: 5 }),
            key("boost_heat", Number(0, 3)),
            key("slipstream_length", Number(1, 4)),
            optional("adrenaline_cars", Number(0, cars)),
            key("spin_boost_length", Number(1, 4)),
            optional("spin_boost_jumps", Number(1, cars - 1)),
            key("shortcut_tokens", Number(0, 9)),
            key("set_a_places", Number(0, cars)),
            key("points", Numbers { fewest: 0, most: MAX_CARS, highest: 99 }),
            key("legend_bonus", Number((*bonus.start()).into(), (*bonus.end()).into())),
            optional("legend_level", Number((*level.start()).into(), (*level.end()).into())),
            optional("laps", Number(1, Track::MAX_LAPS.into())),
            optional("event", OneOf(RaceEvent::all().map(|event| event.info().id.as_str()).collect())),
            optional("garage", Like(is_garage, r#"true, { decks = "basic", deal = "random" }"#)),
            optional("item_mix", Like(reads_as::<ItemMix>, "{ ID = { a = 2, b = 5 } }")),
            key("memory_aid", Truth),
        ];
        keys.extend(Options::switches().filter(|&name| name != "garage").map(|name| key(name, Truth)));
        keys
    }

    /// Those of an item.
    pub fn of_item() -> Vec<Self> {
        use Accepts::*;
        vec![
            key("name", Text(30)),
            key("text", Text(300)),
            key("icon", Text(30)),
            key("colour", Colour),
            key("a", Number(0, ItemMix::MAX_COUNT.into())),
            key("b", Number(0, ItemMix::MAX_COUNT.into())),
            optional("shield", OneOf(vec!["none", "cracked", "star"])),
            key("uses", Number(1, 3)),
            optional("aim", OneOf(Aim::VARIANTS.into())),
            optional("within", Number(0, 99)),
            key("hit", Number(0, 9)),
            key("hit_heat", Number(0, 3)),
            key("hit_stress", Number(0, 3)),
            key("pierces", Truth),
            key("bonus", Number(0, 9)),
            key("up_to", Truth),
            key("shortcut", Truth),
            key("cooldown", Number(0, 5)),
            key("limit", Number(0, 5)),
            key("powers", SomeOf(Power::VARIANTS)),
            optional("collect", Number(2, crate::kart::LARGEST_PURSE as i64)),
        ]
    }

    /// The value if it is sound, with null for one that switches the key off.
    pub(super) fn read(&self, value: &Value) -> Option<Value> {
        let is_off = self.can_be_off && (value.is_null() || *value == false || *value == "none");
        if is_off { Some(Value::Null) } else { self.accepts.allows(value).then(|| value.clone()) }
    }
}

fn reads_as<T: DeserializeOwned>(value: &Value) -> bool {
    T::deserialize(value).is_ok()
}

fn is_garage(value: &Value) -> bool {
    *value == true || value.is_object() && reads_as::<Garage>(value)
}

impl Accepts {
    fn allows(&self, value: &Value) -> bool {
        let between = |value: &Value, low, high| value.as_i64().is_some_and(|n| (low..=high).contains(&n));
        let among = |value: &Value, names: &[&str]| names.iter().any(|name| value == name);
        match *self {
            Self::Truth => value.is_boolean(),
            Self::Number(low, high) => between(value, low, high),
            Self::Numbers { fewest, most, highest } => value.as_array().is_some_and(|list| {
                (fewest..=most).contains(&list.len()) && list.iter().all(|each| between(each, 0, highest))
            }),
            Self::OneOf(ref names) => among(value, names),
            Self::SomeOf(names) => value
                .as_array()
                .is_some_and(|list| list.len() <= names.len() && list.iter().all(|each| among(each, names))),
            Self::Text(longest) => value.as_str().is_some_and(|text| {
                text.chars().count() <= longest
                    && !text.contains(|c: char| c.is_control() && !(c.is_whitespace() && longest > ONE_LINE))
            }),
            Self::Colour => value.as_str().is_some_and(|text| csscolorparser::parse(text).is_ok()),
            Self::Like(test, _) => test(value),
        }
    }

    /// The least and the most: of a number, of each in a list, or of a text's letters.
    pub fn range(&self) -> Option<[i64; 2]> {
        match *self {
            Self::Number(low, high) => Some([low, high]),
            Self::Numbers { highest, .. } => Some([0, highest]),
            Self::Text(longest) => Some([0, longest as i64]),
            _ => None,
        }
    }

    /// In words, to follow "write".
    pub fn message(&self) -> Message {
        match *self {
            Self::Truth => message!("wants-truth"),
            Self::Number(low, high) => message!("wants-whole", least = low, most = high),
            Self::Numbers { fewest, most, highest } => {
                message!("wants-numbers", exactly = fewest == most, most, highest)
            }
            Self::OneOf(ref names) => message!("wants-one-of", names = names.join(", ")),
            Self::SomeOf(names) => message!("wants-some-of", names = names.join(", ")),
            Self::Text(longest) => message!("wants-short-text", longest),
            Self::Colour => message!("wants-colour"),
            Self::Like(_, example) => message!("wants-like", example),
        }
    }
}

/// The keys of `written` that are sound. Each unsound one is a fault at `within` and its name.
pub(super) fn check(faults: &mut VariantError, within: &str, written: &Keys, known: &[VariantKey]) -> Keys {
    let mut sound = Keys::new();
    for (name, value) in written {
        let path = format!("{within}{name}");
        match known.iter().find(|key| key.name == name).map(|key| (key, key.read(value))) {
            Some((_, Some(value))) => drop(sound.insert(name.clone(), value)),
            Some((key, None)) => {
                let (written, wants) = (excerpt(&value.to_string()), key.accepts.message());
                faults.add(path, message!("file-value", key = name, written, wants));
            }
            None => {
                let known = known.iter().map(|key| key.name).collect::<Vec<_>>().join(", ");
                faults.add(path, message!("file-key-unknown", key = excerpt(name), known));
            }
        }
    }
    sound
}

pub(super) fn of(value: &impl Serialize) -> Keys {
    match serde_json::to_value(value) {
        Ok(Value::Object(keys)) => keys,
        _ => unreachable!("only structs have keys"),
    }
}

/// `base`, but for the fields that `changes` name.
pub fn overlay<T: Serialize + DeserializeOwned>(base: &T, changes: Keys) -> serde_json::Result<T> {
    let mut keys = of(base);
    keys.extend(changes);
    T::deserialize(keys)
}

/// Reads keys that have passed [`check`].
pub(super) fn read<T: DeserializeOwned>(sound: &Keys) -> T {
    T::deserialize(sound).expect("each key accepts only what its field holds")
}
