//! The spaces that the rest of a turn can be sure to end on, each with a whole way there.

use std::collections::{BTreeMap, HashSet, VecDeque};

use super::outcome::full_cooldown;
use super::{Offer, Previewer};
use crate::{Action, Race, Step, Told};

impl Previewer<'_> {
    /// Nearest first. Of the ways to one space, it is the one that spends least: an item, a token, then Heat.
    pub(super) fn endings(&self) -> Vec<Offer> {
        let mut ways: Vec<Offer> = (self.ways_to_the_corners().into_iter())
            .filter_map(|path| Some(self.offer(*path.last()?, path, true)))
            .filter(|offer| matches!(offer.outcomes[..], [only] if only.spin_out.is_none() && !only.spoiled))
            .collect();
        ways.sort_by_key(|offer| (spends(&offer.path), offer.outcomes[0].heat));
        let mut best = BTreeMap::new();
        for offer in ways {
            best.entry(offer.outcomes[0].at).or_insert(offer);
        }
        best.into_values().collect()
    }

    /// Paths as far as the corner check on which nothing is turned up, shortest first.
    fn ways_to_the_corners(&self) -> Vec<Vec<Action>> {
        let (mut found, mut seen, mut open) = (Vec::new(), HashSet::new(), VecDeque::from([Vec::new()]));
        while let Some(path) = open.pop_front() {
            let (race, told) = self.after(&path);
            let Some(step @ (Step::Item | Step::Drive | Step::React | Step::Slipstream)) =
                race.step(self.seat)
            else {
                found.push(path);
                continue;
            };
            // Chains of Spin Boosts that meet are followed as one, or a crowd would have millions.
            let (cooldown, speed) = (full_cooldown(&race, self.seat), race.state.turn.speed);
            let (at, tows) = (race.state.cars[self.seat].at, race.state.turn.symbols.slipstream_again);
            let place = (step as u8, at, speed, tows, cooldown, spends(&path));
            if told.iter().any(Told::reveals) || !seen.insert(place) {
                continue;
            }
            let moves = race.actions(self.seat).into_iter().filter(|&action| self.only_moves(&race, action));
            let next = cooldown.map_or_else(|| moves.collect(), |cool| vec![cool]);
            open.extend(next.into_iter().map(|action| [&path[..], &[action]].concat()));
        }
        found
    }

    /// Whether the action does nothing but take this car further, or go on.
    fn only_moves(&self, race: &Race, action: Action) -> bool {
        match action {
            Action::Use { item } => race.state.held(&race.game, item).is_ok_and(|rule| {
                let moves = rule.bonus_for(item) > 0 || item.shortcut.get();
                moves && rule.aim.is_none() && rule.powers.is_empty() && !item.take_hit.get()
            }),
            Action::Pass
            | Action::Drive { .. }
            | Action::Adrenaline
            | Action::Accelerate
            | Action::Draft
            | Action::Slipstream { .. }
            | Action::SpinBoost { .. } => true,
            _ => false,
        }
    }
}

/// Whether a path spends the item, and whether a shortcut token.
fn spends(path: &[Action]) -> (bool, bool) {
    (
        path.iter().any(|action| matches!(action, Action::Use { .. })),
        path.iter().any(|action| matches!(action, Action::Drive { shortcut: true, .. })),
    )
}
