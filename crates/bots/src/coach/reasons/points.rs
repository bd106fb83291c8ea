//! The ways in which two choices can differ.

use heatkart_rules::{Action, Card, Face, ItemUse, Outcome, Step};

use super::{Case, Point};

fn point(weight: f32, praise: impl Into<String>, fault: impl Into<String>) -> Point {
    Point { weight, praise: praise.into(), fault: fault.into() }
}

fn percent(chance: f32) -> String {
    format!("{:.0}%", (100.0 * chance).clamp(1.0, 99.0))
}

/// A mean as a whole number, or None if that is 0 or less.
fn amount(mean: f32) -> Option<(String, &'static str)> {
    let whole = mean.round();
    let about = if (mean - whole).abs() > 0.1 { "about " } else { "" };
    (whole >= 1.0).then(|| (format!("{about}{whole}"), if whole > 1.0 { "s" } else { "" }))
}

fn card_name(card: Card) -> String {
    if card.face().deck.is_some() { card.face().name.clone() } else { card.speed().to_string() }
}

/// The first card of `these` that `those` has fewer of, and that passes `test`.
fn odd_card(these: &[Card], those: &[Card], test: impl Fn(Card) -> bool) -> Option<Card> {
    let count = |cards: &[Card], card| cards.iter().filter(|&&other| other == card).count();
    these.iter().copied().find(|&card| count(these, card) > count(those, card) && test(card))
}

impl Case<'_> {
    /// Every way in which this choice is better than `other`, the weightiest first.
    pub(super) fn points_over(&self, other: &Self) -> Vec<Point> {
        let mut points: Vec<Point> = if self.is_draft() {
            self.upgrades(other)
        } else {
            let now = [Self::flag, Self::safety, Self::ground, Self::attack, Self::banana];
            let later = [
                Self::heat,
                Self::tow,
                Self::gear,
                Self::stress,
                Self::kept_card,
                Self::shed_card,
                Self::item,
                Self::sponsor,
                Self::new_hand,
            ];
            // Nothing that is left over counts once the race is.
            let has_future = self.finishing() < 0.99 && other.finishing() < 0.99;
            let kinds = now.iter().chain(later.iter().filter(|_| has_future));
            kinds.filter_map(|kind| kind(self, other)).collect()
        };
        points.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        points
    }

    /// The chance of finishing in this turn, near enough.
    fn finishing(&self) -> f32 {
        (1.0 - (self.line.outlook.finish - self.view.public.round as f32) / 0.9).clamp(0.0, 1.0)
    }

    fn flag(&self, other: &Self) -> Option<Point> {
        let (own, theirs) = (self.finishing(), other.finishing());
        let praise = if own > 0.99 { "takes the flag this turn" } else { "is likelier to finish this turn" };
        let fault =
            if theirs < 0.01 { "is unlikely to finish this turn" } else { "may fall short of the flag" };
        (own - theirs > 0.15).then(|| point(2.0 * (own - theirs), praise, fault))
    }

    fn safety(&self, other: &Self) -> Option<Point> {
        let (own, theirs) = (self.line.outlook.spin, other.line.outlook.spin);
        let praise = match own {
            ..0.005 => "runs no risk of a spin-out".into(),
            _ => format!("cuts the risk of a spin-out to {}", percent(own)),
        };
        let fault = match theirs {
            0.995.. => "spins out".into(),
            _ => format!("spins out {} of the time", percent(theirs)),
        };
        (theirs - own > 0.04).then(|| point(3.0 * (theirs - own), praise, fault))
    }

    fn ground(&self, other: &Self) -> Option<Point> {
        let gain = self.line.outlook.distance - other.line.outlook.distance;
        let (count, s) = amount(gain)?;
        Some(point(
            0.1 * gain,
            format!("goes {count} space{s} further"),
            format!("gives up {count} space{s}"),
        ))
    }

    fn heat(&self, other: &Self) -> Option<Point> {
        let gain = self.line.outlook.engine - other.line.outlook.engine;
        let (count, _) = amount(gain)?;
        let praise = format!("keeps {count} more Heat for {}", self.ahead().name());
        Some(point(0.15 * gain, praise, format!("leaves {count} less Heat for {}", other.ahead().name())))
    }

    fn tow(&self, other: &Self) -> Option<Point> {
        let (own, theirs) = (self.line.outlook.tow, other.line.outlook.tow);
        let tow = if self.game.options().spin_boost { "Spin Boost" } else { "slipstream" };
        let praise = match own {
            0.995.. => format!("lines up a {tow}"),
            _ => format!("finds a {tow} {} of the time", percent(own)),
        };
        let fault =
            if theirs < 0.005 { format!("gets no {tow}") } else { format!("finds a {tow} less often") };
        let is_taken = matches!(self.offer.action, Action::Slipstream { .. } | Action::SpinBoost { .. });
        (own - theirs > 0.2 && !is_taken).then(|| point(0.2 * (own - theirs), praise, fault))
    }

    fn planned_gear(&self) -> Option<usize> {
        let Action::Plan { cards } = self.offer.action else { return None };
        Some(cards.len() + usize::from(self.view.car().ink.is_some()))
    }

    fn gear(&self, other: &Self) -> Option<Point> {
        let (own, theirs, ahead) = (self.planned_gear()?, other.planned_gear()?, self.ahead());
        let wants_low = ahead.limit().is_some_and(|limit| limit <= 5);
        let suits = if wants_low { own < theirs && theirs > 2 } else { own > theirs };
        let fault = format!("ends in a {} gear", if wants_low { "higher" } else { "lower" });
        suits.then(|| point(0.07, format!("is in gear {own} for {}", ahead.next_turn()), fault))
    }

    /// The cards that leave the hand, less those that come back to it.
    fn spent(&self, other: &Self) -> Vec<Card> {
        let leaving = self.line.actions.iter().flat_map(|action| match *action {
            Action::Plan { cards } => cards.to_vec(),
            Action::Discard { card } | Action::Direct { card } => vec![card],
            Action::Reduce { count } => vec![Card::STRESS; count.into()],
            _ => Vec::new(),
        });
        let forgone = other.line.actions.iter().filter_map(|action| match *action {
            Action::Keep { card } | Action::Refresh { card } => Some(card),
            _ => None,
        });
        leaving.chain(forgone).collect()
    }

    /// Whether both choices settle which cards stay in the hand.
    fn settles_hand(&self, other: &Self) -> bool {
        let settles = |case: &Self| case.offer.discards.is_some() || case.planned_gear().is_some();
        settles(self) && settles(other) || self.view.mine.step == Some(Step::Keep)
    }

    /// Whether the next turn has a use for `card`.
    fn wants(&self, card: Card) -> bool {
        let speed = i32::from(card.speed());
        card.has_symbols() || self.ahead().limit().map_or(speed >= 3, |limit| 2 * speed <= limit + 2)
    }

    fn stress(&self, other: &Self) -> Option<Point> {
        odd_card(&self.spent(other), &other.spent(self), |card| card == Card::STRESS)
            .map(|_| point(0.09, "gets Stress out of the hand", "leaves Stress in the hand"))
    }

    fn kept_card(&self, other: &Self) -> Option<Point> {
        let is_wanted = |card| ![Card::STRESS, Card::HEAT].contains(&card) && self.wants(card);
        let card = odd_card(&other.spent(self), &self.spent(other), is_wanted)?;
        let (name, next) = (card_name(card), self.ahead().next_turn());
        let point = point(0.05, format!("keeps a {name} for {next}"), format!("gives up a {name}"));
        self.settles_hand(other).then_some(point)
    }

    fn shed_card(&self, other: &Self) -> Option<Point> {
        let is_unwanted = |card| ![Card::STRESS, Card::HEAT].contains(&card) && !self.wants(card);
        let card = odd_card(&self.spent(other), &other.spent(self), is_unwanted)?;
        let pace = if self.ahead().limit().is_some() { "fast" } else { "slow" };
        let what = format!("a {} that is {pace} for {}", card_name(card), self.ahead().next_turn());
        self.settles_hand(other)
            .then(|| point(0.04, format!("gets rid of {what}"), format!("holds on to {what}")))
    }

    fn attack(&self, other: &Self) -> Option<Point> {
        let Action::Use { item } = self.offer.action else { return None };
        let (praise, fault) = match item {
            ItemUse::Block => ("blocks the hit", "takes the hit"),
            ItemUse::Ghost { target: Some(_) } => ("steals an item", "steals nothing"),
            ItemUse::Lightning => ("disarms the cars ahead", "leaves the rivals alone"),
            ItemUse::Ink => ("hinders every rival", "leaves the rivals alone"),
            ItemUse::Banana => ("lays a trap for those behind", "lays no trap"),
            _ => self.offer.target.map(|_| ("slows a rival", "leaves the rivals alone"))?,
        };
        (other.offer.action == Action::Pass).then(|| point(0.12, praise, fault))
    }

    fn banana(&self, other: &Self) -> Option<Point> {
        let room = |case: &Self| match case.offer.action {
            Action::Drop { space } => Some(case.game.track().next_line(space.into())?.at - i32::from(space)),
            _ => None,
        };
        let praise = "lies closer to a corner, where cars stop most";
        (room(self)? < room(other)?).then(|| point(0.05, praise, "lies further from a corner"))
    }

    fn always(&self, happens: impl Fn(&Outcome) -> bool) -> bool {
        !self.offer.outcomes.is_empty() && self.offer.outcomes.iter().all(happens)
    }

    fn item(&self, other: &Self) -> Option<Point> {
        let draws = |case: &Self| case.always(|outcome| outcome.draws_item);
        let uses = |case: &Self| matches!(case.offer.action, Action::Use { .. } | Action::HornBanana);
        if draws(self) && other.always(|outcome| !outcome.draws_item) {
            let praise = if uses(self) { "makes room for a new item" } else { "picks up an item" };
            return Some(point(0.08, praise, "picks up no item"));
        }
        (uses(other) && !uses(self) && !draws(other))
            .then(|| point(0.1, "saves the item for a better moment", "uses the item up"))
    }

    fn sponsor(&self, other: &Self) -> Option<Point> {
        (self.always(|outcome| outcome.sponsors > 0) && other.always(|outcome| outcome.sponsors == 0))
            .then(|| point(0.12, "earns a sponsor card", "earns no sponsor card"))
    }

    fn new_hand(&self, other: &Self) -> Option<Point> {
        (self.offer.action == Action::Mulligan && self.line.loss < other.line.loss)
            .then(|| point(1.0, "swaps a poor hand for one that should be better", "starts with a poor hand"))
    }

    /// How much of something a choice in the draft adds to the deck.
    fn adds(&self, measure: fn(&Face) -> f32) -> f32 {
        match self.offer.action {
            Action::Pick { card } => measure(card.face()),
            Action::GiveUp { card } => -measure(card.face()),
            Action::Swap { give, take } => measure(take.face()) - measure(give.face()),
            _ => 0.0,
        }
    }

    fn upgrades(&self, other: &Self) -> Vec<Point> {
        type Virtue = (&'static str, fn(&Face) -> f32);
        let virtues: [Virtue; 8] = [
            ("speed", crate::club::top_speed),
            ("choice of speed", |face| face.speed.len() as f32),
            ("Heat to spare", |face| {
                1.5 * (f32::from(face.cooldown + face.supercool) - f32::from(face.heat))
            }),
            ("room in corners", |face| face.limit.into()),
            ("slipstream", |face| (face.slipstream + face.draft).into()),
            ("relief from Stress", |face| face.reduce.into()),
            ("reuse of a card", |face| 2.0 * f32::from(face.refresh)),
            ("speed on demand", |face| 2.0 * f32::from(face.direct)),
        ];
        let compare = |(name, measure): Virtue| {
            let gain = self.adds(measure) - other.adds(measure);
            (gain > 0.0).then(|| point(gain, format!("brings more {name}"), format!("has less {name}")))
        };
        virtues.into_iter().filter_map(compare).collect()
    }
}
