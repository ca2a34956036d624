//! Keeps the stored documents in step with the world.

use std::collections::BTreeMap;

use super::slot::Slot;
use crate::api::{Effect, StoredFile};
use crate::company::{BERTHS, Berth, Company, School};
use crate::link::{Link, Membership, Part};
use crate::pirate::Pirate;
use crate::rules::Course;
use crate::screens::{Notice, World};
use crate::session::Session;
use crate::store::{self, Document, Settings};

pub struct Keeper {
    /// In the order of writing: a child before the crew that names them, and crew and link before
    /// the game, so that a stored game never has a seat whose child or device is unknown.
    slots: Vec<Slot>,
    /// The classes' documents, until they are needed.
    unread: Option<Vec<StoredFile>>,
    has_game: bool,
    saved_crew: Option<[Berth; BERTHS]>,
    saved_link: Option<Membership>,
    saved_settings: Settings,
}

impl Keeper {
    /// Fills the world from the files.
    pub fn open(files: &[StoredFile], world: &mut World) -> Self {
        let (notices, mut slots, mut children) = (&mut world.notices, Vec::new(), BTreeMap::new());
        for pirate in Pirate::all() {
            let (slot, child) =
                Slot::open(Document::Child(pirate), files, store::read_child, notices);
            slots.push(slot);
            children.extend(child.map(|child| (pirate, child)));
        }
        let (crew, saved_crew) = Slot::open(Document::Crew, files, store::read_crew, notices);
        let (link, saved_link) = Slot::open(Document::Link, files, store::read_link, notices);
        let (game, session) = Slot::open(Document::Game, files, store::read_game, notices);
        let (settings, stored) =
            Slot::open(Document::Settings, files, store::read_settings, notices);
        slots.extend([crew, link, game, settings]);

        world.settings = stored.unwrap_or_default();
        world.company = Company::new(children, saved_crew);
        let has_game = session.is_some();
        let is_class = |file: &&StoredFile| {
            School::numbers().any(|number| Document::Class(number).name() == file.name)
        };
        let unread = Some(files.iter().filter(is_class).cloned().collect());
        let saved_settings = world.settings;
        let mut keeper = Self {
            slots,
            unread,
            has_game,
            saved_crew,
            saved_link: saved_link.clone(),
            saved_settings,
        };
        let has_class = match &saved_link {
            Some(Membership { part: Part::Teacher(register), .. }) => {
                keeper.open_classes(world);
                world.school.class(register.class).is_some()
            }
            _ => false,
        };
        // A class's game is nothing without its lesson.
        if let Some(mut session) = session.filter(|session| has_class || !session.is_class()) {
            session.take_change();
            world.seating = Some(session.seating());
            world.session = Some(session);
        }
        let membership = saved_link.filter(|saved| {
            goes_with_game(saved, world) && (has_class || !matches!(saved.part, Part::Teacher(_)))
        });
        if saved_crew.is_none()
            && let Some(pirates) = pirates_here(membership.as_ref(), world)
        {
            world.company.seat_strangers(&pirates);
        }
        if let Some(membership) = membership {
            world.with_link(|link, context| *link = Link::resume(membership, context));
        }
        keeper
    }

    /// Reads the classes, if that has not been done. Tells whether all is well with them.
    pub fn open_classes(&mut self, world: &mut World) -> bool {
        let Some(files) = self.unread.take() else { return true };
        let (notices, mut classes) = (world.notices.len(), BTreeMap::new());
        for number in School::numbers() {
            let (slot, class) =
                Slot::open(Document::Class(number), &files, store::read_class, &mut world.notices);
            // Before the lesson that names it.
            self.slots.insert(0, slot);
            classes.extend(class.map(|class| (number, class)));
        }
        world.school = School::new(classes);
        world.notices.len() == notices
    }

    /// The jobs that are due.
    pub fn jobs(&mut self, world: &mut World) -> Vec<Effect> {
        for (document, bytes) in self.changes(world) {
            self.retry();
            let slot = self.slots.iter_mut().find(|slot| slot.document == document);
            slot.expect("each document has a slot").queue(bytes);
        }
        let jobs = self.slots.iter_mut().filter_map(Slot::next_job);
        jobs.map(|job| Effect::Store { job }).collect()
    }

    /// Grown-ups are told when saving starts to fail, not after every move.
    pub fn record_outcome(&mut self, name: &str, succeeded: bool, world: &mut World) {
        let was_failing = self.slots.iter().any(|slot| slot.is_failing);
        let slot = self.slots.iter_mut().find(|slot| slot.document.name() == name);
        let Some(slot) = slot else { return };
        slot.record_outcome(succeeded);
        if !succeeded && !was_failing && !world.notices.contains(&Notice::NotSaved) {
            world.notices.push(Notice::NotSaved);
        }
    }

    /// What failed is tried again with each other save, and before the app may be killed.
    pub fn retry(&mut self) {
        self.slots.iter_mut().filter(|slot| slot.is_failing).for_each(Slot::make_due);
    }

    /// Each document that has changed, with `None` if it is to go.
    fn changes(&mut self, world: &mut World) -> Vec<(Document, Option<Vec<u8>>)> {
        let mut changes = Vec::new();
        for pirate in world.company.take_changes() {
            let child = world.company.children().get(&pirate);
            changes.push((Document::Child(pirate), child.map(store::write_child)));
        }
        for number in world.school.take_changes() {
            changes.push((
                Document::Class(number),
                world.school.class(number).map(store::write_class),
            ));
        }
        let membership = world.link.membership(world.session.as_ref());
        let crew = world.company.worth_storing();
        if std::mem::replace(&mut self.saved_crew, crew) != crew {
            changes.push((Document::Crew, crew.as_ref().map(store::write_crew)));
        }
        if self.saved_link != membership {
            changes.push((Document::Link, membership.as_ref().map(store::write_link)));
            self.saved_link = membership;
        }
        let game = world.session.as_mut().filter(|session| session.is_host());
        let had_game = std::mem::replace(&mut self.has_game, game.is_some());
        if game.map_or(had_game, Session::take_change) {
            changes.push((Document::Game, world.session.as_ref().and_then(store::write_game)));
        }
        if std::mem::replace(&mut self.saved_settings, world.settings) != world.settings {
            changes.push((Document::Settings, Some(store::write_settings(&world.settings))));
        }
        changes
    }
}

/// A crew must not take over a game that was stored apart from it.
fn goes_with_game(membership: &Membership, world: &World) -> bool {
    world.session.as_ref().is_none_or(|session| match &membership.part {
        Part::Host(roster) => roster.ours.pirates() == ours(session),
        Part::Teacher(_) => session.is_class(),
        Part::Guest(_) | Part::Pupil(_) => false,
    })
}

/// Those who sat at this device, as the link or else the game tells.
fn pirates_here(membership: Option<&Membership>, world: &World) -> Option<Vec<Pirate>> {
    let game = world
        .session
        .as_ref()
        .filter(|game| !matches!(game.public().course, Course::Practice | Course::Slates));
    Some(match membership.map(|membership| &membership.part) {
        Some(Part::Host(roster)) => roster.ours.pirates().to_vec(),
        Some(Part::Guest(ticket)) => ticket.pirates.clone(),
        Some(Part::Teacher(_) | Part::Pupil(_)) => return None,
        None => ours(game?).to_vec(),
    })
}

fn ours(hosted: &Session) -> &[Pirate] {
    &hosted.pirates()[..hosted.ours().len()]
}
