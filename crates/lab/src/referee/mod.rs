//! Plays rule cases: a written position and every driver's choices for one round.
//!
//! The referee holds no rules. It turns words into actions and lets the engine accept or refuse them.

mod answer;
mod case;
mod script;
mod words;

use std::collections::VecDeque;

use heatkart_rules::{Action, Game, Plan, Race, Refusal, Seat, Step};

pub use answer::{Answer, Verdict};
pub use case::Case;
use script::Script;
use words::Wish;

/// A case, or a file of them, that cannot be read or played.
#[derive(Debug, thiserror::Error)]
#[error("{text}")]
pub struct CaseError {
    text: String,
    refusal: Option<&'static str>,
}

/// Of how a case is written, and so no refusal by the rules.
fn fault(error: impl ToString) -> CaseError {
    CaseError { text: error.to_string(), refusal: None }
}

/// Plays one line of JSON.
pub fn judge_json(line: &str) -> Verdict {
    judge(serde_json::from_str(line).map_err(unreadable))
}

/// Plays each `[[case]]` of a TOML file. A case that cannot be read does not stop the next.
pub fn judge_toml(text: &str) -> Result<Vec<Verdict>, CaseError> {
    #[derive(serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        case: Vec<toml::Value>,
    }
    let file: File =
        toml::from_str(text).map_err(|error| fault(format!("not a file of `[[case]]` tables: {error}")))?;
    Ok(file.case.into_iter().map(|case| judge(case.try_into().map_err(unreadable))).collect())
}

fn unreadable(error: impl ToString) -> CaseError {
    fault(format!("the case cannot be read: {}", error.to_string().trim_end()))
}

fn judge(case: Result<Case, CaseError>) -> Verdict {
    match case.and_then(|case| play(&case)) {
        Ok(answer) => Verdict::Played(answer),
        Err(error) => Verdict::Refused { error: error.text, refusal: error.refusal },
    }
}

fn play(case: &Case) -> Result<Answer, CaseError> {
    let game = case.game()?;
    let mut script = Script::new(case, &game)?;
    let mut drivers = Seat::all(case.cars.len())
        .map(|seat| Driver::new(case, &game, seat, &mut script))
        .collect::<Result<Vec<_>, _>>()?;
    let mut race = case.start(game, &mut script)?;
    while let Some(seat) = race.due().first() {
        drivers[seat].decide(&mut race, &mut script)?;
        script.check()?;
    }
    script.check_all_used()?;
    drivers.iter().try_for_each(Driver::check_done)?;
    Ok(Answer::of(case, &race))
}

/// One car's written choices, in order.
struct Driver<'a> {
    name: &'a str,
    seat: Seat,
    wishes: VecDeque<Wish<'a>>,
    /// Why the next wish was not possible, from a step that was passed on the way to it.
    hindrance: Option<Refusal>,
}

impl<'a> Driver<'a> {
    fn new(case: &'a Case, game: &Game, seat: Seat, script: &mut Script) -> Result<Self, CaseError> {
        let car = &case.cars[seat];
        let named = |why: String| fault(format!("{}: {why}", car.name));
        let mut wishes = words::parse(case, game, seat, script).map_err(named)?;
        if !car.legend {
            let plan = car.plan.as_ref().ok_or_else(|| named("`plan` is missing".to_owned()))?;
            let cards = Plan::try_from(plan.0.clone()).map_err(|fault| named(fault.to_owned()))?;
            wishes.push_front(Wish::new("play that plan", Action::Plan { cards }));
        }
        Ok(Self { name: &car.name, seat, wishes, hindrance: None })
    }

    /// Takes the next wish if this is its step, and otherwise declines the step.
    fn decide(&mut self, race: &mut Race, script: &mut Script) -> Result<(), CaseError> {
        let Some(step) = race.step(self.seat) else { return Ok(()) };
        self.skip_only_speed(race, step);
        let listed = race.actions(self.seat);
        let (words, action) = match self.wishes.pop_front_if(|wish| wish.belongs_in(step)) {
            Some(wish) if wish.sweeps_without(race.mine(self.seat, true).item) => {
                return Err(self.cannot(wish.words, Refusal::NotHeld));
            }
            Some(wish) => {
                self.hindrance = None;
                (wish.words, wish.action(&listed))
            }
            None => {
                let refusal =
                    self.wishes.front().and_then(|wish| race.check(self.seat, wish.action(&listed)).err());
                self.hindrance = self.hindrance.or(refusal.filter(|&why| why != Refusal::WrongStep));
                // Without a pass, the first action is the lowest speed or the nearest space.
                ("go on", if matches!(step, Step::Drive | Step::Drop) { listed[0] } else { Action::Pass })
            }
        };
        race.apply(self.seat, action, script, &mut ()).map_err(|why| self.cannot(words, why))?;
        if listed.contains(&action) {
            Ok(())
        } else {
            Err(fault(format!("the engine takes `{words}` without listing it")))
        }
    }

    /// Naming the speed of cards that offer no choice is harmless if it is right.
    fn skip_only_speed(&mut self, race: &Race, step: Step) {
        if step == Step::React && self.wishes.front().is_some_and(|wish| wish.belongs_in(Step::Drive)) {
            let view = race.aided_view(self.seat);
            let total: u8 = view.car().played.iter().map(|card| card.speed()).sum();
            let speed = total - view.mine.turn.map_or(0, |turn| turn.flipped);
            self.wishes.pop_front_if(|wish| wish.action(&[]) == Action::Drive { speed, shortcut: false });
        }
    }

    fn check_done(&self) -> Result<(), CaseError> {
        match (self.wishes.front(), self.hindrance) {
            (None, _) => Ok(()),
            (Some(wish), why) => Err(self.cannot(wish.words, why.unwrap_or(Refusal::WrongStep))),
        }
    }

    fn cannot(&self, words: &str, why: Refusal) -> CaseError {
        CaseError { text: format!("{} cannot {words}: {why}", self.name), refusal: Some(why.code()) }
    }
}
