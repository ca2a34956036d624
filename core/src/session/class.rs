//! A class's game. A device tells all that lies on its desks each time, so nothing depends on
//! which of its messages came through, or by which way.

use rand::Rng;

use super::{Action, Hand, Notes, Request, Session};
use crate::rules::{Answer, Choice, Disk, Order, Phase, Refusal, Seat, Speed};

/// All that one seat has laid down in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slate {
    pub seat: Seat,
    pub answers: Vec<Answer>,
    pub speed: Speed,
    pub was_helped: bool,
}

/// The slates at one device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub game: u16,
    pub round: u32,
    pub slates: Vec<Slate>,
}

impl Notes {
    pub fn work(&self) -> Work {
        let slate = |&(seat, hand, _): &(Seat, Hand, _)| {
            let earlier = self.earlier.iter().filter(|(owner, _)| *owner == seat);
            let mut slate = Slate {
                seat,
                answers: earlier.map(|&(_, answer)| answer).collect(),
                speed: Speed::default(),
                was_helped: self.helped.contains(&seat),
            };
            if let Hand::Down(answer, speed) = hand {
                slate.answers.push(answer);
                slate.speed = speed;
            }
            slate
        };
        Work { game: self.game, round: self.round, slates: self.disks.iter().map(slate).collect() }
    }
}

impl Session {
    /// Whether the work is for disks that are still open.
    pub fn is_waiting_for(&self, work: &Work) -> bool {
        let is_open = matches!(self.public.phase, Phase::Answering { .. });
        is_open && (work.game, work.round) == (self.id, self.public.crew.round())
    }

    /// Makes the seats' disks as their slates say.
    pub fn copy_slates(&mut self, work: &Work, now: u64, rng: &mut impl Rng) {
        for slate in work.slates.iter().filter(|slate| slate.was_helped) {
            self.note_help(slate.seat);
        }
        let mut choose = |seat, choice| {
            let request = Request { round: work.round, seat, action: Action::Choose(choice) };
            self.act(request, now, rng).is_ok()
        };
        // All earlier answers must be gone before one can be the last disk.
        for slate in &work.slates {
            while choose(slate.seat, Choice::PickUp) {}
        }
        for &Slate { seat, ref answers, speed, .. } in &work.slates {
            if speed.interrupted {
                choose(seat, Choice::Look);
                choose(seat, Choice::LookAway);
            }
            for &answer in answers {
                choose(seat, Choice::LayDown { answer, ms: speed.ms });
            }
        }
    }

    /// The teacher goes on from a result. A winner who hasn't picked a coin gets the best.
    pub fn go_on(&mut self, now: u64, rng: &mut impl Rng) -> Result<(), Refusal> {
        match self.public.phase {
            _ if now < self.turn_at => Err(Refusal::NotNow),
            Phase::Revealed { winner: Some(seat), .. } => {
                let action = Action::Choose(Choice::Take(self.public.best_coin()));
                self.act(Request { round: self.public.crew.round(), seat, action }, now, rng)
            }
            Phase::Revealed { .. } | Phase::Judged { .. } => self.order(Order::CloseRound, now),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Ends the game at once, but turns the disks first if any child has answered.
    pub fn ring_the_bell(&mut self, now: u64, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.order(Order::LastRound(true), now)?;
        let public = &self.public;
        let has_answers = public.crew.seats().any(|seat| {
            public.disk(seat) == Disk::Down
                || (public.disk(seat) == Disk::InHand && public.sum_in_hand(seat) > 0)
        });
        if has_answers {
            return self.order(Order::CloseRound, now);
        }
        while !self.public.is_over() {
            self.turn_at = 0;
            self.go_on(now, rng).or_else(|_| self.order(Order::CloseRound, now))?;
        }
        Ok(())
    }
}
