//! Finding, joining and keeping a crew. It shows whatever the link's [`Outlook`] is.

mod flags;
mod lobby;
mod muster;
mod poster;
mod trouble;

use std::mem::{Discriminant, discriminant};

use super::route::Gated;
use super::table::Drawn;
use super::{Needs, Route, World};
use crate::api::Event;
use crate::link::Outlook;
use crate::pirate::Pirate;
use crate::scene::Scene;
use crate::sound::Sound;

pub struct Quay {
    is_asking_to_leave: bool,
    /// What was last shown, with whom, and how often that has changed.
    shown: Option<(Discriminant<Outlook>, [bool; 2])>,
    phase: u32,
    aboard: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    Back,
    Leave(bool),
    Mend,
    Raise,
    Join(u32),
    Picture(u8),
    ChooseAgain,
    More,
    Fewer,
    Cabin(usize),
    Welcome(bool),
    Go,
    PlayOn,
    Pick(Pirate),
    Picked,
    PickAgain,
    Lookout,
}

impl Quay {
    pub fn new() -> Self {
        Self { is_asking_to_leave: false, shown: None, phase: 0, aboard: usize::MAX }
    }

    fn go_back(&mut self, world: &mut World) -> Option<Route> {
        if std::mem::take(&mut self.is_asking_to_leave) || world.link.dismiss() {
            return None;
        }
        if world.session.is_some() {
            return Some(Route::Harbour);
        }
        self.is_asking_to_leave = world.link.is_costly_to_leave();
        if !self.is_asking_to_leave {
            world.link.close(world.now);
        }
        None
    }

    fn ring_for_newcomers(&mut self, world: &mut World) {
        if let Outlook::Lobby(lobby) = world.link.outlook()
            && lobby.crew.len() > std::mem::replace(&mut self.aboard, lobby.crew.len())
        {
            world.sounds.push((Sound::Bell, 1.0));
        }
    }
}

/// Opens on the pirate that the lobby shows, unless the child has one of their own.
fn open_cabin(index: usize, world: &mut World) -> Option<Route> {
    let (berth, given) = (world.company.aboard().nth(index)?, *world.link.ours().get(index)?);
    world.company.adopt(berth, given);
    Some(Route::Cabin { berth, game: None })
}

fn is_class(crew: u32, world: &World) -> bool {
    let Outlook::Flags { beacons, .. } = world.link.outlook() else { return false };
    beacons.iter().any(|beacon| beacon.crew == crew && beacon.perch.is_some())
}

impl Drawn for Quay {
    type Intent = Intent;

    fn draw(&self, world: &World, scene: &mut Scene<Intent>) {
        match world.link.outlook() {
            Outlook::Closed | Outlook::Playing | Outlook::Teaching { .. } => {}
            _ if self.is_asking_to_leave => lobby::leaving(scene, world),
            Outlook::Opening => flags::opening(scene, world),
            Outlook::Flags { beacons, has_given_up } => {
                flags::nearby(scene, world, beacons, *has_given_up)
            }
            Outlook::Pictures => flags::pictures(scene, world),
            &Outlook::Trouble(trouble) => trouble::explain(scene, world, trouble),
            &Outlook::Rowing(flag) => lobby::rowing(scene, world, flag),
            Outlook::Lobby(lobby) => lobby::aboard(scene, world, lobby),
            Outlook::Muster(muster) if muster.is_lookout => muster::lookout(scene, world, muster),
            Outlook::Muster(muster) if muster.is_picking => muster::picker(scene, world, muster),
            Outlook::Muster(muster) => muster::waiting(scene, world, muster),
            Outlook::Paused => muster::paused(scene, world),
            Outlook::Knock(pirates) => lobby::knock(scene, world, pirates),
            Outlook::Missing(pirates) => trouble::missing(scene, world, pirates),
            &Outlook::Returning { flag, needs_tap } => {
                trouble::returning(scene, world, flag, needs_tap)
            }
        }
    }

    fn press(&mut self, intent: Intent, world: &mut World) -> Option<Route> {
        match intent {
            Intent::Back | Intent::Leave(false) => return self.go_back(world),
            Intent::Leave(true) => world.link.close(world.now),
            Intent::Mend if !world.link.is_supervised() => {
                return Some(Route::Gate(Gated::Mending));
            }
            Intent::Mend => world.link.mend(),
            Intent::Raise => {
                world.company.keep_one_aboard();
                world.with_link(|link, context| link.raise_flag(context));
            }
            Intent::Join(crew) => {
                // A class borrows the device, and leaves its boats alone.
                if !is_class(crew, world) {
                    world.company.keep_one_aboard();
                }
                world.with_link(|link, context| link.join(crew, context));
            }
            Intent::Picture(picture) => {
                world.company.keep_one_aboard();
                world.link.choose(picture);
            }
            Intent::ChooseAgain => world.link.choose_again(),
            Intent::More => {
                let berth = world.company.berths().iter().position(|berth| !berth.is_aboard)?;
                world.company.set_aboard(berth, true);
                if world.is_guest() {
                    world.company.set_computer(berth, None);
                }
            }
            Intent::Fewer => world.company.set_aboard(world.company.aboard().last()?, false),
            Intent::Cabin(index) => return open_cabin(index, world),
            Intent::Welcome(is_welcome) => {
                // The next to knock looks much the same, and must not get this tap too.
                self.phase = self.phase.wrapping_add(1);
                world.link.answer_knock(is_welcome);
            }
            Intent::Pick(pirate) => world.link.pupil_mut()?.pick(pirate),
            Intent::Picked => world.link.pupil_mut()?.finish_picking(),
            Intent::PickAgain => world.link.pupil_mut()?.pick_again(),
            Intent::Lookout => world.link.pupil_mut()?.keep_lookout(),
            Intent::Go => return Some(Route::Voyage),
            Intent::PlayOn => world.with_link(|link, context| link.play_on(context)),
        }
        None
    }

    fn hear(&mut self, event: &Event, world: &mut World) -> Option<Route> {
        (*event == Event::Back).then(|| self.go_back(world))?
    }

    fn advance(&mut self, world: &mut World) -> Option<Route> {
        self.ring_for_newcomers(world);
        let outlook = world.link.outlook();
        let is_picking = matches!(outlook, Outlook::Muster(muster) if muster.is_picking);
        let shown = Some((discriminant(outlook), [self.is_asking_to_leave, is_picking]));
        if std::mem::replace(&mut self.shown, shown) != shown {
            self.phase = self.phase.wrapping_add(1);
        }
        match outlook {
            Outlook::Closed => Some(Route::Harbour),
            Outlook::Playing => Some(Route::Play),
            _ => None,
        }
    }

    fn phase(&self) -> u32 {
        self.phase
    }

    /// The hand would hurry a host who is still waiting for friends.
    fn is_teaching(&self, _: &World) -> bool {
        false
    }

    fn needs(&self, world: &World) -> Needs {
        Needs { is_playing: world.session.is_some(), ..Needs::BACK }
    }
}
