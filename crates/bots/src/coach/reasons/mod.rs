//! Why one choice beats another, in words that come from their numbers.

mod draft;
mod hand;
mod items;
mod points;

use std::sync::Arc;

use heatkart_messages::{Message, message};
use heatkart_rules::{Game, Offer, View};

use super::study::Line;

/// A gap, in rounds, that is within the judge's own error.
const TOSS_UP: f32 = 0.02;
/// A corner this slow is called a hairpin.
const HAIRPIN: i32 = 3;

/// A choice, with all that can be said of it.
pub(super) struct Case<'a> {
    game: &'a Arc<Game>,
    view: &'a View,
    pub offer: Offer,
    pub line: Line,
}

/// One way in which a choice is better than another.
struct Point {
    /// Roughly in rounds. It only orders the words.
    weight: f32,
    /// What is said of the better choice, and of the worse.
    praise: Message,
    fault: Message,
}

fn point(weight: f32, praise: Message, fault: Message) -> Point {
    Point { weight, praise, fault }
}

/// What the car faces in its next turn.
#[derive(Clone, Copy, PartialEq)]
enum Ahead {
    Corner { limit: i32, is_close: bool },
    Flag,
}

impl<'a> Case<'a> {
    pub fn new(game: &'a Arc<Game>, view: &'a View, offer: Offer, line: Line) -> Self {
        Self { game, view, offer, line }
    }

    /// The reason for the best choice, against the one that it is shown beside.
    pub fn why(&self, rival: Option<&Self>) -> Message {
        let Some(rival) = rival else { return message!("coach-no-choice") };
        let mut praise = self.points_over(rival).into_iter().map(|point| point.praise);
        match (praise.next(), praise.next()) {
            (None, _) if rival.line.loss < TOSS_UP => message!("coach-toss-up"),
            (None, _) if self.is_draft() => message!("coach-deck-better"),
            (None, _) => self.ahead().fill(message!("coach-set-up-better")),
            (Some(only), None) => only,
            (Some(first), Some(second)) => message!("coach-both", first, second),
        }
    }

    /// What a choice has for it, and why it still falls short of the `best`.
    pub fn why_not(&self, best: &Self) -> Message {
        let mut faults = best.points_over(self).into_iter().map(|point| point.fault);
        let praise = self.points_over(best).into_iter().next().map(|point| point.praise);
        // For when the judge sees a difference that no single number shows.
        let vague = || match self.is_draft() {
            true => message!("coach-deck-worse"),
            false => best.ahead().fill(message!("coach-set-up-worse")),
        };
        match (praise, faults.next(), faults.next()) {
            (None, None, _) if self.line.loss < TOSS_UP => message!("coach-same"),
            (Some(first), None, _) if self.line.loss < TOSS_UP => {
                message!("coach-both", first, second = message!("coach-as-good"))
            }
            (Some(praise), fault, _) => {
                message!("coach-trade-off", praise, fault = fault.unwrap_or_else(vague))
            }
            (None, Some(first), Some(second)) => message!("coach-both", first, second),
            (None, fault, _) => fault.unwrap_or_else(vague),
        }
    }

    fn is_draft(&self) -> bool {
        self.view.public.round == 0
    }

    fn ahead(&self) -> Ahead {
        let (car, track) = (self.view.car(), self.game.track());
        let start = crate::search::turn_start(self.view);
        let stop = start + self.line.outlook.distance.round() as i32;
        match track.next_line(stop).filter(|line| line.at <= car.finish && !self.is_draft()) {
            Some(line) => {
                let limit = self.game.facts().limits[line.corner];
                Ahead::Corner { limit, is_close: line.at - stop <= limit + 2 }
            }
            None => Ahead::Flag,
        }
    }
}

impl Ahead {
    /// Gives a message the values for the corner or the flag that comes next.
    fn fill(self, message: Message) -> Message {
        match self {
            Self::Corner { limit: ..=HAIRPIN, .. } => message.with("ahead", "hairpin"),
            Self::Corner { limit, .. } => message.with("ahead", "corner").with("limit", limit),
            Self::Flag => message.with("ahead", "flag"),
        }
    }

    /// The limit that the next turn has to mind, if it is not on a straight.
    fn limit(self) -> Option<i32> {
        match self {
            Self::Corner { limit, is_close: true } => Some(limit),
            _ => None,
        }
    }

    /// As [`Self::fill`], for what the very next turn is about.
    fn fill_next_turn(self, message: Message) -> Message {
        match self {
            Self::Corner { is_close: false, .. } => message.with("ahead", "straight"),
            _ => self.fill(message),
        }
    }
}
