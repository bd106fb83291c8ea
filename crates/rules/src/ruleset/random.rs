//! Variants that nobody wrote, to test whatever must cope with all of them.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::Value;

use super::{Accepts, Keys, Numbers, Ruleset, Variant, VariantKey, keys};

impl Variant {
    /// A sound variant with some numbers changed, some published items changed, and a few new ones.
    /// It sets no table option.
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut variant = Self::default();
        let numbers = keys::of(&Numbers::default());
        for key in VariantKey::of_rules().iter().filter(|key| numbers.contains_key(key.name)) {
            variant.rules.extend(any_value(key, 0.3, rng));
        }
        let published = Ruleset::published();
        let changed = published.spec.items.keys().filter(|_| rng.random_bool(0.25)).cloned();
        let mut ids: Vec<String> = changed.collect();
        ids.extend((0..rng.random_range(0..6)).map(|number| format!("own-{number}")));
        for id in ids {
            let odds = if published.spec.items.contains_key(&id) { 0.15 } else { 0.35 };
            // Many draws have keys that clash, and are drawn again.
            loop {
                let mut keys: Keys =
                    VariantKey::of_item().iter().filter_map(|key| any_value(key, odds, rng)).collect();
                keys.insert("b".to_owned(), rng.random_range(1..=12).into());
                variant.items.insert(id.clone(), keys);
                if variant.ruleset().is_ok() {
                    break;
                }
            }
        }
        variant
    }
}

fn any_value(key: &VariantKey, odds: f64, rng: &mut impl Rng) -> Option<(String, Value)> {
    let value = match key.accepts {
        _ if !rng.random_bool(if key.name == "aim" { 2.0 * odds } else { odds }) => return None,
        _ if key.can_be_off && rng.random_bool(0.2) => false.into(),
        Accepts::Truth => rng.random::<bool>().into(),
        Accepts::Number(low, high) => rng.random_range(low..=high.min(low + 12)).into(),
        Accepts::Numbers { fewest, most, highest } => {
            (0..rng.random_range(fewest..=most)).map(|_| rng.random_range(0..=highest)).collect()
        }
        Accepts::OneOf(ref names) => (*names.choose(rng)?).into(),
        Accepts::SomeOf(names) => names.iter().copied().filter(|_| rng.random_bool(0.25)).collect(),
        Accepts::Text(_) | Accepts::Colour | Accepts::Like(..) => return None,
    };
    Some((key.name.to_owned(), value))
}
