//! The rows of a form's table.

use ahoy_core::{Event, TableLine};
use eframe::egui::{
    Align, Frame, Layout, Margin, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo,
};

use super::{pressed, theme};

/// In points, with the gap after it.
const TICK_BOX: f32 = 60.0;
const PADDING: f32 = 8.0;
const NOTE_SIZE: f32 = 16.0;

pub fn head(ui: &mut Ui, headings: &[String]) {
    let margin = Margin { left: (TICK_BOX + PADDING) as i8, right: PADDING as i8, ..Margin::ZERO };
    Frame::NONE.inner_margin(margin).show(ui, |ui| {
        cells(ui, headings, |text| text.font(theme::bold(20.0)));
    });
}

pub fn line(ui: &mut Ui, line: &TableLine) -> Option<Event> {
    let shown = ui.horizontal_top(|ui| {
        let left = ui.cursor().left();
        let tick_box = ui.checkbox(&mut line.on.clone(), "");
        tick_box.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, line.on, &line.label));
        ui.add_space(left + TICK_BOX - ui.cursor().left());
        let button = UiBuilder::new().sense(Sense::click()).layout(Layout::top_down(Align::Min));
        let button = ui.scope_builder(button, |ui| face(ui, line)).response;
        button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &line.button_label));
        [(tick_box, &line.id), (button, &line.button_id)]
    });
    let ids = shown.inner.map(|(response, id)| pressed(response, id).then(|| id.clone()));
    ids.into_iter().flatten().next().map(|id| Event::Activate { id })
}

fn face(ui: &mut Ui, line: &TableLine) {
    let response = ui.response();
    let is_lit = line.on || response.hovered() || response.has_focus();
    let look = if is_lit { ui.style().interact(&response) } else { ui.style().noninteractive() };
    let frame = Frame::NONE.fill(look.bg_fill).corner_radius(look.corner_radius);
    frame.inner_margin(PADDING).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_min_height(ui.spacing().interact_size.y - 2.0 * PADDING);
        cells(ui, &line.cells, |text| text);
        if !line.note.is_empty() {
            ui.label(RichText::new(&line.note).size(NOTE_SIZE));
        }
    });
}

fn cells(ui: &mut Ui, texts: &[String], style: fn(RichText) -> RichText) {
    ui.columns(texts.len().max(1), |columns| {
        for (ui, text) in columns.iter_mut().zip(texts) {
            ui.vertical(|ui| ui.label(style(RichText::new(text))));
        }
    });
}
