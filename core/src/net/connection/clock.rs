//! Heartbeats, and what they tell of the other side's clock.
//!
//! A beat's lag is its arrival on one clock less its sending on the other: the clocks' difference
//! plus a delay. The least lag each way has the least delay in it, and those two are nearly equal.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::net::timing;

/// This many beats come quickly.
const FIRST_BEATS: u32 = 16;
/// This many are enough for a first estimate.
const FEWEST_LAGS: usize = 10;
/// Over this many, clocks drift by under 3 ms.
const MOST_LAGS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    at: u32,
    least_lag: Option<i32>,
}

/// On the air a time counts from the start of the connection, and so tells nothing of the device.
pub struct Clock {
    began: u64,
    beats: u32,
    pub next_beat: u64,
    lags: VecDeque<i32>,
    /// The least and the most of `lags`.
    range: Option<(i32, i32)>,
    their_least: Option<i32>,
}

impl Clock {
    pub fn new(now: u64) -> Self {
        let lags = VecDeque::new();
        Self { began: now, beats: 0, next_beat: now, lags, range: None, their_least: None }
    }

    pub fn beat(&mut self, now: u64) -> Beat {
        self.beats = self.beats.saturating_add(1);
        self.next_beat =
            now + if self.beats < FIRST_BEATS { timing::FIRST_BEATS } else { timing::BEAT };
        Beat { at: self.to_air(now), least_lag: self.range.map(|(least, _)| least) }
    }

    pub fn hear(&mut self, beat: Beat, at: u64) {
        if self.lags.len() == MOST_LAGS {
            self.lags.pop_front();
        }
        self.lags.push_back(self.to_air(at).wrapping_sub(beat.at).cast_signed());
        self.range = self.lags.iter().copied().min().zip(self.lags.iter().copied().max());
        self.their_least = beat.least_lag;
    }

    pub fn is_set(&self) -> bool {
        self.lags.len() >= FEWEST_LAGS && self.their_least.is_some()
    }

    pub fn to_air(&self, time: u64) -> u32 {
        time.saturating_sub(self.began) as u32
    }

    /// When, on this device's clock, the other side's shows `time`.
    pub fn to_local(&self, time: u32) -> u64 {
        let ahead = self.least_lags().map_or(0, |(ours, theirs)| (ours - theirs) / 2);
        (self.began + u64::from(time)).saturating_add_signed(ahead)
    }

    /// When a cue falls here, given the other side's word. With none, that is now.
    pub fn cue(&self, told: Option<u32>, now: u64) -> u64 {
        told.map_or(now, |time| self.to_local(time).min(now + timing::LONGEST_CUE))
    }

    /// The longest that a recent beat took to come.
    pub fn worst_delay(&self) -> u64 {
        let (Some((_, most)), Some((ours, theirs))) = (self.range, self.least_lags()) else {
            return 0;
        };
        (i64::from(most) - (ours - theirs) / 2).try_into().unwrap_or(0)
    }

    fn least_lags(&self) -> Option<(i64, i64)> {
        Some((self.range?.0.into(), self.their_least?.into()))
    }
}
