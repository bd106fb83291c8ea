//! One page that explains the kart modules and each item.

use heatkart_rules::{ItemCount, Options, Ruleset, Shield};
use kurbo::Size;

use super::page::{MARGIN, Page};
use super::tokens::{item_picture, shield_picture};

const TYPE: f64 = 3.0;
const BESIDE_PICTURE: f64 = MARGIN + 14.0;

const SPIN_BOOST: &str = "In place of slipstream, a car within one space of another may jump to two spaces past \
    it, and go on from there with a different car. It adds no speed. The space must have room, and the engine \
    must hold the Heat for every corner crossed.";
const SHORTCUTS: &str = "A car that starts its turn on the metal grid may declare the shortcut. It needs a speed \
    of 3 from the front space and 4 from the one behind; boost and adrenaline count. Spend a token, go to the \
    exit, and drive on with any speed that is left. The corner is not checked.";
const ITEMS: &str = "Reach or pass an item box without an item to draw one, face down: from Set A in first or \
    second place, and otherwise from Set B. Use it on a later turn, as you reveal your cards. An item aimed at \
    a car lands when that car next reveals, and only the first in its queue hits.";

pub fn page(ruleset: &Ruleset, options: &Options, size: Size) -> Page {
    let mut page = Page::new(size);
    page.heading((MARGIN, MARGIN + 6.0), 7.0, "Super Kart Mode");
    let mut y = MARGIN + 14.0;
    let modules = [
        (options.spin_boost, "Spin Boost", SPIN_BOOST),
        (options.shortcuts, "Shortcuts", SHORTCUTS),
        (options.items, "Item guide", ITEMS),
    ];
    for (_, name, rule) in modules.into_iter().filter(|&(on, ..)| on) {
        page.heading((MARGIN, y), 4.0, name);
        y = page.paragraph((MARGIN, y + 4.8), TYPE, rule) + 3.0;
    }
    if !options.items {
        return page;
    }
    let mut entry = |picture: &str, shield: Option<Shield>, name: &str, words: &str| {
        page.picture((MARGIN + 5.0, y + 1.5), 10.0, picture);
        if let Some(shield) = shield {
            page.picture((MARGIN + 10.0, y - 1.5), 4.2, shield_picture(shield));
        }
        page.heading((BESIDE_PICTURE, y), 3.4, name);
        y = (page.paragraph((BESIDE_PICTURE, y + 4.2), TYPE, words) + 1.8).max(y + 11.8);
    };
    for (rule, ItemCount { a, b }) in ruleset.piled(options) {
        let info = ruleset.info(rule.id);
        entry(
            item_picture(&info),
            rule.shield,
            &format!("{} ({a} in Set A, {b} in Set B)", info.name),
            &info.text,
        );
    }
    let cracked = "When something is aimed at you, discard this to block it (but not lightning), or use this and take the hit.";
    entry(shield_picture(Shield::Cracked), None, "Cracked shield", cracked);
    let star =
        "Using this discards everything aimed at you. You may instead take the hit, and use this or keep it.";
    entry(shield_picture(Shield::Star), None, "Star shield", star);
    page
}
