//! A dropped device throws nothing.

use std::f32::consts::PI;

use libm::{cosf, sinf, sqrtf};
use rand::SeedableRng;

use super::trace::{FLAT, G, RATES, Trace, directions, half_sine};
use crate::throw::vector::Vector;
use crate::throw::{Generator, Sensitivity};

const SENSITIVITIES: [Sensitivity; 3] =
    [Sensitivity::Gentle, Sensitivity::Normal, Sensitivity::Firm];
const LET_GO_AT: f32 = 0.5;
/// The hand opens over this many seconds.
const SLIP: f32 = 0.05;
/// The share of its speed that the device keeps in a bounce.
const BOUNCE: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
struct Mishap {
    metres: f32,
    /// Gravity in the hand, and on the floor.
    held: Vector,
    lying: Vector,
    /// The pull of tumbling in m/s², and how fast it goes round the screen in radians a second.
    tumble: (f32, f32),
    /// How long the floor takes to stop it.
    impact_seconds: f32,
}

impl Mishap {
    fn seconds_in_the_air(self) -> f32 {
        SLIP + sqrtf(2.0 * self.metres / G)
    }

    /// It falls, bounces once, and rocks until it lies still.
    fn reading(self, seconds: f32) -> Vector {
        let (t, air) = (seconds - LET_GO_AT, self.seconds_in_the_air());
        let (pull, pace) = self.tumble;
        let tumbling = Vector::new(sinf(pace * t), -cosf(pace * t), 0.0) * pull;
        let impact = |since: f32, speed: f32| {
            let peak = speed * PI / 2.0 / self.impact_seconds;
            self.lying.unit() * (G + peak * sinf(PI * since / self.impact_seconds))
        };
        let speed = G * (air - SLIP);
        let lands_again = air + self.impact_seconds + 2.0 * BOUNCE * speed / G;
        match t {
            _ if t < 0.0 => self.held,
            _ if t < air => self.held.toward(tumbling, (t / SLIP).min(1.0)),
            _ if t < air + self.impact_seconds => impact(t - air, speed * (1.0 + BOUNCE)),
            _ if t < lands_again => tumbling,
            _ if t < lands_again + self.impact_seconds => impact(t - lands_again, speed * BOUNCE),
            _ if t < lands_again + 0.3 => self.lying * (1.0 + sinf(40.0 * t)),
            _ => self.lying,
        }
    }
}

#[test]
fn no_drop_throws_at_any_sensitivity() {
    let mut rng = Generator::seed_from_u64(6);
    let tilted = Vector::new(0.0, 0.7, 0.7).unit() * G;
    let mut floors = directions(5).into_iter().cycle();
    for metres in [0.2, 0.5, 1.0, 2.0] {
        for held in [FLAT, tilted, Vector::new(0.0, G, 0.0), Vector::new(G, 0.0, 0.0)] {
            for tumble in [(0.0, 0.0), (3.0, 0.0), (4.0, 12.0), (7.0, 0.0), (7.0, 6.0)] {
                for (rate, impact_seconds) in [(50.0, 0.04), (100.0, 0.02), (200.0, 0.05)] {
                    let lying = floors.next().unwrap() * G;
                    let mishap = Mishap { metres, held, lying, tumble, impact_seconds };
                    let trace = Trace::new(rate, 3.5, |t| mishap.reading(t)).noisy(&mut rng);
                    for trace in [trace.clone().clipped_at(4.0 * G), trace] {
                        let flicks = SENSITIVITIES.map(|level| trace.flicks_at(level));
                        assert_eq!(flicks.concat(), [], "{rate} Hz, {mishap:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_device_that_is_picked_up_again_throws() {
    let mishap = Mishap {
        metres: 1.0,
        held: FLAT,
        lying: FLAT * -1.0,
        tumble: (0.0, 0.0),
        impact_seconds: 0.02,
    };
    let push = |t: f32| Vector::new(0.0, 25.0, 0.0) * half_sine(t - 3.0);
    for rate in RATES {
        let flicks = Trace::new(rate, 4.0, |t| mishap.reading(t) + push(t)).flicks();
        assert!(matches!(flicks[..], [(at, _)] if (3.0..3.15).contains(&at)), "{flicks:?}");
    }
}

#[test]
fn a_flick_straight_down_throws_though_it_passes_for_a_fall_at_first() {
    for rate in RATES {
        for (level, peak) in [(Sensitivity::Gentle, 10.0), (Sensitivity::Normal, 18.0)] {
            let flicks = Trace::push(rate, FLAT, Vector::UP * -peak, 0.5).flicks_at(level);
            assert!(matches!(flicks[..], [(at, _)] if at <= 0.675), "{rate} Hz: {flicks:?}");
        }
    }
}

#[test]
fn lowering_the_device_before_a_flick_does_not_delay_it() {
    let push = |t: f32| Vector::new(0.0, 25.0, 0.0) * half_sine(t - 0.8);
    let dip = |t: f32| Vector::UP * if (0.5..0.75).contains(&t) { -4.0 } else { 0.0 };
    for rate in RATES {
        let flicks = Trace::new(rate, 2.0, |t| FLAT + dip(t) + push(t)).flicks();
        assert!(matches!(flicks[..], [(at, _)] if at <= 0.92), "{rate} Hz: {flicks:?}");
    }
}
