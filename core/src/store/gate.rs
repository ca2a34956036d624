//! `gate.json` and `days.json`: the PIN, the gate's failures and the days of use.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Unreadable, decode, encode};
use crate::calendar::{Calendar, Date, Day};
use crate::gate::{Lock, Pin};

#[derive(Serialize, Deserialize)]
struct StoredLock {
    pin: Option<StoredPin>,
    failures: u32,
    failed_at: i64,
    erasures: BTreeMap<String, u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredPin {
    salt: u32,
    check: u32,
    set_on: u32,
    forgotten_on: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredCalendar {
    today: u32,
    dates: Vec<Date>,
}

pub fn write_lock(Lock { pin, failures, failed_at, erasures }: &Lock) -> Vec<u8> {
    encode(StoredLock {
        pin: pin.map(StoredPin::new),
        failures: *failures,
        failed_at: *failed_at,
        erasures: erasures.iter().map(|(name, day)| (name.clone(), day.0)).collect(),
    })
}

pub fn read_lock(bytes: &[u8]) -> Result<Lock, Unreadable> {
    let StoredLock { pin, failures, failed_at, erasures } = decode(bytes)?;
    let erasures = erasures.into_iter().map(|(name, day)| (name, Day(day))).collect();
    Ok(Lock { pin: pin.map(StoredPin::read), failures, failed_at, erasures })
}

/// If the document has a PIN, gives it the digits that `mask` makes of its own.
pub fn mask_pin(document: &mut Value, mask: impl FnOnce(&str) -> String) {
    if let Some(field) = document.get_mut("pin") {
        let pin = StoredPin::deserialize(&*field).ok();
        let masked = pin.map(|pin| StoredPin::new(pin.read().masked(mask)));
        *field = serde_json::to_value(masked).expect("documents are plain data");
    }
}

impl StoredPin {
    fn new(Pin { salt, check, set_on, forgotten_on }: Pin) -> Self {
        Self { salt, check, set_on: set_on.0, forgotten_on: forgotten_on.map(|day| day.0) }
    }

    fn read(self) -> Pin {
        let Self { salt, check, set_on, forgotten_on } = self;
        Pin { salt, check, set_on: Day(set_on), forgotten_on: forgotten_on.map(Day) }
    }
}

pub fn write_calendar(Calendar { today, dates }: &Calendar) -> Vec<u8> {
    encode(StoredCalendar { today: today.0, dates: dates.clone() })
}

pub fn read_calendar(bytes: &[u8]) -> Result<Calendar, Unreadable> {
    decode(bytes).map(|StoredCalendar { today, dates }| Calendar { today: Day(today), dates })
}
