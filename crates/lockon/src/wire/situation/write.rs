//! From a battle to what one side knows of it.

use std::collections::BTreeMap;

use lockon_battle::{Battle, Circumstance, Course, Details, Phase, Setting, Side, Snapshot, Spot};
use lockon_dex::{Dex, Keyword, Move};

use super::{ActiveSituation, Condition, MemberSituation, SideSituation, Situation};

impl Situation {
    /// What the player knows of a battle that is at rest.
    pub(crate) fn of(setting: &Setting, battle: &Battle) -> Self {
        Self::seen_by(Side::Player, setting, battle)
    }

    /// What either side knows of it.
    pub(crate) fn seen_by(viewer: Side, setting: &Setting, battle: &Battle) -> Self {
        Self::shown(setting, &Snapshot::of(setting, battle, viewer))
    }

    /// What a snapshot shows.
    pub(crate) fn shown(setting: &Setting, battle: &Snapshot) -> Self {
        let moment = &battle.moment;
        let [player, foe] = Side::BOTH.map(|side| SideSituation::of(setting, battle, side));
        let (weather, weather_turns) = battle.weather_so_far();
        let is_usual = weather == Default::default() && weather == setting.setup().weather;
        Self {
            player,
            foe,
            weather: (!is_usual).then_some(weather),
            weather_turns,
            turns: battle.turns_passed(),
            asked: moment.ask.map(|ask| ask.id().into()),
            announced: moment.announced.map(|slot| slot + 1),
            spot: moment.spot.map(|spot| spot.id().into()),
            phase: (moment.phase != Phase::Actions).then(|| moment.phase.id().into()),
            waiting: moment.waiting.iter().map(|spot| spot.id().into()).collect(),
        }
    }
}

impl SideSituation {
    fn of(setting: &Setting, battle: &Snapshot, side: Side) -> Self {
        let size = setting.setup().party(side).len() as u8;
        Self {
            party: (0..size).map(|slot| MemberSituation::of(setting, battle, side, slot)).collect(),
            active: setting.spots().on(side).map(|spot| ActiveSituation::of(setting, battle, spot)).collect(),
            conditions: conditions(Circumstance::on_side(), setting, battle, side.left()),
            items_used: battle.used_items(setting, side).iter().map(|&item| setting.dex()[item].id.into()).collect(),
        }
    }
}

/// A value, unless it is the one that goes without saying.
fn unless<T: PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}

fn move_ids(dex: &Dex, moves: [Move; 4]) -> Vec<String> {
    moves.into_iter().filter_map(Move::some).map(|known| dex[known].id.to_string()).collect()
}

fn per_move(moves: [Move; 4], pp: [u8; 4]) -> Vec<u8> {
    moves.into_iter().zip(pp).filter_map(|(known, pp)| known.some().and(Some(pp))).collect()
}

impl MemberSituation {
    fn of(setting: &Setting, battle: &Battle, side: Side, slot: u8) -> Self {
        let (dex, index) = (setting.dex(), usize::from(slot));
        let (was, now) = (&setting.setup().party(side)[index], &battle.party(side)[index]);
        let (status_turns, sleep_left) = match battle.course(setting, side, slot) {
            Course::SoFar(turns) => (unless(turns, 0), None),
            Course::SleepLeft(least, most) => (None, Some([least, most])),
        };
        let [evs, counted_evs] = if side == Side::Player { battle.evs(slot) } else { [was.evs; 2] };
        let has_status = now.status != Default::default() || was.status != now.status;
        Self {
            hp: Some(now.hp),
            status: has_status.then(|| now.status.id().into()),
            status_turns,
            sleep_left,
            pp: Some(per_move(now.moves, now.pp)),
            item: unless(now.item, was.item).map(|item| item.some().map_or("none", |item| dex[item].id).into()),
            knocked_off: battle.knocked_off(side).has(slot),
            revived: side == Side::Player && battle.revived().has(slot),
            moves: unless(now.moves, was.moves).map(|moves| move_ids(dex, moves)),
            level: unless(now.level, was.level),
            exp: unless(battle.exp(setting, side, slot), was.exp),
            evs: unless(evs, was.evs),
            counted_evs: unless(counted_evs, evs).filter(|_| now.level != was.level),
        }
    }
}

impl ActiveSituation {
    fn of(setting: &Setting, battle: &Snapshot, spot: Spot) -> Self {
        let (dex, now, plain) = (setting.dex(), &battle[spot], battle.plain_battler(setting, spot));
        let mut types: Vec<String> = now.types.iter().map(|kind| kind.id().into()).collect();
        types.dedup();
        Self {
            slot: Some(now.slot + 1),
            stages: now.stages,
            conditions: conditions(Circumstance::on_pokemon(), setting, battle, spot),
            faced: (spot.side() == Side::Foe).then(|| battle.faced(spot).map(|slot| slot + 1).collect()),
            choice: battle.moment.picked[spot].map(|choice| choice.text(dex)),
            spent: battle.moment.spent.has(spot),
            may_have_picked: battle.guessed(setting, spot).map(|(choice, chance)| (choice.text(dex), chance)).collect(),
            moved: battle.moment.moved[spot].map(|slot| slot + 1),
            ability: unless(now.ability, plain.ability).map(|ability| ability.id().into()),
            types: (now.types != plain.types).then_some(types),
            stats: unless(now.stats, plain.stats),
            moves: unless(now.moves, plain.moves).map(|moves| move_ids(dex, moves)),
            pp: unless((now.moves, now.pp), (plain.moves, plain.pp)).map(|(moves, pp)| per_move(moves, pp)),
        }
    }
}

fn conditions(
    list: &'static [Circumstance],
    setting: &Setting,
    battle: &Snapshot,
    spot: Spot,
) -> BTreeMap<String, Condition> {
    let dex = setting.dex();
    let written = |details: Details| Condition {
        turns: details.turns,
        amount: details.amount,
        r#move: details.used.map(|used| dex[used].id.to_string()),
        item: details.item.map(|item| dex[item].id.into()),
        ability: details.ability.map(|ability| ability.id().into()),
        spot: details.spot.filter(|&other| other != spot.across()).map(|other| other.id().into()),
        slot: details.slot.map(|slot| slot + 1),
    };
    let holding = Circumstance::holding(list, setting, battle, spot);
    holding.map(|(circumstance, details)| (circumstance.id().into(), written(details))).collect()
}
