//! Findings about shortcuts and items.

use heatkart_rules::Item;

use super::Tone::{Good, Plain, Warning};
use super::{Finding, greatest};
use crate::playtest::record::Record;
use crate::playtest::study::Study;
use crate::playtest::words::{Unit, numbered};

/// A shortcut is idle if fewer cars than this share take it in a race.
const IDLE: f64 = 0.1;
/// An item is too strong if one draw gains more than this share of the places from last to first.
const STRONG: f64 = 0.1;
/// An item is idle if fewer than this share of its draws come to anything.
const IDLE_ITEM: f64 = 0.15;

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
    let each = idle.iter().map(|index| format!("Shortcut {} is hardly taken", index + 1));
    (!idle.is_empty()).then(|| Warning.finding(headline, detail).claiming(each))
}

pub fn best_shortcut(study: &Study) -> Option<Finding> {
    let shortcuts = study.shortcuts();
    let (index, _) = greatest(shortcuts.iter().map(|shortcut| shortcut.taken))?;
    let (taken, rounds) = (shortcuts[index].taken?, shortcuts[index].rounds?);
    let detail = format!(
        "{}A car takes it {} in a race. It gains {} each time.",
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
    let named = |(item, set, worth)| (study.version.ruleset.info(item).name, set, worth);
    let worths: Vec<_> = study.all_worths().into_iter().map(named).collect();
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
        format!("{name} from Set {set:?} is worth {}.", Unit::Gain(2).counting(*worth, "places"))
    });
    let detail = format!("Against an average draw, {}", sentences.collect::<Vec<_>>().join(" "));
    Some(Plain.finding(headline, detail))
}

/// A warning for each item that is too strong, or never worth using.
pub fn items_amiss(study: &Study) -> Vec<Finding> {
    let (worths, most) = (study.all_worths(), STRONG * (study.version.cars - 1) as f64);
    let amiss = |item: Item| {
        let name = study.version.ruleset.info(item).name;
        match worths.iter().find(|(drawn, _, worth)| *drawn == item && worth.low > most) {
            Some((_, set, worth)) => {
                let worth = Unit::Gain(2).counting(*worth, "places");
                let detail = format!(
                    "From Set {set:?} it is worth {worth} against an average draw. Weaken it, or take it out."
                );
                Some(Warning.finding(format!("{name} is too strong"), detail))
            }
            None => {
                Some(Warning.finding(format!("{name} is hardly ever worth using"), why_idle(study, item)?))
            }
        }
    };
    study.items().filter_map(amiss).collect()
}

fn why_idle(study: &Study, item: Item) -> Option<String> {
    let rule = &study.version.ruleset[item];
    let helps = rule.bonus + rule.cooldown + rule.limit > 0
        || rule.shortcut
        || rule.shield.is_some()
        || !rule.powers.is_empty();
    if !helps
        && rule.hit + rule.hit_heat + rule.hit_stress == 0
        && !(rule.aim.is_some() && study.version.options.hit_drops_gear)
    {
        return Some("It neither helps its user nor harms anyone.".to_owned());
    }
    let unused = study.item_used(item).filter(|used| used.high < IDLE_ITEM);
    let missed = study.item_missed(item).filter(|missed| !helps && missed.low > 1.0 - IDLE_ITEM);
    let unused = unused.map(|used| format!("Only {} of those drawn are used.", Unit::Percent.reading(used)));
    unused.or(missed.map(|missed| format!("It finds nobody {} of the time.", Unit::Percent.reading(missed))))
}

pub fn catching_up(study: &Study) -> Option<Finding> {
    let comeback = study.effect_of_items(Record::comeback)?;
    let spread = study.effect_of_items(|race| Some(race.flag?.spread.into()))?;
    let detail = format!(
        "Against races without items, the trailing half at halfway finishes {} up. The gap from first to last changes by {}.",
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
