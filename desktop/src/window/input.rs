//! egui's input, in the core's terms.

use std::collections::BTreeMap;

use ahoy_core::{Event, Key, TouchPhase};
use eframe::egui::{self, PointerButton, Pos2};

const MOUSE: u64 = u64::MAX;

/// What a key is for.
#[derive(Debug, PartialEq)]
pub enum Stroke {
    Table(Key),
    Back,
    FullScreen,
}

pub fn stroke(event: &egui::Event) -> Option<Stroke> {
    use egui::Key::*;

    let egui::Event::Key { key, physical_key, pressed: true, repeat, modifiers, .. } = *event
    else {
        return None;
    };
    if modifiers.alt || modifiers.ctrl || modifiers.command {
        return None;
    }
    Some(match key {
        Tab if modifiers.shift => Stroke::Table(Key::Previous),
        ArrowLeft | ArrowUp => Stroke::Table(Key::Previous),
        Tab | ArrowRight | ArrowDown => Stroke::Table(Key::Next),
        Backspace | Delete => Stroke::Table(Key::Erase),
        // Children lean on keys. A held 1 is not 11, and a held Enter must not play on.
        _ if repeat => return None,
        Enter | Space => Stroke::Table(Key::Confirm),
        Escape => Stroke::Back,
        F11 => Stroke::FullScreen,
        // A French keyboard's top row has its digits on Shift, so a key's place counts too.
        _ => Stroke::Table(Key::Digit { value: digit(key).or(physical_key.and_then(digit))? }),
    })
}

fn digit(key: egui::Key) -> Option<u8> {
    key.name().parse().ok()
}

/// Whether this is Enter or Space repeating. egui would press the control in focus each time.
pub fn is_held_confirm(event: &egui::Event) -> bool {
    use egui::Key::{Enter, Space};

    matches!(event, egui::Event::Key { key: Enter | Space, repeat: true, .. })
}

/// Where each finger that is down was last seen. The mouse is one while its button is held.
#[derive(Default)]
pub struct Fingers(BTreeMap<u64, Pos2>);

impl Fingers {
    pub fn follow(&mut self, event: &egui::Event) -> Vec<Event> {
        use TouchPhase::*;

        let touches = match *event {
            egui::Event::Touch { device_id, id, phase, pos, .. } => {
                let phase = match phase {
                    egui::TouchPhase::Start => Down,
                    egui::TouchPhase::Move => Moved,
                    egui::TouchPhase::End => Up,
                    egui::TouchPhase::Cancel => Cancelled,
                };
                // egui follows each event of the first finger with a mouse event that copies it.
                // So the mouse counts only while no finger is down.
                vec![self.lift(MOUSE, Cancelled), self.touch(device_id.0 ^ id.0, phase, pos)]
            }
            egui::Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                match pressed {
                    true if self.0.is_empty() => vec![self.touch(MOUSE, Down, pos)],
                    true => Vec::new(),
                    false => vec![self.touch(MOUSE, Up, pos)],
                }
            }
            egui::Event::PointerMoved(pos) => vec![self.touch(MOUSE, Moved, pos)],
            // A swipe may run out of the window, where the release can get lost.
            egui::Event::PointerGone => vec![self.lift(MOUSE, Up)],
            egui::Event::WindowFocused(false) => {
                self.0.clone().into_keys().map(|finger| self.lift(finger, Cancelled)).collect()
            }
            _ => Vec::new(),
        };
        touches.into_iter().flatten().collect()
    }

    fn lift(&mut self, finger: u64, phase: TouchPhase) -> Option<Event> {
        self.touch(finger, phase, *self.0.get(&finger)?)
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, at: Pos2) -> Option<Event> {
        match phase {
            TouchPhase::Down => _ = self.0.insert(finger, at),
            TouchPhase::Moved => *self.0.get_mut(&finger)? = at,
            TouchPhase::Up | TouchPhase::Cancelled => _ = self.0.remove(&finger)?,
        }
        Some(Event::Touch { finger, phase, x: at.x, y: at.y })
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::*;
    use egui::Event::{PointerGone, PointerMoved, WindowFocused};
    use egui::TouchPhase::{End, Move, Start};
    use egui::{Modifiers, TouchDeviceId, TouchId};

    use super::*;

    const HERE: Pos2 = Pos2::new(10.0, 20.0);

    fn finger(id: u64, phase: egui::TouchPhase) -> egui::Event {
        let device_id = TouchDeviceId(0);
        egui::Event::Touch { device_id, id: TouchId(id), phase, pos: HERE, force: None }
    }

    fn button(pressed: bool) -> egui::Event {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        egui::Event::PointerButton { pos: HERE, button, pressed, modifiers }
    }

    fn touches(events: &[egui::Event]) -> Vec<(u64, TouchPhase)> {
        let mut fingers = Fingers::default();
        let sent = events.iter().flat_map(|event| fingers.follow(event));
        sent.map(|event| match event {
            Event::Touch { finger, phase, .. } => (finger, phase),
            other => panic!("{other:?} is no touch"),
        })
        .collect()
    }

    fn key(key: egui::Key, repeat: bool, modifiers: Modifiers) -> Option<Stroke> {
        stroke(&egui::Event::Key { key, physical_key: None, pressed: true, repeat, modifiers })
    }

    #[test]
    fn two_fingers_are_two_touches_and_no_mouse() {
        let first_lands = [finger(1, Start), PointerMoved(HERE), button(true)];
        let both_move = [finger(2, Start), finger(1, Move), PointerMoved(HERE), finger(2, Move)];
        let both_lift = [finger(1, End), button(false), PointerGone, finger(2, End)];
        assert_eq!(
            touches(&[&first_lands[..], &both_move, &both_lift].concat()),
            [(1, Down), (2, Down), (1, Moved), (2, Moved), (1, Up), (2, Up)]
        );
    }

    #[test]
    fn the_mouse_touches_only_while_its_button_is_held() {
        let moved = || PointerMoved(HERE);
        assert_eq!(
            touches(&[moved(), button(true), moved(), button(false), moved()]),
            [(MOUSE, Down), (MOUSE, Moved), (MOUSE, Up)]
        );
    }

    #[test]
    fn nothing_stays_down_when_the_mouse_or_the_focus_leaves() {
        assert_eq!(touches(&[button(true), PointerGone]), [(MOUSE, Down), (MOUSE, Up)]);
        assert_eq!(
            touches(&[finger(1, Start), WindowFocused(false), finger(1, End)]),
            [(1, Down), (1, Cancelled)]
        );
    }

    #[test]
    fn a_held_key_repeats_only_to_move_or_erase() {
        use egui::Key::{Enter, Num7, Tab};
        let seven = Stroke::Table(Key::Digit { value: 7 });
        assert_eq!(key(Num7, false, Modifiers::NONE), Some(seven));
        assert_eq!(key(Num7, true, Modifiers::NONE), None);
        assert_eq!(key(Enter, true, Modifiers::NONE), None);
        assert_eq!(key(Tab, true, Modifiers::SHIFT), Some(Stroke::Table(Key::Previous)));
    }

    #[test]
    fn a_french_top_row_gives_ten_digits_without_shift() {
        use egui::Key::*;
        // egui knows ' and -, and reports the place for the characters that it has no key for.
        let row = [Num0, Num1, Num2, Num3, Quote, Num5, Minus, Num7, Num8, Num9];
        for (value, key) in (0..).zip(row) {
            let (physical_key, modifiers) =
                (egui::Key::from_name(&value.to_string()), Modifiers::NONE);
            let event =
                egui::Event::Key { key, physical_key, pressed: true, repeat: false, modifiers };
            assert_eq!(stroke(&event), Some(Stroke::Table(Key::Digit { value })));
        }
    }

    #[test]
    fn shortcuts_and_letters_are_not_for_the_game() {
        assert_eq!(key(egui::Key::Tab, false, Modifiers::ALT), None);
        assert_eq!(key(egui::Key::Num0, false, Modifiers::CTRL), None);
        assert_eq!(key(egui::Key::A, false, Modifiers::NONE), None);
    }
}
