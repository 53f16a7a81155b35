//! What the player types.

use lockon::check::in_range;
use lockon::ops::turn::{BarColour, Legal, Next, Seen, Sight, Standing};
use lockon::text::{self, shortened};
use lockon::{Error, Keyword, Result};

/// Whether typed text is the start of a name or of one of its words, or its initials.
fn abbreviates(typed: &str, name: &str) -> bool {
    let (typed, fold) = (text::fold(typed).collect::<String>(), |text: &str| text::fold(text).collect::<String>());
    let words: Vec<String> = name.split([' ', '-']).map(fold).collect();
    let initials: String = words.iter().filter_map(|word| word.chars().next()).collect();
    !typed.is_empty() && (typed == initials || (0..words.len()).any(|from| words[from..].concat().starts_with(&typed)))
}

/// The one of several names that typed text stands for.
pub fn pick(typed: &str, names: &[&str]) -> Result<usize> {
    let fits: Vec<usize> = (0..names.len()).filter(|&index| abbreviates(typed, names[index])).collect();
    let list = |indices: &[usize]| indices.iter().map(|&index| names[index]).collect::<Vec<_>>().join(", ");
    let (exact, typed) = (names.iter().position(|name| text::same(name, typed)), shortened(typed));
    match (exact, &fits[..]) {
        (Some(only), _) | (_, &[only]) => Ok(only),
        (_, []) => Err(Error::new(format!("{typed:?} is none of: {}", names.join(", ")))),
        _ => Err(Error::new(format!("{typed:?} could be any of: {}", list(&fits)))),
    }
}

/// The place, from 0, that a line gives in a numbered list, if it is a number.
pub fn number(line: &str, length: usize) -> Option<Result<usize>> {
    line.parse::<i64>().ok().map(|number| Ok(in_range(number, 1..=length as i64)? as usize - 1))
}

/// The choice that a line names by its number or label; none for an empty line.
pub fn choice(line: &str, choices: &[Legal]) -> Result<Option<usize>> {
    let labels: Vec<&str> = choices.iter().map(|legal| legal.label.as_str()).collect();
    (!line.is_empty()).then(|| number(line, choices.len()).unwrap_or_else(|| pick(line, &labels))).transpose()
}

/// `40%` or `ko` as a share of the bar, if the word is one.
pub fn share(word: &str) -> Option<Result<f64>> {
    let percent = if word == "ko" { 0.0 } else { word.strip_suffix('%')?.parse().ok()? };
    Some(in_range(percent, 0.0..=100.0).map(|percent| percent / 100.0))
}

/// The colour of a bar, if the word is one.
pub fn colour(word: &str) -> Option<BarColour> {
    BarColour::find(word).ok()
}

/// What the player has said of a turn so far.
#[derive(Clone)]
pub struct Report<'a> {
    now: &'a Next,
    foe_items: Vec<&'a str>,
    pub seen: Seen,
}

impl<'a> Report<'a> {
    pub fn new(now: &'a Next, mut foe_items: Vec<&'a str>) -> Self {
        let blank = vec![Sight::default(); now.situation.player.active.len()];
        foe_items.sort_unstable();
        foe_items.dedup();
        Self { now, foe_items, seen: Seen { player: blank.clone(), foe: blank } }
    }

    fn sight(&mut self, spot: &str) -> &mut Sight {
        let sights = if spot.starts_with("foe") { &mut self.seen.foe } else { &mut self.seen.player };
        &mut sights[usize::from(spot.ends_with("right"))]
    }

    pub fn has_hp(&self, spot: &str) -> bool {
        let sights = if spot.starts_with("foe") { &self.seen.foe } else { &self.seen.player };
        let sight = &sights[usize::from(spot.ends_with("right"))];
        sight.hp.is_some() || sight.hp_share.is_some() || sight.bar.is_some()
    }

    /// Takes in a line such as `wp crit 18 40%`.
    pub fn add(&mut self, line: &str) -> Result<()> {
        let mut actor = None;
        let mut words = line.split([' ', ',']).filter(|word| !word.is_empty()).peekable();
        while let Some(word) = words.next() {
            let is_bar = share(word).is_some() || colour(word).is_some();
            if is_bar || word.parse::<f64>().is_ok() {
                let party = if is_bar { &self.now.foe } else { &self.now.player };
                // With one foe out, a share and a colour are both about it.
                let only = out(party).next().filter(|_| is_bar && out(party).count() == 1);
                let spot = only.or(out(party).find(|spot| !self.has_hp(spot)));
                let spot = spot.ok_or_else(|| Error::new("that is one HP too many; the foe's takes a % sign"))?;
                self.add_hp(spot, word)?;
                actor = None;
            } else if matches!(word, "miss" | "crit") {
                let sight = self.sight(actor.or(out(&self.now.player).next()).unwrap_or("player-left"));
                *(if word == "miss" { &mut sight.missed } else { &mut sight.critical }) = Some(true);
            } else if word == "hp" {
                // Hydro Pump, or else only a label for the number that follows.
                actor = self.add_action(word).ok();
            } else {
                // A name of two words, such as "water pulse".
                let both = words.peek().filter(|next| next.len() > 2).map(|next| format!("{word} {next}"));
                let both = both.and_then(|both| self.add_action(&both).ok()).inspect(|_| _ = words.next());
                actor = Some(both.map_or_else(|| self.add_action(word), Ok)?);
            }
        }
        Ok(())
    }

    /// Gives an action to the first foe that has none yet and could have taken it.
    fn add_action(&mut self, typed: &str) -> Result<&'a str> {
        let mut fault = Error::new(format!("{:?} is one action too many", shortened(typed)));
        for spot in out(&self.now.foe) {
            let foe = self.now.foe.iter().find(|foe| foe.spot.as_deref() == Some(spot));
            let moves = foe.into_iter().flat_map(|foe| &foe.moves).map(String::as_str);
            let mut deeds: Vec<&str> = moves.collect();
            deeds.dedup();
            if pick(typed, &deeds).is_err() {
                deeds.extend(self.foe_items.iter().chain(&["switch", "struggle", "none"]));
            }
            match (pick(typed, &deeds), self.sight(spot)) {
                (_, Sight { action: Some(_), .. }) => {}
                (Ok(index), sight) => {
                    sight.action = Some(deeds[index].into());
                    return Ok(spot);
                }
                (Err(error), _) => fault = error,
            }
        }
        Err(fault)
    }

    /// Takes in the HP at a spot: a number for the player's, a percentage or a colour for the foe's. An empty line says nothing.
    pub fn add_hp(&mut self, spot: &str, word: &str) -> Result<()> {
        let as_share = share(word).or_else(|| share(&format!("{word}%")).filter(|_| spot.starts_with("foe")));
        match (as_share, word.parse()) {
            _ if word.is_empty() => {}
            _ if colour(word).is_some() => self.sight(spot).bar = colour(word),
            (Some(share), _) => self.sight(spot).hp_share = Some(share?),
            (_, Ok(hp)) => self.sight(spot).hp = Some(hp),
            _ => return Err(Error::new(format!("{:?} is no HP; give a number, a colour, or ko", shortened(word)))),
        }
        Ok(())
    }
}

/// The spots in which a party has someone, left first.
pub fn out(party: &[Standing]) -> impl Iterator<Item = &str> {
    let mut spots: Vec<&str> = party.iter().filter_map(|member| member.spot.as_deref()).collect();
    spots.sort_unstable();
    spots.into_iter()
}
