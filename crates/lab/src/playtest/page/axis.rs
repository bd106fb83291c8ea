//! A scale with round ends, and the marks that stand on it.

use maud::{Markup, html};

use crate::playtest::stats::Reading;
use crate::playtest::words::Unit;

pub struct Axis {
    least: f64,
    most: f64,
    step: f64,
}

/// The least of 1, 2, 5, 10, 20 and so on, or their tenths, that is at least `size`.
pub fn round_up(size: f64) -> f64 {
    let power = 10f64.powf(size.log10().floor());
    [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= size).unwrap_or(10.0 * power)
}

impl Axis {
    /// Holds all of `values`, in five steps at most.
    pub fn around(values: impl IntoIterator<Item = f64>) -> Self {
        let (least, most) = values
            .into_iter()
            .fold((f64::MAX, f64::MIN), |(least, most), value| (least.min(value), most.max(value)));
        let (least, most) = if least > most {
            (0.0, 1.0)
        } else if least == most {
            (least, least + 1.0)
        } else {
            (least, most)
        };
        let step = round_up((most - least) / 4.0);
        Self { least: (least / step).floor() * step, most: (most / step).ceil() * step, step }
    }

    /// How far along a value is, in per cent.
    pub fn at(&self, value: f64) -> f64 {
        100.0 * (value - self.least) / (self.most - self.least)
    }

    /// The style of something that stretches between two values.
    pub fn span(&self, from: f64, to: f64) -> String {
        format!("--from:{:.1}%;--size:{:.1}%", self.at(from.min(to)), (self.at(to) - self.at(from)).abs())
    }

    /// The two ends, and `between` if it has room.
    pub fn ticks(&self, unit: Unit, between: Option<f64>) -> Markup {
        let between = between.filter(|&value| (22.0..=78.0).contains(&self.at(value)));
        html! {
            div.ticks aria-hidden="true" {
                @for value in [Some(self.least), between, Some(self.most)].into_iter().flatten() {
                    span style=(self.span(value, value)) { (unit.tick(value)) }
                }
            }
        }
    }

    /// A round value near the middle.
    pub fn middle(&self) -> f64 {
        (self.least.midpoint(self.most) / self.step).round() * self.step
    }

    /// A reading over the built-in tracks' range, with a bar from `base` and a line at `even`.
    pub fn plot(
        &self,
        unit: Unit,
        reading: Option<Reading>,
        range: Option<[f64; 2]>,
        base: Option<f64>,
        even: Option<f64>,
    ) -> Markup {
        let usual = range.map(|range| format!("Built-in tracks: {}", unit.range(range)));
        html! {
            div.plot role=[usual.as_ref().map(|_| "img")] title=[&usual] {
                @if let Some([least, most]) = range { i.band style=(self.span(least, most)) {} }
                @if let Some(even) = even { i.even style=(self.span(even, even)) {} }
                @if let Some(Reading { value, low, high }) = reading {
                    @if let Some(base) = base { i.bar style=(self.span(base, value)) {} }
                    i.whisker style=(self.span(low, high)) {}
                    i.dot style=(self.span(value, value)) {}
                }
            }
        }
    }
}

#[test]
fn an_axis_holds_its_values_even_when_they_are_alike_or_missing() {
    for values in [&[0.0, 0.173][..], &[-0.31, 0.52], &[19.2, 27.5], &[0.0, 0.0], &[]] {
        let axis = Axis::around(values.iter().copied());
        assert!(axis.at(axis.middle()).is_finite());
        assert!(values.iter().all(|&value| (0.0..=100.0).contains(&axis.at(value))), "{values:?}");
    }
}
