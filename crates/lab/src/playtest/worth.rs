//! What an item is worth.
//!
//! Luck alone decides which item a car draws, so every draw is a fair experiment. Cars that drew from the same
//! pile, in the same place and at the same stage, differ only by chance and by what they drew.

use heatkart_rules::{Item, ItemSet, MAX_CARS};

use super::record::{Record, STAGES};
use super::stats::Reading;

/// Fewer draws than this say nothing.
const FEWEST_DRAWS: usize = 10;

/// The finishing places that follow the draws made in one place, at one stage.
#[derive(Clone, Copy, Default)]
struct Like {
    draws: f64,
    places: f64,
    squares: f64,
    /// Of the item in question.
    own_draws: f64,
    own_places: f64,
}

/// The places that drawing `item` gains by the finish, against an average draw from `set`.
pub fn item_worth(races: &[Record], set: ItemSet, item: Item) -> Option<Reading> {
    let mut groups = [Like::default(); MAX_CARS * STAGES];
    for race in races {
        for draw in race.draws.iter().filter(|draw| draw.set == Some(set)) {
            let (like, place) =
                (&mut groups[draw.place * STAGES + draw.stage], race.cars[draw.seat.index()].place as f64);
            like.draws += 1.0;
            like.places += place;
            like.squares += place * place;
            if draw.item == item {
                like.own_draws += 1.0;
                like.own_places += place;
            }
        }
    }
    let (mut gained, mut variance, mut draws, mut others) = (0.0, 0.0, 0.0, 0.0);
    for like in groups.iter().filter(|like| like.draws > 1.0) {
        let mean = like.places / like.draws;
        let spread = (like.squares - like.places * mean).max(0.0) / (like.draws - 1.0);
        gained += like.own_draws * mean - like.own_places;
        // As for a sample without replacement, since the average includes the item's own draws.
        variance += like.own_draws * spread * (1.0 - like.own_draws / like.draws);
        draws += like.own_draws;
        others += like.draws - like.own_draws;
    }
    let count = Some(f64::min(draws, others) as usize).filter(|&count| count >= FEWEST_DRAWS)?;
    Reading::new(gained / draws, variance / (draws * draws), count)
}

#[cfg(test)]
mod tests {
    use heatkart_rules::Seat;
    use rand::prelude::*;

    use super::super::record::Draw;
    use super::*;

    fn star() -> Item {
        "star".parse().unwrap()
    }

    fn coin() -> Item {
        "coin".parse().unwrap()
    }

    /// Cars in 3rd place mostly draw coins, and those in 5th mostly stars. A star gains `effect` places.
    fn races(effect: usize, rng: &mut SmallRng) -> Vec<Record> {
        let race = |_| {
            let place = [2, 4][rng.random_range(0..2)];
            let is_star = rng.random_bool(if place == 2 { 0.2 } else { 0.8 });
            let item = if is_star { star() } else { coin() };
            let draw = Draw { seat: Seat(0), item, set: Some(ItemSet::B), place, stage: 0 };
            let mut race = Record { cars: vec![Default::default()], draws: vec![draw], ..Record::default() };
            race.cars[0].place = place + rng.random_range(0..3) - 1 - effect * usize::from(is_star);
            race
        };
        (0..300).map(race).collect()
    }

    #[test]
    fn an_item_that_does_nothing_is_not_blamed_for_who_draws_it() {
        let rng = &mut SmallRng::seed_from_u64(1);
        let readings = (0..400).map(|_| item_worth(&races(0, rng), ItemSet::B, star()).unwrap());
        let covered = readings.filter(|worth| worth.low < 0.0 && 0.0 < worth.high).count();
        assert!((368..=392).contains(&covered), "{covered} of 400");
    }

    #[test]
    fn an_item_that_gains_places_is_found() {
        let races = races(1, &mut SmallRng::seed_from_u64(1));
        let [of_star, of_coin] = [star(), coin()].map(|item| item_worth(&races, ItemSet::B, item).unwrap());
        // A fifth of the stars beat the average draw by 0.8 places, and the rest by 0.2.
        assert!(of_star.low < 0.32 && 0.32 < of_star.high && of_star.clearly_above(0.0), "{of_star:?}");
        assert!(of_coin.clearly_below(0.0));
        assert_eq!(item_worth(&races, ItemSet::A, star()), None);
    }
}
