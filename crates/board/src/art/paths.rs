//! Path data for stretches of road.

use crate::road::Road;
use crate::span::Span;
use crate::svg::{At, put};

impl Road {
    /// A line that follows the road, forwards or backwards.
    pub fn line(&self, from: f64, to: f64, across: f64) -> String {
        let mut path = format!("M{}", At(self.point(from, across)));
        let parts = ((to - from).abs() * 2.0).ceil().max(1.0) as usize;
        let along = |part: usize| from + (to - from) * part as f64 / parts as f64;
        let straight = |part: usize| {
            let [start, middle, end] = [along(part), along(part).midpoint(along(part + 1)), along(part + 1)];
            self.turn(start, middle).abs() + self.turn(middle, end).abs() < 1e-4
        };
        for part in 0..parts {
            let [start, end] = [part, part + 1].map(|part| self.pose(along(part)));
            let [start_point, end_point] = [start, end].map(|pose| pose.beside(across));
            if !straight(part) {
                let handle = (start_point.distance(end_point) / 3.0).copysign(to - from);
                let [first, second] =
                    [start_point + start.forward() * handle, end_point - end.forward() * handle];
                put!(path, "C{} {} {}", At(first), At(second), At(end_point));
            } else if part + 1 == parts || !straight(part + 1) {
                put!(path, "L{}", At(end_point));
            }
        }
        path
    }

    /// A line along a span, which is closed if that is the whole lap.
    pub fn follow(&self, span: Span, across: f64) -> String {
        self.line(span.from, span.to, across) + if span.is_lap() { "Z" } else { "" }
    }

    /// A line from edge to edge.
    pub fn rung(&self, along: f64) -> String {
        format!("M{} {}", At(self.point(along, -self.half_width)), At(self.point(along, self.half_width)))
    }

    /// The whole width of a stretch.
    pub fn stretch(&self, from: f64, to: f64) -> String {
        let back = self.line(to, from, -self.half_width);
        format!("{}L{}Z", self.line(from, to, self.half_width), &back[1..])
    }

    /// A transform to a place on the road, with x pointing ahead.
    pub fn facing(&self, along: f64, across: f64) -> String {
        let pose = self.pose(along);
        format!("translate({}) rotate({:.1})", At(pose.beside(across)), pose.heading.to_degrees())
    }
}
