//! Keeping flips from flooding the log.
//!
//! Each spin-out adds Stress to a deck, and a flip passes over all of it. In a race with thousands of
//! spin-outs the log would grow with the square of its length, and say nothing more.

use heatkart_rules::{Event, Told};

/// Far more than a flip in an ordinary deck passes over.
const MOST_PASSED_OVER: usize = 20;

/// Tells a very long flip by the Speed card that ends it.
pub(super) fn shorten(told: &[Told]) -> impl Iterator<Item = Told> {
    let in_search =
        |told: &Told| is_passed_over(told) || matches!(told, Told::Event(Event::Reshuffled { .. }));
    told.chunk_by(move |one, next| in_search(one) && in_search(next)).flat_map(|search| {
        search.iter().copied().filter(move |told| search.len() <= MOST_PASSED_OVER || !is_passed_over(told))
    })
}

fn is_passed_over(told: &Told) -> bool {
    matches!(told, Told::Event(Event::Flipped { card, .. }) if !card.is_speed())
}

#[cfg(test)]
mod tests {
    use heatkart_rules::{Draw, Seat};

    use super::*;

    fn flipped(card: &str) -> Told {
        Told::Event(Event::Flipped { seat: Seat(0), card: card.parse().unwrap(), why: Draw::Flip })
    }

    #[test]
    fn an_ordinary_flip_is_told_whole_and_a_very_long_one_by_its_end() {
        let ordinary = [vec![flipped("S"); MOST_PASSED_OVER], vec![flipped("2")]].concat();
        let reshuffled = Told::Event(Event::Reshuffled { seat: Seat(0) });
        let long = [vec![flipped("S"); 300], vec![reshuffled, flipped("H"), flipped("3")]].concat();
        let told: Vec<_> = shorten(&[&ordinary[..], &long].concat()).collect();
        assert_eq!(told, [&ordinary[..], &[reshuffled, flipped("3")]].concat());
    }
}
