use super::*;

/// Takes the offer in the real race, declines all else but cooldown, and says where the car stopped and what it paid.
fn take(mut race: Race, seat: Seat, offer: &Offer, rng: &mut SmallRng) -> (i32, u16, bool) {
    let (mut told, mut at) = (Vec::new(), race.state.cars[seat].at);
    for &action in &offer.path {
        race.apply(seat, action, rng, &mut told).unwrap();
    }
    if let Some(discards) = &offer.discards {
        let cards = discards.cards.iter().take(discards.most.into()).map(|&card| Action::Discard { card });
        cards.chain([Action::Pass]).for_each(|action| race.apply(seat, action, rng, &mut told).unwrap());
    }
    let is_end = |told: &Told| matches!(told, Told::Event(Event::TurnEnded { .. }));
    while !told.iter().any(is_end) {
        let actions = race.actions(seat);
        let cooling = actions.iter().rfind(|action| matches!(action, Action::Cool { .. }));
        let action =
            *cooling.or(actions.iter().find(|&&action| action == Action::Pass)).unwrap_or(&actions[0]);
        let action = safe_drive(&race, seat).unwrap_or(action);
        race.apply(seat, action, rng, &mut told).unwrap();
    }
    let (mut paid, mut spun) = (0, false);
    for told in told.iter().take_while(|told| !is_end(told)) {
        match *told {
            Told::Event(Event::Moved { why: Move::SpinOut, .. }) => spun = true,
            Told::Event(Event::Moved { to, .. }) => at = to,
            Told::Event(Event::HeatPaid { heat, .. } | Event::CornerTaken { heat, .. }) => paid += heat,
            _ => {}
        }
    }
    (at, paid, spun)
}

fn safe_drive(race: &Race, seat: Seat) -> Option<Action> {
    (race.step(seat) == Some(Step::Drive)).then_some(())?;
    let offers = Prompt::new(race.game(), &race.view(seat))?.offers;
    let holds = |offer: &&Offer| offer.outcomes.iter().all(|outcome| outcome.spin_out.is_none());
    offers.iter().find(holds).map(|offer| offer.action)
}

#[test]
fn a_sequel_offers_what_the_driver_would_be_offered_a_click_later() {
    let mut compared = 0;
    for seed in seeds(60) {
        Run::new(seed).play(|run, seat| {
            if !matches!(run.race.step(seat), Some(Step::Item | Step::Drive)) {
                return;
            }
            let prompt = |race: &Race| Prompt::new(race.game(), &race.view(seat)).unwrap();
            let Some(sequel) = prompt(&run.race).sequel else { return };
            let (mut race, mut taken) = (run.race.clone(), Vec::new());
            let mut next = Some(sequel.offers[0].path[0]);
            while let Some(action) = next {
                race.apply(seat, action, &mut run.rng, &mut ()).unwrap();
                taken.push(action);
                next = race.forced(seat);
            }
            let later = prompt(&race);
            let buttons = |prompt: &Prompt, before: &[Action]| -> Vec<_> {
                let button = |it: &Offer| (it.action, [before, &it.path].concat());
                prompt.offers.iter().map(button).collect()
            };
            assert_eq!((sequel.step, &sequel.barred), (later.step, &later.barred), "seed {seed}");
            assert_eq!(buttons(&sequel, &[]), buttons(&later, &taken), "seed {seed}");
            for offer in &sequel.offers {
                let real = take(run.race.clone(), seat, offer, &mut run.rng);
                let foreseen = |it: &Outcome| (it.at, it.heat, it.spin_out.is_some()) == real;
                assert!(offer.outcomes.iter().any(foreseen), "seed {seed}: {real:?} is not in {offer:?}");
            }
            compared += 1;
        });
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn every_offer_is_accepted_and_ends_in_one_of_its_outcomes() {
    let mut compared = 0;
    for seed in seeds(60) {
        Run::new(seed).play(|run, seat| {
            if !run.rng.random_bool(0.1) {
                return;
            }
            let (race, rng) = (&run.race, &mut run.rng);
            let prompt = Prompt::new(race.game(), &race.view(seat)).unwrap();
            assert!(!prompt.offers.is_empty(), "there is always a way forward");
            for offer in
                prompt.offers.iter().chain(prompt.cooling.iter().flat_map(|cooling| &cooling.declined))
            {
                let ends_discards = (prompt.step, offer.action) == (Step::Discard, Action::Pass);
                assert_eq!(offer.path.is_empty(), ends_discards, "seed {seed}: {offer:?}");
                let mut real = race.clone();
                offer.path.iter().for_each(|&action| real.apply(seat, action, rng, &mut ()).unwrap());
            }
            for ending in &prompt.endings {
                let [only] = ending.outcomes[..] else { panic!("seed {seed}: {ending:?}") };
                assert_eq!(take(race.clone(), seat, ending, rng), (only.at, only.heat, false), "seed {seed}");
            }
            // A plan's outcomes are certain only for a car that nobody moves before.
            let alone = race.state.order[..] == [seat];
            for offer in prompt.offers.iter().filter(|offer| !offer.outcomes.is_empty()) {
                let odds: Option<f32> = offer.outcomes.iter().map(|outcome| outcome.odds).sum();
                let may_lack_odds =
                    !race.game.options().memory_aid || offer.outcomes.iter().any(|outcome| outcome.unpaid);
                assert!(odds.map_or(may_lack_odds, |odds| (odds - 1.0).abs() < 1e-4));
                if prompt.step != Step::Plan || alone {
                    let real = take(race.clone(), seat, offer, rng);
                    let foreseen =
                        |outcome: &Outcome| (outcome.at, outcome.heat, outcome.spin_out.is_some()) == real;
                    assert!(offer.outcomes.iter().any(foreseen), "seed {seed}: {real:?} is not in {offer:?}");
                    compared += 1;
                }
            }
        });
    }
    assert!(compared > 1000);
}
