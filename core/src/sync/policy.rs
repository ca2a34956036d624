//! All that differs between a crew and a class.

use super::wire::{Activity, Aids};
use crate::net::Group;
use crate::pirate::Pirate;
use crate::rules::Level;

#[derive(Clone, Copy)]
pub struct Policy {
    /// How many devices may join, besides the host.
    pub most_devices: usize,
    /// Whether a newcomer waits for the host's yes.
    pub(super) asks_host: bool,
    /// Whether children pick from the host's [`Roll`], and the host keeps their levels and
    /// records. Otherwise each device brings its own children.
    pub(super) has_roll: bool,
    /// Whether a device is told only its own disks and answers.
    pub(super) is_private: bool,
    /// Whether a client may go on from a result.
    pub(super) clients_go_on: bool,
    /// The disks turn this many times the worst recent delay after the last is down, and within
    /// this many milliseconds. That lets the news reach all, and is no longer.
    suspense: (u64, [u64; 2]),
}

impl Policy {
    pub const CREW: Self = Self {
        // With four seats at each and at the host, some pirates are still left to change to.
        most_devices: 6,
        asks_host: true,
        has_roll: false,
        is_private: false,
        clients_go_on: true,
        suspense: (3, [200, 450]),
    };
    pub const CLASS: Self = Self {
        // This allows a tablet for each child, and some lookouts.
        most_devices: 40,
        asks_host: false,
        has_roll: true,
        is_private: true,
        clients_go_on: false,
        suspense: (2, [200, 700]),
    };

    pub fn of(group: Group) -> Self {
        if group.is_large { Self::CLASS } else { Self::CREW }
    }

    /// Without a roll there is nothing to pick from, and no place for a device with no seat.
    pub fn allows(self, activity: Activity, seats: usize) -> bool {
        match activity {
            Activity::Playing => self.has_roll || seats > 0,
            Activity::Picking => self.has_roll,
            Activity::Watching => self.has_roll && seats == 0,
            Activity::Leaving => true,
        }
    }

    pub(super) fn suspense_ms(self, worst_delay_ms: u64) -> u64 {
        let (times, [shortest, longest]) = self.suspense;
        (times * worst_delay_ms).clamp(shortest, longest)
    }
}

/// All that the link is told of a class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roll {
    /// In the order of the class's list.
    pub places: Vec<Place>,
    pub has_flicks: bool,
    pub has_sound: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub pirate: Pirate,
    pub level: Option<Level>,
    pub aids: Aids,
}

impl Roll {
    pub(super) fn place(&self, pirate: Pirate) -> Option<&Place> {
        self.places.iter().find(|place| place.pirate == pirate)
    }
}
