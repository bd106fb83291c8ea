//! The choices that a driver might expect and does not have.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Action, Card, Race, Refusal, Seat, Step};

/// A choice that is not available.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Barred {
    pub action: Action,
    /// The cause, in words that start in lower case.
    pub why: String,
}

/// One gear, while planning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GearChoice {
    pub gear: u8,
    /// The Heat that the shift costs.
    pub heat: u16,
    /// Why it cannot be reached.
    pub barred: Option<String>,
}

pub(super) fn gears(race: &Race, seat: Seat) -> Vec<GearChoice> {
    let choice = |gear| {
        let cost = race.state.check_gear(&race.game, seat, gear);
        GearChoice { gear, heat: cost.unwrap_or(0), barred: cost.err().map(|why| why.to_string()) }
    };
    (1..=4).map(choice).collect()
}

pub(super) fn list(race: &Race, seat: Seat) -> Vec<Barred> {
    let (state, game) = (&race.state, &race.game);
    let mut candidates = Vec::new();
    state.candidates(game, seat, &mut candidates);
    if race.step(seat) == Some(Step::React) {
        state.slipstream_candidates(game, &mut candidates);
        candidates.push(Action::Cool { count: 1 });
    }
    let holds_heat = state.cars[seat].cards.hand.contains(Card::HEAT);
    let mut barred: Vec<Barred> = Vec::new();
    for action in candidates {
        let Some(why) =
            race.check(seat, action).err().filter(|&why| is_worth_saying(action, why, holds_heat))
        else {
            continue;
        };
        let why = why.to_string();
        let said = |other: &Barred| {
            other.why == why && std::mem::discriminant(&other.action) == std::mem::discriminant(&action)
        };
        if !barred.iter().any(said) {
            barred.push(Barred { action, why });
        }
    }
    barred
}

/// Nobody looks for what the table does not play with, or for an item or a symbol that they do not have.
fn is_worth_saying(action: Action, why: Refusal, holds_heat: bool) -> bool {
    use Refusal::*;
    match (action, why) {
        (Action::Cool { .. }, Weather) => holds_heat,
        (Action::Draft | Action::Boost, _) => true,
        (Action::Use { .. }, NotOnEntry | AtCorner | FinishLine | Lightning) => true,
        (Action::Use { .. } | Action::Cool { .. } | Action::HornBanana, _) => false,
        (_, Off(_) | WrongStep | Spent | MulliganTooLate | NoAdrenaline | NotAlongside | NoCarAhead) => false,
        (_, NotInHand(_) | NotInDiscard(_) | LacksSymbol(_) | NotOnEntry | Undiscardable) => false,
        _ => true,
    }
}
