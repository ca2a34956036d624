//! Picks a parent in a tree from the beacons in sight.

use rand::Rng;
use rand::seq::SliceRandom;

use super::DEEPEST;
use crate::net::beacon::Beacon;
use crate::net::timing;

const MOST_SIGHTINGS: usize = 128;

#[derive(Default)]
pub struct ParentSelection {
    /// Any device holds more links than this.
    few_links: u8,
    /// When it began to look, unless it has a place.
    since: Option<u64>,
    sightings: Vec<Sighting>,
    avoided: Vec<Sighting>,
    picks_from: u64,
    /// Having made way at a device of some depth, it leaves that level to relays until some time.
    yields: (u8, u64),
    tree_seen_until: u64,
    /// Until then, another relay is known to be looking too.
    rival_seen_until: u64,
    /// A device that held this many links didn't answer. Nothing else tells that it can't hold more.
    limit: Option<u8>,
    /// Whether the latest pick was already at that limit.
    took_a_chance: bool,
}

struct Sighting {
    address: String,
    /// It has a depth here only if it has room.
    depth: Option<u8>,
    links: u8,
    until: u64,
}

/// What the device that is looking can do and has to carry.
#[derive(Clone, Copy)]
pub struct Needs {
    pub can_relay: bool,
    pub is_returning: bool,
    /// A relay's last depth, if it still has devices behind it. They must not sink.
    pub carries_from: Option<u8>,
}

impl ParentSelection {
    pub fn new(few_links: u8) -> Self {
        Self { few_links, ..Self::default() }
    }

    pub fn begin(&mut self, now: u64) {
        self.since.get_or_insert(now);
    }

    pub fn end(&mut self) {
        (self.since, self.sightings) = (None, Vec::new());
    }

    pub fn has_looked_for(&self, ms: u64, now: u64) -> bool {
        self.since.is_some_and(|since| now >= since + ms)
    }

    /// Whether any device in sight has a way to the host, with or without room.
    pub fn sees_tree(&self, now: u64) -> bool {
        now < self.tree_seen_until
    }

    pub fn is_stranded(&self, now: u64) -> bool {
        self.has_looked_for(timing::STRANDED, now) && self.sees_tree(now)
    }

    pub fn see(&mut self, beacon: Beacon, address: &str, now: u64) {
        if self.since.is_none() {
            return;
        }
        let position = beacon.position;
        self.sightings.retain(|sighting| now < sighting.until && sighting.address != address);
        if now > self.picks_from + timing::GATHER_BEACONS
            && self.sightings.iter().all(|other| other.depth.is_none())
        {
            self.picks_from = now + timing::GATHER_BEACONS;
        }
        if position.depth.is_some() {
            self.tree_seen_until = now + timing::BEACON_FRESH;
        } else {
            self.rival_seen_until = now + timing::BEACON_FRESH;
        }
        let depth = position.depth.filter(|&depth| depth < DEEPEST && !beacon.is_full);
        let sighting = Sighting {
            address: address.into(),
            depth,
            links: position.links,
            until: now + timing::BEACON_FRESH,
        };
        self.sightings.extend((self.sightings.len() < MOST_SIGHTINGS).then_some(sighting));
    }

    /// Whether others have taken the places there meanwhile.
    pub fn has_filled(&self, address: &str) -> bool {
        self.sighting(address).is_some_and(|sighting| {
            sighting.depth.is_none() || (self.is_doubtful(sighting) && !self.took_a_chance)
        })
    }

    /// It is tried again only later, or when it has fewer links.
    pub fn avoid(&mut self, address: &str, was_silent: bool, now: u64) {
        let links = self.sighting(address).map_or(0, |sighting| sighting.links);
        if was_silent && links > self.few_links {
            self.limit = Some(self.limit.map_or(links, |limit| limit.min(links)));
        }
        self.avoided.retain(|avoided| now < avoided.until);
        let until = now + if was_silent { timing::AVOID_SILENT } else { timing::AVOID_FAILED };
        self.avoided.push(Sighting { address: address.into(), depth: None, links, until });
    }

    pub fn make_way(&mut self, depth: u8, now: u64) {
        self.yields = (depth, now + timing::EVICTED_WAITS);
    }

    /// The nearest to the host. Among equals it is left to chance, so that a crowd spreads out.
    pub fn pick(&mut self, needs: Needs, now: u64, rng: &mut impl Rng) -> Option<String> {
        self.sightings.shuffle(rng);
        let open = self
            .sightings
            .iter()
            .filter(|sighting| now < sighting.until && !self.avoids(sighting, now));
        let ranked = open.filter_map(|sighting| {
            let depth =
                sighting.depth.filter(|&depth| needs.carries_from.is_none_or(|own| depth < own))?;
            (depth > self.yields.0 || now >= self.yields.1).then_some(())?;
            Some(((self.is_doubtful(sighting), depth == 0 && !needs.can_relay, depth), sighting))
        });
        let ((is_doubtful, _, depth), best) = ranked.min_by_key(|&(rank, _)| rank)?;
        let is_in_the_way = !needs.can_relay && !needs.is_returning && now < self.rival_seen_until;
        let patience = match depth {
            0 | 1 if is_in_the_way => timing::LEAF_LETS_RELAYS_PASS,
            _ if is_doubtful => timing::STRANDED,
            0 if !needs.can_relay => timing::LEAF_WAITS,
            0 | 1 => 0,
            _ if needs.is_returning => timing::THIRD_LEVEL_RETURNING,
            _ => timing::THIRD_LEVEL,
        };
        let address = (now >= self.picks_from && self.has_looked_for(patience, now))
            .then(|| best.address.clone())?;
        self.took_a_chance = is_doubtful;
        Some(address)
    }

    pub fn next_due(&self) -> u64 {
        self.picks_from
    }

    fn sighting(&self, address: &str) -> Option<&Sighting> {
        self.sightings.iter().find(|sighting| sighting.address == address)
    }

    fn is_doubtful(&self, sighting: &Sighting) -> bool {
        self.limit.is_some_and(|limit| sighting.links >= limit)
    }

    fn avoids(&self, sighting: &Sighting, now: u64) -> bool {
        let is_it = |avoided: &Sighting| {
            avoided.address == sighting.address && sighting.links >= avoided.links
        };
        self.avoided.iter().any(|avoided| now < avoided.until && is_it(avoided))
    }
}
