//! Play that needs no person: steps with nothing to decide, standing orders, bots, and the clock.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use heatkart_bots::{Level, Path};
use heatkart_messages::message;
use heatkart_rules::Action;

use super::play::car;
use super::{Change, SUBSTITUTE, orders};
use crate::protocol::Problem;

impl Change {
    /// Passes every step that is obvious, until each due seat has a real choice.
    pub(super) fn settle(&mut self) -> Result<(), Problem> {
        while let Some((seat, actions)) = self.obvious() {
            actions.into_iter().try_for_each(|action| self.take_action(seat, action).map(drop))?;
        }
        Ok(())
    }

    fn obvious(&self) -> Option<(usize, Vec<Action>)> {
        let play = self.table.play.as_deref()?;
        play.race.due().find_map(|due| {
            let person = self.table.roster.seats[due.index()]
                .person()
                .filter(|person| person.stand_in.is_none() && !play.is_led());
            let forced = play.race.forced(due).map(|action| vec![action]);
            Some((due.index(), forced.or_else(|| orders::carry_out(person?.orders, play, due.index()))?))
        })
    }

    pub(super) fn drive_bots(&mut self, mut pace: impl FnMut() -> ControlFlow<()>) -> Result<(), Problem> {
        while let Some((seat, level)) = self.table.due_bot() {
            if self.play()?.race.is_overdue() { self.take_out(seat) } else { self.bot_acts(seat, level) }?;
            self.settle()?;
            if pace().is_break() {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn time_out(&mut self) -> Result<(), Problem> {
        for seat in self.table.due_people() {
            self.notice(seat, message!("notice-timed-out"));
            // One decision on the screen can be several actions in one step, such as cooling and boosting.
            let place =
                |change: &mut Self| change.play().map(|play| (play.race.round(), play.race.step(car(seat))));
            let due = place(self)?;
            while place(self)? == due {
                self.bot_acts(seat, SUBSTITUTE)?;
            }
        }
        self.table.clock.reprieve(self.table.allowance(), self.now);
        self.settle()
    }

    fn bot_acts(&mut self, seat: usize, level: Level) -> Result<(), Problem> {
        let stands_in = self.table.roster.seats[seat].person().is_some();
        let mut dice = self.fresh_dice();
        let play = self.play()?;
        // A person who comes back can undo only their own choices, and their lesson would no longer fit.
        play.undo.clear();
        play.guide.take_if(|_| stands_in);
        let (view, actions) = (play.race.aided_view(car(seat)), play.race.actions(car(seat)));
        if let Some(action) = play.guide.as_mut().and_then(|guide| guide.scripted(&actions)) {
            return self.take_action(seat, action).map(drop);
        }
        let choose = || level.decide(play.race.game(), &view, &actions, &mut dice);
        // A fault in a bot would come back at every retry, and the race would be stuck for good.
        let is_sound = |path: &Path| path.iter().all(|action| actions.contains(action));
        let path = catch_unwind(AssertUnwindSafe(choose)).ok().filter(is_sound).unwrap_or_else(|| {
            self.faults.push(format!("{level} failed to choose among {actions:?}"));
            Path::from_iter([actions[0]])
        });
        path.into_iter().try_for_each(|action| self.take_action(seat, action).map(drop))
    }
}
