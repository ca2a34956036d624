//! Devices of the first release, and what they stored.

use ahoy_core::lab::rules::{Answer, Seat};
use ahoy_core::lab::{self, CloseReason};
use ahoy_core::{Event, RadioCommand, RadioEvent};
use ahoy_tests::{Conditions, PHONE, READY, Room, Shell, TABLET};
use serde_json::{Value, json};

use super::{CHOOSER, HOST, answer_rightly, thrown};

/// Where a welcome has the version that is agreed, and then its channel.
const VERSION: usize = 5;

/// A line of what version 1 puts on the air.
fn old(name: &str) -> &'static str {
    let mut lines = include_str!("../../../fixtures/protocol-1.txt").lines();
    lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap()
}

fn old_bytes(name: &str) -> Vec<u8> {
    old(name).split(' ').map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/fixtures/v1/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn opened(files: &[(&str, &str)], seed: u64) -> Shell {
    Shell::with_files(
        TABLET,
        seed,
        files.iter().map(|&(name, file)| (name.into(), fixture(file))).collect(),
    )
}

fn hear(shell: &mut Shell, event: RadioEvent) {
    shell.send(Event::Radio { event, at_ms: shell.now });
}

fn take<T>(shell: &mut Shell, pick: impl FnMut(RadioCommand) -> Option<T>) -> T {
    shell.radio.drain(..).find_map(pick).unwrap()
}

fn take_packet(shell: &mut Shell) -> Vec<u8> {
    take(
        shell,
        |command| if let RadioCommand::Send { bytes, .. } = command { Some(bytes) } else { None },
    )
}

#[test]
fn an_old_host_is_named_as_another_version_however_it_is_found() {
    for (kind, way) in ["crew", "class"]
        .into_iter()
        .flat_map(|kind| ["scan", "chooser"].map(|way| (kind, way)))
        .chain([("crew", "return")])
    {
        let mut shell = match way {
            "return" => opened(&[("link", "link-guest")], 1),
            _ => Shell::new(PHONE, 1),
        };
        shell.send(Event::LinkWanted);
        hear(
            &mut shell,
            RadioEvent::Status { status: if way == "chooser" { CHOOSER } else { READY } },
        );
        let beacon = old(&format!("{kind} beacon")).into();
        let sighting = RadioEvent::Sighted { address: "old".into(), beacon };
        if way == "chooser" {
            hear(&mut shell, RadioEvent::Chosen { address: Some("old".into()) });
        } else if way == "scan" {
            hear(&mut shell, sighting.clone());
            shell.activate("flag/0");
            hear(&mut shell, sighting);
            shell.wait(200);
        }
        let link = take(&mut shell, |command| {
            if let RadioCommand::Connect { link, .. } = command { Some(link) } else { None }
        });
        hear(&mut shell, RadioEvent::Connected { link, payload: 182 });
        let (hello, mut bytes) = (take_packet(&mut shell), old_bytes(&format!("{kind} welcome")));
        assert_eq!(hello[VERSION..], [2, 2, 182, 0]);
        // It gives the nonce back, and shares none of those versions.
        bytes[..VERSION].copy_from_slice(&hello[..VERSION]);
        bytes[VERSION] = 0;
        hear(&mut shell, RadioEvent::Received { link, bytes });
        assert!(shell.has("trouble/version"), "{kind} by {way}");
        assert_eq!(Vec::from_iter(lab::closes(&shell.app)), [(&CloseReason::Version, &1)]);
    }
}

/// An old guest shows that screen for a welcome from the group that it sought, with version 0 and a channel.
#[test]
fn an_old_guest_finds_the_flag_and_is_told_in_its_own_terms_that_no_version_is_shared() {
    let mut link: Value = serde_json::from_slice(&fixture("link-teacher")).unwrap();
    (link["crew"], link["picture"], link["colour"]) = (json!(0x0102_0304), json!(2), json!("blue"));
    let teacher =
        opened(&[("class-1", "class-1")], 1).restarted_with("link", link.to_string().into());
    for (kind, mut shell) in [("crew", opened(&[("link", "link-host")], 1)), ("class", teacher)] {
        hear(&mut shell, RadioEvent::Status { status: READY });
        let beacon = take(&mut shell, |command| {
            if let RadioCommand::Host { beacon } = command { Some(beacon) } else { None }
        });
        assert_eq!(beacon, old(&format!("{kind} beacon")));
        let link = 1 << 32;
        hear(&mut shell, RadioEvent::GuestCame { link, payload: 182 });
        hear(&mut shell, RadioEvent::Received { link, bytes: old_bytes("hello") });
        let (welcome, mut due) = (take_packet(&mut shell), old_bytes(&format!("{kind} welcome")));
        (due[VERSION], due[VERSION + 1]) = (0, welcome[VERSION + 1]);
        assert!(welcome == due && welcome[VERSION + 1] != 0, "{kind}: {welcome:02x?}");
        assert!(!shell.has("knock"));
    }
}

#[test]
fn an_old_host_and_guest_that_are_both_updated_find_each_other_with_no_knock() {
    let mut room = Room::new(Conditions::calm(), 1);
    room.add(opened(&[("link", "link-host")], 1));
    let guest = room.add(opened(&[("link", "link-guest")], 2));
    room.wait_for(HOST, "aboard/1");
    room.wait_for(guest, "ours/1");
    assert_eq!([room[HOST].label("aboard/0"), room[HOST].label("aboard/1")], ["Bear", "Cat"]);

    // It has been written again since, in today's form.
    assert_ne!(room[HOST].files["link"], fixture("link-host"));
    room.kill(HOST, 1000.0);
    room.wait(1001.0);
    room.wait_for(HOST, "aboard/1");
    assert!(room[HOST].set_aside.is_empty());
}

#[test]
fn a_lesson_that_was_stored_in_mid_round_goes_on_with_the_answer_that_was_down() {
    let mut room = Room::new(Conditions::calm(), 1);
    room.add(opened(
        &[("class-1", "class-1"), ("link", "link-teacher"), ("game", "game-class")],
        1,
    ));
    let pupil = room.add(opened(&[("link", "link-pupil")], 2));
    room.solve(pupil, 0, 0);
    room.wait(1000.0);
    room.press(HOST, "turn");
    let answers = room[HOST].public().answers(Seat(0));
    assert_eq!((answers.len(), answers[0]), (2, Answer::Number(11)));
}

#[test]
fn a_crews_game_that_was_stored_with_the_old_roles_is_played_on() {
    let mut room = thrown(2, "treasure");
    room.cut(1, HOST, 1000.0);
    room.answer(1, 1, 42);
    for device in [HOST, 1] {
        let mut link: Value = serde_json::from_slice(&room[device].files["link"]).unwrap();
        let new = link["part"].take();
        let guest = &new["devices"][0];
        link["part"] = match device {
            HOST => {
                json!({ "role": "host", "guests": [{ "token": guest["token"], "pirates": guest["pirates"] }] })
            }
            _ => json!({
                "role": "guest", "token": new["token"], "address": new["address"],
                "game": new["game"], "round": new["round"], "disks": new["disks"],
            }),
        };
        room.kill(device, 1000.0);
        room.handsets[device].shell.files.insert("link".into(), link.to_string().into());
    }
    room.wait(1001.0);
    answer_rightly(&mut room, HOST);
    [1, HOST].into_iter().for_each(|device| room.wait_for(device, "shown/1"));
    assert!(room[HOST].label("shown/1").contains("42"));
}
