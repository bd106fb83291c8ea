//! Findings about any race.

use super::Tone::{Good, Plain, Warning};
use super::{Finding, Placed, greatest};
use crate::playtest::figures::{
    ACE_WINS, FRONT_WINS, LEAD_CHANGES, LEADER_WINS, LENGTH, MARGIN, QUEUES, SPINS,
};
use crate::playtest::study::Study;
use crate::playtest::words::{Unit, count, numbered};

/// A corner that is taken at its limit less often than this hardly slows anyone.
const IDLE: f64 = 0.05;
/// How far from an even share of the wins the front of a fair grid may be.
const FAIR: f64 = 0.06;

pub fn cut_off(study: &Study) -> Option<Finding> {
    let cut = study.main.iter().filter(|race| race.cut_off).count();
    let detail =
        format!("{cut} of {} were cut off after hundreds of rounds.", count(study.main.len(), "race"));
    (cut > 0).then(|| Warning.finding("Some cars never finish", detail))
}

pub fn length(study: &Study) -> Option<Finding> {
    let length = Placed::new(&LENGTH, study)?;
    let rounds = count(length.reading.value.round() as usize, "round");
    let detail =
        format!("The winner needs {}.{}", LENGTH.unit.counting(length.reading, "rounds"), length.usual);
    Some(match length {
        Placed { is_high: true, .. } => Warning.finding("The race is long", detail),
        Placed { is_low: true, .. } => Plain.finding(format!("A race is short, at about {rounds}"), detail),
        _ => Plain.finding(format!("A race takes about {rounds}"), detail),
    })
}

pub fn closeness(study: &Study) -> Option<Finding> {
    let [margin, changes, leader] =
        [&MARGIN, &LEAD_CHANGES, &LEADER_WINS].map(|figure| Placed::new(figure, study));
    let (margin, changes, leader) = (margin?, changes?, leader?);
    let detail = format!(
        "The winner is {} ahead. The lead changes {}. The halfway leader wins {} of races.",
        MARGIN.unit.counting(margin.reading, "spaces"),
        LEAD_CHANGES.unit.counting(changes.reading, "times"),
        leader.text
    );
    let warnings =
        [(leader.is_high, "The leader is hard to catch"), (margin.is_high, "Winners finish far ahead")];
    let warnings: Vec<String> =
        warnings.into_iter().filter(|(holds, _)| *holds).map(|(_, warning)| warning.into()).collect();
    Some(if let Some(first) = warnings.first() {
        Warning.finding(first, detail).claiming(warnings)
    } else if leader.reading.clearly_below(0.5) {
        Good.finding("The race is still open at halfway", detail)
    } else if leader.usual.is_empty() {
        Plain.finding("The halfway leader often holds on", detail)
    } else {
        Plain.finding("Races are about as close as usual", detail)
    })
}

pub fn grid(study: &Study) -> Option<Finding> {
    let front = Placed::new(&FRONT_WINS, study)?;
    let even = (study.version.cars / 2) as f64 * study.version.even_share();
    let detail = format!(
        "The front half of the grid takes {} of the wins. An even share is {}.{}",
        front.text,
        Unit::Percent.value(even),
        front.usual
    );
    let tone = if front.is_high || front.is_low { Warning } else { Plain };
    Some(if front.reading.clearly_above(even) {
        tone.finding("The front of the grid has an edge", detail)
    } else if front.reading.clearly_below(even) {
        tone.finding("The back of the grid has an edge", detail)
    } else if front.reading.low > even - FAIR && front.reading.high < even + FAIR {
        Good.finding("The grid is fair", detail)
    } else {
        Plain.finding("No clear edge on the grid", detail)
    })
}

pub fn idle_corners(study: &Study) -> Option<Finding> {
    let bites: Vec<_> = study.corners().iter().map(|corner| corner.bite).collect();
    if bites.is_empty() {
        return Some(Warning.finding("There are no corners", "Nothing makes a car slow down."));
    }
    let idle: Vec<usize> =
        (0..bites.len()).filter(|&index| bites[index].is_some_and(|bite| bite.high < IDLE)).collect();
    if !idle.is_empty() {
        let (verb, them) = if idle.len() == 1 { ("bites", "it") } else { ("bite", "them") };
        let detail = format!(
            "Fewer than {} of crossings reach the limit. Lower it, or give cars more room to speed up before {them}.",
            Unit::Percent.tick(IDLE)
        );
        let each = idle.iter().map(|index| format!("Corner {} never bites", index + 1));
        return Some(
            Warning.finding(format!("{} never {verb}", numbered("Corner", &idle)), detail).claiming(each),
        );
    }
    let bites: Vec<_> = bites.into_iter().collect::<Option<_>>()?;
    let (index, least) = bites.into_iter().enumerate().min_by(|(_, a), (_, b)| a.low.total_cmp(&b.low))?;
    let detail = format!(
        "Even at corner {}, {} of crossings are at the limit or over it.",
        index + 1,
        Unit::Percent.reading(least)
    );
    (least.low > IDLE).then(|| Good.finding("Every corner bites", detail))
}

pub fn hardest_corner(study: &Study) -> Option<Finding> {
    let corners = study.corners();
    let (index, heat) = greatest(corners.iter().map(|corner| corner.heat))?;
    let mut others =
        corners.iter().filter_map(|corner| corner.heat).filter(|&other| other != heat).peekable();
    let stands_out = others.peek().is_some() && others.all(|other| other.high < heat.low);
    let detail = format!("Cars pay {} for each crossing.", Unit::Number(2).counting(heat, "Heat"));
    stands_out.then(|| Plain.finding(format!("Corner {} costs the most Heat", index + 1), detail))
}

pub fn spins(study: &Study) -> Option<Finding> {
    let spins = Placed::new(&SPINS, study).filter(|spins| spins.is_high)?;
    let (index, worst) = greatest(study.corners().iter().map(|corner| corner.spins))?;
    let detail = format!(
        "A race has {}.{} At corner {}, {} of crossings end in one.",
        SPINS.unit.counting(spins.reading, "spin-outs"),
        spins.usual,
        index + 1,
        Unit::Percent.reading(worst)
    );
    Some(Warning.finding("Cars spin out more than usual", detail))
}

pub fn traffic(study: &Study) -> Option<Finding> {
    let queues = Placed::new(&QUEUES, study)?;
    let (worst, space) = study.spaces.iter().enumerate().max_by_key(|(_, space)| space.queues)?;
    let place = if space.queues > 0 { format!(", most often on space {worst}") } else { String::new() };
    let detail = format!("Other cars are in the way in {} of turns{place}.{}", queues.text, queues.usual);
    Some(if queues.is_high {
        Warning.finding("Cars queue more than usual", detail)
    } else if queues.reading.high < 0.03 {
        Plain.finding("Cars seldom queue", detail)
    } else {
        Plain.finding(format!("Cars queue most on space {worst}"), detail)
    })
}

pub fn skill(study: &Study) -> Option<Finding> {
    let (ace, even) = (Placed::new(&ACE_WINS, study)?, study.version.even_share());
    let detail = format!(
        "An ace among club drivers wins {}. Luck alone gives {}.{}",
        ace.text,
        Unit::Percent.value(even),
        ace.usual
    );
    Some(if ace.is_low {
        Warning.finding("Skill counts for less than usual", detail)
    } else if ace.reading.clearly_above(even) {
        Good.finding("Skill pays", detail)
    } else {
        Plain.finding("Skill shows no clear edge", detail)
    })
}

pub fn legends(study: &Study) -> Option<Finding> {
    let (places, even) = (study.places_among_legends(), study.version.even_place());
    let bonus = study.even_bonus().value.round() as usize;
    let place = *places.get(bonus)?;
    let detail = format!(
        "Among Legends with a bonus of +{bonus}, a club driver’s mean place is {}. An even race gives {even}.",
        Unit::Number(2).reading(place)
    );
    let headline = match bonus {
        _ if place.high - place.low > 1.0 => "Too few races to set the Legends’ bonus".to_owned(),
        0 if place.clearly_above(even) => "Legends are ahead without a bonus".to_owned(),
        _ if bonus + 1 == places.len() && place.clearly_below(even) => {
            "Legends fall behind at any bonus".to_owned()
        }
        _ => format!("Legends at +{bonus} give the most even race"),
    };
    Some(Plain.finding(headline, detail))
}
