use super::*;

/// The same race, but for everything that `viewer` may not see.
fn with_other_secrets(race: &Race, viewer: Seat, rng: &mut SmallRng) -> Race {
    let mut twin = race.clone();
    let state = &mut twin.state;
    let holdable: Vec<_> = race.game.ruleset().items().iter().filter(|rule| rule.collect.is_none()).collect();
    for (_, car) in Seat::all(MAX_CARS).zip(&mut state.cars).filter(|&(seat, _)| seat != viewer) {
        // Plans that are kept let the two races run on together past the reveal.
        let plan = car.plan.unwrap_or(Plan::EMPTY);
        let kept = if plan.contains(&Card::HEAT) || rng.random_bool(0.7) { plan } else { Plan::EMPTY };
        let cards = &mut car.cards;
        kept.iter().for_each(|&card| _ = cards.hand.remove(card, 1));
        let mut all: Vec<Card> =
            cards.hand.iter().chain(cards.deck.iter()).chain(cards.discard.iter()).collect();
        all.shuffle(rng);
        for pile in [&mut cards.hand, &mut cards.deck, &mut cards.discard] {
            *pile = all.drain(..pile.len() as usize).collect();
        }
        cards.hand.extend(kept.iter().copied());
        if car.plan.is_some() && kept != plan {
            car.plan = Plan::new(cards.hand.iter().take(plan.len()));
        }
        if let Some(token) = car.kit.item.as_mut().filter(|_| car.kit.used == 0) {
            token.item = holdable.choose(rng).unwrap().id;
        }
        if let Some(legend) = &mut car.legend {
            legend.left.shuffle(rng);
        }
    }
    for pile in &mut state.items.face_down {
        for (_, count) in std::mem::take(&mut pile.0) {
            pile.add(race.game.ruleset().items().choose(rng).unwrap().id, count.min(3));
        }
    }
    for supply in [&mut state.sponsors, &mut state.draft.supply] {
        supply.deck =
            supply.deck.iter().map(|_| supply.deck.nth(rng.random_range(0..supply.deck.len()))).collect();
    }
    twin
}

/// Whether the rules show `viewer` something here that was hidden from it.
fn is_a_reveal(told: Told, viewer: Seat) -> bool {
    match told {
        Told::Event(Event::Flipped { seat, .. } | Event::Revealed { seat, .. }) => seat != viewer,
        Told::Event(Event::Shifted { .. }) => false,
        Told::Event(Event::ItemUsed { .. } | Event::CardUnpaid { .. } | Event::HeatLost { .. }) => true,
        // Paying for a card shows whether the hand or the discard pile holds Heat.
        Told::Event(Event::Cooled { seat, .. } | Event::Supercooled { seat, .. }) => seat != viewer,
        Told::Event(event) => event.reveals(),
        Told::Secret { secret: Secret::Drew { card }, .. } => card.is_sponsor(),
        Told::Secret { secret: Secret::GotItem { .. }, .. } => true,
    }
}

/// Whether an onlooker could not tell the two actions apart.
fn look_alike(a: Action, b: Action) -> bool {
    match (a, b) {
        (Action::Plan { cards: a }, Action::Plan { cards: b }) => a.len() == b.len(),
        (Action::Discard { .. }, Action::Discard { .. })
        | (Action::Salvage { .. }, Action::Salvage { .. }) => true,
        _ => a == b,
    }
}

/// Plays both races alike until something hidden is shown, and says how many actions that took.
fn run_together(mut races: [Race; 2], viewer: Seat, rng: &mut SmallRng) -> usize {
    for taken in 0.. {
        let views = races.each_ref().map(|race| race.view(viewer));
        assert_eq!(views[0], views[1]);
        assert_eq!(races[0].actions(viewer), races[1].actions(viewer));
        if taken == 0 {
            assert_eq!(Prompt::new(races[0].game(), &views[0]), Prompt::new(races[1].game(), &views[1]));
        }
        assert_eq!(races[0].due(), races[1].due());
        let Some(seat) = races[0].due().choose(rng) else { return taken };
        assert_eq!(races[0].step(seat), races[1].step(seat), "the stops do not depend on secrets");

        let action = *races[0].actions(seat).choose(rng).unwrap();
        let alike = races[1].actions(seat).into_iter().filter(|&other| look_alike(action, other));
        let Some(other) = alike.max_by_key(|&other| other == action) else { return taken };
        let (luck, mut actions) = (SmallRng::from_rng(rng), [action, other].into_iter());
        let [first, second] = races.each_mut().map(|race| {
            let mut told = Vec::new();
            race.apply(seat, actions.next().unwrap(), &mut luck.clone(), &mut told).unwrap();
            told.retain(|told| told.reaches(viewer));
            told
        });
        // The sizes of the piles show which one lost a card, and so does the draw that follows at once.
        let mut alike_so_far = first.iter().zip(&second).take_while(|(a, b)| a == b);
        if alike_so_far.any(|(told, _)| matches!(told, Told::Event(Event::HeatLost { .. }))) {
            return taken;
        }
        if let Some((&a, &b)) = first.iter().zip(&second).find(|(a, b)| a != b) {
            assert!(is_a_reveal(a, viewer) || is_a_reveal(b, viewer), "{a:?} against {b:?}");
            return taken;
        }
        // These show a new market, or other Legends' speeds.
        let shows_more =
            |told: &Told| matches!(told, Told::Event(Event::MarketDealt { .. } | Event::LegendPaced { .. }));
        if first.iter().any(shows_more) {
            return taken;
        }
        assert_eq!(first.len(), second.len());
    }
    unreachable!()
}

#[test]
fn races_that_differ_only_in_secrets_give_a_seat_equal_views_events_and_previews() {
    let (mut twins, mut actions) = (0, 0);
    for seed in seeds(60) {
        Run::new(seed).play(|run, due| {
            if run.rng.random_bool(0.04) {
                let anyone = Seat::all(run.race.state.cars.len()).choose(&mut run.rng).unwrap();
                let viewer = if run.rng.random() { due } else { anyone };
                let twin = with_other_secrets(&run.race, viewer, &mut run.rng);
                twins += usize::from(twin != run.race);
                actions += run_together([run.race.clone(), twin], viewer, &mut run.rng);
            }
        });
    }
    assert!(twins > 1000 && actions > 2 * twins, "{twins} twins ran together for {actions} actions");
}

#[test]
fn without_the_memory_aid_a_seat_cannot_tell_its_deck_from_its_discard_pile() {
    let mut compared = 0;
    for seed in seeds(60) {
        Run::new(seed).play(|run, seat| {
            let view = run.race.view(seat);
            if matches!(view.mine.piles, Piles::Counted { .. }) || !run.rng.random_bool(0.1) {
                return;
            }
            let mut twin = run.race.clone();
            let cards = &mut twin.state.cars[seat].cards;
            let mut all: Vec<Card> = cards.deck.iter().chain(cards.discard.iter()).collect();
            all.shuffle(&mut run.rng);
            cards.deck = all.drain(..cards.deck.len() as usize).collect();
            cards.discard = all.into_iter().collect();
            assert_eq!(twin.view(seat), view);
            let prompt = Prompt::new(twin.game(), &view).unwrap();
            assert!(
                prompt.offers.iter().flat_map(|offer| &offer.outcomes).all(|outcome| outcome.odds.is_none())
            );
            compared += 1;
        });
    }
    assert!(compared > 100);
}
