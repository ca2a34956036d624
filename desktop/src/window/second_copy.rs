//! The window of a program whose data folder another copy has.

use ahoy_core::Form;
use eframe::egui::{Ui, ViewportCommand};

use super::form;

pub struct SecondCopy(pub Form);

impl eframe::App for SecondCopy {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if form::show(ui, &self.0, &mut |_| None).is_some() {
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}
