//! A kept pirate's name and files.

use std::fs;

use crate::pipe::Pipe;

fn open_logbook(pipe: &mut Pipe) {
    pipe.enter("settings");
    let request = pipe.line_with("in this order").unwrap().to_owned();
    for name in request.trim_end_matches('.').split_once(": ").unwrap().1.split(", ") {
        pipe.choose(name);
    }
    pipe.enter("logbook");
}

#[test]
fn a_named_child_is_exported_backed_up_and_restored_on_another_computer() {
    let [home, other, stick] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let (folder, backup) =
        (stick.path().to_str().unwrap(), stick.path().join("sums-ahoy-backup.json"));
    let mut pipe = Pipe::open(home.path());
    for line in ["game/treasure", "cabin/0", "dots", "done", "back"] {
        pipe.enter(line);
    }
    open_logbook(&mut pipe);
    for line in ["child/0", "name", "Zoë Müller", "back", "export", folder, "ok", "back-up", folder]
    {
        pipe.enter(line);
    }
    assert!(pipe.page.contains("The file is saved"), "{}", pipe.page);
    let table = fs::read_to_string(stick.path().join("sums-ahoy-progress.csv")).unwrap();
    assert!(table.contains("\"Zoë Müller\",\"Fox with the heart\""), "{table}");

    let first = fs::read(&backup).unwrap();
    for line in ["ok", "erase", "yes", "back-up", folder, "no", "back-up", "/no/such/folder/file"] {
        pipe.enter(line);
    }
    assert!(pipe.page.contains("could not be written") && fs::read(&backup).unwrap() == first);
    pipe.enter("ok");
    pipe.enter("restore");
    assert!(pipe.end_input().status.success(), "the input may end at any question");

    let mut pipe = Pipe::open(other.path());
    open_logbook(&mut pipe);
    pipe.enter("restore");
    assert!(pipe.enter(folder).contains("could not be opened"));
    for line in ["ok", "restore", &format!("'{}'", backup.display()), "yes", "ok"] {
        pipe.enter(line);
    }
    assert!(pipe.page.contains("Zoë Müller (Fox with the heart)"), "{}", pipe.page);
    pipe.end_input();
}
