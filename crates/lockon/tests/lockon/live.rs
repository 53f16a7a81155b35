//! Following a game: what is said, and what that may rest on.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use lockon::live::{self, Link, Report, Stage, Turn, Wishes};
use lockon::ops::fight::{Effort, Goal, Policy};
use lockon::{Context, Outcome};
use serde_json::{Value, json};

use crate::ram::{CASES, FIGHTERS, FOES, PARTY, Ram};

const BUSY: u32 = 0x0202_3bc8;
const ROUTINE: u32 = 0x0300_4f84;
const TURNS: u32 = 0x0300_4fa3;
const BATTLE: u32 = 0x0202_3fe8;
const CHOSEN_ACTIONS: u32 = 0x0202_3d7c;

/// A watcher on a thread of its own, so that a report that never comes fails a test and does not hang it.
struct Game {
    link: Link,
    reports: Receiver<Report>,
    /// The stages of the reports so far.
    stages: Vec<Stage>,
}

fn wishes(policy: Policy) -> Wishes {
    let mut wishes = Wishes::default();
    (wishes.fight.policy, wishes.fight.effort) = (Some(policy), Some(Effort::Quick));
    wishes
}

impl Game {
    fn new() -> Self {
        Self::with(wishes(Policy::Greedy), &Context::new())
    }

    fn with(wishes: Wishes, context: &Context) -> Self {
        let (link, watcher) = live::follow(wishes, context).unwrap();
        // It works on the next report only while the test waits for one.
        let (sender, reports) = mpsc::sync_channel(0);
        std::thread::spawn(move || watcher.into_iter().try_for_each(|report| sender.send(report).map_err(drop)));
        Self { link, reports, stages: Vec::new() }
    }

    fn see(&mut self, ram: &Ram) -> &mut Self {
        self.link.see(&ram.request()).unwrap();
        self
    }

    fn until(&mut self, is_wanted: impl Fn(&Report) -> bool) -> Report {
        loop {
            let report = self.reports.recv_timeout(Duration::from_secs(300)).expect("a report is due");
            self.stages.push(report.stage);
            if is_wanted(&report) {
                return report;
            }
        }
    }

    fn reach(&mut self, stage: Stage) -> Report {
        self.until(|report| report.stage == stage)
    }

    /// The advice on this turn, with every choice measured.
    fn advice(&mut self, turns: u8) -> Turn {
        let is_it = |turn: &Turn| turn.weighed && turn.now.situation.turns == turns;
        self.until(|report| report.turn.as_ref().is_some_and(is_it)).turn.unwrap()
    }

    fn advice_at(&mut self, ram: &Ram) -> Turn {
        self.see(ram).advice(ram.get(TURNS, 1)[0])
    }

    fn plans_made(&self) -> usize {
        self.stages.iter().filter(|&&stage| stage == Stage::Planning).count()
    }
}

/// The same battle while a turn is being played.
fn in_mid_turn(ram: &Ram) -> Ram {
    ram.clone().with(BUSY, &[0; 4]).with(ROUTINE, &[1, 1, 1, 8]).with(0x0202_3e82, &[0])
}

/// A count other than the one in these bits, unless it is 0.
fn recounted(ram: &mut Ram, address: u32, shift: u32, mask: u32) {
    let word = ram.word(address);
    let count = word >> shift & mask;
    ram.set(
        address,
        &(word & !(mask << shift) | (count % 3 + count.min(1) + u32::from(count == 3)).min(mask) << shift)
            .to_le_bytes(),
    );
}

/// The same battle but for all that the player cannot see.
fn with_other_secrets(plain: &Ram) -> Ram {
    let (mut ram, battle) = (plain.clone().with(0x0300_5000, &[0xde, 0xad, 0xbe, 0xef]), plain.word(BATTLE));
    for spot in 0..4 {
        let (fighter, counters) = (FIGHTERS + 0x58 * spot, 0x0202_3e0c + 0x1c * spot);
        recounted(&mut ram, fighter + 0x4c, 0, 7);
        [(0, 7), (4, 7), (10, 3), (13, 7)]
            .iter()
            .for_each(|&(shift, mask)| recounted(&mut ram, fighter + 0x50, shift, mask));
        // Disable and Encore were drawn a turn longer.
        for timer in [counters + 0x0b, counters + 0x0e].into_iter().filter(|&timer| plain.get(timer, 1)[0] & 15 > 0) {
            ram.set(timer, &[plain.get(timer, 1)[0] + 0x11]);
        }
    }
    (0..6)
        .flat_map(|place| [PARTY, FOES].map(|party| party + 100 * place))
        .for_each(|at| recounted(&mut ram, at + 80, 0, 7));
    for foe in [1, 3] {
        ram.set(0x0202_3dc4 + 2 * foe, &[153, 0]);
        ram.set(battle + 0x80 + foe, &[plain.get(battle + 0x80 + foe, 1)[0] ^ 1]);
        ram.set(battle + 0x0c + foe, &[plain.get(battle + 0x0c + foe, 1)[0] ^ 2]);
    }
    // The left foe has picked its first item, if it has one, and otherwise a switch.
    let items = plain.word(plain.word(0x0202_3ff4) + 0x18) + 0x24;
    match (0..4).map(|place| items + 2 * place).find(|&at| plain.get(at, 2) != [0, 0]) {
        _ if plain.get(CHOSEN_ACTIONS + 1, 1) == [1] => {}
        Some(item) => {
            ram = ram.with(battle + 0xc0, plain.get(item, 1)).with(item, &[0, 0]).with(CHOSEN_ACTIONS + 1, &[1])
        }
        None => ram = ram.with(CHOSEN_ACTIONS + 1, &[2]).with(battle + 0x5d, &[1]),
    }
    let (hp, max_hp) = (plain.word(FIGHTERS + 0x58 + 0x28) & 0xffff, plain.word(FIGHTERS + 0x58 + 0x2c) & 0xffff);
    let alike = (1..max_hp).find(|&other| hp > 0 && other != hp && other * 48 / max_hp == hp * 48 / max_hp);
    with_foes_hp(ram, alike.unwrap_or(hp) as u16)
}

fn with_foes_hp(ram: Ram, hp: u16) -> Ram {
    let record = FOES + 100 * u32::from(ram.get(0x0202_3bd0, 1)[0]);
    ram.with(FIGHTERS + 0x58 + 0x28, &hp.to_le_bytes()).with(record + 86, &hp.to_le_bytes())
}

/// The request, the plan and the advice. The odds of the other choices follow from these alone.
fn all_that_is_said(ram: &Ram) -> Value {
    json!(Game::new().see(ram).reach(Stage::Asked))
}

#[test]
#[ignore = "needs the recorded RAM"]
fn nothing_that_the_player_cannot_see_sways_the_advice() {
    let at_action = |case: &&Value| case["id"].as_str().unwrap().starts_with("action");
    let with = |word: &'static str| move |case: &&Value| case["expect"]["situation"].to_string().contains(word);
    let length = |case: &&Value| case["expect"]["situation"].to_string().len();
    let smallest_with = |word| CASES.iter().filter(at_action).filter(with(word)).min_by_key(length);
    let mut exact_hp_differed = false;
    for word in ["sleep", "confusion", "binding", "uproar", "rampage", "disable", "encore", "items_used"] {
        let plain = Ram::of(smallest_with(word).unwrap());
        let other = with_other_secrets(&plain);
        assert_eq!(all_that_is_said(&other), all_that_is_said(&plain), "{word}");
        exact_hp_differed |= plain.get(FIGHTERS + 0x80, 2) != other.get(FIGHTERS + 0x80, 2);
    }
    assert!(exact_hp_differed);
    // What the bar does show counts.
    let plain = Ram::case("action-1003-4");
    assert_ne!(all_that_is_said(&with_foes_hp(plain.clone(), 90)), all_that_is_said(&plain));
}

#[test]
#[ignore = "needs the recorded RAM"]
fn turns_of_sleep_and_confusion_are_counted_and_not_read() {
    let awake = Ram::case("action-1003-4");
    let ages = |drawn: u8| {
        let with = |left: u8, turns: u8| {
            let asleep = awake.clone().with(FIGHTERS + 0x4c, &[left]).with(PARTY + 80, &[left]);
            asleep.with(FIGHTERS + 0x58 + 0x50, &[left]).with(TURNS, &[turns])
        };
        let mut game = Game::new();
        game.advice_at(&awake);
        for (ticks, turns) in [(0, 4), (1, 4), (1, 5), (2, 5)] {
            game.see(&in_mid_turn(&with(drawn - ticks, turns)));
        }
        let now = game.advice_at(&with(drawn - 2, 6)).now.situation;
        (now.player.party[0].status_turns, now.foe.active[0].conditions["confusion"].turns)
    };
    assert_eq!([ages(3), ages(5)], [(Some(2), Some(2)); 2]);
}

#[test]
#[ignore = "needs the recorded RAM"]
fn one_plan_made_as_the_battle_opens_serves_to_its_end() {
    let (first, mut game) = (Ram::case("action-111-0"), Game::new());
    game.see(&Ram::case("before-1-30")).reach(Stage::NoBattle);
    assert!(game.see(&in_mid_turn(&first)).reach(Stage::Playing).plan.is_some());
    let at_once = game.see(&first).reach(Stage::Asked).turn.unwrap();
    assert!(!at_once.weighed && at_once.advice.choices[0].odds.is_some() && at_once.danger.len() == 1);
    assert!(!at_once.advice.forecast.unwrap().threats.is_empty());
    assert_eq!(game.advice(0).advice.choices.len(), 4);

    // A later turn, a torn read, a state loaded from before it, and the emulator going and coming back.
    let later = Ram::case("action-111-3");
    game.advice_at(&later);
    game.see(&later.clone().with(PARTY + 40, &[0; 8]));
    assert_eq!(game.advice_at(&first).advice.choices[0].choice, at_once.advice.choices[0].choice);
    game.link.lose_emulator();
    game.reach(Stage::NoEmulator);
    game.advice_at(&later);
    let won = game.see(&in_mid_turn(&later).with(0x0202_3e8a, &[1])).reach(Stage::NoBattle);
    assert_eq!((won.outcome, game.plans_made(), game.stages.contains(&Stage::Stuck)), (Some(Outcome::Won), 1, false));

    // A reset in another battle has no outcome.
    game.advice_at(&Ram::case("action-3-8"));
    assert_eq!(game.see(&Ram::blank("BPRE")).reach(Stage::NoBattle).outcome, None);
}

#[test]
#[ignore = "needs the recorded RAM"]
fn moving_through_the_menus_brings_no_new_advice() {
    let (asked, mut game) = (Ram::case("action-1003-4"), Game::new());
    game.advice_at(&asked);
    // A frame between two menus, the moves, and a Potion that acts while the Bag is open.
    let in_bag = asked.clone().with(0x0202_2bc4, &[21]).with(PARTY + 86, &[121]).with(FIGHTERS + 0x28, &[121]);
    for ram in [asked.clone().with(BUSY, &[0]), asked.with(0x0202_2bc4, &[20]), in_bag] {
        game.see(&ram);
    }
    drop(game.link);
    assert_eq!(game.reports.iter().count(), 0);
}

#[test]
#[ignore = "needs the recorded RAM"]
fn a_watcher_that_is_behind_skips_to_the_latest() {
    let mut game = Game::new();
    CASES.iter().take(60).for_each(|case| _ = game.see(&Ram::of(case)));
    game.see(&Ram::case("action-117-0")).until(|report| report.message.contains("Mewtwo"));
    assert_eq!(game.advice(0).now.foe[0].name, "Mewtwo");
    assert!(game.plans_made() <= 3, "{:?}", game.stages);
}

#[test]
#[ignore = "needs the recorded RAM"]
fn a_fault_is_told_once_it_lasts() {
    let safari = Ram::case("action-3-8").with(0x0202_2b4c, &[0x84]);
    assert!(Game::new().see(&safari).reach(Stage::Stuck).message.contains("lockon safari"));
}

#[test]
#[ignore = "needs the recorded RAM"]
fn wishes_apply_where_they_can() {
    let planned = |id: &str| {
        let mut wishes = wishes(Policy::Greedy);
        (wishes.fight.goal, wishes.fight.risk) = (Some(Goal::Catch), [("kabutops".into(), 3.0)].into());
        wishes.fight.bag = [("Nest Ball".into(), 5), ("potion".into(), 1)].into();
        let report = Game::with(wishes, &Context::new()).see(&Ram::case(id)).reach(Stage::Planning);
        let fight = report.fight.unwrap();
        (fight.goal.unwrap(), json!(fight.bag), fight.risk.len(), report.message.contains("Not in the party: kabutops"))
    };
    assert_eq!(planned("action-3-8"), (Goal::Catch, json!({"nest-ball": 2}), 1, false));
    assert_eq!(planned("action-111-0"), (Goal::Safest, json!({"potion": 1}), 0, true));
}

#[test]
#[ignore = "needs the recorded RAM"]
fn a_player_who_strays_is_planned_for_afresh() {
    let (before, after) = (Ram::case("action-111-2"), Ram::case("action-111-3"));
    let work_after = |is_followed: bool| {
        let work = Arc::new(AtomicUsize::new(0));
        let noted = Arc::clone(&work);
        let context = Context::new().with_progress(move |_| _ = noted.fetch_add(1, Ordering::Relaxed));
        let mut game = Game::with(wishes(Policy::Best), &context);
        let advised = game.advice_at(&before).advice.choices[0].choice.clone();
        let slot = advised.strip_prefix("move ").unwrap().parse::<u8>().unwrap() - 1;
        game.advice_at(&after.clone().with(after.word(BATTLE) + 0x80, &[slot ^ u8::from(!is_followed)]));
        // The watcher ends once it has nothing left to do.
        drop(game.link);
        game.reports.iter().for_each(drop);
        work.load(Ordering::Relaxed)
    };
    assert!(work_after(false) > work_after(true));
}
