//! The report: one page, with no script and nothing to fetch. [`maud`] escapes whatever is not marked as ours.

mod axis;
mod histogram;
mod maps;
mod rows;
mod summary;

use base64::prelude::{BASE64_STANDARD, Engine};
use heatkart_board::LayoutError;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::charts::{self, Chart};
use super::findings::{self, Conclusion, Finding};
use super::study::Study;
use super::{Tone, figures, words};

pub fn render(
    studies: &[Study],
    conclusions: &[Conclusion],
    chief: &[Finding],
    seed: u64,
) -> Result<String, LayoutError> {
    let labels: Vec<&str> = studies.iter().map(|study| &study.version.label[..]).collect();
    let (name, labels) = (studies[0].version.track.spec().name.trim(), labels.join(" against "));
    let is_named = name.is_empty() || studies[0].version.label == name;
    let title = if is_named { labels } else { format!("{name}: {labels}") };
    let charts = |list: &[&Chart]| html! { @for chart in list { (rows::chart(chart, studies)) } };
    let lengths = [&figures::LENGTH, &figures::MARGIN, &figures::LEAD_CHANGES];
    let race = html! {
        div.thirds { @for figure in lengths { (histogram::chart(figure, studies)) } }
        div.halves { (charts(&[&charts::GRID, &charts::SECOND_HALF])) }
    };
    let grouped = |class, list: &[&Chart]| {
        let charts = charts(list);
        html! { @if !charts.0.is_empty() { div class=(class) { (charts) } } }
    };
    let items = [
        &charts::WORTH_A,
        &charts::WORTH_B,
        &charts::ITEM_DRAWN,
        &charts::ITEM_USED,
        &charts::ITEM_HELP,
        &charts::HITS,
    ];
    let mut sections = vec![
        ("verdict", "Verdict", verdict(conclusions)),
        ("findings", "Findings", all_findings(studies, chief)),
        ("figures", "At a glance", summary::cards(studies)),
        ("race", "The race", race),
        ("board", "On the board", maps::all(studies)?),
        (
            "corners",
            "Corners",
            grouped("thirds", &[&charts::CORNER_BITE, &charts::CORNER_HEAT, &charts::CORNER_SPINS]),
        ),
        (
            "shortcuts",
            "Shortcuts",
            grouped("thirds", &[&charts::SHORTCUT_TAKEN, &charts::SHORTCUT_ROUNDS, &charts::SHORTCUT_HEAT]),
        ),
        ("items", "Items", grouped("halves", &items)),
        ("skill", "Skill and Legends", grouped("halves", &[&charts::ACE, &charts::LEGENDS])),
        ("method", "Method", method(studies, seed)),
    ];
    sections.retain(|(.., content)| !content.0.is_empty());
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content={ "heatkart " (env!("CARGO_PKG_VERSION")) };
                link rel="icon" href="data:,";
                title { "Playtest: " (title) }
                style { (PreEscaped(include_str!("report.css"))) (PreEscaped(include_str!("charts.css"))) (fonts()) }
            }
            body.paired[studies.len() > 1] {
                header {
                    p.kicker { "heatkart playtest" }
                    h1 { (title) }
                    div.versions { @for (index, study) in studies.iter().enumerate() { (version(index, study)?) } }
                }
                nav aria-label="Sections" { @for (id, title, _) in &sections { a href={ "#" (id) } { (title) } } }
                main {
                    @for (id, title, content) in &sections {
                        section #(id) { h2 { (title) } @if *id == "figures" { (key(studies)) } (content) }
                    }
                }
            }
        }
    };
    Ok(page.into_string())
}

fn fonts() -> Markup {
    let face = |(weight, file): &(u16, &[u8])| {
        let file = BASE64_STANDARD.encode(file);
        format!("@font-face{{font-family:Rubik;font-weight:{weight};src:url(data:font/ttf;base64,{file})}}")
    };
    PreEscaped(heatkart_board::RUBIK.iter().map(face).collect())
}

/// The class that gives a version its colour.
fn tint(index: usize) -> &'static str {
    ["first", "second"][index]
}

/// A version's name in its colour. With one version it goes without saying.
fn name(index: usize, studies: &[Study]) -> Markup {
    html! { @if studies.len() > 1 { span.name.(tint(index)) { (studies[index].version.label) } } }
}

fn version(index: usize, study: &Study) -> Result<Markup, LayoutError> {
    let (version, spec) = (&study.version, study.version.track.spec());
    let laps = version.distance as usize / usize::from(spec.length);
    let facts = [
        (spec.length.into(), "space"),
        (laps, "lap"),
        (spec.lanes.into(), "lane"),
        (spec.corners.len(), "corner"),
    ];
    Ok(html! {
        div.version.(tint(index)) {
            div.picture aria-hidden="true" { (PreEscaped(heatkart_board::draw(&version.track)?)) }
            div.about {
                p.name { (version.label) }
                p { (facts.map(|(number, thing)| words::count(number, thing)).join(" · ")) }
                p { (spec.heat) " Heat · " (spec.stress) " Stress · " (words::count(study.main.len(), "race")) " of " (version.cars) " cars" }
                ul.chips aria-label="Rules" { @for rule in words::rules(version) { li { (rule) } } }
            }
        }
    })
}

fn remark(tone: Tone, words: Markup) -> Markup {
    let (class, mark, meaning) = match tone {
        Tone::Good => ("good", "M6 12.5 10.5 17 18 8", "Good"),
        Tone::Plain => ("plain", "M12 11V17M12 7V7.01", "Note"),
        Tone::Warning => ("warning", "M12 7V13M12 17V17.01", "Warning"),
    };
    html! { li.(class) { svg viewBox="0 0 24 24" role="img" aria-label=(meaning) { path d=(mark) {} } (words) } }
}

fn verdict(conclusions: &[Conclusion]) -> Markup {
    html! { ul.findings { @for Conclusion { tone, text } in conclusions { (remark(*tone, html! { b { (text) } })) } } }
}

fn all_findings(studies: &[Study], chief: &[Finding]) -> Markup {
    let list = |findings: &[Finding]| {
        html! {
            ul.findings { @for finding in findings {
                (remark(finding.tone, html! { b { (finding.headline) } " " span { (finding.detail) } }))
            } }
        }
    };
    html! {
        p.lead { "Numbers in brackets are 95% intervals." }
        (list(chief))
        @if studies.len() > 1 {
            @for (index, study) in studies.iter().enumerate() {
                details { summary { "Findings on " (name(index, studies)) } (list(&findings::of(study))) }
            }
        }
    }
}

fn key(studies: &[Study]) -> Markup {
    html! {
        p.key {
            span { i.whisker {} "A figure and its 95% interval" }
            span { i.band {} "The built-in tracks’ range" }
            @for index in 0..studies.len() { (name(index, studies)) }
        }
    }
}

fn method(studies: &[Study], seed: u64) -> Markup {
    let races = |series: &[_]| words::count(series.len(), "race");
    let any = |series: fn(&Study) -> &Vec<_>| studies.iter().map(series).find(|series| !series.is_empty());
    let study = &studies[0];
    html! {
        ul.method {
            li {
                "The main charts rest on " (races(&study.main)) " between club bots, from random grids, with seed " (seed) ". "
                "Skill rests on " (races(&study.ace)) ", and each Legend bonus on " (races(&study.legends[0])) ". "
                "People drive differently: they take more risks, and bear grudges."
            }
            li {
                "An interval covers the luck of these races, and misses the true value one time in twenty. "
                "A finding claims a difference only at three standard errors."
            }
            li {
                "The built-in tracks’ range is from the same playtest of each, and is shown only for six cars. A version with items and Spin Boost is set beside those tracks under "
                "Super Kart, one with neither beside their classic rules, and any other beside both."
            }
            @if let Some(series) = any(|study| &study.no_shortcuts) { li {
                "A shortcut’s gain is how much sooner cars finish when it alone is open than when none is, over "
                (races(series)) " each, divided by how often they take it. It is left out where it is taken in under a quarter of those races."
            } }
            @if let Some(series) = any(|study| &study.no_items) { li {
                "Luck decides which item a car draws, so an item’s worth is how its drawers finish beside all cars that drew from that pile, "
                "in the same place and the same fifth of the race. Below zero means less than an average item, not less than none. "
                "Whom items help comes from " (races(series)) " without them, on the same seeds."
            } }
            @if studies.len() > 1 { li { "The two versions race on the same seeds, and their differences are taken race by race." } }
        }
    }
}
