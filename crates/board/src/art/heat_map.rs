//! The road without its scenery, with a colour on each space.

use heatkart_rules::{Options, Track};

use super::{Layers, bridge, features, lettering, shortcuts, stroke, surface, upright};
use crate::LayoutError;
use crate::geometry::Bounds;
use crate::landscape::Landscape;
use crate::span::Span;
use crate::svg::{At, put, text};

/// A board that is laid out once, and can be coloured many times.
///
/// ```
/// let track = heatkart_rules::Track::built_in("usa").unwrap();
/// let map = heatkart_board::HeatMap::new(&track, &Default::default()).unwrap();
/// assert!(map.paint(|space| ("teal".into(), format!("Space {space}"))).contains("Space 68"));
/// ```
pub struct HeatMap {
    bounds: Bounds,
    /// From the ground up.
    coats: Vec<Coat>,
    top: String,
}

/// Spaces to colour, and the markup that lies under them.
struct Coat {
    under: String,
    /// Each with its outline.
    spaces: Vec<(usize, String)>,
}

impl HeatMap {
    /// With the parts of the kart modules that `options` puts in play, and the corners' numbers.
    pub fn new(track: &Track, options: &Options) -> Result<Self, LayoutError> {
        let (landscape, layers) = (Landscape::new(track, crate::layout::road(track)?), Layers::of(options));
        let mut map =
            Self { bounds: landscape.bounds.inflate(6.0, 6.0).into(), coats: Vec::new(), top: lettering() };
        map.level(&landscape, landscape.road.whole_lap(), "#e4dccb", layers);
        for (bridge, deck) in landscape.road.bridges.iter().zip(&landscape.decks) {
            let span = bridge::open(&mut map.top, bridge, deck);
            map.level(&landscape, span, bridge::FOOTWAY, layers);
            bridge::close(&mut map.top, &landscape, deck, layers);
        }
        if layers.shortcuts {
            map.top.push_str(r#"<g pointer-events="none">"#);
            shortcuts::draw(&mut map.top, &landscape, layers);
            map.top.push_str("</g>");
        }
        map.hidden_spaces(&landscape);
        map.top.push_str(r#"<g pointer-events="none">"#);
        surface::signs(&mut map.top, &landscape);
        for (number, site) in (1..).zip(&landscape.corners) {
            let label = format!(r#"<text y="7" font-size="20" fill="currentColor">C{number}</text>"#);
            upright(&mut map.top, site.token, &label);
        }
        map.top.push_str("</g></g>");
        Ok(map)
    }

    /// An `svg` element. `paint` gives a space's colour, and the words for a pointer that rests on it.
    pub fn paint(&self, paint: impl Fn(usize) -> (String, String)) -> String {
        let Bounds { x, y, width, height } = self.bounds;
        let mut svg = format!(r#"<svg viewBox="{x} {y} {width} {height}">"#);
        for coat in &self.coats {
            svg.push_str(&coat.under);
            for (space, outline) in &coat.spaces {
                let (colour, words) = paint(*space);
                put!(
                    svg,
                    r#"<path d="{outline}" fill="{}"><title>{}</title></path>"#,
                    text(&colour),
                    text(&words)
                );
            }
        }
        svg + &self.top + "</svg>"
    }

    fn level(&mut self, landscape: &Landscape, span: Span, verge: &str, layers: Layers) {
        surface::asphalt(&mut self.top, landscape, span, verge);
        features::tunnels(&mut self.top, landscape, span);
        self.coat(
            landscape,
            span.spaces().map(|at| (at, landscape.road.stretch(at.into(), f64::from(at + 1)))),
        );

        let svg = &mut self.top;
        svg.push_str(r#"<g pointer-events="none">"#);
        if layers.shortcuts {
            shortcuts::entries(svg, landscape, span);
        }
        surface::markings(svg, landscape, span);
        if layers.items {
            features::item_boxes(svg, landscape, span);
        }
        surface::corners(svg, landscape, span);
        svg.push_str("</g>");
    }

    /// A space under a bridge shows its colour in a disc on the deck.
    fn hidden_spaces(&mut self, landscape: &Landscape) {
        let middle = |at: i32| landscape.road.pose(f64::from(at) + 0.5).point;
        let is_hidden = |&at: &i32| {
            landscape.decks.iter().any(|deck| deck.depth(f64::from(at) + 0.5, middle(at)) > Some(0.0))
        };
        let hidden: Vec<i32> = (0..landscape.track.length()).filter(is_hidden).collect();
        let disc = |at| format!("M{}m-8 0a8 8 0 0 0 16 0a8 8 0 0 0-16 0", At(middle(at)));
        let discs: String = hidden.iter().copied().map(disc).collect();
        stroke(&mut self.top, &discs, "#fff", 3.0, r##"fill="#3d4556""##);
        self.coat(landscape, hidden.into_iter().map(|at| (at, disc(at))));
    }

    /// Lays colour over all that has been drawn.
    fn coat(&mut self, landscape: &Landscape, outlines: impl Iterator<Item = (i32, String)>) {
        let spaces = outlines.map(|(at, outline)| (landscape.track.space(at).into(), outline)).collect();
        self.coats.push(Coat { under: std::mem::take(&mut self.top), spaces });
    }
}
