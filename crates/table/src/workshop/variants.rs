//! Reading a variant that someone brings.

use std::sync::Arc;

use heatkart_board::FileFault;
use heatkart_rules::{Options, Ruleset, Variant};

use crate::protocol::{Problem, VariantFile, VariantFileFault, VariantInfo};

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
    let (ruleset, options) = (ruleset_of(Some(&variant))?, variant.options_over(&Options::default()));
    Ok(VariantInfo { variant, options, numbers: ruleset.numbers().clone(), items: ruleset.infos() })
}

/// Without a variant, the published game.
pub(crate) fn ruleset_of(variant: Option<&Variant>) -> Result<Arc<Ruleset>, Problem> {
    Ok(variant.map_or(Ok(Ruleset::published()), Variant::ruleset)?)
}
