//! The session on a guest, which holds the host's latest word and runs no game.

use std::collections::BTreeSet;

use super::envoy::{Envoy, Hand, Notes};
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
            role: Role::Guest(Envoy { hands, earlier, ..Envoy::default() }),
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
        let Role::Guest(envoy) = &mut self.role else { return };
        let is_same_round = public.crew.round() == self.public.crew.round();
        if !is_same_round || public.task().is_none() {
            envoy.hands.clear();
            envoy.earlier.clear();
            self.dials.clear();
        }
        envoy.hands.resize(pirates.len(), Hand::Unseen);
        if let Phase::Answering { disks, .. } = &mut public.phase {
            for (disk, hand) in disks.iter_mut().zip(&envoy.hands) {
                *disk = hand.overrule(*disk);
            }
            envoy.count_laid(&mut public);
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

    /// Tells the host again what the disks here have done, on a new link.
    pub fn catch_host_up(&mut self) {
        let Role::Guest(envoy) = &mut self.role else { return };
        let round = self.public.crew.round();
        let asked = self.here.iter().filter(|&&seat| self.public.disk(seat) != Disk::Out);
        let hands = asked.map(|&seat| (seat, envoy.hands[seat.index()]));
        // The host may hold earlier answers, and all must be gone before one can be the last disk.
        let withdrawals =
            hands.clone().filter(|(_, hand)| matches!(hand, Hand::Down(..) | Hand::PickedUp));
        let answers = hands.filter(|(_, hand)| matches!(hand, Hand::Down(..)));
        let steps = withdrawals.map(|(seat, _)| (seat, Hand::PickedUp)).chain(answers);
        let requests = steps.flat_map(|(seat, hand)| {
            hand.actions().map(move |action| Request { round, seat, action })
        });
        envoy.outbox = requests.collect();
    }

    /// What is to be sent to the host.
    pub fn take_requests(&mut self) -> Vec<Request> {
        let Role::Guest(envoy) = &mut self.role else { return Vec::new() };
        std::mem::take(&mut envoy.outbox)
    }

    /// Until the host is in reach and has answered, only disks can be moved.
    pub fn set_heard(&mut self, is_heard: bool) {
        if let Role::Guest(envoy) = &mut self.role {
            envoy.is_heard = is_heard;
        }
    }

    /// Whether the seat's disk was turned over although its child had picked it up.
    pub fn was_too_late(&self, seat: Seat) -> bool {
        let (Role::Guest(envoy), Phase::Revealed { shown, .. }) = (&self.role, &self.public.phase)
        else {
            return false;
        };
        // A broadside's disk shows the first miss, and not the last answer.
        let is_last = |disk: &&Shown| disk.seat == seat && !self.public.is_broadside();
        shown.iter().filter(is_last).any(|disk| match envoy.hands[seat.index()] {
            Hand::Down(answer, _) => answer != disk.answer,
            hand => hand == Hand::PickedUp,
        })
    }

    pub fn notes(&self) -> Option<Notes> {
        let Role::Guest(envoy) = &self.role else { return None };
        let disk = |&seat: &Seat| (seat, envoy.hands[seat.index()], self.dial(seat));
        let disks = self.here.iter().map(disk).collect();
        Some(Notes {
            game: self.id,
            round: self.public.crew.round(),
            disks,
            earlier: envoy.earlier.clone(),
            helped: self.helped.clone(),
        })
    }

    pub(super) fn ask(&mut self, request: Request) -> Result<(), Refusal> {
        if !self.is_here(request.seat) {
            return Err(Refusal::WrongSeat);
        }
        let Role::Guest(envoy) = &mut self.role else { return Err(Refusal::WrongSeat) };
        let (seat, mut public) = (request.seat, self.public.clone());
        let is_race = public.is_race();
        let has_more = public.disk(seat) == Disk::InHand
            && public.sum_in_hand(seat) + 1 < public.problems(seat).len();
        match (&mut public.phase, request.action) {
            (_, Action::Choose(Choice::LayDown { answer, .. })) if has_more => {
                envoy.earlier.push((seat, answer));
                envoy.count_laid(&mut public);
                self.dials[seat.index()] = Dial::BLANK;
                self.show(public);
                Ok(())
            }
            (Phase::Answering { disks, .. }, Action::Choose(choice)) => {
                let (hand, disk) = (&mut envoy.hands[seat.index()], &mut disks[seat.index()]);
                *hand = hand.after(choice, *disk, is_race)?;
                // Outside a race, how long a child took is nobody's business.
                if self.is_class
                    && !is_race
                    && let Hand::Down(_, speed) = hand
                {
                    *speed = Speed::default();
                }
                *disk = hand.overrule(*disk);
                // A class's device tells its whole slates instead.
                let actions = hand.actions().filter(|_| !self.is_class);
                envoy.outbox.extend(actions.map(|action| Request { action, ..request }));
                self.show(public);
                Ok(())
            }
            (_, Action::Choose(Choice::Look | Choice::LookAway)) => Err(Refusal::NotNow),
            _ if envoy.is_heard && self.public.waits_for(seat) => {
                envoy.is_heard = false;
                envoy.outbox.push(request);
                Ok(())
            }
            _ => Err(Refusal::NotNow),
        }
    }
}
