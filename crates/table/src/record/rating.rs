//! A Glicko rating against bots, whose own ratings are fixed by measurement.

use heatkart_bots::Level;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};

use super::Outcome;
use crate::protocol::{RaceMark, Rating, Yardstick};

/// The Elo gaps that give each level's measured share of duels won. docs/contributors/methods.md has the method.
const YARDSTICKS: [(Level, i32); 4] =
    [(Level::Rookie, 1416), (Level::Club, 1500), (Level::Ace, 1818), (Level::Champion, 1878)];
/// A bot's strength varies about this much with the track and the rules.
const BOT_DEVIATION: f64 = 50.0;
/// How far a person's strength may drift from one race to the next.
const DRIFT: f64 = 25.0;

pub(super) fn yardsticks() -> Vec<Yardstick> {
    YARDSTICKS.map(|(level, rating)| Yardstick { level, rating }).into()
}

/// Each race is a rating period, with a duel against each bot. An undo shows nothing hidden, so it bars none.
pub(super) fn of(outcomes: &[Outcome]) -> Option<Rating> {
    let is_rated =
        |it: &&Outcome| it.race.published && it.race.marks.iter().all(|&mark| mark == RaceMark::Undo);
    rate(outcomes.iter().filter(is_rated).map(|outcome| &outcome.duels[..]))
}

fn rate<'a>(races: impl Iterator<Item = &'a [(Level, bool)]>) -> Option<Rating> {
    let duel = |&(level, won): &(Level, bool)| {
        let (_, rating) = YARDSTICKS.into_iter().find(|&(other, _)| other == level)?;
        let bot = GlickoRating { rating: rating.into(), deviation: BOT_DEVIATION };
        Some((bot, if won { Outcomes::WIN } else { Outcomes::LOSS }))
    };
    let periods = races.map(|duels| duels.iter().filter_map(duel).collect::<Vec<_>>());
    let (mut driver, mut races) = (GlickoRating::new(), 0);
    for duels in periods.filter(|duels| !duels.is_empty()) {
        driver = glicko_rating_period(&driver, &duels, &GlickoConfig { c: DRIFT });
        races += 1;
    }
    (races > 0).then(|| Rating {
        rating: driver.rating.round() as i32,
        deviation: driver.deviation.round() as i32,
        races,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_driver_who_beats_a_level_half_the_time_has_its_rating() {
        for (level, expected) in YARDSTICKS {
            let even = [true, false, true, false].map(|won| (level, won));
            let Rating { rating, races, .. } = rate(std::iter::repeat_n(&even[..], 50)).unwrap();
            assert!(races == 50 && rating.abs_diff(expected) < 5, "{level}: {rating}");
        }
        assert_eq!(rate([&[(Level::Random, true)][..]].into_iter()), None);
    }
}
