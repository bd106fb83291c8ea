//! What the modules add to a road: tunnels, shortcuts, item boxes and Legends lines.

use heatkart_messages::message;
use kurbo::{ParamCurve, ParamCurveDeriv};

use super::{stroke, upright};
use crate::landscape::{Landscape, SHORTCUT_WIDTH};
use crate::road::{self, LANE};
use crate::svg::{At, put, tip};

pub(super) fn ends([first, last]: [u16; 2]) -> (f64, f64) {
    (first.into(), f64::from(last) + 1.0)
}

pub fn tunnels(svg: &mut String, landscape: &Landscape) {
    let road = &landscape.road;
    for (from, to) in landscape.track.spec().tunnels.iter().copied().map(ends) {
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

pub fn shortcuts(svg: &mut String, landscape: &Landscape) {
    svg.push_str(r#"<g class="hk-shortcuts">"#);
    for (shortcut, (route, curve)) in landscape.track.spec().shortcuts.iter().zip(&landscape.shortcuts) {
        for route in shortcut
            .entry
            .iter()
            .filter_map(|&entry| Some((entry, landscape.track.route_from(entry.into())?)))
        {
            let (space, need) = (f64::from(route.0), route.1.need);
            put!(
                svg,
                r#"<path d="{}" fill="url(#hk-mesh)" {}/>"#,
                landscape.road.stretch(space, space + 1.0),
                tip(message!("picture-shortcut-entry", need))
            );
        }
        let path = format!("M{}C{} {} {}", At(curve.p0), At(curve.p1), At(curve.p2), At(curve.p3));
        put!(svg, "<g {}>", tip(message!("picture-shortcut", need = route.need)));
        stroke(svg, &path, "#6d4423", SHORTCUT_WIDTH, "");
        stroke(svg, &path, "#c58d52", SHORTCUT_WIDTH - 3.5, r#"stroke-dasharray="6.4 .7""#);
        for (share, mark) in [(0.25, "chevron"), (0.5, "divide"), (0.75, "chevron")] {
            let heading = curve.deriv().eval(share).to_vec2().atan2().to_degrees();
            put!(
                svg,
                r##"<use href="#hk-{mark}" transform="translate({}) rotate({heading:.0})"/>"##,
                At(curve.eval(share))
            );
        }
        svg.push_str("</g>");
    }
    svg.push_str("</g>");
}

pub fn item_boxes(svg: &mut String, landscape: &Landscape) {
    put!(svg, r#"<g class="hk-items" {}>"#, tip(message!("picture-item-box")));
    for &space in landscape.track.item_boxes() {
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

pub fn legend_lines(svg: &mut String, landscape: &Landscape) {
    svg.push_str(r#"<g class="hk-legends">"#);
    for corner in landscape.track.corners() {
        let Some(line) = corner.legend_line else { continue };
        let side = road::sign(road::race_line(landscape.track, line.into()));
        put!(svg, "<g {}>", tip(message!("picture-legends-line", limit = corner.limit)));
        stroke(svg, &landscape.road.rung(line.into()), "#c9a2ff", 2.6, r#"stroke-dasharray="3.5 2""#);
        let badge = landscape.road.point(line.into(), side * (landscape.road.half_width + 8.0));
        upright(svg, badge, r##"<use href="#hk-legend"/>"##);
        svg.push_str("</g>");
    }
    svg.push_str("</g>");
}
