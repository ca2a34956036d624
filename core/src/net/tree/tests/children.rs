use std::collections::BTreeMap;

use super::{START, beacon, group, radio};
use crate::api::{RadioCommand, RadioEvent};
use crate::net::Carrier;
use crate::net::beacon::{Beacon, TreePosition};
use crate::net::close::Bye;
use crate::net::connection::{Connection, Hello, VERSIONS, Welcome};
use crate::net::radio::Radio;
use crate::net::tests::{FROM_PARENT, tail};
use crate::net::tree::message::{Down, RelayStatus, Up};
use crate::net::tree::{Broadcast, Children};

const LEAF: RelayStatus =
    RelayStatus { can_relay: false, has_room: false, sees_stranded: false, delay: 0 };
const RELAY: RelayStatus = RelayStatus { can_relay: true, has_room: true, ..LEAF };

/// A parent, and the far ends of its links, with no delay between them.
struct Parent {
    children: Children,
    radio: Radio,
    broadcast: Broadcast,
    now: u64,
    connections: BTreeMap<u64, Connection>,
    told: Vec<(u64, Down)>,
    beacon: Option<Beacon>,
}

fn parent(depth: Option<u8>, behind: &[RelayStatus]) -> Parent {
    let children = Children::new(depth, &mut Radio::default());
    let (broadcast, connections, told) = Default::default();
    let mut parent = Parent {
        children,
        radio: radio(true, false),
        broadcast,
        now: START,
        connections,
        told,
        beacon: None,
    };
    for (link, &status) in (0..).zip(behind) {
        parent.come(link);
        parent.greet(link);
        parent.say(link, Up::Status(status));
        parent.say(link, Up::State(0, tail(&[], &[1])));
    }
    parent
}

impl Parent {
    fn hear(&mut self, event: RadioEvent) {
        self.children.handle_event(&event, group(), (self.now, self.now), &mut self.radio);
    }

    fn come(&mut self, link: u64) {
        self.connections.insert(link, Connection::new(link, FROM_PARENT, self.now));
        self.hear(RadioEvent::GuestCame { link, payload: 500 });
    }

    fn greet(&mut self, link: u64) {
        self.hear(RadioEvent::Received {
            link,
            bytes: Hello { nonce: [0; 4], versions: VERSIONS, payload: 500 }.to_bytes(),
        });
        self.exchange();
    }

    fn say(&mut self, link: u64, message: Up) {
        self.connections.entry(link).and_modify(|connection| connection.send(&message));
        self.exchange();
    }

    fn wait(&mut self, ms: u64) {
        for _ in 0..ms / 100 {
            self.now += 100;
            self.exchange();
        }
    }

    fn exchange(&mut self) {
        let mut air = Radio::default();
        self.connections
            .values_mut()
            .for_each(|connection| connection.handle_timeout(&mut air, self.now).unwrap());
        for command in air.take_commands() {
            let RadioCommand::Send { link, bytes } = command else { panic!("{command:?}") };
            self.connections.entry(link).and_modify(Connection::note_sent);
            self.hear(RadioEvent::Received { link, bytes });
        }
        self.children.handle_timeout(group(), &mut self.radio, self.now);
        self.children.flush(&self.broadcast, &mut self.radio, self.now);
        self.radio.advertise(self.children.beacon(group(), false), self.now);
        self.radio.take_commands().into_iter().for_each(|command| self.obey(command));
    }

    fn obey(&mut self, command: RadioCommand) {
        match command {
            RadioCommand::Send { link, bytes } => {
                self.hear(RadioEvent::Sent { link });
                let connection = self.connections.get_mut(&link).unwrap();
                match Welcome::parse(&bytes) {
                    Some(welcome) => connection.begin(welcome.channel, 500, self.now),
                    None => self.told.extend(
                        connection.receive(&bytes, self.now).unwrap().map(|down| (link, down)),
                    ),
                }
            }
            RadioCommand::Disconnect { link } => drop(self.connections.remove(&link)),
            RadioCommand::Host { beacon } => self.beacon = Beacon::parse(&beacon),
            other => panic!("{other:?}"),
        }
    }

    fn byes(&self) -> Vec<(u64, Bye)> {
        self.told
            .iter()
            .filter_map(
                |(link, down)| if let &Down::Bye(why) = down { Some((*link, why)) } else { None },
            )
            .collect()
    }
}

#[test]
fn a_device_takes_six_links_in_all_and_none_with_no_way_up_or_at_the_last_level() {
    for (depth, places) in [(Some(0), 6), (Some(2), 5), (Some(3), 0), (None, 0)] {
        let full = parent(depth, &[LEAF; 7]);
        assert_eq!(full.byes(), Vec::from_iter((places..7).map(|link| (link, Bye::NoRoom))));
        assert!(full.beacon.unwrap().is_full);
        assert_eq!(full.children.is_empty(), places == 0);
        assert_eq!(parent(depth, &[LEAF; 4]).beacon.unwrap().is_full, places == 0);
    }
}

#[test]
fn on_a_carrier_that_needs_no_relays_a_large_group_is_a_star() {
    let carrier = Carrier { links: 40, needs_relays: false, ..Carrier::BLUETOOTH };
    let mut parent = parent(Some(0), &[]);
    parent.children = Children::new(Some(0), &mut Radio::new(carrier, 1));
    for link in 0..40 {
        parent.come(link);
        parent.greet(link);
        parent.say(link, Up::Status(LEAF));
    }
    assert_eq!((parent.connections.len(), parent.byes()), (40, vec![]));
    assert!(parent.children.scan(group()).is_none());
}

#[test]
fn the_hosts_beacon_sends_leaves_to_a_relay_that_has_room() {
    for (depth, behind, shuns_leaves) in [(0, RELAY, true), (0, LEAF, false), (1, RELAY, false)] {
        let position =
            TreePosition { depth: Some(depth), links: 3, shuns_leaves, is_stranded: false };
        assert_eq!(parent(Some(depth), &[behind]).beacon.unwrap().position, position);
    }
}

#[test]
fn a_crowd_is_bounded_and_whoever_only_beats_is_sent_away_after_eight_seconds() {
    let mut crowded = parent(Some(0), &[]);
    (0..12).for_each(|link| crowded.come(link));
    crowded.exchange();
    assert_eq!((crowded.connections.len(), crowded.children.is_empty()), (10, true));

    let mut parent = parent(Some(0), &[LEAF]);
    parent.hear(RadioEvent::GuestCame { link: 0, payload: 500 });
    parent.come(1);
    parent.greet(1);
    parent.wait(7900);
    assert_eq!(parent.connections.len(), 2);
    parent.wait(100);
    assert_eq!(Vec::from_iter(parent.connections.keys()), [&0]);
    assert!(parent.told.iter().all(|&(link, _)| link == 0), "it was told something");
}

#[test]
fn leaves_make_way_for_a_stranded_relay_one_by_one_and_at_the_hosts_device_first() {
    for (depth, seconds) in [(0, &[0, 4, 9][..]), (1, &[11, 16, 20]), (2, &[])] {
        let mut parent = parent(Some(depth), &[LEAF; 6][..if depth == 0 { 6 } else { 5 }]);
        assert_eq!(parent.children.scan(group()).is_some(), depth < 2);
        let mut left = Vec::new();
        for second in 0..30 {
            parent.children.see(beacon(None, 3), parent.now);
            parent.wait(1000);
            left.resize(parent.byes().len(), second);
        }
        assert_eq!(left, seconds);
        assert!(parent.byes().iter().all(|&(_, why)| why == Bye::MakeWay));
    }
    assert!(parent(Some(0), &[RELAY]).children.scan(group()).is_none());
}

#[test]
fn a_new_greeting_or_a_lost_radio_ends_what_was_said_and_each_change_is_news_once() {
    let endings: [fn(&mut Parent); 3] = [
        |parent| parent.greet(0),
        |parent| parent.children.lose_radio(&mut parent.radio),
        |parent| parent.children.close_all(Bye::NoRoom, &mut parent.radio),
    ];
    for end in endings {
        let mut parent = parent(Some(1), &[LEAF]);
        parent.say(0, Up::State(0, tail(&[], &[7])));
        assert_eq!(
            (
                parent.children.peers().count(),
                parent.children.take_change(),
                parent.children.take_change()
            ),
            (1, true, false)
        );
        end(&mut parent);
        assert_eq!((parent.children.peers().count(), parent.children.take_change()), (0, true));
    }
}

#[test]
fn a_cue_is_passed_on_and_allows_for_the_slowest_way() {
    let mut parent = parent(Some(0), &[LEAF, RelayStatus { delay: 7, ..RELAY }]);
    parent.children.peers_mut().for_each(|peer| peer.hears_broadcast = true);
    parent.wait(1000);
    assert_eq!(parent.children.worst_delay_ms(), 175);
    for (state, cue, told) in [(1, START + 1300, Some(1300)), (2, START, None)] {
        parent.broadcast = Broadcast { state: vec![state], cue, transient: None };
        parent.exchange();
        assert!(
            matches!(parent.told.last(), Some((_, Down::Update(update))) if update.cue == told)
        );
    }
}

#[test]
fn it_asks_to_be_woken_for_its_beats_and_for_an_advert_that_failed() {
    let next = |parent: &Parent| {
        parent.children.times().chain(parent.radio.times()).filter(|&at| at > START).min()
    };
    assert_eq!(next(&parent(Some(0), &[LEAF])), Some(START + 83));
    let mut parent = parent(Some(0), &[]);
    parent.radio.note_advert_failed(START);
    assert_eq!(next(&parent), Some(START + 5000));
}
