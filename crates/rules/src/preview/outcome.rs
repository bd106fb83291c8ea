//! Where some actions lead, found by running the engine over every outcome of the flips.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::data::is_default;
use crate::{Action, Card, Chance, Cost, Draw, Event, ItemUse, Move, Pile, Race, Seat, Sink, Step};

/// One way that a turn can end, if the driver does nothing more than was asked about.
///
/// A prompt holds hundreds, so its JSON leaves out the fields after `heat` that are 0, false or None.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Outcome {
    /// From 0 to 1. None without the memory aid, and where it matters how much Heat a flip turns over.
    pub odds: Option<f32>,
    pub speed: i32,
    /// Where the car stops, before any spin-out.
    pub at: i32,
    /// All the Heat that is paid from now on.
    pub heat: u16,
    /// Where a spin-out puts the car.
    #[serde(default, skip_serializing_if = "is_default")]
    #[ts(optional)]
    pub spin_out: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cluttered: bool,
    /// Whether a played card cannot be paid for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unpaid: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shortcut: bool,
    /// Whether an incoming item lands.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hit: bool,
    /// Whether a hit spoils the shortcut.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spoiled: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub banana: bool,
    /// Whether `heat` includes the toll for ending on gravel.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gravel: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub draws_item: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sponsors: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub finishes: bool,
}

/// What the driver is taken to do.
#[derive(Clone, Copy)]
pub(super) struct Course<'a> {
    /// Taken first, in order.
    pub path: &'a [Action],
    /// Taken later, when they become legal.
    pub wishes: &'a [Action],
    /// Whether free cooldown is used.
    pub cool: bool,
}

/// Every outcome with its odds, nearest first.
pub(super) fn outcomes(race: &Race, seat: Seat, course: Course) -> Vec<Outcome> {
    let mut found: Vec<(Outcome, f64)> = Vec::new();
    let mut open = vec![(Vec::new(), 1.0)];
    // One more flip each time round. The order of flips changes nothing, so scripts with the same cards merge.
    while !open.is_empty() {
        let mut longer: Vec<(Vec<Card>, f64)> = Vec::new();
        for (script, odds) in open {
            let mut flips = Flips { script: &script, used: 0, fork: None };
            let outcome = run(&mut race.clone(), seat, course, &mut flips);
            let Some(deck) = flips.fork else {
                add_odds(&mut found, outcome, odds, |a, b| a == b);
                continue;
            };
            let total: u16 = deck.iter().sum();
            for (card, count) in Card::SPEEDS.into_iter().zip(deck).filter(|&(_, count)| count > 0) {
                let script = [&script[..], &[card]].concat();
                add_odds(&mut longer, script, odds * f64::from(count) / f64::from(total), |a, b| {
                    same_cards(a, b)
                });
            }
        }
        open = longer;
    }
    found.sort_by_key(|(outcome, _)| (outcome.at, outcome.speed));
    found.into_iter().map(|(outcome, odds)| Outcome { odds: Some(odds as f32), ..outcome }).collect()
}

fn add_odds<T>(list: &mut Vec<(T, f64)>, entry: T, odds: f64, same: impl Fn(&T, &T) -> bool) {
    match list.iter_mut().find(|(other, _)| same(other, &entry)) {
        Some((_, sum)) => *sum += odds,
        None => list.push((entry, odds)),
    }
}

fn same_cards(a: &[Card], b: &[Card]) -> bool {
    let count = |cards: &[Card], kind| cards.iter().filter(|&&card| card == kind).count();
    Card::SPEEDS.into_iter().all(|kind| count(a, kind) == count(b, kind))
}

/// Plays the course until all its Heat is paid: to the end of the corner check, or on gravel, of the turn.
fn run(race: &mut Race, seat: Seat, course: Course, flips: &mut Flips) -> Outcome {
    let turn_speed = if race.step(seat) == Some(Step::Plan) { 0 } else { race.state.turn.speed };
    let mut outcome = Outcome { at: race.state.cars[seat].at, speed: turn_speed, ..Outcome::default() };
    let mut path = course.path.iter().copied();
    while flips.fork.is_none()
        && let Some(action) = path.next().or_else(|| next_action(race, seat, course))
        && race.apply(seat, action, flips, &mut outcome).is_ok()
    {}
    outcome
}

/// What the driver wished for, or else the least that the step allows without a needless spin-out.
fn next_action(race: &Race, seat: Seat, course: Course) -> Option<Action> {
    let legal = |action: &Action| race.check(seat, *action).is_ok();
    if let Some(wish) = course.wishes.iter().copied().find(legal) {
        return Some(wish);
    }
    match race.step(seat)? {
        Step::Item => [Action::Pass, Action::Use { item: ItemUse::block() }].into_iter().find(legal),
        Step::Drive => {
            let ways = race.actions(seat);
            // Every flip has been made by now.
            let holds = |way: &&Action| {
                let course = Course { path: &[**way], ..course };
                run(&mut race.clone(), seat, course, &mut Flips::default()).spin_out.is_none()
            };
            ways.iter().find(holds).or(ways.first()).copied()
        }
        Step::Drop => race.actions(seat).first().copied(),
        Step::React => full_cooldown(race, seat).filter(|_| course.cool).or(Some(Action::Pass)),
        Step::Keep | Step::Slipstream => Some(Action::Pass),
        Step::Discard => race.state.cars[seat].surface(&race.game).gravel.then_some(Action::Pass),
        _ => None,
    }
}

pub(super) fn full_cooldown(race: &Race, seat: Seat) -> Option<Action> {
    let heat = race.state.cars[seat].cards.hand.count(Card::HEAT);
    let count = heat.min(race.state.cooldown_left(&race.game).into()) as u8;
    (race.step(seat) == Some(Step::React) && count > 0).then_some(Action::Cool { count })
}

/// Deals scripted Speed cards to flips, and notes what the first flip past the script could find.
#[derive(Default)]
struct Flips<'a> {
    script: &'a [Card],
    used: usize,
    fork: Option<[u16; 4]>,
}

impl Chance for Flips<'_> {
    fn below(&mut self, _: u32) -> u32 {
        0
    }

    fn card(&mut self, _: Seat, why: Draw, from: &Pile) -> Card {
        if matches!(why, Draw::Flip | Draw::Boost) && from.has_speed_card() {
            self.used += 1;
            match self.script.get(self.used - 1) {
                Some(&card) => return card,
                None => _ = self.fork.get_or_insert(Card::SPEEDS.map(|card| from.count(card))),
            }
        }
        from.nth(0)
    }
}

/// Only the previewing driver acts in a rehearsal, so every event is about that car.
impl Sink for Outcome {
    fn event(&mut self, event: Event) {
        match event {
            Event::Moved { to, why: Move::SpinOut, .. } => self.spin_out = Some(to),
            Event::Moved { to, speed, why, .. } => {
                (self.at, self.speed, self.banana) = (to, speed, false);
                self.shortcut |= why == Move::Shortcut;
                self.spoiled |= why == Move::Spoiled;
            }
            Event::HeatPaid { heat, why, .. } => {
                self.heat += heat;
                self.gravel |= why == Cost::Gravel;
            }
            Event::CornerTaken { heat, .. } => self.heat += heat,
            Event::Hit { .. } => self.hit = true,
            Event::Cluttered { .. } => self.cluttered = true,
            Event::CardUnpaid { .. } => self.unpaid = true,
            Event::BananaHeld { .. } => self.banana = true,
            Event::ItemDrawn { .. } | Event::CoinBanked { .. } => self.draws_item = true,
            Event::SponsorGained { .. } => self.sponsors = self.sponsors.saturating_add(1),
            Event::Finished { .. } => self.finishes = true,
            _ => {}
        }
    }
}
