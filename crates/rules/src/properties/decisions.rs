use super::*;

/// Any action at all, mostly with small numbers so that some are nearly legal.
fn any_action(race: &Race, rng: &mut SmallRng) -> Action {
    let card = |rng: &mut SmallRng| {
        if rng.random() { Card::all().take(8).choose(rng) } else { Card::all().choose(rng) }.unwrap()
    };
    let number = if rng.random_bool(0.9) { rng.random_range(0..8) } else { rng.random() };
    let (shortcut, seat) = (rng.random::<bool>(), Seat(number));
    let target = rng.random_bool(0.7).then_some(seat);
    let held = race.state.car().kit.usable(&race.game).filter(|_| rng.random());
    let spend = held.or(race.game.ruleset().items().choose(rng)).unwrap().spend();
    let item = ItemUse {
        spend: if rng.random_bool(0.1) { Spend::Block } else { spend },
        target: target.filter(|_| rng.random()).into(),
        bonus: (number * u8::from(rng.random::<bool>())).into(),
        shortcut: shortcut.into(),
        take_hit: rng.random_bool(0.2).into(),
    };
    let cards = crate::Plan::new((0..number % 5).map(|_| card(rng))).unwrap();
    let (give, card) = (card(rng), card(rng));
    use Action::*;
    #[rustfmt::skip]
    let actions = [
        Pick { card }, GiveUp { card }, Swap { give, take: card }, Consult { more: shortcut }, Mulligan, Plan { cards }, Plan { cards }, TakeBack,
        Use { item }, Keep { card }, Drive { speed: number, shortcut }, Adrenaline, Boost,
        Cool { count: number }, Reduce { count: number }, Supercool { count: number }, Scrap, Salvage { card },
        Direct { card }, Accelerate, Draft, Sweep, Slipstream { distance: number }, SpinBoost { past: seat },
        Drop { space: number.into() }, Refresh { card }, Discard { card }, Pass,
    ];
    *actions.choose(rng).unwrap()
}

#[test]
fn every_listed_action_is_accepted_and_listed_once() {
    for seed in seeds(40) {
        Run::new(seed).play(|run, seat| {
            let actions = run.race.actions(seat);
            assert_eq!(actions.iter().collect::<std::collections::HashSet<_>>().len(), actions.len());
            for action in actions {
                assert_eq!(run.race.clone().apply(seat, action, &mut run.rng, &mut ()), Ok(()), "{action:?}");
            }
        });
    }
}

#[test]
fn an_action_that_is_not_listed_is_refused_and_changes_nothing() {
    for seed in seeds(40) {
        Run::new(seed).play(|run, due| {
            let (before, told) = (run.race.clone(), run.told.len());
            for _ in 0..12 {
                let seat = if run.rng.random_bool(0.8) { due } else { Seat(run.rng.random_range(0..20)) };
                let action = any_action(&run.race, &mut run.rng);
                if !run.race.actions(seat).contains(&action) {
                    let mut luck = run.rng.clone();
                    assert!(run.race.apply(seat, action, &mut luck, &mut run.told).is_err(), "{action:?}");
                    assert_eq!(luck, run.rng);
                }
            }
            assert!(run.race == before && run.told.len() == told);
        });
    }
}

#[test]
fn one_seed_gives_one_race() {
    for seed in seeds(40) {
        let [first, second] = [seed; 2].map(|seed| Run::new(seed).play(|_, _| {}));
        assert!(first.told == second.told && first.race == second.race, "seed {seed}");
        assert_ne!(first.told, Run::new(seed + 1).play(|_, _| {}).told);
    }
}

#[test]
fn a_stored_race_comes_back_the_same() {
    for seed in seeds(30) {
        Run::new(seed).play(|run, _| {
            if run.rng.random_bool(0.02) {
                let text = serde_json::to_string(&(run.race.game(), run.race.state())).unwrap();
                let (game, state) = serde_json::from_str(&text).unwrap();
                assert_eq!(Race::resume(game, state), run.race);
            }
        });
    }
}

#[test]
fn a_race_sampled_from_a_view_looks_the_same_and_can_be_played_out() {
    for seed in seeds(30) {
        Run::new(seed).play(|run, seat| {
            if !run.rng.random_bool(0.02) {
                return;
            }
            let view = run.race.aided_view(seat);
            let race = view.sample(run.race.game(), &mut run.rng).unwrap();
            assert_eq!(race.actions(seat), run.race.actions(seat));
            assert_eq!(race.mine(seat, true), view.mine);
            if run.rng.random_bool(0.1) {
                Run { race, told: Vec::new(), rng: run.rng.clone() }.play(|_, _| {});
            }
        });
    }
}
