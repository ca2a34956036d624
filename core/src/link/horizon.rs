//! The flags nearby.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Context;
use super::beacon::{Beacon, Flag, Perch};
use super::line::Porter;

/// For this long a new flag gives way to a like one that was raised at the same moment.
pub const GIVES_WAY_MS: u64 = 3000;
const FORGOTTEN_AFTER_MS: u64 = 6000;
/// As many as a small phone can show.
const MOST: usize = 12;

/// In the order in which they were first seen, so that none jumps from under a finger.
#[derive(Default)]
pub struct Horizon(Vec<Sighting>);

pub struct Sighting {
    pub beacon: Beacon,
    pub address: String,
    until: u64,
}

impl Horizon {
    pub fn see(&mut self, beacon: Beacon, address: &str, now: u64) {
        let beacon = match beacon.perch {
            Some(Perch { depth: None, .. }) => return,
            // All of a class's relays fly one flag, and one that is full says nothing of the rest.
            Some(_) => Beacon { is_full: false, perch: Some(Perch::default()), ..beacon },
            None => beacon,
        };
        let sighting =
            Sighting { beacon, address: address.into(), until: now + FORGOTTEN_AFTER_MS };
        match self.0.iter().position(|known| known.beacon.crew == beacon.crew) {
            Some(index) => self.0[index] = sighting,
            None if self.0.len() < MOST => self.0.push(sighting),
            None => {}
        }
    }

    pub fn forget_old(&mut self, now: u64) {
        self.0.retain(|sighting| now < sighting.until);
    }

    pub fn next_due(&self) -> Option<u64> {
        self.0.iter().map(|sighting| sighting.until).min()
    }

    pub fn beacons(&self) -> impl Iterator<Item = Beacon> {
        self.0.iter().map(|sighting| sighting.beacon)
    }

    pub fn find(&self, crew: u32) -> Option<&Sighting> {
        self.0.iter().find(|sighting| sighting.beacon.crew == crew)
    }

    /// How easily a child could take this flag for one nearby. The picture counts most.
    fn likeness(&self, flag: Flag) -> usize {
        let like = |other: Flag| match other.picture() == flag.picture() {
            true if other.colour == flag.colour => MOST,
            is_same => usize::from(is_same),
        };
        self.beacons().map(|beacon| like(beacon.flag)).sum()
    }

    /// Notes another crew's advert. If that has the porter's picture, it changes the porter's flag for
    /// one that is less like those nearby, and tells so. Older sightings may have given way already.
    pub fn give_way(
        &mut self,
        porter: &mut Porter,
        (beacon, address): (&str, &str),
        context: &mut Context,
    ) -> bool {
        let Some(beacon) = Beacon::parse(beacon).filter(|beacon| beacon.crew != porter.crew) else {
            return false;
        };
        // Two who both gave way at once would clash again. So one first leaves it to the other.
        let is_our_turn = porter.crew < beacon.crew
            || self.find(beacon.crew).is_some_and(|known| known.beacon.flag == beacon.flag);
        self.see(beacon, address, context.now);
        let clearest = self.clearest_flag(context.rng);
        let gives_way = is_our_turn
            && beacon.flag.picture() == porter.flag.picture()
            && self.likeness(clearest) < self.likeness(porter.flag);
        if gives_way {
            porter.flag = clearest;
        }
        gives_way
    }

    pub fn clearest_flag(&self, rng: &mut impl Rng) -> Flag {
        let least = Flag::all().map(|flag| self.likeness(flag)).min();
        let best: Vec<Flag> =
            Flag::all().filter(|&flag| Some(self.likeness(flag)) == least).collect();
        *best.choose(rng).expect("some flag is the least alike")
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::pirate::Colour;
    use crate::throw::Generator;

    #[test]
    fn with_every_picture_in_sight_a_new_flag_takes_another_colour() {
        let mut horizon = Horizon::default();
        for (crew, flag) in (0..).zip(Flag::all().filter(|flag| flag.colour == Colour::Red)) {
            horizon.see(Beacon { crew, flag, is_full: false, perch: None }, "", 0);
        }
        let rng = &mut Generator::seed_from_u64(1);
        assert!((0..30).all(|_| horizon.clearest_flag(rng).colour != Colour::Red));
    }
}
