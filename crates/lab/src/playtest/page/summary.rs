//! A card for each figure.

use maud::{Markup, html};

use super::axis::Axis;
use super::{name, tint};
use crate::playtest::figures::{self, Figure};
use crate::playtest::study::Study;

pub fn cards(studies: &[Study]) -> Markup {
    html! { div.cards { @for figure in figures::ALL { (card(figure, studies)) } } }
}

fn card(figure: &Figure, studies: &[Study]) -> Markup {
    let unit = figure.unit;
    let lines: Vec<_> =
        studies.iter().map(|study| (figure.read(study), study.version.range(figure.id))).collect();
    let ends = lines
        .iter()
        .flat_map(|&(reading, range)| [reading.map(|reading| [reading.low, reading.high]), range]);
    let axis = Axis::around(ends.flatten().flatten());
    let difference = if let [first, second] = studies { figure.difference(first, second) } else { None };
    html! {
        figure {
            figcaption { h3 { (figure.title) } p { (figure.counts) } }
            @for (index, &(reading, range)) in lines.iter().enumerate() { div.line.(tint(index)) {
                (name(index, studies))
                p.value { @match reading {
                    Some(reading) => { b { (unit.value(reading.value)) } " " small { (unit.interval(reading)) } }
                    None => small { (figure.lack()) },
                } }
                (axis.plot(unit, reading, range, None, None))
                @if let Some(range) = range { p.usual { "Built-in: " (unit.range(range)) } }
            } }
            @if let Some(difference) = difference {
                p.difference.clear[difference.clearly_not(0.0)] { "Difference " (unit.of_difference().reading(difference)) }
            }
        }
    }
}
