//! A teacher's device, and relays that say whatever a test likes.

use std::fmt::Write;

use rand::SeedableRng;

use super::Teacher;
use crate::api::{RadioCommand, RadioEvent};
use crate::company::{Class, School};
use crate::link::Context;
use crate::link::line::{Hello, Limits, Line, Welcome};
use crate::link::radio::Radio;
use crate::link::wire::class::{Hail, Intention, WireSlate, Written};
use crate::link::wire::{Act, encode};
use crate::pirate::Pirate;
use crate::rules::{
    Answer, Chance, Choice, Compartment, Disk, Formation, Landing, Level, Move, Seat, Sign, Speed,
};
use crate::session::{Action, Plan, Request, Seating, Session};
use crate::throw::{Flick, Generator};

const GOLDEN: &str = include_str!("../../../../tests/fixtures/protocol-1-class.txt");
const GAME: u16 = 300;

struct Desk {
    teacher: Teacher,
    radio: Radio,
    rng: Generator,
    school: School,
    session: Option<Session>,
}

/// Four pupils, in a game whose first throw is due.
fn desk() -> Desk {
    let mut class = Class::default();
    class.enrol(&vec![String::new(); 4]);
    let (mut rng, school) = (Generator::seed_from_u64(1), School::new([(1, class)].into()));
    let context = &mut Context {
        now: 0,
        rng: &mut rng,
        session: &mut None,
        wishes: &[],
        seating: Seating::Pass,
        level: Level::Plus,
        school: &school,
    };
    let mut teacher = Teacher::begin(1, context);
    teacher.crown.porter.flag = crate::link::Flag::all().next().unwrap();
    Desk { teacher, radio: Radio::default(), rng, school, session: None }
}

/// From the device of the pupil with this number, who answers for `seat`.
fn hail(pupil: u8, seat: u8, answers: &[u8]) -> Hail {
    let answers: Vec<Answer> = answers.iter().copied().map(Answer::Number).collect();
    Hail {
        token: [pupil; 8],
        intention: Intention::Playing,
        pirates: Pirate::all().skip(pupil.into()).take(1).map(Into::into).collect(),
        errand: None,
        game: GAME,
        round: 0,
        slates: vec![WireSlate {
            seat,
            was_helped: false,
            written: Written::new(&answers, Speed::default()),
        }],
    }
}

impl Desk {
    fn hear(&mut self, event: RadioEvent) {
        self.teacher.crown.hear(&event, 0, &mut self.radio, 0);
        let Self { rng, session, school, .. } = self;
        let context = &mut Context {
            now: 0,
            rng,
            session,
            wishes: &[],
            seating: Seating::Pass,
            level: Level::Plus,
            school,
        };
        self.teacher.settle(&mut self.radio, context);
    }

    fn connect(&mut self, link: u64) -> Line {
        self.hear(RadioEvent::GuestCame { link, payload: 500 });
        self.radio.take_commands();
        self.hear(RadioEvent::Received {
            link,
            bytes: Hello { nonce: [0; 4], versions: 1..=1, payload: 500 }.to_bytes(),
        });
        let welcome = sent(&mut self.radio).iter().find_map(|bytes| Welcome::parse(bytes)).unwrap();
        let mut line = Line::new(link, Limits::ON_A_HOST, 0);
        line.begin(welcome.channel, 500, 0);
        self.send(&mut line, &(0_u8, [true, true, false], 0_u8));
        line
    }

    fn send(&mut self, line: &mut Line, message: &impl serde::Serialize) {
        let mut radio = Radio::default();
        line.send(message);
        line.tend(&mut radio, 0).unwrap();
        for bytes in sent(&mut radio) {
            line.note_sent();
            self.hear(RadioEvent::Received { link: line.link(), bytes });
        }
    }

    fn say(&mut self, line: &mut Line, slot: u8, hail: &Hail) {
        self.send(line, &(1_u8, slot, 0_u8, encode(hail)));
    }

    /// Pupils 0 and 1 are behind the first link, and 2 and 3 behind the second.
    fn gather(&mut self) -> [Line; 2] {
        let mut lines = [self.connect(1), self.connect(2)];
        (0..4).for_each(|pupil| {
            self.say(&mut lines[usize::from(pupil / 2)], pupil % 2, &hail(pupil, pupil, &[]))
        });
        let class = self.school.class(1).unwrap();
        let mut plan = Plan::for_class(class.terms, self.teacher.recruits(class).collect());
        plan.formation = Some(Formation { ships: 1, volley: 1 });
        let dealt = plan.start(Seat(0), &mut self.rng).unwrap();
        let mut setup = dealt.record().unwrap().0.clone();
        setup.deal.coins.sort();
        self.session = Session::host(GAME, setup, plan.pirates(), (0, Seating::Pass)).ok();
        lines
    }

    /// It makes 13.
    fn land(&mut self) {
        let compartments = [7, 4].map(|place| Compartment::new(place).unwrap());
        let landed = Chance::Landed(Landing { compartments, sign: Sign::Plus });
        self.session.as_mut().unwrap().play(Move::Chance(Seat(0), landed)).unwrap();
    }

    fn down(&self) -> Vec<u8> {
        (0..4)
            .filter(|&seat| self.session.as_ref().unwrap().public().disk(Seat(seat)) == Disk::Down)
            .collect()
    }
}

fn sent(radio: &mut Radio) -> Vec<Vec<u8>> {
    let bytes =
        |command| if let RadioCommand::Send { bytes, .. } = command { Some(bytes) } else { None };
    radio.take_commands().into_iter().filter_map(bytes).collect()
}

fn errand(seat: u8, action: Action) -> Option<(u8, Act)> {
    Some((seat + 1, Act::new(GAME, Request { round: 0, seat: Seat(seat), action })))
}

#[test]
fn a_relay_speaks_for_itself_and_for_those_behind_it_and_for_no_other_seat() {
    let mut desk = desk();
    let [_, mut relay] = desk.gather();
    desk.say(
        &mut relay,
        0,
        &Hail { errand: errand(0, Action::Throw(Flick::new(0.3, 0.0))), ..hail(2, 2, &[]) },
    );
    assert!(desk.session.as_ref().unwrap().throw().is_none());
    desk.land();
    desk.say(&mut relay, 0, &hail(2, 0, &[1]));
    desk.say(&mut relay, 0, &Hail { pirates: hail(0, 0, &[]).pirates, ..hail(2, 0, &[2]) });
    desk.say(&mut relay, 5, &Hail { token: [9; 8], ..hail(0, 0, &[3]) });
    assert!(desk.down().is_empty());
    desk.say(&mut relay, 1, &hail(3, 3, &[13]));
    assert_eq!(desk.down(), [3]);
}

#[test]
fn a_token_that_a_relay_once_passed_on_is_of_no_use_while_its_device_is_heard_elsewhere() {
    let mut desk = desk();
    let [_, mut relay] = desk.gather();
    desk.land();
    desk.say(&mut relay, 7, &hail(1, 1, &[99]));
    assert!(desk.down().is_empty());
    // This is also how a device that has moved takes over from its old way.
    desk.hear(RadioEvent::Lost { link: 1 });
    assert_eq!(desk.down(), [1]);
}

#[test]
fn no_pupil_goes_on_from_a_result_and_nonsense_in_one_slot_harms_no_other() {
    let mut desk = desk();
    let mut lines = desk.gather();
    desk.land();
    desk.send(&mut lines[0], &(1_u8, 9_u8, 0_u8, vec![0xff_u8; 30]));
    desk.say(&mut lines[0], 0, &hail(0, 0, &[13, 13, 13, 13, 13, 13]));
    desk.say(&mut lines[0], 1, &hail(1, 1, &[13]));
    assert_eq!(desk.down(), [1]);

    let mut desk = self::desk();
    let mut lines = desk.gather();
    desk.land();
    desk.session.as_mut().unwrap().play(Move::Order(crate::rules::Order::CloseRound)).unwrap();
    desk.say(
        &mut lines[0],
        0,
        &Hail { errand: errand(0, Action::Choose(Choice::Next)), ..hail(0, 0, &[]) },
    );
    assert_eq!(desk.session.unwrap().public().crew.round(), 0);
}

#[test]
fn version_1_keeps_its_bytes() {
    let mut desk = desk();
    let mut lines = desk.gather();
    let lookout = Hail {
        token: [7; 8],
        intention: Intention::Watching,
        pirates: Vec::new(),
        slates: Vec::new(),
        ..hail(0, 0, &[])
    };
    desk.say(&mut lines[0], 2, &lookout);
    desk.land();
    desk.teacher.change(|register| register.is_gangway_open = false);
    desk.say(
        &mut lines[1],
        2,
        &Hail { token: [8; 8], intention: Intention::Picking, ..lookout.clone() },
    );
    let mut text = String::new();
    writeln!(text, "notice, answering: {:02x?}", desk.teacher.bulletin.notice).unwrap();
    (0..4).for_each(|pupil| {
        desk.say(
            &mut lines[usize::from(pupil / 2)],
            pupil % 2,
            &hail(pupil, pupil, &[if pupil == 0 { 13 } else { 31 }]),
        )
    });
    writeln!(text, "notice, revealed: {:02x?}", desk.teacher.bulletin.notice).unwrap();
    desk.teacher
        .crown
        .voices()
        .for_each(|voice| writeln!(text, "reply: {:02x?}", voice.reply).unwrap());
    let racing = WireSlate {
        seat: 1,
        was_helped: true,
        written: Written::new(&[Answer::ShowMe], Speed { interrupted: true, ms: 2100 }),
    };
    let leaving = Hail {
        intention: Intention::Leaving,
        errand: errand(1, Action::Roll),
        slates: vec![racing],
        ..hail(1, 1, &[])
    };
    [hail(0, 0, &[13, 7]), lookout, leaving]
        .iter()
        .for_each(|hail| writeln!(text, "hail: {:02x?}", encode(hail)).unwrap());
    let text = text.replace(['[', ']'], "").replace(", ", " ");
    assert!(text == GOLDEN, "the bytes are now\n{text}");
}

#[test]
fn a_throw_meant_for_another_game_is_not_made() {
    let mut desk = desk();
    let [mut relay, _] = desk.gather();
    let throw = Request { round: 0, seat: Seat(0), action: Action::Throw(Flick::new(0.3, 0.0)) };
    for (number, game) in [(1, GAME - 1), (2, GAME)] {
        desk.say(
            &mut relay,
            0,
            &Hail { errand: Some((number, Act::new(game, throw))), ..hail(0, 0, &[]) },
        );
        assert_eq!(desk.session.as_ref().unwrap().throw().is_some(), game == GAME);
    }
}

#[test]
fn a_pirate_that_is_not_in_the_class_gets_no_seat() {
    let mut desk = desk();
    let mut line = desk.connect(1);
    desk.say(&mut line, 0, &hail(9, 0, &[]));
    assert_eq!(desk.teacher.register().aboard().count(), 0);
}

#[test]
fn the_disks_turn_twice_the_slowest_way_after_the_last_is_down() {
    let mut desk = desk();
    let mut lines = desk.gather();
    desk.send(&mut lines[0], &(0_u8, [true, true, false], 10_u8));
    desk.land();
    desk.session.as_mut().unwrap().order(crate::rules::Order::CloseRound, 0).unwrap();
    assert_eq!(desk.session.unwrap().turn_at(), 500);
}
