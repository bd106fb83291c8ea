//! Each driver's race in numbers.

use heatkart_rules::{Event, MAX_CARS, Move, Status};

use crate::protocol::{Entry, Happening, RoundView, Statistics};

/// Counts as a race goes by. Every seat that it is told of must be below [`MAX_CARS`].
#[derive(Default)]
pub struct Counter {
    drivers: [Statistics; MAX_CARS],
    has_started: bool,
}

impl Counter {
    pub fn add_round(&mut self, RoundView { view, .. }: &RoundView) {
        // The first view is of the grid.
        let has_started = std::mem::replace(&mut self.has_started, true);
        for (driver, car) in self.drivers.iter_mut().zip(&view.cars) {
            driver.place = car.place;
            // A winner leads no further rounds while others come home.
            let is_racing = driver.finished.is_none() && !matches!(car.status, Status::Out { .. });
            driver.rounds_led += u32::from(has_started && car.place == 1 && is_racing);
            if let Status::Finished { round } = car.status {
                driver.finished = Some(round);
            }
        }
    }

    pub fn add_entry(&mut self, entry: &Entry) {
        if let Happening::Event { event } = entry.happening {
            add(&mut self.drivers, event);
        }
    }

    pub fn finish(self, cars: usize) -> Vec<Statistics> {
        self.drivers.into_iter().take(cars).collect()
    }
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
