//! "Recently deleted": bringing records back, and erasing them for good.

mod entry;

use super::parts::menu::Menu;
use super::parts::record::owner;
use super::parts::{form, safeguards};
use super::{Route, Screen, View, World};
use crate::api::{Event, Row};
use crate::gate::Erasure;
use crate::scene::Canvas;
use crate::trash::{KEPT_DAYS, NoRoom};
use crate::words::say;
use entry::{Entry, WayBack};

const CLASS_CHOICE: &str = "class";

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
    BringBack(usize),
    AskToErase(Vec<String>),
    Erase(Vec<String>),
}

impl RecentlyDeleted {
    pub fn new(world: &World) -> Self {
        let entries = world.trash.list().into_iter().map(|each| Entry::new(each, world)).collect();
        Self { entries, page: Page::List }
    }

    fn menu(&self, world: &World) -> Menu<Intent> {
        let words = &world.words;
        match self.page {
            Page::List => self.list(world),
            Page::Entry(index) => self.entry(index, world),
            Page::EraseQuestion(ref names) => {
                let entries = self.entries.iter().filter(|entry| names.contains(&entry.name));
                Menu::new("logbook-sure")
                    .text(say!(words, "trash-erase-question"))
                    .rows(entries.map(|entry| Row::Paragraph { text: entry.label.clone() }))
                    .button("yes", say!(words, "trash-erase"), Intent::Erase(names.clone()))
            }
            Page::Restoring => Menu::new("trash").text(say!(words, "file-restoring")),
            Page::Outcome(message) => Menu::new("trash").text(say!(words, message)).button(
                "ok",
                say!(words, "notice-ok"),
                Intent::Show(Page::List),
            ),
        }
    }

    fn list(&self, World { words, .. }: &World) -> Menu<Intent> {
        let mut menu = Menu::new("trash")
            .text(say!(words, "trash-note", days = KEPT_DAYS))
            .text(self.entries.is_empty().then(|| say!(words, "trash-empty")));
        for (index, entry) in self.entries.iter().enumerate() {
            let intent = Intent::Show(Page::Entry(index));
            menu = menu.button(&format!("deleted/{index}"), entry.label.clone(), intent);
        }
        let all = Vec::from_iter(self.entries.iter().map(|entry| entry.name.clone()));
        let erase = (all.len() > 1).then_some(Intent::AskToErase(all));
        menu.button("erase-all", say!(words, "trash-erase-all"), erase)
    }

    fn entry(&self, index: usize, world: &World) -> Menu<Intent> {
        let (words, entry) = (&world.words, &self.entries[index]);
        let stay = match entry.origin.days_left(world.calendar.today) {
            Some(days) => say!(words, "trash-days", days = days),
            None => say!(words, "trash-kept", file = format!("{}.json", entry.name)),
        };
        let menu = Menu::new("trash").heading(entry.label.clone()).text(stay);
        let menu = match entry.way_back {
            WayBack::None => menu.text(say!(words, "trash-cannot-read")),
            WayBack::Beside => menu,
            WayBack::InPlaceOfAll => menu.text(say!(words, "trash-swap-note")),
            WayBack::IntoClass(chosen) => {
                let name = |number: Option<u8>| match number {
                    Some(number) => owner::class(number, world.school.name_of(number), words),
                    None => say!(words, "class-new"),
                };
                let label = say!(words, "trash-into-class");
                menu.rows([form::choice(CLASS_CHOICE, label, &classes(world), chosen, name)])
            }
        };
        let bring_back = (entry.way_back != WayBack::None).then_some(Intent::BringBack(index));
        let erase = Intent::AskToErase(vec![entry.name.clone()]);
        menu.button("bring-back", say!(words, "trash-bring-back"), bring_back)
            .button("erase", say!(words, "trash-erase"), erase)
            .text(world.lock.erasures.contains_key(&entry.name).then(|| say!(words, "trash-asked")))
    }

    fn press(&mut self, intent: Intent, world: &mut World) -> Option<Page> {
        let today = world.calendar.today;
        Some(match intent {
            Intent::Show(page) => page,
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
            (Event::Choose { id, index }, &Page::Entry(entry)) if id == CLASS_CHOICE => {
                if let WayBack::IntoClass(chosen) = &mut self.entries[entry].way_back {
                    *chosen = *classes(world).get(*index as usize)?;
                }
                return None;
            }
            _ => self.press(self.menu(world).intent(event)?, world)?,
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
        Some(View::Form(self.menu(world).form(&world.words)))
    }
}

/// Where a pupil can go. `None` is a new class.
fn classes(world: &World) -> Vec<Option<u8>> {
    world.school.classes().keys().copied().map(Some).chain([None]).collect()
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
