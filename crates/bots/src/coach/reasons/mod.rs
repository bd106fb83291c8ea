//! Why one choice beats another, in words that come from their numbers.
//!
//! A figure is the one that the choice's button shows. Whatever counts on a later move says so.

mod draft;
mod hand;
mod items;
mod later;
mod points;
mod shown;

use std::sync::Arc;

use heatkart_messages::{Message, message};
use heatkart_rules::{Game, Offer, View};

use self::shown::Figure;
use super::aftermath::Aftermath;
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
    aftermath: Aftermath,
}

/// One way in which a choice is better than another.
struct Point {
    /// Roughly in rounds. It only orders the words.
    weight: f32,
    /// What is said of the better choice, and of the worse, if it is a fault there.
    praise: Message,
    fault: Option<Message>,
}

fn point(weight: f32, praise: Message, fault: Message) -> Point {
    Point { weight, praise, fault: Some(fault) }
}

/// Gives a message a mean as a whole number; None if that is 0 or less.
fn counted(message: Message, Figure { mean, is_exact }: Figure) -> Option<Message> {
    let whole = mean.round();
    (whole >= 1.0).then(|| message.with("count", whole as u32).with("exact", is_exact))
}

fn both(first: Message, second: Option<Message>) -> Message {
    second.into_iter().fold(first, |first, second| message!("coach-both", first, second))
}

/// What the car faces in its next turn.
#[derive(Clone, Copy, PartialEq)]
enum Ahead {
    Corner { limit: i32, is_close: bool },
    Shortcut,
    Flag,
}

impl<'a> Case<'a> {
    pub fn new(game: &'a Arc<Game>, view: &'a View, offer: Offer, line: Line) -> Self {
        let aftermath = Aftermath::of(game, view, &line.actions);
        Self { game, view, offer, line, aftermath }
    }

    /// The reason for the best choice, against the first of those that it is shown beside.
    pub fn why(&self, others: &[Self]) -> Message {
        let Some((rival, rest)) = others.split_first() else { return message!("coach-no-choice") };
        let mut points = self.points_over(rival);
        points.truncate(2);
        if points.is_empty() && rival.line.loss < TOSS_UP {
            return self
                .with_rescue(message!("coach-toss-up", all = rest.iter().all(|it| it.line.loss < TOSS_UP)));
        }
        let mut praise: Vec<_> = points.into_iter().map(|point| point.praise).collect();
        if praise.is_empty() {
            praise.push(self.edge_over(rival).praise);
        }
        // A comparison that does not hold against the third choice as well must say which one it means.
        let holds_against = |other: &Self, said: &Message| {
            let says = |points: Vec<Point>| points.iter().any(|point| point.praise.code == said.code);
            let is_figure = ["count", "then"].iter().any(|&name| said.values.contains_key(name));
            says(self.points_over(other)) || !is_figure && !says(other.points_over(self))
        };
        let is_general = rest.iter().all(|other| praise.iter().all(|said| holds_against(other, said)));
        let reason = both(praise.remove(0), praise.pop());
        self.with_rescue(if is_general { reason } else { message!("coach-over-second", reason) })
    }

    /// What a choice has for it, and why it still falls short of the `best`.
    pub fn why_not(&self, best: &Self) -> Message {
        let mut faults = best.points_over(self).into_iter().filter_map(|point| point.fault);
        let edge = || best.edge_over(self).fault.filter(|_| self.line.loss >= TOSS_UP);
        let fault = faults.next().or_else(edge);
        // One card is not to be called both good and bad.
        let is_about_cards =
            |said: &Message| ["card", "speed"].iter().any(|&name| said.values.contains_key(name));
        let overrules = fault.as_ref().is_some_and(|fault| fault.code.starts_with("coach-card-worth"));
        let mut praise = self.points_over(best).into_iter().map(|point| point.praise);
        let praise = praise.find(|praise| !(overrules && is_about_cards(praise)));
        self.with_rescue(match (praise, fault) {
            (None, None) => message!("coach-same"),
            (Some(praise), None) => both(praise, Some(message!("coach-as-good"))),
            (Some(praise), Some(fault)) => message!("coach-trade-off", praise, fault),
            (None, Some(fault)) => both(fault, faults.next()),
        })
    }

    /// A warning on the button must not go unanswered when the coach means to get round it.
    fn with_rescue(&self, reason: Message) -> Message {
        let rescue = self.rescue().filter(|rescue| !reason.to_string().contains(&rescue.to_string()));
        both(reason, rescue)
    }

    /// For when the judge sees a difference that no figure of this turn shows.
    fn edge_over(&self, other: &Self) -> Point {
        if self.is_draft() {
            return point(0.0, message!("coach-deck-better"), message!("coach-deck-worse"));
        }
        let place = || {
            let at = |case: &Self, code| Some(case.ahead().fill(message!(code, count = case.room()?)));
            let (praise, fault) = (at(self, "coach-place-better")?, at(other, "coach-place-worse")?);
            (self.rest() != other.rest()).then(|| point(0.0, praise, fault))
        };
        let unexplained = || point(0.0, message!("coach-edge"), message!("coach-no-edge"));
        self.slot(other)
            .or_else(|| self.next_turn(other))
            .or_else(place)
            .or_else(|| self.other_cards(other))
            .unwrap_or_else(unexplained)
    }

    fn is_draft(&self) -> bool {
        self.view.public.round == 0
    }

    /// The spaces left before the next corner or the flag, as the board counts them down.
    fn room(&self) -> Option<i32> {
        let (rest, finish) = (self.rest(), self.view.car().finish);
        let line = self.game.track().next_line(rest).map_or(finish, |line| line.at.min(finish));
        (line > rest).then_some(line - rest - 1)
    }

    /// What the next turn's cards and gear are for.
    fn aim_of_hand(&self) -> Ahead {
        if self.entry_chance() > 0.5 { Ahead::Shortcut } else { self.ahead() }
    }

    fn ahead(&self) -> Ahead {
        let (rest, finish) = (self.rest(), self.view.car().finish);
        match self.game.track().next_line(rest).filter(|line| line.at <= finish && !self.is_draft()) {
            Some(line) => {
                let limit = self.game.facts().limits[line.corner];
                Ahead::Corner { limit, is_close: line.at - rest <= limit + 2 }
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
            Self::Shortcut => message.with("ahead", "shortcut"),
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
