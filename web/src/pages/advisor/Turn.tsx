import { useRef } from "preact/hooks";

import { ChoiceName } from "../../battle/ChoiceName";
import { Obstacle } from "../../battle/Obstacle";
import { fightRequest } from "../../battle/request";
import { Taken } from "../../battle/Taken";
import { type Battle, foeName, termsOf } from "../../battle/terms";
import { effortOf } from "../../engine/drafts";
import { latest, useAnswer } from "../../engine/useAnswer";
import { isBetweenFights } from "../../state/fights";
import type { Forms, Step, Team } from "../../state/forms";
import { Icon } from "../../ui/Icon";
import { Card, Result } from "../../ui/layout";
import { reveal } from "../../ui/reveal";
import { title } from "../../ui/words";
import { Advice, Alternatives } from "./Advice";
import { bagFor, withinBag } from "./bag";
import { Board } from "./Board";
import { Choices, OtherItem } from "./Choices";
import { Corrections } from "./Corrections";
import { draftOf } from "./draft";
import { Threats } from "./Forecast";
import { Happened } from "./Happened";
import { fightAt } from "./leg";
import { Onward } from "./Onward";

const ENDINGS: Record<string, string> = {
  won: "You won",
  lost: "You lost",
  draw: "A draw",
  ran: "You got away",
  caught: "Caught",
  "foe-fled": "It fled",
};

interface Props {
  team: Team;
  battle: Battle;
  plan: Forms["plan"];
  now: Step;
  /** Drafts are shown only here: the fight then keeps to the effort of the advice that was followed. */
  isOpening?: boolean;
  onNext: (step: Step, effort: string) => void;
  onUndo?: () => void;
}

export function turnOf({ situation }: Step): number {
  return (situation.turns ?? 0) + 1;
}

/** One question of the fight. What to press and what came of it go first, to share a phone's screen. */
export function Turn({ plan, now, isOpening, onNext, onUndo, ...whole }: Props) {
  const { battle, team } = fightAt(whole, now.leg);
  const fight = fightRequest(whole.battle, whole.team, plan);
  const top = useRef<HTMLDivElement>(null);
  const [draft, edit] = draftOf(now);
  const { situation, outcome } = now;
  const isOn = outcome === "unfinished";
  const terms = isOn ? termsOf(battle, team) : undefined;
  const question =
    fight && isOn && now.choices.length > 0
      ? { op: "advise" as const, fight, leg: now.leg, situation: withinBag(battle, now) }
      : undefined;
  const advice = useAnswer(question && { ...question, since: now.since, rethink: now.strayed, forecast: true }, {
    withDrafts: isOpening,
  });
  const request = terms && { op: "turn" as const, ...terms, bag: bagFor(battle, now, draft.item), situation };
  const listing = useAnswer(request);

  const { answer, request: heard } = latest(advice) ?? {};
  const effort = heard ? effortOf(heard) : plan.effort;
  const listed = listing.status === "answered" ? listing.answered?.answer : undefined;
  const advised = answer?.choices[0]?.choice;
  const choices = (draft.item !== undefined && listed?.outcomes[0]?.choices) || now.choices;
  const added = choices.filter(({ choice }) => !now.choices.some((legal) => legal.choice === choice));
  const pressed =
    choices.find(({ choice }) => choice === draft.pressed) ??
    added[0] ??
    choices.find(({ choice }) => choice === advised);
  const asked = now.player.find(({ spot }) => spot === now.asking && spot !== null);
  const since = answer ? (answer.since ?? undefined) : now.since;
  // A rethink that has had no answer is still owed.
  const goOn = (next: Step, hasStrayed: boolean) =>
    onNext({ ...next, leg: now.leg, since, strayed: hasStrayed || (!answer && now.strayed) }, effort);
  const undo = (
    <div class="row">
      <small>Against {foeName(battle)}</small>
      <button disabled={!onUndo} onClick={onUndo}>
        <Icon name="undo" /> Undo
      </button>
    </div>
  );
  if (!request) {
    return (
      <Card title={ENDINGS[outcome] ?? title(outcome)} aside={undo}>
        {fight && isBetweenFights(whole.battle, now) && (
          <Onward {...{ whole, fight, now }} onNext={(next) => onNext(next, plan.effort)} />
        )}
        {isOn ? <Obstacle {...{ battle, team }} /> : <Board step={now} />}
      </Card>
    );
  }

  return (
    <>
      <div class="turn" ref={top}>
        <Card title={`Turn ${turnOf(now)}`} aside={undo}>
          {advice.status !== "idle" && (
            <Result asking={advice}>{(answer) => <Advice answer={answer} goal={plan.goal} />}</Result>
          )}
          {pressed && pressed.choice !== advised && (
            <p>
              You pressed <ChoiceName label={pressed.label} />.
            </p>
          )}
          <Happened
            request={
              pressed || choices.length === 0 ? { ...request, choices: pressed ? [pressed.choice] : [] } : undefined
            }
            {...{ battle, now }}
            onNext={(next) => goOn(next, choices.length > 1 && pressed?.choice !== advised)}
          />
        </Card>
      </div>
      {choices.length > 0 && (
        <Card
          title={asked && asked.hp > 0 ? `What you pressed for ${asked.name}` : "What you pressed"}
          aside={answer?.forecast && <small>Chances are for this turn</small>}
        >
          <Choices
            {...{ choices, answer }}
            choice={pressed?.choice}
            asked={asked?.name}
            onPress={(pressed) => edit({ pressed })}
            onTap={() => reveal(() => top.current)}
          />
          {question && heard && advice.status !== "improving" && (
            <Alternatives request={{ ...question, fight: heard.fight, since }} />
          )}
          <OtherItem
            team={team}
            item={draft.item}
            isOfNoUse={draft.item !== undefined && listed !== undefined && added.length === 0}
            onChange={(item) => edit({ item, pressed: undefined })}
          />
          {answer?.forecast && <Threats threats={answer.forecast.threats} now={now} />}
          <Taken {...{ battle, team }} answer={listing.answered?.answer} />
        </Card>
      )}
      <Card title="How it stands">
        <Board step={now} />
        <Corrections request={{ ...request, bag: bagFor(battle, now) }} now={now} onNext={(next) => goOn(next, true)} />
      </Card>
    </>
  );
}
