//! What goes with the board: a table's rules and items, in letters that can be printed.

use heatkart_messages::{Language, Message};
use heatkart_rules::{ItemCount, ItemInfo, ItemRule, Options, Ruleset};

use crate::art::{item_picture, named_item_picture};
use crate::typeface::Line;

pub struct Kit<'a> {
    pub ruleset: &'a Ruleset,
    pub options: &'a Options,
    pub language: Language,
    /// The variant's, or empty.
    pub name: Line,
    pub author: Line,
    /// None unless items are on.
    pub items: Vec<KitItem<'a>>,
    /// The names of the published items that are not in play.
    pub left_out: Vec<Message>,
}

pub struct KitItem<'a> {
    pub rule: &'a ItemRule,
    pub count: ItemCount,
    pub name: Line,
    pub text: String,
    /// An SVG file.
    pub picture: String,
    pub origin: Origin,
    /// Its tokens that the published set does not have.
    pub lacking: ItemCount,
}

/// In the order of the guide.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    New,
    Changed,
    Published,
}

/// What a token shows. Its rule is in the guide, so a stronger or weaker item needs no new one.
fn face(item: &ItemInfo) -> impl PartialEq + use<> {
    (item.name.clone(), item_picture(item), item.rule.shield, item.rule.uses)
}

fn compare(own: &ItemInfo, count: ItemCount, published: Option<ItemInfo>) -> (Origin, ItemCount) {
    let Some(published) = published else { return (Origin::New, count) };
    let ItemRule { a, b, .. } = published.rule;
    let is_same = ItemInfo { rule: ItemRule { a, b, ..own.rule.clone() }, ..own.clone() } == published;
    let surplus = ItemCount { a: count.a.saturating_sub(a), b: count.b.saturating_sub(b) };
    (
        if is_same { Origin::Published } else { Origin::Changed },
        if face(own) == face(&published) { surplus } else { count },
    )
}

impl<'a> Kit<'a> {
    /// Each of the variant's own texts goes through `spell`.
    pub fn new(
        ruleset: &'a Ruleset,
        options: &'a Options,
        language: Language,
        mut spell: impl FnMut(&str) -> Line,
    ) -> Self {
        let mut spell = |words: &str| spell(&words.split_whitespace().collect::<Vec<_>>().join(" "));
        let mut in_play: Vec<_> = ruleset.piled(options).collect();
        // A lapped car gets this item even if no pile has it.
        let gift = ruleset.lapped_gift().filter(|_| options.lapped_get_bullet);
        let unpiled = gift.filter(|gift| in_play.iter().all(|(rule, _)| rule.id != gift.id));
        in_play.extend(unpiled.map(|gift| (gift, ItemCount::default())));
        let published = Ruleset::published();
        let is_out =
            |item: &ItemInfo| options.items && in_play.iter().all(|(rule, _)| rule.id != item.rule.id);
        let left_out = published.infos().into_iter().filter(is_out).map(|item| item.title).collect();
        let items = in_play.into_iter().filter(|_| options.items).map(|(rule, count)| {
            let info = ruleset.info(rule.id);
            let (name, text) =
                (spell(&language.say(&info.title)), spell(&language.say_all(&info.sentences)).words);
            let (origin, lacking) =
                compare(&info, count, published.get(rule.id).map(|_| published.info(rule.id)));
            KitItem {
                rule,
                count,
                picture: named_item_picture(&info, &name.words),
                name,
                text,
                origin,
                lacking,
            }
        });
        let (mut items, spec) = (items.collect::<Vec<_>>(), ruleset.spec());
        items.sort_by_key(|item| item.origin);
        Self {
            ruleset,
            options,
            language,
            name: spell(&spec.name),
            author: spell(&spec.author),
            items,
            left_out,
        }
    }

    /// All of the variant's own that [`Kit::new`] may spell. Rubik has every letter of the translations.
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
