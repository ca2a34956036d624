//! Whole games under the scorer's eye. `cargo xtask room` plays more of them.

use ahoy_tests::{Conditions, Figures, Sabotage, Trial, percentile};

fn trial(devices: usize, seats_each: usize, game: &str, conditions: Conditions) -> Trial {
    Trial {
        devices,
        seats_each,
        game: game.into(),
        is_class: false,
        has_die: true,
        conditions,
        sabotage: None,
    }
}

fn play(trial: &Trial, games: u64) -> Figures {
    (0..games).map(|seed| trial.play(seed)).fold(Figures::default(), Figures::plus)
}

fn counters(figures: &Figures) -> [u64; 4] {
    [
        figures.games - figures.finished,
        figures.disagreements,
        figures.lost_answers,
        figures.early_secrets,
    ]
}

#[test]
fn every_game_finishes_on_a_calm_radio_and_a_rough_one() {
    let broadcast = Conditions { broadcasts: true, ..Conditions::calm() };
    for conditions in [Conditions::calm(), Conditions::rough(), broadcast] {
        for (devices, seats_each, game) in
            [(7, 1, "treasure"), (3, 4, "treasure"), (4, 2, "quick"), (4, 1, "memory")]
        {
            let figures = play(&trial(devices, seats_each, game, conditions.clone()), 1);
            assert_eq!(counters(&figures), [0; 4], "{game} with {conditions:?}");
            assert_eq!(figures.kills, u64::from(conditions.kills));
            assert_eq!(figures.reveal_skews.is_empty(), game == "memory");
        }
    }
}

#[test]
fn the_disks_turn_closer_together_than_the_answers_arrive() {
    let figures = play(&trial(7, 1, "treasure", Conditions::calm()), 3);
    let worst = |values: &[f64]| percentile(values, 100).unwrap();
    assert!(
        worst(&figures.reveal_skews) <= 17.0 && worst(&figures.receipt_skews) > 34.0,
        "{figures:?}"
    );
    assert!(worst(&figures.reveal_waits) <= 300.0, "{figures:?}");
    let rough = play(&trial(7, 1, "treasure", Conditions::rough()), 3);
    assert!(percentile(&rough.reveal_skews, 90).unwrap() <= 50.0, "{rough:?}");
}

#[test]
fn each_counter_goes_up_when_its_fault_is_put_in() {
    for (sabotage, counter) in [
        (Sabotage::LoseMoves, 0),
        (Sabotage::ChangeResult, 1),
        (Sabotage::ChangeAnswer, 2),
        (Sabotage::Echo, 3),
        (Sabotage::TurnEarly, 3),
    ] {
        let trial =
            Trial { sabotage: Some(sabotage), ..trial(3, 1, "treasure", Conditions::calm()) };
        assert!(counters(&play(&trial, 1))[counter] > 0, "{sabotage:?}");
    }
}
