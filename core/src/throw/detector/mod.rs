//! Finds a flick in raw accelerometer samples, at any rate and in any grip.

mod fall;
mod gravity;
mod push;

use super::flick::Flick;
use super::vector::Vector;
use crate::api::{MotionSample, Rotation};
use fall::{Fall, Support};
use gravity::Gravity;
use push::Push;

/// After a flick the hand swings back, which is not another flick.
const REST_SECONDS: f64 = 1.0;
/// A device that has landed bounces, rocks and slides.
const REST_AFTER_FALL_SECONDS: f64 = 1.3;
/// After a longer break in the samples, what came before says nothing about the grip.
const LONGEST_GAP_SECONDS: f64 = 0.25;
/// No phone's sensor reads more m/s² than this on an axis.
const FULL_SCALE: f32 = 320.0;

/// How hard a flick must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sensitivity {
    Gentle,
    Normal,
    Firm,
}

impl Sensitivity {
    /// The push that counts, in m/s². Walking with a phone in the hand holds up to about 10.
    fn threshold(self) -> f32 {
        match self {
            Self::Gentle => 7.0,
            Self::Normal => 12.5,
            Self::Firm => 18.0,
        }
    }
}

/// Listens for a flick. After each one, and after a fall, it rests and then arms itself afresh.
#[derive(Clone, Debug)]
pub struct Detector {
    sensitivity: Sensitivity,
    latest: Option<f64>,
    /// When the rest began, and its length in seconds.
    rest: Option<(f64, f64)>,
    gravity: Gravity,
    push: Push,
    fall: Fall,
    /// The strength and heading of a push that may yet turn out to be a fall.
    pending: Option<(f32, Vector)>,
}

impl Detector {
    /// An armed detector. It needs no time to settle.
    pub fn new(sensitivity: Sensitivity) -> Self {
        Self {
            sensitivity,
            latest: None,
            rest: None,
            gravity: Gravity::default(),
            push: Push::new(sensitivity.threshold()),
            fall: Fall::default(),
            pending: None,
        }
    }

    /// Takes the next sample. One that is not a number, or no later than the last, is skipped.
    pub fn feed(&mut self, sample: MotionSample) -> Option<Flick> {
        let reading = reading(sample)?;
        let elapsed = self.advance_to(sample.seconds)?;
        let support = self.fall.follow(reading, self.gravity.estimate(), elapsed);
        if support == Support::Lost {
            self.begin_rest(sample.seconds, REST_AFTER_FALL_SECONDS);
        }
        if self.is_resting(sample.seconds) {
            return None;
        }
        let motion = self.gravity.remove_from(reading, elapsed)?;
        self.pending = self.pending.or(self.push.follow(reading, motion, elapsed));
        let (strength, heading) = self.pending.filter(|_| support == Support::Held)?;
        self.begin_rest(sample.seconds, REST_SECONDS);
        Some(Flick::new(strength, degrees_to_the_right(heading, sample.rotation)))
    }

    /// A fall is followed meanwhile, so that each bounce begins the rest again.
    fn begin_rest(&mut self, now: f64, seconds: f64) {
        let (latest, fall) = (self.latest, self.fall);
        *self = Self { rest: Some((now, seconds)), latest, fall, ..Self::new(self.sensitivity) };
    }

    fn is_resting(&mut self, now: f64) -> bool {
        self.rest = self.rest.filter(|&(at, seconds)| at - seconds < now && now < at + seconds);
        self.rest.is_some()
    }

    /// The seconds since the last sample, or `None` if this one is stale.
    fn advance_to(&mut self, now: f64) -> Option<f32> {
        let elapsed = match self.latest.map(|latest| now - latest) {
            Some(elapsed) if elapsed.abs() > LONGEST_GAP_SECONDS => {
                *self = Self { rest: self.rest, ..Self::new(self.sensitivity) };
                0.0
            }
            Some(elapsed) if elapsed <= 0.0 => return None,
            Some(elapsed) => elapsed,
            None => 0.0,
        };
        self.latest = Some(now);
        Some(elapsed as f32)
    }
}

fn reading(sample: MotionSample) -> Option<Vector> {
    let axes = [sample.x, sample.y, sample.z];
    let [x, y, z] = axes.map(|axis| axis.clamp(-FULL_SCALE, FULL_SCALE));
    (sample.seconds.is_finite() && axes.iter().all(|axis| axis.is_finite()))
        .then_some(Vector::new(x, y, z))
}

/// All that is not sideways in the picture counts as ahead, so the device may be flat or upright.
fn degrees_to_the_right(heading: Vector, rotation: Rotation) -> f32 {
    let (right, along) = match rotation {
        Rotation::TopEdgeUp => (heading.x, heading.y),
        Rotation::RightEdgeUp => (-heading.y, heading.x),
        Rotation::BottomEdgeUp => (-heading.x, heading.y),
        Rotation::LeftEdgeUp => (heading.y, heading.x),
    };
    libm::atan2f(right, libm::hypotf(along, heading.z)).to_degrees()
}
