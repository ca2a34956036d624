//! Holds a form's input to the rule on second taps. The table does the same for its own.

use crate::api::{Event, Form, Key};
use crate::scene::{Place, Presses};

/// What the screen should hear of an event while `form` shows. `None` for a second tap.
pub fn admit(event: Event, form: &Form, presses: &mut Presses, now: u64) -> Option<Event> {
    let counts = match &event {
        Event::Activate { id } => presses.admit_button(form, id, now),
        Event::Choose { id, .. } => presses.admit_choice(form, id, now),
        Event::Back => presses.admit_closing(form, Place::FormBack, now),
        Event::KeyPressed { key: Key::Confirm } => {
            return presses.admit_closing(form, Place::ConfirmKey, now).then_some(Event::Back);
        }
        Event::Edit { .. } => {
            presses.note_typing();
            true
        }
        _ => true,
    };
    counts.then_some(event)
}
