//! Findings about shortcuts and items.

use heatkart_rules::ItemSet;

use super::Tone::{Good, Plain, Warning};
use super::{Finding, greatest};
use crate::playtest::record::Record;
use crate::playtest::study::Study;
use crate::playtest::words::{Unit, numbered};

/// A shortcut is idle if fewer cars than this share take it in a race.
const IDLE: f64 = 0.1;

pub fn idle_shortcuts(study: &Study) -> Option<Finding> {
    let shortcuts = study.shortcuts();
    let idle: Vec<usize> = (0..shortcuts.len())
        .filter(|&index| shortcuts[index].taken.is_some_and(|taken| taken.high < IDLE))
        .collect();
    let headline = format!(
        "{} {} hardly taken",
        numbered("Shortcut", &idle),
        if idle.len() == 1 { "is" } else { "are" }
    );
    let detail = "Fewer than one car in ten gets to use one. Widen the entry, or move it to where cars stop.";
    (!idle.is_empty()).then(|| Warning.finding(headline, detail))
}

pub fn best_shortcut(study: &Study) -> Option<Finding> {
    let shortcuts = study.shortcuts();
    let (index, _) = greatest(shortcuts.iter().map(|shortcut| shortcut.taken))?;
    let (taken, rounds) = (shortcuts[index].taken?, shortcuts[index].rounds?);
    let detail = format!(
        "{}A car takes it {} in a race, and gains {} each time.",
        if shortcuts.len() > 1 { "It is the busiest. " } else { "" },
        Unit::Number(2).counting(taken, "times"),
        Unit::Number(2).counting(rounds, "rounds")
    );
    Some(if rounds.clearly_above(0.0) {
        Good.finding(format!("Shortcut {} pays", index + 1), detail)
    } else {
        Plain.finding(format!("Shortcut {} shows no clear gain", index + 1), detail)
    })
}

pub fn items(study: &Study) -> Option<Finding> {
    let worths: Vec<_> = [ItemSet::A, ItemSet::B]
        .into_iter()
        .flat_map(|set| {
            study
                .item_worths(set)
                .into_iter()
                .map(move |(item, worth)| (study.version.ruleset.info(item).name, set, worth))
        })
        .collect();
    let clear = worths.iter().filter(|(.., worth)| worth.clearly_not(0.0));
    let best = clear.clone().filter(|it| it.2.value > 0.0).max_by(|a, b| a.2.value.total_cmp(&b.2.value));
    let worst = clear.filter(|it| it.2.value < 0.0).min_by(|a, b| a.2.value.total_cmp(&b.2.value));
    let headline = match (best, worst) {
        (Some((name, ..)), _) => format!("{name} is the best draw"),
        (_, Some((name, ..))) => format!("{name} is the poorest draw"),
        _ => {
            let detail = "No item gains or loses clearly more places than an average draw from its pile.";
            return (!worths.is_empty()).then(|| Plain.finding("No item stands out", detail));
        }
    };
    let sentences = best.into_iter().chain(worst).map(|(name, set, worth)| {
        format!("{name} from Set {set:?} is worth {}", Unit::Gain(2).counting(*worth, "places"))
    });
    let detail = format!("Against an average draw, {}.", sentences.collect::<Vec<_>>().join(", and "));
    Some(Plain.finding(headline, detail))
}

pub fn catching_up(study: &Study) -> Option<Finding> {
    let comeback = study.effect_of_items(Record::comeback)?;
    let spread = study.effect_of_items(|race| Some(race.flag?.spread.into()))?;
    let detail = format!(
        "Against races without items, the last two cars at halfway finish {} up, and the gap from first to last changes by {}.",
        Unit::Gain(2).counting(comeback, "places"),
        Unit::Gain(1).counting(spread, "spaces")
    );
    let helps = comeback.clearly_above(0.0) || spread.clearly_below(0.0);
    let hurts = comeback.clearly_below(0.0) || spread.clearly_above(0.0);
    Some(match (helps, hurts) {
        (true, false) => Good.finding("Items help those behind", detail),
        (false, true) => Warning.finding("Items work against those behind", detail),
        (true, true) => Plain.finding("Items both help and hinder those behind", detail),
        (false, false) => Plain.finding("Items give no clear help to those behind", detail),
    })
}
