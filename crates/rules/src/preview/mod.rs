//! What a person's screen offers at a decision, with what each choice would lead to.
//!
//! All of it is the engine run on a [rehearsal](View::rehearsal), so it cannot differ from the rules
//! or know more than the seat does. Hidden item piles are taken to be full.

mod alternatives;
mod barred;
mod endings;
mod outcome;
mod previewer;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use barred::{Barred, GearChoice};
pub use outcome::Outcome;
use previewer::Previewer;

use crate::{Action, Card, Game, ItemUse, Piles, Seat, Step, View};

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
    /// The decision that follows keeping the item, or driving without a shortcut, if nothing is turned up on the way.
    /// Its paths start here, so a screen can offer them in place of that choice and save a click.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    #[schema(no_recursion)]
    pub sequel: Option<Box<Prompt>>,
    /// For each space that the turn can be sure to end on without a spin-out, the cheapest way there, as far as
    /// the discards. It may take several offers' worth of moves; its `action` is the last of its path.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Offer>>")]
    pub endings: Vec<Offer>,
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
    /// For a plan: the uses of the held item, a shortcut, and the other speeds that would change its outcomes.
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
        Previewer { race: &race, seat: view.mine.seat, step, show_odds }.prompt(&[])
    }
}
