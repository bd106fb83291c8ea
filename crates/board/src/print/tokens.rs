//! The pieces to cut out: item tokens with their backs, shortcut tokens and a lap counter.

use heatkart_messages::{Message, message};
use heatkart_rules::{ItemSet, MAX_CARS, Track};
use kurbo::{Point, Rect, Size};

use super::kit::{Kit, KitItem};
use super::page::{INK, MARGIN, Page, Sheets};
use crate::art::{ITEM_BOX, shield_picture};
use crate::typeface::Line;

/// The side of a token. Fronts touch, so that one cut makes two edges.
const TOKEN: f64 = 24.0;
const OUTLINE: &str = r##"fill="none" stroke="#8b8fa3" stroke-width=".2""##;

/// Pages of item tokens, each followed by its backs, mirrored for turning on the long edge.
pub fn items(kit: &Kit, size: Size) -> Vec<Page> {
    let of_set = |set: ItemSet| {
        kit.items.iter().flat_map(move |item| {
            std::iter::repeat_n(
                (item, set),
                if set == ItemSet::A { item.count.a } else { item.count.b }.into(),
            )
        })
    };
    let tokens: Vec<_> = of_set(ItemSet::A).chain(of_set(ItemSet::B)).collect();
    let fitting = |length: f64| ((length - 2.0 * MARGIN) / TOKEN) as usize;
    let (columns, rows) = (fitting(size.width), fitting(size.height - 8.0));
    let sheet = |tokens: &[(&KitItem, ItemSet)]| {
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
            front(&mut fronts, square(index), item);
            back(&mut backs, Point::new(size.width - middle.x, middle.y), set);
        }
        [fronts, backs]
    };
    tokens.chunks(columns * rows).flat_map(sheet).collect()
}

fn front(page: &mut Page, square: Rect, item: &KitItem) {
    let middle = square.center();
    page.rect(square, OUTLINE);
    page.picture(middle - (0.0, 2.0), 15.5, &item.picture);
    label(page, middle + (0.0, 8.4), &item.name);
    if let Some(shield) = item.rule.shield {
        page.picture(middle + (8.4, -8.4), 5.5, shield_picture(shield));
    }
    if let uses @ 2.. = item.rule.uses {
        page.centred(middle - (8.6, 9.0), 3.2, INK, message!("print-uses", uses));
    }
}

/// A long name takes two lines, parted at the space nearest its middle.
fn label(page: &mut Page, middle: Point, name: &Line) {
    const ROOM: f64 = TOKEN - 2.0;
    const SMALL: f64 = 2.3;
    let (words, size) = (&name.words, name.size_within(ROOM, 2.9));
    let spaces = words.match_indices(' ').map(|(index, _)| index).filter(|_| size < SMALL);
    let Some(space) = spaces.min_by_key(|index| index.abs_diff(words.len() / 2)) else {
        return page.centred(middle, size, INK, words);
    };
    let lines = [&words[..space], &words[space + 1..]].map(|half| Line::estimated(half.to_owned()));
    let size = lines.iter().fold(SMALL, |size, line| line.size_within(ROOM, size));
    for (line, down) in lines.iter().zip([-1.3, 1.3]) {
        page.centred(middle + (0.0, down), size, INK, &line.words);
    }
}

/// White round the edge, so that a printer which shifts the back by a millimetre marks no token.
fn back(page: &mut Page, middle: Point, set: ItemSet) {
    let (letter, colour) = if set == ItemSet::A { ("A", "#1f7fe0") } else { ("B", "#e0582a") };
    page.rect(
        Rect::from_center_size(middle, (TOKEN - 5.0, TOKEN - 5.0)),
        &format!(r#"rx="4" fill="{colour}""#),
    );
    page.picture(middle - (0.0, 2.5), 11.5, ITEM_BOX);
    page.centred(middle + (0.0, 5.8), 3.8, "#fff", message!("print-set", letter));
}

/// The lap counter, a marker for each car, and the shortcut tokens of each.
pub fn counters(track: &Track, kit: &Kit, size: Size) -> Vec<Page> {
    let mut sheets = Sheets::new(size);
    let laps = usize::from(kit.options.laps.unwrap_or(track.spec().laps));
    let lap_size = Size::new((size.width - 2.0 * MARGIN) / laps.clamp(4, 6) as f64 - 0.01, 56.0);
    group(&mut sheets, message!("print-lap-counter"), laps, lap_size, |page, square, lap| {
        let colour = if lap + 1 == laps { "#ffe3a1" } else { "#e6f3ff" };
        page.rect(square.inset(-1.5), &format!(r#"rx="3" fill="{colour}""#));
        page.centred((square.center().x, square.y0 + 7.0), 5.0, INK, message!("print-lap", number = lap + 1));
    });
    group(
        &mut sheets,
        message!("print-lap-markers"),
        MAX_CARS,
        Size::new(12.0, 12.0),
        |page, square, car| {
            page.rect(square.inset(-1.2), &format!(r#"rx="5" fill="{INK}""#));
            page.centred(square.center(), 5.0, "#fff", car + 1);
        },
    );
    let each = if kit.options.shortcuts { kit.ruleset.numbers().shortcut_tokens } else { 0 };
    group(
        &mut sheets,
        message!("print-shortcut-tokens", count = each),
        usize::from(each) * MAX_CARS,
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

/// Rows of pieces under a title.
fn group(
    sheets: &mut Sheets,
    title: Message,
    count: usize,
    piece: Size,
    draw: impl Fn(&mut Page, Rect, usize),
) {
    const TITLE: f64 = 11.0;
    let columns = ((sheets.size.width - 2.0 * MARGIN) / piece.width) as usize;
    for first in (0..count).step_by(columns) {
        let above = if first == 0 { TITLE } else { 0.0 };
        let (page, y) = sheets.take(above + piece.height);
        if first == 0 {
            page.heading((MARGIN, y + above - 2.5), 4.0, &title);
        }
        for index in first..count.min(first + columns) {
            let square =
                Rect::from_origin_size((MARGIN + (index - first) as f64 * piece.width, y + above), piece);
            page.rect(square, OUTLINE);
            draw(page, square, index);
        }
    }
}
