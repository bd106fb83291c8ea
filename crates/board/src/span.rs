//! A part of the lap.

use std::ops::Range;

/// From one place along the road to a later one, in spaces. It may run over the start line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub from: f64,
    pub to: f64,
    lap: f64,
}

impl Span {
    pub fn new(from: f64, to: f64, lap: usize) -> Self {
        Self { from, to, lap: lap as f64 }
    }

    pub fn is_lap(self) -> bool {
        self.to - self.from >= self.lap
    }

    /// Longer by `spaces` at each end.
    pub fn grown(self, spaces: f64) -> Self {
        Self { from: self.from - spaces, to: self.to + spaces, ..self }
    }

    /// Whether it holds this place, on any lap.
    pub fn has(self, along: f64) -> bool {
        (along - self.from).rem_euclid(self.lap) <= self.to - self.from
    }

    /// The spaces that it holds any of.
    pub fn spaces(self) -> Range<i32> {
        self.from.floor() as i32..self.to.ceil() as i32
    }

    /// The parts of a stretch that it holds. The whole lap cuts nothing, not even at the start line.
    pub fn clip(self, (from, to): (f64, f64)) -> Vec<(f64, f64)> {
        if self.is_lap() {
            return vec![(from, to)];
        }
        let first = self.from + ((from - self.to) / self.lap).ceil() * self.lap;
        let part = |start: f64| (from.max(start), to.min(start + self.to - self.from));
        [first, first + self.lap].map(part).into_iter().filter(|(from, to)| from < to).collect()
    }

    /// Joins the spans that are less than `gap` apart. Each of those that it gives begins on the first lap.
    pub fn joined(spans: impl Iterator<Item = Self>, gap: f64) -> Vec<Self> {
        let on_first_lap = |span: Self| {
            let from = span.from.rem_euclid(span.lap);
            Self { from, to: from + span.to - span.from, ..span }
        };
        let mut spans: Vec<Self> = spans.map(on_first_lap).collect();
        spans.sort_by(|a, b| a.from.total_cmp(&b.from));
        spans.dedup_by(|next, kept| kept.absorb(next.from, next.to, gap));
        while let [first, .., last] = &mut spans[..]
            && last.absorb(first.from + first.lap, first.to + first.lap, gap)
        {
            spans.remove(0);
        }
        spans
    }

    fn absorb(&mut self, from: f64, to: f64, gap: f64) -> bool {
        let meets = from < self.to + gap;
        if meets {
            self.to = self.to.max(to);
        }
        meets
    }
}

#[cfg(test)]
mod tests {
    use super::Span;

    #[test]
    fn a_span_over_the_start_line_holds_both_ends_of_the_lap() {
        let span = Span::new(38.0, 42.5, 40);
        assert_eq!(
            [37.5, 39.0, -1.0, 2.0, 3.0].map(|along| span.has(along)),
            [false, true, true, true, false]
        );
        assert_eq!(span.clip((1.0, 39.0)), [(1.0, 2.5), (38.0, 39.0)]);
        assert_eq!(span.clip((10.0, 20.0)), []);
    }

    #[test]
    fn near_spans_are_joined_over_the_start_line_too() {
        let spans = [(1.0, 3.0), (-4.0, 0.5), (10.0, 12.0), (11.0, 11.5), (14.0, 15.0)];
        let joined = Span::joined(spans.into_iter().map(|(from, to)| Span::new(from, to, 40)), 1.0);
        let ends: Vec<_> = joined.iter().map(|span| (span.from, span.to)).collect();
        assert_eq!(ends, [(10.0, 12.0), (14.0, 15.0), (36.0, 43.0)]);
    }
}
