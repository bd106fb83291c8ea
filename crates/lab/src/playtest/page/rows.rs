//! A chart of rows: a table whose middle column is a picture.

use maud::{Markup, PreEscaped, html};

use super::axis::Axis;
use super::{name, tint};
use crate::playtest::charts::{Chart, Row};
use crate::playtest::study::Study;

/// Nothing if no version has a row.
pub fn chart(chart: &Chart, studies: &[Study]) -> Markup {
    let rows = studies
        .iter()
        .enumerate()
        .flat_map(|(index, study)| chart.rows(study).into_iter().map(move |row| (index, row)));
    let mut rows: Vec<(usize, Row)> = rows.collect();
    if rows.is_empty() {
        return html! {};
    }
    // The versions of one row go together.
    let labels: Vec<String> = rows.iter().map(|(_, row)| row.label.clone()).collect();
    rows.sort_by_key(|(_, row)| labels.iter().position(|label| *label == row.label));

    let (base, even) = chart.marks(&studies[0].version);
    let range = |(index, row): &(usize, Row)| studies[*index].version.range(&row.range);
    let intervals = rows.iter().filter_map(|(_, row)| row.reading).map(|reading| [reading.low, reading.high]);
    let axis =
        Axis::around(intervals.chain(rows.iter().filter_map(range)).flatten().chain([base]).chain(even));
    let tick = if even == Some(base) { base } else { axis.middle() };
    html! {
        figure {
            figcaption { h3 { (chart.title) } p { (chart.note) } }
            @if studies.len() > 1 { p.key { @for index in 0..studies.len() { @if rows.iter().any(|row| row.0 == index) { (name(index, studies)) } } } }
            table {
                @for group in rows.chunk_by(|a, b| a.1.label == b.1.label) { tbody {
                    @for (position, entry @ (index, row)) in group.iter().enumerate() { tr.(tint(*index)) {
                        @if position == 0 { th scope="rowgroup" rowspan=(group.len()) { (heading(group)) } }
                        td { (axis.plot(chart.unit, row.reading, range(entry), Some(base), even)) }
                        td.value {
                            span.unseen { (name(*index, studies)) " " }
                            @match row.reading {
                                Some(reading) => { b { (chart.unit.value(reading.value)) } " " small { (chart.unit.interval(reading)) } }
                                None => small { "too rare" },
                            }
                        }
                    } }
                } }
                tfoot aria-hidden="true" { tr { td {} td { (axis.ticks(chart.unit, Some(tick))) } td {} } }
            }
        }
    }
}

fn heading(group: &[(usize, Row)]) -> Markup {
    let row = &group[0].1;
    let mut details: Vec<&str> = group.iter().filter_map(|(_, row)| row.detail.as_deref()).collect();
    details.dedup();
    html! {
        @if let Some(item) = &row.item { span.item aria-hidden="true" { (PreEscaped(heatkart_board::item_picture(item))) } }
        (row.label)
        @for detail in details { " " small { (detail) } }
    }
}
