//! The first page: the assembly map, how to print, and the credits.

use std::ops::RangeInclusive;

use heatkart_rules::{Options, Track};
use kurbo::{Rect, Size, TranslateScale};

use super::name::Name;
use super::page::{INK, MARGIN, Page};
use super::tiles::{OVERLAP, Tiling};

const HEAT: &str = "An unofficial fan project. Heat: Pedal to the Metal is by Asger Harding Granerud and Daniel \
    Skjold Pedersen, and is published by Days of Wonder. You need that game to play on this board.";
const KART: &str = "Super Kart Mode and its Baby Park board are by GreenyRob85, playtested by AlyLouYeah, and are \
    not for commercial use. Baby Park’s numbers and the standard item mix are a reconstruction.";
const ART: &str = "Laid out and drawn by heatkart. The type is Rubik, under the SIL Open Font License.";

pub fn page(
    track: &Track,
    name: &Name,
    options: &Options,
    tiling: &Tiling,
    duplex: Option<RangeInclusive<usize>>,
    size: Size,
) -> Page {
    let (spec, mut page) = (track.spec(), Page::new(size));
    let width = size.width - 2.0 * MARGIN;
    let mut y = title(&mut page, name, width);
    let facts = format!(
        "Spaces: {} · Lanes: {} · Corners: {} · Laps: {} · Heat cards: {} · Stress cards: {}",
        spec.length,
        spec.lanes,
        spec.corners.len(),
        options.laps.unwrap_or(spec.laps),
        spec.heat,
        spec.stress
    );
    page.write((MARGIN, y), 4.0, "", &facts);
    y = map(&mut page, tiling, Rect::new(MARGIN, y + 7.0, MARGIN + width, size.height - 122.0)) + 12.0;

    page.heading((MARGIN, y), 5.0, "Making the board");
    y += 7.0;
    for (number, step) in steps(tiling, duplex).iter().enumerate() {
        page.heading((MARGIN, y), 3.6, &format!("{}", number + 1));
        y = page.paragraph((MARGIN + 5.0, y), 3.6, step) + 1.5;
    }
    page.ruler(MARGIN + 5.0, y + 4.0);

    y = size.height - MARGIN - 24.0;
    page.heading((MARGIN, y - 5.5), 4.0, "Credits");
    let is_baby_park = spec.name.to_lowercase().contains("baby park");
    for credit in [HEAT, KART, ART]
        .into_iter()
        .filter(|&credit| credit != KART || is_baby_park || super::is_kart(options))
    {
        y = page.paragraph((MARGIN, y), 3.0, credit) + 1.0;
    }
    page
}

/// The name, and what had to be replaced in it. Returns the height of the next line.
fn title(page: &mut Page, name: &Name, width: f64) -> f64 {
    const SMALLEST: f64 = 2.5;
    const TOP: f64 = 26.0;
    let size = name.line.size_within(width, 12.0);
    let mut y = TOP + 8.0;
    if size < SMALLEST {
        y = page.paragraph((MARGIN, TOP), 3.6, &name.line.words) + 3.0;
    } else {
        page.heading((MARGIN, TOP), size, &name.line.words);
    }
    name.note.as_ref().map_or(y, |note| page.paragraph((MARGIN, y - 1.0), 3.0, note) + 3.0)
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
        page.rect(part, r##"fill="none" stroke="#fff" stroke-width=".4""##);
        page.rect(tag, r##"fill="#fff""##);
        page.centred(tag.center(), size, INK, &number.to_string());
    }
    (shrink * board).y1
}

fn steps(tiling: &Tiling, duplex: Option<RangeInclusive<usize>>) -> Vec<String> {
    let size = format!("{:.0} × {:.0} cm", tiling.board.width() / 10.0, tiling.board.height() / 10.0);
    let mut steps = vec![
        "Print one-sided, at actual size (100%), not “fit to page”. The ruler below must measure 100 mm."
            .to_owned(),
    ];
    if let sheets @ 2.. = tiling.tiles.len() {
        steps.push(format!(
            "Pages 2 to {} are the board. Trim the top and the left of each at its crop marks.",
            sheets + 1
        ));
        steps.push(format!(
            "In the order of the map, glue each sheet {OVERLAP} mm over its neighbours, with its trimmed edges on \
             their dashed marks. Then trim the outside. The board measures {size}."
        ));
    } else {
        steps.push(format!("Page 2 is the board, which measures {size}. Trim it at the crop marks."));
    }
    steps.extend(duplex.map(|pages| {
        format!(
            "Pages {} {} {} are the item tokens. Print those on card, two-sided and turned on the long edge, and \
             cut along the lines of the fronts.",
            pages.start(),
            if pages.start() + 1 == *pages.end() { "and" } else { "to" },
            pages.end()
        )
    }));
    steps
}
