//! Rating a resting car with the network.

use heatkart_rules::{Game, View};

use super::course::{Ahead, Course};
use super::field::Field;
use super::forecast::Forecast;
use super::inputs::{self as group, Input, Inputs};
use super::net::{Block, Net, PARTS, Sums, add_sums};
use super::traits;
use crate::search::{Cards, Judge, Outlook, OwnCar, Rest, Slot, turn_start};

/// The rounds that a sure win is worth more than a sure loss.
const WIN: f32 = 2.0;
/// For each space past the finish line, which settles places within a round.
const OVERSHOOT: f32 = 0.005;

/// All that the network makes of one position.
struct Place {
    at: i32,
    sums: Sums,
    ahead: Ahead,
    par: f32,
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

pub(super) struct NetJudge<'a> {
    net: &'a Net,
    game: &'a Game,
    view: &'a View,
    course: Course<'a>,
    field: Field<'a>,
    open: f32,
    /// The first layer is a sum of parts, and a search meets the same parts again and again.
    table: Sums,
    places: Vec<Place>,
    piles: Option<(Piles, Sums)>,
    slots: Vec<(Slot, Sums)>,
}

impl<'a> NetJudge<'a> {
    pub fn new(net: &'a Net, game: &'a Game, view: &'a View, forecast: Forecast<'a>) -> Self {
        let course = Course::new(game, turn_start(view), view.car().finish);
        let field = Field::new(game, view, forecast, &course);
        let mut inputs = Inputs::default();
        field.describe_table(&mut inputs);
        let (table, open) = (net.sum([Block::ZERO; PARTS], &inputs.0), field.chance_unbeaten(None));
        Self {
            net,
            game,
            view,
            course,
            field,
            open,
            table,
            places: Vec::new(),
            piles: None,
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
            self.places.push(Place { at, sums: self.net.sum(self.table, &inputs.0), ahead, par });
            self.places.len() - 1
        })
    }

    fn cards(&mut self, car: &OwnCar) -> Sums {
        let piles = ([car.hand, car.deck, car.discard], car.unflipped);
        if let Some((known, sums)) = &self.piles
            && *known == piles
        {
            return *sums;
        }
        let mut inputs = Inputs::default();
        inputs.cards(car, self.game.facts().hand_size);
        self.piles.insert((piles, self.net.sum([Block::ZERO; PARTS], &inputs.0))).1
    }

    fn slot(&mut self, slot: Slot) -> &Sums {
        let index = self.slots.iter().position(|&(known, _)| known == slot).unwrap_or_else(|| {
            let mut inputs = Inputs::default();
            inputs.row(group::SLOT, 0, traits::of_slot(self.game, slot));
            self.slots.push((slot, self.net.sum([Block::ZERO; PARTS], &inputs.0)));
            self.slots.len() - 1
        });
        &self.slots[index].1
    }

    /// The same inputs that [`Judge::rate`] sums, for learning.
    pub fn sight(&self, rest: &Rest) -> Sight {
        let mut inputs = Inputs::default();
        self.field.describe_table(&mut inputs);
        let (ahead, par) = self.describe_place(rest.at, &mut inputs);
        inputs.cards(rest.car, self.game.facts().hand_size);
        inputs.car(self.game, rest, &ahead);
        inputs.row(group::SLOT, 0, traits::of_slot(self.game, rest.car.slot));
        let par_finish = self.view.public.round as f32 + par;
        Sight { inputs: inputs.0[..].into(), par_finish, open: self.at_stake() }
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
        let (place, mut sums) = (self.place(rest.at), self.cards(rest.car));
        if rest.car.slot != Slot::Empty {
            add_sums(&mut sums, 1.0, self.slot(rest.car.slot));
        }
        let place = &self.places[place];
        add_sums(&mut sums, 1.0, &place.sums);
        let mut inputs = Inputs::default();
        inputs.car(self.game, rest, &place.ahead);
        let [beyond_par, win] = self.net.outputs(&self.net.second(&self.net.sum(sums, &inputs.0)));
        // Nearly a round is left at least, but a better position must not tie with a worse.
        let to_go = place.par + beyond_par;
        let finish = round + to_go.max(0.9 + 0.01 * (to_go - 0.9));
        let win = self.open * if self.field.is_empty() { 1.0 } else { win };
        // An item is of no use past the finish.
        let arms = traits::worth_of_arms(self.game, rest.car.slot) * to_go.clamp(0.0, 2.0) / 2.0;
        Outlook { cost: finish - WIN * win - arms, finish, win, ..Outlook::default() }
    }
}
