//! The choices that a driver might expect and does not have.

use heatkart_messages::Message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Action, Card, Race, Refusal, Seat, Step};

/// A choice that is not available.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Barred {
    pub action: Action,
    /// The cause, in words that start in lower case, and the same in English.
    pub reason: Message,
    pub why: String,
}

/// One gear, while planning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct GearChoice {
    pub gear: u8,
    /// The Heat that the shift costs.
    pub heat: u16,
    /// Why it cannot be reached, and the same in English.
    pub reason: Option<Message>,
    pub barred: Option<String>,
}

pub(super) fn gears(race: &Race, seat: Seat) -> Vec<GearChoice> {
    let choice = |gear| {
        let cost = race.state.check_gear(&race.game, seat, gear);
        let reason = cost.err().map(Refusal::message);
        GearChoice { gear, heat: cost.unwrap_or(0), barred: reason.as_ref().map(Message::to_string), reason }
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
        let reason = why.message();
        let said = |other: &Barred| {
            other.reason == reason && std::mem::discriminant(&other.action) == std::mem::discriminant(&action)
        };
        if !barred.iter().any(said) {
            barred.push(Barred { action, why: reason.to_string(), reason });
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
        (Action::Use { .. }, NotOnEntry | AtCorner | FinishLine | Pierces) => true,
        (Action::Use { .. } | Action::Cool { .. } | Action::Sweep, _) => false,
        (_, Off(_) | WrongStep | Spent | MulliganTooLate | NoAdrenaline | NotAlongside | NoCarAhead) => false,
        (_, NotInHand(_) | NotInDiscard(_) | LacksSymbol(_) | NotOnEntry | Undiscardable) => false,
        _ => true,
    }
}
