//! A race set up by hand, as in a rule case or a lesson.

use std::sync::Arc;

use crate::car::Car;
use crate::context::Context;
use crate::kart::Banana;
use crate::{
    Card, Chance, Entrant, Game, Item, MAX_CARS, Pile, Race, Ruleset, Seat, Seats, SetupError, Sink, State,
    Status, Token, Track,
};

/// The most cards that a position may put in one pile or engine, which keeps every count in range.
const MOST_CARDS: u32 = 10_000;

/// A race at the start of a round, unchecked. Its item and sponsor piles are full.
///
/// ```
/// # use heatkart_rules::*;
/// # use rand::prelude::*;
/// # let rng = &mut SmallRng::seed_from_u64(1);
/// # let game = Game::deal(Track::built_in("usa").unwrap(), Options::default(), rng)?;
/// let car = CarPosition { at: 10, gear: 4, hand: "1 2 3 4".parse()?, ..CarPosition::default() };
/// let race = Race::from_position(game, &Position { cars: vec![car], ..Position::default() }, rng, &mut ())?;
/// let first_gear = Action::Plan { cards: Plan::new(["1".parse()?]).unwrap() };
/// assert!(race.check(Seat(0), first_gear).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Position {
    /// By seat.
    pub cars: Vec<CarPosition>,
    /// How many more cars started and have already finished. They get the last seats.
    pub finished: u8,
    pub bananas: Vec<u16>,
    /// Whether the race stops after this round.
    pub one_round: bool,
}

/// One car of a [`Position`].
#[derive(Clone, Debug)]
pub struct CarPosition {
    /// Used in errors.
    pub name: String,
    /// Counted from the start line, across laps.
    pub at: i32,
    /// 0 is the race line. A Legend may stand on the verge, -1.
    pub lane: i8,
    /// A Legend has no gear, cards or kit, and only its `incoming` items count.
    pub legend: bool,
    /// For a Legend: whether it is a Rival, and whether it is impeding since its last turn.
    pub rival: bool,
    pub impeding: bool,
    pub gear: u8,
    /// Heat cards in the engine.
    pub engine: u16,
    /// With too few cards for any gear, the driver has no legal plan.
    pub hand: Pile,
    /// Below `top`.
    pub deck: Pile,
    /// Known cards on the deck, topmost first.
    pub top: Vec<Card>,
    pub discard: Pile,
    /// The held item.
    pub item: Option<Item>,
    /// How many of its uses are spent.
    pub used: u8,
    /// Banked coins.
    pub coins: u8,
    /// Items that are aimed at the car, the first to hit first.
    pub incoming: Vec<Item>,
    /// The card that the next plan must include.
    pub ink: Option<Card>,
    /// Shortcut tokens left, if not all.
    pub shortcuts: Option<u8>,
}

impl Default for CarPosition {
    fn default() -> Self {
        Self {
            name: String::new(),
            at: 0,
            lane: 0,
            legend: false,
            rival: false,
            impeding: false,
            gear: 1,
            engine: 6,
            hand: Pile::EMPTY,
            deck: Pile::EMPTY,
            top: Vec::new(),
            discard: Pile::EMPTY,
            item: None,
            used: 0,
            coins: 0,
            incoming: Vec::new(),
            ink: None,
            shortcuts: None,
        }
    }
}

impl Race {
    /// Checks a position and plays on to its first decision.
    pub fn from_position(
        game: Arc<Game>,
        position: &Position,
        chance: &mut impl Chance,
        sink: &mut impl Sink,
    ) -> Result<Self, SetupError> {
        let entrant =
            |car: &CarPosition| if car.legend { Entrant::Legend { bonus: None } } else { Entrant::Driver };
        let finished = std::iter::repeat_n(Entrant::Driver, position.finished.into());
        let mut state =
            State::new(&game, &position.cars.iter().map(entrant).chain(finished).collect::<Vec<_>>())?;
        position.check(&game).map_err(SetupError::Position)?;

        for seat in Seat::all(state.cars.len()) {
            let car = &mut state.cars[seat];
            match position.cars.get(seat.index()) {
                Some(written) => {
                    written.equip(&game, car);
                    state.put(&game, seat, written.at, written.lane);
                }
                None => (car.at, car.status) = (game.facts().finish, Status::Finished { round: 0 }),
            }
        }
        state.impeding = Seats::matching(&position.cars, |car| car.impeding);
        state.bananas = position.bananas.iter().map(|&space| Banana::loose(space)).collect();
        state.last_round = position.one_round.then_some(1);
        if position.finished > 0 {
            state.flag_lapped_cars(&game);
        }
        let cx = &mut Context::new(&game, chance, sink);
        state.start_round(cx);
        state.play_on(cx);
        Ok(Self { game, state })
    }
}

impl Position {
    fn check(&self, game: &Game) -> Result<(), String> {
        let track = game.track();
        for (index, car) in self.cars.iter().enumerate() {
            car.check(game).map_err(|fault| format!("{} {fault}", car.name))?;
            // Written cases often leave the lanes of cars a lap apart unsaid, and the order is clear all the same.
            let same_spot = |other: &&CarPosition| (other.at, other.lane) == (car.at, car.lane);
            if let Some(other) = self.cars[..index].iter().find(same_spot) {
                return Err(format!("{} and {} are on the same spot", other.name, car.name));
            }
        }
        for (index, &space) in self.bananas.iter().enumerate() {
            if i32::from(space) >= track.length() {
                return Err(format!("the banana on space {space} is off the track"));
            }
            if self.bananas[..index].contains(&space) {
                return Err(format!("space {space} has two bananas"));
            }
        }
        Ok(())
    }
}

impl CarPosition {
    fn check(&self, game: &Game) -> Result<(), String> {
        let (lanes, length, finish) = (game.track().lanes(), game.track().length(), game.facts().finish);
        let largest =
            [self.hand.len(), self.deck.len(), self.discard.len(), self.engine.into()].into_iter().max();
        let top_room = crate::deck::KnownTop::new().capacity();
        let fault = if !(-length..finish).contains(&self.at) {
            format!("is at {}, but the race runs from {} to {}", self.at, -length, finish - 1)
        } else if !(if self.legend { Track::VERGE } else { 0 }..lanes as i8).contains(&self.lane) {
            format!("is in lane {}, but the lanes are 0 to {}", self.lane, lanes - 1)
        } else if (self.rival || self.impeding) && !self.legend {
            "is no Legend, so it cannot be a Rival or impede".to_owned()
        } else if !(1..=4).contains(&self.gear) {
            format!("is in gear {}, but gears are 1 to 4", self.gear)
        } else if largest > Some(MOST_CARDS) {
            format!("has more than {MOST_CARDS} cards in one pile")
        } else if self.top.len() > top_room {
            format!("has more than {top_room} known cards on the deck")
        } else if let Some(card) = self.ink.filter(|card| !card.is_speed()) {
            format!("has `{card}` inked, which is not a Speed card")
        } else {
            return self.check_items(game.ruleset());
        };
        Err(fault)
    }

    fn check_items(&self, ruleset: &Ruleset) -> Result<(), String> {
        let find =
            |item: &Item| ruleset.find(item.as_str()).map_err(|unknown| format!("cannot have it: {unknown}"));
        let held = self.item.as_ref().map(find).transpose()?;
        let incoming = self.incoming.iter().map(find).collect::<Result<Vec<_>, _>>()?;
        let purse = ruleset.collected().and_then(|rule| rule.collect);
        let fault = if let Some(rule) = held.filter(|rule| rule.collect.is_some()) {
            format!("holds a {} as an item, but it is banked", rule.id)
        } else if self.used >= held.map_or(1, |rule| rule.uses) {
            format!("has spent {} uses, which leaves no item", self.used)
        } else if self.coins > 0 && purse.is_none() {
            "has coins, but no item is collected".to_owned()
        } else if let Some(purse) = purse.filter(|&purse| self.coins > purse - u8::from(held.is_some())) {
            format!("has too much in the item slot, which {purse} coins fill")
        } else if incoming.len() > MAX_CARS {
            format!("has more than {MAX_CARS} incoming items")
        } else if let Some(rule) = incoming.iter().find(|rule| rule.aim.is_none()) {
            format!("has an incoming {}, which cannot be aimed", rule.id)
        } else {
            return Ok(());
        };
        Err(fault)
    }

    fn equip(&self, game: &Game, car: &mut Car) {
        car.kit.incoming.extend(self.incoming.iter().copied().map(Token::loose));
        if let Some(legend) = &mut car.legend {
            legend.rival = self.rival;
            return;
        }
        car.gear = self.gear;
        let cards = &mut car.cards;
        (cards.engine, cards.hand, cards.deck, cards.discard) =
            (self.engine, self.hand, self.deck, self.discard);
        cards.top.extend(self.top.iter().rev().copied());
        let kit = &mut car.kit;
        (kit.item, kit.used, kit.ink) = (self.item.map(Token::loose), self.used, self.ink);
        kit.shortcuts = self.shortcuts.unwrap_or(kit.shortcuts);
        kit.bank(game, self.coins);
    }
}
