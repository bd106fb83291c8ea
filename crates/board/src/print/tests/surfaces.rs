//! The guide to a road's surfaces.

use super::super::guide;
use super::{Options, Paper, Ruleset, Track, kit, places};

fn headings(track: &str, options: &Options) -> Vec<&'static str> {
    let (track, ruleset) = (Track::built_in(track).unwrap(), Ruleset::published());
    let pages = guide::pages(&track, "", &kit(&ruleset, options), Paper::A4.size());
    let all = ["The road", "Super Kart Mode", "Gravel", "Water", "Lanes", "Tunnels"].into_iter();
    all.filter(|heading| pages.iter().any(|page| !places(page, heading).is_empty())).collect()
}

#[test]
fn the_guide_explains_only_what_is_on_this_road() {
    let (plain, kart) = (Options::default(), Options { spin_boost: true, ..Options::default() });
    assert_eq!(headings("south-africa", &plain), ["The road", "Gravel", "Lanes"]);
    assert_eq!(headings("japan", &kart), ["Super Kart Mode", "Water"]);
    assert_eq!(headings("spain", &plain), ["The road", "Tunnels"]);
    assert!(headings("germany", &plain).is_empty());
}
