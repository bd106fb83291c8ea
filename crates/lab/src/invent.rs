//! Tracks and variants that nobody wrote, for training drivers and for trying them on what they have not seen.

use heatkart_rules::{Corner, Shortcut, Side, Stretch, Track, TrackSpec, Variant};
use rand::Rng;
use rand::seq::IndexedRandom;

/// A sound track with numbers in the range of printed and fan-made ones. `with_shortcuts`, it has at least one.
pub fn track(with_shortcuts: bool, rng: &mut impl Rng) -> TrackSpec {
    loop {
        let spec = any_spec(rng);
        let is_sound =
            heatkart_board::backward_shortcuts(&spec).next().is_none() && Track::new(spec.clone()).is_ok();
        if is_sound && !(with_shortcuts && spec.shortcuts.is_empty()) {
            return spec;
        }
    }
}

/// The published numbers, with changed items and new ones.
pub fn items(rng: &mut impl Rng) -> Variant {
    let variants = std::iter::repeat_with(|| Variant::random(rng));
    let has_new_items = |variant: &Variant| variant.items.keys().any(|id| id.starts_with("own-"));
    let variant = variants.into_iter().find(has_new_items).expect("there is no end to them");
    Variant { items: variant.items, ..Variant::default() }
}

/// A few do not pass the check.
fn any_spec(rng: &mut impl Rng) -> TrackSpec {
    let length: u16 =
        if rng.random_bool(0.65) { rng.random_range(48..=75) } else { rng.random_range(24..=120) };
    let lanes = if rng.random_bool(0.6) { 2 } else { rng.random_range(1..=6) };
    let corners = corners(length, rng);
    let boxes = if rng.random() { rng.random_range(1..=length / 12 + 1) } else { 0 };
    let mut item_boxes: Vec<u16> = (0..boxes).map(|_| rng.random_range(0..length)).collect();
    item_boxes.sort_unstable();
    item_boxes.dedup();
    TrackSpec {
        name: String::new(),
        expansion: None,
        length,
        lanes,
        laps: (rng.random_range(100..=195) / length).max(1) as u8,
        heat: if rng.random_bool(0.7) { 6 } else { rng.random_range(4..=8) },
        stress: if rng.random_bool(0.7) { 3 } else { rng.random_range(1..=5) },
        item_boxes,
        shortcuts: shortcuts(&corners, length, rng),
        corners,
        flooded: surface(length, lanes, rng),
        gravel: surface(length, lanes, rng),
        tunnels: surface(length, lanes, rng).iter().map(Stretch::spaces).collect(),
        press_corners: Vec::new(),
        scenery: None,
        art: None,
        shape: None,
    }
}

fn corners(length: u16, rng: &mut impl Rng) -> Vec<Corner> {
    const LIMITS: [u8; 24] = [1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 9, 10];
    let (mut corners, mut at) = (Vec::<Corner>::new(), rng.random_range(6..=18));
    while at + 4 < length {
        let twin =
            corners.last().filter(|before| at - before.at <= 5 && !before.chicane && rng.random_bool(0.7));
        corners.push(Corner {
            at,
            limit: twin.map_or(*LIMITS.choose(rng).expect("there are some"), |twin| twin.limit),
            legend_line: None,
            line: Side::Right,
            aggressive: 0,
            very_aggressive: 0,
            chicane: twin.is_some(),
        });
        at += match rng.random_range(0..10) {
            0..2 => rng.random_range(1..=5),
            2..7 => rng.random_range(6..=14),
            _ => rng.random_range(15..=36),
        };
    }
    corners
}

/// Good ones and bad: some save half a straight and a hairpin, and some next to nothing.
fn shortcuts(corners: &[Corner], length: u16, rng: &mut impl Rng) -> Vec<Shortcut> {
    let (odds, mut shortcuts, mut rejoined) = (rng.random_range(0.1..0.7), Vec::new(), 0);
    for corner in corners {
        let front = corner.at.saturating_sub(rng.random_range(1..=7));
        let first = front.saturating_sub(*[0, 1, 1, 1, 2, 3].choose(rng).expect("there are some"));
        let exit = (corner.at + rng.random_range(0..=5)).max(front + 3);
        if first > rejoined && exit < length && rng.random_bool(odds) {
            shortcuts.push(Shortcut { entry: (first..=front).collect(), exit });
            rejoined = exit;
        }
    }
    shortcuts
}

/// Usually none; or else a stretch in each third of the lap.
fn surface(length: u16, lanes: u8, rng: &mut impl Rng) -> Vec<Stretch> {
    let count = if rng.random_bool(0.2) { 3 } else { 0 };
    let stretch = |third: u16| {
        let first = third * (length / 3) + rng.random_range(0..length / 6);
        let spaces = [first, first + rng.random_range(1..length / 6)];
        if rng.random() {
            spaces.into()
        } else {
            Stretch::Lanes { spaces, lanes: vec![rng.random_range(0..lanes)] }
        }
    };
    (0..count).map(stretch).collect()
}
