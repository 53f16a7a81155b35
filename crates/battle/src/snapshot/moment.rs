//! Where in a turn a fight stands.

use arrayvec::ArrayVec;
use lockon_dex::{Keyword, Move};
use strum::{IntoStaticStr, VariantArray};

use super::{Checked, fault};
use crate::choice::{Aim, Ask, Choice, Question};
use crate::setting::{Kind, Setting, Style};
use crate::state::{Action, ActionKind, Battle, Cursor, MaybeSlot, Progress, Recalled, Side, Slots, Spot, Spots, Step};

/// The part of a turn in which a question came up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    /// Before the end of the turn.
    #[default]
    Actions,
    /// After weather, poison and the like.
    EndOfTurn,
    /// After Future Sight struck the Pokémon that is being replaced.
    FutureSight,
    /// After a perish count ran out.
    PerishSong,
}

lockon_dex::keywords!(Phase => "phase");

/// Where in a turn a fight stands. What is left unset follows from who has fainted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// What is asked.
    pub ask: Option<Ask>,
    /// Whom it is asked about, in mid-turn.
    pub spot: Option<Spot>,
    /// The part of the turn.
    pub phase: Phase,
    /// Those whose action, or at the end of a turn whose perish count, is still to come, in order.
    pub waiting: ArrayVec<Spot, 4>,
    /// The party slot that the Shift offer names.
    pub announced: Option<u8>,
    /// What has been picked for each spot and not yet carried out.
    pub picked: [Option<Choice>; 4],
    /// The move slot of each spot whose action is over, where its priority may order the end of the turn.
    pub moved: [Option<u8>; 4],
    /// Those that have spent the coming turn on an item whose effect is already in the battle.
    pub spent: Spots,
}

impl Battle {
    /// Where the turn stands, as far as one side can tell.
    pub(super) fn moment(&self, setting: &Setting<'_>, viewer: Side) -> Moment {
        let (question, mut moment) = (self.question(), Moment::default());
        moment.ask = self.outcome().is_none().then(|| question.map_or(Ask::Action, |question| question.ask));
        let own = setting.spots.on(viewer);
        if self.is_turn_start() {
            own.for_each(|spot| moment.picked[spot] = self.picked(setting, spot));
            let is_idle = |spot: Spot| self.actions[spot].kind == ActionKind::Nothing && !self[spot].is_locked_in();
            let answered = (own & self.present(setting)) - self.cursor.asking;
            moment.spent = answered.matching(|spot| setting.asks(viewer) && is_idle(spot));
            return moment;
        }
        let Some(Question { spot, .. }) = question else { return moment };
        let (cursor, count) = (&self.cursor, setting.spots.len());
        let (acting, delayed) = (usize::from(cursor.acting), usize::from(cursor.delayed));
        let (phase, done) = match delayed {
            _ if acting < count => (Phase::Actions, acting + 1),
            0 => (Phase::EndOfTurn, 0),
            _ if delayed <= count => (Phase::FutureSight, 0),
            _ => (Phase::PerishSong, delayed - count),
        };
        moment = Moment { spot: Some(spot), phase, announced: self.announced_replacement(), ..moment };
        moment.waiting = cursor.order[done..count].iter().copied().collect();
        if phase == Phase::Actions {
            // The player's items take effect as the turn begins.
            let is_spent = |spot: Spot| spot.side() == Side::Player && self.actions[spot].kind == ActionKind::Item;
            moment.waiting.retain(|&mut spot| self.is_up(spot) && !cursor.cancelled.has(spot) && !is_spent(spot));
            own.filter(|spot| moment.waiting.contains(spot))
                .for_each(|spot| moment.picked[spot] = self.picked(setting, spot));
            self.hide_priority(setting, &mut moment.waiting, setting.spots - own);
            for spot in setting.spots.filter(|spot| !moment.waiting.contains(spot)) {
                moment.moved[spot] = self.urgent_slot(setting, spot);
            }
        }
        moment
    }

    /// The true order would give a hidden pick's priority away, so one who has any is placed as if it had none.
    fn hide_priority(&self, setting: &Setting<'_>, waiting: &mut ArrayVec<Spot, 4>, hidden: Spots) {
        let priority = |spot: Spot| match self.actions[spot].kind {
            ActionKind::Move => setting.priority(self[spot].move_in(self.actions[spot].move_slot)),
            _ => 0,
        };
        let pace = |spot: Spot| (if hidden.has(spot) { 0 } else { priority(spot) }, self.speed(setting, spot));
        let telling = hidden.matching(|spot| waiting.contains(&spot) && priority(spot) != 0);
        waiting.retain(|spot| !telling.has(*spot));
        for spot in telling {
            waiting.insert(waiting.iter().take_while(|&&other| pace(other) >= pace(spot)).count(), spot);
        }
    }

    /// The move slot that was picked in a spot, if the move in it has priority for anyone who may stand there.
    fn urgent_slot(&self, setting: &Setting<'_>, spot: Spot) -> Option<u8> {
        let Action { kind, move_slot, .. } = self.actions[spot];
        let mut known = self.party(spot.side()).iter().map(|member| member.moves).chain([self[spot].moves]);
        let is_urgent = known.any(|moves| setting.priority(moves[usize::from(move_slot)]) != 0);
        (matches!(kind, ActionKind::Move) && is_urgent).then_some(move_slot)
    }

    fn picked(&self, setting: &Setting<'_>, spot: Spot) -> Option<Choice> {
        let Action { kind, move_slot: slot, target, item, patient, patient_move, .. } = self.actions[spot];
        match kind {
            _ if self[spot].is_locked_in() => None,
            ActionKind::Move => {
                let aim = Aim::VARIANTS.iter().copied().find(|aim| aim.spot(spot) == target);
                Some(Choice::Move { slot, aim: aim.filter(|_| self.offers_target(setting, spot, slot)) })
            }
            ActionKind::Struggle => Some(Choice::Struggle),
            ActionKind::Switch => self.actions[spot].incoming.get().map(Choice::Switch),
            ActionKind::Item => crate::BagEffect::of(item).map(|effect| Choice::Item {
                item,
                patient: effect.names_patient().then_some(patient),
                move_slot: effect.names_move().then_some(patient_move),
            }),
            ActionKind::Run => Some(Choice::Run),
            _ => None,
        }
    }

    /// The battle without stale records, or those that the action under way will clear as it ends.
    #[must_use]
    pub(super) fn tidied(mut self, setting: &Setting<'_>) -> Self {
        for spot in setting.spots.matching(|spot| self[spot].bide_damage == 0) {
            self[spot].bide_target = spot.across();
        }
        if !self.is_turn_start() && usize::from(self.cursor.acting) < setting.spots.len() {
            let leaving = if self.cursor.step == Step::Pass { self.strike.user } else { self.cursor.vacancy };
            for spot in [self.strike.user, leaving] {
                self[spot].last_landed = Recalled::NONE;
            }
        }
        self
    }

    /// Sets the battle going at this moment, once all else is stated.
    pub(super) fn resume_at(&mut self, setting: &Setting<'_>, moment: &Moment) -> Checked {
        let fallen = setting.spots.matching(|spot| !self.is_up(spot));
        self.field.empty = fallen.matching(|spot| self.bench_at(setting, spot).is_empty());
        self.field.is_unforeseen = self.holds_unforeseen(setting);
        let fell_here = |slot: u8| setting.setup.foe.get(usize::from(slot)).is_some_and(|foe| foe.hp > 0);
        if setting.setup.kind != Kind::Link {
            self.field.rewarded = (Slots::PARTY - self.able(Side::Foe)).matching(fell_here);
        }
        let vacant = fallen - self.field.empty;
        let ask = moment.ask.unwrap_or(match vacant.first().map(Spot::side) {
            None => Ask::Action,
            Some(Side::Foe) if !setting.setup.kind.asks_foe() => Ask::Shift,
            Some(_) if setting.setup.kind.has_trainer() => Ask::Replacement,
            Some(_) => Ask::UseNext,
        });
        if moment.announced.is_some() && ask != Ask::Shift {
            return fault("announced", "only the Shift offer names the foe's next Pokémon; leave this out");
        }
        if ask == Ask::Action {
            self.resume_turn(setting, moment, vacant)
        } else {
            self.resume_mid_turn(setting, moment, ask, vacant)
        }
    }

    fn resume_turn(&mut self, setting: &Setting<'_>, moment: &Moment, vacant: Spots) -> Checked {
        if let Some(spot) = vacant.first() {
            return fault("asked", format!("{} has fainted, so no turn can begin; put its replacement out", spot.id()));
        }
        let mid_turn = [
            ("spot", moment.spot.is_some()),
            ("phase", moment.phase != Phase::Actions),
            ("waiting", !moment.waiting.is_empty()),
            ("moved", moment.moved != [None; 4]),
        ];
        if let Some((field, _)) = mid_turn.into_iter().find(|field| field.1) {
            return fault(field, "this is only for a question in mid-turn; leave it out");
        }
        let asking = self.present(setting).matching(|spot| setting.asks(spot.side()) && !self[spot].is_locked_in());
        self.cursor = Cursor { step: Step::Choose, asking: asking - moment.spent, ..Cursor::default() };
        for spot in Spots::ALL {
            let Some(choice) = moment.picked[spot] else { continue };
            if self.question().is_none_or(|question| question.spot != spot) {
                return fault("choice", format!("{} is not the next to be asked; leave its choice out", spot.id()));
            }
            self.choose(setting, choice).or_else(|illegal| fault("choice", format!("{}: {illegal}", spot.id())))?;
        }
        Ok(())
    }

    fn resume_mid_turn(&mut self, setting: &Setting<'_>, moment: &Moment, ask: Ask, vacant: Spots) -> Checked {
        let (step, candidates) = self.may_be_asked(setting, ask, vacant)?;
        let spot = match moment.spot {
            Some(spot) if !candidates.has(spot) => {
                return fault("spot", format!("{} cannot be asked this; leave it out", spot.id()));
            }
            spot => spot.or(candidates.first()).unwrap_or_default(),
        };
        if ask == Ask::BatonPass && moment.phase != Phase::Actions {
            return fault("phase", "Baton Pass is an action; leave this out");
        }
        let waiting: Spots = moment.waiting.iter().copied().collect();
        if waiting.len() < moment.waiting.len() || !(waiting - setting.spots).is_empty() {
            return fault("waiting", "list only spots that are in play, each at most once");
        }
        let vacancy = if ask == Ask::Shift { Spot::FoeLeft } else { spot };
        if ask == Ask::Shift {
            match moment.announced {
                Some(slot) if self.bench(setting, Side::Foe).any(|able| able == slot) => {
                    self.actions[vacancy].incoming = MaybeSlot::of(slot);
                }
                _ => return fault("announced", "give the party slot of the able Pokémon that the foe will send out"),
            }
        }
        let acts_later = if moment.phase == Phase::Actions { waiting } else { Spots::NONE };
        if acts_later.has(vacancy) || acts_later.into_iter().any(|spot| !self.is_up(spot)) {
            return fault("waiting", "list only Pokémon that are standing and have yet to act");
        }
        for other in Spots::ALL {
            self.state_pending(setting, other, moment.picked[other], acts_later.has(other))?;
            if let Some(slot) = moment.moved[other] {
                if moment.phase != Phase::Actions || acts_later.has(other) {
                    return fault("moved", format!("{}: this is only for an action that is over", other.id()));
                }
                (self.actions[other].kind, self.actions[other].move_slot) = (ActionKind::Move, slot);
            }
        }
        let mut order = [Spot::PlayerLeft, Spot::FoeLeft, Spot::PlayerRight, Spot::FoeRight];
        order.iter_mut().zip((setting.spots - waiting).chain(moment.waiting.clone())).for_each(|(to, spot)| *to = spot);
        let (count, done) = (setting.spots.len() as u8, (setting.spots - waiting).len() as u8);
        let (acting, delayed) = match moment.phase {
            Phase::Actions => (done - 1, 0),
            Phase::EndOfTurn => (count, 0),
            Phase::FutureSight => (count, vacancy as u8 + 1),
            Phase::PerishSong => (count, count + done),
        };
        self.cursor = Cursor { step, asking: Spots::only(spot), order, acting, vacancy, delayed, ..Cursor::default() };
        self.field.player_fainted = !vacant.on(Side::Player).is_empty();
        (self.strike.user, self.strike.target) = (vacancy, vacancy);
        if ask == Ask::BatonPass {
            (self.strike.used, self.strike.chosen) = (Move::BATON_PASS, Recalled::of(Move::BATON_PASS));
            self.strike.progress = Progress::CHECKED | Progress::OBEYED | Progress::ANNOUNCED;
        }
        Ok(())
    }

    /// The step of a question in mid-turn, and the spots that it could be about.
    fn may_be_asked(&self, setting: &Setting<'_>, ask: Ask, vacant: Spots) -> Checked<(Step, Spots)> {
        let setup = &setting.setup;
        let has_bench = |spot: Spot| setting.asks(spot.side()) && !self.bench_at(setting, spot).is_empty();
        let (step, spots, needs) = match ask {
            Ask::Shift => {
                let is_offered = setup.style == Style::Shift && !setup.doubles && vacant == Spots::only(Spot::FoeLeft);
                let needs = "the Shift offer needs style shift, a single battle, a fallen foe and someone to switch to; \
                             otherwise put the foe's next Pokémon out";
                (Step::Shift, Spots::only(Spot::PlayerLeft).matching(|_| is_offered && setup.kind != Kind::Link), needs)
            }
            Ask::UseNext => {
                let needs = "use-next needs a wild battle in which the player's Pokémon has fainted";
                (Step::UseNext, vacant.matching(|_| !setup.kind.has_trainer()), needs)
            }
            Ask::BatonPass => {
                let needs = "Baton Pass needs a standing Pokémon and someone to pass to";
                (Step::Pass, self.present(setting) - vacant, needs)
            }
            _ => (Step::SendOut, vacant, "a replacement needs a Pokémon that is out with 0 hp, and someone to send"),
        };
        let spots = spots.matching(has_bench);
        if spots.is_empty() { fault("asked", needs) } else { Ok((step, spots)) }
    }

    /// Gives a spot the action that it has yet to take in this turn. One that nobody has seen stays open.
    fn state_pending(&mut self, setting: &Setting<'_>, spot: Spot, picked: Option<Choice>, waits: bool) -> Checked {
        let refuse = |problem: &str| fault("choice", format!("{}: {problem}", spot.id()));
        match picked {
            None if !waits => {}
            None if self[spot].is_locked_in() => self.actions[spot].kind = ActionKind::Move,
            None if spot.side() == Side::Foe => self.actions[spot].kind = ActionKind::Unseen,
            None => return refuse("missing; it is waiting, so give what was picked for it"),
            Some(_) if !waits => return refuse("it is not waiting; leave its choice out"),
            Some(Choice::Move { slot, .. }) if slot >= 4 || self[spot].move_in(slot) == Move::NONE => {
                return refuse("that move slot is empty");
            }
            Some(Choice::Move { aim: Some(_), .. }) if !setting.setup.doubles => {
                return refuse("a single battle has no targets");
            }
            Some(Choice::Switch(slot)) if !self.bench_at(setting, spot).any(|able| able == slot) => {
                return refuse("that Pokémon cannot come in");
            }
            Some(choice @ (Choice::Move { .. } | Choice::Struggle | Choice::Switch(_))) => {
                self.cursor = Cursor { step: Step::Choose, asking: Spots::only(spot), ..Cursor::default() };
                self.choose_unchecked(setting, choice);
            }
            Some(_) => return refuse("only a move or a switch can be waiting"),
        }
        Ok(())
    }
}
