//! From the notes of one race to the outputs that the network should have given.

use super::habits::Situation;
use super::judge::Sight;
use crate::Outlook;

/// The λ of TD(λ): how much of one state's error is passed back to the state before it.
const TRACE: f32 = 0.5;

/// A state, and the network's outputs that would have been right for it.
pub(super) struct Example {
    pub sight: Sight,
    pub outputs: [f32; 2],
}

/// What one race has to teach.
pub struct Lessons {
    pub(super) examples: Vec<Example>,
    pub(super) moves: Vec<(Situation, i32)>,
}

/// A state that the car came to rest in, how the network rated it, and how the next search did.
pub(super) struct Note {
    pub sight: Sight,
    pub rated: Outlook,
    pub searched: Option<Outlook>,
    pub draw: Option<Draw>,
}

/// The hand that was then drawn, and what the network thinks that it added to the finishing round and the
/// chance of winning. That averages zero, so taking it off a target leaves the target right and far less noisy.
pub(super) struct Draw {
    pub sight: Sight,
    pub luck: [f32; 2],
}

impl Lessons {
    /// Each target is a search's expectation, not what luck then brought, so it has little noise,
    /// and it stays right when the trainee then tried something worse.
    pub(super) fn new(notes: Vec<Note>, moves: Vec<(Situation, i32)>) -> Self {
        let (mut examples, mut later_error) = (Vec::new(), [0.0; 2]);
        for Note { sight, rated, searched, draw } in notes.into_iter().rev() {
            let Some(searched) = searched else { continue };
            let mut right = [searched.finish + TRACE * later_error[0], searched.win + TRACE * later_error[1]];
            if let Some(Draw { sight, luck }) = draw {
                examples.push(Example::new(sight, right));
                right = [right[0] - luck[0], right[1] - luck[1]];
            }
            later_error = [right[0] - rated.finish, right[1] - rated.win];
            examples.push(Example::new(sight, right));
        }
        Self { examples, moves }
    }
}

impl Example {
    fn new(sight: Sight, [finish, win]: [f32; 2]) -> Self {
        // A chance may stray past its bounds, since cutting it off there would bias its mean.
        let outputs = [finish - sight.par_finish, (win / sight.open.max(f32::EPSILON)).clamp(-0.5, 1.5)];
        Self { sight, outputs }
    }
}
