//! Each kind of question, with its `Request` and its `Answer`.
//!
//! Requests and answers gain fields over time, so end a request's fields with `..Default::default()`.

#[macro_use]
pub(crate) mod dispatch;

pub mod advise;
pub mod areas;
pub mod catch;
pub mod damage;
pub mod dungeon_hit;
pub mod dungeon_names;
pub mod encounter_odds;
pub mod fight;
pub mod flee;
pub mod foe_moves;
pub mod matchup;
pub mod memory;
pub mod names;
pub mod next;
pub mod order;
pub mod prepare;
pub mod replay;
pub mod safari;
pub mod team;
pub mod trainers;
mod trip;
pub mod turn;
pub mod walk;

ops! {
    /// The best plan for a fight, and its odds.
    "fight" => Fight(fight),
    /// What a fight's plan does in a situation.
    "advise" => Advise(advise),
    /// The best party from the box for a fight or a run.
    "prepare" => Prepare(prepare),
    /// Finds trainers by name or place.
    "trainers" => Trainers(trainers),
    /// Replays a battle from a seed and the choices made.
    "replay" => Replay(replay),
    /// What the foe may do on the first turn.
    "foe-moves" => FoeMoves(foe_moves),
    /// Each of the player's Pokémon against each of the foe's, for one turn.
    "matchup" => Matchup(matchup),
    /// The story fights still to come, with the level cap and the odds against the nearest.
    "next" => Next(next),
    /// The damage of a move, and the chance of a knock-out.
    "damage" => Damage(damage),
    /// What can follow one turn of a fight, given what was seen.
    "turn" => Turn(turn),
    /// Who acts first.
    "order" => Order(order),
    /// The chance that each ball holds.
    "catch" => Catch(catch),
    /// The best mix of balls, bait and rocks in the Safari Zone.
    "safari" => Safari(safari),
    /// The chance of getting away from a wild Pokémon.
    "flee" => Flee(flee),
    /// The odds of meeting wild Pokémon.
    "encounter-odds" => EncounterOdds(encounter_odds),
    /// Replays a walk from the states of the game's generators.
    "walk" => Walk(walk),
    /// Lists areas, or finds where a species lives.
    "areas" => Areas(areas),
    /// Whether a move lands in Mystery Dungeon, and on whom.
    "dungeon-hit" => DungeonHit(dungeon_hit),
    /// The names that `dungeon-hit` knows.
    "dungeon-names" => DungeonNames(dungeon_names),
    /// Reads a save or a paste.
    "team" => Team(team),
    /// Turns a running game's RAM into a fight.
    "memory" => Memory(memory),
    /// The species, moves, items and other names that requests can use.
    "names" => Names(names),
}
