//! The coach's hints and reviews. Nothing here depends on the exact weights of `ace`.

use heatkart_bots::{Advice, Level, Moment, Review, advise, review};
use heatkart_messages::{Message, Value};
use heatkart_rules::{
    Action, Card, Chance, Draw, Entrant, Game, Garage, GarageDeal, Options, Outcome, Pile, Prompt, Race,
    RaceEvent, Seat, Step, Told, Track,
};
use rand::prelude::*;

const ME: Seat = Seat(0);

fn one_lap() -> Options {
    Options { laps: Some(1), ..Options::default() }
}

/// Items, a draft, a mulligan, weather and sponsors.
fn everything() -> Options {
    Options {
        items: true,
        spin_boost: true,
        shortcuts: true,
        mulligan: true,
        weather: true,
        garage: Some(Garage { deal: GarageDeal::Draft, ..Garage::default() }),
        event: Some(RaceEvent::SpeedRecord),
        laps: Some(2),
        ..Options::default()
    }
}

/// Races against two `club`, and reviews what `drive` chose.
fn reviewed(
    track: &str,
    options: Options,
    chance: &mut impl Chance,
    mut drive: impl FnMut(&Race) -> Vec<Action>,
) -> Review {
    let (mut told, mut record) = (Vec::<Told>::new(), Vec::new());
    let game = Game::deal(Track::built_in(track).unwrap(), options, chance).unwrap();
    let mut race = Race::start(game.clone(), &[Entrant::Driver; 3], chance, &mut told).unwrap();
    while let Some(seat) = race.due().first() {
        let actions = match race.forced(seat) {
            Some(action) => vec![action],
            None if seat != ME => vec![choose(Level::Club, &race, seat, &mut SmallRng::seed_from_u64(0))],
            None => {
                let (view, actions) = (race.view(ME).into(), drive(&race));
                record.push(Moment::Decided {
                    view,
                    piles: race.mine(ME, true).piles.into(),
                    actions: actions.clone(),
                });
                actions
            }
        };
        actions.into_iter().for_each(|action| race.apply(seat, action, chance, &mut told).unwrap());
        record.extend(told.drain(..).filter(|told| told.reaches(ME)).map(Moment::Told));
        if race.round() > 60 {
            break;
        }
    }
    review(&game, ME, &record)
}

fn choose(level: Level, race: &Race, seat: Seat, rng: &mut SmallRng) -> Action {
    level.choose(race.game(), &race.aided_view(seat), &race.actions(seat), rng)
}

fn driven_by(level: Level, track: &str, options: Options, seed: u64) -> Review {
    let dice = &mut SmallRng::seed_from_u64(!seed);
    reviewed(track, options, &mut SmallRng::seed_from_u64(seed), |race| vec![choose(level, race, ME, dice)])
}

fn loss(review: &Review) -> f32 {
    review.rounds.last().unwrap().loss
}

fn luck(review: &Review) -> f32 {
    review.rounds.last().unwrap().luck
}

#[test]
fn every_decision_gets_ranked_legal_hints_and_following_them_loses_nothing() {
    let mut steps = Vec::new();
    for seed in 0..6 {
        let review = reviewed("baby-park", everything(), &mut SmallRng::seed_from_u64(seed), |race| {
            let (game, view) = (race.game(), race.view(ME));
            let (hint, prompt) = (advise(game, &view), Prompt::new(game, &view).unwrap());
            assert!(
                (1..=3).contains(&hint.len()) && hint.is_sorted_by_key(|advice| advice.loss),
                "{hint:#?}"
            );
            for (index, advice) in hint.iter().enumerate() {
                assert!(prompt.offers.iter().any(|offer| offer.path == advice.offer.path));
                assert!(hint[..index].iter().all(|other| other.actions != advice.actions));
                assert_eq!(advice.reason, advice.why.to_string());
                assert!(advice.reason.starts_with(char::is_uppercase) && advice.reason.ends_with('.'));
                let (mut race, any_luck) = (race.clone(), &mut SmallRng::seed_from_u64(0));
                advice.actions.iter().for_each(|&action| race.apply(ME, action, any_luck, &mut ()).unwrap());
            }
            steps.push(prompt.step);
            hint[0].actions.clone()
        });
        assert_eq!((loss(&review), review.sound), (0.0, review.decisions), "{review:#?}");
    }
    for step in [Step::Pick, Step::Plan, Step::Item, Step::Drive, Step::React, Step::Discard] {
        assert!(steps.contains(&step), "no hint was asked for in {step:?}");
    }
}

#[test]
fn ace_loses_next_to_nothing_and_a_random_driver_much() {
    let mean_loss =
        |level| (0..4).map(|seed| loss(&driven_by(level, "usa", one_lap(), seed))).sum::<f32>() / 4.0;
    let [ace, rookie, random] = [Level::Ace, Level::Rookie, Level::Random].map(mean_loss);
    assert!(ace < 0.1 && rookie > 0.3 && random > 4.0 && random > rookie, "{ace} {rookie} {random}");
}

#[test]
fn a_review_shows_the_costliest_decisions_beside_better_ones() {
    let review = driven_by(Level::Random, "baby-park", everything(), 1);
    assert_eq!(review, driven_by(Level::Random, "baby-park", everything(), 1));
    assert!(review.rounds.is_sorted_by_key(|tally| tally.loss));
    assert_eq!(review.mistakes.len(), 5);
    assert!(review.mistakes.is_sorted_by_key(|mistake| -mistake.chosen.loss));
    for mistake in &review.mistakes {
        let round = mistake.view.public.round as usize;
        let before = round.checked_sub(1).map_or(0.0, |round| review.rounds[round].loss);
        assert!(mistake.chosen.loss <= review.rounds[round].loss - before + 1e-4);
        assert!(mistake.better.loss == 0.0 && mistake.chosen.loss >= 0.05);
    }
}

#[test]
fn luck_averages_zero_whoever_drives_and_without_the_memory_aid() {
    const RACES: u64 = 60;
    let race = |seed| match seed % 3 {
        0 => driven_by(Level::Club, "baby-park", everything(), seed),
        1 => driven_by(Level::Club, "usa", Options { memory_aid: false, ..one_lap() }, seed),
        _ => driven_by(Level::Rookie, "italy", one_lap(), seed),
    };
    let lucks: Vec<f32> = (0..RACES).map(|seed| luck(&race(seed))).collect();
    let mean = lucks.iter().sum::<f32>() / RACES as f32;
    let spread = (lucks.iter().map(|luck| (luck - mean).powi(2)).sum::<f32>() / RACES as f32).sqrt();
    assert!(spread > 0.1, "luck hardly varies: {spread}");
    assert!(mean.abs() < 3.5 * spread / (RACES as f32).sqrt(), "{mean} with a spread of {spread}");
}

/// Fair, but that the reviewed driver's flips are the fastest or the slowest cards that there are.
struct Rigged {
    fair: SmallRng,
    fast: bool,
}

impl Chance for Rigged {
    fn below(&mut self, count: u32) -> u32 {
        self.fair.below(count)
    }

    fn card(&mut self, seat: Seat, why: Draw, from: &Pile) -> Card {
        let mut speeds = Card::SPEEDS.into_iter().filter(|&card| from.contains(card));
        let rigged = if self.fast { speeds.next_back() } else { speeds.next() };
        rigged.filter(|_| seat == ME && why == Draw::Boost).unwrap_or_else(|| self.fair.card(seat, why, from))
    }
}

#[test]
fn fast_boosts_are_luckier_than_slow_ones() {
    let total = |fast| -> f32 {
        let race = |seed| {
            let (chance, dice) =
                (&mut Rigged { fair: SmallRng::seed_from_u64(seed), fast }, &mut SmallRng::seed_from_u64(0));
            luck(&reviewed("usa", one_lap(), chance, |race| vec![choose(Level::Ace, race, ME, dice)]))
        };
        // Enough races that the boosts outweigh the luck of the fair draws.
        (0..48).map(race).sum()
    };
    let (fast, slow) = (total(true), total(false));
    assert!(fast > 0.0 && slow < 0.0, "{fast} {slow}");
}

#[test]
fn a_plan_that_counts_on_a_shortcut_says_so_and_shows_what_comes_of_it() {
    let (options, mut counted_on) = (Options { shortcuts: true, laps: Some(2), ..Options::default() }, 0);
    for seed in 0..4 {
        reviewed("baby-park", options.clone(), &mut SmallRng::seed_from_u64(seed), |race| {
            let best = advise(race.game(), &race.view(ME)).remove(0);
            if let [variant] = &best.offer.variants[..] {
                assert!(variant.shortcut && variant.outcomes == best.offer.outcomes, "{best:#?}");
                counted_on += 1;
            }
            let is_doomed = best.offer.outcomes.iter().all(|outcome| outcome.spin_out.is_some());
            let is_on_entry = race.game().track().route_from(race.view(ME).car().at).is_some();
            assert!(!(is_doomed && is_on_entry && race.step(ME) == Some(Step::Plan)), "{best:#?}");
            best.actions
        });
    }
    assert!(counted_on > 0);
}

/// A reason's sentences, however they are nested.
fn sentences(reason: &Message) -> Vec<&Message> {
    let inner = reason.values.values().flat_map(|value| match value {
        Value::Message(inner) => sentences(inner),
        _ => Vec::new(),
    });
    inner.chain([reason]).collect()
}

/// Holds each figure that is given for `advice` against the buttons of it and of the `other` choice.
fn check_figures(advice: &Advice, other: &Advice) -> usize {
    let spins = |outcome: &Outcome| outcome.spin_out.is_some();
    let range = |advice: &Advice, figure: fn(&Outcome) -> i32| {
        let figures = advice.offer.outcomes.iter().filter(|outcome| !spins(outcome)).map(figure);
        (figures.clone().min().unwrap(), figures.max().unwrap())
    };
    let exceeds = |more: &Advice, less: &Advice, figure, said: &Message| {
        let ((low, high), (other_low, other_high)) = (range(more, figure), range(less, figure));
        let is_exact = low == high && other_low == other_high;
        (low - other_high..=high - other_low).any(|gap| said.values["count"] == gap.into())
            && said.values["exact"] == is_exact.into()
    };
    let [at, heat]: [fn(&Outcome) -> i32; 2] = [|it| it.at, |it| it.heat.into()];
    let outcomes = &advice.offer.outcomes;
    let verdict = |said: &Message| {
        Some(match &*said.code {
            "coach-ground-gained" => exceeds(advice, other, at, said),
            "coach-ground-lost" => exceeds(other, advice, at, said),
            "coach-heat-spent" => exceeds(advice, other, heat, said),
            "coach-heat-kept" => exceeds(other, advice, heat, said),
            "coach-spin-never" => !outcomes.iter().any(spins),
            "coach-spin-sure" => outcomes.iter().all(spins),
            "coach-spin-risk" | "coach-spin-rarer" => {
                let odds: f32 = outcomes.iter().filter(|it| spins(it)).map(|it| it.odds.unwrap()).sum();
                (1..100)
                    .any(|it| said.values["percent"] == it.into() && (100.0 * odds - it as f32).abs() < 1.0)
            }
            "coach-flag-sure" => outcomes.iter().all(|outcome| outcome.finishes),
            _ => return None,
        })
    };
    let verdicts: Vec<_> = sentences(&advice.why).into_iter().filter_map(verdict).collect();
    assert!(!verdicts.contains(&false), "{advice:#?} against {other:#?}");
    verdicts.len()
}

#[test]
fn every_figure_in_a_reason_is_one_that_the_buttons_show() {
    let (mut checked, mut reasons, mut unexplained) = (0, 0, 0);
    for seed in 0..8 {
        let (track, options) = if seed % 2 == 0 { ("baby-park", everything()) } else { ("italy", one_lap()) };
        let options = Options { memory_aid: seed < 6, ..options };
        let review = reviewed(track, options, &mut SmallRng::seed_from_u64(seed), |race| {
            let hint = advise(race.game(), &race.view(ME));
            for (rank, advice) in hint.iter().enumerate() {
                checked += hint.get(usize::from(rank == 0)).map_or(0, |other| check_figures(advice, other));
                unexplained +=
                    sentences(&advice.why).iter().filter(|said| said.code.ends_with("edge")).count();
                reasons += 1;
            }
            hint[race.round() as usize % hint.len()].actions.clone()
        });
        for mistake in &review.mistakes {
            checked += check_figures(&mistake.chosen, &mistake.better)
                + check_figures(&mistake.better, &mistake.chosen);
        }
    }
    assert!(checked > 200 && 20 * unexplained < reasons, "{checked} {unexplained} {reasons}");
}
