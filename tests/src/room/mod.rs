//! Real apps joined by a simulated radio, in virtual time. `docs/link.md` has the model.

mod agenda;
mod air;
mod class;
mod conditions;
mod handset;
mod radio;
mod script;

use ahoy_core::{Event, RadioEvent, lab};
use rand::{RngExt, SeedableRng};

pub use air::Packet;
pub use class::{TEACHER, teacher, teacher_with_defaults};
pub use conditions::Conditions;
pub use handset::{Handset, READY};

use crate::Shell;
use agenda::Agenda;
use air::Connection;
pub(crate) use conditions::{KILLED_FOR_MS, Rng};

pub type Tamper = Box<dyn FnMut(&mut Packet)>;

pub struct Room {
    /// In milliseconds, on a clock that no device has.
    pub now: f64,
    pub handsets: Vec<Handset>,
    /// All that the apps have sent, for whoever listens in to take.
    pub sent: Vec<Packet>,
    /// May change each packet as it is sent.
    pub tamper: Option<Tamper>,
    conditions: Conditions,
    rng: Rng,
    agenda: Agenda<Happening>,
    connections: Vec<Connection>,
    /// Those of them that are up.
    live: Vec<usize>,
    /// A guest, its link and the address that it is trying to reach.
    attempts: Vec<(usize, u64, String)>,
    /// Two devices, and until when they can't hear each other.
    outages: Vec<(usize, usize, f64)>,
}

enum Happening {
    Adverts(u32),
    Exchange(usize),
    Drop(usize),
    Callback { device: usize, epoch: u32, event: RadioEvent },
    Wake(usize),
    Restart(usize),
}

impl Room {
    pub fn new(conditions: Conditions, seed: u64) -> Self {
        let mut agenda = Agenda::new();
        agenda.add(0.0, Happening::Adverts(0));
        Self {
            now: 0.0,
            handsets: Vec::new(),
            sent: Vec::new(),
            tamper: None,
            conditions,
            rng: Rng::seed_from_u64(seed),
            agenda,
            connections: Vec::new(),
            live: Vec::new(),
            attempts: Vec::new(),
            outages: Vec::new(),
        }
    }

    /// Gives the device's number.
    pub fn add(&mut self, shell: Shell) -> usize {
        self.handsets.push(Handset::new(shell, &self.conditions, &mut self.rng));
        let device = self.handsets.len() - 1;
        self.at(device, |_| {});
        device
    }

    /// Lets somebody use the device just now. They must not make its time pass.
    pub fn at<T>(&mut self, device: usize, work: impl FnOnce(&mut Shell) -> T) -> T {
        let handset = &mut self.handsets[device];
        handset.shell.now = handset.clock(self.now);
        handset.shell.is_in_room = true;
        let outcome = work(&mut handset.shell);
        let wake_at = handset.shell.wake_at;
        if std::mem::replace(&mut handset.wake_at, wake_at) != wake_at
            && let Some(at) = wake_at
        {
            self.agenda.add(handset.room_time(at).max(self.now), Happening::Wake(device));
        }
        for command in std::mem::take(&mut handset.shell.radio) {
            self.obey(device, command);
        }
        if self.handsets[device].is_cut_off
            && self.above(device).is_some_and(|above| !self.handsets[above].is_cut_off)
        {
            self.handsets[device].is_cut_off = !lab::is_in_touch(&self.handsets[device].shell.app);
        }
        outcome
    }

    /// Runs until an app has been told something, and gives its device, or else until `end`.
    pub fn step(&mut self, end: f64) -> Option<usize> {
        while let Some((at, happening)) = self.agenda.next_until(end) {
            self.now = at;
            match happening {
                Happening::Adverts(count) => self.advertise(count),
                Happening::Exchange(connection) => self.exchange(connection),
                Happening::Drop(connection) => self.drop_by_chance(connection),
                Happening::Callback { device, epoch, event }
                    if epoch == self.handsets[device].epoch =>
                {
                    self.at(device, |shell| {
                        shell.send_unseen(Event::Radio { event, at_ms: shell.now })
                    });
                    return Some(device);
                }
                Happening::Wake(device) if self.is_due(device) => {
                    self.handsets[device].wake_at = None;
                    self.at(device, |shell| {
                        shell.wake_at = None;
                        shell.send_unseen(Event::Tick);
                    });
                    return Some(device);
                }
                Happening::Restart(device) => {
                    self.restart(device);
                    return Some(device);
                }
                Happening::Callback { .. } | Happening::Wake(_) => {}
            }
        }
        self.now = end;
        None
    }

    /// The app dies with no last word, and is started again after a while, at a new address.
    pub fn kill(&mut self, device: usize, ms: f64) {
        self.cut_off(device);
        self.vanish(device);
        self.close(device);
        self.handsets[device].is_alive = false;
        self.agenda.add(self.now + ms, Happening::Restart(device));
    }

    fn restart(&mut self, device: usize) {
        let handset = &mut self.handsets[device];
        handset.shell.now = self.rng.random();
        handset.shell = handset.shell.restarted();
        (handset.is_alive, handset.wake_at) = (true, None);
        handset.address = handset::address(&mut self.rng);
        // A host is back at once.
        handset.is_cut_off = lab::public(&handset.shell.app).is_none();
        self.at(device, |_| {});
    }

    fn is_due(&self, device: usize) -> bool {
        let handset = &self.handsets[device];
        handset.is_alive && handset.wake_at.is_some_and(|at| at <= handset.clock(self.now))
    }
}
