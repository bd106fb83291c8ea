//! The ways that a shortcut might take. Each leaves the road and joins it at a right angle.

use kurbo::{BezPath, ParamCurve, ParamCurveArclen, ParamCurveDeriv, Point};

use crate::road::Pose;

/// How far a single curve swings out from the road.
const SWINGS: [f64; 5] = [12.0, 28.0, 45.0, 70.0, 110.0];
/// How far a way of straights runs out from the road before it turns.
const STANDOFFS: [f64; 2] = [32.0, 64.0];
/// Where it may turn once more: shares of the distance between its ends, ahead and aside.
const AHEAD: [f64; 3] = [0.2, 0.5, 0.8];
const ASIDE: [f64; 8] = [0.1, -0.1, 0.22, -0.22, 0.4, -0.4, 0.7, -0.7];
/// How far before a turn between two straights the bend begins, where there is room.
const ROUNDING: f64 = 70.0;

/// From either side of the road at one pose to either side at another.
pub fn between([from, to]: [Pose; 2], half_width: f64) -> Vec<BezPath> {
    let mut ways = Vec::new();
    for (leaving, joining) in [(1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0)] {
        let out =
            |by: f64| (from.beside(leaving * (half_width + by)), to.beside(joining * (half_width + by)));
        let (start, end) = out(0.0);
        for (first, last) in SWINGS.map(out) {
            let mut curve = BezPath::new();
            curve.move_to(start);
            curve.curve_to(first, last, end);
            ways.push(curve);
        }
        for (first, last) in STANDOFFS.map(out) {
            ways.push(rounded(&[start, first, last, end]));
            for (ahead, aside) in AHEAD.into_iter().flat_map(|ahead| ASIDE.map(|aside| (ahead, aside))) {
                let turn = first.lerp(last, ahead) + (last - first).turn_90() * aside;
                ways.push(rounded(&[start, first, turn, last, end]));
            }
        }
    }
    ways
}

/// Straights through `points`, with a bend in place of each corner.
fn rounded(points: &[Point]) -> BezPath {
    let mut way = BezPath::new();
    way.move_to(points[0]);
    for corner in points.windows(3) {
        let towards = |other: Point| {
            let is_end = other == points[0] || other == points[points.len() - 1];
            corner[1].lerp(other, (ROUNDING / corner[1].distance(other)).min(if is_end { 0.9 } else { 0.45 }))
        };
        way.line_to(towards(corner[0]));
        way.quad_to(corner[1], towards(corner[2]));
    }
    way.line_to(points[points.len() - 1]);
    way
}

/// Poses along a way, from end to end and about `step` apart.
pub fn poses(way: &BezPath, step: f64) -> Vec<Pose> {
    let mut poses = Vec::new();
    for segment in way.segments() {
        let (curve, parts) = (segment.to_cubic(), (segment.arclen(1.0) / step).ceil().max(1.0));
        let pose = |part: usize| {
            let share = part as f64 / parts;
            // A straight's own cubic is at rest at its ends, and has no heading there.
            let heading = curve.deriv().eval(share.clamp(1e-6, 1.0 - 1e-6)).to_vec2().atan2();
            Pose { point: segment.eval(share), heading }
        };
        poses.extend((usize::from(!poses.is_empty())..=parts as usize).map(pose));
    }
    poses
}
