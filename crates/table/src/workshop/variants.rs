//! Reading a variant that someone brings.

use std::sync::Arc;

use heatkart_board::FileFault;
use heatkart_rules::{Options, Ruleset, Variant};

use crate::protocol::{Problem, VariantFile, VariantFileFault};

/// The variant in a file, or all that is wrong with it. This may lay out a track, which takes a while.
pub fn read_variant(file: &[u8]) -> Result<VariantFile, Problem> {
    match heatkart_board::read_variant(file) {
        Ok(variant) => {
            let (ruleset, options) = (ruleset_of(Some(&variant))?, variant.options_over(&Options::default()));
            let (items, numbers) = (ruleset.infos(), ruleset.numbers().clone());
            Ok(VariantFile::Sound { variant: Box::new(variant), options, numbers, items })
        }
        Err(error) => {
            let describe =
                |FileFault { line, fault }| VariantFileFault { line, text: fault.to_string(), fault };
            Ok(VariantFile::Faulty { faults: error.faults.into_iter().map(describe).collect() })
        }
    }
}

/// Without a variant, the published game.
pub(crate) fn ruleset_of(variant: Option<&Variant>) -> Result<Arc<Ruleset>, Problem> {
    Ok(variant.map_or(Ok(Ruleset::published()), Variant::ruleset)?)
}
