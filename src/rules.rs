//! The `--variant`, `--rules` and `--items` flags, which several commands share.

use std::path::Path;
use std::sync::Arc;

use heatkart_board::{load_item_mix, load_track, load_variant};
use heatkart_rules::{Options, Ruleset, Track, Variant};
use miette::{IntoDiagnostic, miette};

/// What the flags ask for.
#[derive(Clone, Copy)]
pub struct Flags<'a> {
    pub track: Option<&'a Path>,
    pub variant: Option<&'a Path>,
    pub rules: Option<&'a [String]>,
    pub items: Option<&'a Path>,
    pub laps: Option<u8>,
}

/// The flags, with the variant and the track read.
pub struct Asked<'a> {
    flags: Flags<'a>,
    variant: Option<Variant>,
    pub ruleset: Arc<Ruleset>,
    pub track: Arc<Track>,
}

impl<'a> Flags<'a> {
    pub fn read(self) -> miette::Result<Asked<'a>> {
        let variant = self.variant.map(load_variant).transpose().into_diagnostic()?;
        let ruleset =
            variant.as_ref().map_or(Ok(Ruleset::published()), Variant::ruleset).into_diagnostic()?;
        let track = match (self.track, variant.as_ref().and_then(|variant| variant.track.as_ref())) {
            (Some(path), _) => load_track(path).into_diagnostic()?,
            (None, Some(track)) => track.build().into_diagnostic()?,
            (None, None) => return Err(miette!("the variant has no `track`, so name one")),
        };
        Ok(Asked { flags: self, variant, ruleset, track })
    }
}

impl Asked<'_> {
    /// The variant's options, or `usual` without one. `--rules` replaces every switch, and a mix turns items on.
    pub fn options(&self, usual: Options) -> miette::Result<Options> {
        let mut options =
            self.variant.as_ref().map_or(usual, |variant| variant.options_over(&Options::default()));
        if let Some(names) = self.flags.rules {
            let Options { laps, memory_aid, item_mix, legend_bonus, legend_level, event, .. } = options;
            options = Options {
                laps,
                memory_aid,
                item_mix,
                legend_bonus,
                legend_level,
                event,
                ..switched_on(names)?
            };
        }
        if let Some(file) = self.flags.items {
            (options.items, options.item_mix) =
                (true, Some(load_item_mix(file, &self.ruleset).into_diagnostic()?));
        }
        Ok(Options { laps: self.flags.laps.or(options.laps), ..options })
    }
}

/// The options that `--rules` lists. `none` is how to ask for the base game.
pub fn switched_on(names: &[String]) -> miette::Result<Options> {
    let mut options = Options::default();
    let names = names.iter().map(|name| name.trim());
    for name in names.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("none")) {
        options.switch_on(name).into_diagnostic()?;
    }
    Ok(options)
}
