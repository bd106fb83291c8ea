//! Rating a resting car with the network.

use heatkart_rules::{Game, View};
use rand::Rng;

use super::course::{Ahead, Course};
use super::field::Field;
use super::forecast::Forecast;
use super::inputs::{self as group, Input, Inputs};
use super::net::{Block, Net, PARTS, Sums};
use super::traits;
use crate::search::{Cards, Judge, Outlook, OwnCar, Rest, Slot, turn_start};

/// The rounds that a sure win is worth more than a sure loss.
const WIN: f32 = 2.0;
/// For each space past the finish line, which settles places within a round.
const OVERSHOOT: f32 = 0.005;
/// The hands that stand for all that can be drawn.
const DRAWS: usize = 16;
const USUAL_PLACES: usize = 24;

/// All that the network makes of one position.
struct Place {
    at: i32,
    sums: Sums,
    ahead: Ahead,
    par: f32,
}

/// The same for what is in the slot.
struct Held {
    slot: Slot,
    sums: Sums,
    arms: f32,
}

/// What the inputs for the cards depend on.
type Piles = ([Cards; 3], f32);

/// A resting car as the network sees it, with what turns its outputs into an [`Outlook`].
pub(super) struct Sight {
    pub inputs: Box<[Input]>,
    /// The finishing round if the car drives at par.
    pub par_finish: f32,
    /// The chance that the race is still to be won; 0 where there is nobody to beat.
    pub open: f32,
}

pub(crate) struct NetJudge<'a> {
    net: &'a Net,
    game: &'a Game,
    view: &'a View,
    course: Course<'a>,
    field: Field<'a>,
    open: f32,
    /// The first layer is a sum of parts, and a search meets the same parts again and again.
    table: Sums,
    places: Vec<Place>,
    cards: (Option<Piles>, Sums),
    slots: Vec<Held>,
}

impl<'a> NetJudge<'a> {
    pub(super) fn new(net: &'a Net, game: &'a Game, view: &'a View, forecast: Forecast<'a>) -> Self {
        let course = Course::new(game, turn_start(view), view.car().finish);
        let field = Field::new(game, view, forecast, &course);
        let mut inputs = Inputs::default();
        field.describe_table(&mut inputs);
        let (table, open) = (net.sum(&[], &inputs.0), field.chance_unbeaten(None));
        Self {
            net,
            game,
            view,
            course,
            field,
            open,
            table,
            places: Vec::with_capacity(USUAL_PLACES),
            cards: (None, [Block::ZERO; PARTS]),
            slots: Vec::new(),
        }
    }

    fn describe_place(&self, at: i32, inputs: &mut Inputs) -> (Ahead, f32) {
        let par = self.course.par(at);
        self.field.describe(at, par, inputs);
        (self.course.describe(at, inputs), par)
    }

    fn place(&mut self, at: i32) -> usize {
        self.places.iter().position(|place| place.at == at).unwrap_or_else(|| {
            let mut inputs = Inputs::default();
            let (ahead, par) = self.describe_place(at, &mut inputs);
            self.places.push(Place { at, sums: self.net.sum(&[&self.table], &inputs.0), ahead, par });
            self.places.len() - 1
        })
    }

    fn sum_cards(&mut self, car: &OwnCar) {
        let piles = Some(([car.hand, car.deck, car.discard], car.unflipped));
        if self.cards.0 != piles {
            let mut inputs = Inputs::default();
            inputs.cards(car, self.game.facts().hand_size);
            self.cards = (piles, self.net.sum(&[], &inputs.0));
        }
    }

    fn slot(&mut self, slot: Slot) -> usize {
        self.slots.iter().position(|held| held.slot == slot).unwrap_or_else(|| {
            let mut inputs = Inputs::default();
            inputs.row(group::SLOT, 0, traits::of_slot(self.game, slot));
            let arms = traits::worth_of_arms(self.game, slot);
            self.slots.push(Held { slot, sums: self.net.sum(&[], &inputs.0), arms });
            self.slots.len() - 1
        })
    }

    /// The same inputs that [`Judge::rate`] sums, for learning.
    pub(super) fn sight(&self, rest: &Rest) -> Sight {
        let mut inputs = Inputs::default();
        self.field.describe_table(&mut inputs);
        let (ahead, par) = self.describe_place(rest.at, &mut inputs);
        inputs.cards(rest.car, self.game.facts().hand_size);
        inputs.car(self.game, rest, &ahead);
        inputs.row(group::SLOT, 0, traits::of_slot(self.game, rest.car.slot));
        let par_finish = self.view.public.round as f32 + par;
        Sight { inputs: inputs.0[..].into(), par_finish, open: self.at_stake() }
    }

    /// The mean over some of the hands that the `car` may draw.
    pub fn rate_draws(&mut self, at: i32, car: &OwnCar, rng: &mut impl Rng) -> Outlook {
        let mut mean = Outlook::default();
        for _ in 0..DRAWS {
            let car = &car.refilled(self.game.facts().hand_size, rng);
            mean.add(1.0 / DRAWS as f32, &self.rate(&Rest { at, car, may_discard: false }));
        }
        mean
    }

    /// See [`Sight::open`].
    pub fn at_stake(&self) -> f32 {
        if self.field.is_empty() { 0.0 } else { self.open }
    }
}

impl Judge for NetJudge<'_> {
    fn rate(&mut self, rest: &Rest) -> Outlook {
        let (round, overshoot) = (self.view.public.round as f32, rest.at - self.view.car().finish);
        if overshoot >= 0 {
            let win = self.field.chance_unbeaten(Some(rest.at));
            let cost = round - WIN * win - OVERSHOOT * overshoot as f32;
            return Outlook { cost, finish: round, win, ..Outlook::default() };
        }
        let (place, held) = (self.place(rest.at), self.slot(rest.car.slot));
        self.sum_cards(rest.car);
        let (place, held, mut inputs) = (&self.places[place], &self.slots[held], Inputs::default());
        inputs.car(self.game, rest, &place.ahead);
        let [beyond_par, win] = self.net.rate(&[&self.cards.1, &held.sums, &place.sums], &inputs.0);
        // Nearly a round is left at least, but a better position must not tie with a worse.
        let to_go = place.par + beyond_par;
        let finish = round + to_go.max(0.9 + 0.01 * (to_go - 0.9));
        let win = self.open * if self.field.is_empty() { 1.0 } else { win };
        // An item is of no use past the finish.
        let arms = held.arms * to_go.clamp(0.0, 2.0) / 2.0;
        Outlook { cost: finish - WIN * win - arms, finish, win, ..Outlook::default() }
    }
}

#[test]
fn an_unseen_item_is_worth_about_the_mean_of_those_that_it_may_be() {
    use heatkart_rules::{Entrant, Options, Race, Seat, Track};
    use rand::prelude::*;

    let (rng, options) = (&mut SmallRng::seed_from_u64(1), Options { items: true, ..Options::default() });
    let game = Game::deal(Track::built_in("baby-park").unwrap(), options, rng).unwrap();
    let view = Race::start(game.clone(), &[Entrant::Driver; 6], rng, &mut ()).unwrap().aided_view(Seat(0));
    let mut judge = super::Brain::built_in(&game, &view).glance(&game, &view);
    for at in [2, 5, 16, 30] {
        let mut finish = |slot| {
            let car = &OwnCar { slot, ..OwnCar::seen(&game, &view) };
            judge.rate(&Rest { at, car, may_discard: true }).finish
        };
        let items = (0..).zip(game.ruleset().items());
        let tokens =
            items.flat_map(|(index, rule)| vec![Slot::Held { index, uses: 1 }; (rule.a + rule.b).into()]);
        let finishes: Vec<f32> = tokens.map(&mut finish).collect();
        let (unseen, mean) = (finish(Slot::Unseen), finishes.iter().sum::<f32>() / finishes.len() as f32);
        assert!((unseen - mean).abs() < 0.15, "{unseen} and {mean} at {at}");
    }
}
