use super::{START, beacon, rng};
use crate::net::tree::selection::{Needs, ParentSelection};

const RELAY: Needs = Needs { can_relay: true, is_returning: false, carries_from: None };
const LEAF: Needs = Needs { can_relay: false, ..RELAY };

/// An address, a depth and how many links it holds.
type Place = (&'static str, Option<u8>, u8);

const HOST: Place = ("host", Some(0), 3);
const NEAR: Place = ("near", Some(1), 3);
const FAR: Place = ("far", Some(2), 3);
const RIVAL: Place = ("rival", None, 3);

fn selection() -> ParentSelection {
    let mut selection = ParentSelection::new(3);
    selection.begin(START);
    selection
}

fn show(selection: &mut ParentSelection, places: &[Place], now: u64) {
    for &(address, depth, links) in places {
        selection.see(beacon(depth, links), address, now);
    }
}

/// What it picks and after how many whole seconds, with the places reported once a second.
fn pick(selection: &mut ParentSelection, needs: Needs, places: &[Place]) -> String {
    let picked = (0..30_000).step_by(50).find_map(|ms| {
        if ms % 1000 == 0 {
            show(selection, places, START + ms);
        }
        Some(format!("{} {}", selection.pick(needs, START + ms, &mut rng())?, ms / 1000))
    });
    picked.unwrap_or_default()
}

#[test]
fn relays_go_near_the_host_and_leaves_keep_out_of_their_way() {
    let returning = Needs { is_returning: true, ..LEAF };
    let carrying = |depth| Needs { carries_from: Some(depth), is_returning: true, ..RELAY };
    for (needs, places, picked) in [
        (RELAY, &[FAR, NEAR, HOST, RIVAL][..], "host 0"),
        (RELAY, &[FAR, NEAR, ("host", Some(0), 6)], "near 0"),
        (RELAY, &[FAR], "far 16"),
        (RELAY, &[("last", Some(3), 3), RIVAL], ""),
        (LEAF, &[FAR, NEAR, HOST], "near 0"),
        (LEAF, &[HOST], "host 3"),
        (LEAF, &[NEAR, RIVAL], "near 12"),
        (LEAF, &[HOST, RIVAL], "host 12"),
        (returning, &[NEAR, RIVAL], "near 0"),
        (returning, &[FAR], "far 5"),
        (carrying(2), &[NEAR], "near 0"),
        (carrying(1), &[NEAR, FAR], ""),
    ] {
        assert_eq!(pick(&mut selection(), needs, places), picked, "{places:?}");
    }
}

#[test]
fn a_leaf_that_has_made_way_leaves_that_level_alone_for_nine_seconds() {
    for (depth, places, picked) in [
        (0, &[HOST][..], "host 9"),
        (0, &[NEAR], "near 0"),
        (1, &[NEAR], "near 9"),
        (1, &[NEAR, FAR], "far 5"),
    ] {
        let mut selection = selection();
        selection.make_way(depth, START);
        assert_eq!(pick(&mut selection, Needs { is_returning: true, ..LEAF }, places), picked);
    }
}

#[test]
fn a_place_that_failed_is_tried_again_later_or_when_it_has_fewer_links() {
    let busy = ("near", Some(1), 4);
    for (was_silent, then, picked) in [
        (false, busy, "near 1"),
        (true, busy, "near 10"),
        (true, NEAR, "near 0"),
        (false, ("other", Some(1), 4), "other 0"),
    ] {
        let mut selection = selection();
        show(&mut selection, &[busy], START);
        selection.avoid("near", was_silent, START);
        selection.avoid("elsewhere", true, START);
        assert_eq!(pick(&mut selection, RELAY, &[then]), picked);
    }
}

#[test]
fn silence_from_a_busy_device_casts_doubt_on_all_that_hold_as_many_links() {
    let busy = ("busy", Some(0), 5);
    for (links, places, picked) in
        [(5, &[busy, NEAR][..], "near 0"), (5, &[busy], "busy 2"), (3, &[busy, NEAR], "busy 0")]
    {
        let mut selection = selection();
        show(&mut selection, &[("silent", Some(0), links)], START);
        selection.avoid("silent", true, START);
        assert_eq!(pick(&mut selection, RELAY, places), picked);
        assert!(!selection.has_filled(picked.split(' ').next().unwrap()));
        show(&mut selection, &[("near", Some(1), 5)], START + 3000);
        assert_eq!(selection.has_filled("near"), picked.starts_with("near"));
    }
}

#[test]
fn a_beacon_is_stale_after_two_and_a_half_seconds() {
    let mut selection = selection();
    show(&mut selection, &[NEAR, RIVAL], START);
    assert_eq!(selection.next_due(), START + 100);
    assert_eq!(
        [2400, 2600].map(|ms| selection.pick(RELAY, START + ms, &mut rng()).is_some()),
        [true, false]
    );
    show(&mut selection, &[NEAR], START + 3000);
    assert_eq!(
        [3050, 3100].map(|ms| selection.pick(LEAF, START + ms, &mut rng()).is_some()),
        [false, true]
    );
    assert_eq!(
        [2000, 3000, 6000].map(|ms| selection.is_stranded(START + ms)),
        [false, true, false]
    );
}
