//! What medals, depth and wins open in the Descent.

use plinkton_campaign::stages;
use sim_core::Mutation;

use crate::{Device, User, gift};

fn offered(user: &User) -> Vec<Mutation> {
    user.world().descent().unwrap().route().offers.clone().unwrap()
}

#[test]
fn a_newcomer_has_half_the_mutations_one_species_and_no_pressure() {
    let mut user = User::new(Device::Mouse);
    user.choose(&["Descent", "Tuba", "Pressure 1"]);
    assert_eq!(
        ["Cell", "Tuba", "No pressure", "Pressure 1"].map(|card| user.value(card)),
        ["Chosen", "Locked", "Chosen", "Locked"]
    );
    assert!(user.shows("Reach depth 2 in a Descent") && user.shows("Threats are faster"));
    user.choose(&["Collection", "Tide"]);
    assert!(user.shows("0 / 36 found") && user.shows("Earn 3 medals in the levels. You have 0"));
    user.back();
    user.choose(&["Descend"]);
    assert_eq!(offered(&user).len(), 18);
}

#[test]
fn medals_unlock_a_mutation_and_the_results_say_so_once() {
    let mut easy = stages()[0].loaded().clone();
    easy.level = gift().level;
    let mut user = User::playing(Device::Keys, easy);
    user.wait(4.0);
    assert!(user.shows("New in the Descent: Tide"));
    user.choose(&["Retry"]);
    user.wait(4.0);
    assert!(user.shows("Retry") && !user.mentions("New in the Descent"));
    user.app.play_descent();
    assert!(offered(&user).contains(&Mutation::Tide));
}

#[test]
fn depth_and_a_win_unlock_more_which_outlasts_the_game() {
    let mut user = User::at_pearls(Device::Keys, "");
    user.choose(&["Pass"]);
    user.finish_descent();
    assert!(user.mentions("New in the Descent: Pressure 1 · Tuba · Keel"));
    user.restart();
    user.choose(&["Descent"]);
    assert_eq!(
        ["Tuba", "Duet", "Pressure 1", "Pressure 2"].map(|card| user.value(card)),
        ["", "Locked", "", "Locked"]
    );
    user.choose(&["Descend"]);
    assert_eq!(offered(&user).len(), 21);
}
