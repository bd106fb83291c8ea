//! Sends each action to the rule that checks it and the rule that performs it.
//!
//! Legal actions are candidates that pass the same check, so the list and the rules cannot disagree.

use crate::context::Context;
use crate::refusal::{Check, require};
use crate::{Action, Game, Power, Refusal, Seat, State, Step};

impl State {
    #[inline(always)]
    pub(crate) fn check(&self, game: &Game, seat: Seat, action: Action) -> Check {
        if matches!(action, Action::TakeBack) {
            return self.check_take_back(seat);
        }
        match (self.step(seat).ok_or(Refusal::NotDue)?, action) {
            (Step::Pick, Action::Pick { card }) => self.check_in_market(card),
            (Step::GiveUp, Action::GiveUp { card }) => self.check_owned(seat, card),
            (Step::Swap, Action::Swap { give, take }) => {
                self.check_owned(seat, give).and(self.check_in_market(take))
            }
            (Step::Consult, Action::Consult { .. }) => Ok(()),
            (Step::Plan, Action::Mulligan) => self.check_mulligan(game, seat),
            (Step::Plan, Action::Plan { cards }) => self.check_plan(game, seat, cards),
            (Step::Item, Action::Use { item }) => self.check_item(game, item),
            (Step::Item, Action::Pass) => require(!self.must_spend_shield(game), Refusal::CrackedShield),
            (Step::Keep, Action::Keep { card }) => self.check_played(card),
            (Step::Drive, Action::Drive { speed, shortcut }) => self.check_drive(game, speed, shortcut),
            (Step::React, Action::Adrenaline) => self.check_adrenaline(game),
            (Step::React, Action::Boost) => self.check_boost(game),
            (Step::React, Action::Cool { count }) => self.check_cool(game, count),
            (Step::React, Action::Reduce { count }) => self.check_reduce(game, count),
            (Step::React, Action::Supercool { count }) => self.check_supercool(count),
            (Step::React, Action::Scrap) => require(self.turn.symbols.scrap > 0, Refusal::NoSymbol),
            (Step::React, Action::Salvage { card }) => self.check_salvage(card),
            (Step::React, Action::Direct { card }) => self.check_direct(game, card),
            (Step::React, Action::Accelerate) => require(self.turn.symbols.accelerate > 0, Refusal::NoSymbol),
            (Step::React, Action::Draft) => self.draft_distance(game).map(drop),
            (Step::React | Step::Slipstream, Action::Sweep) => self.check_sweep(game),
            (Step::Slipstream, Action::Slipstream { distance }) => self.check_slipstream(game, distance),
            (Step::Slipstream, Action::SpinBoost { past }) => self.spin_boost_target(game, past).map(drop),
            (Step::Drop, Action::Drop { space }) => {
                require(self.drop_spaces(game).any(|free| free == space), Refusal::BadDrop)
            }
            (Step::Discard, Action::Refresh { card }) => self.check_refresh(card),
            (Step::Discard, Action::Discard { card }) => self.check_discard(game, card),
            (Step::Swap | Step::Keep | Step::React | Step::Slipstream | Step::Discard, Action::Pass) => {
                Ok(())
            }
            // The turn does not stop for a step that offers nothing, so the steps beside it say why it would not.
            (Step::React, Action::Use { item }) => {
                self.held(game, item)?;
                require(!self.turn.used_power(game, Power::Steal), Refusal::JustGained)
                    .and(Err(Refusal::WrongStep))
            }
            (Step::React, Action::Drive { shortcut: true, .. }) => {
                self.check_shortcut_token(game).and(Err(Refusal::WrongStep))
            }
            (Step::React | Step::Discard, Action::Slipstream { distance }) => {
                self.check_slipstream(game, distance).and(Err(Refusal::WrongStep))
            }
            (Step::React | Step::Discard, Action::SpinBoost { past }) => {
                self.spin_boost_target(game, past).and(Err(Refusal::WrongStep))
            }
            _ => Err(Refusal::WrongStep),
        }
    }

    /// Carries out an action that has passed [`State::check`].
    #[inline(always)]
    pub(crate) fn perform(&mut self, cx: &mut Context, seat: Seat, action: Action) {
        match action {
            Action::Pick { card } => self.trade(cx, seat, None, Some(card)),
            Action::GiveUp { card } => self.trade(cx, seat, Some(card), None),
            Action::Swap { give, take } => self.trade(cx, seat, Some(give), Some(take)),
            Action::Consult { more } => self.consult(cx, seat, more),
            Action::Mulligan => self.mulligan(cx, seat),
            Action::Plan { cards } => self.commit_plan(cx, seat, cards),
            Action::TakeBack => self.take_back(cx, seat),
            Action::Use { item } => self.use_item(cx, item),
            Action::Keep { card } => self.keep(cx, card),
            Action::Drive { speed, shortcut } => self.drive(cx, speed, shortcut),
            Action::Adrenaline => self.take_adrenaline(cx),
            Action::Boost => self.boost(cx),
            Action::Cool { count } => self.cool(cx, count),
            Action::Reduce { count } => self.reduce(cx, count),
            Action::Supercool { count } => self.supercool(cx, count),
            Action::Scrap => self.scrap(cx),
            Action::Salvage { card } => self.salvage(cx, card),
            Action::Direct { card } => self.play_direct(cx, card),
            Action::Accelerate => self.accelerate(cx),
            Action::Draft => self.draft_up(cx),
            Action::Sweep => self.sweep(cx),
            Action::Slipstream { distance } => self.slipstream(cx, distance),
            Action::SpinBoost { past } => self.spin_boost(cx, past),
            Action::Drop { space } => self.drop_banana(cx, Some(space)),
            Action::Refresh { card } => self.refresh(cx, card),
            Action::Discard { card } => self.discard(card),
            Action::Pass => match self.step(seat) {
                Some(Step::Item) => self.keep_item(cx),
                Some(Step::Keep) => self.ride_bullet(cx),
                Some(Step::React) => self.end_react(cx),
                Some(Step::Slipstream) => self.check_corners(cx),
                Some(Step::Discard) => self.end_discard(cx),
                _ => self.trade(cx, seat, None, None),
            },
        }
    }

    pub(crate) fn list(&self, game: &Game, seat: Seat, actions: &mut Vec<Action>) {
        self.candidates(game, seat, actions);
        actions.retain(|&action| self.check(game, seat, action).is_ok());
        // There are many plans, and they are legal by construction.
        if self.step(seat) == Some(Step::Plan) {
            self.list_plans(game, seat, actions);
        }
    }

    /// Every action, other than a plan, that could be legal in this step, each once.
    pub(crate) fn candidates(&self, game: &Game, seat: Seat, actions: &mut Vec<Action>) {
        let Some(step) = self.step(seat) else {
            return actions.push(Action::TakeBack);
        };
        match step {
            Step::Pick | Step::GiveUp | Step::Swap => self.draft_candidates(seat, step, actions),
            Step::Consult => actions.extend([true, false].map(|more| Action::Consult { more })),
            Step::Plan => actions.push(Action::Mulligan),
            Step::Item => self.item_candidates(game, actions),
            Step::Keep => actions.extend(self.played_kinds().map(|card| Action::Keep { card })),
            Step::Drive => self.drive_candidates(actions),
            Step::React => self.react_candidates(game, actions),
            Step::Slipstream => self.slipstream_candidates(game, actions),
            Step::Drop => actions.extend(self.drop_spaces(game).map(|space| Action::Drop { space })),
            Step::Discard => self.discard_candidates(actions),
        }
        actions.push(Action::Pass);
    }
}
