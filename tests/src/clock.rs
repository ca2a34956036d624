//! The wall clock of a device, and the days that pass on it.

use ahoy_core::Event;

use crate::Shell;

pub const DAY_SECONDS: i64 = 86_400;
/// Nine in the morning of 4 January 2027.
pub const FIRST_MORNING: i64 = 20_822 * DAY_SECONDS + 9 * 3600;

impl Shell {
    pub fn wall_time(&self) -> i64 {
        self.clock_offset + (self.now / 1000).cast_signed()
    }

    /// Somebody sets the clock, or the device sleeps, which its monotonic clock doesn't count.
    pub fn put_clock_forward(&mut self, seconds: i64) {
        self.clock_offset += seconds;
        self.send(Event::Clock { local_seconds: self.wall_time() });
    }

    /// The app leaves the front, and the device sleeps for so long.
    pub fn sleep(&mut self, seconds: i64) {
        self.send(Event::Hidden);
        self.put_clock_forward(seconds);
        self.send(Event::Shown);
    }

    /// The app is killed, and started again so many days later.
    #[must_use]
    pub fn days_later(&self, days: i64) -> Self {
        self.restarted_at(self.wall_time() + days * DAY_SECONDS, self.files.clone())
    }
}
