//! The session on a guest, which holds the host's latest word and runs no game.

use std::collections::BTreeSet;

use super::pending::{Hand, Notes, PendingInput};
use super::{Action, Request, Role, Seating, Session};
use crate::pirate::Pirate;
use crate::rules::{Choice, Dial, Disk, Phase, Public, Refusal, Seat, Shown, Speed};
use crate::throw::Flight;

/// The game as the host tells it.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub id: u16,
    /// By seat.
    pub pirates: Vec<Pirate>,
    pub public: Public,
    /// On this device's clock.
    pub turn_at: u64,
    /// A throw that was made just now.
    pub flight: Option<Flight>,
    pub is_class: bool,
}

impl Session {
    /// `notes` count only if they are of this game and round.
    pub fn guest(
        report: Report,
        (here, seating): (Vec<Seat>, Seating),
        notes: &Notes,
        now: u64,
    ) -> Self {
        let seats = report.pirates.len();
        let (mut hands, mut dials) = (vec![Hand::Unseen; seats], vec![Dial::BLANK; seats]);
        let (mut earlier, mut helped) = (Vec::new(), BTreeSet::new());
        if (notes.game, notes.round) == (report.id, report.public.crew.round()) {
            earlier.clone_from(&notes.earlier);
            helped.clone_from(&notes.helped);
            for &(seat, hand, dial) in notes.disks.iter().filter(|(seat, ..)| here.contains(seat)) {
                // The restart hid the numbers.
                hands[seat.index()] = if hand == Hand::Seen { Hand::Interrupted } else { hand };
                dials[seat.index()] = dial;
            }
        }
        let mut session = Self {
            id: report.id,
            role: Role::Guest(PendingInput { hands, earlier, ..PendingInput::default() }),
            public: report.public.clone(),
            pirates: Vec::new(),
            ours: here.clone(),
            here,
            seating,
            dials,
            helped,
            throw: None,
            turn_at: report.turn_at,
            has_changed: true,
            changes: 0,
            is_class: report.is_class,
        };
        session.follow(report, now);
        session
    }

    /// Whether the report is of this game, with all its seats.
    pub fn can_follow(&self, report: &Report) -> bool {
        !self.is_host() && report.id == self.id && report.pirates.starts_with(&self.pirates)
    }

    /// Takes the host's word, if [`Session::can_follow`].
    pub fn follow(
        &mut self,
        Report { pirates, mut public, turn_at, flight, .. }: Report,
        now: u64,
    ) {
        let Role::Guest(pending) = &mut self.role else { return };
        let is_same_round = public.crew.round() == self.public.crew.round();
        if !is_same_round || public.task().is_none() {
            pending.hands.clear();
            pending.earlier.clear();
            self.dials.clear();
        }
        pending.hands.resize(pirates.len(), Hand::Unseen);
        if let Phase::Answering { disks, .. } = &mut public.phase {
            for (disk, hand) in disks.iter_mut().zip(&pending.hands) {
                *disk = hand.overrule(*disk);
            }
            pending.count_laid(&mut public);
        }
        // A better estimate of the host's clock must not turn the disks back.
        if !(is_same_round && matches!(self.public.phase, Phase::Revealed { .. })) {
            self.turn_at = turn_at;
        }
        let is_aiming = public.put_at_the_cannon(&self.here).is_some();
        // Another captain of a broadside cuts short neither a child's aim nor a flight.
        let is_in_the_way = public.fleet.is_some()
            && (is_aiming || self.is_flying(now))
            && !self.is_here(public.latest_throw().0);
        self.pirates = pirates;
        self.show(public);
        if let Some(flight) = flight.filter(|_| !is_in_the_way) {
            self.launch(flight, now);
        }
    }

    /// What is to be sent to the host.
    pub fn take_request(&mut self) -> Option<Request> {
        let Role::Guest(pending) = &mut self.role else { return None };
        pending.request.take()
    }

    /// Until the host is in reach and has answered, only disks can be moved.
    pub fn set_heard(&mut self, is_heard: bool) {
        if let Role::Guest(pending) = &mut self.role {
            pending.is_heard = is_heard;
        }
    }

    /// Whether the seat's disk was turned over although its child had picked it up.
    pub fn was_too_late(&self, seat: Seat) -> bool {
        let (Role::Guest(pending), Phase::Revealed { shown, .. }) =
            (&self.role, &self.public.phase)
        else {
            return false;
        };
        // A broadside's disk shows the first miss, and not the last answer.
        let is_last = |disk: &&Shown| disk.seat == seat && !self.public.is_broadside();
        shown.iter().filter(is_last).any(|disk| match pending.hands[seat.index()] {
            Hand::Down(answer, _) => answer != disk.answer,
            hand => hand == Hand::PickedUp,
        })
    }

    pub fn notes(&self) -> Option<Notes> {
        let Role::Guest(pending) = &self.role else { return None };
        let disk = |&seat: &Seat| (seat, pending.hands[seat.index()], self.dial(seat));
        let disks = self.here.iter().map(disk).collect();
        Some(Notes {
            game: self.id,
            round: self.public.crew.round(),
            disks,
            earlier: pending.earlier.clone(),
            helped: self.helped.clone(),
        })
    }

    pub(super) fn ask(&mut self, request: Request) -> Result<(), Refusal> {
        if !self.is_here(request.seat) {
            return Err(Refusal::WrongSeat);
        }
        let Role::Guest(pending) = &mut self.role else { return Err(Refusal::WrongSeat) };
        let (seat, mut public) = (request.seat, self.public.clone());
        let is_race = public.is_race();
        let has_more = public.disk(seat) == Disk::InHand
            && public.sum_in_hand(seat) + 1 < public.problems(seat).len();
        match (&mut public.phase, request.action) {
            (_, Action::Choose(Choice::LayDown { answer, .. })) if has_more => {
                pending.earlier.push((seat, answer));
                pending.count_laid(&mut public);
                self.dials[seat.index()] = Dial::BLANK;
                self.show(public);
                Ok(())
            }
            (Phase::Answering { disks, .. }, Action::Choose(choice)) => {
                let (hand, disk) = (&mut pending.hands[seat.index()], &mut disks[seat.index()]);
                *hand = hand.after(choice, *disk, is_race)?;
                // Outside a race, how long a child took is nobody's business.
                if !is_race && let Hand::Down(_, speed) = hand {
                    *speed = Speed::default();
                }
                *disk = hand.overrule(*disk);
                self.show(public);
                Ok(())
            }
            (_, Action::Choose(Choice::Look | Choice::LookAway)) => Err(Refusal::NotNow),
            _ if pending.is_heard && self.public.waits_for(seat) => {
                pending.is_heard = false;
                pending.request = Some(request);
                Ok(())
            }
            _ => Err(Refusal::NotNow),
        }
    }
}
