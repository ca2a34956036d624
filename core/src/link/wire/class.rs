//! What a class's tree carries: each device's hail, the teacher's notice to all, and a reply to each.
//! What changes most comes last.

use serde::{Deserialize, Serialize};

use super::fleet::WireFleet;
use super::{Act, Token, WireGame, WirePirate};
use crate::learn::{Crowd, SMALLEST_CROWD};
use crate::pirate::Pirate;
use crate::rules::{Answer, Dial, Formation, Public, Seat, Speed};
use crate::session::{MAX_SEATS_HERE, Session, Slate, Work};

const SHOW_ME: u8 = 0x7f;

/// All that a device has to say. It only ever travels toward the teacher.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hail {
    pub token: Token,
    pub intention: Intention,
    pub pirates: Vec<WirePirate>,
    /// A deed without a disk, and a number that the reply gives back once it is done.
    pub errand: Option<(u8, Act)>,
    pub game: u16,
    pub round: u32,
    pub slates: Vec<WireSlate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intention {
    /// Its children are still picking their pirates.
    Picking,
    Playing,
    Watching,
    Leaving,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WireSlate {
    pub seat: u8,
    pub was_helped: bool,
    pub written: Written,
}

/// One seat's answers in a round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Written {
    /// In a race, whether the child was interrupted, and their time.
    speed: Option<(bool, u32)>,
    answers: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub flag: [u8; 2],
    pub is_paused: bool,
    pub has_flicks: bool,
    pub has_sound: bool,
    /// The class's pirates, and those of them who are aboard.
    pub roll: PirateSet,
    pub aboard: PirateSet,
    pub game: Option<VeiledGame>,
}

/// A bit for each pirate, by its code.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PirateSet([u8; 4]);

/// The game with no disk and no answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VeiledGame {
    fleet: Option<WireFleet>,
    game: WireGame,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Aboard(Berthing),
    /// The gangway is closed.
    Closed,
    Removed,
    Full,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Berthing {
    /// The number of the last errand that was dealt with.
    pub heard: u8,
    /// For a lookout.
    pub crowds: Vec<WireCrowd>,
    pub seats: Vec<SeatReply>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatReply {
    pub pirate: WirePirate,
    pub has_dots: bool,
    pub has_counters: bool,
    pub sits_out: bool,
    /// What was scored. It is empty until the disks turn.
    pub written: Written,
}

/// An answer to one of the round's problems, and how many gave it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WireCrowd {
    shot: u8,
    /// The first that was asked the problem, whatever it answered.
    seat: u8,
    answer: u8,
    size: u8,
}

impl Hail {
    /// `None` unless it makes sense.
    pub fn read(bytes: &[u8]) -> Option<(Self, Vec<Pirate>, Work)> {
        let hail: Self = postcard::from_bytes(bytes).ok()?;
        (hail.pirates.len().max(hail.slates.len()) <= MAX_SEATS_HERE).then_some(())?;
        let slate = |slate: &WireSlate| {
            let (answers, speed) = slate.written.read()?;
            Some(Slate { seat: Seat(slate.seat), answers, speed, was_helped: slate.was_helped })
        };
        let slates = hail.slates.iter().map(slate).collect::<Option<_>>()?;
        let (pirates, work) = (
            WirePirate::read_list(&hail.pirates)?,
            Work { game: hail.game, round: hail.round, slates },
        );
        Some((hail, pirates, work))
    }
}

impl Written {
    pub fn new(answers: &[Answer], speed: Speed) -> Self {
        Self {
            speed: (speed != Speed::default()).then_some((speed.interrupted, speed.ms)),
            answers: answers.iter().map(|answer| answer.number().unwrap_or(SHOW_ME)).collect(),
        }
    }

    pub fn read(&self) -> Option<(Vec<Answer>, Speed)> {
        (self.answers.len() <= Formation::LONGEST_VOLLEY.into()).then_some(())?;
        let answer = |&code: &u8| match code {
            SHOW_ME => Some(Answer::ShowMe),
            number => Some(Dial::showing(number)?.number().into()),
        };
        let speed = self.speed.map(|(interrupted, ms)| Speed { interrupted, ms });
        Some((self.answers.iter().map(answer).collect::<Option<_>>()?, speed.unwrap_or_default()))
    }
}

impl PirateSet {
    pub fn new(pirates: impl Iterator<Item = Pirate>) -> Self {
        Self(
            pirates
                .fold(0_u32, |bits, pirate| bits | 1 << WirePirate::from(pirate).0)
                .to_le_bytes(),
        )
    }

    pub fn read(self) -> Vec<Pirate> {
        Pirate::all()
            .filter(|&pirate| u32::from_le_bytes(self.0) >> WirePirate::from(pirate).0 & 1 == 1)
            .collect()
    }
}

impl VeiledGame {
    pub fn new(session: &Session) -> Self {
        let public = session.public().veiled();
        let game = WireGame::new(session.id(), session.pirates(), &public).without_disks();
        Self { fleet: public.fleet.as_ref().map(WireFleet::new), game }
    }

    /// Its id, the pirates by seat, and the game.
    pub fn read(self) -> Option<(u16, Vec<Pirate>, Public)> {
        let game = self.game.with_empty_disks();
        let (pirates, mut public) = game.read()?;
        if let Some(fleet) = self.fleet {
            public.fleet = Some(fleet.read(&public)?);
        }
        Some((game.id, pirates, public))
    }
}

impl WireCrowd {
    pub fn new(crowd: Crowd, public: &Public) -> Option<Self> {
        let asked = |seat: Seat| {
            Some((
                public.problems(seat).iter().position(|&problem| problem == crowd.problem)?,
                seat,
            ))
        };
        let (shot, seat) = public.crew.seats().find_map(asked)?;
        Some(Self { shot: shot as u8, seat: seat.0, answer: crowd.answer, size: crowd.size })
    }

    pub fn read(self, public: &Public) -> Option<Crowd> {
        let problem = *public.problems(public.crew.seat(self.seat)?).get(usize::from(self.shot))?;
        (self.size >= SMALLEST_CROWD).then_some(Crowd {
            problem,
            answer: self.answer,
            size: self.size,
        })
    }
}
