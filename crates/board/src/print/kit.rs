//! What goes with the board: a table's rules and items, in letters that can be printed.

use heatkart_rules::{ItemCount, ItemRule, Options, Ruleset};

use crate::art::named_item_picture;
use crate::typeface::Line;

pub struct Kit<'a> {
    pub ruleset: &'a Ruleset,
    pub options: &'a Options,
    /// The variant's, or empty.
    pub name: Line,
    pub author: Line,
    /// None unless items are on.
    pub items: Vec<KitItem<'a>>,
}

pub struct KitItem<'a> {
    pub rule: &'a ItemRule,
    pub count: ItemCount,
    pub name: Line,
    pub text: String,
    /// An SVG file.
    pub picture: String,
}

impl<'a> Kit<'a> {
    /// Each of the variant's own texts goes through `spell`.
    pub fn new(ruleset: &'a Ruleset, options: &'a Options, mut spell: impl FnMut(&str) -> Line) -> Self {
        let mut spell = |words: &str| spell(&words.split_whitespace().collect::<Vec<_>>().join(" "));
        let mut in_play: Vec<_> = ruleset.piled(options).collect();
        // A lapped car gets this item even if no pile has it.
        let gift = ruleset.lapped_gift().filter(|_| options.lapped_get_bullet);
        let unpiled = gift.filter(|gift| in_play.iter().all(|(rule, _)| rule.id != gift.id));
        in_play.extend(unpiled.map(|gift| (gift, ItemCount::default())));
        let items = in_play.into_iter().filter(|_| options.items).map(|(rule, count)| {
            let info = ruleset.info(rule.id);
            let (name, text) = (spell(&info.name), spell(&info.text).words);
            KitItem { rule, count, picture: named_item_picture(&info, &name.words), name, text }
        });
        let (items, spec) = (items.collect(), ruleset.spec());
        Self { ruleset, options, name: spell(&spec.name), author: spell(&spec.author), items }
    }

    /// All that [`Kit::new`] may spell.
    pub fn words(ruleset: &Ruleset) -> String {
        let items = ruleset.infos().into_iter().flat_map(|item| [item.name, item.text]);
        items
            .chain([ruleset.spec().name.clone(), ruleset.spec().author.clone()])
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn is_kart(&self) -> bool {
        self.options.items || self.options.shortcuts || self.options.spin_boost
    }
}
