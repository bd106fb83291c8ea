//! The shortcuts that are still to come, as the network sees them: by what each one saves.

use heatkart_rules::Game;

use super::course::Course;
use super::inputs::{self as group, Inputs};

/// Shortcuts further off than so many count for nothing.
const MOST: usize = 12;

/// One shortcut, on one lap.
#[derive(Clone, Copy)]
struct Detour {
    /// Its entry positions.
    first: i32,
    front: i32,
    exit: i32,
    /// In rounds of par.
    saves: f32,
}

/// In driving order.
#[derive(Default)]
pub(super) struct Detours(Vec<Detour>);

/// What a car's own inputs need to know of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Savings {
    /// To the front entry space of the next shortcut, if there is one.
    pub distance: Option<i32>,
    pub is_on_entry: bool,
    pub next: f32,
    /// By the best that are left, best first.
    pub best: [f32; 6],
}

impl Detours {
    /// Those between `start` and `end`, if the game has any way to pay for one.
    pub fn new(game: &Game, course: &Course, start: i32, end: i32) -> Self {
        let (track, options) = (game.track(), game.options());
        let mut detours = Vec::new();
        for shortcut in track.spec().shortcuts.iter().filter(|_| options.shortcuts || options.items) {
            let nearest =
                start + i32::from(track.space(i32::from(shortcut.entry[shortcut.entry.len() - 1]) - start));
            for route in (nearest..end).step_by(track.length() as usize).filter_map(|at| track.route_from(at))
            {
                let saves =
                    course.par(route.front) - course.par(route.exit) - Course::par_of_straight(route.need);
                let first = route.front + 1 - shortcut.entry.len() as i32;
                detours.push(Detour { first, front: route.front, exit: route.exit, saves: saves.max(0.0) });
            }
        }
        detours.sort_by_key(|detour| detour.front);
        detours.truncate(MOST);
        Self(detours)
    }

    pub fn describe(&self, game: &Game, at: i32, inputs: &mut Inputs) -> Savings {
        let left = &self.0[self.0.partition_point(|detour| detour.front < at)..];
        let Some(next) = left.first() else { return Savings::default() };
        let mut best = [0.0; 6];
        for detour in left {
            let place = best.partition_point(|&saves| saves >= detour.saves);
            if place < best.len() {
                best[place..].rotate_right(1);
                best[place] = detour.saves;
            }
        }
        let beyond_exit = game.track().next_line(next.exit).map_or(20, |line| (line.at - next.exit).min(20));
        inputs.put(group::TO_SHORTCUT, 0, next.front - at, next.saves.min(1.5));
        inputs.row(
            group::SHORTCUTS,
            0,
            [
                next.saves,
                0.1 * (next.exit - next.front) as f32,
                0.3 * (next.front - next.first) as f32,
                0.05 * beyond_exit as f32,
                0.15 * left.len() as f32,
                0.15 * left.iter().map(|detour| detour.saves).sum::<f32>(),
            ],
        );
        Savings { distance: Some(next.front - at), is_on_entry: next.first <= at, next: next.saves, best }
    }
}
