//! A throw, rounded to about a point on a phone's screen.

use serde::{Deserialize, Serialize};

use super::codes::Code;
use crate::throw::{Flight, Key, Motion, Surface, Vector};

const STEPS_A_UNIT: f32 = 64.0;
const FULL_FORCE: f32 = 250.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WireFlight(Vec<Vec<WireKey>>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct WireKey {
    at_ms: u16,
    place: [i16; 3],
    then: Code<Motion>,
    /// What was hit, and with what force.
    hit: Option<(Code<Surface>, u8)>,
}

impl WireFlight {
    pub fn new(flight: &Flight) -> Self {
        let key = |&Key { at_ms, place, then, hit }: &Key| WireKey {
            at_ms,
            place: [place.x, place.y, place.z].map(|units| (units * STEPS_A_UNIT).round() as i16),
            then: Code(then),
            hit: hit.map(|(on, force)| (Code(on), (force * FULL_FORCE).round() as u8)),
        };
        Self(flight.paths().iter().map(|path| path.iter().map(key).collect()).collect())
    }

    pub fn read(&self) -> Option<Flight> {
        let key = |&WireKey { at_ms, place, then, hit }: &WireKey| {
            let [x, y, z] = place.map(|steps| f32::from(steps) / STEPS_A_UNIT);
            let hit = hit.map(|(on, force)| (on.0, (f32::from(force) / FULL_FORCE).min(1.0)));
            Key { at_ms, place: Vector::new(x, y, z), then: then.0, hit }
        };
        Flight::as_told(self.0.iter().map(|path| path.iter().map(key).collect()).collect())
    }
}
