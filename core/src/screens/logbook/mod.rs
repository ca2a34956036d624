//! For grown-ups: the children who keep a pirate, their progress, and the files that hold it.

use std::collections::BTreeMap;

use super::parts::form;
use super::parts::record::{child, spreadsheet};
use super::{Route, Screen, View, World};
use crate::api::{Event, FileRequest, Form, Row};
use crate::company::{Child, Class};
use crate::learn::Standing;
use crate::pirate::Pirate;
use crate::rules::Course;
use crate::scene::Canvas;
use crate::store::{self, Backup, LARGEST_BACKUP, Refused, Settings, Unreadable};
use crate::words::say;

#[derive(Default)]
pub struct Logbook(Page);

#[derive(Default)]
enum Page {
    #[default]
    Children,
    Child(Pirate),
    /// Before anything is lost.
    Question(Deed),
    /// What came of a file, as a message id.
    Outcome(&'static str),
}

enum Deed {
    Delete(Pirate),
    EraseAll,
    Restore(Backup),
}

impl Screen for Logbook {
    fn handle(&mut self, event: &Event, world: &mut World) -> Option<Route> {
        let pressed = form::pressed(event);
        self.0 = match (std::mem::take(&mut self.0), event, pressed) {
            (Page::Children, Event::Back, _) => return Some(Route::Settings),
            (Page::Question(Deed::Delete(pirate)), Event::Back, _) => Page::Child(pirate),
            (_, Event::Back, _) | (Page::Outcome(_), _, "ok") => Page::Children,
            (_, Event::FileSaved { succeeded: true }, _) => Page::Outcome("file-saved"),
            (_, Event::FileSaved { succeeded: false }, _) => Page::Outcome("file-not-saved"),
            (_, Event::FilePicked { bytes }, _) => examine(bytes.as_deref()),
            (Page::Children, _, id) => press(id, world),
            (Page::Child(pirate), _, "delete") => Page::Question(Deed::Delete(pirate)),
            (Page::Child(pirate), ..) if form::is_input(event) => {
                world.company.change(pirate, |child| child::edit(event, child));
                Page::Child(pirate)
            }
            (Page::Question(deed), _, "yes") => carry_out(deed, world),
            (page, ..) => page,
        };
        None
    }

    fn show(&mut self, world: &World, _: &mut Canvas, _: bool) -> Option<View> {
        let words = &world.words;
        Some(View::Form(match &self.0 {
            Page::Children => children(world),
            &Page::Child(pirate) => {
                child::page(pirate, world.company.children().get(&pirate)?, words)
            }
            Page::Question(deed) => question(deed, world),
            &Page::Outcome(message) => form::file_outcome(words, message),
        }))
    }
}

fn children(world: &World) -> Form {
    let (words, children) = (&world.words, world.company.children());
    let intro = if children.is_empty() { "logbook-empty" } else { "logbook-note" };
    let mut rows = vec![Row::Paragraph { text: say!(words, intro) }];
    rows.extend(children.iter().enumerate().map(|(index, (&pirate, child))| {
        let known = child.progress.count_all(Standing::Known);
        let label = say!(words, "logbook-child", name = world.keeper_name(pirate), known = known);
        Row::Button { id: format!("child/{index}"), label }
    }));
    rows.push(Row::Heading { text: say!(words, "file-title") });
    rows.extend((!children.is_empty()).then(|| form::button("export", words, "file-export")));
    rows.extend([
        form::button("back-up", words, "file-back-up"),
        form::button("restore", words, "file-restore"),
        Row::Paragraph { text: say!(words, "file-note") },
        form::button("erase", words, "logbook-erase"),
    ]);
    form::page(words, "logbook", rows)
}

fn press(id: &str, world: &mut World) -> Page {
    let children = world.company.children();
    world.file_request = Some(match id {
        "export" => spreadsheet::request("sums-ahoy-progress.csv", children, &world.words),
        "back-up" => FileRequest::Save {
            name: "sums-ahoy-backup.json".into(),
            media_type: "application/json".into(),
            bytes: store::write_backup(&world.settings, children, &world.school),
        },
        // One more tells a file that is too large.
        "restore" => FileRequest::Pick { most_bytes: LARGEST_BACKUP as u32 + 1 },
        "erase" => return Page::Question(Deed::EraseAll),
        _ => {
            let index = id.strip_prefix("child/").and_then(|index| index.parse().ok());
            let pirate = index.and_then(|index| children.keys().nth(index));
            return pirate.map_or(Page::Children, |&pirate| Page::Child(pirate));
        }
    });
    Page::Children
}

fn examine(bytes: Option<&[u8]>) -> Page {
    Page::Outcome(match bytes.map(store::read_backup) {
        Some(Ok(backup)) => return Page::Question(Deed::Restore(backup)),
        Some(Err(Refused::TooLarge)) => "file-too-large",
        Some(Err(Refused::NoBackup)) => "file-no-backup",
        Some(Err(Refused::Unreadable(Unreadable::Damaged))) => "file-damaged",
        Some(Err(Refused::Unreadable(Unreadable::Newer))) => "file-newer",
        None => "file-unreadable",
    })
}

fn question(deed: &Deed, world: &World) -> Form {
    let (words, here) =
        (&world.words, head_count(world.company.children(), world.school.classes()));
    let (text, yes) = match deed {
        &Deed::Delete(pirate) => (
            say!(words, "logbook-delete-question", name = world.keeper_name(pirate)),
            "logbook-delete",
        ),
        Deed::EraseAll => (say!(words, "logbook-erase-question"), "logbook-erase"),
        Deed::Restore(backup) => (
            say!(
                words,
                "file-restore-question",
                there = head_count(&backup.children, &backup.classes),
                here = here
            ),
            "file-replace",
        ),
    };
    form::question(words, text, yes)
}

fn head_count(children: &BTreeMap<Pirate, Child>, classes: &BTreeMap<u8, Class>) -> usize {
    children.len() + classes.values().map(|class| class.pupils.len()).sum::<usize>()
}

fn carry_out(deed: Deed, world: &mut World) -> Page {
    // A practice voyage is made of one child's missed facts, and must not outlive them.
    let is_gone = |pirate| match deed {
        Deed::Delete(deleted) => deleted == pirate,
        Deed::EraseAll | Deed::Restore(_) => true,
    };
    world
        .session
        .take_if(|game| game.public().course == Course::Practice && is_gone(game.pirates()[0]));
    world.file_request = Some(FileRequest::Forget);
    match deed {
        Deed::Delete(pirate) => world.company.delete(pirate),
        Deed::EraseAll => {
            world.company.erase_all();
            world.school.erase_all();
        }
        Deed::Restore(Backup { settings, children, classes }) => {
            // Leave to link is given for one device.
            world.settings = Settings { may_link: world.settings.may_link, ..settings };
            world.company.replace(children, None);
            world.school.replace_all(classes);
            return Page::Outcome("file-restored");
        }
    }
    Page::Children
}
