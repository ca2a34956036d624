//! The Bluetooth protocol, without I/O: radio events go in, and radio commands come out. See
//! `docs/protocol.md`.

mod advert;
mod approach;
mod beacon;
mod class;
mod guest;
mod horizon;
mod host;
mod line;
mod membership;
mod mirror;
mod outlook;
mod radio;
mod steward;
mod tree;
mod wire;
mod wishes;

pub use beacon::{Beacon, Flag};
pub use class::{Desk, Muster, Pass, Pupil, Register, Teacher};
pub use host::{Bench, MAX_GUESTS, Member, Roster};
pub use membership::{Membership, Part, Ticket};
pub use outlook::{Lobby, Outlook, Trouble};

use crate::api::{RadioCommand, RadioEvent};
use crate::company::School;
use crate::pirate::Pirate;
use crate::rules::Level;
use crate::session::{Recruit, Seating, Session};
use crate::throw::Generator;
use beacon::Filter;
use guest::{Guest, Parting};
use horizon::Horizon;
use host::Host;
use radio::Radio;
use steward::Whereabouts;

const NOBODY_AFTER_MS: u64 = 8000;
/// An app that has left the front lets go of the radio after this long, and keeps its place.
const DOZES_AFTER_MS: u64 = 60_000;

/// What the link needs of the rest of the game.
pub struct Context<'a> {
    pub now: u64,
    pub rng: &'a mut Generator,
    pub session: &'a mut Option<Session>,
    /// Who wants to sit at this device, and how.
    pub wishes: &'a [Recruit],
    pub seating: Seating,
    /// For a latecomer who has none of their own.
    pub level: Level,
    pub school: &'a School,
}

#[derive(Default)]
pub struct Link {
    radio: Radio,
    horizon: Horizon,
    role: Role,
    /// What ended the last try, until it has been seen.
    setback: Option<Trouble>,
    /// Whether a grown-up opened the radio, and so may be sent to the system's settings.
    is_supervised: bool,
    dozes_at: Option<u64>,
    outlook: Outlook,
}

#[derive(Default)]
enum Role {
    #[default]
    Closed,
    Browsing,
    Host(Host),
    Guest(Box<Guest>),
    Teacher(Box<Teacher>),
    Pupil(Box<Pupil>),
}

impl Link {
    pub fn resume(Membership { crew, flag, part }: Membership, context: &mut Context) -> Self {
        let role = match part {
            Part::Host(roster) => Role::Host(Host::resume(crew, flag, roster, context)),
            Part::Guest(ticket) => Role::Guest(Box::new(Guest::resume(crew, flag, ticket))),
            Part::Teacher(register) => {
                Role::Teacher(Box::new(Teacher::resume(crew, flag, register, context)))
            }
            Part::Pupil(pass) => Role::Pupil(Box::new(Pupil::resume(crew, flag, pass, context))),
        };
        let mut link = Self { role, ..Self::default() };
        link.radio.open(false);
        link.settle(context);
        link
    }

    pub fn membership(&self, session: Option<&Session>) -> Option<Membership> {
        let (crew, flag, part) = match &self.role {
            Role::Closed | Role::Browsing => return None,
            Role::Host(host) => {
                (host.porter.crew, host.porter.flag, Part::Host(host.roster.worth_storing()))
            }
            Role::Teacher(teacher) => (
                teacher.crown.porter.crew,
                teacher.flag(),
                Part::Teacher(teacher.register().clone()),
            ),
            Role::Pupil(pupil) => {
                let porter = &pupil.node.crown.porter;
                (porter.crew, porter.flag, Part::Pupil(pupil.pass(session)?))
            }
            Role::Guest(guest) => {
                let (crew, flag, ticket) = guest.ticket(session)?;
                (crew, flag, Part::Guest(ticket))
            }
        };
        Some(Membership { crew, flag, part })
    }

    /// As of the last [`Link::settle`].
    pub fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.role, Role::Closed)
    }

    pub fn is_guest(&self) -> bool {
        matches!(self.role, Role::Guest(_) | Role::Pupil(_))
    }

    pub fn teacher(&self) -> Option<&Teacher> {
        if let Role::Teacher(teacher) = &self.role { Some(teacher) } else { None }
    }

    pub fn pupil(&self) -> Option<&Pupil> {
        if let Role::Pupil(pupil) = &self.role { Some(pupil) } else { None }
    }

    /// Whether leaving would send a crew home, or leave a seat that nobody can take again.
    pub fn is_costly_to_leave(&self) -> bool {
        match &self.role {
            Role::Closed | Role::Browsing => false,
            Role::Host(host) => host.roster.members.iter().any(|member| member.is_aboard),
            Role::Guest(guest) => guest.is_returning(),
            Role::Teacher(_) => true,
            Role::Pupil(pupil) => {
                pupil.node.is_aboard && !(pupil.is_in_touch() && pupil.ours().is_empty())
            }
        }
    }

    pub fn is_supervised(&self) -> bool {
        self.is_supervised
    }

    /// The pirates at this device.
    pub fn ours(&self) -> &[Pirate] {
        match &self.role {
            Role::Closed | Role::Browsing | Role::Teacher(_) => &[],
            Role::Pupil(pupil) => pupil.ours(),
            Role::Host(host) => host.roster.ours.pirates(),
            Role::Guest(guest) => guest.ours(),
        }
    }

    /// On a host, all who would sail now, and how many of the first are at this device.
    pub fn sailors(&self) -> Option<(Vec<Recruit>, usize)> {
        let Role::Host(host) = &self.role else { return None };
        Some((host.recruits().collect(), self.ours().len()))
    }

    /// `at` is when the radio's callback ran.
    pub fn hear(&mut self, event: &RadioEvent, at: u64, context: &mut Context) {
        if !self.radio.is_open() {
            return;
        }
        let at = at.min(context.now);
        match (event, &mut self.role) {
            (&RadioEvent::Status { status }, _) => {
                self.radio.set_status(status);
                if !self.radio.is_ready() {
                    self.lose_radio();
                }
            }
            (RadioEvent::Sighted { address, beacon }, Role::Browsing) => {
                Beacon::parse(beacon)
                    .into_iter()
                    .for_each(|beacon| self.horizon.see(beacon, address, context.now));
            }
            (RadioEvent::Sighted { address, beacon }, Role::Host(host))
                if host.is_looking_out(context.now) =>
            {
                self.horizon.give_way(&mut host.porter, (beacon, address), context);
            }
            (RadioEvent::Sighted { address, beacon }, Role::Teacher(teacher))
                if teacher.is_looking_out(context.now) =>
            {
                let porter = &mut teacher.crown.porter;
                let has_changed = self.horizon.give_way(porter, (beacon, address), context);
                teacher.look_out_anew_if(has_changed);
            }
            (RadioEvent::Sighted { beacon, .. }, Role::Teacher(teacher)) => {
                Beacon::parse(beacon)
                    .into_iter()
                    .for_each(|beacon| teacher.crown.see(beacon, context.now));
            }
            (RadioEvent::Chosen { address: Some(address) }, Role::Browsing) => {
                self.visit(address.clone(), None, context)
            }
            (RadioEvent::Chosen { address: None }, Role::Browsing) => {
                self.setback = Some(Trouble::Nobody)
            }
            (RadioEvent::HostingFailed, Role::Host(host))
                if host.roster.members.is_empty() && context.session.is_none() =>
            {
                self.start_again(Trouble::CannotHost, context);
            }
            (RadioEvent::HostingFailed, Role::Host(host)) => host.advert.fail(context.now),
            (_, Role::Host(host)) => host.hear(event, at, &mut self.radio, context),
            (_, Role::Guest(guest)) => {
                if let Err(parting) = guest.hear(event, at, &mut self.radio, context) {
                    self.part(parting, context);
                }
            }
            (_, Role::Teacher(teacher)) => {
                teacher.crown.hear(event, at, &mut self.radio, context.now)
            }
            (_, Role::Pupil(pupil)) => {
                if let Err(trouble) = pupil.hear(event, at, &mut self.radio, context) {
                    self.start_again(trouble, context);
                }
            }
            (_, Role::Closed | Role::Browsing) => {}
        }
    }

    /// Does all that time and the game have made due. Tells whether the outlook changed.
    pub fn settle(&mut self, context: &mut Context) -> bool {
        let now = context.now;
        if self.dozes_at.take_if(|&mut at| at <= now).is_some() {
            self.radio.close();
            self.lose_radio();
        }
        self.horizon.forget_old(now);
        match (&mut self.role, &mut *context.session) {
            (Role::Host(host), _) => host.settle(&mut self.radio, context),
            (Role::Guest(guest), _) => {
                if let Err(parting) = guest.settle(&mut self.radio, context) {
                    self.part(parting, context);
                }
            }
            (Role::Teacher(teacher), _) => teacher.settle(&mut self.radio, context),
            (Role::Pupil(pupil), _) => {
                if let Err(trouble) = pupil.settle(&mut self.radio, context) {
                    self.start_again(trouble, context);
                }
            }
            // A game that has outlived its crew goes on with those who are here.
            (_, Some(session)) if session.is_linked() && session.is_host() => {
                steward::carry_on(session, |_| Whereabouts::Gone, now, context.rng);
            }
            _ => {}
        }
        let scan = match &self.role {
            Role::Closed => None,
            Role::Browsing => Some(Filter::Any),
            Role::Host(host) => host.is_looking_out(now).then_some(Filter::Any),
            Role::Guest(guest) => guest.is_looking_out().then_some(Filter::Any),
            Role::Teacher(teacher) => teacher.scan(now),
            Role::Pupil(pupil) => pupil.node.scan(&self.radio, now),
        };
        self.radio.want_scan(scan, now);
        let outlook = self.look(context.session.as_ref(), now);
        let has_changed = outlook != self.outlook;
        self.outlook = outlook;
        has_changed
    }

    /// When [`Link::settle`] next has something to do, or the disks turn.
    pub fn next_due(&self, session: Option<&Session>, now: u64) -> Option<u64> {
        let role = match &self.role {
            Role::Closed => None,
            Role::Browsing => self.radio.scanning_since().map(|since| since + NOBODY_AFTER_MS),
            Role::Host(host) => host.next_due(now),
            Role::Guest(guest) => Some(guest.next_due()),
            Role::Teacher(teacher) => teacher.times().filter(|&at| at > now).min(),
            Role::Pupil(pupil) => pupil.node.times(&self.radio, now).filter(|&at| at > now).min(),
        };
        let game = session.filter(|session| session.is_linked());
        let times = [
            role,
            self.radio.next_due(),
            self.horizon.next_due(),
            self.dozes_at,
            game.map(Session::turn_at),
            game.map(steward::look_until),
        ];
        times.into_iter().flatten().filter(|&at| at > now).min()
    }

    pub fn take_commands(&mut self) -> Vec<RadioCommand> {
        self.radio.take_commands()
    }

    fn visit(&mut self, address: String, beacon: Option<Beacon>, context: &mut Context) {
        self.embark(match beacon {
            Some(Beacon { crew, flag, perch: Some(_), .. }) => {
                Role::Pupil(Box::new(Pupil::new(crew, flag, address, context)))
            }
            _ => Role::Guest(Box::new(Guest::new(address, beacon, context))),
        });
    }

    fn part(&mut self, parting: Parting, context: &mut Context) {
        match parting {
            Parting::Trouble(trouble) => self.start_again(trouble, context),
            Parting::Class { crew, flag, address } => {
                self.embark(Role::Pupil(Box::new(Pupil::new(crew, flag, address, context))))
            }
        }
    }

    /// From here on the device is in a child's hands.
    fn embark(&mut self, role: Role) {
        (self.role, self.setback, self.is_supervised) = (role, None, false);
    }

    fn start_again(&mut self, trouble: Trouble, context: &mut Context) {
        if let Role::Pupil(pupil) = &mut self.role {
            pupil.leave(&mut self.radio, context.now);
        }
        if matches!(self.role, Role::Host(_) | Role::Pupil(_)) {
            // Nothing else ends hosting.
            self.radio.close();
            self.radio.open(false);
        }
        context.session.take_if(|session| !session.public().is_over());
        (self.role, self.setback) = (Role::Browsing, Some(trouble));
    }

    fn lose_radio(&mut self) {
        match &mut self.role {
            Role::Closed | Role::Browsing => {}
            Role::Host(host) => host.lose_radio(),
            Role::Guest(guest) => guest.lose_radio(),
            Role::Teacher(teacher) => teacher.crown.lose_radio(),
            Role::Pupil(pupil) => pupil.node.lose_radio(),
        }
    }
}
