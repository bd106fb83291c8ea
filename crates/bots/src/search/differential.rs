//! Whatever line the search weighs, the engine played along that line ends in the same state.
//!
//! `RACES=2000` checks that many races.

use std::collections::BTreeSet;
use std::sync::Arc;

use heatkart_rules::*;
use rand::prelude::*;

use super::{Funnel, Judge, Outlook, OwnCar, Rest, Search, Slot, Taken, standing_traffic};
use crate::Level;

/// Of each decision's lines. A plan has thousands.
const SAMPLE: usize = 12;

/// Keeps a sample of the ends that it is shown, and rates them at random, so that every set of discards has its turn.
struct Witness<'a> {
    rng: &'a mut SmallRng,
    seen: usize,
    ends: Vec<(i32, OwnCar)>,
}

impl Judge for Witness<'_> {
    fn rate(&mut self, rest: &Rest) -> Outlook {
        self.seen += 1;
        if self.ends.len() < SAMPLE {
            self.ends.push((rest.at, *rest.car));
        } else if let Some(end) = self.ends.get_mut(self.rng.random_range(0..self.seen)) {
            *end = (rest.at, *rest.car);
        }
        Outlook { cost: self.rng.random(), ..Outlook::default() }
    }
}

/// A turn's end, before the draw. A refreshed card counts as in the hand.
#[derive(Debug, PartialEq)]
struct End {
    at: i32,
    speed: Option<i32>,
    gear: u8,
    engine: u16,
    hand: String,
    /// The search does not follow which cards a flip or a scrap turns over, so these two piles count as one.
    deck_and_discard: String,
    sponsors: usize,
    shortcuts: u8,
    /// None for a car whose turn has no discard step, and so no draw of an item.
    slot_and_coins: Option<(Slot, u8)>,
}

/// Flips the cards of the line, and leaves nothing else to chance.
struct Flips(Vec<Card>);

impl Chance for Flips {
    fn below(&mut self, _: u32) -> u32 {
        0
    }

    fn card(&mut self, _: Seat, why: Draw, from: &Pile) -> Card {
        let next =
            self.0.iter().position(|&card| from.contains(card) && matches!(why, Draw::Flip | Draw::Boost));
        next.map_or_else(|| from.nth(0), |index| self.0.remove(index))
    }
}

/// The engine, following one line.
struct Replay {
    race: Race,
    seat: Seat,
    flips: Flips,
    told: Vec<Told>,
}

impl Replay {
    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.race.apply(self.seat, action, &mut self.flips, &mut self.told)
    }

    fn at(&self) -> i32 {
        self.race.dashboard(self.seat).at
    }

    /// Passes each step that comes before one of `steps`, until the turn is over.
    fn pass_until(&mut self, steps: &[Step]) -> Result<(), Refusal> {
        while let Some(step) = self.race.step(self.seat).filter(|step| !steps.contains(step)) {
            self.apply(if step == Step::Drop { self.race.actions(self.seat)[0] } else { Action::Pass })?;
        }
        Ok(())
    }

    fn take(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            // Looking ahead, the search leaves open whom an item is aimed at.
            Action::Use { item } if self.race.check(self.seat, action) == Err(Refusal::TargetNeeded) => {
                let aimed = |seat| Action::Use { item: ItemUse { target: Some(seat).into(), ..item } };
                let action =
                    Seat::all(MAX_CARS).map(aimed).find(|&aimed| self.race.check(self.seat, aimed).is_ok());
                return self.apply(action.ok_or(Refusal::BadTarget)?);
            }
            // The engine stops for the speed only where there is a choice.
            Action::Drive { shortcut, .. } => {
                self.pass_until(&[Step::Drive, Step::React])?;
                if self.race.step(self.seat) == Some(Step::React) && !shortcut {
                    return Ok(());
                }
            }
            _ if self.race.step(self.seat) == Some(Step::Keep) && !matches!(action, Action::Keep { .. }) => {
                self.pass_until(&[Step::React])?;
            }
            _ => {}
        }
        self.apply(action)
    }

    /// Discards `shed`, and refreshes every other card that can be.
    fn discard(&mut self, mut shed: Vec<Card>) -> Result<(), Refusal> {
        let played = self.race.public().cars[self.seat].played.clone();
        for card in played.into_iter().filter(|card| card.face().refresh) {
            match shed.iter().position(|&other| other == card) {
                Some(index) => _ = shed.remove(index),
                None => self.apply(Action::Refresh { card })?,
            }
        }
        shed.into_iter().try_for_each(|card| self.apply(Action::Discard { card }))
    }

    fn follow(mut self, line: &[Taken]) -> Result<End, Refusal> {
        let (seat, mut shed, mut is_checked) = (self.seat, Vec::new(), false);
        let began_here = self.race.step(seat) == Some(Step::Discard);
        let mut last_speed = self.race.dashboard(seat).turn.map_or(0, |turn| turn.speed);
        for &taken in line {
            match taken {
                Taken::Action(Action::Discard { card }) => shed.push(card),
                Taken::Action(action) => self.take(action)?,
                Taken::Tow(to) => {
                    self.pass_until(&[Step::Slipstream])?;
                    for action in tows(&self.race, seat, to).ok_or(Refusal::Blocked)? {
                        self.apply(action)?;
                    }
                }
                Taken::Check(_) => is_checked = true,
                Taken::Flips(_) => {}
            }
        }
        self.pass_until(&[Step::Discard])?;
        let (mut slot_and_coins, mut refreshed) = (None, Vec::new());
        if self.race.step(seat).is_some() {
            // Cards that an earlier turn left on the deck stay there, unless the search began in this step.
            let earlier = if began_here { 0 } else { self.race.public().cars[seat].top.len() };
            self.discard(shed)?;
            let view = self.race.aided_view(seat);
            refreshed.extend(&view.car().top[earlier..]);
            slot_and_coins = Some((OwnCar::seen(self.race.game(), &view).slot, view.car().coins));
            self.apply(Action::Pass)?;
        }

        let view = self.race.aided_view(seat);
        let Piles::Counted { mut deck, mut discard } = view.mine.piles else {
            unreachable!("the view is aided")
        };
        deck.absorb(&mut discard);
        deck.extend(view.car().top.iter().copied());
        let (mut hand, mut sponsors, mut sponsor_is_next) = (view.mine.hand, 0, false);
        for &told in self.told.iter().take_while(|told| !matches!(told, Told::Event(Event::TurnEnded { .. })))
        {
            match (told, &mut slot_and_coins) {
                (Told::Event(Event::Moved { speed, .. }), _) => last_speed = speed,
                (Told::Event(Event::SponsorGained { .. }), _) => {
                    (sponsors, sponsor_is_next) = (sponsors + 1, true)
                }
                (Told::Secret { secret: Secret::Drew { card }, .. }, _) => {
                    hand.remove(card, 1);
                    deck.add(card, (!std::mem::take(&mut sponsor_is_next)).into());
                }
                (Told::Secret { secret: Secret::GotItem { .. }, .. }, Some((slot, _))) => {
                    *slot = Slot::Unseen
                }
                (Told::Event(Event::CoinBanked { .. }), Some((slot, coins))) => {
                    (*slot, *coins) = (Slot::Unseen, *coins - 1)
                }
                _ => {}
            }
        }
        refreshed.into_iter().for_each(|card| hand.add(card, deck.remove(card, 1)));
        Ok(End {
            at: self.at(),
            speed: is_checked.then_some(last_speed),
            gear: view.car().gear,
            engine: view.car().engine,
            hand: hand.to_string(),
            deck_and_discard: deck.to_string(),
            sponsors,
            shortcuts: view.car().shortcuts,
            slot_and_coins,
        })
    }
}

/// Legal slipstreams or Spin Boosts that take the car to `to`.
fn tows(race: &Race, seat: Seat, to: i32) -> Option<Vec<Action>> {
    let is_tow = |action: &Action| matches!(action, Action::Slipstream { .. } | Action::SpinBoost { .. });
    race.actions(seat).into_iter().filter(is_tow).find_map(|action| {
        let (mut race, mut told) = (race.clone(), Vec::new());
        race.apply(seat, action, &mut Flips(Vec::new()), &mut told).ok()?;
        let is_there = matches!(told[..], [Told::Event(Event::Moved { to: at, .. }), ..] if at == to);
        Some([vec![action], if is_there { Vec::new() } else { tows(&race, seat, to)? }].concat())
    })
}

/// Compares one end of the search with the engine's, and gives its line.
fn compare(race: &Race, view: &View, at: i32, car: &OwnCar) -> Vec<Taken> {
    let line: Vec<Taken> = car.trail.0.into_iter().flatten().collect();
    let flips = line.iter().flat_map(|taken| match *taken {
        Taken::Flips(counts) => Card::SPEEDS.into_iter().zip(counts).collect(),
        _ => Vec::new(),
    });
    let flips = Flips(flips.flat_map(|(card, count)| std::iter::repeat_n(card, count.into())).collect());
    let context = || format!("{line:?}\n{:?}\n{:?}\n{:?}", view.mine, view.car(), race.game().options());
    let replay = Replay { race: race.clone(), seat: view.mine.seat, flips, told: Vec::new() };
    let real = replay.follow(&line).unwrap_or_else(|refusal| panic!("{refusal:?} along {}", context()));
    let foreseen = End {
        at,
        speed: line
            .iter()
            .find_map(|taken| if let Taken::Check(speed) = taken { Some(*speed) } else { None }),
        gear: car.gear,
        engine: car.engine.into(),
        hand: car.hand.iter().collect::<Pile>().to_string(),
        deck_and_discard: car.deck.iter().chain(car.discard.iter()).collect::<Pile>().to_string(),
        sponsors: car.sponsors.into(),
        shortcuts: car.shortcuts,
        slot_and_coins: real.slot_and_coins.and(Some((car.slot, car.coins))),
    };
    assert_eq!(foreseen, real, "along {}", context());
    line
}

fn any_race(seed: u64, rng: &mut SmallRng) -> Race {
    let any_track = Track::all_built_in().choose(rng).unwrap().1.clone();
    let track = if rng.random() { any_track } else { Track::built_in("baby-park").unwrap() };
    let mut spec = track.spec().clone().with_lanes(rng.random_range(1..=4));
    if rng.random_bool(0.3) {
        spec.gravel.push(Stretch::Lanes { spaces: [0, spec.length - 1], lanes: vec![spec.lanes / 2] });
    }
    let mut options = Options { laps: Some(if spec.length < 30 { 3 } else { 2 }), ..Options::default() };
    Options::switches().filter(|_| rng.random()).for_each(|name| options.switch_on(name).unwrap());
    options.items |= rng.random::<bool>();
    options.shortcuts &= !spec.shortcuts.is_empty();
    options.garage = options.garage.map(|garage| Garage { deal: GarageDeal::Random, ..garage });
    options.legend_level = Options::LEGEND_LEVELS.choose(rng).filter(|_| rng.random());
    options.rocky_roads |= rng.random::<bool>();
    options.event = RaceEvent::all().nth(seed as usize % (RaceEvent::all().count() + 2));
    let ruleset =
        if rng.random_bool(0.7) { Variant::random(rng).ruleset().unwrap() } else { Ruleset::published() };
    if seed.is_multiple_of(4) {
        // A car seldom stands on a banana with the means to sweep it, unless there is little else.
        let litter = ruleset.items().iter().filter(|rule| rule.has(Power::Banana) || rule.has(Power::Sweep));
        let mix = ItemMix(litter.map(|rule| (rule.id, ItemCount { a: 20, b: 20 })).collect());
        options.item_mix = Some(mix).filter(|mix| !mix.0.is_empty());
    }
    // The search takes every box to have something in it.
    options.one_pile |= ruleset.items().iter().all(|rule| rule.a == 0);
    let game = ruleset.deal(Arc::new(Track::new(spec).unwrap()), options, rng).unwrap();
    let mut entrants = vec![Entrant::Driver; 4];
    entrants.resize(rng.random_range(4..=7), Entrant::Legend { bonus: Some(-3) });
    Race::start(game, &entrants, rng, &mut ()).unwrap()
}

#[test]
fn the_engine_ends_every_line_as_the_search_foresaw() {
    let mut kinds = BTreeSet::new();
    for seed in 0..std::env::var("RACES").map_or(40, |count| count.parse().unwrap()) {
        println!("seed {seed}");
        let rng = &mut SmallRng::seed_from_u64(seed);
        let mut race = any_race(seed, rng);
        while let Some(seat) = race.due().first().filter(|_| race.round() < 30) {
            let (game, view, mut legal) = (race.game(), race.aided_view(seat), race.actions(seat));
            // Nobody can foresee the hand that it brings.
            legal.retain(|&action| action != Action::Mulligan);
            let mut witness = Witness { rng, seen: 0, ends: Vec::new() };
            let funnel = Funnel { boosts: 4, discards: 1 };
            Search::new(game, &view, &mut witness, [standing_traffic(game, &view)]).weigh(&legal, funnel);
            let rehearsal = view.rehearsal(game).unwrap();
            // Before the start there is no turn to play.
            for (at, car) in witness.ends.iter().filter(|_| race.round() > 0) {
                let named = compare(&rehearsal, &view, *at, car).into_iter().map(|taken| match taken {
                    Taken::Action(action) => serde_json::to_value(action).unwrap()["type"].to_string(),
                    _ => String::new(),
                });
                kinds.extend(named);
            }
            let level = if rng.random_bool(0.15) { Level::Random } else { Level::Club };
            let action = level.choose(game, &view, &legal, rng);
            race.apply(seat, action, rng, &mut ()).unwrap();
        }
    }
    let every_step = "plan use keep drive adrenaline boost cool reduce supercool salvage direct accelerate draft \
        horn-banana slipstream spin-boost drop discard";
    let missed: Vec<_> = every_step.split(' ').filter(|kind| !kinds.contains(&format!("{kind:?}"))).collect();
    assert!(missed.is_empty(), "no line held {missed:?}");
}
