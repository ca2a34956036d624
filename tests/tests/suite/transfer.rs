//! Moving to a new device, where the system can't tell that from a cloud backup.

use ahoy_core::{Event, FileRequest};
use ahoy_tests::{PHONE, Shell, learner};

fn iphone(has_child: bool) -> Shell {
    let children = Vec::from_iter(has_child.then(|| learner("Ada", &[])));
    let mut shell = Shell::new(PHONE, 1).with_children(&children);
    shell.change_device(|device| device.transfer_may_be_cloud = true);
    shell
}

fn is_asked(shell: &Shell) -> bool {
    shell.offers("transfer-allow")
}

#[test]
fn a_grown_up_is_asked_once_behind_the_gate_and_nothing_is_copied_before() {
    for (answer, is_allowed) in [("transfer-allow", true), ("transfer-refuse", false)] {
        let mut shell = iphone(true);
        assert!(!is_asked(&shell));
        shell.open_settings();
        assert!(is_asked(&shell));
        assert_eq!(shell.system_backup, Some(false));
        shell.activate(answer);
        assert!(shell.offers("logbook"));
        assert_eq!(shell.system_backup, Some(is_allowed));

        let mut shell = shell.restarted();
        assert_eq!(shell.system_backup, Some(is_allowed));
        shell.open_settings();
        assert!(!is_asked(&shell));
        shell.activate("system-backup");
        assert_eq!(shell.system_backup, Some(!is_allowed));
    }
}

#[test]
fn going_back_is_no_answer() {
    let mut shell = iphone(true);
    shell.open_settings();
    shell.send(Event::Back);
    assert_eq!(shell.system_backup, Some(false));
    shell.open_settings();
    assert!(is_asked(&shell));
}

#[test]
fn the_question_waits_until_there_are_records() {
    let mut shell = iphone(false);
    shell.open_classroom();
    shell.add_class("Ada Penn");
    for _ in 0..5 {
        if !is_asked(&shell) {
            shell.send(Event::Back);
        }
    }
    assert!(is_asked(&shell));
}

#[test]
fn a_device_that_can_tell_asks_nothing() {
    let mut shell = Shell::new(PHONE, 1).with_children(&[learner("Ada", &[])]);
    shell.open_settings();
    assert!(shell.offers("logbook") && !shell.offers("system-backup"));
    assert_eq!(shell.system_backup, None);
}

#[test]
fn a_restore_does_not_bring_another_devices_choice() {
    let answered = |answer| {
        let mut shell = iphone(true);
        shell.open_settings();
        shell.activate(answer);
        shell.activate("logbook");
        shell
    };
    let (mut old, mut new) = (answered("transfer-allow"), answered("transfer-refuse"));
    old.activate("back-up");
    let Some(FileRequest::Save { bytes, .. }) = old.file_request.take() else { panic!() };
    new.activate("restore");
    new.send(Event::FilePicked { bytes: Some(bytes) });
    new.activate("yes");
    assert!(new.form_text().contains("restored"));
    assert_eq!(new.restarted().system_backup, Some(false));
}
