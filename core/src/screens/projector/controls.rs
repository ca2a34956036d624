//! The teacher's buttons, for a class on slates. The confirm key presses the first.

use kurbo::Rect;

use super::stage::View;
use super::{Intent, Stage};
use crate::art::Sprite;
use crate::scene::Scene;
use crate::screens::parts::{button, page};
use crate::words::say;

impl View<'_> {
    pub fn controls(&self, scene: &mut Scene<Intent>, rect: Rect) {
        let buttons: &[(&str, Sprite, &str, Intent)] = match self.screen.stage {
            Stage::Opening | Stage::Flying(_) => &[],
            Stage::Aiming => &[("throw", Sprite::ICON_PLAY, "slates-fire", Intent::Throw)],
            Stage::Thinking => &[("turn", Sprite::ICON_NEXT, "slates-raise", Intent::SlatesUp)],
            Stage::SlatesUp => &[("turn", Sprite::ICON_EYE, "slates-turn", Intent::Turn)],
            Stage::Judging => &[
                ("sail", Sprite::ICON_THUMB_UP, "slates-sail", Intent::Sail(true)),
                ("stay", Sprite::ICON_WAIT, "slates-stay", Intent::Sail(false)),
            ],
            Stage::Reveal => &[("next", Sprite::ICON_NEXT, "play-next", Intent::Next)],
        };
        let room = Rect::from_center_size(rect.center(), (rect.width(), rect.height().min(130.0)));
        let cells = if rect.width() > rect.height() * 2.6 {
            page::columns(room, [1.0; 2])
        } else {
            page::rows(room, [1.0; 2])
        };
        let cells = if buttons.len() == 1 {
            [page::fitted(room, (room.width() / room.height()).clamp(2.2, 3.0)); 2]
        } else {
            cells
        };
        for (index, (&(id, icon, message, intent), cell)) in buttons.iter().zip(cells).enumerate() {
            button::menu(
                scene,
                id,
                (icon, say!(self.words, message)),
                cell.inflate(-2.0, -0.5),
                index == 0,
                intent,
            );
        }
    }
}
