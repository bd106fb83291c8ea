//! What the cards gave: the race as it looked after them, against its mean over all that could have come.
//!
//! Both sides are rated by one judge, so luck averages zero whatever that judge gets wrong.

use std::sync::Arc;

use heatkart_rules::{Action, Card, Chance, Draw, Event, Game, Pile, Piles, Seat, Secret, Told, View};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::study::seen_in;
use super::weigh_through;
use crate::search::Funnel;

/// The other hands, or flips, that the real ones are compared with.
const SAMPLES: usize = 12;
/// Each of them gets a quick search.
const FUNNEL: Funnel = Funnel { boosts: 2, discards: 0 };

/// Follows a driver's deck through a race, and keeps the cards that came off it by chance.
pub(super) struct Dealt {
    seat: Seat,
    /// Refreshed cards on the deck, which are no surprise.
    known: usize,
    sponsor_is_next: bool,
    /// Into the hand, since the last plan or reshuffle.
    drawn: Vec<Card>,
    /// In the driver's own turn, since the last decision.
    flipped: Vec<Card>,
}

impl Dealt {
    pub fn new(seat: Seat) -> Self {
        Self { seat, known: 0, sponsor_is_next: false, drawn: Vec::new(), flipped: Vec::new() }
    }

    pub fn follow(&mut self, told: Told) {
        match told {
            Told::Event(Event::Refreshed { seat, .. }) if seat == self.seat => self.known += 1,
            Told::Event(Event::Salvaged { seat, .. }) if seat == self.seat => self.known = 0,
            Told::Event(Event::SponsorGained { seat, .. }) if seat == self.seat => {
                self.sponsor_is_next = true
            }
            // Whatever was drawn before a reshuffle was all that the deck had left.
            Told::Event(
                Event::Reshuffled { seat } | Event::TurnStarted { seat } | Event::Mulligan { seat },
            ) if seat == self.seat => {
                self.drawn.clear();
            }
            Told::Event(Event::Flipped { seat, card, why }) if seat == self.seat => {
                let is_luck = self.is_surprise() && matches!(why, Draw::Flip | Draw::Boost);
                self.flipped.extend(is_luck.then_some(card));
            }
            Told::Secret { seat, secret: Secret::Drew { card } } if seat == self.seat => {
                let is_luck = !std::mem::take(&mut self.sponsor_is_next) && self.is_surprise();
                self.drawn.extend(is_luck.then_some(card));
            }
            _ => {}
        }
    }

    fn is_surprise(&mut self) -> bool {
        let known = self.known;
        self.known = known.saturating_sub(1);
        known == 0
    }

    pub fn take_drawn(&mut self) -> Vec<Card> {
        std::mem::take(&mut self.drawn)
    }

    pub fn take_flipped(&mut self) -> Vec<Card> {
        std::mem::take(&mut self.flipped)
    }
}

/// The rounds gained by having `drawn` these cards, for a driver who now plans with `view`.
pub(super) fn of_draw(game: &Arc<Game>, view: &View, drawn: &[Card], rng: &mut ChaCha8Rng) -> Option<f32> {
    let Piles::Counted { deck, discard } = view.mine.piles else { return None };
    let (mut kept, mut undrawn) = (view.mine.hand, deck);
    drawn.iter().for_each(|&card| undrawn.add(card, kept.remove(card, 1)));
    let count = undrawn.len() - deck.len();
    let redraw = |chance: &mut Strata| {
        let (mut view, mut hand, mut deck) = (view.clone(), kept, undrawn);
        for _ in 0..count {
            let card = deck.nth(chance.below(deck.len()));
            hand.add(card, deck.remove(card, 1));
        }
        (view.mine.hand, view.mine.piles) = (hand, Piles::Counted { deck, discard });
        Some(view)
    };
    (count > 0).then(|| gain(game, view, redraw, rng))?
}

/// The rounds gained by the cards that were `flipped` when the driver took `actions` with `view`.
pub(super) fn of_flips(
    game: &Arc<Game>,
    view: &View,
    actions: &[Action],
    flipped: &[Card],
    rng: &mut ChaCha8Rng,
) -> Option<f32> {
    let rehearsal = view.rehearsal(game).filter(|_| !flipped.is_empty())?;
    let play = |script: &[Card], others: &mut Strata| {
        let (mut race, mut chance) = (rehearsal.clone(), Script { cards: script.iter(), others });
        actions
            .iter()
            .try_for_each(|&action| race.apply(view.mine.seat, action, &mut chance, &mut ()))
            .ok()?;
        // If the actions turn up nothing, the flips came of a choice that a bot made.
        (script.is_empty() || chance.cards.len() < script.len()).then(|| seen_in(&race, view))
    };
    let real = play(flipped, &mut Strata::new(rng))?;
    gain(game, &real, |chance| play(&[], chance), rng)
}

fn gain(
    game: &Arc<Game>,
    real: &View,
    deal: impl Fn(&mut Strata) -> Option<View>,
    rng: &mut ChaCha8Rng,
) -> Option<f32> {
    let cost = |view: &View| Some(weigh_through(game, view, FUNNEL).first()?.outlook.cost);
    let (real, mut strata) = (cost(real)?, Strata::new(rng));
    let gains = (0..SAMPLES).map(|sample| {
        (strata.sample, strata.pick) = (sample, 0);
        Some(cost(&deal(&mut strata)?)? - real)
    });
    Some(gains.sum::<Option<f32>>()? / SAMPLES as f32)
}

/// Latin hypercube sampling: over the samples, each pick falls once in every equal part of its range.
struct Strata<'a> {
    rng: &'a mut ChaCha8Rng,
    /// For each pick, the part that each sample gets.
    parts: Vec<[usize; SAMPLES]>,
    sample: usize,
    pick: usize,
}

impl<'a> Strata<'a> {
    fn new(rng: &'a mut ChaCha8Rng) -> Self {
        Self { rng, parts: Vec::new(), sample: 0, pick: 0 }
    }
}

impl Chance for Strata<'_> {
    fn below(&mut self, count: u32) -> u32 {
        if self.pick == self.parts.len() {
            let mut parts = std::array::from_fn(|part| part);
            parts.shuffle(self.rng);
            self.parts.push(parts);
        }
        let part = self.parts[self.pick][self.sample] as u32;
        self.pick += 1;
        (part * count + self.rng.random_range(0..count)) / SAMPLES as u32
    }
}

/// Flips these cards, and leaves all else to chance.
struct Script<'a, 'b> {
    cards: std::slice::Iter<'a, Card>,
    others: &'a mut Strata<'b>,
}

impl Chance for Script<'_, '_> {
    fn below(&mut self, count: u32) -> u32 {
        self.others.below(count)
    }

    fn card(&mut self, seat: Seat, why: Draw, from: &Pile) -> Card {
        let scripted = matches!(why, Draw::Flip | Draw::Boost).then(|| self.cards.next().copied()).flatten();
        scripted.filter(|&card| from.contains(card)).unwrap_or_else(|| self.others.card(seat, why, from))
    }
}
