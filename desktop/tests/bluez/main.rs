//! A linked game through the real Linux Bluetooth stack, with virtual adapters. `.ci/radio` runs it.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod class;
#[path = "../gate/mod.rs"]
mod gate;
mod player;

use player::{Player, wait_for};

const STEPS: u8 = 5;
const THROW: &str = "Throw the cannon balls";
const GO_ON: &str = "Go on";
const PROBLEM: &str = "is what?";

type Crew = [Player; 3];

#[test]
#[ignore = "NOT RUN: needs virtual adapters; run .ci/radio"]
fn a_host_and_two_guests_agree_on_a_game_in_which_one_is_killed_and_returns() {
    let mut crew = set_sail();
    let mut survivor = String::new();
    for round in 1..=STEPS {
        let sum = throw(&mut crew);
        // The host is never right, and the first guest misses one round. So the one who dies wins.
        let answers = [sum + 20, if round == 4 { sum + 30 } else { sum }, sum];
        crew[0].enter(&answers[0].to_string());
        crew[1].enter(&answers[1].to_string());
        if round == 2 {
            crew[2].kill();
            crew[0].read("Waiting for");
            crew[2].start_again();
            assert_eq!(agreed_sum(&crew[2..]), sum);
        }
        crew[2].enter(&answers[2].to_string());

        let disks = agreed(&crew, " said ");
        assert_eq!(disks.iter().map(|disk| numbers(disk).sum()).collect::<Vec<u8>>(), answers);
        survivor = disks[2].split(" said ").next().unwrap().into();
        let track = agreed(&crew, " on the ship");
        assert!(track[0].contains(&format!("step {round} of {STEPS}")), "{track:?}");
        let captain = wait_for("a way on", || crew.iter().position(|player| player.shows(GO_ON)));
        crew[captain].enter(GO_ON);
    }

    assert_eq!(agreed(&crew, " wins!"), [format!("{survivor} wins!")]);
    crew.iter_mut().for_each(Player::quit);
}

fn set_sail() -> Crew {
    let mut host = Player::start(&["host"], "hci0");
    let [first, second] = ["hci1", "hci2"].map(|adapter| {
        let guest = Player::start(&["join"], adapter);
        host.choose("Come aboard");
        guest.read("You are aboard");
        guest
    });
    host.choose("Set sail");
    host.read("Pick a game");
    host.enter("game/treasure");
    host.read("starts");
    host.enter("starter/0");
    [host, first, second]
}

/// Whoever is captain throws, again if a ball hops out. Gives the right answer.
fn throw(crew: &mut Crew) -> u8 {
    wait_for("a problem", || {
        if let Some(captain) = crew.iter_mut().find(|player| player.shows(THROW)) {
            captain.enter(THROW);
        }
        crew[0].shows(PROBLEM).then_some(())
    });
    agreed_sum(crew)
}

fn agreed_sum(players: &[Player]) -> u8 {
    numbers(&agreed(players, PROBLEM)[0]).sum()
}

/// Waits until each page has lines with these words, which must be the same on all.
#[track_caller]
fn agreed(players: &[Player], words: &str) -> Vec<String> {
    let lines_of = |player: &Player| -> Vec<String> {
        player.read(words).lines().filter(|line| line.contains(words)).map(String::from).collect()
    };
    let first = lines_of(&players[0]);
    for player in &players[1..] {
        assert_eq!(lines_of(player), first, "the devices disagree");
    }
    first
}

fn numbers(line: &str) -> impl Iterator<Item = u8> {
    line.split([' ', ',']).filter_map(|word| word.parse().ok())
}
