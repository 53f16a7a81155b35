//! A strike in sentences: its notes and its working.

use lockon_chance::{Exact, Weight};
use lockon_dex::{Dex, Keyword, Named, names};
use lockon_dungeon::{
    self as rules, Attack, Belly, Check, Event, Hitch, Miss, Modifier, Move, NEUTRAL_STAGE, Outcome, ROLLS, Reading,
    Redirect, Room, Rule, Scaling, Second, Species, Sum, Who,
};

use super::Step;

/// A species' name. The main games' tables know where the dots and hyphens go.
pub fn species_name(species: Species) -> String {
    let dex = Dex::common();
    let twin = lockon_dex::Species::all(dex).find(|twin| twin.id(dex) == species.id());
    twin.map_or_else(|| species.name(), |twin| dex[twin].name.to_string())
}

/// A move's name, likewise.
pub fn move_name(used: Move) -> String {
    let dex = Dex::common();
    let twin = lockon_dex::Move::all(dex).find(|twin| twin.id(dex) == used.id());
    twin.map_or_else(|| used.name(), |twin| dex[twin].name.to_string())
}

/// Tells the strikes of one attack.
pub struct Wording {
    attack: Attack,
    move_name: String,
    names: Vec<String>,
}

impl Wording {
    /// A Pokémon goes by its species. Its id is added if that is shared.
    pub fn new(room: &Room, ids: &[String], attack: Attack) -> Self {
        let name = |(pokemon, id): (&rules::Pokemon, &String)| match pokemon.species {
            None => names::title(id),
            Some(species) => {
                let shared = room.pokemon.iter().filter(|other| other.species == pokemon.species).count() > 1;
                species_name(species) + &if shared { format!(" ({id})") } else { String::new() }
            }
        };
        Self { attack, move_name: move_name(attack.used), names: room.pokemon.iter().zip(ids).map(name).collect() }
    }

    pub fn name(&self, who: Who) -> &str {
        &self.names[who.0]
    }

    /// Whatever sets the strike apart from two plain rolls.
    pub fn notes(&self, room: &Room, strike: &rules::Strike) -> Vec<String> {
        let events = strike.events.iter().filter(|event| **event != Event::OnUser).map(|event| self.event(event).1);
        let second = if let Some(Second::Roll(check)) = &strike.second { Some(check) } else { None };
        let overruled = (strike.first.iter().chain(second))
            .find(|check| !matches!(check.rule, Rule::Roll | Rule::NeverMisses | Rule::OnSelf));
        let awake = if let Some(Second::Awake(who)) = strike.second { Some(self.awake(who)) } else { None };
        let overruled = overruled.into_iter().flat_map(|check| self.check(check));
        events.chain(self.stopped(room, strike)).chain(overruled).chain(awake).collect()
    }

    /// Every step that the strike reaches.
    pub fn working(&self, room: &Room, strike: &rules::Strike) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut say = |step: &str, lines: Vec<String>| {
            steps.extend(lines.into_iter().map(|text| Step { step: step.into(), text }));
        };
        let events = |step: &str, otherwise: &str| {
            let told = strike.events.iter().map(|event| self.event(event)).filter(|told| told.0 == step);
            let lines: Vec<String> = told.map(|told| told.1).collect();
            if lines.is_empty() { vec![otherwise.into()] } else { lines }
        };

        say("target", events("target", &format!("{} is aimed at {}.", self.move_name, self.name(strike.target))));
        if was_picked(strike) {
            say("redirect", events("redirect", "No Snatch, Lightningrod or Pass Scarf applies."));
            say("waking", events("waking", "Nobody is woken or unpetrified."));
            say("reflection", events("reflection", "There is no Magic Coat or Mirror Move."));
            let unguarded = || "Protect, hiding and Soundproof do not stop it.".into();
            say("defences", vec![self.stopped(room, strike).unwrap_or_else(unguarded)]);
        }
        say("first-roll", strike.first.iter().flat_map(|check| self.check(check)).collect());
        say("second-roll", strike.second.iter().flat_map(|second| self.second(room, second)).collect());
        say("result", vec![self.result(strike)]);
        steps
    }

    /// The step that an event belongs to, and its sentence.
    fn event(&self, event: &Event) -> (&'static str, String) {
        let step =
            |by| if matches!(by, Redirect::MagicCoat | Redirect::MirrorMove) { "reflection" } else { "redirect" };
        match *event {
            Event::OnUser => ("target", format!("{} acts on its user, {}.", self.move_name, self.name(Who::ATTACKER))),
            Event::NotPicked(who, status) => {
                ("target", format!("{} is {}, out of {}'s reach.", self.name(who), status.id(), self.move_name))
            }
            Event::TooFar(who) => (
                "target",
                format!("{} is out of {}'s range, or something is in the way.", self.name(who), self.move_name),
            ),
            Event::WrongSide(who) => ("target", format!("{} cannot be aimed at {}.", self.move_name, self.name(who))),
            Event::Redirected { by, from, to } => (step(by), self.redirected(by, from, to)),
            Event::NotRedirected { by, owner, hitch } => {
                (step(by), format!("{}'s {} does nothing: {}.", self.name(owner), by.name(), self.hitch(by, hitch)))
            }
            Event::BellySpent { who, amount } => {
                let points = f64::from(amount.0) / f64::from(Belly::POINT);
                ("redirect", format!("{} spends {points} Belly.", self.name(who)))
            }
            Event::Unpetrified(who) => ("waking", format!("{} is no longer petrified.", self.name(who))),
            Event::Woke(who) => ("waking", format!("{} wakes up.", self.name(who))),
        }
    }

    fn redirected(&self, by: Redirect, from: Who, to: Who) -> String {
        let (from, to) = (self.name(from), self.name(to));
        match by {
            Redirect::Snatch => format!("{to} snatches the move."),
            Redirect::Lightningrod => format!("{to}'s Lightningrod absorbs the move."),
            Redirect::PassScarf => format!("{from}'s Pass Scarf passes the move to {to}."),
            Redirect::MagicCoat | Redirect::MirrorMove => {
                format!("{from}'s {} sends the move back at {to}.", by.name())
            }
        }
    }

    fn hitch(&self, by: Redirect, hitch: Hitch) -> String {
        match hitch {
            Hitch::OwnMove => "the move is its own".into(),
            Hitch::NotAFoe => "it is the last holder on the floor, and not the attacker's foe".into(),
            Hitch::Hidden(who, status) => format!("{} is {}", self.name(who), status.id()),
            Hitch::WrongMove if by == Redirect::PassScarf => format!("{} has the wrong range", self.move_name),
            Hitch::WrongMove => format!("it does not work on {}", self.move_name),
            Hitch::PresetRoom => "this is a preset room".into(),
            Hitch::Hungry => "it has too little Belly".into(),
            Hitch::Unable(status) => format!("it cannot act ({})", status.id()),
            Hitch::Fleeing => "it is running away".into(),
            Hitch::NoNeighbour => "nobody stands next to it".into(),
            Hitch::CannotAnswer => "the attacker is too far away, or a wall is between them".into(),
            Hitch::Absorbed => "Lightningrod has taken the move".into(),
        }
    }

    /// What stops a move that has found its defender short of the first roll.
    fn stopped(&self, room: &Room, strike: &rules::Strike) -> Option<String> {
        let defender = self.name(strike.defender);
        match strike.first {
            Err(Miss::Protect) => Some(format!("{defender} protects itself.")),
            Err(Miss::Soundproof) => Some(format!("{defender}'s Soundproof blocks the move.")),
            Err(Miss::OutOfReach) if was_picked(strike) => {
                let status = self.attack.out_of_reach(room, strike.defender)?;
                Some(self.event(&Event::NotPicked(strike.defender, status)).1)
            }
            _ => None,
        }
    }

    fn second(&self, room: &Room, second: &Second) -> Vec<String> {
        match second {
            Second::NotNeeded if self.attack.is_charging(room) => vec!["There is none while the move charges.".into()],
            Second::NotNeeded => vec![format!("{} makes none.", self.move_name)],
            Second::Awake(who) => vec![self.awake(*who)],
            Second::Roll(check) => self.check(check),
        }
    }

    fn awake(&self, who: Who) -> String {
        format!("{} fails, as {} is awake.", self.move_name, self.name(who))
    }

    fn check(&self, check: &Check) -> Vec<String> {
        let attacker = self.name(Who::ATTACKER);
        vec![match check.rule {
            Rule::OnSelf => "A move on its own user always passes.".into(),
            Rule::SureHitAttacker => format!("{attacker} is a Sure-Hit Attacker, so its regular attack always passes."),
            Rule::SureShot => format!("{attacker} has Sure Shot, so it always passes."),
            Rule::Whiffer => format!("{attacker} has Whiffer, so it always misses."),
            Rule::NeverMisses => format!("Accuracy {} is above 100, so it always passes.", check.accuracy),
            Rule::ThunderInRain => "Thunder always passes in rain.".into(),
            Rule::Roll => return check.sum.iter().flat_map(|sum| arithmetic(check, sum)).collect(),
        }]
    }

    fn result(&self, strike: &rules::Strike) -> String {
        let (defender, lands) = (self.name(strike.defender), strike.odds().of(|outcome| outcome == Outcome::Lands));
        match (strike.absorbed, self.attack.reading) {
            (true, Reading::Game) => "An absorbed move has no effect, whatever the roll.".into(),
            (true, Reading::Guide) => "An absorbed move misses or has no effect.".into(),
            _ if lands == Exact::zero() => format!("It never lands on {defender}."),
            _ if lands == Exact::one() => format!("It always lands on {defender}."),
            _ => format!("It lands on {defender} with chance {lands}."),
        }
    }
}

fn was_picked(strike: &rules::Strike) -> bool {
    !strike.events.iter().any(|event| matches!(event, Event::NotPicked(..) | Event::TooFar(_) | Event::WrongSide(_)))
}

fn arithmetic(check: &Check, sum: &Sum) -> Vec<String> {
    let mut lines = vec![format!("Accuracy {}{}.", check.accuracy, shifts(&sum.cuts, sum.after_cuts))];
    lines.extend(scaling("Accuracy", sum.after_cuts, &sum.accuracy));
    lines.extend(scaling("Evasion", sum.accuracy.result, &sum.evasion));
    lines.push(format!("{} of the {ROLLS} rolls pass.", check.passing));
    lines
}

/// A stage's line, unless nothing has touched it.
fn scaling(stat: &str, before: u32, scaling: &Scaling) -> Option<String> {
    let Scaling { own_stage, modifiers, stage, multiplier, result } = scaling;
    let signed = |stage: u8| format!("{:+}", i32::from(stage) - i32::from(NEUTRAL_STAGE));
    (*own_stage != NEUTRAL_STAGE || !modifiers.is_empty()).then(|| {
        let (own, shifts) = (signed(*own_stage), shifts(modifiers, signed(*stage)));
        format!("{stat} stage {own}{shifts}: {before} × {multiplier}/256 gives {result}.")
    })
}

/// `, -30 for Detect Band, makes 43`, or nothing without modifiers.
fn shifts(modifiers: &[(Modifier, i32)], total: impl std::fmt::Display) -> String {
    let cause = |modifier| match modifier {
        Modifier::DetectBand => "Detect Band",
        Modifier::QuickDodger => "Quick Dodger",
        Modifier::Compoundeyes => "Compoundeyes",
        Modifier::ThunderInSun => "Thunder in sun",
        Modifier::Exposed => "being exposed",
        Modifier::SandVeil => "Sand Veil",
        Modifier::Hustle => "Hustle",
    };
    let listed: String = modifiers.iter().map(|&(modifier, by)| format!(", {by:+} for {}", cause(modifier))).collect();
    if listed.is_empty() { listed } else { format!("{listed}, makes {total}") }
}
