//! What passes over the road: the deck of a bridge, or a part of a shortcut.

use kurbo::Point;

use crate::road::{Bridge, Pose, Road, STEPS};
use crate::span::Span;
use crate::svg::polyline;

pub struct Roof {
    /// Its middle, from end to end.
    pub poses: Vec<Pose>,
    pub half_width: f64,
    /// The stretches of road that it passes over.
    pub under: Vec<Span>,
}

impl Roof {
    pub fn of_bridge(road: &Road, Bridge { deck, under }: &Bridge) -> Self {
        let parts = ((deck.to - deck.from) * STEPS as f64).ceil();
        let pose = |part: usize| road.pose(deck.from + (deck.to - deck.from) * part as f64 / parts);
        let poses = (0..=parts as usize).map(pose).collect();
        Self { poses, half_width: road.half_deck(), under: under.clone() }
    }

    /// Path data for its outline.
    pub fn path(&self) -> String {
        let side = |across: f64| self.poses.iter().map(move |pose| pose.beside(across));
        polyline(side(self.half_width).chain(side(-self.half_width).rev())) + "Z"
    }

    /// How far within its edge a point lies, if that belongs to a place on the road that it passes over.
    pub fn depth(&self, along: f64, point: Point) -> Option<f64> {
        let from_middle =
            || self.poses.iter().map(|pose| pose.point.distance(point)).fold(f64::MAX, f64::min);
        self.under.iter().any(|span| span.grown(0.5).has(along)).then(|| self.half_width - from_middle())
    }
}
