//! The pieces to cut out: item tokens with their backs, shortcut tokens and a lap counter.

use heatkart_messages::{Message, message};
use heatkart_rules::{Item, ItemInfo, ItemSet, MAX_CARS, Options, Ruleset, Shield, Track};
use kurbo::{Point, Rect, Size};

use super::page::{INK, MARGIN, Page};

/// The side of a token. Fronts touch, so that one cut makes two edges.
const TOKEN: f64 = 24.0;
const OUTLINE: &str = r##"fill="none" stroke="#8b8fa3" stroke-width=".2""##;

/// The browser shows the same files.
macro_rules! picture {
    ($name:literal) => {
        include_str!(concat!("../../../../web/src/art/items/", $name, ".svg"))
    };
}

/// An item's picture, as an SVG file.
pub fn item_picture(item: &ItemInfo) -> &'static str {
    match item.rule.id.as_str() {
        "green-shell" => picture!("green-shell"),
        "red-shell" => picture!("red-shell"),
        "blue-shell" => picture!("blue-shell"),
        "mushroom" => picture!("mushroom"),
        "star" => picture!("star"),
        "horn" => picture!("horn"),
        "banana" => picture!("banana"),
        "ghost" => picture!("ghost"),
        "lightning" => picture!("lightning"),
        "ink" => picture!("ink"),
        "bullet-bill" => picture!("bullet-bill"),
        "coin" => picture!("coin"),
        _ => picture!("box"),
    }
}

pub fn shield_picture(shield: Shield) -> &'static str {
    match shield {
        Shield::Cracked => picture!("cracked-shield"),
        Shield::Star => picture!("star-shield"),
    }
}

/// Pages of item tokens, each followed by its backs, mirrored for turning on the long edge.
pub fn items(ruleset: &Ruleset, options: &Options, size: Size) -> Vec<Page> {
    let of_set = |set: ItemSet| {
        ruleset.piled(options).filter(|_| options.items).flat_map(move |(rule, count)| {
            std::iter::repeat_n((rule.id, set), if set == ItemSet::A { count.a } else { count.b }.into())
        })
    };
    let tokens: Vec<_> = of_set(ItemSet::A).chain(of_set(ItemSet::B)).collect();
    let fitting = |length: f64| ((length - 2.0 * MARGIN) / TOKEN) as usize;
    let (columns, rows) = (fitting(size.width), fitting(size.height - 8.0));
    let sheet = |tokens: &[(Item, ItemSet)]| {
        let (mut fronts, mut backs) = (Page::new(size), Page::new(size));
        let left = (size.width - columns as f64 * TOKEN) / 2.0;
        fronts.heading((left, MARGIN + 3.0), 4.0, message!("print-fronts"));
        backs.heading((left, MARGIN + 3.0), 4.0, message!("print-backs"));
        let square = |index: usize| {
            let corner =
                (left + (index % columns) as f64 * TOKEN, MARGIN + 8.0 + (index / columns) as f64 * TOKEN);
            Rect::from_origin_size(corner, (TOKEN, TOKEN))
        };
        for (index, &(item, set)) in tokens.iter().enumerate() {
            let middle = square(index).center();
            front(&mut fronts, square(index), &ruleset.info(item));
            back(&mut backs, Point::new(size.width - middle.x, middle.y), set);
        }
        [fronts, backs]
    };
    tokens.chunks(columns * rows).flat_map(sheet).collect()
}

fn front(page: &mut Page, square: Rect, item: &ItemInfo) {
    let middle = square.center();
    page.rect(square, OUTLINE);
    page.picture(middle - (0.0, 2.0), 15.5, item_picture(item));
    page.centred(middle + (0.0, 8.4), 2.9, INK, &item.title);
    if let Some(shield) = item.rule.shield {
        page.picture(middle + (8.4, -8.4), 5.5, shield_picture(shield));
    }
}

/// White round the edge, so that a printer which shifts the back by a millimetre marks no token.
fn back(page: &mut Page, middle: Point, set: ItemSet) {
    let (letter, colour) = if set == ItemSet::A { ("A", "#1f7fe0") } else { ("B", "#e0582a") };
    page.rect(
        Rect::from_center_size(middle, (TOKEN - 5.0, TOKEN - 5.0)),
        &format!(r#"rx="4" fill="{colour}""#),
    );
    page.picture(middle - (0.0, 2.5), 11.5, picture!("box"));
    page.centred(middle + (0.0, 5.8), 3.8, "#fff", message!("print-set", letter));
}

/// The lap counter, a marker for each car, and two shortcut tokens for each.
pub fn counters(track: &Track, options: &Options, size: Size) -> Vec<Page> {
    let mut sheets = Sheets { pages: vec![Page::new(size)], y: MARGIN };
    let laps = usize::from(options.laps.unwrap_or(track.spec().laps));
    let lap_size = Size::new((size.width - 2.0 * MARGIN) / laps.clamp(4, 6) as f64 - 0.01, 56.0);
    sheets.group(message!("print-lap-counter"), laps, lap_size, |page, square, lap| {
        let colour = if lap + 1 == laps { "#ffe3a1" } else { "#e6f3ff" };
        page.rect(square.inset(-1.5), &format!(r#"rx="3" fill="{colour}""#));
        page.centred((square.center().x, square.y0 + 7.0), 5.0, INK, message!("print-lap", number = lap + 1));
    });
    sheets.group(message!("print-lap-markers"), MAX_CARS, Size::new(12.0, 12.0), |page, square, car| {
        page.rect(square.inset(-1.2), &format!(r#"rx="5" fill="{INK}""#));
        page.centred(square.center(), 5.0, "#fff", car + 1);
    });
    let shortcut_tokens = if options.shortcuts { 2 * MAX_CARS } else { 0 };
    sheets.group(
        message!("print-shortcut-tokens", count = 2),
        shortcut_tokens,
        Size::new(TOKEN, TOKEN),
        |page, square, _| {
            let Point { x, y } = square.center();
            page.rect(square.inset(-1.5), r##"rx="3" fill="#e3b57f""##);
            page.line(
                &format!("M{x} {y}m-5 -7l4.5 4.5 -4.5 4.5m6 -9l4.5 4.5 -4.5 4.5"),
                1.8,
                r#"stroke-linecap="round" stroke-linejoin="round""#,
            );
            page.centred((x, y + 6.5), 3.4, INK, message!("print-shortcut"));
        },
    );
    sheets.pages
}

/// Groups of pieces, one under another, over as many pages as they take.
struct Sheets {
    pages: Vec<Page>,
    y: f64,
}

impl Sheets {
    fn group(&mut self, title: Message, count: usize, piece: Size, draw: impl Fn(&mut Page, Rect, usize)) {
        const TITLE: f64 = 9.0;
        let size = self.pages[0].size;
        let columns = ((size.width - 2.0 * MARGIN) / piece.width) as usize;
        for first in (0..count).step_by(columns) {
            let above = if first == 0 { TITLE } else { 0.0 };
            if self.y + above + piece.height > size.height - MARGIN {
                self.pages.push(Page::new(size));
                self.y = MARGIN;
            }
            let page = self.pages.last_mut().expect("there is a first page");
            self.y += above;
            if first == 0 {
                page.heading((MARGIN, self.y - 2.5), 4.0, &title);
            }
            for index in first..count.min(first + columns) {
                let square =
                    Rect::from_origin_size((MARGIN + (index - first) as f64 * piece.width, self.y), piece);
                page.rect(square, OUTLINE);
                draw(page, square, index);
            }
            self.y += piece.height;
        }
        self.y += 4.0;
    }
}
