//! Laying out a decision's offers, by trying each on a rehearsal.

use std::borrow::Cow;

use super::outcome::{Course, full_cooldown, outcomes};
use super::{Cooling, Discards, Offer, Outcome, Prompt, barred};
use crate::chance::NoLuck;
use crate::{Action, Card, Event, Plan, Race, Seat, Step, Told};

pub(super) struct Previewer<'a> {
    /// A rehearsal, in which `step` is due from `seat`.
    pub race: &'a Race,
    pub seat: Seat,
    pub step: Step,
    pub show_odds: bool,
}

impl Previewer<'_> {
    /// The decision that is due after `before`.
    pub fn prompt(&self, before: &[Action]) -> Option<Prompt> {
        let race = self.race_after(before);
        let (step, cooldown) = (race.step(self.seat)?, full_cooldown(&race, self.seat));
        let cooling = match cooldown {
            Some(Action::Cool { count }) => {
                Some(Cooling { heat: count, declined: self.offers(before, false) })
            }
            _ => None,
        };
        let cooled = [before, cooldown.as_slice()].concat();
        Some(Prompt {
            step,
            offers: self.offers(&cooled, true),
            cooling,
            barred: barred::list(&self.race_after(&cooled), self.seat),
            gears: if step == Step::Plan { barred::gears(&race, self.seat) } else { Vec::new() },
            sequel: self.sees_ahead().then(|| self.sequel(before, &race)).flatten().map(Box::new),
            endings: if before.is_empty() && self.sees_ahead() { self.endings() } else { Vec::new() },
        })
    }

    /// Not past a move after which the cards' symbols have chores to offer: those would drive the car unawares,
    /// or be passed by unseen, and may open a discard pile that the driver cannot see yet.
    fn sees_ahead(&self) -> bool {
        let mut played = self.race.state.cars[self.seat].cards.played.iter().map(|card| card.face());
        !matches!(self.step, Step::Item | Step::Drive)
            || played
                .all(|face| face.scrap + face.reduce + face.salvage + face.supercool == 0 && !face.refresh)
    }

    /// `race` is the rehearsal after `before`. Like a table, it passes the stops that offer no choice.
    fn sequel(&self, before: &[Action], race: &Race) -> Option<Prompt> {
        let mut next = match (race.step(self.seat)?, &race.actions(self.seat)[..]) {
            (Step::Item, actions) if actions.contains(&Action::Pass) => Action::Pass,
            (Step::Drive, &[plain, Action::Drive { shortcut: true, .. }]) => plain,
            _ => return None,
        };
        let mut path = before.to_vec();
        loop {
            path.push(next);
            let (race, told) = self.after(&path);
            if told.iter().any(Told::reveals) {
                return None;
            }
            match race.forced(self.seat) {
                Some(action) => next = action,
                None => return self.prompt(&path),
            }
        }
    }

    /// The rehearsal after `path`, with any luck, and what it told on the way.
    pub fn after(&self, path: &[Action]) -> (Race, Vec<Told>) {
        let (mut race, mut told) = (self.race.clone(), Vec::new());
        for &action in path {
            race.apply(self.seat, action, &mut NoLuck, &mut told).expect("a path holds only listed actions");
        }
        (race, told)
    }

    pub fn race_after(&self, path: &[Action]) -> Cow<'_, Race> {
        if path.is_empty() { Cow::Borrowed(self.race) } else { Cow::Owned(self.after(path).0) }
    }

    /// An offer for each action after `before`. Passing in React gives way to the slipstream step's offers.
    fn offers(&self, before: &[Action], cool: bool) -> Vec<Offer> {
        let race = self.race_after(before);
        let mut offers = Vec::new();
        for action in race.actions(self.seat) {
            let path = [before, &[action]].concat();
            match (race.step(self.seat), action) {
                (Some(Step::Discard), Action::Discard { .. }) => {}
                (Some(Step::Discard), Action::Pass) => {
                    let discards = Some(self.discards(&race));
                    offers.push(Offer { discards, ..self.offer(action, before.to_vec(), cool) });
                }
                (Some(Step::React), Action::Pass)
                    if self.race_after(&path).step(self.seat) == Some(Step::Slipstream) =>
                {
                    offers.extend(self.offers(&path, cool));
                }
                (_, Action::Plan { cards }) if let Some(twin) = twin(&offers, cards) => {
                    offers.push(Offer { action, path, ..twin.clone() });
                }
                _ => offers.push(self.offer(action, path, cool)),
            }
        }
        offers
    }

    pub fn offer(&self, action: Action, path: Vec<Action>, cool: bool) -> Offer {
        let mut offer = Offer::bare(action, path);
        if matches!(self.step, Step::Pick | Step::GiveUp | Step::Swap | Step::Consult | Step::Discard)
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

    pub fn outcomes(&self, course: Course) -> Vec<Outcome> {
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
}

/// An offer whose plan drives the same turn.
fn twin(offers: &[Offer], plan: Plan) -> Option<&Offer> {
    let signature = Some(plan.signature()?);
    let mut of_gear = offers.iter().rev().map_while(|offer| match offer.action {
        Action::Plan { cards } if cards.len() == plan.len() => Some((cards, offer)),
        _ => None,
    });
    of_gear.find(|(cards, _)| cards.signature() == signature).map(|(_, offer)| offer)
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
