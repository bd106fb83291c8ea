//! The `--rules` and `--items` flags, which several commands share.

use std::path::Path;

use heatkart_board::load_item_mix;
use heatkart_rules::Options;
use miette::IntoDiagnostic;

/// The options that `--rules` lists. `none` is how to ask for the base game.
pub fn switched_on(names: &[String]) -> miette::Result<Options> {
    let mut options = Options::default();
    let names = names.iter().map(|name| name.trim());
    for name in names.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("none")) {
        options.switch_on(name).into_diagnostic()?;
    }
    Ok(options)
}

/// A mix turns items on.
pub fn with_mix(options: Options, file: Option<&Path>) -> miette::Result<Options> {
    let item_mix = file.map(load_item_mix).transpose().into_diagnostic()?;
    Ok(Options { items: options.items || item_mix.is_some(), item_mix, ..options })
}
