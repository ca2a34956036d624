//! Setting, changing and removing the PIN.

use rand::RngExt;

use super::parts::menu::Menu;
use super::{Route, Screen, View, World};
use crate::api::{Event, Row};
use crate::gate::Pin;
use crate::scene::Canvas;
use crate::words::say;

const FIELDS: [(&str, &str); 2] = [("pin", "pin-digits"), ("again", "pin-again")];

#[derive(Default)]
pub struct SetPin {
    typed: [String; FIELDS.len()],
    /// The message id of what was wrong with them.
    fault: Option<&'static str>,
}

enum Intent {
    Save,
    Remove,
}

impl SetPin {
    fn menu(&self, World { words, lock, .. }: &World) -> Menu<Intent> {
        let field = |(&(id, label), text): (&(&str, &str), &String)| Row::Pin {
            id: id.into(),
            label: say!(words, label),
            text: text.clone(),
        };
        Menu::new("pin")
            .text(say!(words, "pin-note"))
            .rows(FIELDS.iter().zip(&self.typed).map(field))
            .button("save", say!(words, "pin-save"), Intent::Save)
            .button("remove", say!(words, "pin-remove"), lock.pin.map(|_| Intent::Remove))
            .text(self.fault.map(|fault| say!(words, fault)))
    }
}

impl Screen for SetPin {
    fn handle(&mut self, event: &Event, world: &mut World) -> Option<Route> {
        match event {
            Event::Back => return Some(Route::Uncover),
            Event::Edit { id, text } => {
                self.typed[FIELDS.iter().position(|field| field.0 == id)?].clone_from(text);
            }
            _ => {}
        }
        let [digits, again] = &self.typed;
        self.fault = Some(match self.menu(world).intent(event)? {
            Intent::Save if !Pin::is_possible(digits) => "pin-impossible",
            Intent::Save if digits != again => "pin-differs",
            Intent::Save => {
                world.lock.pin = Some(Pin::new(digits, world.rng.random(), world.calendar.today));
                return Some(Route::Uncover);
            }
            Intent::Remove => {
                world.lock.pin = None;
                return Some(Route::Uncover);
            }
        });
        None
    }

    fn show(&mut self, world: &World, _: &mut Canvas, _: bool) -> Option<View> {
        Some(View::Form(self.menu(world).form(&world.words)))
    }
}
