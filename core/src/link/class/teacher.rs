//! The teacher's device. It has no seat, and takes each device's word only for that device's seats.

use std::collections::BTreeMap;

use rand::RngExt;

use super::register::Register;
use crate::company::Class;
use crate::link::beacon::{Filter, Flag};
use crate::link::horizon::{GIVES_WAY_MS, Horizon};
use crate::link::radio::Radio;
use crate::link::steward::{self, Whereabouts};
use crate::link::tree::{Bulletin, Crown, Voice};
use crate::link::wire::class::Hail;
use crate::link::wire::{Act, Token};
use crate::link::{Context, Outlook};
use crate::pirate::Pirate;
use crate::rules::{Choice, Level, Order, Seat};
use crate::session::{Action, Recruit, Request, Session, Work};

/// From the last disk to the turn: long enough for the news to pass every relay, and no longer.
const SUSPENSE_MS: (u64, u64) = (200, 700);

pub struct Teacher {
    pub crown: Crown,
    pub(super) register: Register,
    pub(super) bulletin: Bulletin,
    /// The devices that are in reach.
    pub(super) callers: BTreeMap<Token, Caller>,
    /// From when the radio is ready.
    gives_way_until: Option<u64>,
    /// What was last dealt with: the game, and how often the class had changed.
    seen: Option<(Option<(u16, u32)>, u32)>,
    /// Counts up with all that the teacher's screen may show.
    revision: u32,
}

pub(super) struct Caller {
    /// The number of the voice that speaks for it.
    pub voice: u32,
    pub heard: u8,
    hail: Hail,
    wishes: Vec<Pirate>,
    work: Work,
    is_copied: bool,
}

impl Teacher {
    pub fn begin(class: u8, context: &mut Context) -> Self {
        let flag = Horizon::default().clearest_flag(context.rng);
        Self {
            gives_way_until: None,
            ..Self::resume(context.rng.random(), flag, Register::new(class), context)
        }
    }

    pub fn resume(crew: u32, flag: Flag, register: Register, context: &mut Context) -> Self {
        Self {
            crown: Crown::new(crew, flag, Some(0), context.rng),
            register,
            bulletin: Bulletin::default(),
            callers: BTreeMap::new(),
            gives_way_until: Some(0),
            seen: None,
            revision: 0,
        }
    }

    pub fn register(&self) -> &Register {
        &self.register
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Register)) {
        change(&mut self.register);
        self.seen = None;
    }

    pub fn flag(&self) -> Flag {
        self.crown.porter.flag
    }

    pub fn is_in_reach(&self, token: Token) -> bool {
        self.callers.contains_key(&token)
    }

    /// Who would sail now, in the order of the class's list.
    pub fn recruits<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = Recruit> + 'a {
        let present = class.pirates().filter(|&pirate| self.find(pirate) == Whereabouts::InReach);
        present
            .map(|pirate| Recruit { level: class.pupils[&pirate].choices.level, ..pirate.into() })
    }

    /// Nobody waits again for a child who is out of reach, until they are back.
    pub fn excuse_the_missing(&self, session: &mut Session, now: u64) {
        for seat in session.public().crew.seats() {
            if session.public().waits_for(seat)
                && self.find(session.pirate(seat)) == Whereabouts::Missing
            {
                let _ = session.order(Order::Away(seat, true), now);
            }
        }
    }

    pub fn is_looking_out(&self, now: u64) -> bool {
        self.gives_way_until.is_none_or(|until| now < until) && self.register.desks.is_empty()
    }

    /// Another teacher may have changed to the same flag at the same moment.
    pub fn look_out_anew_if(&mut self, has_new_flag: bool) {
        self.gives_way_until.take_if(|_| has_new_flag);
    }

    pub fn scan(&self, now: u64) -> Option<Filter> {
        self.is_looking_out(now).then_some(Filter::Any).or_else(|| self.crown.watch())
    }

    pub fn settle(&mut self, radio: &mut Radio, context: &mut Context) {
        let now = context.now;
        if radio.is_ready() {
            self.gives_way_until.get_or_insert(now + GIVES_WAY_MS);
        }
        self.crown.prune(radio, now);
        let Some(class) = context.school.class(self.register.class) else { return };
        let has_news = self.crown.take_news();
        if has_news {
            self.listen();
        }
        if has_news || self.seen != Some(stamp(context)) {
            self.admit(class);
            self.play(class, context);
        }
        if let Some(session) = context.session {
            session.set_suspense((2 * self.crown.reach_ms()).clamp(SUSPENSE_MS.0, SUSPENSE_MS.1));
            if !self.register.is_paused {
                steward::carry_on(session, |pirate| self.find(pirate), now, context.rng);
            }
        }
        if has_news || self.seen != Some(stamp(context)) {
            self.seen = Some(stamp(context));
            self.revision = self.revision.wrapping_add(1);
            self.proclaim(class, context.session.as_ref());
        }
        self.crown.tell(&self.bulletin, radio, now);
        if radio.can_host() {
            self.crown.advertise(false, radio, now);
        }
    }

    pub fn times(&self) -> impl Iterator<Item = u64> {
        self.crown.times().chain(self.gives_way_until)
    }

    pub fn outlook(&self, radio: &Radio, now: u64) -> Outlook {
        let is_unseen = self.crown.advert.is_unseen(now) || (radio.is_ready() && !radio.can_host());
        Outlook::Teaching { flag: (!is_unseen).then_some(self.flag()), revision: self.revision }
    }

    /// While a device is heard by one way, its token counts by no other. So a relay that it has
    /// left can't speak for it.
    fn listen(&mut self) {
        let mut voices: Vec<&Voice> = self.crown.voices().collect();
        voices.sort_by_key(|voice| voice.number);
        let before = std::mem::take(&mut self.callers);
        let hails =
            voices.into_iter().filter_map(|voice| Some((voice.number, Hail::read(&voice.says)?)));
        let (known, new): (Vec<_>, Vec<_>) = hails.partition(|(voice, (hail, ..))| {
            before.get(&hail.token).is_some_and(|caller| caller.voice == *voice)
        });
        for (voice, (hail, wishes, work)) in known.into_iter().chain(new) {
            let old = before.get(&hail.token);
            let (heard, is_copied) =
                old.map_or((0, false), |old| (old.heard, old.is_copied && old.work == work));
            self.callers.entry(hail.token).or_insert(Caller {
                voice,
                heard,
                hail,
                wishes,
                work,
                is_copied,
            });
        }
    }

    fn admit(&mut self, class: &Class) {
        // One that never picked a pirate has no place to come back to.
        self.register.desks.retain(|desk| {
            desk.is_lookout || !desk.pirates.is_empty() || self.callers.contains_key(&desk.token)
        });
        let mut callers: Vec<&Caller> = self.callers.values().collect();
        callers.sort_by_key(|caller| caller.voice);
        for Caller { hail, wishes, .. } in callers {
            self.register.seat(hail.token, hail.intention, wishes, class);
        }
    }

    /// Also during a pause, for what was on its way.
    fn play(&mut self, class: &Class, context: &mut Context) -> Option<()> {
        let session = context.session.as_mut()?;
        steward::seat_latecomers(session, self.recruits(class), Level::of(class.terms.die));
        for desk in self.register.desks.iter().filter(|desk| desk.is_ready) {
            let Some(caller) = self.callers.get_mut(&desk.token) else { continue };
            let owns = |session: &Session, seat: Seat| {
                session
                    .pirates()
                    .get(seat.index())
                    .is_some_and(|pirate| desk.pirates.contains(pirate))
            };
            if let Some((number, act)) =
                caller.hail.errand.filter(|&(number, _)| number != caller.heard)
            {
                caller.heard = number;
                if let Some(request) =
                    errand(act, session, context.now).filter(|request| owns(session, request.seat))
                {
                    // A refusal needs no word: the device sees that it was heard, and what came of it.
                    let _ = session.act(request, context.now, context.rng);
                }
            }
            let is_due = session.is_waiting_for(&caller.work);
            if !std::mem::replace(&mut caller.is_copied, is_due) && is_due {
                let mut work = caller.work.clone();
                work.slates.retain(|slate| owns(session, slate.seat));
                session.copy_slates(&work, context.now, context.rng);
            }
        }
        Some(())
    }

    fn find(&self, pirate: Pirate) -> Whereabouts {
        match self.register.desk_of(pirate).filter(|desk| desk.is_ready) {
            Some(desk) if self.is_in_reach(desk.token) => Whereabouts::InReach,
            Some(_) => Whereabouts::Missing,
            None => Whereabouts::Gone,
        }
    }
}

fn stamp(context: &Context) -> (Option<(u16, u32)>, u32) {
    (context.session.as_ref().map(Session::revision), context.school.revision())
}

/// Only the teacher goes on from a result.
fn errand(act: Act, session: &Session, now: u64) -> Option<Request> {
    let is_due = act.game == session.id() && steward::has_turned(session, now);
    act.read().filter(|request| is_due && request.action != Action::Choose(Choice::Next))
}
