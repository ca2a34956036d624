//! Made-up accelerometer traces.

use std::f32::consts::PI;

use rand::{RngExt, SeedableRng};

use crate::api::{MotionSample, Rotation};
use crate::throw::vector::Vector;
use crate::throw::{Detector, Flick, Generator, Sensitivity};

pub const G: f32 = 9.81;
pub const RATES: [f32; 7] = [50.0, 52.0, 60.0, 67.0, 100.0, 200.0, 400.0];
pub const PUSH_SECONDS: f32 = 0.15;
pub const FLAT: Vector = Vector::new(0.0, 0.0, G);

#[derive(Clone)]
pub struct Trace(pub Vec<MotionSample>);

impl Trace {
    pub fn new(rate: f32, seconds: f32, reading: impl Fn(f32) -> Vector) -> Self {
        let sample = |index| {
            let seconds = f64::from(index) / f64::from(rate);
            let Vector { x, y, z } = reading(seconds as f32);
            MotionSample { seconds, x, y, z, rotation: Rotation::TopEdgeUp }
        };
        Self((0..(rate * seconds) as u32).map(sample).collect())
    }

    /// One half-sine push, and then stillness for long enough that the detector is armed again.
    pub fn push(rate: f32, gravity: Vector, peak: Vector, start: f32) -> Self {
        Self::new(rate, start + 1.5, |t| gravity + peak * half_sine(t - start))
    }

    pub fn with(mut self, change: impl FnMut(&mut MotionSample)) -> Self {
        self.0.iter_mut().for_each(change);
        self
    }

    pub fn clipped_at_2g(self) -> Self {
        self.clipped_at(2.0 * G)
    }

    pub fn clipped_at(self, range: f32) -> Self {
        self.with(|s| [s.x, s.y, s.z] = [s.x, s.y, s.z].map(|axis| axis.clamp(-range, range)))
    }

    pub fn noisy(self, rng: &mut Generator) -> Self {
        self.with(|s| {
            [s.x, s.y, s.z] = [s.x, s.y, s.z].map(|axis| axis + rng.random_range(-0.1..0.1))
        })
    }

    pub fn flicks_at(&self, sensitivity: Sensitivity) -> Vec<(f32, Flick)> {
        let mut detector = Detector::new(sensitivity);
        self.0.iter().filter_map(|&s| Some((s.seconds as f32, detector.feed(s)?))).collect()
    }

    pub fn flicks(&self) -> Vec<(f32, Flick)> {
        self.flicks_at(Sensitivity::Normal)
    }
}

pub fn half_sine(seconds: f32) -> f32 {
    if (0.0..PUSH_SECONDS).contains(&seconds) {
        libm::sinf(PI * seconds / PUSH_SECONDS)
    } else {
        0.0
    }
}

/// Both ways along each axis, and then as many other directions as asked for.
pub fn directions(others: usize) -> Vec<Vector> {
    let axes = [Vector::new(1.0, 0.0, 0.0), Vector::new(0.0, 1.0, 0.0), Vector::UP];
    let mut rng = Generator::seed_from_u64(3);
    let mut any = || rng.random_range(-1.0..1.0);
    let others = (0..others).map(|_| Vector::new(any(), any(), any()).unit());
    axes.into_iter().flat_map(|axis| [axis, axis * -1.0]).chain(others).collect()
}
