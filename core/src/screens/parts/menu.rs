//! A form whose buttons carry typed intents, so that only what is on offer can be pressed.

use super::form;
use crate::api::{Event, Form, Row};
use crate::words::Words;

pub struct Menu<I> {
    /// A message id.
    title: &'static str,
    rows: Vec<Row>,
    intents: Vec<(String, I)>,
}

impl<I> Menu<I> {
    pub fn new(title: &'static str) -> Self {
        Self { title, rows: Vec::new(), intents: Vec::new() }
    }

    pub fn rows(mut self, rows: impl IntoIterator<Item = Row>) -> Self {
        self.rows.extend(rows);
        self
    }

    pub fn text(self, text: impl Into<Option<String>>) -> Self {
        self.rows(text.into().map(|text| Row::Paragraph { text }))
    }

    pub fn heading(self, text: String) -> Self {
        self.rows([Row::Heading { text }])
    }

    /// There is no button without an intent.
    pub fn button(mut self, id: &str, label: String, intent: impl Into<Option<I>>) -> Self {
        if let Some(intent) = intent.into() {
            self.rows.push(Row::Button { id: id.into(), label });
            self.intents.push((id.into(), intent));
        }
        self
    }

    /// What the event asks for, if it presses one of the buttons.
    pub fn intent(self, event: &Event) -> Option<I> {
        let pressed = form::pressed(event);
        self.intents.into_iter().find(|(id, _)| id == pressed).map(|(_, intent)| intent)
    }

    pub fn form(self, words: &Words) -> Form {
        form::page(words, self.title, self.rows)
    }
}
