//! What the modules add to a road: tunnels, item boxes and Legends lines.

use heatkart_messages::message;

use super::{stroke, upright};
use crate::landscape::Landscape;
use crate::road::{self, LANE};
use crate::span::Span;
use crate::svg::{At, put, tip};

fn ends([first, last]: [u16; 2]) -> (f64, f64) {
    (first.into(), f64::from(last) + 1.0)
}

pub fn tunnels(svg: &mut String, landscape: &Landscape, span: Span) {
    let road = &landscape.road;
    for (from, to) in landscape.track.spec().tunnels.iter().flat_map(|&tunnel| span.clip(ends(tunnel))) {
        let both_sides =
            |out: f64| [1.0, -1.0].map(|side| road.line(from, to, side * (road.half_width + out))).concat();
        put!(svg, "<g {}>", tip(message!("picture-tunnel")));
        stroke(svg, &road.line(from, to, 0.0), "#b3aca6", 2.0 * (road.half_width + road::VERGE), "");
        stroke(
            svg,
            &both_sides(road::VERGE),
            "#7d7570",
            5.0,
            r#"stroke-dasharray="6 5.5" stroke-linecap="round""#,
        );
        put!(
            svg,
            r##"<path d="{}" fill="#1c1d2b" stroke="#5d5652" stroke-width="5"/>"##,
            road.stretch(from, to)
        );
        let lamps = r#"stroke-dasharray="0 19" stroke-dashoffset="9" stroke-linecap="round""#;
        stroke(svg, &both_sides(-3.5), "#ffb84d", 11.0, &format!(r#"stroke-opacity=".16" {lamps}"#));
        stroke(svg, &both_sides(-3.5), "#ffd98a", 2.6, lamps);
        for mouth in [from, to] {
            let edge = road.half_width + road::VERGE + 2.0;
            let arch = format!("M{} {}", At(road.point(mouth, -edge)), At(road.point(mouth, edge)));
            stroke(svg, &arch, "#5d5652", 6.0, r#"stroke-linecap="round""#);
            stroke(svg, &arch, "#cfc8c0", 3.6, r#"stroke-dasharray="6 1.2""#);
        }
        svg.push_str("</g>");
    }
}

pub fn item_boxes(svg: &mut String, landscape: &Landscape, span: Span) {
    put!(svg, r#"<g class="hk-items" {}>"#, tip(message!("picture-item-box")));
    for &space in landscape.track.item_boxes().iter().filter(|&&space| span.has(f64::from(space) + 0.5)) {
        for lane in 0..landscape.track.lanes() {
            let across = (f64::from(lane) + 0.5) * LANE - landscape.road.half_width;
            upright(
                svg,
                landscape.road.point(f64::from(space) + 0.5, across),
                r##"<use href="#hk-item-box"/>"##,
            );
        }
    }
    svg.push_str("</g>");
}

pub fn legend_lines(svg: &mut String, landscape: &Landscape, span: Span) {
    svg.push_str(r#"<g class="hk-legends">"#);
    for (index, corner) in landscape.track.corners().iter().enumerate() {
        let Some(line) = corner.legend_line.filter(|&line| span.has(line.into())) else { continue };
        let side = road::sign(road::race_line(landscape.track, line.into()));
        put!(
            svg,
            r#"<g data-corner="{index}" {}>"#,
            tip(message!("picture-legends-line", limit = corner.limit))
        );
        stroke(svg, &landscape.road.rung(line.into()), "#c9a2ff", 2.6, r#"stroke-dasharray="3.5 2""#);
        let badge = landscape.road.point(line.into(), side * (landscape.road.half_width + 8.0));
        upright(svg, badge, r##"<use href="#hk-legend"/>"##);
        svg.push_str("</g>");
    }
    svg.push_str("</g>");
}
