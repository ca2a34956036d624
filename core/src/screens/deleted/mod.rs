//! "Recently deleted": bringing records back, and erasing them for good.

mod entry;
mod pages;

use super::parts::safeguards;
use super::{Route, Screen, View, World};
use crate::api::Event;
use crate::gate::Erasure;
use crate::scene::Canvas;
use crate::trash::NoRoom;
use entry::{Entry, WayBack};

pub struct RecentlyDeleted {
    /// Read once, since a document may hold a whole school.
    entries: Vec<Entry>,
    page: Page,
}

#[derive(Clone)]
enum Page {
    List,
    Entry(usize),
    /// With the documents' names.
    EraseQuestion(Vec<String>),
    Restoring,
    /// A message id.
    Outcome(&'static str),
}

enum Intent {
    Show(Page),
    ChooseClass(usize, Option<u8>),
    BringBack(usize),
    AskToErase(Vec<String>),
    Erase(Vec<String>),
}

impl RecentlyDeleted {
    pub fn new(world: &World) -> Self {
        let entries = world.trash.list().into_iter().map(|each| Entry::new(each, world)).collect();
        Self { entries, page: Page::List }
    }

    fn press(&mut self, intent: Intent, world: &mut World) -> Option<Page> {
        let today = world.calendar.today;
        Some(match intent {
            Intent::Show(page) => page,
            Intent::ChooseClass(index, class) => {
                self.entries[index].way_back = WayBack::IntoClass(class);
                Page::Entry(index)
            }
            Intent::BringBack(index) => bring_back(&self.entries[index], world)?,
            Intent::AskToErase(names) => match world.lock.erasure(&names, today) {
                Erasure::NotToday => {
                    world.lock.ask_to_erase(&names, today);
                    Page::Outcome("trash-erase-later")
                }
                takes => {
                    // Whoever holds the device now may not be who typed the PIN.
                    world.is_gate_open &= takes != Erasure::WithPin;
                    Page::EraseQuestion(names)
                }
            },
            Intent::Erase(names) => {
                // The gate also opens by removing a forgotten PIN, which then vouches for nothing.
                if world.lock.erasure(&names, today) == Erasure::NotToday {
                    return self.press(Intent::AskToErase(names), world);
                }
                world.erase_for_good(&names);
                Page::List
            }
        })
    }
}

impl Screen for RecentlyDeleted {
    fn handle(&mut self, event: &Event, world: &mut World) -> Option<Route> {
        self.page = match (event, &self.page) {
            (_, Page::Restoring) => return None,
            (Event::Back, Page::List) => return Some(Route::Uncover),
            (Event::Back, _) => Page::List,
            _ => self.press(self.controls(world).intent(event)?, world)?,
        };
        None
    }

    fn advance(&mut self, world: &mut World) -> Option<Route> {
        if let (Page::Restoring, Some(message)) =
            (&self.page, safeguards::restore_outcome(world, "trash-back"))
        {
            self.page = Page::Outcome(message);
        }
        let names = world.trash.list().into_iter().map(|(name, _)| name);
        if !names.eq(self.entries.iter().map(|entry| entry.name.as_str())) {
            let page =
                if let Page::Outcome(_) = self.page { self.page.clone() } else { Page::List };
            *self = Self { page, ..Self::new(world) };
        }
        None
    }

    fn show(&mut self, world: &World, _: &mut Canvas, _: bool) -> Option<View> {
        Some(View::Form(self.controls(world).form(&world.words)))
    }
}

fn bring_back(entry: &Entry, world: &mut World) -> Option<Page> {
    let into = if let WayBack::IntoClass(class) = entry.way_back { class } else { None };
    let mut records = world.records();
    if let Err(NoRoom) = records.bring_back(world.trash.read(&entry.name)?, into) {
        return Some(Page::Outcome("trash-no-room"));
    }
    records.trash.remove(&entry.name);
    if entry.way_back == WayBack::InPlaceOfAll {
        world.begin_restore(records);
        return Some(Page::Restoring);
    }
    world.adopt(records);
    Some(Page::Outcome("trash-back"))
}
