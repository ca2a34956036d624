//! The rule on second taps: for 600 ms after a press, another at the same place reaches only what
//! the first one left as it was.
//!
//! A press remembers what showed when it was made, so the rule holds across a change of screen,
//! and between the table and a form.

use kurbo::Point;

use super::Control;
use crate::api::{Form, Row};

/// The slowest double tap, from one finger's lifting to the next one's landing.
pub const DOUBLE_TAP_MS: u64 = 600;
/// How far apart the two taps of a small child's double tap may land.
const SAME_PLACE_DP: f64 = 48.0;
/// No finger presses a key again this soon, so the key is being held.
const KEY_REPEAT_MS: u64 = 90;

/// Where a press was made, as far as the core can tell.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Point(Point),
    ConfirmKey,
    /// The node that a screen reader is on.
    Node(String),
    /// Somewhere among a form's rows, by finger or by key.
    Rows,
    /// A form's back button, which is apart from its rows.
    FormBack,
}

impl Place {
    fn may_be(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Point(a), Self::Point(b)) => a.distance(*b) <= SAME_PLACE_DP,
            (Self::Rows, Self::FormBack) | (Self::FormBack, Self::Rows) => false,
            (Self::Rows | Self::FormBack, _) | (_, Self::Rows | Self::FormBack) => true,
            _ => self == other,
        }
    }
}

/// What showed when a press was made. The pressed control counts as changed, since it may look the
/// same and mean the next sum or the next captain.
enum Before {
    /// The looks of the controls that a second press may reach.
    Table(Vec<u64>),
    Form {
        form: Form,
        pressed: Option<String>,
    },
}

struct Press {
    at: u64,
    place: Place,
    before: Before,
}

/// The presses of the last 600 ms.
#[derive(Default)]
pub struct Presses {
    recent: Vec<Press>,
    /// The controls of a form that took another's place, and when.
    stand_ins: Vec<(String, u64)>,
    confirmed_at: Option<u64>,
}

impl Presses {
    /// Whether a press at `place` would be a second tap on this control of the table.
    pub fn is_second<I>(&self, place: &Place, control: &Control<I>, now: u64) -> bool {
        self.before(place, now).any(
            |before| !matches!(before, Before::Table(looks) if looks.contains(&control.look())),
        )
    }

    /// Notes a press on one of the table's `controls`, unless it is a second tap. Tells whether it
    /// counts.
    pub fn admit<I>(
        &mut self,
        place: Place,
        pressed: &Control<I>,
        controls: &[Control<I>],
        now: u64,
    ) -> bool {
        if self.is_held(&place, now) || self.is_second(&place, pressed, now) {
            return false;
        }
        let spent = Some(pressed.look()).filter(|_| !pressed.is_repeatable());
        let looks = controls.iter().map(Control::look).filter(|&look| Some(look) != spent);
        self.note(place, Before::Table(looks.collect()), now);
        true
    }

    /// The same for a form's button or switch.
    pub fn admit_button(&mut self, form: &Form, id: &str, now: u64) -> bool {
        self.admit_row(form, id, Some(id.into()), now)
    }

    /// The same for a form's choice. Picking an option twice changes nothing, and another option is
    /// another place, so a choice never holds itself up.
    pub fn admit_choice(&mut self, form: &Form, id: &str, now: u64) -> bool {
        let is_in_use = |press: &Press| match &press.before {
            Before::Form { form: old, pressed: None } if press.place == Place::Rows => {
                row(old, id).zip(row(form, id)).is_some_and(|(old, new)| is_same_choice(old, new))
            }
            _ => false,
        };
        self.recent.retain(|press| !is_in_use(press));
        self.admit_row(form, id, None, now)
    }

    /// The same for closing a form.
    pub fn admit_closing(&mut self, form: &Form, place: Place, now: u64) -> bool {
        // The key closes a form as its back button does, so a tap that opened the form holds up both.
        let counts = !self.is_held(&place, now)
            && self.before(&place, now).chain(self.before(&Place::FormBack, now)).next().is_none();
        if counts {
            self.note(place, Before::Form { form: form.clone(), pressed: None }, now);
        }
        counts
    }

    /// A form has changed. A press that was on its way to a control that has gone must not reach the
    /// one in its place.
    pub fn follow(&mut self, old: &Form, new: &Form, now: u64) {
        self.stand_ins.retain(|&(_, at)| now <= at + DOUBLE_TAP_MS);
        if old.title != new.title {
            return;
        }
        let pairs = old.rows.iter().zip(&new.rows).filter_map(|(old, new)| old.id().zip(new.id()));
        let replaced = pairs.filter(|(gone, come)| row(new, gone).or(row(old, come)).is_none());
        self.stand_ins.extend(replaced.map(|(_, id)| (id.into(), now)));
    }

    /// Typing or moving the focus parts two presses of a key. It doesn't part another child's taps.
    pub fn note_typing(&mut self) {
        self.recent.retain(|press| matches!(press.place, Place::Point(_)));
        self.confirmed_at = None;
    }

    fn admit_row(&mut self, form: &Form, id: &str, pressed: Option<String>, now: u64) -> bool {
        let is_unchanged = |before: &Before| match before {
            Before::Form { form: old, pressed } => {
                let is_in_place = row(form, id).is_some_and(|new| row(old, id) == Some(new));
                old.title == form.title && is_in_place && pressed.as_deref() != Some(id)
            }
            Before::Table(_) => false,
        };
        let is_stand_in =
            self.stand_ins.iter().any(|(other, at)| other == id && now <= at + DOUBLE_TAP_MS);
        let counts = !is_stand_in && self.before(&Place::Rows, now).all(is_unchanged);
        if counts {
            self.note(Place::Rows, Before::Form { form: form.clone(), pressed }, now);
        }
        counts
    }

    /// A key that repeats by itself is one press, which lasts until it is let go.
    fn is_held(&mut self, place: &Place, now: u64) -> bool {
        *place == Place::ConfirmKey
            && self.confirmed_at.replace(now).is_some_and(|at| now <= at + KEY_REPEAT_MS)
    }

    fn before(&self, place: &Place, now: u64) -> impl Iterator<Item = &Before> {
        let is_first =
            move |press: &&Press| now <= press.at + DOUBLE_TAP_MS && press.place.may_be(place);
        self.recent.iter().filter(is_first).map(|press| &press.before)
    }

    /// Several children tap at once, but one person works the keys, a form or a screen reader.
    fn note(&mut self, place: Place, before: Before, now: u64) {
        let is_tap = |place: &Place| matches!(place, Place::Point(_));
        self.recent.retain(|press| {
            is_tap(&place) && is_tap(&press.place) && now <= press.at + DOUBLE_TAP_MS
        });
        self.recent.push(Press { at: now, place, before });
    }
}

/// The row with this id, and how far down it is.
fn row<'a>(form: &'a Form, id: &str) -> Option<(usize, &'a Row)> {
    let has_it = |row: &Row| {
        row.id() == Some(id) || matches!(row, Row::TableLine { line } if line.button_id == id)
    };
    form.rows.iter().enumerate().find(|(_, row)| has_it(row))
}

/// Whether the two differ at most in what is chosen.
fn is_same_choice(old: (usize, &Row), new: (usize, &Row)) -> bool {
    match (old.1, new.1) {
        (Row::Choice { options: before, .. }, Row::Choice { options: after, .. }) => {
            old.0 == new.0 && before == after
        }
        _ => false,
    }
}
