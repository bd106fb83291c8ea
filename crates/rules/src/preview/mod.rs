//! What a person's screen offers at a decision, with what each choice would lead to.
//!
//! All of it is the engine run on a [rehearsal](View::rehearsal), so it cannot differ from the rules
//! or know more than the seat does. Hidden item piles are taken to be full.

mod barred;
mod outcome;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use barred::{Barred, GearChoice};
pub use outcome::Outcome;
use outcome::{Course, full_cooldown, outcomes};

use crate::chance::NoLuck;
use crate::garage::Sums;
use crate::{Action, Card, Event, Game, ItemUse, Piles, Plan, Race, Seat, Step, Told, View};

/// A decision, laid out for a screen.
///
/// ```
/// # use heatkart_rules::*;
/// # use rand::prelude::*;
/// # let rng = &mut SmallRng::seed_from_u64(1);
/// # let game = Game::deal(Track::built_in("usa").unwrap(), Options::default(), rng)?;
/// let race = Race::start(game.clone(), &[Entrant::Driver; 2], rng, &mut ())?;
/// let prompt = Prompt::new(&game, &race.view(Seat(0))).unwrap();
/// assert_eq!(prompt.step, Step::Plan);
/// assert!(prompt.offers.iter().all(|offer| race.check(Seat(0), offer.action).is_ok()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Prompt {
    pub step: Step,
    /// In React these begin with any free cooldown, and reach on to slipstream and the end of the turn.
    pub offers: Vec<Offer>,
    pub cooling: Option<Cooling>,
    /// Choices that a person might look for, and why they are missing.
    pub barred: Vec<Barred>,
    /// While planning: gears 1 to 4.
    pub gears: Vec<GearChoice>,
}

/// The free cooldown that the offers take.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Cooling {
    pub heat: u8,
    /// The offers for a driver who declines it, each smaller cooldown among them.
    pub declined: Vec<Offer>,
}

/// One button.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Offer {
    /// What the button is for. `pass` is "go on": keep the item, or end the turn.
    pub action: Action,
    /// The actions that a click sends, in order. It is empty for the `pass` of the discard step, which
    /// follows any `discards`; a table takes an empty list there as that `pass`.
    pub path: Vec<Action>,
    /// Empty where the car is not going to move any more.
    pub outcomes: Vec<Outcome>,
    /// The cars that an item would be aimed at, and the first of them. With none, an item that is aimed misses.
    pub targets: Vec<Seat>,
    pub target: Option<Seat>,
    /// Present if `path` ends in the discard step with nothing else to decide there.
    /// The same click can then go on with `discard` actions and a `pass`, which ends the turn.
    pub discards: Option<Discards>,
    /// For a plan: later choices that would change its outcomes.
    pub variants: Vec<Alternative>,
}

/// What may be discarded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Discards {
    /// Every such card of the hand, copies included.
    pub cards: Vec<Card>,
    pub most: u8,
}

/// A plan's outcomes with choices that are made on the turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Alternative {
    pub item: Option<ItemUse>,
    /// The total of the cards, where it is not their lowest.
    pub speed: Option<u8>,
    /// Whether a shortcut token is used.
    pub shortcut: bool,
    pub outcomes: Vec<Outcome>,
}

impl Prompt {
    /// None if no decision is due from the seat.
    pub fn new(game: &Arc<Game>, view: &View) -> Option<Self> {
        let (race, step) = (view.rehearsal(game)?, view.mine.step?);
        let show_odds = game.options().memory_aid && matches!(view.mine.piles, Piles::Counted { .. });
        let desk = Desk { race: &race, seat: view.mine.seat, step, show_odds };
        let cooldown = full_cooldown(&race, desk.seat);
        let cooling = match cooldown {
            Some(Action::Cool { count }) => Some(Cooling { heat: count, declined: desk.offers(&[], false) }),
            _ => None,
        };
        let cooled = desk.after(cooldown.as_slice()).0;
        Some(Self {
            step,
            offers: desk.offers(cooldown.as_slice(), true),
            cooling,
            barred: barred::list(&cooled, desk.seat),
            gears: if step == Step::Plan { barred::gears(&race, desk.seat) } else { Vec::new() },
        })
    }
}

struct Desk<'a> {
    race: &'a Race,
    seat: Seat,
    step: Step,
    show_odds: bool,
}

impl Desk<'_> {
    /// The rehearsal after `path`, with any luck, and what it told on the way.
    fn after(&self, path: &[Action]) -> (Race, Vec<Told>) {
        let (mut race, mut told) = (self.race.clone(), Vec::new());
        for &action in path {
            race.apply(self.seat, action, &mut NoLuck, &mut told).expect("a path holds only listed actions");
        }
        (race, told)
    }

    /// An offer for each action after `before`. Passing in React gives way to the slipstream step's offers.
    fn offers(&self, before: &[Action], cool: bool) -> Vec<Offer> {
        let race = self.after(before).0;
        let mut offers = Vec::new();
        for action in race.actions(self.seat) {
            let path = [before, &[action]].concat();
            match (race.step(self.seat), action) {
                (Some(Step::Discard), Action::Discard { .. }) => {}
                (Some(Step::Discard), Action::Pass) => {
                    let discards = Some(self.discards(&race));
                    offers.push(Offer { discards, ..Offer::bare(action, before.to_vec()) });
                }
                (Some(Step::React), Action::Pass)
                    if self.after(&path).0.step(self.seat) == Some(Step::Slipstream) =>
                {
                    offers.extend(self.offers(&path, cool));
                }
                _ => offers.push(self.offer(action, path, cool)),
            }
        }
        offers
    }

    fn offer(&self, action: Action, path: Vec<Action>, cool: bool) -> Offer {
        let mut offer = Offer::bare(action, path);
        if matches!(self.step, Step::Pick | Step::GiveUp | Step::Swap | Step::Discard)
            || action == Action::Mulligan
        {
            return offer;
        }
        offer.outcomes = self.outcomes(Course { path: &offer.path, wishes: &[], cool });
        if let Action::Plan { cards } = action {
            offer.variants = self.alternatives(cards, &offer.outcomes);
            return offer;
        }
        let (race, told) = self.after(&offer.path);
        offer.targets.extend(told.iter().filter_map(|told| match told {
            Told::Event(Event::Aimed { target, .. }) => *target,
            _ => None,
        }));
        offer.target = offer.targets.first().copied();
        // A new sponsor card or a card to refresh is worth a look before discarding.
        let more_to_see = offer.outcomes.iter().any(|outcome| outcome.sponsors > 0)
            || race.actions(self.seat).iter().any(|action| matches!(action, Action::Refresh { .. }));
        if race.step(self.seat) == Some(Step::Discard) && !more_to_see {
            offer.discards = Some(self.discards(&race));
        }
        offer
    }

    fn outcomes(&self, course: Course) -> Vec<Outcome> {
        let mut all = outcomes(self.race, self.seat, course);
        let counted = all.len();
        if all.iter().any(|outcome| outcome.unpaid) && self.may_find_heat_to_supercool(course) {
            let mut race = self.race.clone();
            while race.state.cars[self.seat].cards.deck.remove(Card::HEAT, 1) > 0 {
                race.state.cars[self.seat].cards.discard.add(Card::HEAT, 1);
                for outcome in outcomes(&race, self.seat, course) {
                    if !all.iter().any(|&known| Outcome { odds: outcome.odds, ..known } == outcome) {
                        all.push(outcome);
                    }
                }
            }
            all.sort_by_key(|outcome| (outcome.at, outcome.speed));
        }
        if !self.show_odds || all.len() > counted {
            all.iter_mut().for_each(|outcome| outcome.odds = None);
        }
        all
    }

    /// Whether Heat that the rehearsal keeps in the deck could pay for a card from the discard pile:
    /// a flip may turn it over, and without the memory aid it may be there already.
    fn may_find_heat_to_supercool(&self, course: Course) -> bool {
        let cards = match course.path {
            [Action::Plan { cards }] => &cards[..],
            _ => &self.race.state.cars[self.seat].cards.played,
        };
        cards.iter().any(|card| card.face().supercool > 0)
            && (!self.show_odds || cards.iter().any(|card| card.flips() > 0))
    }

    fn discards(&self, race: &Race) -> Discards {
        let hand = race.state.cars[self.seat].cards.hand;
        let cards: Vec<Card> =
            hand.iter().filter(|&card| race.check(self.seat, Action::Discard { card }).is_ok()).collect();
        let most = race
            .state
            .turn
            .discards_left(&race.game)
            .unwrap_or(u8::MAX)
            .min(cards.len().try_into().unwrap_or(u8::MAX));
        Discards { cards, most }
    }

    fn alternatives(&self, plan: Plan, plain: &[Outcome]) -> Vec<Alternative> {
        let path = [Action::Plan { cards: plan }];
        let car = &self.race.state.cars[self.seat];
        let mut items = vec![None];
        if car.kit.slot_is_full(&self.race.game) {
            let uses = self.after(&path).0.actions(self.seat).into_iter();
            items.extend(uses.filter_map(|action| {
                if let Action::Use { item } = action { Some(Some(item)) } else { None }
            }));
            // Whom it picks makes no difference to this car.
            let target =
                |usage: &Option<ItemUse>| usage.filter(|usage| !usage.is_block()).map(|usage| usage.target);
            let first = items.iter().find_map(target);
            items.retain(|usage| target(usage).is_none() || target(usage) == first);
        }
        let speeds = Sums::of_speeds(&[&plan[..], car.kit.ink.as_slice()].concat());
        let game = &self.race.game;
        let has_token =
            game.options().shortcuts && car.kit.shortcuts > 0 && game.track().route_from(car.at).is_some();

        let mut found = Vec::new();
        for item in items {
            for speed in speeds.iter() {
                for shortcut in [false, true].into_iter().filter(|&shortcut| has_token || !shortcut) {
                    let chosen_speed = (speed > speeds.lowest()).then_some(speed);
                    if item.is_none() && chosen_speed.is_none() && !shortcut {
                        continue;
                    }
                    let mut wishes = vec![Action::Drive { speed, shortcut }];
                    wishes.extend(item.map(|item| Action::Use { item }));
                    let outcomes = self.outcomes(Course { path: &path, wishes: &wishes, cool: true });
                    if outcomes != plain {
                        found.push(Alternative { item, speed: chosen_speed, shortcut, outcomes });
                    }
                }
            }
        }
        found
    }
}

impl Offer {
    fn bare(action: Action, path: Vec<Action>) -> Self {
        Self {
            action,
            path,
            outcomes: Vec::new(),
            targets: Vec::new(),
            target: None,
            discards: None,
            variants: Vec::new(),
        }
    }
}
