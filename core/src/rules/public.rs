//! The game as anyone may see it. There is no field for an unrevealed answer or a covered coin.

use super::{
    Coin, Compartment, Course, Crew, Die, Disk, Fleet, Kind, Problem, Seat, Shown, Sign, Spot,
    Sums, Track,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Public {
    pub kind: Kind,
    pub course: Course,
    pub sums: Sums,
    /// The one that is thrown. In Memory, that of whoever is up.
    pub die: Die,
    pub crew: Crew,
    pub chest: [Spot; Compartment::COUNT],
    /// Treasure Hunt and Memory.
    pub track: Option<Track>,
    /// Quick Pirates: each coin won and its winner, in order.
    pub prizes: Vec<(Seat, Coin)>,
    /// Quick Pirates: how many coins are left to fill gaps.
    pub pile: usize,
    /// Memory: the card that is up.
    pub card: Option<u8>,
    /// Where a coin was last taken or turned up.
    pub touched: Option<Compartment>,
    /// A class's Treasure Hunt. The track then has only its length.
    pub fleet: Option<Fleet>,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Throwing {
        bounces: u8,
    },
    Answering {
        task: Task,
        disks: Vec<Disk>,
    },
    /// `shown` is by seat, or in a race from the fastest on. A `winner` has a coin to take.
    Revealed {
        task: Task,
        shown: Vec<Shown>,
        winner: Option<Seat>,
    },
    Rolling,
    Turning {
        sign: Sign,
    },
    Asking {
        problem: Problem,
    },
    Judged {
        guess: Guess,
    },
    Over {
        winners: Vec<Seat>,
    },
}

/// What the disks are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Each seat reads its own problem off this: see [`Public::question`].
    Thrown { compartments: [Compartment; 2], coins: [Coin; 2], sign: Sign },
    /// A practice voyage has no throws.
    Set(Problem),
    /// The end of Quick Pirates: each adds up their own coins.
    Counting,
}

/// What one seat is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Problem(Problem),
    Sum(Vec<Coin>),
}

/// A finished turn of Memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub problem: Problem,
    pub card: u8,
    pub said_yes: bool,
}

impl Guess {
    pub fn is_hit(self) -> bool {
        self.problem.result() == self.card
    }

    pub fn earns_a_step(self) -> bool {
        self.is_hit() && self.said_yes
    }
}

impl Question {
    /// With the sign that stands between each two.
    pub fn terms(&self) -> (Vec<u8>, Sign) {
        match self {
            Self::Problem(problem) => (problem.terms().into(), problem.sign()),
            Self::Sum(coins) => (coins.iter().map(|coin| coin.value()).collect(), Sign::Plus),
        }
    }

    pub fn result(&self) -> u8 {
        match self {
            Self::Problem(problem) => problem.result(),
            Self::Sum(coins) => Coin::sum(coins),
        }
    }
}

impl Task {
    pub(super) fn question(
        self,
        seat: Seat,
        (sums, crew): (Sums, &Crew),
        prizes: &[(Seat, Coin)],
    ) -> Question {
        match self {
            Self::Thrown { coins, sign, .. } => {
                Question::Problem(sums.problem((coins, sign), crew.level(seat), crew.round()))
            }
            Self::Set(problem) => Question::Problem(problem),
            Self::Counting => Question::Sum(loot(seat, prizes)),
        }
    }
}

pub(super) fn loot(seat: Seat, prizes: &[(Seat, Coin)]) -> Vec<Coin> {
    prizes.iter().filter(|(winner, _)| *winner == seat).map(|&(_, coin)| coin).collect()
}

impl Public {
    pub fn task(&self) -> Option<Task> {
        match self.phase {
            Phase::Answering { task, .. } | Phase::Revealed { task, .. } => Some(task),
            _ => None,
        }
    }

    /// Who made the latest throw, and what came of it unless it bounced.
    pub fn latest_throw(&self) -> (Seat, Option<Task>) {
        match self.fleet.as_ref().map(|fleet| (fleet.bounced, fleet.shots.last())) {
            Some((Some(seat), _)) => (seat, None),
            Some((None, Some(shot))) => (shot.captain, Some(shot.task)),
            _ => (self.crew.captain(), self.task()),
        }
    }

    pub fn question(&self, seat: Seat) -> Option<Question> {
        let last = self.task()?;
        let shot = self.fleet.as_ref().and_then(|fleet| fleet.shots.get(self.sum_in_hand(seat)));
        Some(shot.map_or(last, |shot| shot.task).question(
            seat,
            (self.sums, &self.crew),
            &self.prizes,
        ))
    }

    /// The seat's question, unless that is to add up its coins.
    pub fn problem(&self, seat: Seat) -> Option<Problem> {
        if let Question::Problem(problem) = self.question(seat)? { Some(problem) } else { None }
    }

    /// Whether the result that shows has moved the seat along the track.
    pub fn has_stepped(&self, seat: Seat) -> bool {
        match &self.phase {
            Phase::Revealed { shown, .. } => self.course.earns_a_step(seat, shown),
            Phase::Judged { guess } => seat == self.crew.captain() && guess.earns_a_step(),
            _ => false,
        }
    }

    pub fn loot(&self, seat: Seat) -> Vec<Coin> {
        loot(seat, &self.prizes)
    }

    /// Where the coin that is worth most lies open.
    pub fn best_coin(&self) -> Compartment {
        let value = |place: &Compartment| match self.chest[place.index()] {
            Spot::Open(coin) => coin.value(),
            Spot::Covered | Spot::Empty => 0,
        };
        Compartment::all().max_by_key(value).expect("a chest has compartments")
    }

    pub fn disk(&self, seat: Seat) -> Disk {
        match &self.phase {
            Phase::Answering { disks, .. } => disks.get(seat.index()).copied().unwrap_or(Disk::Out),
            _ => Disk::Out,
        }
    }

    /// Who makes the next move, when that is not with a disk. Only a child goes on from a result.
    pub fn mover(&self) -> Seat {
        let captain = self.crew.captain();
        match self.phase {
            Phase::Revealed { winner: Some(winner), .. } if !self.crew.is_computer(winner) => {
                winner
            }
            Phase::Revealed { .. } | Phase::Judged { .. } => {
                let is_child = |seat| self.crew.is_present(seat) && !self.crew.is_computer(seat);
                self.crew.clockwise().find(|&seat| is_child(seat)).unwrap_or(captain)
            }
            _ => captain,
        }
    }

    /// Whether the game needs something of this seat before it can go on.
    pub fn waits_for(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Answering { .. } => self.disk(seat) == Disk::InHand,
            Phase::Throwing { .. } if let Some(fleet) = &self.fleet => fleet.gunner(seat).is_some(),
            Phase::Over { .. } => false,
            _ => seat == self.mover(),
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        match self.phase {
            Phase::Throwing { .. } | Phase::Rolling => true,
            Phase::Turning { .. } => self.chest.iter().all(|&spot| spot == Spot::Covered),
            _ => false,
        }
    }

    /// Whether a pirate, or one of a class's ships, is on the last square.
    pub fn is_treasure_reached(&self) -> bool {
        let mut ships = self.fleet.iter().flat_map(|fleet| &fleet.ships);
        self.track.as_ref().is_some_and(|track| {
            track.treasure_is_reached() || ships.any(|ship| ship.to == track.steps())
        })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    /// Whether the disks in play are racing, and so are final once down.
    pub fn is_race(&self) -> bool {
        self.kind == Kind::QuickPirates && matches!(self.task(), Some(Task::Thrown { .. }))
    }

    pub fn arithmetic_disk_is_in_reach(&self) -> bool {
        !matches!(self.phase, Phase::Answering { .. })
    }

    /// After two bounces in a row the throw is softened.
    pub fn throw_must_stay_in(&self, seat: Seat) -> bool {
        let Phase::Throwing { bounces } = self.phase else { return false };
        let own = self.fleet.as_ref().and_then(|fleet| fleet.gunner(seat));
        own.map_or(bounces, |gunner| gunner.bounces) >= super::cannon::MAX_BOUNCES
    }

    /// A view with nothing on the table, for each game to fill in.
    pub(super) fn bare(kind: Kind, die: Die, crew: &Crew, phase: Phase) -> Self {
        Self {
            kind,
            course: Course::BoatEach,
            sums: Sums::Printed,
            die,
            crew: crew.clone(),
            chest: [Spot::Covered; Compartment::COUNT],
            track: None,
            prizes: Vec::new(),
            pile: 0,
            card: None,
            touched: None,
            fleet: None,
            phase,
        }
    }
}
