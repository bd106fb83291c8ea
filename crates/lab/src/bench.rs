//! A fixed workload that measures the engine, with as little thinking as still makes a sensible race.

use std::time::Instant;

use heatkart_rules::{Action, Card, Entrant, Game, Options, Plan, Race, Seat, Step, Track};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::Serialize;

const TRACKS: [&str; 5] = ["usa", "france", "great-britain", "italy", "baby-park"];
/// Of the JSON that a [`Throughput`] becomes.
const VERSION: u32 = 1;
const CARS: usize = 6;

/// What the workload did, and how fast. Only the times vary from run to run.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Throughput {
    pub version: u32,
    pub races: u32,
    pub car_turns: u64,
    pub decisions: u64,
    pub seconds: f64,
    pub car_turns_per_second: f64,
}

/// Plays `races_per_track` six-car races under the base rules on each of five tracks, on this thread.
pub fn run(races_per_track: u32) -> Throughput {
    let (mut bench, mut rng) =
        (Throughput { version: VERSION, ..Throughput::default() }, SmallRng::seed_from_u64(1));
    let tracks = TRACKS.map(|id| Track::built_in(id).expect("the track is built in"));
    let started = Instant::now();
    for track in tracks {
        let game = Game::deal(track, Options::default(), &mut rng).expect("the base rules suit every track");
        for _ in 0..races_per_track {
            let mut race =
                Race::start(game.clone(), &[Entrant::Driver; CARS], &mut rng, &mut ()).expect("six cars fit");
            while let Some(seat) = race.due().first() {
                bench.car_turns += u64::from(race.step(seat) == Some(Step::Plan));
                bench.decisions += 1;
                race.apply(seat, choose(&race, seat), &mut rng, &mut ())
                    .expect("the policy picks legal actions");
            }
            bench.races += 1;
        }
    }
    bench.seconds = started.elapsed().as_secs_f64();
    bench.car_turns_per_second = bench.car_turns as f64 / bench.seconds;
    bench
}

/// Cools, and takes adrenaline and slipstream unless they reach a corner.
fn choose(race: &Race, seat: Seat) -> Action {
    let car = race.dashboard(seat);
    let Some(turn) = car.turn else { return plan(race, seat) };
    let has_room = |spaces| room(race, seat).0 >= spaces;
    match turn.step {
        Step::React => match turn.symbols.cooldown.min(car.hand.count(Card::HEAT) as u8) {
            0 if turn.adrenaline && has_room(1) && !crossed_corner(race, seat) => Action::Adrenaline,
            0 => Action::Pass,
            count => Action::Cool { count },
        },
        Step::Slipstream if has_room(2) => Action::Slipstream { distance: 2 },
        _ => Action::Pass,
    }
}

/// The spaces left before the next corner line, and the speed at which it can be taken.
fn room(race: &Race, seat: Seat) -> (i32, i32) {
    let (game, car) = (race.game(), race.dashboard(seat));
    match game.track().next_line(car.at).filter(|line| line.at <= game.facts().finish) {
        Some(line) => (line.at - 1 - car.at, game.facts().limits[line.corner] + i32::from(car.engine / 2)),
        None => (i32::MAX, i32::MAX),
    }
}

fn crossed_corner(race: &Race, seat: Seat) -> bool {
    let (track, car) = (race.game().track(), race.dashboard(seat));
    car.turn.is_some_and(|turn| track.next_line(turn.start).is_some_and(|line| line.at <= car.at))
}

/// Shifts for free towards the gear that suits the road ahead, and plays the fastest cards that stay safe.
fn plan(race: &Race, seat: Seat) -> Action {
    let car = race.dashboard(seat);
    let (spaces, corner_speed) = room(race, seat);
    let mut budget = spaces.max(corner_speed).min(20);
    let gear =
        ((budget + 1) / 3).clamp(i32::from(car.gear) - 1, i32::from(car.gear) + 1).clamp(1, 4) as usize;
    let [one, two, three, four] = Card::SPEEDS;
    let by_speed = [Card::ZERO, one, two, three, Card::STRESS, four, Card::FIVE];
    let mut left = by_speed.map(|card| car.hand.count(card));
    let mut held = (0..by_speed.len()).fold(0u32, |held, rank| held | u32::from(left[rank] > 0) << rank);
    let mut cards = Plan::EMPTY;
    for to_come in (0..gear as i32).rev() {
        // Each card still to come is allowed for at speed 1, and Stress is ranked as 3.
        let most = (budget - to_come).clamp(0, 5);
        let safe = held & ((2 << (most + i32::from(most >= 3))) - 1);
        let rank = if safe > 0 { safe.ilog2() } else { held.trailing_zeros() } as usize;
        cards = cards.with(by_speed.get(rank).copied().unwrap_or(Card::HEAT)).unwrap_or(cards);
        if held > 0 {
            left[rank] -= 1;
            held &= !(u32::from(left[rank] == 0) << rank);
            budget -= rank as i32 - i32::from(rank > 3);
        }
    }
    Action::Plan { cards }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_workload_is_the_same_each_time_and_races_sensibly() {
        let (first, second) = (super::run(4), super::run(4));
        assert_eq!((first.races, first.car_turns, first.decisions), (20, second.car_turns, second.decisions));
        let rounds = first.car_turns / (20 * super::CARS as u64);
        assert!((17..30).contains(&rounds), "{rounds} rounds a car");
    }
}
