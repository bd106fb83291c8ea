//! How a figure varies from race to race.

use maud::{Markup, html};

use super::axis::{Axis, round_up};
use super::{name, tint};
use crate::playtest::figures::Figure;
use crate::playtest::stats::{self, Reading};
use crate::playtest::study::Study;
use crate::playtest::words::Unit;

const MOST_BINS: f64 = 12.0;

/// For a figure whose values are whole numbers.
pub fn chart(figure: &Figure, studies: &[Study]) -> Markup {
    let values = |study| figure.values(study).into_iter().flatten().map(|value| value as usize).collect();
    let series: Vec<Vec<usize>> = studies.iter().map(values).collect();
    let mut all = series.concat();
    all.sort_unstable();
    let Some(&greatest) = all.last() else { return html! {} };
    // The last bin takes the longest hundredth, which would squeeze the rest.
    let (least, most) = (all[0], all[all.len() * 99 / 100]);
    let width = round_up(((most - least + 1) as f64 / MOST_BINS).max(1.0)) as usize;
    let last = most / width;
    let bin = |bin: usize| {
        let share = |values: &Vec<usize>| {
            stats::share_of(values.iter().map(|value| (value / width).min(last) == bin))
        };
        let label =
            format!("{}{}", bin * width, if bin == last && greatest / width > last { "+" } else { "" });
        (label, series.iter().map(share).collect::<Vec<Option<Reading>>>())
    };
    let bins: Vec<_> = (least / width..=last).map(bin).collect();
    let axis = Axis::around(
        bins.iter().flat_map(|(_, shares)| shares).flatten().map(|share| share.high).chain([0.0]),
    );
    html! {
        figure {
            figcaption { h3 { (figure.title) } p { "Share of races, by " (figure.counts) @if width > 1 { ", in steps of " (width) } "." } }
            @if studies.len() > 1 { p.key { @for index in 0..studies.len() { (name(index, studies)) } } }
            div.histogram {
                (axis.ticks(Unit::Percent, Some(axis.middle())))
                @for (label, shares) in &bins { div.bin {
                    @for (index, share) in shares.iter().enumerate() { @if let Some(share) = share {
                        div.column.(tint(index)) role="img" title={ (label) ": " (Unit::Percent.reading(*share)) } {
                            i.bar style=(axis.span(0.0, share.value)) {}
                            @if share.value > 0.0 { i.whisker style=(axis.span(share.low, share.high)) {} }
                        }
                    } }
                    span aria-hidden="true" { (label) }
                } }
            }
        }
    }
}
