//! Whom an item is aimed at.

use crate::car::Car;
use crate::context::Context;
use crate::{Event, Game, Seat, Seats, State, Token};

impl State {
    /// The cars that an item can find, its user among them.
    fn targets(&self, game: &Game) -> impl Iterator<Item = (Seat, &Car)> {
        let legends_too = game.options().items_hit_legends;
        self.seated().filter(move |(_, car)| car.is_racing() && (legends_too || car.legend.is_none()))
    }

    pub(super) fn leader(&self, game: &Game) -> Option<Seat> {
        self.targets(game).min_by_key(|(_, car)| car.race_order()).map(|(seat, _)| seat)
    }

    pub(super) fn next_in_race(&self, game: &Game) -> Option<Seat> {
        let ahead = self.targets(game).filter(|(_, car)| car.race_order() < self.car().race_order());
        ahead.max_by_key(|(_, car)| car.race_order()).map(|(seat, _)| seat)
    }

    /// The next car on the road before the corner. On one space, a lower lane is further ahead.
    pub(super) fn next_in_sector(&self, game: &Game) -> Option<Seat> {
        let (own, track) = (self.car(), game.track());
        let reach = track.next_line(own.at).map_or(track.length(), |line| line.at - own.at);
        let placed =
            self.targets(game).map(|(seat, car)| ((self.gap_to(game, seat), -i32::from(car.lane)), seat));
        placed
            .filter(|&(spot, _)| spot > (0, -i32::from(own.lane)) && spot.0 < reach)
            .min()
            .map(|(_, seat)| seat)
    }

    pub(super) fn within_earshot(&self, game: &Game) -> Seats {
        self.targets(game)
            .map(|(seat, _)| seat)
            .filter(|&seat| self.alongside(game, seat).is_some())
            .collect()
    }

    /// Queues the item on its target. A miss goes back to its set.
    pub(super) fn aim(&mut self, cx: &mut Context, token: Token, target: Option<Seat>) {
        cx.tell(Event::Aimed { seat: self.turn.seat, item: token.item, target });
        match target {
            Some(target) => self.cars[target].kit.incoming.push(token),
            None => self.items.put_back(token),
        }
    }
}
