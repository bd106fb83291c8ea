//! Variants as they are edited, brought and passed on.

use std::sync::Arc;

use heatkart_board::FileFault;
use heatkart_rules::{Options, Ruleset, Variant, VariantFault};

use super::sample_road::sample_road;
use super::saving::check_whole;
use crate::protocol::{
    KeyFault, Problem, VariantFile, VariantFileFault, VariantInfo, VariantInspection, VariantLink,
};

const EXAMPLES: [&str; 3] = [
    include_str!("../../../../examples/bombs.toml"),
    include_str!("../../../../examples/photo-finish.toml"),
    include_str!("../../../../examples/pit-crew.toml"),
];

/// Variants of our own, to race or to start from.
pub fn examples() -> Vec<VariantInfo> {
    let read = |file| describe_variant(toml::from_str(file).ok()?).ok();
    EXAMPLES.into_iter().map(|file| read(file).expect("the examples are sound")).collect()
}

/// It lays out no track, so that it can follow every change.
pub fn inspect_variant(variant: Variant) -> VariantInspection {
    match variant.ruleset() {
        Ok(ruleset) => {
            VariantInspection::Sound { road: sample_road(&ruleset), info: describe(variant, &ruleset).into() }
        }
        Err(error) => {
            let faults =
                error.faults.into_iter().map(|VariantFault { path, fault }| KeyFault { path, fault });
            VariantInspection::Faulty { faults: faults.collect() }
        }
    }
}

pub fn write_variant(variant: &Variant) -> Result<String, Problem> {
    check_whole(variant)?;
    Ok(heatkart_board::write_variant(variant))
}

/// `base` is the address of a heatkart.
pub fn link_to(variant: &Variant, base: &str) -> Result<VariantLink, Problem> {
    check_whole(variant)?;
    Ok(VariantLink { link: format!("{base}/variant#{}", heatkart_board::pack_variant(variant)?) })
}

/// The link may be to any heatkart: nothing is fetched.
pub fn open_link(VariantLink { link }: &VariantLink) -> Result<VariantFile, Problem> {
    read_variant(&heatkart_board::unpack_variant(link)?)
}

/// The variant in a file, or all that is wrong with it. This may lay out a track, which takes a while.
pub fn read_variant(file: &[u8]) -> Result<VariantFile, Problem> {
    match heatkart_board::read_variant(file) {
        Ok(variant) => Ok(VariantFile::Sound(Box::new(describe_variant(variant)?))),
        Err(error) => {
            let describe =
                |FileFault { line, fault }| VariantFileFault { line, text: fault.to_string(), fault };
            Ok(VariantFile::Faulty { faults: error.faults.into_iter().map(describe).collect() })
        }
    }
}

/// What a set-up's variant makes of the game.
pub fn describe_variant(variant: Variant) -> Result<VariantInfo, Problem> {
    let ruleset = variant.ruleset()?;
    Ok(describe(variant, &ruleset))
}

fn describe(variant: Variant, ruleset: &Ruleset) -> VariantInfo {
    let options = variant.options_over(&Options::default());
    let numbers = ruleset.numbers().clone();
    let items = ruleset.infos();
    let reworded = items.iter().filter(|item| item.sentences != item.rule.sentences());
    let effects = reworded.map(|item| (item.rule.id.to_string(), item.rule.sentences())).collect();
    VariantInfo { variant, options, changes: numbers.changes(), numbers, items, effects }
}

/// Without a variant, the published game.
pub(crate) fn ruleset_of(variant: Option<&Variant>) -> Result<Arc<Ruleset>, Problem> {
    Ok(variant.map_or(Ok(Ruleset::published()), Variant::ruleset)?)
}
