//! Why links end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CloseReason {
    /// The carrier reported the link gone, or could not make it.
    Lost,
    /// The radio went off, or was let go.
    RadioDown,
    /// This device left, or turned to another address.
    Left,
    /// A try ran out before the welcome came.
    NoAnswer,
    Silent,
    /// The other side kept beating, and told no state.
    Idle,
    /// The parent has no way to the host, or filled up meanwhile.
    LeadsNowhere,
    /// The address is now that of another group.
    WrongGroup,
    Version,
    Malformed,
    OutOfOrder,
    Oversize,
    Flood,
    /// The carrier took none of what was waiting.
    Clogged,
    /// The parent ended it, and said why. Both sides count this.
    Bye(Bye),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Bye {
    NoRoom,
    /// A relay needs this leaf's place.
    MakeWay,
    /// The host has ended the group.
    Ended,
}

/// An error ends the link.
pub type LinkResult<T = ()> = Result<T, CloseReason>;

impl CloseReason {
    pub(super) fn unless(self, is_well: bool) -> LinkResult {
        if is_well { Ok(()) } else { Err(self) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// How many links have ended for each reason since the app started.
    pub closes: BTreeMap<CloseReason, u32>,
}

impl Stats {
    pub(super) fn count(&mut self, reason: CloseReason) {
        let count = self.closes.entry(reason).or_default();
        *count = count.saturating_add(1);
    }
}
