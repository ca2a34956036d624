//! One link that leads away from the host, and what has passed on it.

use std::collections::BTreeMap;

use super::MOST_PEERS;
use super::message::{Broadcast, Down, RelayStatus, Up, Update};
use crate::net::close::{CloseReason, LinkResult};
use crate::net::connection::Connection;
use crate::net::diff::{Patch, Tail};
use crate::net::radio::Radio;
use crate::net::timing;

/// Counts up from 1 with each peer that is first heard, and never comes twice.
pub type PeerId = u32;

/// One device behind a downlink, for as long as it is heard that way.
#[derive(Default)]
pub struct Peer {
    pub id: PeerId,
    pub state: Vec<u8>,
    /// It is empty while the host has none for this device.
    pub reply: Vec<u8>,
    pub hears_broadcast: bool,
    told_reply: Vec<u8>,
}

pub struct Downlink {
    pub connection: Connection,
    pub payload: usize,
    pub status: Option<RelayStatus>,
    /// By slot.
    pub peers: BTreeMap<u32, Peer>,
    came_at: u64,
    told: Told,
}

#[derive(Default)]
struct Told {
    depth: Option<u8>,
    broadcast: Vec<u8>,
    transient_until: u64,
}

impl Downlink {
    pub fn new(connection: Connection, payload: usize, now: u64) -> Self {
        let (status, peers, told) = Default::default();
        Self { connection, payload, status, peers, came_at: now, told }
    }

    /// For a device that greets again on the same link.
    pub fn start_over(&mut self, now: u64) {
        if !self.peers.is_empty() {
            self.came_at = now;
        }
        (self.status, self.peers, self.told) = Default::default();
    }

    pub fn is_leaf(&self) -> bool {
        self.status.is_some_and(|status| !status.can_relay)
    }

    /// The worst recent delay to any device that it leads to.
    pub fn worst_delay_ms(&self) -> u64 {
        self.status.map_or(0, |status| {
            self.connection.clock.worst_delay() + u64::from(status.delay) * timing::DELAY_STEP
        })
    }

    /// Tells whether a peer's state has changed.
    pub fn receive(&mut self, packet: &[u8], at: u64, last: &mut PeerId) -> LinkResult<bool> {
        match self.connection.receive(packet, at)? {
            Some(Up::Status(status)) => self.status = Some(status),
            Some(Up::State(slot, tail)) => {
                CloseReason::OutOfOrder.unless(self.status.is_some())?;
                let peer = self.peers.entry(slot).or_insert_with(|| {
                    *last = last.saturating_add(1);
                    Peer { id: *last, ..Peer::default() }
                });
                tail.apply(&mut peer.state).ok_or(CloseReason::Malformed)?;
                if peer.state.is_empty() {
                    self.peers.remove(&slot);
                }
                CloseReason::Oversize.unless(self.peers.len() <= MOST_PEERS)?;
                return Ok(true);
            }
            None => {}
        }
        Ok(false)
    }

    pub fn handle_timeout(&mut self, radio: &mut Radio, now: u64) -> LinkResult {
        CloseReason::Idle
            .unless(!self.peers.is_empty() || now < self.came_at + timing::FIRST_STATE)?;
        self.connection.handle_timeout(radio, now)
    }

    /// Sends only what is new, and only the latest: a slow link skips what came between.
    pub fn catch_up(&mut self, depth: Option<u8>, broadcast: &Broadcast, now: u64) {
        if self.status.is_none() || self.connection.is_backed_up() {
            return;
        }
        if std::mem::replace(&mut self.told.depth, depth) != depth {
            self.connection.send(&Down::Depth(depth));
        }
        let may_hear = self.peers.values().any(|peer| peer.hears_broadcast);
        let Broadcast { state, cue, transient } =
            if may_hear { broadcast } else { &Broadcast::default() };
        let reply = |(&slot, peer): (&u32, &mut Peer)| {
            Some((slot, Tail::catch_up(&mut peer.told_reply, &peer.reply)?))
        };
        let replies: Vec<_> = self.peers.iter_mut().filter_map(reply).collect();
        if replies.is_empty() && self.told.broadcast == *state {
            return;
        }
        let transient = transient.as_ref().filter(|new| {
            now < new.until
                && std::mem::replace(&mut self.told.transient_until, new.until) != new.until
        });
        self.connection.send(&Down::Update(Update {
            cue: (now < *cue).then(|| self.connection.clock.to_air(*cue)),
            transient: transient.map(|new| ((new.until - now) as u16, new.bytes.clone())),
            broadcast: Patch::between(&self.told.broadcast, state),
            replies,
        }));
        self.told.broadcast.clone_from(state);
    }
}
