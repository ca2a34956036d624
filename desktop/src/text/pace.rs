//! How time passes. Alone, text mode skips every wait. With the radio open it keeps to the clock,
//! as the other devices do.

use std::thread;
use std::time::{Duration, Instant};

use ahoy_core::Role;

use super::page::Page;
use crate::game::{Game, Screen};

const FRAME: Duration = Duration::from_millis(16);
/// A frame is only the way to learn of a new page.
const LINKED_FRAME: Duration = Duration::from_millis(100);
/// Far longer than any animation. It keeps one that never ends from holding back the prompt.
const LONGEST_SKIP: Duration = Duration::from_secs(30);
/// A pipe answers at once, where a person first reads the page.
const REACTION: Duration = Duration::from_millis(400);

pub struct Pace {
    last_frame: Instant,
    last_page: Instant,
}

impl Pace {
    pub fn new() -> Self {
        Self { last_frame: Instant::now(), last_page: Instant::now() }
    }

    /// The page that follows a move.
    pub fn next_page(&mut self, game: &mut Game) -> Page {
        let announced = fast_forward(game);
        if game.is_linking() {
            game.frame_if_due();
        }
        self.note_new_page();
        Page::new(announced, game.screen())
    }

    pub fn note_new_page(&mut self) {
        self.last_page = Instant::now();
    }

    /// Lets as much time pass as a person would need to read the page.
    pub fn react(&mut self, game: &mut Game) {
        if !game.is_linking() {
            return game.skip(REACTION);
        }
        while self.last_page.elapsed() < REACTION {
            thread::sleep(FRAME);
            game.catch_up();
        }
    }

    /// How long [`Self::keep_up`] has nothing to do, unless a nudge comes.
    pub fn idle_for(&self, game: &Game) -> Duration {
        let frame = game.next_frame_in().filter(|_| game.is_linking());
        let frame =
            frame.map(|wait| wait.max(LINKED_FRAME.saturating_sub(self.last_frame.elapsed())));
        frame.into_iter().chain(game.next_wake_in()).min().unwrap_or(Duration::MAX)
    }

    pub fn keep_up(&mut self, game: &mut Game) {
        game.catch_up();
        let may_draw = !game.is_linking() || self.last_frame.elapsed() >= LINKED_FRAME;
        if may_draw && game.next_frame_in() == Some(Duration::ZERO) {
            game.frame_if_due();
            self.last_frame = Instant::now();
            // `ahoy host` and `ahoy join` go by what the frame shows.
            game.catch_up();
        }
    }
}

/// Until nothing moves, or the radio is open. Gives what was announced on the way.
fn fast_forward(game: &mut Game) -> Vec<String> {
    let mut announced: Vec<String> = Vec::new();
    let mut skipped = Duration::ZERO;
    while !game.is_linking() {
        game.flush_saves();
        game.finish_voice_search();
        // Computer pirates think on, but not while a child is to answer.
        let wake = game.next_wake_in().filter(|_| !asks_for_answer(game.screen()));
        let Some(wait) = game.next_frame_in().into_iter().chain(wake).min() else { break };
        let step = wait.max(FRAME);
        skipped += step;
        if skipped > LONGEST_SKIP {
            break;
        }
        game.skip(step);
        game.catch_up();
        game.frame_if_due();
        announced.extend(status(game.screen()));
        announced.dedup();
    }
    if announced.last() == status(game.screen()).as_ref() {
        announced.pop();
    }
    announced
}

fn asks_for_answer(screen: &Screen) -> bool {
    matches!(screen, Screen::Table(nodes) if nodes.iter().any(|node| node.role == Role::Number))
}

fn status(screen: &Screen) -> Option<String> {
    let Screen::Table(nodes) = screen else { return None };
    nodes.iter().find(|node| node.role == Role::Status).map(|node| node.label.clone())
}
