//! The core's time, which text mode can put forward, and the wall clock, which it can't.

use std::time::{Duration, Instant};

const HOUR_SECONDS: i64 = 3600;

pub struct Clock {
    started: Instant,
    skipped: Duration,
    /// The wall clock's seconds as the core was last told them, and when.
    told: Option<(i64, Duration)>,
}

impl Clock {
    pub fn start() -> Self {
        Self { started: Instant::now(), skipped: Duration::ZERO, told: None }
    }

    pub fn skip(&mut self, time: Duration) {
        self.skipped += time;
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed() + self.skipped
    }

    pub fn now_ms(&self) -> u64 {
        self.ms_at(Instant::now())
    }

    pub fn ms_at(&self, moment: Instant) -> u64 {
        let time = moment.saturating_duration_since(self.started) + self.skipped;
        u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
    }

    /// The wall clock's seconds, if a new hour has begun or the core would reckon them wrongly: after
    /// the computer has slept, its clock was set, or time was skipped.
    pub fn news_of_wall_time(&mut self) -> Option<i64> {
        let (wall, now) = (chrono::Local::now().naive_local().and_utc().timestamp(), self.now());
        let is_known = self.told.is_some_and(|(told, at)| {
            let reckoned = told + (now - at).as_secs().cast_signed();
            reckoned.abs_diff(wall) <= 1 && told / HOUR_SECONDS == wall / HOUR_SECONDS
        });
        (!is_known).then(|| self.told.insert((wall, now)).0)
    }

    pub fn until(&self, time: Duration) -> Duration {
        time.saturating_sub(self.now())
    }
}
