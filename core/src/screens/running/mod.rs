//! The form that a second copy of the desktop program shows, which needs no `App`.

use super::parts::form;
use crate::api::{Form, Row};
use crate::words::{Locale, Words, say};

/// In the first of the device's `languages` that the game has, since the settings are the other copy's.
pub fn already_running(languages: &[String]) -> Form {
    let words = &Words::new(Locale::new(None, languages));
    let text = say!(words, "running-text");
    let rows = vec![Row::Paragraph { text }, form::button("ok", words, "notice-ok")];
    form::page(words, "running-title", rows)
}
