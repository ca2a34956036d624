//! Tells a fall from a flick.
//!
//! A falling sensor reads nothing but the air's drag and, if the device tumbles, a steady pull toward
//! its middle. A hand that flicks downward reads the same, but only in passing.

use super::gravity::EARTH;
use crate::throw::vector::Vector;

/// Sizes of a reading, in m/s². The first leaves room for drag, and the second for tumbling at about
/// two turns a second.
const WEIGHTLESS: f32 = 2.2;
const LIGHT: f32 = 7.5;
/// A faster tumble shows as a size that stays within this many m/s², with gravity missing from it.
const STEADY: f32 = 0.7;
const MISSING_GRAVITY: f32 = 4.0;
/// A reading this close to gravity's size may be a new grip, and a larger one than the second a
/// sensor at the end of its range.
const AT_REST: f32 = 1.0;
const UNCLIPPED: f32 = 18.5;
/// Tumbling pulls along the screen, so only a hand pulls this many m/s² through it and downward.
const PULLED: f32 = 3.0;
/// A landing reaches this many m/s² within so many seconds. A hand that swings back is slower.
const JOLT: f32 = 25.0;
const JOLT_SECONDS: f32 = 0.02;

/// The seconds without support after which a push may be the start of a fall.
const DOUBT_SECONDS: f32 = 0.029;
/// The seconds that prove a fall: of weighing nothing (6 cm), of no support and then a jolt (13 cm),
/// and of no support however it ends (1.2 m).
const WEIGHTLESS_SECONDS: f32 = 0.11;
const JOLTED_SECONDS: f32 = 0.16;
const UNSUPPORTED_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    Held,
    /// It is too soon to tell.
    Doubtful,
    /// The device is falling, or has just landed.
    Lost,
}

/// Each time is how long the readings have been so, and `None` if the last one wasn't.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fall {
    /// Of length 1, from when the device was last held.
    up: Option<Vector>,
    weightless: Option<f32>,
    light: Option<f32>,
    steady: Option<f32>,
    steady_size: f32,
    /// Since the end of a stretch without support that a jolt would prove to be a fall.
    landing: Option<f32>,
}

impl Fall {
    /// `gravity` is the estimate before this reading, if there is one.
    pub fn follow(&mut self, reading: Vector, gravity: Option<Vector>, elapsed: f32) -> Support {
        if gravity.is_none() || (self.light.is_none() && self.steady.is_none()) {
            self.up = gravity.map(Vector::unit);
        }
        let size = reading.length();
        let is_pulled = self.up.is_some_and(|up| reading.z * up.z < -PULLED);
        let is_steady = (size - self.steady_size).abs() <= STEADY
            && (size - EARTH).abs() > AT_REST
            && size < UNCLIPPED
            && self.up.is_some_and(|up| reading.dot(up) < MISSING_GRAVITY)
            && !is_pulled;
        let longer = |seconds: Option<f32>| seconds.map_or(0.0, |seconds| seconds + elapsed);
        self.weightless = (size < WEIGHTLESS).then(|| longer(self.weightless));
        self.light = (size < LIGHT && !is_pulled).then(|| longer(self.light));
        self.steady = is_steady.then(|| self.steady.unwrap_or(0.0) + elapsed);
        if !is_steady {
            self.steady_size = size;
        }

        let unsupported = self.light.unwrap_or(0.0).max(self.steady.unwrap_or(0.0));
        self.landing = if unsupported >= JOLTED_SECONDS {
            Some(0.0)
        } else {
            self.landing.filter(|&since| since < JOLT_SECONDS).map(|since| since + elapsed)
        };
        if self.weightless >= Some(WEIGHTLESS_SECONDS)
            || unsupported >= UNSUPPORTED_SECONDS
            || (self.landing.is_some() && size > JOLT)
        {
            Support::Lost
        } else if self.landing.is_some() || unsupported >= DOUBT_SECONDS {
            Support::Doubtful
        } else {
            Support::Held
        }
    }
}
