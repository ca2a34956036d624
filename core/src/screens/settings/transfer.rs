//! Asks a grown-up once whether the system may copy the records, on a device where moving them to a
//! new one can't be told from a cloud backup.

use crate::api::{Event, Row};
use crate::scene::Canvas;
use crate::screens::parts::form;
use crate::screens::{Route, Screen, View, World};
use crate::words::say;

pub struct TransferQuestion {
    /// The page behind the gate that the grown-up is on the way to.
    next: Route,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Allow,
    Refuse,
}

impl Answer {
    const ALL: [Self; 2] = [Self::Allow, Self::Refuse];

    /// Its button's id and message.
    fn id(self) -> &'static str {
        match self {
            Self::Allow => "transfer-allow",
            Self::Refuse => "transfer-refuse",
        }
    }
}

impl TransferQuestion {
    /// `None` if there is nothing to ask. It never comes between a teacher and the lesson in hand.
    pub fn before(next: Route, world: &World) -> Option<Self> {
        let has_records = !world.company.children().is_empty()
            || world.school.classes().values().any(|class| !class.pupils.is_empty());
        let is_due = world.device.transfer_may_be_cloud
            && world.settings.system_backup.is_none()
            && has_records
            && world.link.teacher().is_none();
        is_due.then_some(Self { next })
    }
}

impl Screen for TransferQuestion {
    fn handle(&mut self, event: &Event, world: &mut World) -> Option<Route> {
        if *event == Event::Back {
            return Some(Route::Harbour);
        }
        let answer = Answer::ALL.into_iter().find(|answer| answer.id() == form::pressed(event))?;
        world.settings.system_backup = Some(answer == Answer::Allow);
        Some(self.next)
    }

    fn show(&mut self, World { words, .. }: &World, _: &mut Canvas, _: bool) -> Option<View> {
        let paragraph = |id| Row::Paragraph { text: say!(words, id) };
        let mut rows = vec![paragraph("transfer-question"), paragraph("transfer-note")];
        rows.extend(Answer::ALL.map(|answer| form::button(answer.id(), words, answer.id())));
        rows.push(paragraph("transfer-later"));
        Some(View::Form(form::page(words, "transfer-title", rows)))
    }
}
