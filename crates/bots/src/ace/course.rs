//! The road to the finish, as the network sees it.

use heatkart_rules::{Game, RoadToken};

use super::detours::{Detours, Savings};
use super::inputs::{self as group, Inputs};

/// A race that is longer than this is driven as if it ended here, and the rest is added at [`BEYOND`].
const HORIZON: i32 = 200;
const BEYOND: f32 = 0.125;
/// How far behind the car a rival's par is still exact.
const LOOK_BACK: i32 = 40;
/// Par, in rounds, for each space.
const PER_SPACE: f32 = 0.078;

#[derive(Clone, Copy)]
struct Bend {
    at: i32,
    corner: usize,
    limit: i32,
    /// The spaces since the line before it.
    gap: i32,
    /// Par for this corner and all that follow.
    par: f32,
}

/// The corners that are left. Par is a rough count of the rounds to go, which the network only has to correct.
pub(super) struct Course<'a> {
    game: &'a Game,
    bends: Vec<Bend>,
    detours: Detours,
    end: i32,
    finish: i32,
}

/// What the car's own inputs need to know of the road.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ahead {
    /// To the next corner line, and its limit; both large if there is none.
    pub gap: i32,
    pub limit: i32,
    pub corners: i32,
    pub finish: i32,
    pub is_flooded: bool,
    /// The distance to the next.
    pub item_box: Option<i32>,
    pub savings: Savings,
}

impl<'a> Course<'a> {
    pub fn new(game: &'a Game, start: i32, finish: i32) -> Self {
        let (end, track) = (finish.min(start + HORIZON), game.track());
        let mut bends = Vec::with_capacity(32);
        let mut before = i32::MIN / 2;
        for line in track.lines_after(start - LOOK_BACK).take_while(|line| line.at <= end) {
            let limit = game.facts().limits[line.corner];
            bends.push(Bend { at: line.at, corner: line.corner, limit, gap: line.at - before, par: 0.0 });
            before = line.at;
        }
        let mut par = 0.0;
        for bend in bends.iter_mut().rev() {
            // A corner costs less the faster it is, and when it shares a turn with the one before.
            par += (1.0 - 0.1 * bend.limit as f32).max(0.1) * (0.3 + bend.gap as f32 / 10.0).min(1.0);
            bend.par = par;
        }
        let plain = Self { game, bends, detours: Detours::default(), end, finish };
        Self { detours: Detours::new(game, &plain, start, end), ..plain }
    }

    pub fn par_of_straight(spaces: i32) -> f32 {
        PER_SPACE * spaces as f32
    }

    fn after(&self, at: i32) -> &[Bend] {
        &self.bends[self.bends.partition_point(|bend| bend.at <= at)..]
    }

    pub fn par(&self, at: i32) -> f32 {
        self.par_in_sight(at) + BEYOND * (self.finish - self.end) as f32
    }

    fn par_in_sight(&self, at: i32) -> f32 {
        PER_SPACE * (self.end - at) as f32 + self.after(at).first().map_or(0.0, |bend| bend.par)
    }

    pub fn describe(&self, at: i32, inputs: &mut Inputs) -> Ahead {
        let (bends, left) = (self.after(at), self.end - at);
        inputs.pick(group::TO_FINISH, if left < 36 { left } else { 36 + (left - 36) / 8 });
        inputs.pick(group::CORNERS_LEFT, bends.len() as i32);
        let mut amounts = [0.0; 18];
        amounts[..2].copy_from_slice(&[0.1 * self.par_in_sight(at), 0.01 * left as f32]);
        let mut from = at;
        for (index, bend) in bends.iter().enumerate().take(24) {
            let gap = bend.at - from;
            if index < 4 {
                inputs.put(group::GAP, index as i32, if index < 2 { gap - 1 } else { gap / 2 }, 1.0);
                inputs.put(group::LIMIT, index as i32, bend.limit - 1, 1.0);
            }
            if index < 2 {
                amounts[2 + 2 * index..][..2]
                    .copy_from_slice(&[0.07 * gap.min(40) as f32, 0.2 * bend.limit.min(12) as f32]);
                let overheats = self.game.token(bend.corner) == Some(RoadToken::Overheat);
                inputs.put(group::OVERHEAT, 0, index as i32, overheats.into());
            } else {
                amounts[6 + (bend.limit.clamp(2, 8) - 2) as usize] += 0.2;
                amounts[13 + (gap / 6).min(4) as usize] += 0.2;
            }
            from = bend.at;
        }
        inputs.row(group::AMOUNTS, 0, amounts);
        let (gap, limit) = bends.first().map_or((HORIZON, 12), |bend| (bend.at - at, bend.limit));
        if gap <= 16 {
            inputs.put(group::APPROACH, limit - 1, gap - 1, 1.0);
        }
        if let Some(second) = bends.get(1) {
            inputs.pick(group::TO_SECOND, second.at - at - 2);
        }
        self.describe_ground(at, bends.first(), inputs);
        let item_box = self.next_box(at).inspect(|distance| inputs.pick(group::TO_BOX, distance - 1));
        inputs.put(group::GAP_IN_FILE, 0, gap - 1, (self.game.track().lanes() == 1).into());
        let (is_flooded, savings) =
            (self.game.track().surface(at, 0).flooded, self.detours.describe(self.game, at, inputs));
        Ahead { gap, limit, corners: bends.len() as i32, finish: left, is_flooded, item_box, savings }
    }

    fn describe_ground(&self, at: i32, bend: Option<&Bend>, inputs: &mut Inputs) {
        let track = self.game.track();
        inputs.row(
            group::GROUND,
            0,
            [track.surface(at, 0).flooded, track.surface(at, 0).tunnel].map(f32::from),
        );
        if !track.spec().gravel.is_empty() {
            let line = bend.map_or(at, |bend| bend.at);
            let stretches = [1, 5, 9, 13].map(|gap| (at + gap, 4)).into_iter();
            let stretches = stretches.chain([(line - 3, 3), (line, 3), (at, track.length().min(HORIZON))]);
            inputs.row(group::GRAVEL, 0, stretches.map(|(from, spaces)| self.share_of_gravel(from, spaces)));
        }
        for (row, at) in (0..).zip([Some(at), bend.map(|bend| bend.at)].into_iter().flatten()) {
            let sector = self.game.sector_effects(at);
            let flags = [sector.free_boost, sector.no_cooldown, sector.extra_cooldown, sector.no_slipstream];
            inputs.row(
                group::SECTOR,
                row,
                flags.map(f32::from).into_iter().chain([0.5 * f32::from(sector.slipstream)]),
            );
        }
    }

    /// On the race line, which most cars get.
    fn share_of_gravel(&self, from: i32, spaces: i32) -> f32 {
        (from..from + spaces).filter(|&at| self.game.track().surface(at, 0).gravel).count() as f32
            / spaces as f32
    }

    fn next_box(&self, at: i32) -> Option<i32> {
        let distance = |space: &u16| i32::from(self.game.track().space(i32::from(*space) - at));
        self.game.facts().item_boxes.iter().map(distance).filter(|&gap| gap > 0).min()
    }
}
