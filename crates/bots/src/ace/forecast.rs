//! Where the rivals may be when the car's turn comes, and when the round ends.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use heatkart_rules::{CarView, Game, LegendView, MAX_CARS, Seat, Status, View};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::habits::{Habits, MOVES, Situation};
use crate::search::{Parked, Traffic, bits, turn_start};

/// Twice the number of speeds that a Legend without a level can be dealt.
pub(crate) const SCENARIOS: usize = 20;

/// The rounds, this one among them, for which a Legend's moves are played out.
const ROUNDS: usize = 7;
/// A Legend that is further than this from the finish is not played out to it.
const RUN_IN: i32 = 50;
/// About how far a Legend drives in its last round.
const LAST_MOVE: f32 = 16.0;

/// For each seat and each round, its luck in every scenario, worst to best. Every degree of luck
/// comes once, so few scenarios go far, and one view always gets the same forecast.
static LUCK: LazyLock<[[[usize; SCENARIOS]; ROUNDS]; MAX_CARS]> = LazyLock::new(|| {
    let mut luck = [[std::array::from_fn(|degree| degree); ROUNDS]; MAX_CARS];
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
    /// In each scenario, the speeds that a Legend has left.
    speeds: [Speeds; SCENARIOS],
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
            let speeds = [car.legend.as_ref().map_or(Speeds(0), Speeds::left); SCENARIOS];
            let rival = Rival { seat, car, is_earlier, at, next: at, speeds };
            (seat != view.mine.seat && car.on_track).then_some(rival)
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
            let luck = &LUCK[seat.index()][0];
            let targets: [i32; SCENARIOS] = match &car.legend {
                Some(legend) => std::array::from_fn(|scenario| {
                    let speeds = &mut self.rivals[index].speeds[scenario];
                    let speed = legend.speed.unwrap_or_else(|| speeds.deal(self.game, luck[scenario]));
                    legend_target(self.game, car, car.at, speed)
                }),
                None => {
                    let moves = quantiles(habits.odds(&Situation::new(self.game, car, has_shifted)));
                    luck.map(|luck| car.at + moves[luck])
                }
            };
            self.rivals[index].at = std::array::from_fn(|scenario| {
                self.landing(index, car.at, targets[scenario], |rival| rival.at[scenario])
            });
        }
    }

    /// Plays the Legends' next round too, since their rule tells where a slipstream will be on offer.
    pub fn look_further(&mut self) {
        self.rivals.iter_mut().for_each(|rival| rival.next = rival.at);
        for index in 0..self.rivals.len() {
            let Rival { seat, car, at, .. } = self.rivals[index];
            if car.legend.is_none() {
                continue;
            }
            self.rivals[index].next = std::array::from_fn(|scenario| {
                let speed =
                    self.rivals[index].speeds[scenario].deal(self.game, LUCK[seat.index()][1][scenario]);
                let target = legend_target(self.game, car, at[scenario], speed);
                self.landing(index, at[scenario], target, |rival| rival.next[scenario])
            });
        }
    }

    /// After [`Self::look_further`], the rounds from the end of this one until a Legend finishes, in each
    /// scenario. Part of the last is taken off for the spaces past the line. None while the finish is far.
    pub fn legends_home(&self) -> Option<[f32; SCENARIOS]> {
        let is_near =
            |rival: &&Rival| rival.car.legend.is_some() && rival.car.finish - rival.car.at <= RUN_IN;
        let mut home = None;
        for Rival { seat, car, next, speeds, .. } in self.rivals.iter().filter(is_near) {
            for (scenario, first) in home.get_or_insert([ROUNDS as f32; SCENARIOS]).iter_mut().enumerate() {
                let (mut at, mut speeds, mut rounds) = (next[scenario], speeds[scenario], 1);
                while at < car.finish && rounds + 1 < ROUNDS {
                    rounds += 1;
                    at = legend_target(
                        self.game,
                        car,
                        at,
                        speeds.deal(self.game, LUCK[seat.index()][rounds][scenario]),
                    );
                }
                *first = first.min(rounds as f32 - ((at - car.finish) as f32 / LAST_MOVE).min(0.99));
            }
        }
        home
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
            // Cars take the lanes of a space in the order in which they come.
            let mut others: ArrayVec<Parked, MAX_CARS> = ArrayVec::new();
            for Rival { car, at, is_earlier, .. } in &self.rivals {
                let lane = others.iter().filter(|other| other.at == at[scenario]).count() as i8;
                others.push(Parked {
                    at: at[scenario],
                    lane,
                    impedes: !is_earlier && Parked::from(*car).impedes,
                });
            }
            Traffic::new(self.game.track(), turn_start(view), &others)
        })
    }
}

/// The speeds that a Legend can still be dealt, one bit each.
#[derive(Clone, Copy)]
struct Speeds(u32);

impl Speeds {
    fn left(legend: &LegendView) -> Self {
        Self(legend.speeds_left.iter().fold(0, |set, speed| set | 1 << speed))
    }

    /// Takes out the speed that one degree of `luck` stands for.
    fn deal(&mut self, game: &Game, luck: usize) -> u8 {
        if self.0 == 0 {
            self.0 = game.legend_speeds().fold(0, |set, speed| set | 1 << speed);
        }
        let rank = (2 * luck + 1) * self.0.count_ones() as usize / (2 * SCENARIOS);
        let speed = bits(self.0.into()).nth(rank).expect("the rank is below the count");
        self.0 &= !(1 << speed);
        speed as u8
    }
}

fn legend_target(game: &Game, car: &CarView, at: i32, speed: u8) -> i32 {
    let bonus = car.legend.as_ref().map_or(0, |legend| legend.bonus);
    game.legend_target(at, car.finish, speed, bonus, |target| target).0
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
