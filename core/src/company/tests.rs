use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::rules::{Level, Strength};

const DOTS: Choices = Choices { has_dots: true, ..Choices::NONE };

fn pirate(index: usize) -> Pirate {
    Pirate::all().nth(index).unwrap()
}

fn child(name: &str) -> Child {
    let mut child = Child::default();
    child.set_name(name);
    child
}

/// Each keeps the next pirate, and is named by one of these letters.
fn children(names: &str) -> BTreeMap<Pirate, Child> {
    Pirate::all().zip(names.chars().map(|name| child(&name.to_string()))).collect()
}

fn company(names: &str) -> Company {
    Company::new(children(names), None)
}

fn numbered(count: usize) -> Company {
    let children = (0..count).map(|index| (pirate(index), child(&index.to_string())));
    Company::new(children.collect(), None)
}

/// A name for each kept child aboard, `+` for a newcomer, `?` for a guest and `#` for a computer.
fn aboard(company: &Company) -> String {
    let mark = |berth| match company.keeper(berth) {
        Some(child) => child.name().unwrap_or("_"),
        None if company.has_guest(berth) => "?",
        None if company.berths()[berth].who.is_child() => "+",
        None => "#",
    };
    company.aboard().map(mark).collect()
}

fn restarted(company: &Company) -> Company {
    Company::new(company.children().clone(), company.worth_storing())
}

fn end_game(company: &mut Company) {
    company.set_playing(false);
    company.come_home();
}

#[test]
fn a_record_is_made_with_the_first_choice_and_not_for_an_animal() {
    let mut company = company("");
    assert_eq!(company.worth_storing(), None);
    company.pick(0, pirate(9));
    company.seat_newcomer(1);
    assert!(company.children().is_empty() && company.take_changes().is_empty());
    company.choose(0, DOTS);
    assert_eq!(Vec::from_iter(company.take_changes()), [pirate(9)]);
    assert_eq!(company.children()[&pirate(9)].choices, DOTS);
}

#[test]
fn a_record_follows_its_child_to_a_free_pirate() {
    let mut company = company("AB");
    company.pick(0, pirate(20));
    assert_eq!(company.children()[&pirate(20)], child("A"));
    assert_eq!((aboard(&company).as_str(), company.children().len()), ("AB", 2));
    assert_eq!(company.take_changes(), [pirate(0), pirate(20)].into());
}

#[test]
fn a_kept_pirate_brings_its_child_to_any_boat() {
    let (mut company, choices) =
        (company(""), Choices { level: Some(Level::Times), ..Choices::NONE });
    company.choose(0, choices);
    company.seat_newcomer(0);
    assert_eq!(company.choices(0), Choices::NONE);
    company.pick(3, pirate(0));
    assert_eq!(company.choices(3), choices);
}

#[test]
fn a_child_who_takes_another_boat_leaves_their_own_to_whoever_sat_there() {
    let mut company = company("AB");
    company.set_aboard(1, false);
    company.pick(0, pirate(1));
    company.set_aboard(1, true);
    assert_eq!(aboard(&company), "BA");
}

#[test]
fn a_guest_and_a_computer_give_the_boat_back_to_its_child_even_after_a_restart() {
    let mut company = company("AB");
    company.set_guest(0, true);
    company.choose(0, DOTS);
    company.set_computer(1, Some(Strength::Mate));
    (0..2).for_each(|berth| company.pick(berth, pirate(10 + berth)));
    let mut company = restarted(&company);
    assert_eq!((aboard(&company).as_str(), company.choices(0)), ("?#", DOTS));
    assert_eq!(company.berths_without_guests()[0].who, Who::Kept);
    company.set_guest(0, false);
    company.set_computer(1, None);
    assert_eq!((aboard(&company).as_str(), company.children()), ("AB", &children("AB")));
}

#[test]
fn a_guest_leaves_at_home_but_only_after_a_game() {
    let mut company = company("A");
    company.set_guest(0, true);
    company.come_home();
    assert_eq!(aboard(&company), "?");
    company.set_playing(true);
    end_game(&mut company);
    assert_eq!(aboard(&company), "A");
}

#[test]
fn when_all_32_pirates_are_kept_one_more_child_is_a_guest_until_one_is_free() {
    let mut company = company("");
    for _ in 0..32 {
        company.set_aboard(1, false);
        company.seat_newcomer(0);
        company.choose(0, DOTS);
    }
    assert!(company.children().len() == 32 && !company.can_seat_newcomer(0));
    company.set_aboard(1, true);
    company.enrol(1);
    assert_eq!(aboard(&company), "_?");
    company.delete(company.berths()[3].pirate);
    assert_eq!(aboard(&company), "_+");
}

#[test]
fn a_child_who_is_deleted_in_a_game_is_a_guest_until_it_ends() {
    let mut company = company("AB");
    company.set_playing(true);
    company.delete(pirate(0));
    company.enrol(0);
    assert_eq!((aboard(&company).as_str(), company.children().len()), ("?B", 1));
    assert_eq!(company.add(pirate(0), child("A")), Some(pirate(0)));
    end_game(&mut company);
    assert_eq!(aboard(&company), "AB");
}

#[test]
fn a_child_comes_back_to_their_pirate_and_boat_or_else_to_a_free_pirate() {
    let mut company = company("AB");
    company.delete(pirate(0));
    assert_eq!(aboard(&company), "+B");
    assert_eq!(company.add(pirate(0), child("A")), Some(pirate(0)));
    assert_eq!(company.add(pirate(0), child("C")), Some(pirate(4)));
    assert_eq!((aboard(&company).as_str(), company.children().len()), ("AB", 3));
    assert_eq!(numbered(32).add(pirate(0), child("D")), None);
}

#[test]
fn a_child_who_comes_back_gets_nothing_from_a_newcomer_who_plays_as_their_pirate() {
    let mut company = company("");
    company.set_playing(true);
    company.add(pirate(0), child("A"));
    assert_eq!(aboard(&company), "++");
}

#[test]
fn a_restore_seats_the_backups_crew_or_else_its_children() {
    let mut source = company("ABC");
    source.set_aboard(0, false);
    for (berths, seated) in [(Some(*source.berths()), "BC"), (None, "ABC")] {
        let mut company = company("WXYZ");
        company.replace(children("ABC"), berths);
        assert_eq!(aboard(&company), seated);
        assert_eq!(company.take_changes(), (0..4).map(pirate).collect());
    }
}

#[test]
fn after_a_restore_in_a_game_only_the_same_child_plays_on_with_a_record() {
    let mut company = company("AB ");
    company.change(pirate(2), |nameless| nameless.choices = DOTS);
    company.set_aboard(3, true);
    company.set_playing(true);
    company.replace(children("AX "), None);
    assert_eq!(aboard(&company), "A???");
    end_game(&mut company);
    assert_eq!(aboard(&company), "AX_");
}

#[test]
fn a_name_is_put_on_one_line_and_cut_to_length() {
    let mut child = Child::default();
    child.set_name("  Zoë\r\n\tМария 美 ");
    assert_eq!(child.name(), Some("Zoë Мария 美"));
    child.set_name(&"ü".repeat(1000));
    assert_eq!(child.name(), Some(&*"ü".repeat(40)));
    child.set_name(" \0 ");
    assert_eq!(child.name(), None);
}

fn names(company: &Company) -> Vec<String> {
    let mut names = Vec::from_iter(company.children().values().filter_map(Child::name));
    names.sort_unstable();
    names.into_iter().map(String::from).collect()
}

fn assert_is_tidy(company: &Company) {
    let berths = company.berths();
    assert!(Pirate::are_distinct(&berths.map(|berth| berth.pirate)));
    assert!(berths.iter().any(|berth| berth.is_aboard && berth.who.is_child()));
    let own = Vec::from_iter((0..BERTHS).filter_map(|berth| company.own_pirate(berth)));
    assert!(Pirate::are_distinct(&own));
    let is_worn = |pirate| berths.iter().any(|berth| berth.pirate == pirate);
    let is_any_free = Pirate::all().any(|pirate| !company.is_kept(pirate) && !is_worn(pirate));
    for (index, berth) in berths.iter().enumerate() {
        assert_eq!(berth.who == Who::Kept, company.keeper(index).is_some());
        assert!(berth.who == Who::Kept || !company.is_kept(berth.pirate) || !is_any_free);
    }
    assert_eq!(restarted(company).berths(), berths);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_tapped_each_record_is_there_once_and_is_seated_only_by_its_pirate(
        kept in prop::sample::select(vec![0, 2, 28, 30, 31, 32]),
        taps in prop::collection::vec((0..14, 0..BERTHS, 0..32_usize), 0..150),
    ) {
        let mut company = numbered(kept);
        let mut expected = names(&company);
        for (tap, berth, index) in taps {
            let child_of = |company: &Company| {
                company.children().get(&company.own_pirate(berth)?)?.name().map(String::from)
            };
            let (before, is_kept) = (child_of(&company), company.is_kept(pirate(index)));
            match tap {
                0 | 1 => company.set_aboard(berth, tap == 0),
                2 => company.set_computer(berth, Strength::ALL.get(index % 4).copied()),
                3 => company.set_guest(berth, index % 2 == 0),
                4 => company.choose(berth, DOTS),
                5 => company.adopt(berth, pirate(index)),
                6..10 => company.pick(berth, pirate(index)),
                10 => company.seat_newcomer(berth),
                11 => company.keep_one_aboard(),
                12 => company.enrol(berth),
                _ => {
                    company.set_playing(true);
                    end_game(&mut company);
                }
            }
            if !(matches!(tap, 10 | 11) || (matches!(tap, 6..10) && is_kept)) {
                prop_assert_eq!(child_of(&company), before);
            }
            let nameless = company.children().iter().filter(|(_, child)| child.name().is_none());
            for pirate in Vec::from_iter(nameless.map(|(&pirate, _)| pirate)) {
                let name = expected.len().to_string();
                company.change(pirate, |child| child.set_name(&name));
                expected.push(name);
            }
            expected.sort_unstable();
            prop_assert_eq!(&names(&company), &expected);
            assert_is_tidy(&company);
        }
    }

    #[test]
    fn whatever_a_grown_up_does_during_a_game_no_seat_is_credited_to_another_child(
        kept in prop::sample::select(vec![0, 1, 3, 31, 32]),
        is_aboard in any::<[bool; BERTHS]>(),
        deeds in prop::collection::vec((0..4, 0..6_usize), 0..12),
    ) {
        let mut company = numbered(kept);
        (0..BERTHS).for_each(|berth| company.set_aboard(berth, is_aboard[berth]));
        company.set_computer(3, Some(Strength::Mate));
        company.set_playing(true);
        let seats = |company: &Company| {
            Vec::from_iter(company.aboard().map(|berth| (berth, company.berths()[berth].who.is_child())))
        };
        let start = company.clone();
        for (deed, index) in deeds {
            match deed {
                0 => company.delete(pirate(index)),
                1 => drop(company.add(pirate(index), child("Back"))),
                2 => company.replace(numbered(index).children, None),
                _ => {
                    let mut backup = numbered(6);
                    backup.pick(0, pirate(index));
                    backup.change(pirate(index / 2), |child| child.set_name("Another"));
                    company.replace(backup.children, Some(backup.berths));
                }
            }
            prop_assert_eq!(seats(&company), seats(&start));
            for berth in company.aboard() {
                let was_new = matches!(start.berths[berth].who, Who::Newcomer(_));
                let is_new = matches!(company.berths[berth].who, Who::Newcomer(_));
                prop_assert!(was_new || !is_new);
                prop_assert!(company.keeper(berth).is_none_or(|child| Some(child) == start.keeper(berth)));
            }
            assert_is_tidy(&company);
        }
    }
}
