//! Follows the wall clock and the app's absences, which turn the days and close the gate.

use crate::api::Event;
use crate::calendar::WallClock;
use crate::screens::World;

/// The gate closes once the app has been out of sight for so long.
const AWAY_SECONDS: u64 = 60;

#[derive(Default)]
pub struct Presence {
    /// By both clocks, since the monotonic one may stop in sleep and the other may be set.
    hidden_at: Option<(u64, i64)>,
}

impl Presence {
    /// Tells whether that changes what shows.
    pub fn note(&mut self, event: &Event, world: &mut World) -> bool {
        let (before, was_open, day) = (world.wall_time(), world.is_gate_open, world.calendar.today);
        let away = match *event {
            Event::Hidden => {
                self.hidden_at.get_or_insert((world.now, before));
                0
            }
            Event::Shown => self
                .hidden_at
                .take()
                .map_or(0, |(ms, seconds)| ((world.now - ms) / 1000).max(before.abs_diff(seconds))),
            // A computer whose lid was closed says nothing but the time.
            Event::Clock { local_seconds } => {
                set_clock(WallClock::new(local_seconds, world.now), world);
                (world.wall_time() - before).try_into().unwrap_or(0)
            }
            _ => 0,
        };
        world.is_gate_open &= away < AWAY_SECONDS;
        (was_open, day) != (world.is_gate_open, world.calendar.today)
    }
}

fn set_clock(clock: WallClock, world: &mut World) {
    world.wall_clock = clock;
    world.lock.follow_clock(world.wall_time());
    if world.calendar.turn_to(clock.date()) {
        world.lock.forgive();
        world.trash.expire(world.calendar.today);
        world.drop_stale_erasures();
    }
}
