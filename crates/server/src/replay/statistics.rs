//! Each driver's race in numbers.

use heatkart_rules::{Event, Move, Status};

use crate::protocol::{Entry, Happening, RoundView, Statistics};

/// Every seat that the rounds and the log name must be below `cars`.
pub(super) fn count(cars: usize, rounds: &[RoundView], log: &[Entry]) -> Vec<Statistics> {
    let mut all = vec![Statistics::default(); cars];
    for (index, RoundView { view, .. }) in rounds.iter().enumerate() {
        for (driver, car) in all.iter_mut().zip(&view.cars) {
            driver.place = car.place;
            // The first view is of the grid. A winner leads no further rounds while others come home.
            driver.rounds_led += u32::from(index > 0 && car.place == 1 && driver.finished.is_none());
            if let Status::Finished { round } = car.status {
                driver.finished = Some(round);
            }
        }
    }
    for entry in log {
        if let Happening::Event { event } = entry.happening {
            add(&mut all, event);
        }
    }
    all
}

fn add(all: &mut [Statistics], event: Event) {
    let more = |count: &mut u32, amount: u16| *count = count.saturating_add(amount.into());
    match event {
        Event::Moved { seat, speed, why, .. } => {
            let driver = &mut all[seat];
            driver.top_speed = driver.top_speed.max(speed);
            more(&mut driver.slipstreams, matches!(why, Move::Slipstream | Move::SpinBoost).into());
            more(&mut driver.shortcuts, (why == Move::Shortcut).into());
            more(&mut driver.boosts, (why == Move::Boost).into());
        }
        Event::HeatPaid { seat, heat, .. } | Event::CornerTaken { seat, heat, .. } => {
            more(&mut all[seat].heat_paid, heat);
        }
        Event::Cooled { seat, heat, .. } | Event::Supercooled { seat, heat, .. } => {
            more(&mut all[seat].heat_cooled, heat);
        }
        Event::SpunOut { seat, .. } => more(&mut all[seat].spin_outs, 1),
        Event::ItemUsed { seat, .. } => more(&mut all[seat].items_used, 1),
        Event::Hit { seat, .. } => more(&mut all[seat].hits_taken, 1),
        _ => {}
    }
}
