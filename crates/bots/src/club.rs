//! A driver who goes as far as the corners allow.

use heatkart_rules::{Action, Card, Game, View};

pub(crate) fn choose(game: &Game, view: &View, legal: &[Action]) -> Action {
    let car = view.car();
    let worth = |action: &Action| match *action {
        Action::Plan { cards } if cards.contains(&Card::HEAT) => -50,
        Action::Plan { cards } => {
            let speed: i32 = cards.iter().map(|card| i32::from(card.speed() + 3 * card.face().flip)).sum();
            let lines = game.track().lines_after(car.at).take_while(|line| line.at <= car.at + speed);
            let heat: u16 = lines.map(|line| game.corner_cost(line.corner, speed, 0)).sum();
            if heat >= car.engine.max(1) { -20 - speed } else { speed - 2 * i32::from(heat) }
        }
        Action::Cool { count } => count.into(),
        Action::Use { .. } | Action::SpinBoost { .. } => 1,
        Action::Pass => 0,
        _ => -100,
    };
    legal.iter().copied().max_by_key(worth).unwrap_or(Action::Pass)
}
