//! The words of a case's `turn`, as actions.

use std::collections::VecDeque;
use std::str::FromStr;

use heatkart_rules::{Action, Card, Game, Item, ItemRule, ItemUse, Power, Seat, Step};

use super::{Case, Script};

/// Stands for the lowest speed of the cards, when only the shortcut is asked for.
const LOWEST: u8 = u8::MAX;

const NOT_A_CHOICE: &str = "not a choice, or not written in full";
const TAKE_HIT: &str = "`take-hit` comes right before an item with a star shield";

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

    /// Whether it sweeps with an item other than the one that is held.
    pub fn sweeps_without(&self, held: Option<Item>) -> bool {
        let named = self.words.split_whitespace().next();
        self.action == Action::Sweep && held.is_some_and(|held| Some(held.as_str()) != named)
    }

    pub fn belongs_in(&self, step: Step) -> bool {
        match self.action {
            Action::Plan { .. } => step == Step::Plan,
            Action::Use { .. } => step == Step::Item,
            Action::Keep { .. } => step == Step::Keep,
            Action::Drive { .. } => step == Step::Drive,
            Action::Sweep => matches!(step, Step::React | Step::Slipstream),
            Action::Slipstream { .. } | Action::SpinBoost { .. } => step == Step::Slipstream,
            Action::Drop { .. } => step == Step::Drop,
            Action::Refresh { .. } | Action::Discard { .. } => step == Step::Discard,
            _ => step == Step::React,
        }
    }
}

pub(super) fn parse<'a>(
    case: &'a Case,
    game: &Game,
    seat: Seat,
    script: &mut Script,
) -> Result<VecDeque<Wish<'a>>, String> {
    let mut wishes = VecDeque::<Wish>::new();
    let mut turn = case.cars[seat].turn.iter();
    while let Some(mut words) = turn.next() {
        let take_hit = words.trim() == "take-hit";
        if take_hit {
            words = turn.next().ok_or(TAKE_HIT)?;
        }
        let mut actions = actions(case, game, words).map_err(|fault| format!("`{words}`: {fault}"))?;
        match actions.first_mut() {
            Some(Action::Use { item }) => item.take_hit = take_hit.into(),
            _ if take_hit => return Err(TAKE_HIT.to_owned()),
            _ => {}
        }
        for action in actions {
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
                (_, Action::Use { item }) if game.options().ghost_random && steals(game, item) => {
                    item.target.get().into_iter().for_each(|victim| script.set_victim(seat, victim));
                    wishes.push_back(Wish::new(
                        words,
                        Action::Use { item: ItemUse { target: None.into(), ..item } },
                    ));
                }
                _ => wishes.push_back(Wish::new(words, action)),
            }
        }
    }
    Ok(wishes)
}

fn steals(game: &Game, usage: ItemUse) -> bool {
    game.ruleset().items().iter().any(|rule| rule.spend() == usage.spend && rule.has(Power::Steal))
}

fn actions(case: &Case, game: &Game, words: &str) -> Result<Vec<Action>, String> {
    let (ruleset, words) = (game.ruleset(), words.split_whitespace().collect::<Vec<_>>());
    let item = match words.first() {
        Some(&"coins") => ruleset.collected(),
        first => first.and_then(|id| ruleset.get(id.parse().ok()?)),
    };
    if let Some(rule) = item {
        return item_actions(case, rule, &words[1..]);
    }
    let action = match words[..] {
        ["block"] => Action::Use { item: ItemUse::block() },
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
        ["spin-boost", ref name @ ..] => Action::SpinBoost { past: car(case, name)? },
        ["drop", space] => Action::Drop { space: value(space)? },
        ["refresh", id] => Action::Refresh { card: value(id)? },
        ["discard", ref ids @ ..] => return each(ids, |card| Action::Discard { card }),
        _ => return Err(NOT_A_CHOICE.to_owned()),
    };
    Ok(vec![action])
}

/// What follows an item's id: `[CAR] [N | shortcut | keep CARDS]`, or `banana`.
fn item_actions(case: &Case, rule: &ItemRule, words: &[&str]) -> Result<Vec<Action>, String> {
    if words == ["banana"] && rule.has(Power::Sweep) {
        return Ok(vec![Action::Sweep]);
    }
    let keep = words.iter().position(|&word| word == "keep").filter(|_| rule.has(Power::Bullet));
    let (words, kept) = keep.map_or((words, &[][..]), |keep| (&words[..keep], &words[keep + 1..]));
    let mut item = ItemUse { spend: rule.spend(), ..ItemUse::default() };
    let name = match words {
        [name @ .., "shortcut"] => {
            item.shortcut = true.into();
            name
        }
        [name @ .., bonus]
            if rule.up_to && bonus.parse::<u8>().is_ok() && (rule.bonus > 0 || *bonus == "0") =>
        {
            item.bonus = value::<u8>(bonus)?.into();
            name
        }
        _ if rule.up_to && rule.bonus > 0 => return Err(NOT_A_CHOICE.to_owned()),
        name => name,
    };
    if !name.is_empty() {
        item.target = Some(car(case, name)?).into();
    }
    Ok([vec![Action::Use { item }], each(kept, |card| Action::Keep { card })?].concat())
}

fn car(case: &Case, name: &[&str]) -> Result<Seat, String> {
    case.seat_of(&name.join(" ")).map_err(|error| error.to_string())
}

fn each(ids: &[&str], action: fn(Card) -> Action) -> Result<Vec<Action>, String> {
    ids.iter().map(|id| value(id).map(action)).collect()
}

fn value<T: FromStr<Err: ToString>>(word: &str) -> Result<T, String> {
    word.parse().map_err(|error: T::Err| error.to_string())
}
