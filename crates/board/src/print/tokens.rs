//! Item tokens, with their backs.

use std::iter::repeat_n;

use heatkart_messages::message;
use heatkart_rules::{ItemCount, ItemSet};
use kurbo::{Point, Rect};

use super::kit::{Kit, KitItem};
use super::page::{INK, MARGIN, Page};
use super::{Order, Part};
use crate::art::{ITEM_BOX, set_colour, set_name, shield_picture};
use crate::typeface::Line;

/// The side of a token. Fronts touch, so that one cut makes two edges.
pub const TOKEN: f64 = 24.0;
pub const OUTLINE: &str = r##"fill="none" stroke="#8b8fa3" stroke-width=".2""##;
/// Of Set A. Set B, which is about twice its size, gets twice as many.
const BLANK_ROWS: usize = 2;

/// One item token. A blank one has no item.
type Token<'a> = (Option<&'a KitItem<'a>>, ItemSet);

/// Pages of item tokens, each followed by its backs, mirrored for turning on the long edge.
pub fn two_sided(kit: &Kit, order: &Order) -> Vec<Page> {
    let size = order.paper.size();
    let fitting = |length: f64| ((length - 2.0 * MARGIN) / TOKEN) as usize;
    let (columns, rows) = (fitting(size.width), fitting(size.height - 8.0));
    let wanted = |item: &KitItem| match (order.has(Part::Tokens), order.has(Part::NewTokens)) {
        (true, _) => item.count,
        (false, true) => item.lacking,
        (false, false) => ItemCount::default(),
    };
    let mut tokens: Vec<Token> = Vec::new();
    for set in [ItemSet::A, ItemSet::B] {
        for item in &kit.items {
            let ItemCount { a, b } = wanted(item);
            tokens.extend(repeat_n((Some(item), set), if set == ItemSet::A { a } else { b }.into()));
        }
    }
    if order.has(Part::Blanks) {
        tokens.extend(repeat_n((None, ItemSet::A), BLANK_ROWS * columns));
        tokens.extend(repeat_n((None, ItemSet::B), 2 * BLANK_ROWS * columns));
    }
    tokens.chunks(columns * rows).flat_map(|tokens| sheet(tokens, columns, order)).collect()
}

fn sheet(tokens: &[Token], columns: usize, order: &Order) -> [Page; 2] {
    let size = order.paper.size();
    let (mut fronts, mut backs) = (Page::new(size), Page::new(size));
    let (left, y) = ((size.width - columns as f64 * TOKEN) / 2.0, MARGIN + 3.0);
    let title = if tokens[0].0.is_some() { message!("print-fronts") } else { message!("print-blanks") };
    fronts.heading((left, y), 4.0, &order.language.say(&title));
    fronts.write(
        (size.width - left, y),
        2.8,
        r#"text-anchor="end""#,
        &order.language.say(&message!("print-two-sided")),
    );
    backs.heading((left, y), 4.0, &order.language.say(&message!("print-backs")));
    for (index, &(item, set)) in tokens.iter().enumerate() {
        let corner =
            (left + (index % columns) as f64 * TOKEN, MARGIN + 8.0 + (index / columns) as f64 * TOKEN);
        let square = Rect::from_origin_size(corner, (TOKEN, TOKEN));
        let middle = square.center();
        fronts.rect(square, OUTLINE);
        item.into_iter().for_each(|item| front(&mut fronts, middle, item, order));
        back(&mut backs, Point::new(size.width - middle.x, middle.y), set, order);
    }
    [fronts, backs]
}

fn front(page: &mut Page, middle: Point, item: &KitItem, order: &Order) {
    page.picture(middle - (0.0, 2.0), 15.5, &item.picture);
    label(page, middle + (0.0, 8.4), &item.name);
    if let Some(shield) = item.rule.shield {
        page.picture(middle + (8.4, -8.4), 5.5, shield_picture(shield));
    }
    if let uses @ 2.. = item.rule.uses {
        page.centred(middle - (8.6, 9.0), 3.2, INK, &order.language.say(&message!("print-uses", uses)));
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
fn back(page: &mut Page, middle: Point, set: ItemSet, order: &Order) {
    let (square, colour) = (Rect::from_center_size(middle, (TOKEN - 5.0, TOKEN - 5.0)), set_colour(set));
    let (name, room) = (order.language.say(&set_name(set)), square.width() - 2.0);
    page.plate(square, 4.0, colour, order.low_ink);
    if order.low_ink {
        return page.centred_within(middle, room, 4.6, colour, name);
    }
    page.picture(middle - (0.0, 2.5), 11.5, ITEM_BOX);
    page.centred_within(middle + (0.0, 5.8), room, 3.8, "#fff", name);
}
