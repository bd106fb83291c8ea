//! An item mix is a variant that sets only counts.

use heatkart_messages::message;
use heatkart_rules::{ItemCount, ItemMix, Options, Ruleset, Variant};

use crate::protocol::{NamedMix, Problem, ProblemCode::Invalid};

/// `saved` with this name and these counts. With nothing saved, it is Super Kart.
pub fn with_mix(saved: Option<Variant>, NamedMix { name, mix }: NamedMix) -> Result<Variant, Problem> {
    mix.check(&Ruleset::published())?;
    if mix.0.values().all(|count| *count == ItemCount::default()) {
        return Invalid.refuse(message!("design-empty-mix"));
    }
    let kart =
        || ["items", "spin_boost", "shortcuts"].into_iter().map(|key| (key.into(), true.into())).collect();
    let mut variant = saved.unwrap_or_else(|| Variant { rules: kart(), ..Variant::default() });
    variant.rules.insert("item_mix".to_owned(), serde_json::json!(mix));
    Ok(Variant { name, ..variant })
}

/// Its counts, unless it has no items or some of its own, which no other set-up could take.
pub fn mix_of(variant: &Variant) -> Option<ItemMix> {
    let (ruleset, options) = (variant.ruleset().ok()?, variant.options_over(&Options::default()));
    let counts = || ItemMix(ruleset.piled(&options).map(|(rule, count)| (rule.id, count)).collect());
    let mix = options.item_mix.clone().or_else(|| options.items.then(counts))?;
    mix.check(&Ruleset::published()).is_ok().then_some(mix)
}
