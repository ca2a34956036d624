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
    /// The air loses each answer of a guest.
    LoseMoves,
}

impl Sabotage {
    pub(super) fn tamper(self, is_class: bool) -> Tamper {
        Box::new(move |Packet { from, to, bytes }: &mut Packet| {
            match (self, *from == HOST, *to == HOST, &mut bytes[..]) {
                // A crew's answers are in the broadcast, and no race, winner or reply follows them.
                (
                    Self::ChangeResult,
                    true,
                    _,
                    [_, 0x80..=0xFF, .., answer @ 0x80..=0xFF, 0, 0, 0],
                ) if !is_class => *answer ^= 1,
                // A state and a reply end in their answers: the length of those, their count, and each.
                (
                    Self::ChangeResult,
                    true,
                    _,
                    [.., 2, 1, answer] | [.., 6, 5, _, _, _, _, answer],
                ) if is_class => *answer ^= 1,
                (
                    Self::ChangeAnswer,
                    _,
                    true,
                    [.., 2, 1, answer] | [.., 6, 5, _, _, _, _, answer],
                ) => *answer ^= 1,
                // A message of an unknown case is skipped.
                (Self::LoseMoves, _, true, [_, _, 1, case @ 1, .., 2, 1, _]) => *case = 99,
                _ => {}
            }
        })
    }
}
