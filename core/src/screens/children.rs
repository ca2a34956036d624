//! Which child of this device sits where, and what becomes of their answers.

use super::World;
use super::parts::record::owner;
use crate::company::{Berth, Child, Choices, Who};
use crate::learn;
use crate::pirate::Pirate;
use crate::rules::{Course, Level, Phase, Seat};
use crate::session::{Recruit, Session};
use crate::sync::Aids;
use crate::words::say;

impl World {
    /// Those in the boats, clockwise.
    pub(super) fn recruits(&self) -> Vec<Recruit> {
        let recruit = |berth: usize| {
            let Berth { pirate, who, .. } = self.company.berths()[berth];
            let computer = if let Who::Computer(strength) = who { Some(strength) } else { None };
            Recruit { pirate, level: self.company.choices(berth).level, computer }
        };
        self.company.aboard().map(recruit).collect()
    }

    /// For a screen reader: the child's own name if they have one, and else their pirate's.
    pub(super) fn berth_name(&self, berth: usize) -> String {
        let Berth { pirate, who, .. } = self.company.berths()[berth];
        let name = self.words.pirate(pirate, &self.company.pirates_aboard());
        match self.company.keeper(berth).and_then(Child::name) {
            Some(own) => format!("{own} ({name})"),
            None if self.company.has_guest(berth) => say!(self.words, "crew-guest", name = name),
            None if who.is_child() => name,
            None => say!(self.words, "crew-computer", name = name),
        }
    }

    /// The pirate's name with its shape, after that of a child who keeps it.
    pub(super) fn keeper_name(&self, pirate: Pirate) -> String {
        let own = self.company.children().get(&pirate).and_then(Child::name);
        owner::child(pirate, own, &self.words)
    }

    pub(super) fn children_aboard(&self) -> usize {
        self.company.aboard().filter(|&berth| self.company.berths()[berth].who.is_child()).count()
    }

    /// Their own, or else that of the crew's die.
    pub(super) fn level_of(&self, choices: Choices) -> Level {
        choices.level_with(self.settings.die)
    }

    /// For the child in a boat.
    pub(super) fn suggested_level(&self, berth: usize) -> Option<Level> {
        self.company.keeper(berth)?.suggested_level(self.settings.die)
    }

    /// The kept pirates whose children have missed facts to practise.
    pub(super) fn could_practise(&self) -> impl Iterator<Item = Pirate> {
        let has_missed =
            |child: &Child| learn::has_missed_facts(&child.progress, self.level_of(child.choices));
        self.company
            .children()
            .iter()
            .filter(move |(_, child)| has_missed(child))
            .map(|(&pirate, _)| pirate)
    }

    /// Of the child at a seat of this device.
    pub(super) fn choices_at(&self, session: &Session, seat: Seat) -> Choices {
        if let Some(class) = self.link.class_settings() {
            let own = class.aids.iter().find(|(pirate, _)| *pirate == session.pirate(seat));
            let Aids { has_dots, has_counters } = own.map(|&(_, aids)| aids).unwrap_or_default();
            return Choices { level: None, has_dots, has_counters };
        }
        let own = self.keeper_at(session, seat).map(|(_, child)| child.choices);
        let unkept = || Some(self.company.choices(self.berth_at(session, seat)?));
        own.or_else(unkept).unwrap_or(Choices::NONE)
    }

    pub(super) fn note_help(&mut self, seat: Seat) -> Option<()> {
        self.session.as_mut()?.note_help(seat);
        Some(())
    }

    /// Whether the pirate at this place among those aboard is a guest.
    pub(super) fn has_guest_at(&self, place: usize) -> bool {
        self.company.aboard().nth(place).is_some_and(|berth| self.company.has_guest(berth))
    }

    /// For a screen reader: the name of the pirate at that place, and whether it is a guest.
    pub(super) fn marked_name(&self, name: String, place: usize) -> String {
        if self.has_guest_at(place) { say!(self.words, "crew-guest", name = name) } else { name }
    }

    /// Counts each answer of a reveal once, for all but guests.
    pub fn tally_answers(&mut self) {
        let is_in_crew = self.link.class_settings().is_none() && !self.link.ours().is_empty();
        self.company.set_playing(is_in_crew || self.session.as_ref().is_some_and(uses_boats));
        self.tally_class();
        let Some(session) = &self.session else { return };
        let public = session.public();
        let Phase::Revealed { .. } = public.phase else { return };
        let (game, round) = (session.id(), public.crew.round());
        for &seat in session.here() {
            let is_new = |&berth: &usize| {
                self.company.keeper(berth).is_none()
                    && !self.company.has_guest(berth)
                    && public.marks(seat).iter().any(|mark| mark.answer.is_some())
            };
            if let Some(berth) = self.berth_at(session, seat).filter(is_new) {
                self.company.adopt(berth, session.pirate(seat));
                self.company.enrol(berth);
            }
            let keeper = self.keeper_at(session, seat);
            if let Some((pirate, _)) =
                keeper.filter(|(_, child)| child.tallied != Some((game, round)))
            {
                self.company.change(pirate, |child| {
                    child.tallied = Some((game, round));
                    child.tally(public, seat, session.was_helped(seat));
                });
            }
        }
    }

    /// By place, since a host may have given the seat another pirate than its child keeps.
    fn berth_at(&self, session: &Session, seat: Seat) -> Option<usize> {
        let place = session.ours().iter().position(|&ours| ours == seat)?;
        self.company.aboard().nth(place).filter(|_| uses_boats(session))
    }

    fn keeper_at(&self, session: &Session, seat: Seat) -> Option<(Pirate, &Child)> {
        if is_practice(session) {
            let pirate = session.pirate(seat);
            return Some((pirate, self.company.children().get(&pirate)?));
        }
        let berth = self.berth_at(session, seat)?;
        Some((self.company.berths()[berth].pirate, self.company.keeper(berth)?))
    }
}

/// Whether the players are those in the boats. A tablet's own children are not those of the class
/// that borrows it, and a practice voyage goes by its pirate.
fn uses_boats(session: &Session) -> bool {
    !(session.is_class() || session.public().course == Course::Slates || is_practice(session))
}

fn is_practice(session: &Session) -> bool {
    session.is_host() && session.public().course == Course::Practice
}
