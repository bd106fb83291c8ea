//! Rating a resting car with the network.

use heatkart_rules::{Game, Numbers, View};

use super::course::{Ahead, Course};
use super::field::Field;
use super::forecast::Forecast;
use super::inputs::{Input, Inputs};
use super::known_items::KnownItems;
use super::net::{Block, Net, PARTS, Sums, add_sums};
use crate::club::{CLUB, Formula};
use crate::search::{Cards, Judge, Outlook, OwnCar, Rest, turn_start};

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
    items: KnownItems<'a>,
    /// `club`'s judge, where cars do not drive by the numbers that the network learnt.
    second_opinion: Option<Formula<'a>>,
    /// The first layer is a sum of parts, and a search meets the same parts again and again.
    table: Sums,
    places: Vec<Place>,
    piles: Option<(Piles, Sums)>,
}

impl<'a> NetJudge<'a> {
    pub fn new(net: &'a Net, game: &'a Game, view: &'a View, forecast: Forecast<'a>) -> Self {
        let course = Course::new(game, turn_start(view), view.car().finish);
        let field = Field::new(game, view, forecast, &course);
        let mut inputs = Inputs::default();
        field.describe_table(&mut inputs);
        let (table, open) = (net.sum([Block::ZERO; PARTS], &inputs.0), field.chance_unbeaten(None));
        let (items, second_opinion) =
            (KnownItems::new(game), (!drives_as_learnt(game)).then(|| Formula::new(&CLUB, game, view)));
        Self {
            net,
            game,
            view,
            course,
            field,
            open,
            items,
            second_opinion,
            table,
            places: Vec::new(),
            piles: None,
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

    /// The same inputs that [`Judge::rate`] sums, for learning.
    pub fn sight(&self, rest: &Rest) -> Sight {
        let mut inputs = Inputs::default();
        self.field.describe_table(&mut inputs);
        let (ahead, par) = self.describe_place(rest.at, &mut inputs);
        inputs.cards(rest.car, self.game.facts().hand_size);
        inputs.car(self.game, rest, &ahead);
        self.items.describe(rest.car, &mut inputs);
        let par_finish = self.view.public.round as f32 + par;
        Sight { inputs: inputs.0[..].into(), par_finish, open: self.at_stake() }
    }

    /// See [`Sight::open`].
    pub fn at_stake(&self) -> f32 {
        if self.field.is_empty() { 0.0 } else { self.open }
    }

    fn rate_by_net(&mut self, rest: &Rest) -> Outlook {
        let (round, overshoot) = (self.view.public.round as f32, rest.at - self.view.car().finish);
        if overshoot >= 0 {
            let win = self.field.chance_unbeaten(Some(rest.at));
            let cost = round - WIN * win - OVERSHOOT * overshoot as f32;
            return Outlook { cost, finish: round, win, ..Outlook::default() };
        }
        let (place, mut sums) = (self.place(rest.at), self.cards(rest.car));
        let place = &self.places[place];
        add_sums(&mut sums, 1.0, &place.sums);
        let mut inputs = Inputs::default();
        inputs.car(self.game, rest, &place.ahead);
        self.items.describe(rest.car, &mut inputs);
        let [beyond_par, win] = self.net.outputs(&self.net.second(&self.net.sum(sums, &inputs.0)));
        // Nearly a round is left at least, but a better position must not tie with a worse.
        let to_go = place.par + beyond_par;
        let finish = round + to_go.max(0.9 + 0.01 * (to_go - 0.9));
        let win = self.open * if self.field.is_empty() { 1.0 } else { win };
        // An item is of no use past the finish.
        let slot = self.items.undescribed(rest.car.slot) * to_go.clamp(0.0, 2.0) / 2.0;
        Outlook { cost: finish - WIN * win - slot, finish, win, ..Outlook::default() }
    }
}

impl Judge for NetJudge<'_> {
    fn rate(&mut self, rest: &Rest) -> Outlook {
        let own = self.rate_by_net(rest);
        // The mean of the two wins more races than either does alone.
        self.second_opinion
            .as_mut()
            .map_or(own, |club| Outlook { cost: own.cost.midpoint(club.rate(rest).cost), ..own })
    }
}

/// Whether the numbers that bear on a car's turn in this game are the published ones.
fn drives_as_learnt(game: &Game) -> bool {
    let (own, learnt, options) = (game.numbers(), Numbers::default(), game.options());
    let turn = |it: &Numbers| (it.hand_size, it.cooldown, it.boost_heat, it.adrenaline_cars);
    let tow = |it: &Numbers| match options.spin_boost {
        true => (it.spin_boost_length, it.spin_boost_jumps),
        false => (it.slipstream_length, None),
    };
    let has_more_tokens = options.shortcuts && own.shortcut_tokens > learnt.shortcut_tokens;
    turn(own) == turn(&learnt) && tow(own) == tow(&learnt) && !has_more_tokens
}
