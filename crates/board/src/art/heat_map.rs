//! The road without its scenery, with a colour on each space.

use heatkart_rules::{Options, Track};

use super::{Layers, features, lettering, surface, upright};
use crate::LayoutError;
use crate::geometry::Bounds;
use crate::landscape::Landscape;
use crate::svg::{put, text};

/// A board that is laid out once, and can be coloured many times.
///
/// ```
/// let track = heatkart_rules::Track::built_in("usa").unwrap();
/// let map = heatkart_board::HeatMap::new(&track, &Default::default()).unwrap();
/// assert!(map.paint(|space| ("teal".into(), format!("Space {space}"))).contains("Space 68"));
/// ```
pub struct HeatMap {
    bounds: Bounds,
    under: String,
    /// The outline of each space.
    spaces: Vec<String>,
    over: String,
}

impl HeatMap {
    /// With the parts of the kart modules that `options` puts in play, and the corners' numbers.
    pub fn new(track: &Track, options: &Options) -> Result<Self, LayoutError> {
        let (landscape, layers) = (Landscape::new(track, crate::layout::road(track)?), Layers::of(options));
        let mut under = lettering();
        surface::asphalt(&mut under, &landscape, "#e4dccb");
        features::tunnels(&mut under, &landscape);

        let mut over = String::from(r#"<g pointer-events="none">"#);
        if layers.shortcuts {
            features::shortcuts(&mut over, &landscape);
        }
        surface::markings(&mut over, &landscape);
        if layers.items {
            features::item_boxes(&mut over, &landscape);
        }
        surface::corners(&mut over, &landscape);
        for (number, [_, beside_sign, _]) in (1..).zip(&landscape.corners) {
            let label = format!(r#"<text y="7" font-size="20" fill="currentColor">C{number}</text>"#);
            upright(&mut over, *beside_sign, &label);
        }
        let space = |space: u16| landscape.road.stretch(space.into(), f64::from(space) + 1.0);
        let spaces = (0..track.spec().length).map(space).collect();
        Ok(Self { bounds: landscape.bounds.inflate(6.0, 6.0).into(), under, spaces, over: over + "</g></g>" })
    }

    /// An `svg` element. `paint` gives a space's colour, and the words for a pointer that rests on it.
    pub fn paint(&self, paint: impl Fn(usize) -> (String, String)) -> String {
        let Bounds { x, y, width, height } = self.bounds;
        let mut svg = format!(r#"<svg viewBox="{x} {y} {width} {height}">{}"#, self.under);
        for (space, outline) in self.spaces.iter().enumerate() {
            let (colour, words) = paint(space);
            put!(
                svg,
                r#"<path d="{outline}" fill="{}"><title>{}</title></path>"#,
                text(&colour),
                text(&words)
            );
        }
        svg + &self.over + "</svg>"
    }
}
