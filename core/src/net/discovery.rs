//! The groups nearby.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::beacon::{Beacon, Flag};
use super::timing;

/// A small phone can show this many.
const MOST: usize = 12;

/// They stay in the order in which they were first seen, so that none jumps from under a finger.
#[derive(Default)]
pub struct ScanResults(Vec<ScanResult>);

pub struct ScanResult {
    pub beacon: Beacon,
    pub address: String,
    until: u64,
}

impl ScanResults {
    pub fn see(&mut self, mut beacon: Beacon, address: &str, now: u64) {
        if beacon.position.depth.is_none() {
            return;
        }
        // All of a tree's relays fly one flag, and one that is full says nothing of the rest.
        beacon.is_full &= !beacon.group.is_large;
        let result =
            ScanResult { beacon, address: address.into(), until: now + timing::FLAG_LISTED };
        match self.0.iter().position(|known| known.beacon.group.id == beacon.group.id) {
            Some(index) => self.0[index] = result,
            None if self.0.len() < MOST => self.0.push(result),
            None => {}
        }
    }

    pub fn forget_old(&mut self, now: u64) {
        self.0.retain(|result| now < result.until);
    }

    pub fn next_due(&self) -> Option<u64> {
        self.0.iter().map(|result| result.until).min()
    }

    pub fn iter(&self) -> impl Iterator<Item = &ScanResult> {
        self.0.iter()
    }

    pub fn find(&self, id: u32) -> Option<&ScanResult> {
        self.iter().find(|result| result.beacon.group.id == id)
    }

    /// How easily a child could take this flag for one nearby. The picture counts most.
    pub fn likeness(&self, flag: Flag) -> usize {
        let like = |other: Flag| match other.picture() == flag.picture() {
            true if other == flag => MOST,
            is_same => usize::from(is_same),
        };
        self.iter().map(|result| like(result.beacon.group.flag)).sum()
    }

    pub fn clearest_flag(&self, rng: &mut impl Rng) -> Flag {
        let least = Flag::all().map(|flag| self.likeness(flag)).min();
        let best: Vec<Flag> =
            Flag::all().filter(|&flag| Some(self.likeness(flag)) == least).collect();
        *best.choose(rng).expect("some flag is the least alike")
    }
}
