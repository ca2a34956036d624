//! The means by which a child presses things.

use ahoy_core::{Event, Key, TouchPhase};

use crate::Shell;
use crate::sight::{Sight, distance};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Means {
    #[default]
    TapsAndFlicks,
    /// No finger ever moves, and nor does the device.
    Taps,
    /// Only `Event::Activate`.
    ScreenReader,
    /// Only the next and confirm keys.
    Switches,
}

impl Shell {
    /// Presses a node by the shell's [`Means`].
    pub fn tap(&mut self, id: &str) {
        self.take_in_changes();
        let (x, y) = self.centre(id);
        match self.means {
            Means::TapsAndFlicks | Means::Taps => {
                self.wait_to_press(&Event::Touch { finger: 0, phase: TouchPhase::Up, x, y });
                self.send_unseen(Event::Touch { finger: 0, phase: TouchPhase::Down, x, y });
                self.touch(0, TouchPhase::Up, (x, y));
            }
            Means::ScreenReader => self.activate(id),
            Means::Switches => {
                let is_found = (0..self.nodes.len()).any(|_| {
                    self.send(Event::KeyPressed { key: Key::Next });
                    self.shows_focus_at((x, y))
                });
                assert!(is_found, "the focus never shows on {id}");
                self.send(Event::KeyPressed { key: Key::Confirm });
            }
        }
    }

    /// The four sides of the focus ring are drawn last.
    fn shows_focus_at(&self, spot: (f32, f32)) -> bool {
        let sight = Sight::of(&self.ops);
        let sides = sight.0.iter().rev().take(4).map(|side| side.centre());
        distance(sides.fold((0.0, 0.0), |(x, y), side| (x + side.0 / 4.0, y + side.1 / 4.0)), spot)
            < 1.0
    }
}
