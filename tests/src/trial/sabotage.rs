//! Faults that are put in on purpose, to show that each counter can go up.

use super::HOST;
use crate::room::{Packet, Tamper};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sabotage {
    /// The air changes a right answer on its way to a guest, in Treasure Hunt.
    ChangeResult,
    /// The air changes an answer on its way to the host.
    ChangeAnswer,
    /// The host's radio passes a guest's answer on to another guest.
    Echo,
    /// A disk at the host goes down with no child's hand on it, so all turn too soon.
    TurnEarly,
    /// The air loses all that a guest's seat does.
    LoseMoves,
}

impl Sabotage {
    pub(super) fn tamper(self, is_class: bool) -> Option<Tamper> {
        match self {
            // What a class's device says and is replied ends in its answers: their length, their count, and each.
            Self::ChangeResult | Self::ChangeAnswer if is_class => Some(Box::new(move |packet| {
                let is_meant = if self == Self::ChangeResult {
                    packet.from == HOST
                } else {
                    packet.to == HOST
                };
                if let (true, [.., 2, 1, answer] | [.., 6, 5, _, _, _, _, answer]) =
                    (is_meant, &mut packet.bytes[..])
                {
                    *answer ^= 1;
                }
            })),
            Self::ChangeResult => Some(Box::new(|packet| {
                if let (HOST, [_, 0x80..=0xFF, .., answer @ 0x80..=0xFF, 0, 0]) =
                    (packet.from, &mut packet.bytes[..])
                {
                    *answer ^= 1;
                }
            })),
            Self::ChangeAnswer => Some(Box::new(|packet| {
                if let Some([_, _, 4, 1, answer, ..]) = act(packet) {
                    *answer ^= 1;
                }
            })),
            Self::LoseMoves => Some(Box::new(|packet| {
                if let Some([round, ..]) = act(packet) {
                    *round ^= 0x40;
                }
            })),
            Self::Echo | Self::TurnEarly => None,
        }
    }
}

/// The bytes of a guest's act, from its round on.
fn act(packet: &mut Packet) -> Option<&mut [u8]> {
    let (HOST, [_, _, 1, 2, rest @ ..]) = (packet.to, &mut packet.bytes[..]) else { return None };
    let end_of_game = rest.iter().position(|byte| byte & 0x80 == 0)?;
    Some(&mut rest[end_of_game + 1..])
}
