//! What an item is worth while it is held, going by its keys. It is used when a turn gets more than that out of it.

use heatkart_rules::{Game, ItemRule, Power};

use super::Weights;
use crate::search::force;

/// The bonus and the force of the items that the weights `speed_item` and `item` were tuned on.
const USUAL_SIZE: f32 = 2.0;
/// A cooldown or a higher limit waits for a turn that saves this share of the Heat that it could, up to `MOST_HEAT`.
const PATIENCE: f32 = 0.4;
const MOST_HEAT: u8 = 3;

impl Weights {
    /// Of one use, in spaces.
    pub(crate) fn item_worth(&self, game: &Game, rule: &ItemRule) -> f32 {
        let leaps = rule.has(Power::Bullet) || rule.shortcut && !game.track().spec().shortcuts.is_empty();
        let speed = self.speed_item * (f32::from(rule.bonus) / USUAL_SIZE).max(leaps.into());
        let heat = self.heat * PATIENCE * f32::from((rule.cooldown + rule.limit).min(MOST_HEAT));
        let has_trick = rule.shield.is_some() || !rule.powers.is_empty();
        let threat = self.item * if has_trick { 1.0 } else { (force(game, rule) / USUAL_SIZE).min(1.0) };
        (speed + heat).max(threat)
    }
}
