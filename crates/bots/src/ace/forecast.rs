//! Where the rivals may be when the car's turn comes, and when the round ends.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use heatkart_rules::{CarView, Game, LegendView, MAX_CARS, Seat, Status, View};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::habits::{Habits, MOVES, Situation};
use crate::search::{Traffic, turn_start};

/// Twice the number of speeds that a Legend can be dealt.
pub(super) const SCENARIOS: usize = 20;

/// For each seat and each of two rounds, its luck in every scenario, worst to best. Every degree of luck
/// comes once, so few scenarios go far, and one view always gets the same forecast.
static LUCK: LazyLock<[[[usize; SCENARIOS]; 2]; MAX_CARS]> = LazyLock::new(|| {
    let mut luck = [[std::array::from_fn(|degree| degree); 2]; MAX_CARS];
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    luck.iter_mut().flatten().for_each(|degrees| degrees.shuffle(rng));
    luck
});

pub(super) struct Rival<'a> {
    seat: Seat,
    pub car: &'a CarView,
    /// Whether its turn in this round comes before the car's own.
    pub is_earlier: bool,
    /// In each scenario, where it ends this round; and the next, if it is a Legend.
    pub at: [i32; SCENARIOS],
    pub next: [i32; SCENARIOS],
}

/// The rivals that are on the track, in the order of this round's turns.
pub(super) struct Forecast<'a> {
    game: &'a Game,
    pub rivals: ArrayVec<Rival<'a>, MAX_CARS>,
}

impl<'a> Forecast<'a> {
    /// Every rival where it stands.
    pub fn still(game: &'a Game, view: &'a View) -> Self {
        let (order, mut is_earlier) = (&view.public.order, true);
        let rival = |&seat: &Seat| {
            let car = &view.public.cars[seat];
            is_earlier &= seat != view.mine.seat;
            let at = [car.at; SCENARIOS];
            (seat != view.mine.seat && car.on_track).then_some(Rival { seat, car, is_earlier, at, next: at })
        };
        Self { game, rivals: order.iter().filter_map(rival).collect() }
    }

    /// Moves the rivals whose turns come before the car's own, or those after.
    pub fn advance(&mut self, habits: &Habits, earlier: bool, has_shifted: bool) {
        for index in 0..self.rivals.len() {
            let Rival { seat, car, is_earlier, .. } = self.rivals[index];
            if is_earlier != earlier || car.status != Status::Racing {
                continue;
            }
            let targets = match &car.legend {
                Some(legend) => std::array::from_fn(|degree| self.legend_target(car, car.at, legend, degree)),
                None => quantiles(habits.odds(&Situation::new(self.game, car, has_shifted)))
                    .map(|moved| car.at + moved),
            };
            let luck = &LUCK[seat.index()][0];
            self.rivals[index].at = std::array::from_fn(|scenario| {
                self.landing(index, car.at, targets[luck[scenario]], |rival| rival.at[scenario])
            });
        }
    }

    /// Plays the Legends' next round too, since their rule tells where a slipstream will be on offer.
    pub fn look_further(&mut self) {
        self.rivals.iter_mut().for_each(|rival| rival.next = rival.at);
        for index in 0..self.rivals.len() {
            let Rival { seat, car, at, .. } = self.rivals[index];
            let Some(legend) = car.legend.clone() else { continue };
            let (legend, luck) = (LegendView { speed: None, ..legend }, &LUCK[seat.index()][1]);
            self.rivals[index].next = std::array::from_fn(|scenario| {
                let target = self.legend_target(car, at[scenario], &legend, luck[scenario]);
                self.landing(index, at[scenario], target, |rival| rival.next[scenario])
            });
        }
    }

    fn legend_target(&self, car: &CarView, at: i32, legend: &LegendView, luck: usize) -> i32 {
        let speed = legend.speed.unwrap_or(LegendView::SPEEDS.start() + (luck / 2) as u8);
        self.game.legend_target(at, car.finish, speed, legend.bonus, |target| target).0
    }

    /// Lapped cars block too seldom to be worth counting here.
    fn landing(&self, mover: usize, from: i32, mut target: i32, place: impl Fn(&Rival) -> i32) -> i32 {
        let others = || self.rivals.iter().enumerate().filter(|&(index, _)| index != mover);
        let lanes = self.game.track().lanes().into();
        while target > from && others().filter(|(_, rival)| place(rival) == target).count() >= lanes {
            target -= 1;
        }
        target.max(from)
    }

    pub fn traffic(&self, view: &View) -> [Traffic; SCENARIOS] {
        std::array::from_fn(|scenario| {
            let others: ArrayVec<i32, MAX_CARS> =
                self.rivals.iter().map(|rival| rival.at[scenario]).collect();
            Traffic::new(self.game.track(), turn_start(view), &others)
        })
    }
}

/// Equally likely distances that follow `odds`, shortest first.
fn quantiles(odds: [f32; MOVES]) -> [i32; SCENARIOS] {
    let (mut distance, mut below) = (0, odds[0]);
    std::array::from_fn(|degree| {
        while below < (degree as f32 + 0.5) / SCENARIOS as f32 && distance + 1 < MOVES {
            distance += 1;
            below += odds[distance];
        }
        distance as i32
    })
}
