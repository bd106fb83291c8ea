//! Heat maps on the board.

use heatkart_board::{HeatMap, LayoutError};
use maud::{Markup, PreEscaped, html};

use super::name;
use crate::playtest::record::Space;
use crate::playtest::study::Study;

/// From the colour of asphalt to that of a flame, lighter at every step.
const RAMP: [[u8; 3]; 5] = [[52, 58, 78], [112, 48, 130], [204, 55, 90], [252, 126, 32], [255, 214, 74]];

struct Topic {
    title: &'static str,
    note: &'static str,
    count: fn(&Space) -> u32,
}

const TOPICS: [Topic; 4] = [
    Topic { title: "Where cars stop", note: "Turns that end on each space.", count: |space| space.stops },
    Topic {
        title: "Where cars queue",
        note: "Where a car is left when others fill the space that it headed for.",
        count: |space| space.queues,
    },
    Topic {
        title: "Where cars pay Heat",
        note: "For shifts, boosts and gravel where the car stands, and for a corner just past its line.",
        count: |space| space.heat,
    },
    Topic {
        title: "Where cars spin out",
        note: "Where a car ends up when it cannot pay for a corner.",
        count: |space| space.spins,
    },
];

pub fn all(studies: &[Study]) -> Result<Markup, LayoutError> {
    let board = |study: &Study| HeatMap::new(&study.version.track, &study.version.options);
    let boards: Vec<HeatMap> = studies.iter().map(board).collect::<Result<_, _>>()?;
    Ok(html! { div.halves.maps { @for topic in &TOPICS { (topic.figure(studies, &boards)) } } })
}

impl Topic {
    /// Two versions share one scale.
    fn figure(&self, studies: &[Study], boards: &[HeatMap]) -> Markup {
        let rates = |study: &Study| {
            study
                .spaces
                .iter()
                .map(|space| f64::from((self.count)(space)) / study.main.len() as f64)
                .collect()
        };
        let rates: Vec<Vec<f64>> = studies.iter().map(rates).collect();
        let most = rates.iter().flatten().copied().fold(0.0, f64::max);
        let ramp: Vec<String> =
            (0..RAMP.len()).map(|step| colour(step as f64 / (RAMP.len() - 1) as f64)).collect();
        html! {
            figure {
                figcaption { h3 { (self.title) } p { (self.note) } }
                div.boards { @for (index, (board, rates)) in boards.iter().zip(&rates).enumerate() { div {
                    @let paint = |space: usize| {
                        let share = if most > 0.0 { rates[space] / most } else { 0.0 };
                        (colour(share), format!("Space {space}: {} a race", short(rates[space])))
                    };
                    (name(index, studies))
                    div role="img" aria-label=(self.title) { (PreEscaped(board.paint(paint))) }
                    p.usual { (busiest(rates)) }
                } } }
                @if most > 0.0 {
                    p.ramp { "0" i style={ "background:linear-gradient(90deg," (ramp.join(",")) ")" } {} (short(most)) " a race" }
                }
            }
        }
    }
}

fn busiest(rates: &[f64]) -> String {
    let mut spaces: Vec<usize> = (0..rates.len()).filter(|&space| rates[space] > 0.0).collect();
    spaces.sort_by(|&a, &b| rates[b].total_cmp(&rates[a]));
    let top: Vec<String> =
        spaces.iter().take(3).map(|&space| format!("space {space} ({})", short(rates[space]))).collect();
    if top.is_empty() { "It never happened.".to_owned() } else { format!("Most on {}.", top.join(", ")) }
}

/// Two digits that matter.
fn short(rate: f64) -> String {
    let decimals = if rate > 0.0 { (1.0 - rate.log10().floor()).max(0.0) as usize } else { 0 };
    format!("{rate:.decimals$}")
}

fn colour(share: f64) -> String {
    let along = share * (RAMP.len() - 1) as f64;
    let [from, to] = [along.floor(), along.ceil()].map(|step| RAMP[step as usize].map(f64::from));
    let [red, green, blue] =
        [0, 1, 2].map(|part| (from[part] + (to[part] - from[part]) * along.fract()).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
