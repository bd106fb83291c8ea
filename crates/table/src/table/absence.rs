//! Playing on without someone: a bot takes their wheel.

use std::time::Duration;

use heatkart_bots::Level;
use heatkart_messages::message;

use super::{Change, SUBSTITUTE, Table};
use crate::caller::Device;
use crate::context::{Context, Millis, millis};
use crate::protocol::Problem;
use crate::protocol::ProblemCode::{Forbidden, Illegal};

/// A table with a turn clock this long is played over days, and being away is part of that.
const SLOW_CLOCK: Millis = 3_600_000;

impl Table {
    pub(super) fn is_played_over_days(&self) -> bool {
        self.allowance() >= SLOW_CLOCK
    }
}

impl Change {
    pub(super) fn hand_over(&mut self, device: Device, seat: usize, level: Level) -> Result<(), Problem> {
        if self.table.is_first_try() {
            return Illegal.refuse(message!("table-daily-alone"));
        }
        if self.table.roster.own(seat, device)?.stand_in.replace(level).is_none() {
            self.notice(seat, message!("notice-handed-over"));
        }
        Ok(())
    }

    pub(super) fn come_back(&mut self, device: Device, seat: usize) -> Result<(), Problem> {
        if self.table.roster.own(seat, device)?.stand_in.take().is_some() {
            self.notice(seat, message!("notice-came-back"));
        }
        self.settle()
    }

    /// Keeps a race going without a driver, who may be its host. It takes nothing from them but the
    /// choices that they miss, so it needs only a short wait, unlike [`Self::take_host`].
    pub(super) fn stand_in(&mut self, device: Device, seat: usize, context: &Context) -> Result<(), Problem> {
        let roster = &self.table.roster;
        let is_host = roster.is_host(device);
        if !is_host && (roster.seats_of(device).next().is_none() || context.is_here(roster.host)) {
            return Forbidden.refuse(message!("table-stand-in-barred"));
        }
        let absent = roster.seat(seat)?;
        if !self.table.due_people().contains(&seat) {
            return Illegal.refuse(message!("table-not-waiting", name = &absent.name));
        }
        if !is_host && self.table.deadline().is_some() && self.table.is_played_over_days() {
            return Illegal.refuse(message!("table-has-until-clock", name = &absent.name));
        }
        for awaited in absent.device().into_iter().chain((!is_host).then_some(roster.host)) {
            let (name, host) = (&absent.name, absent.device() != Some(awaited));
            let Some(&since) = context.away_since.get(&awaited).filter(|_| awaited != device) else {
                return Illegal.refuse(message!("table-is-here", name, host));
            };
            if let Some(left) = self.time_until(since, context.limits.driver_absence) {
                return Illegal.refuse(message!(
                    "table-back-soon",
                    name,
                    host,
                    seconds = left.div_ceil(1000)
                ));
            }
        }
        self.table.roster.person(seat)?.stand_in = Some(SUBSTITUTE);
        self.notice(seat, message!("notice-stood-in"));
        Ok(())
    }

    /// The milliseconds left, if any, of a wait that began at `since`.
    pub(super) fn time_until(&self, since: Millis, wait: Duration) -> Option<u64> {
        let left = since.saturating_add(millis(wait)) - self.now;
        (left > 0).then_some(left.unsigned_abs())
    }
}
