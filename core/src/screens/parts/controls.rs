//! A form's rows together with what each control means, so that only a control on show can act.

use std::collections::BTreeMap;

use super::form;
use crate::api::{Event, Form, Row, TableLine};
use crate::words::Words;

pub struct Controls<Intent> {
    /// A message id.
    title: &'static str,
    rows: Vec<Row>,
    meanings: BTreeMap<String, Meaning<Intent>>,
}

enum Meaning<Intent> {
    Press(Intent),
    /// One for each option.
    Choose(Vec<Intent>),
    Edit(Box<dyn FnOnce(String) -> Intent>),
}

impl<Intent> Controls<Intent> {
    pub fn new(title: &'static str) -> Self {
        Self { title, rows: Vec::new(), meanings: BTreeMap::new() }
    }

    pub fn form(self, words: &Words) -> Form {
        form::page(words, self.title, self.rows)
    }

    pub fn intent(mut self, event: &Event) -> Option<Intent> {
        let (Event::Activate { id } | Event::Choose { id, .. } | Event::Edit { id, .. }) = event
        else {
            return None;
        };
        match (self.meanings.remove(id)?, event) {
            (Meaning::Press(intent), Event::Activate { .. }) => Some(intent),
            (Meaning::Choose(all), &Event::Choose { index, .. }) => {
                all.into_iter().nth(index as usize)
            }
            (Meaning::Edit(intent), Event::Edit { text, .. }) => Some(intent(text.clone())),
            _ => None,
        }
    }

    /// Rows that mean nothing to this form.
    pub fn extend(&mut self, rows: impl IntoIterator<Item = Row>) {
        self.rows.extend(rows);
    }

    pub fn heading(&mut self, text: String) {
        self.rows.push(Row::Heading { text });
    }

    pub fn paragraph(&mut self, text: String) {
        self.rows.push(Row::Paragraph { text });
    }

    pub fn button(&mut self, id: &str, label: String, intent: Intent) {
        self.add(id, Row::Button { id: id.into(), label }, Meaning::Press(intent));
    }

    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        (id, label): (&str, String),
        (all, set): (&[T], T),
        name: impl Fn(T) -> String,
        intent: impl Fn(T) -> Intent,
    ) {
        let intents = all.iter().copied().map(intent).collect();
        self.add(id, form::choice(id, label, all, set, name), Meaning::Choose(intents));
    }

    pub fn field(
        &mut self,
        id: &str,
        label: String,
        text: String,
        intent: impl FnOnce(String) -> Intent + 'static,
    ) {
        self.add(id, Row::Field { id: id.into(), label, text }, Meaning::Edit(Box::new(intent)));
    }

    pub fn pin(
        &mut self,
        id: &str,
        label: String,
        text: String,
        intent: impl FnOnce(String) -> Intent + 'static,
    ) {
        self.add(id, Row::Pin { id: id.into(), label, text }, Meaning::Edit(Box::new(intent)));
    }

    pub fn lines(
        &mut self,
        id: &str,
        label: String,
        text: String,
        intent: impl FnOnce(String) -> Intent + 'static,
    ) {
        self.add(id, Row::Lines { id: id.into(), label, text }, Meaning::Edit(Box::new(intent)));
    }

    pub fn table_head(&mut self, cells: Vec<String>) {
        self.rows.push(Row::TableHead { cells });
    }

    pub fn table_line(&mut self, line: TableLine, tick: Intent, press: Intent) {
        self.meanings.insert(line.button_id.clone(), Meaning::Press(press));
        self.add(&line.id.clone(), Row::TableLine { line }, Meaning::Press(tick));
    }

    fn add(&mut self, id: &str, row: Row, meaning: Meaning<Intent>) {
        self.meanings.insert(id.into(), meaning);
        self.rows.push(row);
    }
}
