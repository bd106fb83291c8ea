//! The middle of the road, and places on it. Lengths are millimetres of the printed board.
//!
//! A place is `along` spaces from the start line and `across` millimetres to the driver's right.

use std::f64::consts::{PI, TAU};

use heatkart_rules::{Side, Track};
use kurbo::{Point, Rect, Vec2};

use crate::span::Span;

pub const LANE: f64 = 17.5;
pub const SPACE: f64 = 38.0;
/// With an inner edge this long, on a radius of at least `TIGHTEST`, a spot holds a 15 × 32 mm car.
pub const INNER_SPACE: f64 = 34.0;
pub const TIGHTEST: f64 = 35.0;
/// The strip on each side of the road that holds kerbs and numbers.
pub const VERGE: f64 = 14.0;
/// The wall beyond each verge of a bridge.
pub const PARAPET: f64 = 5.0;
/// Poses in each space.
pub const STEPS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub point: Point,
    pub heading: f64,
}

impl Pose {
    pub fn forward(self) -> Vec2 {
        Vec2::from_angle(self.heading)
    }

    pub fn beside(self, across: f64) -> Point {
        self.point + self.forward().turn_90() * across
    }
}

/// A stretch of the road that is carried over others.
#[derive(Clone, Debug)]
pub struct Bridge {
    pub deck: Span,
    pub under: Vec<Span>,
}

#[derive(Clone, Debug)]
pub struct Road {
    pub poses: Vec<Pose>,
    pub half_width: f64,
    /// Millimetres to a unit of the track's shape.
    pub scale: f64,
    /// The lowest first.
    pub bridges: Vec<Bridge>,
}

impl Road {
    pub fn spaces(&self) -> usize {
        self.poses.len() / STEPS
    }

    pub fn span(&self, from: f64, to: f64) -> Span {
        Span::new(from, to, self.spaces())
    }

    pub fn whole_lap(&self) -> Span {
        self.span(0.0, self.spaces() as f64)
    }

    /// Places round the lap: every half space, and more wherever those are over `longest` millimetres apart.
    pub fn places(&self, longest: f64) -> impl Iterator<Item = f64> {
        (0..2 * self.spaces()).flat_map(move |half| {
            let from = half as f64 / 2.0;
            let parts =
                (self.pose(from).point.distance(self.pose(from + 0.5).point) / longest).ceil().max(1.0);
            (0..parts as usize).map(move |part| from + 0.5 * part as f64 / parts)
        })
    }

    /// From the middle of a bridge to the outside of its parapet.
    pub fn half_deck(&self) -> f64 {
        self.half_width + VERGE + PARAPET
    }

    pub fn pose(&self, along: f64) -> Pose {
        let step = (along * STEPS as f64).rem_euclid(self.poses.len() as f64);
        let [from, to] = [0, 1].map(|next| self.poses[(step as usize + next) % self.poses.len()]);
        Pose {
            point: from.point.lerp(to.point, step.fract()),
            heading: from.heading + shortest_turn(to.heading - from.heading) * step.fract(),
        }
    }

    pub fn point(&self, along: f64, across: f64) -> Point {
        self.pose(along).beside(across)
    }

    /// The turn to the right, in radians, over a stretch of at most a space or two.
    pub fn turn(&self, from: f64, to: f64) -> f64 {
        shortest_turn(self.pose(to).heading - self.pose(from).heading)
    }

    /// Holds the road and its verges.
    pub fn bounds(&self) -> Rect {
        let margin = self.half_width + VERGE;
        bounding_box(self.poses.iter().map(|pose| pose.point)).inflate(margin, margin)
    }
}

pub fn half_width(track: &Track) -> f64 {
    f64::from(track.lanes()) * LANE / 2.0
}

/// The sign of `across`, and of a turn, on this side.
pub fn sign(side: Side) -> f64 {
    match side {
        Side::Left => -1.0,
        Side::Right => 1.0,
    }
}

/// The side that lane 0 is on.
pub fn race_line(track: &Track, at: i32) -> Side {
    track.sector(at).map_or(Side::Right, |corner| track.corners()[corner].line)
}

pub fn shortest_turn(angle: f64) -> f64 {
    (angle + PI).rem_euclid(TAU) - PI
}

fn bounding_box(mut points: impl Iterator<Item = Point>) -> Rect {
    let first = points.next().unwrap_or_default();
    points.fold(Rect::from_points(first, first), |bounds, point| bounds.union_pt(point))
}
