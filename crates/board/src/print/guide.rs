//! The pages that explain the road's surfaces, the kart modules, each item, and whatever a variant changes.

use heatkart_messages::{Message, message};
use heatkart_rules::{ItemCount, Power, Shield, Stretch, Track, TrackSpec};
use kurbo::Size;

use super::kit::{Kit, Origin};
use super::page::{MARGIN, Page, Sheets};
use crate::art::shield_picture;
use crate::typeface::Line;

const TYPE: f64 = 3.0;
const BESIDE_PICTURE: f64 = MARGIN + 14.0;

/// None for plain Heat on a plain road.
pub fn pages(track: &Track, name: &str, kit: &Kit, size: Size) -> Vec<Page> {
    let (road, rules) = (surfaces(track.spec()), sections(kit, boxes(track, name)));
    if road.is_empty() && rules.is_empty() {
        return Vec::new();
    }
    let mut sheets = Sheets::new(size);
    title(&mut sheets, kit, !rules.is_empty());
    let road = road.into_iter().map(|heading| (heading.clone(), vec![heading.attribute("text")]));
    for (heading, sentences) in road.chain(rules) {
        let words = kit.language.say_all(&sentences);
        let (page, y) = sheets.take(Page::paragraph_height(size, MARGIN, TYPE, &words) + 7.8);
        page.heading((MARGIN, y + 3.0), 4.0, &kit.language.say(&heading));
        page.paragraph((MARGIN, y + 7.8), TYPE, &words);
    }
    for item in &kit.items {
        let ItemCount { a, b } = item.count;
        let kind = match item.origin {
            Origin::New => "new",
            Origin::Changed => "changed",
            Origin::Published => "published",
        };
        let heading = message!("print-item", name = &item.name.words, kind, a, b);
        let words = match item.rule.has(Power::Bullet) {
            true => format!("{} {}", item.text, kit.language.say(&message!("print-bullet-limits"))),
            false => item.text.clone(),
        };
        entry(&mut sheets, &item.picture, item.rule.shield, kit.language.say(&heading), &words);
    }
    for (shield, heading) in
        [(Shield::Cracked, message!("print-cracked-shield")), (Shield::Star, message!("print-star-shield"))]
    {
        if kit.items.iter().any(|item| item.rule.shield == Some(shield)) {
            let words = kit.language.say(&heading.attribute("text"));
            entry(&mut sheets, shield_picture(shield), None, kit.language.say(&heading), &words);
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
    let name =
        if kit.name.words.is_empty() { Line::estimated(kit.language.say(&usual)) } else { kit.name.clone() };
    let (page, y) = sheets.take(11.0);
    page.heading((MARGIN, y + 6.0), name.size_within(width, 7.0), &name.words);
    if !kit.author.words.is_empty() {
        let (page, y) = sheets.take(5.0);
        page.across(y + 1.0, TYPE, &kit.language.say(&message!("print-author", author = &kit.author.words)));
    }
}

fn entry(sheets: &mut Sheets, picture: &str, shield: Option<Shield>, heading: String, words: &str) {
    let (size, heading) = (sheets.size, Line::estimated(heading));
    let (page, y) = sheets.take((Page::paragraph_height(size, BESIDE_PICTURE, TYPE, words) + 6.0).max(11.8));
    page.picture((MARGIN + 5.0, y + 4.5), 10.0, picture);
    if let Some(shield) = shield {
        page.picture((MARGIN + 10.0, y + 1.5), 4.2, shield_picture(shield));
    }
    let type_size = heading.size_within(size.width - MARGIN - BESIDE_PICTURE, 3.4);
    page.heading((BESIDE_PICTURE, y + 3.0), type_size, &heading.words);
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

/// Where the item boxes go, for one who owns a board without them.
fn boxes(track: &Track, name: &str) -> Option<Message> {
    let place = |&space: &u16| match track.next_line(space.into()) {
        Some(line) => message!(
            "print-box-before-corner",
            number = line.at - i32::from(space) - 1,
            corner = line.corner + 1
        ),
        None => message!("print-box-after-start", number = space + 1),
    };
    let places: Vec<_> = track.item_boxes().iter().map(place).collect();
    track.spec().item_boxes.is_empty().then(|| message!("print-boxes", track = name, places))
}

/// Each heading that has something to say, with its sentences.
fn sections(kit: &Kit, boxes: Option<Message>) -> Vec<(Message, Vec<Message>)> {
    let (options, numbers) = (kit.options, kit.ruleset.numbers());
    let spin_boost = vec![message!("print-spin-boost.text", length = numbers.spin_boost_length)];
    let draw = match options.one_pile {
        true => message!("print-draw-one-pile"),
        false => message!("print-draw", places = numbers.set_a_places),
    };
    let shortcuts = vec![message!("print-shortcuts.text", tokens = numbers.shortcut_tokens)];
    let changes = changes(kit);
    let sections = [
        (!changes.is_empty(), message!("print-changes"), changes),
        (options.spin_boost, message!("print-spin-boost"), spin_boost),
        (options.shortcuts, message!("print-shortcuts"), shortcuts),
        (
            options.items,
            message!("print-items"),
            boxes.into_iter().chain([draw, message!("print-items.text")]).collect(),
        ),
    ];
    sections
        .into_iter()
        .filter_map(|(is_on, heading, sentences)| is_on.then_some((heading, sentences)))
        .collect()
}

/// The house rules: how the race differs from the published ones.
fn changes(kit: &Kit) -> Vec<Message> {
    let options = kit.options;
    let modules = [
        (options.garage.is_some(), "garage"),
        (options.weather, "weather"),
        (options.heavy_rain, "heavy_rain"),
        (options.tunnel_vision, "tunnel_vision"),
        (options.rocky_roads, "rocky_roads"),
        (options.aggressive_legends, "aggressive_legends"),
        (options.rivals, "rivals"),
        (options.rising_level, "rising_level"),
    ];
    let modules = applying(modules.map(|(is_on, name)| (is_on, message!("print-module", name))));
    let (faster, spaces) = (options.legend_bonus > 0, options.legend_bonus.unsigned_abs());
    let mut changes = kit.ruleset.numbers().changes();
    changes.extend(applying([
        (!modules.is_empty(), message!("print-modules", modules)),
        (options.mulligan, message!("print-mulligan")),
        (spaces > 0, message!("print-legend-bonus", faster, spaces)),
        (options.lapped_finish_early, message!("print-lapped-finish-early")),
    ]));
    changes.extend(options.legend_level.map(|level| message!("print-legend-level", level)));
    changes.extend(options.event.map(|event| message!("print-event", event = event.info().title())));
    // The laps alone are on the cover, and are no reason for a guide.
    changes
        .extend(options.laps.filter(|_| !kit.name.words.is_empty()).map(|laps| message!("print-laps", laps)));
    if options.items {
        changes.extend(item_changes(kit));
    }
    changes
}

fn item_changes(kit: &Kit) -> Vec<Message> {
    let options = kit.options;
    let mut changes = applying([
        (options.hit_drops_gear, message!("print-hit-drops-gear")),
        (options.banana_vanishes, message!("print-banana-vanishes")),
        (options.ghost_random, message!("print-ghost-random")),
        (options.items_hit_legends, message!("print-items-hit-legends")),
        (!kit.left_out.is_empty(), message!("print-left-out", items = kit.left_out.clone())),
    ]);
    let gift = kit.ruleset.lapped_gift().filter(|_| options.lapped_get_bullet);
    let gift = kit.items.iter().find(|item| Some(item.rule) == gift);
    changes.extend(gift.map(|item| message!("print-lapped-gift", item = &item.name.words)));
    changes
}

fn applying<const N: usize>(rules: [(bool, Message); N]) -> Vec<Message> {
    rules.into_iter().filter_map(|(applies, rule)| applies.then_some(rule)).collect()
}
