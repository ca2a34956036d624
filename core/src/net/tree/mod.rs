//! The links of a group. Each member has one uplink, and the host and each relay have children. A
//! star is a tree in which nobody relays.

mod children;
mod downlink;
mod member;
pub(super) mod message;
mod selection;
#[cfg(test)]
mod tests;
mod uplink;

pub use children::Children;
pub use downlink::{Peer, PeerId};
pub use member::{GiveUp, Member};
pub use message::{Broadcast, Transient};

/// Each level adds to the delay.
const DEEPEST: u8 = 3;
/// This allows for a large group, and for devices that are back before their old link is missed.
const MOST_PEERS: usize = 64;
