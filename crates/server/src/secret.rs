//! Unguessable names: of devices, tables and seats' keys.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Five bits a letter, and none that is easily misread.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

fn random(letters: usize) -> String {
    let mut rng = rand::rng();
    (0..letters).filter_map(|_| ALPHABET.choose(&mut rng)).map(|&letter| char::from(letter)).collect()
}

/// 60 bits: an online table's id is its invitation.
pub(crate) fn table_id() -> String {
    random(12)
}

/// 130 bits.
pub(crate) fn token() -> String {
    random(26)
}

/// Compares in a time that says nothing of the secret.
pub(crate) fn matches(secret: &str, given: &str) -> bool {
    Sha256::digest(secret) == Sha256::digest(given)
}

/// A browser or a program, known by a hash of its token, so that the database holds no cookie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Device([u64; 2]);

impl Device {
    /// Whoever runs the server on this data folder. No token hashes to it.
    pub const OPERATOR: Self = Self([0, 0]);

    pub fn from_token(token: &str) -> Option<Self> {
        let sound = (20..=128).contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_graphic());
        let hash = Sha256::digest(token);
        let (words, _) = hash.as_chunks();
        sound.then(|| Self([u64::from_be_bytes(words[0]), u64::from_be_bytes(words[1])]))
    }
}

impl rusqlite::ToSql for Device {
    fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
        Ok(self.0.map(u64::to_be_bytes).concat().into())
    }
}
