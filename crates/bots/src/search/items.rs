//! What items do to the car's own turn.

use heatkart_rules::{Action, Card, Game, Item, ItemRule, ItemUse, Power, Shield};

use super::{Harm, Judge, Search, Slot, Spread, TrialTurn};

pub(crate) fn helps_to_drive(rule: &ItemRule) -> bool {
    rule.bonus + rule.cooldown + rule.limit > 0 || rule.shortcut || rule.has(Power::Bullet)
}

/// How many items, from the front of the `queue`, are discarded before one lands.
pub(crate) fn averted(game: &Game, rule: &ItemRule, usage: ItemUse, queue: &[Item]) -> usize {
    let has_star = rule.shield == Some(Shield::Star) && !usage.take_hit.get();
    if !usage.is_block() && (has_star || rule.has(Power::Storm)) {
        return queue.len();
    }
    let is_blockable = queue.first().is_some_and(|&first| !game.ruleset()[first].pierces);
    (is_blockable && (usage.is_block() || rule.has(Power::Parry))).into()
}

impl<J: Judge, const N: usize> Search<'_, J, N> {
    /// Looking ahead, only the uses that help the car itself are tried, and a bonus is taken whole or not at all.
    pub(super) fn item_step(&mut self, trial: &mut TrialTurn<N>) -> Spread<N> {
        let (game, queue) = (self.game, &self.view.car().incoming);
        // Most items are weapons, which do nothing for a car that nothing is aimed at.
        let may_help = |rule: &&ItemRule| helps_to_drive(rule) || !queue.is_empty();
        let Some(rule) = trial.car.slot.rule(game).filter(may_help) else { return self.keep_item(trial) };
        let turn = &trial.turn;
        let blocked = if rule.shield == Some(Shield::Cracked) {
            averted(game, rule, ItemUse::block(), queue)
        } else {
            0
        };
        let mut best = if blocked > 0 {
            self.use_item(*trial, rule, ItemUse::block(), false)
        } else {
            self.keep_item(&mut { *trial })
        };
        let rides = rule.has(Power::Bullet);
        // What a theft brings depends on what the rivals do first.
        if rule.has(Power::Steal) || rides && turn.bullet_stop(game, self.finish).is_err() {
            return best;
        }
        for usage in rule.ways(None).filter(|usage| !usage.take_hit.get()) {
            let helps = match rule.bonus_for(usage) {
                _ if usage.shortcut.get() => turn.route(game).is_ok(),
                0 => rides || rule.cooldown + rule.limit > 0 || averted(game, rule, usage, queue) > blocked,
                bonus => bonus == rule.bonus,
            };
            if helps {
                best.improve(&self.use_item(*trial, rule, usage, false));
            }
        }
        best
    }

    /// The decision itself, when it is known whom the item finds.
    pub(super) fn use_item_now(&mut self, mut trial: TrialTurn<N>, usage: ItemUse) -> Spread<N> {
        let rule = trial.car.slot.rule(self.game).expect("a legal use has an item");
        let harm = Harm::of(self.game, self.view, rule, usage);
        trial.merit += harm.merit;
        self.use_item(trial, rule, usage, harm.stole)
    }

    pub(super) fn keep_item(&mut self, trial: &mut TrialTurn<N>) -> Spread<N> {
        self.take_hit(trial, 0);
        self.resolve_cards(trial)
    }

    /// The first item of the queue lands, once the `averted` are gone.
    #[inline]
    pub(super) fn take_hit(&self, trial: &mut TrialTurn<N>, averted: usize) {
        if let Some(&item) = self.view.car().incoming.get(averted) {
            let rule = &self.game.ruleset()[item];
            trial.turn.kart.hit = Some(item);
            trial.car.pay(rule.hit_heat.into());
            trial.car.hand.add(Card::STRESS, rule.hit_stress);
        }
    }

    fn use_item(
        &mut self,
        mut trial: TrialTurn<N>,
        rule: &ItemRule,
        usage: ItemUse,
        stole: bool,
    ) -> Spread<N> {
        trial.note(Action::Use { item: usage });
        trial.car.spend_slot();
        self.take_hit(&mut trial, averted(self.game, rule, usage, &self.view.car().incoming));
        if usage.is_block() {
            return self.resolve_cards(&mut trial);
        }
        if stole {
            trial.car.slot = Slot::Unseen;
        }
        if rule.collect.is_some() {
            trial.car.coins = 0;
        }
        trial.turn.take_up_item(rule, usage);
        if usage.shortcut.get() {
            trial.declare_shortcut(self.game, false);
        }
        if !rule.has(Power::Bullet) {
            return self.resolve_cards(&mut trial);
        }
        trial.turn.kart.ink.into_iter().for_each(|ink| trial.car.played.give(ink, &mut trial.car.discard));
        self.keep_step(trial)
    }

    /// On a bullet all but Stress is kept, since it can still be discarded later.
    pub(super) fn keep_step(&mut self, mut trial: TrialTurn<N>) -> Spread<N> {
        for card in { trial.car.played }.iter().filter(|&card| card != Card::STRESS) {
            trial.note(Action::Keep { card });
            trial.car.played.give(card, &mut trial.car.hand);
        }
        self.ride_bullet(trial)
    }

    pub(super) fn ride_bullet(&mut self, mut trial: TrialTurn<N>) -> Spread<N> {
        trial.on_bullet = true;
        trial.car.discard.absorb(&mut trial.car.played);
        if let Ok(stop) = trial.turn.bullet_stop(self.game, self.finish) {
            trial.head_for(&self.traffic, |_| stop);
        }
        self.react(&mut trial)
    }
}
