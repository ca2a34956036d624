mod detector;
mod fairness;
mod fall;
mod flick;
mod flight;
mod trace;

use rand::SeedableRng;

use super::{Flick, Flight, Generator, throw};

/// First attempts. What is not fixed varies as in ordinary flicks.
fn flights(count: usize, strength: Option<f32>, direction: Option<f32>) -> Vec<Flight> {
    let mut rng = Generator::seed_from_u64(1);
    let mut next = || {
        let usual = Flick::ordinary(&mut rng);
        let flick = Flick::new(
            strength.unwrap_or(usual.strength()),
            direction.unwrap_or(usual.direction()),
        );
        throw(flick, 2, false, &mut rng)
    };
    (0..count).map(|_| next()).collect()
}

fn percent(part: usize, whole: usize) -> f32 {
    100.0 * part as f32 / whole as f32
}

#[track_caller]
fn assert_between(value: f32, least: f32, most: f32, what: &str) {
    assert!((least..=most).contains(&value), "{what}: {value} is not in {least} to {most}");
}
