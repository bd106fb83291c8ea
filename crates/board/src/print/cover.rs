//! The first page: the assembly map, how to print, and the credits.

use std::ops::RangeInclusive;

use heatkart_messages::{Language, Message, message};
use heatkart_rules::Track;
use kurbo::{Rect, Size, TranslateScale};

use super::kit::Kit;
use super::name::Name;
use super::page::{INK, MARGIN, Page};
use super::tiles::{OVERLAP, Tiling};

pub fn page(
    track: &Track,
    name: &Name,
    kit: &Kit,
    tiling: &Tiling,
    duplex: Option<RangeInclusive<usize>>,
    size: Size,
) -> Page {
    let (spec, mut page) = (track.spec(), Page::new(size));
    let width = size.width - 2.0 * MARGIN;
    let mut y = title(&mut page, name, width, kit.language);
    let facts = message!(
        "print-facts",
        spaces = spec.length,
        lanes = spec.lanes,
        corners = spec.corners.len(),
        laps = kit.options.laps.unwrap_or(spec.laps),
        heat = spec.heat,
        stress = spec.stress
    );
    page.across(y, 4.0, &kit.language.say(&facts));
    y = map(&mut page, tiling, Rect::new(MARGIN, y + 7.0, MARGIN + width, size.height - 122.0)) + 12.0;

    page.heading((MARGIN, y), 5.0, &kit.language.say(&message!("print-making")));
    y += 7.0;
    for (number, step) in steps(tiling, duplex).into_iter().enumerate() {
        page.heading((MARGIN, y), 3.6, &(number + 1).to_string());
        y = page.paragraph((MARGIN + 5.0, y), 3.6, &kit.language.say(&step)) + 1.5;
    }
    page.ruler(MARGIN + 5.0, y + 4.0);

    y = size.height - MARGIN - 24.0;
    page.heading((MARGIN, y - 5.5), 4.0, &kit.language.say(&message!("print-credits")));
    let is_baby_park = spec.name.to_lowercase().contains("baby park");
    let kart = (is_baby_park || kit.is_kart()).then(|| message!("print-credit-kart"));
    for credit in
        [Some(message!("print-credit-heat")), kart, Some(message!("print-credit-art"))].into_iter().flatten()
    {
        y = page.paragraph((MARGIN, y), 3.0, &kit.language.say(&credit)) + 1.0;
    }
    page
}

/// In the margins of the first page, where there is no cover.
pub fn small_print(page: &mut Page, name: &Name, language: Language) {
    let height = page.size.height;
    let lines = [(name.note(), MARGIN - 4.0), (Some(message!("print-credit-short")), height - MARGIN + 5.0)];
    for (words, y) in lines.into_iter().filter_map(|(words, y)| Some((words?, y))) {
        page.across(y, 2.6, &language.say(&words));
    }
}

/// The name, and what had to be replaced in it. Returns the height of the next line.
fn title(page: &mut Page, name: &Name, width: f64, language: Language) -> f64 {
    const SMALLEST: f64 = 2.5;
    const TOP: f64 = 26.0;
    let size = name.line.size_within(width, 12.0);
    let mut y = TOP + 8.0;
    if size < SMALLEST {
        y = page.paragraph((MARGIN, TOP), 3.6, &name.line.words) + 3.0;
    } else {
        page.heading((MARGIN, TOP), size, &name.line.words);
    }
    name.note().map_or(y, |note| page.paragraph((MARGIN, y - 1.0), 3.0, &language.say(&note)) + 3.0)
}

/// The whole board with its sheets marked. Returns where it ends.
fn map(page: &mut Page, tiling: &Tiling, within: Rect) -> f64 {
    let board = tiling.board;
    let scale = (within.width() / board.width()).min(within.height() / board.height());
    let shrink = TranslateScale::new(within.origin().to_vec2() - board.origin().to_vec2() * scale, scale);
    page.window = Some((board, shrink * board));
    for (number, &tile) in (1..).zip(&tiling.tiles).filter(|_| tiling.tiles.len() > 1) {
        let part = shrink * tile;
        let size = (scale * 22.0).min(4.0);
        let tag = Rect::from_origin_size(part.origin(), (2.4 * size, 1.6 * size));
        page.rect(part, r##"fill="none" stroke="#1b1830" stroke-width=".3""##);
        page.rect(tag, r##"fill="#fff""##);
        page.centred(tag.center(), size, INK, &number.to_string());
    }
    (shrink * board).y1
}

fn steps(tiling: &Tiling, duplex: Option<RangeInclusive<usize>>) -> Vec<Message> {
    let Size { width, height } = (tiling.board.size() / 10.0).round();
    let mut steps = vec![message!("print-step-actual-size")];
    if let sheets @ 2.. = tiling.tiles.len() {
        steps.push(message!("print-step-trim", last = sheets + 1));
        steps.push(message!("print-step-glue", overlap = OVERLAP, width, height));
    } else {
        steps.push(message!("print-step-single", width, height));
    }
    steps.extend(tiling.has_bridges.then(|| message!("print-step-bridge")));
    steps.extend(duplex.map(|pages| {
        message!("print-step-tokens", first = *pages.start(), last = *pages.end(), count = pages.count())
    }));
    steps
}
