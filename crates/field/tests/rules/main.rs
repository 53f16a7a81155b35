//! The encounter tables, the step and its odds.

mod odds;
mod step;
mod tables;

use lockon_field::{Encounters, Game, Leg, Method, Route, Spot};

fn spot(area: &str, method: Method) -> Spot<'static> {
    Spot::at(Encounters::cartridge().table(Game::FireRed, area, method).expect("the table exists"))
}

fn route(spot: Spot<'_>, steps: u32) -> Route<'_> {
    Route { legs: vec![Leg { spot, steps, new_map: false }], ..Route::default() }
}
