//! The picture of a board: the one source for the browser, SVG files and print.

mod bridge;
mod features;
mod ground;
mod heat_map;
mod item;
mod paths;
pub mod picture;
mod piles;
mod scenery;
mod shortcuts;
mod surface;
mod theme;

use heatkart_rules::Options;

pub use heat_map::HeatMap;
pub use item::{ITEM_BOX, item_picture, named_item_picture, shield_picture};
pub use piles::{set_colour, set_name};
pub use theme::Theme;

use crate::landscape::{Landscape, Title};
use crate::span::Span;
use crate::svg::{At, put, short, text};

/// Which of the kart modules' parts to draw.
#[derive(Clone, Copy)]
pub struct Layers {
    pub items: bool,
    pub shortcuts: bool,
}

impl Layers {
    /// An item may open a shortcut even when the Shortcuts module is off.
    pub fn of(options: &Options) -> Self {
        Self { items: options.items, shortcuts: options.shortcuts || options.items }
    }
}

/// The road's symbols, and the opening of a group that sets the type.
fn lettering() -> String {
    let symbols = include_str!("../../art/road.svg");
    format!(
        r#"<defs>{symbols}</defs><g class="lettering" font-family="Rubik, sans-serif" font-weight="700" text-anchor="middle" fill="none">"#
    )
}

pub const LOW_INK: &str = include_str!("../../art/low-ink.css");

/// SVG elements, from the ground up.
pub fn board(landscape: &Landscape, layers: Layers) -> String {
    let theme = Theme::of(landscape.track);
    let mut svg = lettering();
    scenery::draw(&mut svg, landscape, theme);
    picture::draw(&mut svg, landscape, false);
    course(&mut svg, landscape, theme.verge, layers);
    picture::draw(&mut svg, landscape, true);
    svg + "</g>"
}

/// The same on bare paper. Its style sheet would spoil any other drawing in the same document.
pub fn low_ink_board(landscape: &Landscape, layers: Layers) -> String {
    let mut svg = format!("<style>{LOW_INK}</style>{}", lettering());
    course(&mut svg, landscape, "none", layers);
    svg + "</g>"
}

/// All but the scenery.
fn course(svg: &mut String, landscape: &Landscape, verge: &str, layers: Layers) {
    level(svg, landscape, landscape.road.whole_lap(), verge, layers);
    for (bridge, deck) in landscape.road.bridges.iter().zip(&landscape.decks) {
        let span = bridge::open(svg, bridge, deck);
        level(svg, landscape, span, bridge::FOOTWAY, layers);
        bridge::close(svg, landscape, deck, layers);
    }
    if layers.shortcuts {
        shortcuts::draw(svg, landscape, layers);
    }
    surface::signs(svg, landscape);
    piles::draw(svg, landscape);
    title(svg, landscape, Theme::of(landscape.track));
}

/// A span of the road with all that lies on it. The whole lap is drawn first, and then each bridge over it.
fn level(svg: &mut String, landscape: &Landscape, span: Span, verge: &str, layers: Layers) {
    surface::asphalt(svg, landscape, span, verge);
    features::tunnels(svg, landscape, span);
    ground::draw(svg, landscape, span);
    if layers.shortcuts {
        shortcuts::entries(svg, landscape, span);
    }
    surface::markings(svg, landscape, span);
    features::legend_lines(svg, landscape, span);
    if layers.items {
        features::item_boxes(svg, landscape, span);
    }
    surface::corners(svg, landscape, span);
}

fn title(svg: &mut String, landscape: &Landscape, theme: &Theme) {
    /// From this width, over the size of the type, a wider font in Rubik's place would run onto the road.
    const LONG: f64 = 12.0;
    let Title { ref line, point, size } = landscape.title;
    let (at, edge, name) = (At(point), short(size / 5.0), text(&line.words));
    let held = if line.width > LONG {
        format!(r#" textLength="{}" lengthAdjust="spacingAndGlyphs""#, short(line.width * size))
    } else {
        String::new()
    };
    put!(
        svg,
        r#"<g transform="translate({at}) skewX(-10)" font-size="{}" stroke-linejoin="round">"#,
        short(size)
    );
    for (drop, fill) in [(0.43, theme.ink), (0.35, "#fff")] {
        put!(
            svg,
            r#"<text y="{}" fill="{fill}" stroke="{}" stroke-width="{edge}" paint-order="stroke"{held}>{name}</text>"#,
            short(drop * size),
            theme.ink
        );
    }
    svg.push_str("</g>");
}

/// Strokes a path. `more` is further attributes.
fn stroke(svg: &mut String, path: &str, colour: &str, width: f64, more: &str) {
    if !path.is_empty() {
        put!(svg, r#"<path d="{path}" stroke="{colour}" stroke-width="{}" {more}/>"#, short(width));
    }
}

/// Puts `markup` at a point, where it stays upright when the board is turned.
fn upright(svg: &mut String, point: kurbo::Point, markup: &str) {
    put!(svg, r#"<g transform="translate({})"><g class="upright">{markup}</g></g>"#, At(point));
}
