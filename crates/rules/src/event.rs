//! What happens in a race, as it is told.
//!
//! An [`Event`] is told to everyone and a [`Secret`] to one seat, so there is nothing to strip.
//! Events carry the resulting values, so a screen can follow them without knowing the rules.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Ability, Card, Draw, Item, LegendCard, LegendPace, Plan, Seat, SponsorFor};

/// Something that everyone at the table sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    RoundStarted {
        round: u32,
    },
    Planned {
        seat: Seat,
    },
    PlanTakenBack {
        seat: Seat,
    },
    /// Told for every driver once the last has planned, also when the gear stays.
    Shifted {
        seat: Seat,
        from: u8,
        gear: u8,
    },
    TurnStarted {
        seat: Seat,
    },
    Revealed {
        seat: Seat,
        cards: Plan,
        ink: Option<Card>,
    },
    /// The car stays put and goes to gear 1.
    Cluttered {
        seat: Seat,
    },
    /// A card came off the deck face up.
    Flipped {
        seat: Seat,
        card: Card,
        why: Draw,
    },
    Reshuffled {
        seat: Seat,
    },
    /// `speed` is the turn's speed so far, and `blocked` the spaces lost to traffic.
    Moved {
        seat: Seat,
        from: i32,
        to: i32,
        lane: i8,
        speed: i32,
        blocked: i32,
        why: Move,
    },
    HeatPaid {
        seat: Seat,
        heat: u16,
        engine: u16,
        why: Cost,
    },
    Cooled {
        seat: Seat,
        heat: u16,
        engine: u16,
    },
    /// `heat` is what was paid, which is less than `cost` before a spin-out.
    CornerTaken {
        seat: Seat,
        corner: u8,
        speed: i32,
        limit: i32,
        cost: u16,
        heat: u16,
        engine: u16,
    },
    /// The car goes to gear 1. The move back follows.
    SpunOut {
        seat: Seat,
        stress: u16,
    },
    Discarded {
        seat: Seat,
        count: u8,
    },
    TurnEnded {
        seat: Seat,
        gear: u8,
    },
    /// Its place is settled only when the round ends.
    Finished {
        seat: Seat,
    },
    /// The car leaves the race: by its driver's wish, or put out by an event.
    Out {
        seat: Seat,
        retired: bool,
    },
    RaceOver,

    // Super Kart Mode
    /// A face-down item.
    ItemDrawn {
        seat: Seat,
    },
    CoinBanked {
        seat: Seat,
        coins: u8,
    },
    /// One use was spent, or all the coins. An item with uses left is `kept` in the slot, face up.
    ItemUsed {
        seat: Seat,
        item: Item,
        #[serde(default)]
        kept: bool,
    },
    /// The item joins the target's queue, and is told once for each; without a target it misses.
    Aimed {
        seat: Seat,
        item: Item,
        target: Option<Seat>,
    },
    /// A queued item was discarded without hitting: `by` this shield, or behind the one that hit.
    Averted {
        seat: Seat,
        item: Item,
        by: Option<Item>,
    },
    /// A queued item hits. A `slowed` follows where there is speed to lose.
    Hit {
        seat: Seat,
        item: Item,
    },
    Slowed {
        seat: Seat,
        from: i32,
        to: i32,
    },
    /// A hit put Stress into the hand.
    Stressed {
        seat: Seat,
        stress: u16,
    },
    /// Lost to an item that disarms.
    ItemLost {
        seat: Seat,
        item: Item,
    },
    /// An item that steals took the item of `from`, or found none.
    Stolen {
        seat: Seat,
        from: Option<Seat>,
    },
    Inked {
        seat: Seat,
        card: Card,
    },
    /// Without a space, there was nowhere to put it.
    BananaDropped {
        seat: Seat,
        space: Option<u16>,
    },
    BananaGone {
        space: u16,
    },
    /// The car stopped on a banana.
    BananaHeld {
        seat: Seat,
        space: u16,
    },
    /// A lapped car got the first item with the `bullet` power.
    BulletGiven {
        seat: Seat,
    },
    ShortcutDeclared {
        seat: Seat,
        need: i32,
    },
    ShortcutTokenSpent {
        seat: Seat,
        left: u8,
    },

    // Garage
    MarketDealt {
        round: u8,
    },
    Picked {
        seat: Seat,
        card: Card,
    },
    GaveUp {
        seat: Seat,
        card: Card,
    },
    Mulligan {
        seat: Seat,
    },
    /// Its Heat could not be paid, so a flip replaces it.
    CardUnpaid {
        seat: Seat,
        card: Card,
    },
    PlayedDirect {
        seat: Seat,
        card: Card,
    },
    Reduced {
        seat: Seat,
        count: u8,
    },
    Supercooled {
        seat: Seat,
        heat: u16,
        engine: u16,
    },
    Salvaged {
        seat: Seat,
    },
    Refreshed {
        seat: Seat,
        card: Card,
    },

    // Legends
    /// Told when the round's first Legend moves.
    LegendCardTurned {
        card: LegendCard,
    },
    /// As its turn begins, the Legend gets an ability: as a `rival`, or else for its star.
    Empowered {
        seat: Seat,
        ability: Ability,
        rival: bool,
    },
    /// `top_speed` includes the bonus, and `distance` is what the rule gives before hits and traffic.
    LegendPaced {
        seat: Seat,
        top_speed: u8,
        diamond: u8,
        distance: i32,
        pace: LegendPace,
        /// The one that shaped this move.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        ability: Option<Ability>,
    },
    /// The ability could not apply, and gives a space of the move that follows.
    Consoled {
        seat: Seat,
        ability: Ability,
    },
    /// Until the Legend's next turn.
    Impeding {
        seat: Seat,
    },

    // Championship
    SponsorGained {
        seat: Seat,
        why: SponsorFor,
    },
    /// The driver starts with more Heat and Stress, or with less.
    Consulted {
        seat: Seat,
        more: bool,
    },
    /// The pressure cooker took a Heat card out of the game.
    HeatLost {
        seat: Seat,
        engine: u16,
    },
}

/// Why a car moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Cards,
    Adrenaline,
    Boost,
    Direct,
    Accelerate,
    Draft,
    Slipstream,
    SpinBoost,
    /// Through the shortcut that the car started the turn at.
    Shortcut,
    /// To the corner, in gear 1, because a hit spoiled the shortcut.
    Spoiled,
    #[serde(rename = "bullet-bill")]
    Bullet,
    SpinOut,
    Legend,
    /// For a Legend's abilities that could not apply.
    Consolation,
}

/// What Heat was paid for, other than a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Cost {
    Shift,
    Boost,
    Card,
    Mulligan,
    Hit,
    Gravel,
}

/// Something that only one seat is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Secret {
    /// A card came into the hand.
    Drew { card: Card },
    /// An item came into the slot.
    GotItem { item: Item },
}

impl Event {
    /// Whether it shows what was hidden, so that nothing before it may be undone. Every [`Secret`] does.
    pub fn reveals(&self) -> bool {
        use Event::*;
        matches!(
            self,
            Shifted { .. }
                | Revealed { .. }
                | Flipped { .. }
                | ItemDrawn { .. }
                | CoinBanked { .. }
                | ItemLost { .. }
                | Stolen { .. }
                | MarketDealt { .. }
                | LegendCardTurned { .. }
                | LegendPaced { .. }
        )
    }
}
