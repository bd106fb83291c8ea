//! A bridge: its shadow, its parapets, and the traces on its deck of the spaces that it hides.

use std::f64::consts::PI;
use std::hash::{DefaultHasher, Hash, Hasher};

use heatkart_messages::message;
use kurbo::Vec2;

use super::{Layers, features, stroke, surface};
use crate::landscape::Landscape;
use crate::road::{Bridge, PARAPET};
use crate::roof::Roof;
use crate::span::Span;
use crate::svg::{At, polyline, put, short, tip};

/// The verge of a bridge. It is frosted glass, so water or gravel on the road below shows through it.
pub const FOOTWAY: &str = "#f4f7fcb0";
const GIRDER: f64 = PARAPET - 1.0;
/// Where the shadow of the top of a bridge falls.
const SHADOW: Vec2 = Vec2::new(5.0, 9.0);

/// Begins a bridge. Draw the span that it returns, which is trimmed to the deck, and then `close` it.
pub fn open(svg: &mut String, bridge: &Bridge, deck: &Roof) -> Span {
    shadow(svg, deck, 1.0);
    open_within(svg, deck, "road");
    bridge.deck.grown(0.5)
}

pub fn close(svg: &mut String, landscape: &Landscape, deck: &Roof, layers: Layers) {
    svg.push_str("</g>");
    traces(svg, landscape, deck, layers);
    parapets(svg, deck);
}

/// It is widest in the middle, so that the roof seems to rise and fall. A bridge's `height` is 1.
pub fn shadow(svg: &mut String, roof: &Roof, height: f64) {
    let rise =
        |index: usize| height * (PI * index as f64 / (roof.poses.len() - 1) as f64).sin().max(0.0).sqrt();
    for (spread, fall) in [(10.0, 1.0), (8.0, 0.85), (6.0, 0.65), (4.5, 0.4), (3.0, 0.1)] {
        let beside = |side: f64| {
            let cast = roof.poses.iter().enumerate().map(|(index, pose)| {
                pose.beside(side * (roof.half_width + spread * rise(index))) + SHADOW * fall * rise(index)
            });
            // It ends under the parapet, or it would darken the glass.
            let edge = roof.poses.iter().rev().map(|pose| pose.beside(side * (roof.half_width - PARAPET)));
            polyline(cast.chain(edge)) + "Z"
        };
        let outline = beside(1.0) + &beside(-1.0);
        put!(svg, r##"<path d="{outline}" fill="#0b1020" fill-opacity=".09" pointer-events="none"/>"##);
    }
}

/// A painted girder along each side, with a stone pier at each end.
fn parapets(svg: &mut String, deck: &Roof) {
    let middle = deck.half_width - GIRDER / 2.0;
    let girders =
        [middle, -middle].map(|across| polyline(deck.poses.iter().map(|pose| pose.beside(across)))).concat();
    put!(svg, r#"<g {} stroke-linejoin="round">"#, tip(message!("picture-bridge")));
    stroke(svg, &girders, "#000", GIRDER + 1.4, r#"stroke-opacity=".25" transform="translate(.8 1.4)""#);
    stroke(svg, &girders, "#6e1d17", GIRDER + 1.4, "");
    stroke(svg, &girders, "#e2492f", GIRDER, "");
    stroke(svg, &girders, "#ff8f6b", 1.0, r#"transform="translate(-.4 -.7)""#);
    let posts = r#"stroke-dasharray="0 12" stroke-linecap="round""#;
    stroke(svg, &girders, "#6e1d17", GIRDER + 2.0, posts);
    stroke(svg, &girders, "#ffd98a", GIRDER - 0.4, posts);
    for end in [deck.poses[0], deck.poses[deck.poses.len() - 1]] {
        let degrees = short(end.heading.to_degrees());
        for at in [1.0, -1.0].map(|side| At(end.beside(side * deck.half_width))) {
            put!(svg, r##"<use href="#hk-pier" transform="translate({at}) rotate({degrees})"/>"##);
        }
    }
    svg.push_str("</g>");
}

/// The spaces under a roof show through it in dashes, so that they can be counted and a car can be stood on them.
pub fn traces(svg: &mut String, landscape: &Landscape, roof: &Roof, layers: Layers) {
    let road = &landscape.road;
    open_within(svg, roof, "traces");
    svg.push_str(r#"<g pointer-events="none">"#);
    for span in roof.under.iter().map(|span| span.grown(0.5)) {
        svg.push_str(r#"<g opacity=".5">"#);
        surface::start_line(svg, road, span);
        features::legend_lines(svg, landscape, span);
        if layers.items {
            features::item_boxes(svg, landscape, span);
        }
        svg.push_str("</g>");

        let edges = [1.0, -1.0].map(|side| road.follow(span, side * road.half_width));
        let lines: String = span.spaces().map(|at| road.rung(at.into())).chain(edges).collect();
        stroke(svg, &lines, "#0b1020", 2.0, r#"stroke-opacity=".3""#);
        stroke(svg, &lines, "#fff", 1.1, r#"stroke-dasharray="2.2 2""#);
        let corners: String = surface::corner_lines(landscape, span).map(|(_, line)| line).collect();
        stroke(svg, &corners, surface::CORNER_LINE, 3.0, r#"stroke-dasharray="4 2""#);
        let pale = r##"fill="#fff" stroke="#262c39" stroke-width="1.6" paint-order="stroke" opacity=".75""##;
        surface::countdown(svg, landscape, span, pale);
    }
    svg.push_str("</g></g>");
}

/// Opens a group that is trimmed to a roof. Several boards may share a page, so its id comes from the roof's shape.
fn open_within(svg: &mut String, roof: &Roof, purpose: &str) {
    let (path, mut hasher) = (roof.path(), DefaultHasher::new());
    path.hash(&mut hasher);
    let id = format!("hk-{purpose}-{:x}", hasher.finish());
    put!(svg, r#"<clipPath id="{id}"><path d="{path}"/></clipPath><g clip-path="url(#{id})">"#);
}
