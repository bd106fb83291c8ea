//! What lies on the asphalt: water and gravel.

use std::ops::Range;

use heatkart_messages::{Message, message};
use heatkart_rules::{Side, Track};

use crate::landscape::Landscape;
use crate::road::{self, LANE, Road};
use crate::span::Span;
use crate::svg::{put, tip};

/// How the spots look that have just this on them.
struct Cover {
    flooded: bool,
    gravel: bool,
    tip: fn() -> Message,
    edge: &'static str,
    colour: &'static str,
    patterns: &'static [&'static str],
}

const COVERS: [Cover; 3] = [
    Cover {
        flooded: false,
        gravel: true,
        tip: || message!("picture-gravel"),
        edge: "#c4ab82",
        colour: "#7c6447",
        patterns: &["pebbles"],
    },
    Cover {
        flooded: true,
        gravel: false,
        tip: || message!("picture-flooded"),
        edge: "#8fd3f7",
        colour: "#2c7fc4",
        patterns: &["ripples"],
    },
    Cover {
        flooded: true,
        gravel: true,
        tip: || message!("picture-flooded-gravel"),
        edge: "#8fd3f7",
        colour: "#437fa6",
        patterns: &["pebbles", "ripples"],
    },
];

pub fn draw(svg: &mut String, landscape: &Landscape, span: Span) {
    let (track, road) = (landscape.track, &landscape.road);
    if span.is_lap() && !track.spec().gravel.is_empty() {
        put!(svg, "<defs>{}</defs>", include_str!("../../art/ground.svg"));
    }
    let spaces: Vec<i32> = span.spaces().collect();
    for cover in &COVERS {
        let area = cover.area(track, road, &spaces);
        if area.is_empty() {
            continue;
        }
        put!(svg, "<g {}>", tip((cover.tip)()));
        // The fill hides the edge's inner half, and with it the seams between strips.
        put!(svg, r#"<path d="{area}" stroke="{}" stroke-width="3" stroke-linejoin="round"/>"#, cover.edge);
        put!(svg, r#"<path d="{area}" fill="{}"/>"#, cover.colour);
        for pattern in cover.patterns {
            put!(svg, r#"<path d="{area}" fill="url(#hk-{pattern})"/>"#);
        }
        svg.push_str("</g>");
    }
}

impl Cover {
    /// Path data round its spots on `spaces`, which follow each other.
    fn area(&self, track: &Track, road: &Road, spaces: &[i32]) -> String {
        let mut area = String::new();
        for run in spaces.chunk_by(|&a, &b| self.strips(track, a) == self.strips(track, b)) {
            let (from, to) = (f64::from(run[0]), f64::from(run[run.len() - 1] + 1));
            for strip in self.strips(track, run[0]) {
                let [left, right] =
                    [strip.start, strip.end].map(|edge| f64::from(edge) * LANE - road.half_width);
                put!(area, "{}L{}Z", road.line(from, to, right), &road.line(to, from, left)[1..]);
            }
        }
        area
    }

    /// The neighbouring spots that it covers on one space, counted from the driver's left.
    fn strips(&self, track: &Track, at: i32) -> Vec<Range<u8>> {
        let covers = |&from_left: &u8| {
            let lane = match road::race_line(track, at) {
                Side::Left => from_left,
                Side::Right => track.lanes() - 1 - from_left,
            };
            let surface = track.surface(at, lane as i8);
            (surface.flooded, surface.gravel) == (self.flooded, self.gravel)
        };
        let spots: Vec<u8> = (0..track.lanes()).filter(covers).collect();
        spots.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[run.len() - 1] + 1).collect()
    }
}

#[cfg(test)]
mod tests;
