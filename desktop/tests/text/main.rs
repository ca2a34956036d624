//! The real program in text mode, through pipes. None of this needs a display.
#![cfg(test)]

mod flags;
mod games;
#[path = "../gate/mod.rs"]
mod gate;
mod logbook;
mod mishaps;
mod pipe;
