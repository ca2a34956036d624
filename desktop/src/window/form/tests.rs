//! Forms in egui with no window.

use ahoy_core::FormColours;
use eframe::egui::{self, Context, Modifiers, PointerButton, Pos2, RawInput, pos2};

use super::*;

const MIDDLE: Pos2 = pos2(60.0, 300.0);

struct Page {
    context: Context,
    form: Form,
}

impl Page {
    fn of(rows: Vec<Row>) -> Self {
        let context = Context::default();
        theme::apply(&context);
        let colours = FormColours { paper: 0, panel: 0, ink: 0, accent: 0, highlight: 0 };
        let (title, back_label) = ("Class".into(), "Back".into());
        let form = Form { title, back_label, rows, keys: Vec::new(), colours };
        let page = Self { context, form };
        page.settle();
        page
    }

    fn pass(&self, events: Vec<egui::Event>) -> Option<Event> {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(400.0, 600.0)));
        let mut event = None;
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let mut output = self
            .context
            .run_ui(input, |ui| event = show(ui, &self.form, &mut |_| None).or(event.take()));
        output.textures_delta.clear();
        event
    }

    /// Until any scrolling is over.
    fn settle(&self) {
        (0..30).for_each(|_| assert_eq!(self.pass(Vec::new()), None));
    }

    fn key(&self, key: Key) -> Option<Event> {
        let modifiers = Modifiers::NONE;
        let stroke = |pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.pass(vec![stroke(true), stroke(false)])
    }

    fn mouse(&self, pressed: bool) -> Option<Event> {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.pass(vec![egui::Event::PointerButton { pos: MIDDLE, button, pressed, modifiers }])
    }

    fn click(&self) -> Option<Event> {
        self.mouse(true);
        self.mouse(false)
    }
}

fn button(number: usize) -> Row {
    Row::Button { id: format!("child/{number}"), label: format!("Child {number}") }
}

#[test]
fn a_pasted_list_is_typed_on_while_the_form_changes() {
    let list = Row::Lines { id: "names".into(), label: "Names".into(), text: String::new() };
    let edit = |text: &str| Some(Event::Edit { id: "names".into(), text: text.into() });
    let mut page = Page::of(vec![list]);
    page.click();
    let pasted = egui::Event::Paste("1\tZoë\n\n2\tAli".into());
    assert_eq!(page.pass(vec![pasted]), edit("1\tZoë\n\n2\tAli"));
    page.form.rows.insert(0, button(0));
    assert_eq!(page.key(Key::Enter), edit("1\tZoë\n\n2\tAli\n"));
}

#[test]
fn a_scrolled_form_holds_still_while_rows_come_and_go_above() {
    let mut page = Page::of((0..100).map(button).collect());
    let at_the_top = page.click();
    page.key(Key::PageDown);
    page.settle();
    let scrolled = page.click();
    assert!(scrolled.is_some() && scrolled != at_the_top);

    page.form.rows.splice(..0, (100..103).map(button));
    page.settle();
    assert_eq!(page.click(), scrolled);
    page.form.rows.drain(..5);
    page.settle();
    assert_eq!(page.click(), scrolled);
}

#[test]
fn the_focus_stays_with_its_button_when_the_rows_move() {
    let mut page = Page::of((0..3).map(button).collect());
    // Past the back button.
    (0..2).for_each(|_| _ = page.key(Key::Tab));
    page.form.rows.insert(0, button(9));
    assert_eq!(page.key(Key::Enter), Some(Event::Activate { id: "child/0".into() }));
}

#[test]
fn the_keyboard_reaches_the_tick_box_and_the_button_of_a_tables_line() {
    let line = ahoy_core::TableLine {
        id: "take/0".into(),
        label: "Ada Penn".into(),
        on: true,
        cells: vec!["Ada".into(), "Penn".into()],
        note: String::new(),
        button_id: "correct/0".into(),
        button_label: "Correct Ada Penn".into(),
    };
    let page = Page::of(vec![Row::TableLine { line }]);
    // Past the back button.
    page.key(Key::Tab);
    for id in ["take/0", "correct/0"] {
        page.key(Key::Tab);
        assert_eq!(page.key(Key::Enter), Some(Event::Activate { id: id.into() }));
    }
}
