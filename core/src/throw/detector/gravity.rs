//! Tells the hand's motion from gravity, by a slow average of the readings.

use crate::throw::vector::Vector;

pub const EARTH: f32 = 9.81;
/// The average's time constant, in seconds.
const MEMORY: f32 = 0.5;
/// The most m/s² by which one reading moves the average, so that a knock leaves no trace.
const LONGEST_STRIDE: f32 = 1.0;

#[derive(Clone, Copy, Debug, Default)]
pub enum Gravity {
    #[default]
    Unknown,
    OneReading(Vector),
    TwoReadings(Vector, Vector),
    Known(Estimate),
}

#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    up: Vector,
    doubt: f32,
}

/// A reading without gravity, in m/s².
#[derive(Clone, Copy, Debug)]
pub struct HandMotion {
    pub acceleration: Vector,
    /// How much of that may be due to a poor first guess at gravity.
    pub doubt: f32,
}

impl Gravity {
    pub fn estimate(&self) -> Option<Vector> {
        if let Self::Known(estimate) = self { Some(estimate.up) } else { None }
    }

    /// The hand's motion, from the third reading on.
    pub fn remove_from(&mut self, reading: Vector, elapsed: f32) -> Option<HandMotion> {
        let estimate = match *self {
            Self::Unknown => {
                *self = Self::OneReading(reading);
                return None;
            }
            Self::OneReading(first) => {
                *self = Self::TwoReadings(first, reading);
                return None;
            }
            Self::TwoReadings(first, second) => first_guess(first, second, reading),
            Self::Known(estimate) => estimate,
        };
        let acceleration = reading - estimate.up;
        let share = elapsed / (MEMORY + elapsed);
        let stride = (acceleration.length() * share).min(LONGEST_STRIDE);
        *self = Self::Known(Estimate {
            up: estimate.up + acceleration.unit() * stride,
            doubt: estimate.doubt * (1.0 - share),
        });
        Some(HandMotion { acceleration, doubt: estimate.doubt })
    }
}

/// The earliest reading is the best, since a flick may begin at once, unless it was a knock. Only
/// its direction is taken, and the further its size is from gravity's, the less that is trusted.
fn first_guess(first: Vector, second: Vector, third: Vector) -> Estimate {
    let was_knock = (second - first).length() > 2.0 * (third - second).length();
    let unrest = |reading: Vector| (reading.length() - EARTH).abs().min(EARTH);
    let best = if was_knock { second } else { first };
    Estimate { up: best.unit() * EARTH, doubt: unrest(first).min(unrest(best)) }
}
