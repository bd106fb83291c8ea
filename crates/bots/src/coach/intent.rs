//! What a plan is for. One that counts on an item or a shortcut looks reckless until that is said.

use std::sync::Arc;

use heatkart_rules::{Action, Alternative, Game, Offer, Step, View};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::study::seen_in;
use super::weigh;

/// The deals of the flips that a plan is rehearsed with.
const REHEARSALS: u64 = 5;

/// `offer` with only the variant that the coach means to follow, if any, and with that variant's outcomes.
pub(super) fn as_intended(game: &Arc<Game>, view: &View, offer: &Offer) -> Offer {
    let rehearsals = if offer.variants.is_empty() { 0 } else { REHEARSALS };
    let followed: Vec<_> = (0..rehearsals).map(|seed| rehearse(game, view, offer, seed)).collect();
    let times = |variant: &&Option<&Alternative>| followed.iter().filter(|other| other == variant).count();
    let usual = followed.iter().max_by_key(times).copied().flatten();
    let outcomes = usual.map_or(&offer.outcomes, |variant| &variant.outcomes).clone();
    Offer { outcomes, variants: usual.into_iter().cloned().collect(), ..offer.clone() }
}

/// Plays a plan as far as its move, and finds the variant that the best choices on the way amount to.
fn rehearse<'a>(game: &Arc<Game>, view: &View, offer: &'a Offer, seed: u64) -> Option<&'a Alternative> {
    let (seat, mut race, luck) =
        (view.mine.seat, view.rehearsal(game)?, &mut ChaCha8Rng::seed_from_u64(seed));
    let (mut action, mut used, mut printed, mut takes_shortcut) = (offer.action, None, None, false);
    loop {
        race.apply(seat, action, luck, &mut ()).ok()?;
        if !matches!(race.step(seat), Some(Step::Item | Step::Drive)) {
            break;
        }
        action = weigh(game, &seen_in(&race, view)).first()?.path[0];
        match action {
            Action::Use { item } => used = Some(item),
            Action::Drive { speed, shortcut } => (printed, takes_shortcut) = (Some(speed), shortcut),
            _ => {}
        }
    }
    // A choice that changes no outcome, such as a shell, has no variant of its own.
    let used = used.filter(|_| offer.variants.iter().any(|variant| variant.item == used));
    let printed = printed.filter(|_| offer.variants.iter().any(|variant| variant.speed == printed));
    offer.variants.iter().find(|it| (it.item, it.speed, it.shortcut) == (used, printed, takes_shortcut))
}
