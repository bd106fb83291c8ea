//! The one-sided pieces: a lap counter, a marker for each car, and shortcut tokens.

use heatkart_messages::message;
use heatkart_rules::{MAX_CARS, Numbers, Track};
use kurbo::{Point, Rect, Size};

use super::kit::Kit;
use super::page::{INK, MARGIN, Page, Sheets};
use super::tokens::{OUTLINE, TOKEN};
use super::{Order, Part};

pub fn pages(track: &Track, kit: &Kit, order: &Order) -> Vec<Page> {
    let mut sheets = Sheets::new(order.paper.size());
    let each = if kit.options.shortcuts { kit.ruleset.numbers().shortcut_tokens } else { 0 };
    if order.has(Part::Tokens) && kit.is_kart() {
        laps(&mut sheets, kit.options.laps.unwrap_or(track.spec().laps).into(), order);
        shortcut_tokens(&mut sheets, each, order);
    } else if order.has(Part::NewTokens) {
        shortcut_tokens(&mut sheets, each.saturating_sub(Numbers::default().shortcut_tokens), order);
    }
    sheets.pages.retain(|page| !page.svg.is_empty());
    sheets.pages
}

fn laps(sheets: &mut Sheets, laps: usize, order: &Order) {
    let low_ink = order.low_ink;
    let size = Size::new((sheets.size.width - 2.0 * MARGIN) / laps.clamp(4, 6) as f64 - 0.01, 56.0);
    group(sheets, &order.language.say(&message!("print-lap-counter")), laps, size, |page, square, lap| {
        page.plate(square.inset(-1.5), 3.0, if lap + 1 == laps { "#ffe3a1" } else { "#e6f3ff" }, low_ink);
        let name = order.language.say(&message!("print-lap", number = lap + 1));
        page.centred_within((square.center().x, square.y0 + 7.0), size.width - 5.0, 5.0, INK, name);
    });
    group(
        sheets,
        &order.language.say(&message!("print-lap-markers")),
        MAX_CARS,
        Size::new(12.0, 12.0),
        |page, square, car| {
            page.plate(square.inset(-1.2), 5.0, INK, low_ink);
            page.centred(square.center(), 5.0, if low_ink { INK } else { "#fff" }, &(car + 1).to_string());
        },
    );
}

fn shortcut_tokens(sheets: &mut Sheets, each: u8, order: &Order) {
    let title = order.language.say(&message!("print-shortcut-tokens", count = each));
    group(sheets, &title, usize::from(each) * MAX_CARS, Size::new(TOKEN, TOKEN), |page, square, _| {
        let Point { x, y } = square.center();
        page.plate(square.inset(-1.5), 3.0, "#e3b57f", order.low_ink);
        let chevrons = format!("M{x} {y}m-5 -7l4.5 4.5 -4.5 4.5m6 -9l4.5 4.5 -4.5 4.5");
        page.line(&chevrons, 1.8, r#"stroke-linecap="round" stroke-linejoin="round""#);
        page.centred_within(
            (x, y + 6.5),
            TOKEN - 5.0,
            3.4,
            INK,
            order.language.say(&message!("print-shortcut")),
        );
    });
}

/// Rows of pieces under a title.
fn group(sheets: &mut Sheets, title: &str, count: usize, piece: Size, draw: impl Fn(&mut Page, Rect, usize)) {
    const TITLE: f64 = 11.0;
    let columns = ((sheets.size.width - 2.0 * MARGIN) / piece.width) as usize;
    for first in (0..count).step_by(columns) {
        let above = if first == 0 { TITLE } else { 0.0 };
        let (page, y) = sheets.take(above + piece.height);
        if first == 0 {
            page.heading((MARGIN, y + above - 2.5), 4.0, title);
        }
        for index in first..count.min(first + columns) {
            let square =
                Rect::from_origin_size((MARGIN + (index - first) as f64 * piece.width, y + above), piece);
            page.rect(square, OUTLINE);
            draw(page, square, index);
        }
    }
}
