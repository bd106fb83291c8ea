//! Why an action is not legal.

use heatkart_messages::Message;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[error("{}", self.message())]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    NotDue,
    WrongStep,
    /// The name of the option that is off.
    Off(&'static str),
    Spent,

    NoSuchGear,
    ShiftTooFar,
    NoHeat,
    ShortOfHeat {
        cost: u16,
        engine: u16,
    },
    NotInHand(Card),
    HeatUnplayable,
    MulliganTooLate,

    NoSuchSpeed(u8),
    NoAdrenaline,
    Nothing,
    PoolShort {
        symbol: &'static str,
        left: u8,
    },
    NoSymbol,
    LacksSymbol(Card),
    NotInDiscard(Card),
    NotPlayed(Card),
    NoRoom,
    NoCarAhead,
    NotAlongside,
    NoSuchDistance(u8),
    Blocked,
    FinishLine,
    Weather,
    TurbulentWinds,
    Impeded,
    Tunnel,
    Undiscardable,
    HoldTight,

    SpinBoostInstead,
    NoJumpLeft,
    NoGain,
    OnBanana,
    NotOnBanana,
    OnBullet,
    AtCorner,
    NotOnEntry,
    NoToken,
    Spoiled,
    NotHeld,
    JustGained,
    NothingIncoming,
    NoSlot,
    SlotFull,
    NoShield,
    Pierces,
    CrackedShield,
    NoSuchUse,
    BadTarget,
    TargetNeeded,
    BadDrop,

    NotInMarket(Card),
    NotOwned(Card),
}

impl Refusal {
    /// Its name, such as `no-heat`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// A clause that starts in lower case.
    pub fn message(self) -> Message {
        use Refusal::*;
        let message = Message::new(format!("refusal-{}", self.code()));
        match self {
            Off(option) => message.with("option", option),
            ShortOfHeat { cost, engine } => message.with("cost", cost).with("engine", engine),
            PoolShort { symbol, left } => message.with("symbol", symbol).with("left", left),
            NoSuchSpeed(number) | NoSuchDistance(number) => message.with("number", number),
            NotInHand(card) | LacksSymbol(card) | NotInDiscard(card) | NotPlayed(card)
            | NotInMarket(card) | NotOwned(card) => message.with("card", card.name()),
            _ => message,
        }
    }
}

/// Whether an action is legal, and if not, why.
pub(crate) type Check<T = ()> = Result<T, Refusal>;

#[inline]
pub(crate) fn require(condition: bool, otherwise: Refusal) -> Check {
    if condition { Ok(()) } else { Err(otherwise) }
}
