//! Says that no file was chosen, where that may mean that the system has no dialog to choose one in.

use super::{file_outcome, is_input};
use crate::api::Event;
use crate::screens::View;
use crate::words::Words;

/// It lies over whichever form asked for the file, so that none of them needs to know of it.
#[derive(Default)]
pub struct NoFileNote {
    is_open: bool,
}

impl NoFileNote {
    /// Tells whether the event is for the note, and so not for the screen under it.
    pub fn takes(&mut self, event: &Event) -> bool {
        let is_answer = self.is_open && (*event == Event::Back || is_input(event));
        let is_taken = is_answer || *event == Event::NoFileChosen;
        if is_taken {
            self.is_open = !is_answer;
        }
        is_taken
    }

    /// What to show in place of the screen's view.
    pub fn cover(&mut self, view: View, words: &Words) -> View {
        self.is_open &= matches!(view, View::Form(_));
        if self.is_open { View::Form(file_outcome(words, "file-none-chosen")) } else { view }
    }
}
