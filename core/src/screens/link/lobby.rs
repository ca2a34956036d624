//! Coming aboard, and the crew that waits to sail.

use kurbo::{Circle, Rect};

use super::Intent;
use super::poster::{self, Button, Poster};
use crate::art::{Sprite, palette};
use crate::link::{Flag, Lobby};
use crate::pirate::Pirate;
use crate::scene::{Control, Scene};
use crate::screens::World;
use crate::screens::parts::pirate::{self, Mood};
use crate::screens::parts::{boat, button, flag, page};
use crate::session::MAX_SEATS_HERE;
use crate::words::say;

/// With more, a boat would leave too little of each face.
const MOST_BOATS: usize = 6;

pub fn rowing(scene: &mut Scene<Intent>, world: &World, flag: Option<Flag>) {
    let status = say!(world.words, "link-rowing");
    Poster { id: "rowing", status, note: None, buttons: Vec::new() }.draw(
        scene,
        world,
        |scene, rect| toward(scene, world.link.ours(), flag, rect),
    );
}

/// A dinghy on its way to a flag.
pub fn toward(scene: &mut Scene<Intent>, pirates: &[Pirate], flag: Option<Flag>, rect: Rect) {
    let side = rect.width();
    if let Some(flag) = flag {
        let corner = page::square(rect.center() + (side * 0.22, -side * 0.24), side * 0.52);
        flag::draw(scene, flag.picture().into(), flag.colour, corner);
    }
    poster::dinghy(
        scene,
        pirates,
        Mood::Think,
        page::square(rect.center() + (-side * 0.13, side * 0.18), side * 0.72),
    );
}

pub fn knock(scene: &mut Scene<Intent>, world: &World, pirates: &[Pirate]) {
    let words = &world.words;
    let crew = world.link.sailors().map_or(Vec::new(), |(all, _)| {
        all.iter().map(|recruit| recruit.pirate).chain(pirates.iter().copied()).collect()
    });
    let names = words.list(pirates.iter().map(|&sailor| words.pirate(sailor, &crew)));
    let answer = |id, icon, message, is_welcome| Button {
        id,
        icon,
        message,
        intent: Intent::Welcome(is_welcome),
        is_obvious: is_welcome,
    };
    let buttons = vec![
        answer("knock/no", Sprite::ICON_CROSS, "knock-no", false),
        answer("knock/yes", Sprite::ICON_CHECK, "knock-yes", true),
    ];
    let status = say!(words, "knock-status", names = names, count = pirates.len());
    Poster { id: "knock", status, note: None, buttons }
        .draw(scene, world, |scene, rect| poster::dinghy(scene, pirates, Mood::Wait, rect));
}

pub fn leaving(scene: &mut Scene<Intent>, world: &World) {
    let [status, yes, no] = if world.is_guest() {
        ["leave-status", "pause-leave", "quit-no"]
    } else {
        ["lower-status", "lower-yes", "lower-no"]
    };
    let answer = |id, icon, message, leaves| Button {
        id,
        icon,
        message,
        intent: Intent::Leave(leaves),
        is_obvious: !leaves,
    };
    let buttons = vec![
        answer("leave/yes", Sprite::ICON_HOME, yes, true),
        answer("leave/no", Sprite::ICON_BACK, no, false),
    ];
    let status = say!(world.words, status);
    Poster { id: "leaving", status, note: None, buttons }.draw(scene, world, |scene, rect| {
        scene.sprite(Sprite::LINK_NOBODY, rect.center(), rect.width());
    });
}

pub fn aboard(scene: &mut Scene<Intent>, world: &World, lobby: &Lobby) {
    let can_sail = !world.is_guest() && lobby.crew.len() > lobby.ours.len();
    let status = match lobby {
        _ if can_sail => "lobby-sail",
        _ if !world.is_guest() => "lobby-show",
        Lobby { is_aboard: false, .. } => "lobby-knocking",
        Lobby { is_under_way: true, .. } => "lobby-under-way",
        _ => "lobby-aboard",
    };
    page::show(scene, world, &say!(world.words, status), |scene, page| {
        let [ship, deck] = page::halves(page, [1.1, 1.0]);
        crew(scene, world, lobby, ship);
        let [ours, controls] = page::rows(deck, [1.3, 1.0]);
        seats(scene, world, lobby, ours);
        let [fewer, go, more] = page::columns(controls, [1.0, 1.3, 1.0]);
        if lobby.ours.len() > 1 {
            reseat_button(
                scene,
                world,
                ("fewer", Sprite::ICON_MINUS, "lobby-fewer"),
                fewer,
                Intent::Fewer,
            );
        }
        if lobby.ours.len() < MAX_SEATS_HERE {
            reseat_button(
                scene,
                world,
                ("more", Sprite::ICON_PLUS, "lobby-more"),
                more,
                Intent::More,
            );
        }
        if can_sail {
            let area = button::go(scene, Sprite::ICON_PLAY, go, Intent::Go);
            scene.add(|| {
                Control::button("go", say!(world.words, "crew-go"), area, Intent::Go).obvious(true)
            });
        } else {
            scene.tinted(Sprite::ICON_WAIT, palette::INK, go.center(), 44.0);
        }
        let area = button::small(scene, Sprite::ICON_BACK, page.bar().left, Intent::Back);
        scene
            .add(|| Control::button("leave", say!(world.words, "lobby-leave"), area, Intent::Back));
    });
}

/// The flag, large enough to show across a room, and those at the other devices.
fn crew(scene: &mut Scene<Intent>, world: &World, lobby: &Lobby, rect: Rect) {
    let others: Vec<Pirate> =
        lobby.crew.iter().copied().filter(|sailor| !lobby.ours.contains(sailor)).collect();
    let [mast, deck] = page::rows(rect, [1.0, (others.len() as f64 / 2.0).sqrt().min(2.0) * 0.7]);
    if let Some(flag) = lobby.flag {
        flag::draw(scene, flag.picture().into(), flag.colour, mast.inset(-4.0));
        scene.add(|| Control::text("flag", world.words.flag(flag), page::fitted(mast, 1.0)));
    }
    for (index, (&sailor, cell)) in
        others.iter().zip(page::grid(deck, others.len(), 1.0, 100.0)).enumerate()
    {
        if others.len() <= MOST_BOATS {
            boat::with_pirate(scene, sailor, Mood::Cheer, cell.inset(-2.0));
        } else {
            pirate::framed(scene, sailor, Mood::Cheer, cell.center(), cell.width() * 0.9);
        }
        scene.add(|| {
            Control::text(format!("aboard/{index}"), world.words.pirate(sailor, &lobby.crew), cell)
        });
    }
}

fn seats(scene: &mut Scene<Intent>, world: &World, lobby: &Lobby, rect: Rect) {
    let recruits = world.recruits();
    let mood = if lobby.is_aboard { Mood::Cheer } else { Mood::Think };
    for (index, (&sailor, cell)) in
        lobby.ours.iter().zip(page::grid(rect, lobby.ours.len(), 1.0, 130.0)).enumerate()
    {
        let (intent, rect) = (Intent::Cabin(index), cell.inset(-4.0));
        let face = button::tile(scene, rect, palette::PAPER, intent);
        pirate::draw(scene, sailor, mood, face.center(), face.height() * 0.9);
        scene.tinted(Sprite::ICON_SLIDERS, palette::INK, (face.x1 - 14.0, face.y1 - 14.0), 18.0);
        if recruits.get(index).is_some_and(|recruit| recruit.computer.is_some()) {
            pirate::clockwork(scene, face.center(), face.height() * 0.9);
        } else if world.has_guest_at(index) {
            pirate::mask(scene, face.center(), face.height() * 0.9);
        }
        scene.add(|| {
            let name = world.marked_name(world.words.pirate(sailor, &lobby.crew), index);
            let label = say!(world.words, "crew-cabin", name = name);
            Control::button(format!("ours/{index}"), label, rect, intent)
        });
    }
}

fn reseat_button(
    scene: &mut Scene<Intent>,
    world: &World,
    (id, icon, message): (&str, Sprite, &str),
    within: Rect,
    intent: Intent,
) {
    let area =
        button::round(scene, icon, Circle::new(within.center(), 32.0), palette::PAPER, intent);
    scene.add(|| Control::button(id, say!(world.words, message), area, intent));
}
