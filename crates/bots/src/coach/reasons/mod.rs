//! Why one choice beats another, in words that come from their numbers.

mod points;

use heatkart_rules::{Game, Offer, View};

use super::study::Line;

/// A gap, in rounds, that is within the judge's own error.
const TOSS_UP: f32 = 0.02;
/// A corner this slow is called a hairpin.
const HAIRPIN: i32 = 3;

/// A choice, with all that can be said of it.
pub(super) struct Case<'a> {
    game: &'a Game,
    view: &'a View,
    pub offer: Offer,
    pub line: Line,
}

/// One way in which a choice is better than another.
struct Point {
    /// Roughly in rounds. It only orders the words.
    weight: f32,
    /// What is said of the better choice, and of the worse.
    praise: String,
    fault: String,
}

/// What the car faces in its next turn.
#[derive(Clone, Copy, PartialEq)]
enum Ahead {
    Corner { limit: i32, is_close: bool },
    Flag,
}

impl<'a> Case<'a> {
    pub fn new(game: &'a Game, view: &'a View, offer: Offer, line: Line) -> Self {
        Self { game, view, offer, line }
    }

    /// The reason for the best choice, against the one that it is shown beside.
    pub fn why(&self, rival: Option<&Self>) -> String {
        let Some(rival) = rival else { return sentence("there is no other choice") };
        let praise: Vec<_> = self.points_over(rival).into_iter().map(|point| point.praise).collect();
        match &praise[..] {
            [] if rival.line.loss < TOSS_UP => sentence("there is next to nothing between the choices"),
            [] => sentence(&format!("{} better for {}", self.prospect(), self.ahead().name())),
            [only] => sentence(only),
            [first, second, ..] => sentence(&format!("{first}, and {second}")),
        }
    }

    /// What a choice has for it, and why it still falls short of the `best`.
    pub fn why_not(&self, best: &Self) -> String {
        let mut faults = best.points_over(self).into_iter().map(|point| point.fault);
        let praise = self.points_over(best).into_iter().next().map(|point| point.praise);
        let vague = || format!("{} worse for {}", self.prospect(), best.ahead().name());
        sentence(&match (praise, faults.next(), faults.next()) {
            (None, None, _) if self.line.loss < TOSS_UP => "comes to much the same".into(),
            (Some(praise), None, _) if self.line.loss < TOSS_UP => format!("{praise}, and is about as good"),
            (Some(praise), fault, _) => format!("{praise}, but {}", fault.unwrap_or_else(vague)),
            (None, Some(first), Some(second)) => format!("{first}, and {second}"),
            (None, fault, _) => fault.unwrap_or_else(vague),
        })
    }

    /// For when the judge sees a difference that no single number shows.
    fn prospect(&self) -> &'static str {
        if self.is_draft() { "suits the deck" } else { "sets the car and its cards up" }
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
    fn name(self) -> String {
        match self {
            Self::Corner { limit: ..=HAIRPIN, .. } => "the hairpin".into(),
            Self::Corner { limit, .. } => format!("the limit-{limit} corner"),
            Self::Flag => "the run to the flag".into(),
        }
    }

    /// The limit that the next turn has to mind, if it is not on a straight.
    fn limit(self) -> Option<i32> {
        match self {
            Self::Corner { limit, is_close: true } => Some(limit),
            _ => None,
        }
    }

    /// What the next turn is about.
    fn next_turn(self) -> String {
        if matches!(self, Self::Corner { is_close: false, .. }) { "the straight".into() } else { self.name() }
    }
}

fn sentence(words: &str) -> String {
    format!("{}{}.", words[..1].to_uppercase(), &words[1..])
}
