//! The road itself: asphalt, kerbs, lanes, the grid, corners and the countdown to them.

use heatkart_messages::message;
use heatkart_rules::Track;

use super::{stroke, upright};
use crate::landscape::{Landscape, SIGN};
use crate::road::{self, LANE, Road, VERGE};
use crate::svg::{At, put, tip};

const KERB: f64 = 3.6;
const GRID_PLACES: i32 = 12;

pub fn asphalt(svg: &mut String, landscape: &Landscape, verge: &str) {
    let (road, lap) = (&landscape.road, landscape.road.lap(0.0));
    let width = 2.0 * road.half_width;
    stroke(
        svg,
        &lap,
        "#000",
        width + 2.0 * VERGE + 2.0,
        r#"stroke-opacity=".14" transform="translate(1 2)""#,
    );
    stroke(svg, &lap, verge, width + 2.0 * VERGE, "");
    stroke(svg, &lap, "#262c39", width + 1.6, "");
    stroke(svg, &lap, "#3d4556", width, "");
    let every_other: String = (0..road.spaces() / 2)
        .map(|pair| road.line(2.0 * pair as f64, 2.0 * pair as f64 + 1.0, 0.0))
        .collect();
    stroke(svg, &every_other, "#424b5d", width, "");
}

pub fn markings(svg: &mut String, landscape: &Landscape) {
    let road = &landscape.road;
    let lanes: String =
        (1..landscape.track.lanes()).map(|lane| road.lap(f64::from(lane) * LANE - road.half_width)).collect();
    stroke(svg, &lanes, "#fff", 0.6, r#"stroke-opacity=".3" stroke-dasharray="4 5""#);
    let rungs: String = (0..road.spaces()).map(|space| road.rung(space as f64)).collect();
    stroke(svg, &rungs, "#fff", 0.9, r#"stroke-opacity=".6""#);
    race_line(svg, landscape);
    grid(svg, landscape);
    start_line(svg, road);
    countdown(svg, landscape);
}

fn race_line(svg: &mut String, landscape: &Landscape) {
    let (track, road) = (landscape.track, &landscape.road);
    let side = |at| road::sign(road::race_line(track, at));
    let spaces: Vec<i32> = (0..track.length()).collect();
    let run = |run: &[i32]| {
        road.line(run[0].into(), f64::from(run[0]) + run.len() as f64, side(run[0]) * (road.half_width - 0.6))
    };
    let path: String = spaces.chunk_by(|&a, &b| side(a) == side(b)).map(run).collect();
    stroke(svg, &path, "#fff", 2.4, &tip(message!("picture-race-line")));
}

fn lane_middle(track: &Track, road: &Road, at: i32, lane: i32) -> f64 {
    road::sign(road::race_line(track, at)) * (road.half_width - (f64::from(lane) + 0.5) * LANE)
}

fn grid(svg: &mut String, landscape: &Landscape) {
    let (track, lanes) = (landscape.track, i32::from(landscape.track.lanes()));
    put!(svg, r##"<g {} font-size="9" fill="#fff" opacity=".45">"##, tip(message!("picture-grid")));
    for place in 0..GRID_PLACES.min(lanes * (track.length() - 1)) {
        let at = -1 - place / lanes;
        let (along, across) = (f64::from(at) + 0.5, lane_middle(track, &landscape.road, at, place % lanes));
        put!(svg, r##"<use href="#hk-grid" transform="{}"/>"##, landscape.road.facing(along, across));
        upright(svg, landscape.road.point(along, across), &format!(r#"<text y="3.2">{}</text>"#, place + 1));
    }
    svg.push_str("</g>");
}

fn start_line(svg: &mut String, road: &Road) {
    let (square, edge) = (LANE / 4.0, road.half_width);
    put!(svg, r#"<g {} transform="{}">"#, tip(message!("picture-start-line")), road.facing(0.0, 0.0));
    stroke(svg, &format!("M0 -{edge}V{edge}"), "#fff", 2.0 * square, "");
    let rows = format!("M-{0} -{edge}V{edge}M{0} {edge}V-{edge}", square / 2.0);
    stroke(svg, &rows, "#14171f", square, &format!(r#"stroke-dasharray="{square}""#));
    svg.push_str("</g>");
    for along in [0.55, 2.5] {
        put!(svg, r##"<use href="#hk-ahead" transform="{}"/>"##, road.facing(along, 0.0));
    }
}

/// Beside each space, how far a car can go from it without crossing a corner.
fn countdown(svg: &mut String, landscape: &Landscape) {
    let (track, road) = (landscape.track, &landscape.road);
    put!(svg, r##"<g {} font-size="9.5" fill="#54431f">"##, tip(message!("picture-countdown")));
    for at in 0..track.length() {
        let Some(line) = track.next_line(at) else { break };
        let along = f64::from(at) + 0.5;
        let across = -road::sign(road::race_line(track, at)) * (road.half_width + (VERGE + KERB) / 2.0 - 0.4);
        upright(svg, road.point(along, across), &format!(r#"<text y="3.3">{}</text>"#, line.at - at - 1));
    }
    svg.push_str("</g>");
}

pub fn corners(svg: &mut String, landscape: &Landscape) {
    let road = &landscape.road;
    for corner in landscape.track.corners() {
        let at = f64::from(corner.at);
        let turn = |along: f64| road.turn(along - 0.125, along + 0.125);
        // Kerbs last while the road bends about as hard as at the line.
        let reach = |way: f64| {
            let bends = |step: &u8| turn(at + way * (f64::from(*step) - 0.5) / 4.0) / turn(at) > 0.6;
            at + way * ((1..=12).take_while(bends).count() as f64 / 4.0).max(0.5)
        };
        let kerb = |side: f64| road.line(reach(-1.0), reach(1.0), side * (road.half_width + KERB / 2.0));
        let kerbs = kerb(1.0) + &kerb(-1.0);
        stroke(svg, &kerbs, "#fff", KERB, "");
        stroke(svg, &kerbs, "#e5383b", KERB, r#"stroke-dasharray="7""#);
    }
    for (corner, [sign, ..]) in landscape.track.corners().iter().zip(&landscape.corners) {
        let (at, limit) = (f64::from(corner.at), corner.limit);
        put!(svg, "<g {}>", tip(message!("picture-corner", limit, chicane = corner.chicane)));
        let line = format!("{}M{} {}", road.rung(at), At(road.point(at, 0.0)), At(*sign));
        stroke(svg, &line, "#ffcf33", 3.0, "");
        let size = if limit < 10 { 17.0 } else { 13.5 };
        let face = format!(
            r##"<circle cy="1.5" r="{SIGN}" fill="#0004"/><circle r="{}" fill="#fff" stroke="#e5383b" stroke-width="3.4"/><text y="{:.1}" font-size="{size}" fill="#14171f">{limit}</text>"##,
            SIGN - 1.7,
            size * 0.35
        );
        upright(svg, *sign, &face);
        svg.push_str("</g>");
    }
}
