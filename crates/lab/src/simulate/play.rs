//! The loop that plays one race, for simulation and training alike.

use heatkart_rules::{Action, Race, Seat, Sink, View};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

/// The generator of race `number` in the series that `seed` names.
pub(crate) fn race_rng(seed: u64, number: u64) -> SmallRng {
    let series: u64 = SmallRng::seed_from_u64(seed).random();
    SmallRng::seed_from_u64(series.wrapping_add(number))
}

/// Plays until the race is over or overdue. `choose` gets a seat's view on demand, since it often needs none.
pub(crate) fn play<E>(
    race: &mut Race,
    luck: &mut SmallRng,
    sink: &mut impl Sink,
    mut choose: impl FnMut(Seat, &dyn Fn() -> View, &[Action]) -> Result<Action, E>,
) -> Result<(), E> {
    let mut legal = Vec::new();
    while let Some(seat) = race.due().first().filter(|_| !race.is_overdue()) {
        race.list_actions(seat, &mut legal);
        let action = choose(seat, &|| race.aided_view(seat), &legal)?;
        race.apply(seat, action, luck, sink).expect("drivers choose among the legal actions");
    }
    Ok(())
}
