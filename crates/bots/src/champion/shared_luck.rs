//! Luck that falls alike whatever is chosen, so that two playouts differ by the choice and little else.

use heatkart_rules::{Card, Chance, Draw, Pile, Seat};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// Each car's flips and its draws have a stream of their own, which one more flip elsewhere does not shift.
#[derive(Clone)]
pub(super) struct SharedLuck {
    cars: Vec<[ChaCha8Rng; 2]>,
    pub other: ChaCha8Rng,
}

impl SharedLuck {
    pub fn new(cars: usize, rng: &mut ChaCha8Rng) -> Self {
        let mut stream = || ChaCha8Rng::from_rng(rng);
        Self { cars: (0..cars).map(|_| [stream(), stream()]).collect(), other: stream() }
    }
}

impl Chance for SharedLuck {
    fn below(&mut self, count: u32) -> u32 {
        self.other.below(count)
    }

    fn card(&mut self, seat: Seat, why: Draw, from: &Pile) -> Card {
        self.cars[seat.index()][usize::from(why == Draw::Refill)].card(seat, why, from)
    }

    fn legend_speed(&mut self, seat: Seat, from: &[u8]) -> u8 {
        self.cars[seat.index()][0].legend_speed(seat, from)
    }
}
