//! The root of a group: it flies the flag, and is where every state ends up.

use super::beacon::{Filter, Group};
use super::discovery::ScanResults;
use super::radio::Radio;
use super::timing;
use super::tree::{Broadcast, Children};

pub struct Host {
    pub group: Group,
    pub children: Children,
    pub broadcast: Broadcast,
    /// A star's beacon tells this, since there the layer above decides who has a place.
    pub is_full: bool,
    /// Until then the flag may change. It is set when the radio is ready, and anew after a clash.
    flag_is_final_at: Option<u64>,
}

impl Host {
    pub fn new(group: Group, is_new: bool, radio: &mut Radio) -> Self {
        let (children, broadcast) = (Children::new(Some(0), radio), Broadcast::default());
        let flag_is_final_at = (!is_new).then_some(0);
        Self { group, children, broadcast, is_full: false, flag_is_final_at }
    }

    /// Changes a flag that has the picture of the group just `seen`, if another is less like those
    /// nearby. Older sightings may have given way already.
    pub fn give_way(
        &mut self,
        seen: Group,
        has_moved: bool,
        nearby: &ScanResults,
        radio: &mut Radio,
    ) {
        let (own, clearest) = (self.group.flag, nearby.clearest_flag(&mut radio.rng));
        if seen.flag.picture() == own.picture() && nearby.likeness(clearest) < nearby.likeness(own)
        {
            self.flag_is_final_at = None;
            // Two that have changed to the same flag would change together for ever, so one waits.
            if !has_moved || seen.id < self.group.id {
                self.group.flag = clearest;
            }
        }
    }

    pub fn scan(&self, now: u64) -> Option<Filter> {
        self.may_change_flag(now).then_some(Filter::Any).or_else(|| self.children.scan(self.group))
    }

    pub fn handle_timeout(&mut self, radio: &mut Radio, now: u64) {
        if radio.is_ready() {
            self.flag_is_final_at.get_or_insert(now + timing::FLAG_GIVES_WAY);
        }
        if self.children.links() > 0 {
            // A welcome has told the flag.
            self.flag_is_final_at = Some(0);
        }
        self.children.handle_timeout(self.group, radio, now);
    }

    pub fn flush(&mut self, radio: &mut Radio, now: u64) {
        self.children.flush(&self.broadcast, radio, now);
        let mut beacon = self.children.beacon(self.group, false);
        if !self.children.is_tree(self.group) {
            beacon.is_full = self.is_full;
        }
        radio.advertise(beacon, now);
    }

    pub fn times(&self) -> impl Iterator<Item = u64> {
        self.children.times().chain(self.flag_is_final_at)
    }

    pub fn may_change_flag(&self, now: u64) -> bool {
        self.flag_is_final_at.is_none_or(|at| now < at)
    }
}
