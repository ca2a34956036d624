//! The tour's walk past the pages of a class list.

use ahoy_core::{Event, Viewport};

use crate::{PHONE, Shell};

const LIST: &str = "Class 2B\nSurname\tForename\tHouse\nNguyễn\tThị Phương\tOak\n\
    Adébáyọ\u{300}\tỌ\u{300}ṣun\tElm\nPenn\tAda\tOak\nBen Moss\nTotal\t4";

pub fn names_tour(viewport: Viewport, visit: &mut dyn FnMut(&str, &mut Shell)) {
    let mut shell = Shell::new(PHONE, 1);
    shell.send(Event::Resized { viewport });
    shell.open_classroom();
    shell.activate("new");
    shell.edit("list", LIST);
    for (id, name) in
        [("check", "names-question"), ("child/5/yes", "names-table"), ("columns", "names-columns")]
    {
        shell.activate(id);
        visit(name, &mut shell);
    }
}
