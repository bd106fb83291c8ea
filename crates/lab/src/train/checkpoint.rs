//! A run of training that was stopped on the way.

use std::io::BufRead;

use heatkart_bots::training::Brain;

use super::Training;

/// Enough to go on from. The examples that were being studied are left out: a few seconds bring new ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    pub training: Training,
    pub done: u64,
    pub brain: Brain,
}

impl Checkpoint {
    /// A line of JSON, and then the brain.
    pub fn to_bytes(&self) -> Vec<u8> {
        let heading = serde_json::to_vec(&(self.training, self.done)).expect("they are plain numbers");
        [&heading[..], b"\n", &self.brain.to_bytes()].concat()
    }

    /// None unless `bytes` come from [`Checkpoint::to_bytes`] of this version.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut heading = String::new();
        bytes.read_line(&mut heading).ok()?;
        let (training, done) = serde_json::from_str(&heading).ok()?;
        Some(Self { training, done, brain: Brain::from_bytes(bytes)? })
    }
}
