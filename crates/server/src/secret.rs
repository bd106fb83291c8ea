//! Unguessable names: of devices, tables and seats' keys.

use std::fmt;
use std::net::IpAddr;

use rand::seq::IndexedRandom;
use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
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

/// A hash of a token or of a link's code, so that the database holds neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint(Device);

impl Fingerprint {
    pub fn of(secret: &str) -> Self {
        let hash = Sha256::digest(secret);
        Self(Device::from_bytes(*hash.first_chunk().expect("SHA-256 has 32 bytes")))
    }

    pub fn of_token(token: &str) -> Option<Self> {
        let sound = (20..=128).contains(&token.len()) && token.bytes().all(|byte| byte.is_ascii_graphic());
        sound.then(|| Self::of(token))
    }

    /// What the token acts as until it is linked to another.
    pub fn own_device(self) -> Device {
        self.0
    }
}

/// Who seats and saved work belong to: a browser or a program, with all that are linked to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Device([u64; 2]);

impl Device {
    /// Whoever runs the server on this data folder. No token hashes to it.
    pub const OPERATOR: Self = Self([0, 0]);

    /// One that has nothing.
    pub fn unheard_of() -> Self {
        Self(rand::random())
    }

    /// Those who bring no token count as one for each address. No token has a space, so none is the same.
    pub fn nameless(address: IpAddr) -> Self {
        Fingerprint::of(&format!("from {address}")).own_device()
    }

    /// The token that it began as, if there is one.
    pub fn first_token(self) -> Option<Fingerprint> {
        (self != Self::OPERATOR).then_some(Fingerprint(self))
    }

    fn from_bytes(bytes: [u8; 16]) -> Self {
        let number = u128::from_be_bytes(bytes);
        Self([(number >> 64) as u64, number as u64])
    }
}

/// The name that the operator's commands use. It gives no access.
impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::OPERATOR { f.pad("operator") } else { f.pad(&format!("{:016x}", self.0[0])) }
    }
}

impl ToSql for Device {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.map(u64::to_be_bytes).concat().into())
    }
}

impl FromSql for Device {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        FromSql::column_result(value).map(Self::from_bytes)
    }
}

impl ToSql for Fingerprint {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Fingerprint {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Device::column_result(value).map(Self)
    }
}
