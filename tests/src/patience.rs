//! A person lets a moment pass before pressing the same place again, so that it is no double tap.

use ahoy_core::lab::DOUBLE_TAP_MS;
use ahoy_core::{Event, Key, TouchPhase};

use crate::Shell;
use crate::sight::{Spot, distance};

/// A finger that goes further than this has plainly gone to another place.
const NEARBY_DP: f32 = 50.0;

#[derive(PartialEq)]
enum Place {
    Spot(Spot),
    ConfirmKey,
    Node(String),
    Form,
}

/// Where the last presses were made, and from when each place is free again.
#[derive(Default)]
pub(crate) struct Patience(Vec<(Place, u64)>);

impl Patience {
    pub fn note(&mut self, event: &Event, is_on_form: bool, now: u64) {
        match (event, place(event, is_on_form)) {
            (_, Some(place)) => self.hold(place, now),
            (Event::KeyPressed { .. }, _) => {
                self.0.retain(|(place, _)| matches!(place, Place::Spot(_)))
            }
            (Event::Deliberate, _) => self.0.clear(),
            _ => {}
        }
    }

    /// A form's controls have changed, and take as long to read.
    pub fn note_new_rows(&mut self, now: u64) {
        self.hold(Place::Form, now);
    }

    /// When a press is no second tap anywhere.
    pub fn ends_at(&self) -> u64 {
        self.0.iter().map(|&(_, until)| until).max().unwrap_or(0)
    }

    fn hold(&mut self, place: Place, now: u64) {
        self.0.retain(|&(_, until)| until > now);
        self.0.push((place, now + DOUBLE_TAP_MS + 1));
    }
}

fn place(event: &Event, is_on_form: bool) -> Option<Place> {
    Some(match *event {
        Event::Touch { phase: TouchPhase::Up, x, y, .. } => Place::Spot((x, y)),
        Event::Activate { .. } | Event::Choose { .. } | Event::Back if is_on_form => Place::Form,
        Event::Activate { ref id } => Place::Node(id.clone()),
        Event::KeyPressed { key: Key::Confirm } => Place::ConfirmKey,
        _ => return None,
    })
}

impl Shell {
    /// How long a person would wait before making this press. For any other event it is 0.
    pub(crate) fn pause_before(&self, event: &Event) -> u64 {
        let Some(next) = place(event, self.form.is_some()) else { return 0 };
        let is_same = |last: &Place| match (last, &next) {
            (&Place::Spot(a), &Place::Spot(b)) => distance(a, b) <= NEARBY_DP,
            (Place::Form, _) | (_, Place::Form) => true,
            _ => *last == next,
        };
        let held = self.patience.0.iter().filter(|(last, _)| is_same(last));
        held.map(|&(_, until)| until.saturating_sub(self.now)).max().unwrap_or(0)
    }

    /// Waits that long. In a room one device's time can't pass by itself, so there the press is
    /// declared to be meant, as text mode does.
    pub(crate) fn wait_to_press(&mut self, event: &Event) {
        loop {
            match self.pause_before(event) {
                0 => return,
                _ if self.is_in_room => self.send_unseen(Event::Deliberate),
                ms => self.wait(ms),
            }
        }
    }
}
