//! The list that a teacher pastes.

use std::collections::BTreeSet;

use ahoy_core::lab::name_list::{Checklist, Layout, Role};
use ahoy_core::lab::{self, Class, read_class, write_class};

pub fn seeds() -> Vec<Vec<u8>> {
    let lists = [
        "Zoë Müller\nAli Kaya\nali kaya\n",
        "\u{feff}1. Müller, Zoë\r\n\r\n2) Kaya, Ali",
        "1\t李\t明\t12.03.2018\tw\n2\tAli\tKaya\t01.07.2018\tm",
        "sep=;\nNr.;Name;Vorname\n1;Müller;Zoë\n;;",
        "Class 3a\nLast name,First name,Note\n\"Müller\nLee\",Zoë,\"a; b\"",
        "| Name | Class |\n|---|---|\n| Zoë | 3a |",
        "Ann, Bo, Cy and Di",
        "1. Ann\t3. Cy\n2. Bo\t4. Zoe\u{308}",
        "Oak\nAnn\tB\tLee\nTom\tKlasse\nTotal\t2",
    ];
    lists.map(Into::into).into()
}

/// Checks the first reading, and what a teacher's answers and changes make of it.
pub fn run(input: &[u8]) -> bool {
    let Ok(mut list) = Checklist::new(&String::from_utf8_lossy(input)) else { return false };
    let mut whims = input.iter().rev().cycle().map(|&byte| usize::from(byte));
    let mut whim = |limit: usize| whims.next().unwrap_or(0) % limit;
    assert_keeps_what_it_shows(&list);
    while lab::list_question(&list).is_some() {
        list.answer(whim(2) == 0);
    }
    assert_keeps_what_it_shows(&list);
    list.set_layout([Layout::Lines, Layout::Pieces, Layout::Words][whim(3)]);
    list.set_role(whim(4), Role::PARTS[whim(Role::PARTS.len())]);
    list.swap();
    list.tick(whim(list.proposal().lines.len()), true);
    assert_keeps_what_it_shows(&list);
    true
}

fn assert_keeps_what_it_shows(list: &Checklist) {
    let (mut list, mut class) = (list.clone(), Class::default());
    class.enrol(&["Ann".into()]);
    list.leave_out_surplus(&class);
    let names = list.names(&class);
    class.enrol(&names);
    let kept: Vec<&str> =
        class.pirates().filter_map(|pirate| class.pupils[&pirate].name()).collect();
    assert_eq!(kept[1..], names, "other names were kept than were shown");
    let distinct = BTreeSet::from_iter(kept.iter().map(|name| name.to_uppercase()));
    assert_eq!(distinct.len(), kept.len(), "two of {kept:?} can't be told apart");
    assert_eq!(read_class(&write_class(&class)).as_ref(), Ok(&class));
}
