//! The words of a case's `turn`, as actions.

use std::collections::VecDeque;
use std::str::FromStr;

use heatkart_rules::{Action, Card, ItemUse, Seat, Step};

use super::{Case, Script};

/// Stands for the lowest speed of the cards, when only the shortcut is asked for.
const LOWEST: u8 = u8::MAX;

/// An action, and the words that asked for it.
pub(super) struct Wish<'a> {
    pub words: &'a str,
    action: Action,
}

impl<'a> Wish<'a> {
    pub fn new(words: &'a str, action: Action) -> Self {
        Self { words, action }
    }

    /// `listed` are the legal actions, in which the lowest speed comes first.
    pub fn action(&self, listed: &[Action]) -> Action {
        match (self.action, listed.first()) {
            (Action::Drive { speed: LOWEST, shortcut }, Some(&Action::Drive { speed, .. })) => {
                Action::Drive { speed, shortcut }
            }
            (action, _) => action,
        }
    }

    pub fn belongs_in(&self, step: Step) -> bool {
        match self.action {
            Action::Plan { .. } => step == Step::Plan,
            Action::Use { .. } => step == Step::Item,
            Action::Keep { .. } => step == Step::Keep,
            Action::Drive { .. } => step == Step::Drive,
            Action::HornBanana => matches!(step, Step::React | Step::Slipstream),
            Action::Slipstream { .. } | Action::SpinBoost { .. } => step == Step::Slipstream,
            Action::Drop { .. } => step == Step::Drop,
            Action::Refresh { .. } | Action::Discard { .. } => step == Step::Discard,
            _ => step == Step::React,
        }
    }
}

pub(super) fn parse<'a>(
    case: &'a Case,
    seat: Seat,
    script: &mut Script,
) -> Result<VecDeque<Wish<'a>>, String> {
    let mut wishes = VecDeque::<Wish>::new();
    let mut turn = case.cars[seat].turn.iter();
    while let Some(mut words) = turn.next() {
        let take_hit = words.trim() == "take-hit";
        if take_hit {
            words = turn
                .next()
                .filter(|next| next.starts_with("star"))
                .ok_or("`take-hit` comes right before `star`")?;
        }
        for action in actions(case, words, take_hit).map_err(|fault| format!("`{words}`: {fault}"))? {
            match (wishes.back_mut().map(|last| &mut last.action), action) {
                // The speed and the shortcut are one decision.
                (
                    Some(Action::Drive { speed: speed @ LOWEST, .. }),
                    Action::Drive { speed: named, shortcut: false },
                ) => *speed = named,
                (
                    Some(Action::Drive { shortcut: shortcut @ false, .. }),
                    Action::Drive { shortcut: true, .. },
                ) => *shortcut = true,
                (_, Action::Use { item: ItemUse::Ghost { target: Some(victim) } })
                    if case.rules.ghost_random =>
                {
                    script.set_victim(seat, victim);
                    wishes.push_back(Wish::new(words, Action::Use { item: ItemUse::Ghost { target: None } }));
                }
                _ => wishes.push_back(Wish::new(words, action)),
            }
        }
    }
    Ok(wishes)
}

fn actions(case: &Case, words: &str, take_hit: bool) -> Result<Vec<Action>, String> {
    let words: Vec<&str> = words.split_whitespace().collect();
    let car = |name: &[&str]| case.seat_of(&name.join(" ")).map_err(|error| error.to_string());
    let target = |name: &[&str]| (!name.is_empty()).then(|| car(name)).transpose();
    let each = |ids: &[&str], action: fn(Card) -> Action| {
        ids.iter().map(|id| value(id).map(action)).collect::<Result<Vec<_>, _>>()
    };
    let using = |item| Action::Use { item };
    let action = match words[..] {
        ["block"] => using(ItemUse::Block),
        ["green-shell"] => using(ItemUse::GreenShell),
        ["red-shell"] => using(ItemUse::RedShell),
        ["blue-shell"] => using(ItemUse::BlueShell),
        ["banana"] => using(ItemUse::Banana),
        ["lightning"] => using(ItemUse::Lightning),
        ["ink"] => using(ItemUse::Ink),
        ["coins"] => using(ItemUse::Coins),
        ["mushroom"] => using(ItemUse::Mushroom { shortcut: false }),
        ["mushroom", "shortcut"] => using(ItemUse::Mushroom { shortcut: true }),
        ["star", "shortcut"] => using(ItemUse::Star { bonus: 0, shortcut: true, take_hit }),
        ["star", bonus] => using(ItemUse::Star { bonus: value(bonus)?, shortcut: false, take_hit }),
        ["horn", "banana"] => Action::HornBanana,
        ["horn", ref name @ ..] => using(ItemUse::Horn { target: target(name)? }),
        ["ghost", ref name @ ..] => using(ItemUse::Ghost { target: target(name)? }),
        ["bullet-bill"] => using(ItemUse::BulletBill),
        ["bullet-bill", "keep", ref ids @ ..] => {
            return Ok([vec![using(ItemUse::BulletBill)], each(ids, |card| Action::Keep { card })?].concat());
        }
        ["speed", total] => Action::Drive { speed: value::<u8>(total)?.min(LOWEST - 1), shortcut: false },
        ["shortcut"] => Action::Drive { speed: LOWEST, shortcut: true },
        ["adrenaline"] => Action::Adrenaline,
        ["boost"] => Action::Boost,
        ["cool", count] => Action::Cool { count: value(count)? },
        ["reduce", count] => Action::Reduce { count: value(count)? },
        ["supercool", count] => Action::Supercool { count: value(count)? },
        ["scrap"] => Action::Scrap,
        ["salvage", ref ids @ ..] => return each(ids, |card| Action::Salvage { card }),
        ["direct", id] => Action::Direct { card: value(id)? },
        ["accelerate"] => Action::Accelerate,
        ["draft"] => Action::Draft,
        ["slipstream", distance] => Action::Slipstream { distance: value(distance)? },
        ["spin-boost", ref name @ ..] => Action::SpinBoost { past: car(name)? },
        ["drop", space] => Action::Drop { space: value(space)? },
        ["refresh", id] => Action::Refresh { card: value(id)? },
        ["discard", ref ids @ ..] => return each(ids, |card| Action::Discard { card }),
        _ => return Err("not a choice, or not written in full".to_owned()),
    };
    Ok(vec![action])
}

fn value<T: FromStr<Err: ToString>>(word: &str) -> Result<T, String> {
    word.parse().map_err(|error: T::Err| error.to_string())
}
