//! The teacher of a trial, and its children until the game begins. All tap the flag at once.

use ahoy_core::lab;
use ahoy_core::lab::rules::Phase;

use super::children::press;
use super::{HOST, Trial};
use crate::Shell;
use crate::room::{Room, teacher_with_defaults};

impl Trial {
    fn pupils(&self) -> usize {
        (self.devices - 1) * self.seats_each
    }

    pub(super) fn teacher(&self, seed: u64) -> Shell {
        let mut shell = teacher_with_defaults(self.pupils(), seed);
        let game = ["treasure", "quick", "memory"].iter().position(|game| *game == self.game);
        shell.choose("game", game.expect("there are three games") as u32);
        if self.has_die {
            shell.choose("die", 2);
        }
        shell.activate("lesson");
        shell
    }

    /// Starts the game when all are aboard, and tells whether they are.
    pub(super) fn start_lesson(&self, room: &mut Room) -> bool {
        room.look(HOST);
        let are_aboard =
            room[HOST].form_text().contains(&format!("aboard: {0} of {0}.", self.pupils()));
        are_aboard && press(room, HOST, &["start"])
    }

    pub(super) fn come_aboard(&self, device: usize, room: &mut Room) {
        room.look(device);
        let mut own = ((device - 1) * self.seats_each..device * self.seats_each)
            .map(|pupil| format!("pupil/{pupil}"));
        match own.find(|id| room[device].node(id).is_some_and(|node| node.selected == Some(false)))
        {
            Some(id) => press(room, device, &[&id]),
            None => press(room, device, &["flag/0", "ok", "done"]),
        };
    }
}

/// Whether the teacher has a result to go on from. A winner picks their own coin.
pub(super) fn is_teachers_move(room: &Room) -> bool {
    lab::public(&room[HOST].app).is_some_and(|public| {
        matches!(public.phase, Phase::Revealed { winner: None, .. } | Phase::Judged { .. })
    })
}
