//! Unguessable names: of tables, devices and seats' keys.

use rand::CryptoRng;
use rand::seq::IndexedRandom;
use sha2::{Digest, Sha256};

/// Five bits a letter, and none that is easily misread.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

fn random(letters: usize, dice: &mut impl CryptoRng) -> String {
    (0..letters).filter_map(|_| ALPHABET.choose(dice)).map(|&letter| char::from(letter)).collect()
}

/// 60 bits: an online table's id is its invitation.
pub fn table_id(dice: &mut impl CryptoRng) -> String {
    random(12, dice)
}

/// 130 bits.
pub fn token(dice: &mut impl CryptoRng) -> String {
    random(26, dice)
}

/// Compares in a time that says nothing of the secret.
pub fn matches(secret: &str, given: &str) -> bool {
    Sha256::digest(secret) == Sha256::digest(given)
}
