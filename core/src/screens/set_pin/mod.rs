//! Setting, changing and removing the PIN.

use rand::RngExt;

use super::parts::controls::Controls;
use super::{Route, Screen, View, World};
use crate::api::Event;
use crate::gate::Pin;
use crate::scene::Canvas;
use crate::words::say;

#[derive(Default)]
pub struct SetPin {
    digits: String,
    again: String,
    /// The message id of what was wrong with them.
    fault: Option<&'static str>,
}

enum Intent {
    Type(String),
    TypeAgain(String),
    Save,
    Remove,
}

impl SetPin {
    fn controls(&self, World { words, lock, .. }: &World) -> Controls<Intent> {
        let mut page = Controls::new("pin");
        page.paragraph(say!(words, "pin-note"));
        page.pin("pin", say!(words, "pin-digits"), self.digits.clone(), Intent::Type);
        page.pin("again", say!(words, "pin-again"), self.again.clone(), Intent::TypeAgain);
        page.button("save", say!(words, "pin-save"), Intent::Save);
        if let Some(fault) = self.fault {
            page.paragraph(say!(words, fault));
        }
        if lock.pin.is_some() {
            page.button("remove", say!(words, "pin-remove"), Intent::Remove);
        }
        page
    }
}

impl Screen for SetPin {
    fn handle(&mut self, event: &Event, world: &mut World) -> Option<Route> {
        if *event == Event::Back {
            return Some(Route::Uncover);
        }
        match self.controls(world).intent(event)? {
            Intent::Type(text) => self.digits = text,
            Intent::TypeAgain(text) => self.again = text,
            Intent::Save if !Pin::is_possible(&self.digits) => self.fault = Some("pin-impossible"),
            Intent::Save if self.digits != self.again => self.fault = Some("pin-differs"),
            Intent::Save => {
                let pin = Pin::new(&self.digits, world.rng.random(), world.calendar.today);
                world.lock.pin = Some(pin);
                return Some(Route::Uncover);
            }
            Intent::Remove => {
                world.lock.pin = None;
                return Some(Route::Uncover);
            }
        }
        None
    }

    fn show(&mut self, world: &World, _: &mut Canvas, _: bool) -> Option<View> {
        Some(View::Form(self.controls(world).form(&world.words)))
    }
}
