//! A pupil's device, or a lookout. It keeps nothing of the children beyond the round in hand.

use rand::RngExt;

use crate::api::RadioEvent;
use crate::company::Choices;
use crate::learn::Crowd;
use crate::link::beacon::Flag;
use crate::link::mirror::Mirror;
use crate::link::radio::Radio;
use crate::link::tree::{Ending, Node};
use crate::link::wire::class::{Hail, Intention, WireSlate, Written};
use crate::link::wire::{Act, Token, WirePirate, encode};
use crate::link::{Context, Outlook, Ticket, Trouble};
use crate::pirate::Pirate;
use crate::session::{MAX_SEATS_HERE, Session, Slate};

pub struct Pupil {
    pub node: Node,
    token: Token,
    pub(super) intention: Intention,
    /// As it was when the teacher's word was last read.
    read_as: Intention,
    /// As the children have picked them.
    pub(super) wishes: Vec<Pirate>,
    errand: Option<(u8, Act)>,
    pub(super) heard: u8,
    /// The landing of the throw that was last shown.
    pub(super) salvo: u64,
    pub(super) mirror: Mirror,
    pub(super) muster: Muster,
    pub(super) orders: Orders,
}

/// What a pupil's device must remember when its app is killed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pass {
    pub ticket: Ticket,
    pub is_lookout: bool,
    pub is_ready: bool,
}

/// Who is in the class, for a device that is not in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Muster {
    pub flag: Flag,
    pub roll: Vec<Pirate>,
    pub aboard: Vec<Pirate>,
    /// At this device.
    pub ours: Vec<Pirate>,
    pub is_picking: bool,
    pub is_lookout: bool,
    /// The others are in a game, which has no seat for this device yet.
    pub is_under_way: bool,
}

/// What else the teacher has last said.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    pub is_paused: bool,
    pub has_flicks: bool,
    pub has_sound: bool,
    pub aids: Vec<(Pirate, Choices)>,
    /// Only a lookout is told these.
    pub crowds: Vec<Crowd>,
}

impl From<Ending> for Trouble {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::LessonOver => Self::Ended,
            Ending::NoPlace => Self::ClassFull,
            Ending::Unreachable => Self::Unreachable,
            Ending::Version => Self::Version,
        }
    }
}

impl Pupil {
    pub fn new(crew: u32, flag: Flag, address: String, context: &mut Context) -> Self {
        let (roll, aboard, ours) = Default::default();
        Self {
            node: Node::new(crew, flag, address, context.rng),
            token: context.rng.random(),
            intention: Intention::Picking,
            read_as: Intention::Picking,
            wishes: Vec::new(),
            errand: None,
            heard: 0,
            salvo: 0,
            mirror: Mirror::default(),
            muster: Muster {
                flag,
                roll,
                aboard,
                ours,
                is_picking: true,
                is_lookout: false,
                is_under_way: false,
            },
            orders: Orders::default(),
        }
    }

    pub fn resume(crew: u32, flag: Flag, pass: Pass, context: &mut Context) -> Self {
        let Ticket { token, address, pirates, notes } = pass.ticket;
        let intention = match (pass.is_lookout, pass.is_ready) {
            (true, _) => Intention::Watching,
            (_, true) => Intention::Playing,
            _ => Intention::Picking,
        };
        let mut pupil = Self {
            token,
            intention,
            mirror: Mirror::new(notes),
            ..Self::new(crew, flag, address, context)
        };
        (pupil.node.is_aboard, pupil.muster.ours, pupil.wishes) = (true, pirates.clone(), pirates);
        pupil
    }

    /// Once the teacher has let it aboard.
    pub fn pass(&self, session: Option<&Session>) -> Option<Pass> {
        let notes = session.and_then(Session::notes).unwrap_or_else(|| self.mirror.notes.clone());
        let ticket = Ticket {
            token: self.token,
            address: self.node.address.clone(),
            pirates: self.wishes.clone(),
            notes,
        };
        let (is_lookout, is_ready) =
            (self.intention == Intention::Watching, self.intention == Intention::Playing);
        self.node.is_aboard.then_some(Pass { ticket, is_lookout, is_ready })
    }

    pub fn ours(&self) -> &[Pirate] {
        &self.muster.ours
    }

    pub fn orders(&self) -> &Orders {
        &self.orders
    }

    pub fn is_in_touch(&self) -> bool {
        self.node.word().is_some()
    }

    /// Picks a pirate, or puts it back.
    pub fn pick(&mut self, pirate: Pirate) {
        match self.wishes.iter().position(|&wish| wish == pirate) {
            Some(index) => drop(self.wishes.remove(index)),
            None if self.wishes.len() < MAX_SEATS_HERE => self.wishes.push(pirate),
            None => {}
        }
    }

    pub fn finish_picking(&mut self) {
        self.intention = Intention::Playing;
    }

    pub fn pick_again(&mut self) {
        self.intention = Intention::Picking;
    }

    pub fn keep_lookout(&mut self) {
        (self.intention, self.wishes) = (Intention::Watching, Vec::new());
    }

    pub fn leave(&mut self, radio: &mut Radio, now: u64) {
        self.intention = Intention::Leaving;
        self.node.leave(&self.hail(None), radio, now);
    }

    pub fn hear(
        &mut self,
        event: &RadioEvent,
        at: u64,
        radio: &mut Radio,
        context: &mut Context,
    ) -> Result<(), Trouble> {
        self.node.hear(event, (at, context.now), radio, context.rng)?;
        if self.node.take_news() { self.read(context) } else { Ok(()) }
    }

    pub fn settle(&mut self, radio: &mut Radio, context: &mut Context) -> Result<(), Trouble> {
        // The teacher's word may stay the same, and yet mean something else now.
        if std::mem::replace(&mut self.read_as, self.intention) != self.intention {
            self.read(context)?;
        }
        let is_in_touch = self.is_in_touch();
        if let Some(session) = context.session {
            let asked = session
                .take_requests()
                .pop()
                .map(|request| (self.heard.wrapping_add(1), Act::new(session.id(), request)));
            // The child can do it again.
            self.errand =
                asked.or(self.errand).filter(|&(number, _)| is_in_touch && number != self.heard);
            session.set_heard(is_in_touch && self.errand.is_none());
        }
        let hail = self.hail(context.session.as_ref());
        self.node.settle(&hail, radio, context.now, context.rng)?;
        (self.muster.is_picking, self.muster.is_lookout) =
            (self.intention == Intention::Picking, self.intention == Intention::Watching);
        Ok(())
    }

    pub fn outlook(&self, radio: &Radio, session: Option<&Session>, now: u64) -> Outlook {
        let (flag, needs_tap) = (self.muster.flag, self.node.needs_chooser(radio));
        match () {
            () if self.orders.is_paused && self.is_in_touch() => Outlook::Paused,
            () if self.node.is_crowded_out(now) => Outlook::Trouble(Trouble::ClassFull),
            () if !self.is_in_touch() && (self.node.is_aboard || needs_tap) => {
                Outlook::Returning { flag, needs_tap }
            }
            () if !self.is_in_touch() => Outlook::Rowing(Some(flag)),
            () if session.is_some() => Outlook::Playing,
            () => Outlook::Muster(self.muster.clone()),
        }
    }

    fn hail(&self, session: Option<&Session>) -> Vec<u8> {
        let work = session.and_then(Session::notes).as_ref().unwrap_or(&self.mirror.notes).work();
        let slate = |&Slate { seat, ref answers, speed, was_helped }: &Slate| WireSlate {
            seat: seat.0,
            was_helped: was_helped && !answers.is_empty(),
            written: Written::new(answers, speed),
        };
        let slates: Vec<_> = work.slates.iter().map(slate).collect();
        let (token, intention, pirates) =
            (self.token, self.intention, WirePirate::list(&self.wishes));
        encode(&Hail {
            token,
            intention,
            pirates,
            errand: self.errand,
            game: work.game,
            round: work.round,
            slates,
        })
    }
}
