//! The table and the rivals, as the network sees them.

use heatkart_rules::{Game, Status, View};

use super::course::Course;
use super::forecast::{Forecast, Rival, SCENARIOS};
use super::inputs::{self as group, Inputs};
use super::traits;

const SHARE: f32 = 1.0 / SCENARIOS as f32;
/// The step between two inputs for a lead, in rounds of par.
const LEAD_STEP: f32 = 0.35;
/// The spaces after a corner line on which cars bunch up.
const PAST_CORNER: i32 = 6;

/// The rivals at the end of this round.
pub(super) struct Field<'a> {
    game: &'a Game,
    view: &'a View,
    forecast: Forecast<'a>,
    /// The mean par of the first rival and of the second.
    leaders: [Option<f32>; 2],
    /// In each scenario, the rounds until a Legend finishes, once that is near.
    legends_home: Option<[f32; SCENARIOS]>,
    /// In each scenario, the position that the car must finish on to win, if a rival finishes too.
    to_beat: [Option<i32>; SCENARIOS],
}

impl<'a> Field<'a> {
    pub fn new(game: &'a Game, view: &'a View, mut forecast: Forecast<'a>, course: &Course) -> Self {
        forecast.look_further();
        let is_lost = view
            .public
            .cars
            .iter()
            .any(|car| matches!(car.status, Status::Finished { round } if round < view.public.round));
        let mut pars = [0.0; 2];
        let to_beat = std::array::from_fn(|scenario| {
            let places = forecast.rivals.iter().map(|rival| rival.at[scenario]);
            let front =
                places.fold([i32::MIN; 2], |[first, second], at| [first.max(at), second.max(first.min(at))]);
            for (par, at) in pars.iter_mut().zip(front).take(forecast.rivals.len()) {
                *par += SHARE * course.par(at);
            }
            let finishers = forecast.rivals.iter().filter(|rival| rival.at[scenario] >= rival.car.finish);
            let best = finishers.map(|rival| rival.at[scenario] + i32::from(rival.is_earlier)).max();
            if is_lost { Some(i32::MAX) } else { best }
        });
        let leaders = [0, 1].map(|place| (place < forecast.rivals.len()).then_some(pars[place]));
        Self { game, view, legends_home: forecast.legends_home(), forecast, leaders, to_beat }
    }

    pub fn is_empty(&self) -> bool {
        self.forecast.rivals.is_empty()
    }

    /// The chance that no rival has finished by the end of this round; or none ahead of `finished_at`.
    pub fn chance_unbeaten(&self, finished_at: Option<i32>) -> f32 {
        self.to_beat.iter().filter(|&&to_beat| to_beat <= finished_at).count() as f32 / SCENARIOS as f32
    }

    /// How many of the last cars get adrenaline.
    fn trailers(&self) -> usize {
        self.game.numbers().adrenaline_among(self.view.public.cars.len())
    }

    /// What is the same wherever the car stops.
    pub fn describe_table(&self, inputs: &mut Inputs) {
        let (options, rivals) = (self.game.options(), &self.forecast.rivals);
        inputs.pick(group::BIAS, 0);
        let (garage, big_grid) = (options.garage.is_some(), self.trailers() > 1);
        let modules =
            [options.spin_boost, options.items, options.shortcuts, garage, options.weather, big_grid];
        inputs.row(group::MODULES, 0, modules.map(f32::from));
        inputs.pick(group::LANES, self.game.track().lanes() - 1);
        inputs.row(group::RULES, 0, traits::of_rules(self.game, self.view.public.cars.len()));
        inputs.pick(group::RIVALS, rivals.len() as i32);
        let mut kinds = [0.0; 8];
        for rival in rivals {
            kinds[rival.car.legend.as_ref().map_or(0, |legend| 1 + legend.bonus.max(0) as usize)] +=
                1.0 / rivals.len() as f32;
        }
        inputs.row(group::FIELD, 0, kinds);
        let mut home = [0.0; 24];
        for rounds in self.legends_home.iter().flatten() {
            home[((4.0 * rounds).ceil() as usize).clamp(1, home.len()) - 1] += SHARE;
        }
        inputs.row(group::LEGENDS_HOME, 0, home);
        let leader = rivals.iter().max_by_key(|rival| rival.at.iter().sum::<i32>());
        if let Some(leader) = leader.filter(|leader| leader.car.legend.is_none()) {
            inputs.pick(group::LEADER_HEAT, leader.car.engine);
        }
    }

    /// The rivals around a car at `at`, whose par is `par`.
    pub fn describe(&self, at: i32, par: f32, inputs: &mut Inputs) {
        let (mut neighbours, mut tows) = ([[0.0; 36]; 2], [0.0; 22]);
        let (mut ahead, mut behind) = ([0; SCENARIOS], [0; SCENARIOS]);
        let (track, mut queues) = (self.game.track(), [0.0; 2]);
        let corner = track.next_line(at).map_or(i32::MAX - PAST_CORNER, |line| line.at - at);
        for Rival { car, is_earlier, at: places, next, .. } in &self.forecast.rivals {
            for scenario in (0..SCENARIOS).filter(|&scenario| places[scenario] < car.finish) {
                let gap = places[scenario] - at;
                let is_ahead = gap + i32::from(*is_earlier) > 0;
                *if is_ahead { &mut ahead[scenario] } else { &mut behind[scenario] } += 1;
                neighbours[usize::from(car.legend.is_some())][gap_bucket(gap)] += 0.6 * SHARE;
                if is_ahead && gap < corner + PAST_CORNER {
                    queues[usize::from(gap >= corner)] += SHARE / f32::from(track.lanes());
                }
                if is_ahead
                    && car.legend.is_some()
                    && let Some(tow) = tows.get_mut((next[scenario] - at - 1) as usize)
                {
                    *tow += 0.6 * SHARE;
                }
            }
        }
        (0..).zip(neighbours).for_each(|(row, counts)| inputs.row(group::NEIGHBOUR, row, counts));
        inputs.row(group::NEXT_TOW, 0, tows);
        let mut places = [0.0; 6];
        ahead.into_iter().for_each(|count: usize| places[count.min(5)] += SHARE);
        inputs.row(group::PLACE, 0, places);
        let crowd: [f32; 36] = std::array::from_fn(|gap| neighbours[0][gap] + neighbours[1][gap]);
        if track.lanes() == 1 {
            inputs.row(group::CROWD, 0, crowd);
            inputs.row(group::PLACE_IN_FILE, 0, places);
        }
        if self.game.options().spin_boost {
            inputs.row(group::CROWD, 1, crowd);
        }
        (0..)
            .zip(queues)
            .for_each(|(row, spaces)| inputs.put(group::QUEUE, row, (corner - 1) / 3, 0.5 * spaces));
        let trailers = self.trailers();
        inputs.put(
            group::ADRENALINE,
            0,
            0,
            SHARE * behind.iter().filter(|&&count| count < trailers).count() as f32,
        );
        let home = self.legends_home.map(|rounds| SHARE * rounds.iter().sum::<f32>());
        for (row, rival) in (0..).zip([self.leaders[0], self.leaders[1], home]) {
            let Some(rival) = rival else { continue };
            let lead = ((rival - par) / LEAD_STEP + 10.0).clamp(0.0, 19.0);
            inputs.put(group::LEAD, row, lead as i32, 1.0 - lead.fract());
            inputs.put(group::LEAD, row, lead as i32 + 1, lead.fract());
            inputs.put(group::AMOUNTS, 0, 18 + row, 0.5 * (rival - par).clamp(-4.0, 4.0));
        }
    }
}

/// Space by space near the car, and coarser further off.
fn gap_bucket(gap: i32) -> usize {
    let bucket = match gap {
        ..-5 => 4 - ((-6 - gap) / 4).min(4),
        -5..=14 => gap + 10,
        _ => 25 + ((gap - 15) / 3).min(10),
    };
    bucket as usize
}
