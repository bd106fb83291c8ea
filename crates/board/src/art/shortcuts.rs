//! Shortcuts: their entry spaces, their planks, and the flyovers on which they cross other road.

use heatkart_messages::message;
use kurbo::PathEl;

use super::{Layers, bridge, stroke, surface};
use crate::landscape::Landscape;
use crate::roof::Roof;
use crate::shortcut::{Shortcut, WIDTH};
use crate::span::Span;
use crate::svg::{At, polyline, put, tip};

/// How high a flyover is, beside a bridge.
const HEIGHT: f64 = 0.9;

pub fn entries(svg: &mut String, landscape: &Landscape, span: Span) {
    let entries = landscape.track.spec().shortcuts.iter().flat_map(|shortcut| &shortcut.entry);
    svg.push_str(r#"<g class="hk-shortcuts">"#);
    for &entry in entries.filter(|&&entry| span.has(f64::from(entry) + 0.5)) {
        let Some(route) = landscape.track.route_from(entry.into()) else { continue };
        put!(
            svg,
            r#"<path d="{}" fill="url(#hk-mesh)" {}/>"#,
            landscape.road.stretch(entry.into(), f64::from(entry) + 1.0),
            tip(message!("picture-shortcut-entry", need = route.need))
        );
    }
    svg.push_str("</g>");
}

/// They lie over every level of the road.
pub fn draw(svg: &mut String, landscape: &Landscape, layers: Layers) {
    svg.push_str(r#"<g class="hk-shortcuts">"#);
    for shortcut in &landscape.shortcuts {
        for flyover in &shortcut.flyovers {
            bridge::shadow(svg, flyover, HEIGHT);
        }
        put!(svg, "<g {}>", tip(message!("picture-shortcut", need = shortcut.route.need)));
        planks(svg, shortcut);
        for flyover in &shortcut.flyovers {
            bridge::traces(svg, landscape, flyover, layers);
            rails(svg, flyover);
        }
        svg.push_str("</g>");
        // The planks may have covered the number beside either end.
        for end in [shortcut.route.front, shortcut.route.exit].map(f64::from) {
            surface::countdown(svg, landscape, landscape.road.span(end, end + 1.0), surface::INK);
        }
    }
    svg.push_str("</g>");
}

fn planks(svg: &mut String, Shortcut { path, poses, .. }: &Shortcut) {
    let element = |element: PathEl| match element {
        PathEl::MoveTo(to) => format!("M{}", At(to)),
        PathEl::LineTo(to) => format!("L{}", At(to)),
        PathEl::QuadTo(handle, to) => format!("Q{} {}", At(handle), At(to)),
        PathEl::CurveTo(first, second, to) => format!("C{} {} {}", At(first), At(second), At(to)),
        PathEl::ClosePath => "Z".into(),
    };
    let path: String = path.iter().map(element).collect();
    stroke(svg, &path, "#6d4423", WIDTH, r#"stroke-linejoin="round""#);
    stroke(svg, &path, "#c58d52", WIDTH - 3.5, r#"stroke-linejoin="round" stroke-dasharray="6.4 .7""#);
    for (share, mark) in [(0.25, "chevron"), (0.5, "divide"), (0.75, "chevron")] {
        let place = share * (poses.len() - 1) as f64;
        let (from, to) = (poses[place as usize].point, poses[place as usize + 1].point);
        let (at, heading) = (At(from.lerp(to, place.fract())), (to - from).atan2().to_degrees());
        put!(svg, r##"<use href="#hk-{mark}" transform="translate({at}) rotate({heading:.0})"/>"##);
    }
}

fn rails(svg: &mut String, flyover: &Roof) {
    let rail = |side: f64| polyline(flyover.poses.iter().map(|pose| pose.beside(side * (WIDTH / 2.0 - 0.5))));
    let rails = rail(1.0) + &rail(-1.0);
    stroke(svg, &rails, "#4a2c14", 3.6, r#"stroke-linecap="round" stroke-linejoin="round""#);
    stroke(svg, &rails, "#e9bd84", 1.8, r#"stroke-linecap="round" stroke-linejoin="round""#);
    let posts = r#"stroke-dasharray="0 11" stroke-linecap="round""#;
    stroke(svg, &rails, "#4a2c14", 5.2, posts);
    stroke(svg, &rails, "#f6d9ae", 3.0, posts);
}
