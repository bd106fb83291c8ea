//! Standing orders. They choose among the offers that the driver would have been shown.

use heatkart_rules::{Action, Offer, Outcome, Step};

use super::play::car;
use super::{Change, Play};
use crate::caller::Device;
use crate::protocol::{Orders, Problem};

impl Change {
    pub(super) fn set_orders(&mut self, device: Device, seat: usize, orders: Orders) -> Result<(), Problem> {
        self.table.roster.own(seat, device)?.orders = orders;
        self.settle()
    }
}

/// What the orders say to do, unless a choice is left that they do not cover.
pub(super) fn carry_out(orders: Orders, play: &Play, seat: usize) -> Option<Vec<Action>> {
    let race = &play.race;
    match race.step(car(seat))? {
        Step::Discard if orders.never_discard => {
            let can_refresh =
                race.actions(car(seat)).iter().any(|action| matches!(action, Action::Refresh { .. }));
            (!can_refresh).then(|| vec![Action::Pass])
        }
        Step::React | Step::Slipstream if orders != Orders::default() => {
            let public = race.public();
            let car = &public.cars[seat];
            // Only a horn could be used here, so not stopping would show that the item is something else.
            if car.holds_item && public.bananas.contains(&race.game().track().space(car.at)) {
                return None;
            }
            let prompt = play.prompt(seat).filter(|prompt| orders.cool || prompt.cooling.is_none())?;
            choose(orders, &prompt.offers).map(|offer| offer.path.clone())
        }
        _ => None,
    }
}

fn choose(orders: Orders, offers: &[Offer]) -> Option<&Offer> {
    let stay = offers.iter().find(|offer| offer.action == Action::Pass)?;
    let (mut adrenaline, mut tows) = (None, Vec::new());
    for offer in offers {
        match offer.action {
            Action::Pass => {}
            Action::Boost if orders.never_boost => {}
            Action::Adrenaline if orders.free_adrenaline => adrenaline = Some(offer),
            Action::Slipstream { .. } | Action::SpinBoost { .. } => tows.push(offer),
            _ => return None,
        }
    }
    let reach = |offer: &&Offer| offer.outcomes.iter().map(|outcome| outcome.at).min();
    let extra = match (adrenaline, tows.into_iter().max_by_key(reach)) {
        (None, None) => return Some(stay),
        (Some(adrenaline), None) => adrenaline,
        (None, Some(tow)) if orders.free_slipstream => tow,
        // With both on offer, one more space might lose the slipstream.
        _ => return None,
    };
    let heat = |offer: &Offer| offer.outcomes.iter().map(|outcome| outcome.heat).max().unwrap_or(0);
    let safe = |outcome: &Outcome| outcome.spin_out.is_none() && !outcome.banana;
    (heat(extra) <= heat(stay) && extra.outcomes.iter().all(safe)).then_some(extra)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: Orders = Orders {
        cool: true,
        never_boost: true,
        free_adrenaline: true,
        free_slipstream: true,
        never_discard: true,
    };

    fn chosen(orders: Orders, offers: &[(Action, i32, u16)]) -> Option<Action> {
        let offer = |&(action, at, heat)| Offer {
            action,
            path: vec![action],
            outcomes: vec![Outcome { at, heat, ..Outcome::default() }],
            targets: Vec::new(),
            target: None,
            discards: None,
            variants: Vec::new(),
        };
        choose(orders, &offers.iter().map(offer).collect::<Vec<_>>()).map(|offer| offer.action)
    }

    #[test]
    fn the_longest_slipstream_is_taken_only_if_it_adds_no_heat() {
        let (short, long) = (Action::Slipstream { distance: 2 }, Action::Slipstream { distance: 4 });
        assert_eq!(chosen(ALL, &[(Action::Pass, 10, 1), (short, 12, 1), (long, 14, 1)]), Some(long));
        assert_eq!(chosen(ALL, &[(Action::Pass, 10, 1), (short, 12, 1), (long, 14, 2)]), None);
        assert_eq!(
            chosen(Orders { free_slipstream: false, ..ALL }, &[(Action::Pass, 10, 0), (short, 12, 0)]),
            None
        );
    }

    #[test]
    fn a_choice_that_no_order_covers_is_left_to_the_driver() {
        let boost = [(Action::Pass, 10, 0), (Action::Boost, 12, 1)];
        assert_eq!(chosen(ALL, &boost), Some(Action::Pass));
        assert_eq!(chosen(Orders { never_boost: false, ..ALL }, &boost), None);
        assert_eq!(chosen(ALL, &[(Action::Pass, 10, 0), (Action::Draft, 12, 0)]), None);
    }

    #[test]
    fn free_adrenaline_is_taken_unless_it_competes_with_a_slipstream() {
        let offers =
            [(Action::Pass, 10, 0), (Action::Adrenaline, 11, 0), (Action::Slipstream { distance: 2 }, 12, 0)];
        assert_eq!(chosen(ALL, &offers[..2]), Some(Action::Adrenaline));
        assert_eq!(chosen(ALL, &offers), None);
    }
}
