//! Typing the PIN. It is a form, so that the system keeps the digits from onlookers and listeners.

use crate::api::{Event, Row};
use crate::gate::Pin;
use crate::scene::Canvas;
use crate::screens::parts::form;
use crate::screens::{Audience, Gated, Route, Screen, View, World};
use crate::words::say;

const FIELD: &str = "pin";

pub struct PinEntry {
    behind: Gated,
    typed: String,
}

impl PinEntry {
    pub fn new(behind: Gated) -> Self {
        Self { behind, typed: String::new() }
    }
}

impl Screen for PinEntry {
    fn handle(&mut self, event: &Event, world: &mut World) -> Option<Route> {
        match event {
            Event::Back => return Some(Route::Gate(self.behind)),
            Event::Edit { id, text } if id == FIELD => self.typed.clone_from(text),
            _ => {}
        }
        (self.typed.chars().count() >= Pin::DIGITS).then(|| {
            let is_right = world.lock.try_pin(&self.typed, world.wall_time());
            if is_right { super::pass(self.behind, world) } else { Route::Gate(self.behind) }
        })
    }

    fn show(&mut self, world: &World, _: &mut Canvas, _: bool) -> Option<View> {
        let (label, text) = (say!(world.words, "pin-digits"), self.typed.clone());
        let field = Row::Pin { id: FIELD.into(), label, text };
        Some(View::Form(form::page(&world.words, "gate-pin-type", vec![field])))
    }

    fn audience(&self, _: &World) -> Audience {
        Audience::Anyone
    }
}
