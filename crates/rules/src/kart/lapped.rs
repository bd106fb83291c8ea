//! The two options for lapped cars.

use crate::context::Context;
use crate::{Event, Game, Seat, State, Token};

impl State {
    /// `lapped_finish_early`: once a car has finished, everyone's next crossing is their last.
    pub(crate) fn flag_lapped_cars(&mut self, game: &Game) {
        let length = game.track().length();
        for car in self.cars.iter_mut().filter(|car| game.options().lapped_finish_early && car.is_racing()) {
            car.finish = car.finish.min((car.at.div_euclid(length) + 1) * length);
        }
    }

    /// `lapped_get_bullet`: one item for each lap lost, as soon as the slot is empty.
    #[inline]
    pub(crate) fn give_lapped_bullets(&mut self, cx: &mut Context) {
        if !cx.game.options().lapped_get_bullet {
            return;
        }
        let Some(gift) = cx.game.ruleset().lapped_gift() else { return };
        let Some(lead) = self.on_track().map(|(_, car)| car.at).max() else { return };
        for (seat, car) in Seat::all(self.cars.len()).zip(&mut self.cars) {
            let laps_lost = (lead - car.at) / cx.game.track().length();
            if car.is_driven() && !car.kit.slot_is_full(cx.game) && laps_lost > car.kit.bullets.into() {
                car.kit.bullets += 1;
                car.kit.item = Some(Token::loose(gift.id));
                cx.tell(Event::BulletGiven { seat });
            }
        }
    }
}
