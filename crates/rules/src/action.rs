//! What a driver can choose.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Card, ItemUse, Seat};

/// The kind of decision that a driver faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// Draft: take an upgrade from the market.
    Pick,
    /// Snake draft: give one of four upgrades up.
    GiveUp,
    /// Championship draft: the first to pick may trade an upgrade for one that is left.
    Swap,
    /// After any draft, when consulting the mechanics: more Heat and Stress, or less.
    Consult,
    #[default]
    Plan,
    /// Use, block with or keep the held item.
    Item,
    /// On a bullet: take played cards back, one by one.
    Keep,
    /// After the flips: choose among the cards' speeds, and declare a shortcut.
    Drive,
    React,
    /// Slipstream, or Spin Boost.
    Slipstream,
    /// Place the banana.
    Drop,
    Discard,
}

/// One choice. [`Race::actions`](crate::Race::actions) lists the legal ones.
///
/// ```
/// use heatkart_rules::Action;
///
/// let action: Action = toml::from_str("type = 'cool'\ncount = 2").unwrap();
/// assert_eq!(action, Action::Cool { count: 2 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// Takes an upgrade from the market.
    Pick { card: Card },
    /// Returns one of the four upgrades of a snake draft.
    GiveUp { card: Card },
    /// Trades one of the driver's upgrades for one in the market.
    Swap { give: Card, take: Card },
    /// Starts the race with 1 more Heat and 1 more Stress, or with 1 fewer of each.
    Consult { more: bool },
    /// Pays 1 Heat for a new first hand.
    Mulligan,
    /// The cards from the hand. With an inked card, if there is one, their number is the new gear.
    Plan { cards: Plan },
    /// Withdraws a plan while others are still planning.
    TakeBack,
    /// Spends the held item.
    Use { item: ItemUse },
    /// On a bullet, takes a played card back into the hand.
    Keep { card: Card },
    /// `speed` is the total printed on the played cards, without flips. `shortcut` spends a token.
    Drive { speed: u8, shortcut: bool },
    /// Takes adrenaline's extra space.
    Adrenaline,
    /// Pays Heat to flip a Speed card and drive that much further.
    Boost,
    /// Moves Heat from the hand to the engine.
    Cool { count: u8 },
    /// Discards Stress from the hand.
    Reduce { count: u8 },
    /// Moves Heat from the discard pile to the engine.
    Supercool { count: u8 },
    /// Discards from the deck now, not at the end of React.
    Scrap,
    /// Shuffles a card from the discard pile into the deck.
    Salvage { card: Card },
    /// Plays a `direct` card from the hand.
    Direct { card: Card },
    /// Adds 1 speed for each Speed card flipped this turn.
    Accelerate,
    /// Moves up to the space behind the next car.
    Draft,
    /// Spends an item that can sweep on the banana under the car.
    #[serde(rename = "horn-banana")]
    Sweep,
    /// `distance` is the ruleset's length, plus any bonuses that are taken.
    Slipstream { distance: u8 },
    /// Goes past a car that is alongside.
    SpinBoost { past: Seat },
    /// Leaves the banana on a space that the car drove through.
    Drop { space: u16 },
    /// Puts a played `refresh` card on top of the deck.
    Refresh { card: Card },
    /// Discards one card from the hand.
    Discard { card: Card },
    /// Declines whatever is left of this step.
    Pass,
}

/// Up to four cards from a hand, lowest first.
///
/// ```
/// use heatkart_rules::{Card, Plan};
///
/// let plan = Plan::new([Card::STRESS, Card::FIVE]).unwrap();
/// assert_eq!(*plan, [Card::FIVE, Card::STRESS]);
/// assert_eq!(Plan::new([Card::HEAT; 5]), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
#[serde(try_from = "Vec<Card>", into = "Vec<Card>")]
#[ts(as = "Vec<Card>")]
#[schema(value_type = Vec<Card>)]
#[repr(align(4))]
pub struct Plan([Card; 4]);

impl Plan {
    /// No cards: the plan of a driver in gear 1 with an inked card.
    pub const EMPTY: Self = Self([Card::NONE; 4]);
    /// Up to four cards, four of them Stress, and a speed of 20.
    pub const SIGNATURES: usize = 5 * 5 * 21;

    /// None if there are more than four cards.
    #[inline]
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Option<Self> {
        cards.into_iter().try_fold(Self::EMPTY, Self::with)
    }

    /// This plan and one more card, if there is room.
    #[inline]
    pub fn with(self, card: Card) -> Option<Self> {
        let [a, b, c, d] = self.0;
        (d == Card::NONE).then(|| Self([a.min(card), b.min(card).max(a), c.min(card).max(b), c.max(card)]))
    }

    /// A number below [`Plan::SIGNATURES`]. Plans from one hand that share it drive the same turn, and differ only
    /// in the cards that they leave. None for a plan with Heat or with symbols.
    #[inline]
    pub fn signature(&self) -> Option<usize> {
        self.iter().all(|&card| card <= Card::STRESS).then(|| {
            let speed: u8 = self.iter().map(|card| card.speed()).sum();
            (self.len() * 5 + usize::from(self.count(Card::STRESS))) * 21 + usize::from(speed)
        })
    }

    /// How many of `card` it holds.
    #[inline]
    pub fn count(&self, card: Card) -> u16 {
        self.0.iter().map(|&other| u16::from(other == card)).sum()
    }
}

impl Deref for Plan {
    type Target = [Card];

    #[inline]
    fn deref(&self) -> &[Card] {
        &self.0[..4 - usize::from(self.count(Card::NONE))]
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}

impl TryFrom<Vec<Card>> for Plan {
    type Error = &'static str;

    fn try_from(cards: Vec<Card>) -> Result<Self, Self::Error> {
        Self::new(cards).ok_or("a plan has at most four cards")
    }
}

impl From<Plan> for Vec<Card> {
    fn from(plan: Plan) -> Self {
        plan.to_vec()
    }
}
