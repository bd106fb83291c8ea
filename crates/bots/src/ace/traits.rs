//! Cards, items and rules, described by what they do. Nothing goes by a name or by a place in a list,
//! so the network needs no training for a new one.

use heatkart_rules::{Aim, Card, Face, Game, ItemCount, ItemRule, Numbers, Power, RaceEvent, Shield, Turn};

use crate::club::{CLUB, SPACES_A_ROUND, top_speed};
use crate::search::{Slot, force, helps_to_drive};

pub(super) const OF_CARD: usize = 17;
pub(super) const OF_ITEM: usize = 24;
pub(super) const OF_RULES: usize = 24;

pub(super) fn of_card(card: Card) -> [f32; OF_CARD] {
    let face: &Face = card.face();
    let amounts = [face.flip, face.heat, face.cooldown, face.supercool, face.reduce, face.salvage];
    let [flip, heat, cooldown, supercool, reduce, salvage] = amounts.map(|amount| 0.4 * f32::from(amount));
    let tow = face.slipstream + u8::from(face.slipstream_again);
    [
        0.2 * top_speed(face),
        0.25 * f32::from(face.speed[face.speed.len() - 1] - face.speed[0]),
        flip,
        heat,
        cooldown,
        supercool,
        reduce,
        salvage,
        0.2 * f32::from(face.scrap),
        0.4 * f32::from(face.draft),
        0.4 * f32::from(tow),
        0.5 * f32::from(face.limit),
        face.direct.into(),
        0.3 * f32::from(face.direct) * top_speed(face),
        face.accelerate.into(),
        face.refresh.into(),
        card.is_sponsor().into(),
    ]
}

/// What is in the slot. An item that is yet to be drawn is the mean of the piles.
pub(super) fn of_slot(game: &Game, slot: Slot) -> [f32; OF_ITEM] {
    match (slot, slot.rule(game)) {
        (Slot::Held { uses, .. }, Some(rule)) if !is_only_a_weapon(game, slot) => of_item(game, rule, uses),
        (Slot::Unseen, _) => {
            let piled =
                || game.ruleset().piled(game.options()).map(|(rule, ItemCount { a, b })| (rule, a + b));
            let total: f32 = piled().map(|(_, count)| f32::from(count)).sum();
            piled().fold([0.0; OF_ITEM], |mean, (rule, count)| {
                let share = f32::from(count) / total / f32::from(rule.collect.unwrap_or(1));
                let traits = of_item(game, rule, rule.uses);
                std::array::from_fn(|index| mean[index] + share * traits[index])
            })
        }
        _ => [0.0; OF_ITEM],
    }
}

/// What a weapon is worth to hold, in rounds. It pays off in what happens to other cars, which the network's
/// lessons hardly show, so `club`'s rule of thumb stands in. [`of_slot`] leaves out one that is no shield either.
pub(super) fn worth_of_arms(game: &Game, slot: Slot) -> f32 {
    match (slot, slot.rule(game)) {
        (Slot::Held { uses, .. }, Some(rule)) if !helps_to_drive(rule) => {
            f32::from(uses) * CLUB.item_worth(game, rule) / SPACES_A_ROUND
        }
        _ => 0.0,
    }
}

pub(super) fn is_only_a_weapon(game: &Game, slot: Slot) -> bool {
    slot.rule(game).is_some_and(|rule| !helps_to_drive(rule) && !shields(rule))
}

fn shields(rule: &ItemRule) -> bool {
    rule.shield.is_some() || rule.has(Power::Parry) || rule.has(Power::Storm)
}

fn of_item(game: &Game, rule: &ItemRule, uses: u8) -> [f32; OF_ITEM] {
    let (bonus, all_uses) = (f32::from(rule.bonus), f32::from(uses));
    let aims = |aims: &[Aim]| f32::from(rule.aim.is_some_and(|aim| aims.contains(&aim)));
    let opens_shortcut = rule.shortcut && !game.track().spec().shortcuts.is_empty();
    [
        1.0,
        0.4 * all_uses * CLUB.item_worth(game, rule),
        0.5 * (all_uses - 1.0),
        (bonus > 0.0).into(),
        0.25 * bonus,
        0.15 * bonus * all_uses,
        0.25 * bonus * f32::from(rule.up_to),
        opens_shortcut.into(),
        all_uses * f32::from(opens_shortcut) / 2.0,
        0.3 * f32::from(rule.cooldown),
        0.3 * f32::from(rule.limit),
        0.15 * f32::from(rule.limit + rule.cooldown) * all_uses,
        0.15 * force(game, rule),
        aims(&[Aim::Sector, Aim::Ahead, Aim::Choice]),
        aims(&[Aim::Leader]),
        aims(&[Aim::All, Aim::AllAhead]),
        (rule.shield == Some(Shield::Cracked) || rule.has(Power::Parry)).into(),
        (rule.shield == Some(Shield::Star) || rule.has(Power::Storm)).into(),
        rule.has(Power::Bullet).into(),
        all_uses * f32::from(rule.has(Power::Bullet)) / 2.0,
        rule.has(Power::Steal).into(),
        rule.has(Power::Banana).into(),
        (rule.has(Power::Ink) || rule.has(Power::Disarm)).into(),
        rule.collect.is_some().into(),
    ]
}

/// How a game differs from the base rules, whether by a variant, an event or a level. All are 0 where it does not.
pub(super) fn of_rules(game: &Game, cars: usize) -> [f32; OF_RULES] {
    let (own, usual, options) = (game.numbers(), Numbers::default(), game.options());
    let more = |own: u8, usual: u8| 0.4 * (f32::from(own) - f32::from(usual));
    let spin_boost = f32::from(options.spin_boost);
    let adrenaline =
        if game.has_event(RaceEvent::SuddenRain) { 0 } else { own.adrenaline_among(cars).min(cars) };
    let piled = || game.ruleset().piled(options).filter(|_| options.items);
    let (harm, items) = piled().fold((0.0, 0.0), |(harm, items), (rule, ItemCount { a, b })| {
        (harm + f32::from(a + b) * force(game, rule), items + f32::from(a + b))
    });
    let unseen = if options.items { of_slot(game, Slot::Unseen)[1] } else { 0.0 };
    [
        more(game.facts().hand_size, usual.hand_size),
        more(own.cooldown[0], usual.cooldown[0]),
        more(own.cooldown[1], usual.cooldown[1]),
        more(own.cooldown[2], usual.cooldown[2]),
        more(own.cooldown[3], usual.cooldown[3]),
        more(own.boost_heat, usual.boost_heat),
        (1.0 - spin_boost) * more(game.slipstream_length(), usual.slipstream_length),
        spin_boost * more(own.spin_boost_length, usual.spin_boost_length),
        spin_boost * own.spin_boost_jumps.map_or(0.0, |jumps| 1.0 / f32::from(jumps)),
        (adrenaline as f32 - usual.adrenaline_among(cars).min(cars) as f32) / cars as f32,
        game.is_discardable(Card::HEAT).into(),
        game.is_discardable(Card::STRESS).into(),
        Turn::default().discards_left(game).is_some().into(),
        Turn::default().loses_heat(game, game.track().length()).into(),
        game.has_event(RaceEvent::TurbulentWinds).into(),
        game.has_event(RaceEvent::SponsorWithdraws).into(),
        0.5 * game.facts().press.iter().filter(|&&press| press).count() as f32,
        if items > 0.0 { 0.4 * harm / items } else { 0.0 },
        unseen,
        8.0 * game.facts().item_boxes.len() as f32 / game.track().length() as f32,
        options.hit_drops_gear.into(),
        options.legend_level.is_some().into(),
        0.2 * f32::from(options.legend_level.unwrap_or(0)),
        (options.rivals && options.legend_level.is_some()).into(),
    ]
}
