//! The pages that explain the road's surfaces, the kart modules, each item, and whatever a variant changes.

use heatkart_messages::{Message, message};
use heatkart_rules::{ItemCount, Numbers, Shield, Stretch, TrackSpec};
use kurbo::Size;

use super::kit::Kit;
use super::page::{MARGIN, Page, Sheets};
use crate::art::shield_picture;
use crate::typeface::Line;

const TYPE: f64 = 3.0;
const BESIDE_PICTURE: f64 = MARGIN + 14.0;

/// None for plain Heat on a plain road.
pub fn pages(track: &TrackSpec, kit: &Kit, size: Size) -> Vec<Page> {
    let (road, rules) = (surfaces(track), sections(kit));
    if road.is_empty() && rules.is_empty() {
        return Vec::new();
    }
    let mut sheets = Sheets::new(size);
    title(&mut sheets, kit, !rules.is_empty());
    let road = road.into_iter().map(|heading| (heading.clone(), vec![heading.attribute("text")]));
    for (heading, sentences) in road.chain(rules) {
        let words = sentences.iter().map(Message::to_string).collect::<Vec<_>>().join(" ");
        let (page, y) = sheets.take(Page::paragraph_height(size, MARGIN, TYPE, &words) + 7.8);
        page.heading((MARGIN, y + 3.0), 4.0, heading);
        page.paragraph((MARGIN, y + 7.8), TYPE, words);
    }
    for item in &kit.items {
        let ItemCount { a, b } = item.count;
        let heading = message!("print-item", name = &item.name.words, a, b);
        entry(&mut sheets, &item.picture, item.rule.shield, heading, &item.text);
    }
    for (shield, heading) in
        [(Shield::Cracked, message!("print-cracked-shield")), (Shield::Star, message!("print-star-shield"))]
    {
        if kit.items.iter().any(|item| item.rule.shield == Some(shield)) {
            let words = heading.attribute("text").to_string();
            entry(&mut sheets, shield_picture(shield), None, heading, &words);
        }
    }
    sheets.pages
}

fn title(sheets: &mut Sheets, kit: &Kit, has_rules: bool) {
    let width = sheets.size.width - 2.0 * MARGIN;
    let usual = match (kit.is_kart(), has_rules) {
        (true, _) => message!("print-kart"),
        (false, true) => message!("print-variant"),
        (false, false) => message!("print-road"),
    };
    let name = if kit.name.words.is_empty() { Line::estimated(usual.to_string()) } else { kit.name.clone() };
    let (page, y) = sheets.take(11.0);
    page.heading((MARGIN, y + 6.0), name.size_within(width, 7.0), &name.words);
    if !kit.author.words.is_empty() {
        let credit = Line::estimated(message!("print-author", author = &kit.author.words).to_string());
        let (page, y) = sheets.take(5.0);
        page.write((MARGIN, y + 1.0), credit.size_within(width, TYPE), "", credit.words);
    }
}

fn entry(sheets: &mut Sheets, picture: &str, shield: Option<Shield>, heading: Message, words: &str) {
    let (size, heading) = (sheets.size, Line::estimated(heading.to_string()));
    let (page, y) = sheets.take((Page::paragraph_height(size, BESIDE_PICTURE, TYPE, words) + 6.0).max(11.8));
    page.picture((MARGIN + 5.0, y + 4.5), 10.0, picture);
    if let Some(shield) = shield {
        page.picture((MARGIN + 10.0, y + 1.5), 4.2, shield_picture(shield));
    }
    let type_size = heading.size_within(size.width - MARGIN - BESIDE_PICTURE, 3.4);
    page.heading((BESIDE_PICTURE, y + 3.0), type_size, heading.words);
    page.paragraph((BESIDE_PICTURE, y + 7.2), TYPE, words);
}

/// A heading for each thing on this road that has a rule, which is its `.text`.
fn surfaces(track: &TrackSpec) -> Vec<Message> {
    let is_partial = |stretch: &Stretch| !(0..track.lanes).all(|lane| stretch.has_lane(lane));
    applying([
        (!track.gravel.is_empty(), message!("print-gravel")),
        (!track.flooded.is_empty(), message!("print-water")),
        (track.gravel.iter().chain(&track.flooded).any(is_partial), message!("print-lanes")),
        (!track.tunnels.is_empty(), message!("print-tunnels")),
    ])
}

/// Each heading that has something to say, with its sentences.
fn sections(kit: &Kit) -> Vec<(Message, Vec<Message>)> {
    let (options, numbers) = (kit.options, kit.ruleset.numbers());
    let mut spin_boost = vec![message!("print-spin-boost.text", length = numbers.spin_boost_length)];
    spin_boost.extend(numbers.spin_boost_jumps.map(|most| message!("print-spin-boost-jumps", most)));
    let shortcuts = vec![message!("print-shortcuts.text", tokens = numbers.shortcut_tokens)];
    let changes = changes(kit);
    let sections = [
        (!changes.is_empty(), message!("print-changes"), changes),
        (options.spin_boost, message!("print-spin-boost"), spin_boost),
        (options.shortcuts, message!("print-shortcuts"), shortcuts),
        (options.items, message!("print-items"), item_rules(kit)),
    ];
    sections
        .into_iter()
        .filter_map(|(is_on, heading, sentences)| is_on.then_some((heading, sentences)))
        .collect()
}

/// How the race differs from Heat's own rules.
fn changes(kit: &Kit) -> Vec<Message> {
    let (options, own, usual) = (kit.options, kit.ruleset.numbers(), Numbers::default());
    let adrenaline = own.adrenaline_cars.unwrap_or_default();
    applying([
        (own.hand_size != usual.hand_size, message!("print-hand-size", cards = own.hand_size)),
        (own.cooldown != usual.cooldown, message!("print-cooldown", amounts = own.cooldown.to_vec())),
        (own.boost_heat != usual.boost_heat, message!("print-boost-heat", heat = own.boost_heat)),
        (
            own.slipstream_length != usual.slipstream_length,
            message!("print-slipstream", spaces = own.slipstream_length),
        ),
        (own.adrenaline_cars.is_some(), message!("print-adrenaline", cars = adrenaline)),
        (
            options.legend_bonus != 0,
            message!(
                "print-legend-bonus",
                faster = options.legend_bonus > 0,
                spaces = options.legend_bonus.unsigned_abs()
            ),
        ),
        (
            own.points != usual.points,
            message!("print-points", places = own.points.len(), points = own.points.clone()),
        ),
        (options.lapped_finish_early, message!("print-lapped-finish-early")),
    ])
}

fn item_rules(kit: &Kit) -> Vec<Message> {
    let (options, places) = (kit.options, kit.ruleset.numbers().set_a_places);
    let mut rules = applying([
        (options.one_pile, message!("print-draw-one-pile")),
        (!options.one_pile, message!("print-draw", places)),
        (true, message!("print-items.text")),
        (options.hit_drops_gear, message!("print-hit-drops-gear")),
        (options.banana_vanishes, message!("print-banana-vanishes")),
        (options.ghost_random, message!("print-ghost-random")),
        (options.items_hit_legends, message!("print-items-hit-legends")),
    ]);
    let gift = kit.ruleset.lapped_gift().filter(|_| options.lapped_get_bullet);
    let gift = kit.items.iter().find(|item| Some(item.rule) == gift);
    rules.extend(gift.map(|item| message!("print-lapped-gift", item = &item.name.words)));
    rules
}

fn applying<const N: usize>(rules: [(bool, Message); N]) -> Vec<Message> {
    rules.into_iter().filter_map(|(applies, rule)| applies.then_some(rule)).collect()
}
