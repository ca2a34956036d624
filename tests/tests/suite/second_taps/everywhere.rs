//! The rule, on every screen and form of the tour.

use std::collections::BTreeSet;

use ahoy_core::{Event, Form, Key, Node, Role, Row};
use ahoy_tests::{PHONE, Shell, TABLET, tour, viewport, with_journals};

use super::tap_at;

/// From the first press to each of the second ones. One that is ignored begins no wait of its own.
const DELAYS_MS: [u64; 3] = [100, 350, 600];

/// A press, as a shell reports it.
#[derive(Clone, Debug)]
enum Press {
    Tap((f32, f32)),
    Other(Event),
}

impl Press {
    fn make(&self, shell: &mut Shell) {
        match self {
            Self::Tap(spot) => tap_at(shell, *spot),
            Self::Other(event) => shell.send_at_once(event.clone()),
        }
    }
}

/// All that a press can have done.
fn traces(shell: &Shell) -> impl PartialEq + use<> {
    let shown = (shell.nodes.clone(), shell.form.clone(), shell.files.clone());
    (shown, shell.sounds.len(), shell.radio.len(), shell.file_request.clone())
}

fn activate(id: &str) -> Press {
    Press::Other(Event::Activate { id: id.into() })
}

fn on_row(row: &Row) -> Option<Press> {
    match row {
        Row::Field { .. } | Row::Lines { .. } => None,
        Row::Choice { id, options, chosen, .. } => {
            let index = (chosen + 1) % options.len() as u32;
            Some(Press::Other(Event::Choose { id: id.clone(), index }))
        }
        _ => row.id().map(activate),
    }
}

/// Typed digits count each time.
fn is_pressed_once(node: &&Node) -> bool {
    matches!(node.role, Role::Button | Role::Digit) && !node.id.contains("/key/")
}

/// Every press that the screen offers, each with its control's id.
fn presses(shell: &Shell) -> Vec<(String, Press)> {
    let enter = ("Enter".into(), Press::Other(Event::KeyPressed { key: Key::Confirm }));
    let Some(form) = &shell.form else {
        let nodes = shell.nodes.iter().filter(is_pressed_once);
        let taps = nodes.map(|node| (node.id.clone(), Press::Tap(shell.centre(&node.id))));
        return taps.chain([enter]).collect();
    };
    let rows = form.rows.iter().filter_map(|row| Some((row.id()?.into(), on_row(row)?)));
    rows.chain([enter, ("Back".into(), Press::Other(Event::Back))]).collect()
}

/// What the same place may report now. Nobody knows where a form's rows lie, so wherever a form has
/// come or gone, that is any press at all.
fn repeats(first: &Press, id: &str, before: Option<&Form>, shell: &Shell) -> Vec<Press> {
    let everything = || presses(shell).into_iter().map(|(_, press)| press).collect();
    match (first, before, &shell.form) {
        (Press::Other(Event::KeyPressed { .. }), ..) | (_, None, None) => vec![first.clone()],
        (_, None, Some(_)) | (_, Some(_), None) => everything(),
        (Press::Other(Event::Back | Event::Choose { .. }), ..) => vec![first.clone()],
        (_, Some(old), Some(new)) => {
            let is_changed = |&(index, row): &(usize, &Row)| {
                old.title != new.title || old.rows.get(index) != Some(row) || row.id() == Some(id)
            };
            new.rows
                .iter()
                .enumerate()
                .filter(is_changed)
                .filter_map(|(_, row)| on_row(row))
                .collect()
        }
    }
}

fn press_twice(shell: &mut Shell, screen: &str, (id, first): &(String, Press)) {
    let (before, untouched, began) = (shell.form.clone(), traces(shell), shell.now);
    first.make(shell);
    if traces(shell) == untouched {
        return;
    }
    for delay in DELAYS_MS {
        shell.wait(began + delay - shell.now);
        shell.send_at_once(Event::DeviceChanged { device: shell.device().clone() });
        let once = traces(shell);
        for second in repeats(first, id, before.as_ref(), shell) {
            second.make(shell);
            assert!(traces(shell) == once, "{screen}: {id}, and {second:?} after {delay} ms");
        }
    }
}

/// An id without its numbers. One press stands for the others of its kind.
fn kind(id: &str) -> String {
    id.replace(|letter: char| letter.is_ascii_digit(), "")
}

fn kinds(shell: &Shell) -> BTreeSet<String> {
    presses(shell).iter().map(|(id, _)| kind(id)).collect()
}

/// Gives the kinds of control that were pressed.
fn press_everything_twice(size: (u32, u32), is_wanted: impl Fn(&str) -> bool) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    let visit = |screen: &str, stop: &mut Shell| {
        // Screens that differ in nothing that can be pressed are one.
        if !is_wanted(screen) || !seen.insert(kinds(stop)) {
            return;
        }
        let mut fork: Option<Shell> = None;
        for wanted in kinds(stop) {
            let reused = fork.take().filter(|fork| kinds(fork) == kinds(stop));
            let shell = fork.insert(reused.unwrap_or_else(|| stop.fork()));
            shell.glance();
            let press = presses(shell).into_iter().rfind(|(id, _)| kind(id) == wanted);
            press.iter().for_each(|press| press_twice(shell, screen, press));
        }
    };
    with_journals(|| tour(viewport(size), visit));
    seen.into_iter().flatten().collect()
}

#[test]
fn a_second_press_does_nothing_on_any_screen_or_form() {
    let pressed = press_everything_twice(PHONE, |_| true);
    for kind in ["curtain", "disk//units/", "next", "yes", "level/", "flag/", "turn", "die", "Back"]
    {
        assert!(pressed.contains(kind), "the tour has no {kind} among {pressed:?}");
    }
}

#[test]
fn nor_round_a_tablet() {
    let pressed = press_everything_twice(TABLET, |screen| screen.starts_with("treasure"));
    assert!(pressed.contains("disk//lay"), "{pressed:?}");
}
