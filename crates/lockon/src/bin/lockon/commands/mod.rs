//! The commands that ask one question each.

use lockon::{Answer, Context, Request, Result};

use super::output::Page;

mod areas;
mod catch;
mod damage;
mod dungeon;
mod encounters;
pub(super) mod fight;
mod flee;
mod matchup;
mod next;
mod order;
mod prepare;
mod replay;
mod safari;
mod team;
mod trainers;
mod trip;
mod walk;

/// Each row names a variant of [`Request`] and the module of its command, which has clap `Args` with a method
/// `request`, and a function `show`. That sees only the request and the answer, so a saved scenario prints alike.
macro_rules! commands {
    ($($(#[$attribute:meta])* $op:ident($module:ident),)+) => {
        #[derive(clap::Subcommand)]
        #[allow(clippy::large_enum_variant, reason = "there is only ever one")]
        pub enum Question {
            $($(#[$attribute])* $op($module::Args),)+
        }

        impl Question {
            pub fn request(&self, context: &Context) -> Result<Request> {
                match self {
                    $(Self::$op(args) => args.request(context).map(Request::from),)+
                }
            }
        }

        /// Lays an answer out for people.
        pub fn show(request: &Request, answer: &Answer, page: &mut Page) {
            match (request, answer) {
                $((Request::$op(request), Answer::$op(answer)) => $module::show(request, answer, page),)+
                #[allow(unreachable_patterns, reason = "an op need not have a command")]
                _ => page.line(answer.to_json()),
            }
        }
    };
}

// In the order of `--help`. `#[command(name = "...")]` gives a command a name other than its op's.
commands! {
    Fight(fight),
    Prepare(prepare),
    Matchup(matchup),
    Next(next),
    Damage(damage),
    Order(order),
    Catch(catch),
    Safari(safari),
    Flee(flee),
    #[command(name = "encounters")]
    EncounterOdds(encounters),
    Walk(walk),
    Areas(areas),
    #[command(name = "dungeon")]
    DungeonHit(dungeon),
    Trainers(trainers),
    Team(team),
    Replay(replay),
}
