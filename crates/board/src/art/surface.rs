//! The road itself: asphalt, kerbs, lanes, the grid, corners and the countdown to them.

use heatkart_messages::message;
use heatkart_rules::{Corner, Track};
use kurbo::Point;

use super::{stroke, upright};
use crate::landscape::{Landscape, SIGN};
use crate::road::{self, LANE, PARAPET, Road, VERGE};
use crate::span::Span;
use crate::svg::{polyline, put, tip};

const KERB: f64 = 3.6;
const GRID_PLACES: i32 = 12;
/// Numbers on a verge.
pub const INK: &str = r##"fill="#54431f""##;
pub const CORNER_LINE: &str = "#ffcf33";

pub fn asphalt(svg: &mut String, landscape: &Landscape, span: Span, verge: &str) {
    let (road, line) = (&landscape.road, landscape.road.follow(span, 0.0));
    let width = 2.0 * road.half_width;
    stroke(
        svg,
        &line,
        "#000",
        width + 2.0 * VERGE + 2.0,
        r#"stroke-opacity=".14" transform="translate(1 2)""#,
    );
    stroke(svg, &line, verge, width + 2.0 * VERGE, "");
    stroke(svg, &line, "#262c39", width + 1.6, "");
    stroke(svg, &line, "#3d4556", width, "");
    let every_other: String = span
        .spaces()
        .filter(|&at| landscape.track.space(at + 1) % 2 == 1)
        .map(|at| road.line(at.into(), f64::from(at + 1), 0.0))
        .collect();
    stroke(svg, &every_other, "#424b5d", width, "");
}

pub fn markings(svg: &mut String, landscape: &Landscape, span: Span) {
    let road = &landscape.road;
    let lanes: String = (1..landscape.track.lanes())
        .map(|lane| road.follow(span, f64::from(lane) * LANE - road.half_width))
        .collect();
    stroke(svg, &lanes, "#fff", 0.6, r#"stroke-opacity=".3" stroke-dasharray="4 5""#);
    let rungs: String = span.spaces().map(|at| road.rung(at.into())).collect();
    stroke(svg, &rungs, "#fff", 0.9, r#"stroke-opacity=".6""#);
    race_line(svg, landscape, span);
    grid(svg, landscape, span);
    start_line(svg, road, span);
    countdown(svg, landscape, span, INK);
}

fn race_line(svg: &mut String, landscape: &Landscape, span: Span) {
    let (track, road) = (landscape.track, &landscape.road);
    let side = |at| road::sign(road::race_line(track, at));
    let spaces: Vec<i32> = span.spaces().collect();
    let run = |run: &[i32]| {
        road.line(run[0].into(), f64::from(run[0]) + run.len() as f64, side(run[0]) * (road.half_width - 0.6))
    };
    let path: String = spaces.chunk_by(|&a, &b| side(a) == side(b)).map(run).collect();
    stroke(svg, &path, "#fff", 2.4, &tip(message!("picture-race-line")));
}

fn lane_middle(track: &Track, road: &Road, at: i32, lane: i32) -> f64 {
    road::sign(road::race_line(track, at)) * (road.half_width - (f64::from(lane) + 0.5) * LANE)
}

fn grid(svg: &mut String, landscape: &Landscape, span: Span) {
    let (track, lanes) = (landscape.track, i32::from(landscape.track.lanes()));
    put!(svg, r##"<g {} font-size="9" fill="#fff" opacity=".45">"##, tip(message!("picture-grid")));
    for place in 0..GRID_PLACES.min(lanes * (track.length() - 1)) {
        let at = -1 - place / lanes;
        let (along, across) = (f64::from(at) + 0.5, lane_middle(track, &landscape.road, at, place % lanes));
        if !span.has(along) {
            continue;
        }
        put!(svg, r##"<use href="#hk-grid" transform="{}"/>"##, landscape.road.facing(along, across));
        upright(svg, landscape.road.point(along, across), &format!(r#"<text y="3.2">{}</text>"#, place + 1));
    }
    svg.push_str("</g>");
}

pub fn start_line(svg: &mut String, road: &Road, span: Span) {
    for along in [0.55, 2.5].into_iter().filter(|&along| span.has(along)) {
        put!(svg, r##"<use href="#hk-ahead" transform="{}"/>"##, road.facing(along, 0.0));
    }
    if !span.has(0.0) {
        return;
    }
    let (square, edge) = (LANE / 4.0, road.half_width);
    put!(svg, r#"<g {} transform="{}">"#, tip(message!("picture-start-line")), road.facing(0.0, 0.0));
    stroke(svg, &format!("M0 -{edge}V{edge}"), "#fff", 2.0 * square, "");
    let rows = format!("M-{0} -{edge}V{edge}M{0} {edge}V-{edge}", square / 2.0);
    stroke(svg, &rows, "#14171f", square, &format!(r#"stroke-dasharray="{square}""#));
    svg.push_str("</g>");
}

/// Beside each space, how far a car can go from it without crossing a corner. `paint` is the numbers' attributes.
pub fn countdown(svg: &mut String, landscape: &Landscape, span: Span, paint: &str) {
    put!(svg, r#"<g {} font-size="9.5" {paint}>"#, tip(message!("picture-countdown")));
    for at in span.spaces() {
        let Some(line) = landscape.track.next_line(at) else { break };
        upright(svg, number_place(landscape, at), &format!(r#"<text y="3.3">{}</text>"#, line.at - at - 1));
    }
    svg.push_str("</g>");
}

/// On the verge across from the race line. Under a roof it moves towards an end of the space, to come out into the
/// open, or else to keep off a bridge's own verge and the numbers there.
fn number_place(landscape: &Landscape, at: i32) -> Point {
    const RADIUS: f64 = 6.0;
    let (road, middle) = (&landscape.road, f64::from(at) + 0.5);
    let across =
        -road::sign(road::race_line(landscape.track, at)) * (road.half_width + (VERGE + KERB) / 2.0 - 0.4);
    let choices = [0.0, -0.18, 0.18, -0.36, 0.36].map(|shift| road.point(middle + shift, across));
    let depth = |point: Point| {
        landscape.roofs().filter_map(|roof| roof.depth(middle, point)).fold(f64::MIN, f64::max)
    };
    let in_the_open = choices.into_iter().find(|&point| depth(point) < -RADIUS);
    let on_the_asphalt = || choices.into_iter().find(|&point| depth(point) > PARAPET + VERGE + RADIUS / 2.0);
    in_the_open.or_else(on_the_asphalt).unwrap_or(choices[0])
}

/// Kerbs, and each corner's line with the post to its sign.
pub fn corners(svg: &mut String, landscape: &Landscape, span: Span) {
    let road = &landscape.road;
    for corner in landscape.track.corners() {
        let at = f64::from(corner.at);
        let turn = |along: f64| road.turn(along - 0.125, along + 0.125);
        // Kerbs last while the road bends about as hard as at the line.
        let reach = |way: f64| {
            let bends = |step: &u8| turn(at + way * (f64::from(*step) - 0.5) / 4.0) / turn(at) > 0.6;
            at + way * ((1..=12).take_while(bends).count() as f64 / 4.0).max(0.5)
        };
        let both_sides =
            |(from, to)| [1.0, -1.0].map(|side| road.line(from, to, side * (road.half_width + KERB / 2.0)));
        let kerbs: String = span.clip((reach(-1.0), reach(1.0))).into_iter().flat_map(both_sides).collect();
        stroke(svg, &kerbs, "#fff", KERB, "");
        stroke(svg, &kerbs, "#e5383b", KERB, r#"stroke-dasharray="7""#);
    }
    for (index, line) in corner_lines(landscape, span) {
        stroke(svg, &line, CORNER_LINE, 3.0, &corner_tip(index, &landscape.track.corners()[index]));
    }
}

/// The index of each corner in a span, and path data across the road and on to its sign.
pub fn corner_lines(landscape: &Landscape, span: Span) -> impl Iterator<Item = (usize, String)> {
    let road = &landscape.road;
    let lines = landscape.track.corners().iter().map(|corner| f64::from(corner.at)).enumerate();
    lines.filter(move |&(_, at)| span.has(at)).map(|(index, at)| {
        let (pose, sign) = (road.pose(at), landscape.corners[index].sign);
        let edge = road.half_width.copysign(pose.forward().cross(sign - pose.point));
        (index, polyline([pose.beside(-edge), pose.beside(edge), sign].into_iter()))
    })
}

pub fn signs(svg: &mut String, landscape: &Landscape) {
    for (index, (corner, site)) in landscape.track.corners().iter().zip(&landscape.corners).enumerate() {
        let (limit, size) = (corner.limit, if corner.limit < 10 { 17.0 } else { 13.5 });
        let face = format!(
            r##"<circle cy="1.5" r="{SIGN}" fill="#0004"/><circle r="{}" fill="#fff" stroke="#e5383b" stroke-width="3.4"/><text y="{:.1}" font-size="{size}" fill="#14171f">{limit}</text>"##,
            SIGN - 1.7,
            size * 0.35
        );
        put!(svg, "<g {}>", corner_tip(index, corner));
        upright(svg, site.sign, &face);
        svg.push_str("</g>");
    }
}

fn corner_tip(index: usize, &Corner { limit, chicane, .. }: &Corner) -> String {
    format!(r#"data-corner="{index}" {}"#, tip(message!("picture-corner", limit, chicane)))
}
