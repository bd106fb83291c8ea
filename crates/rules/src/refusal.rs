//! Why an action is not legal.

use crate::Card;

/// The cause of a refused action. Its text completes "you cannot do that: ...".
///
/// ```
/// # use heatkart_rules::*;
/// # use rand::prelude::*;
/// # let rng = &mut SmallRng::seed_from_u64(1);
/// # let game = Game::deal(Track::built_in("usa").unwrap(), Options::default(), rng)?;
/// let race = Race::start(game.clone(), &[Entrant::Driver; 2], rng, &mut ())?;
/// assert_eq!(race.check(Seat(0), Action::Boost), Err(Refusal::WrongStep));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("no decision of this driver's is due")]
    NotDue,
    #[error("that is not part of this step")]
    WrongStep,
    #[error("the table plays without {0}")]
    Off(&'static str),
    #[error("it has been used already")]
    Spent,

    #[error("gears are 1 to 4")]
    NoSuchGear,
    #[error("a car shifts two gears at most")]
    ShiftTooFar,
    #[error("the engine holds no Heat")]
    NoHeat,
    #[error("it costs {cost} Heat and the engine holds {engine}")]
    ShortOfHeat { cost: u16, engine: u16 },
    #[error("the hand does not hold enough of `{0}`")]
    NotInHand(Card),
    #[error("Heat cannot be played while a playable card is left")]
    HeatUnplayable,
    #[error("a mulligan comes before the first plan")]
    MulliganTooLate,

    #[error("the cards do not add up to {0}")]
    NoSuchSpeed(u8),
    #[error("only the last car or two of the round have adrenaline")]
    NoAdrenaline,
    #[error("it takes at least one card")]
    Nothing,
    #[error("only {left} {symbol} is left this turn")]
    PoolShort { symbol: &'static str, left: u8 },
    #[error("no played card has that symbol")]
    NoSymbol,
    #[error("`{0}` does not have that symbol")]
    LacksSymbol(Card),
    #[error("the discard pile does not hold enough of `{0}`")]
    NotInDiscard(Card),
    #[error("`{0}` is not among the played cards")]
    NotPlayed(Card),
    #[error("there is no room for another card there")]
    NoRoom,
    #[error("no car is close enough ahead")]
    NoCarAhead,
    #[error("that car is not within one space")]
    NotAlongside,
    #[error("a slipstream cannot be {0} spaces long here")]
    NoSuchDistance(u8),
    #[error("there is no free spot to move to")]
    Blocked,
    #[error("it would reach the finish line")]
    FinishLine,
    #[error("the weather bars it in this sector")]
    Weather,
    #[error("turbulent winds bar it below gear 3")]
    TurbulentWinds,
    #[error("the car is in a tunnel")]
    Tunnel,
    #[error("Stress and Heat cards cannot be discarded")]
    Undiscardable,
    #[error("only one card may be discarded in this race")]
    HoldTight,

    #[error("Spin Boost replaces slipstream")]
    SpinBoostInstead,
    #[error("the car is on a banana")]
    OnBanana,
    #[error("the car is not on a banana")]
    NotOnBanana,
    #[error("Bullet Bill is carrying the car")]
    BulletBill,
    #[error("the car is on the last space before the corner")]
    AtCorner,
    #[error("the car is not on a shortcut's entry space")]
    NotOnEntry,
    #[error("no shortcut token is left")]
    NoToken,
    #[error("a hit spoiled the shortcut")]
    Spoiled,
    #[error("the driver does not hold that item")]
    NotHeld,
    #[error("an item cannot be used on the turn that it was gained")]
    JustGained,
    #[error("no item is incoming")]
    NothingIncoming,
    #[error("this item is no shield")]
    NoShield,
    #[error("lightning cannot be blocked")]
    Lightning,
    #[error("a cracked shield cannot be saved: block with it or use it")]
    CrackedShield,
    #[error("a star adds 0, 1 or 2 speed")]
    NoSuchBonus,
    #[error("it cannot be aimed at that car")]
    BadTarget,
    #[error("a car must be named")]
    TargetNeeded,
    #[error("a banana goes on a free space that the car drove through")]
    BadDrop,

    #[error("`{0}` is not in the market")]
    NotInMarket(Card),
    #[error("`{0}` is not one of the driver's upgrades")]
    NotOwned(Card),
}

/// Whether an action is legal, and if not, why.
pub(crate) type Check<T = ()> = Result<T, Refusal>;

#[inline]
pub(crate) fn require(condition: bool, otherwise: Refusal) -> Check {
    if condition { Ok(()) } else { Err(otherwise) }
}
