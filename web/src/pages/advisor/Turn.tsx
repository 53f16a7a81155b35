import { useRef } from "preact/hooks";

import type { FightAnswer } from "../../../generated/answer";
import { ChoiceName } from "../../battle/ChoiceName";
import { FoeChoice } from "../../battle/FoeChoice";
import { Obstacle } from "../../battle/Obstacle";
import { aimOf, certainty, goalLabel, odds } from "../../battle/plan";
import { Taken } from "../../battle/Taken";
import { type Battle, foeName, termsOf } from "../../battle/terms";
import { useAnswer } from "../../engine/useAnswer";
import type { Forms, Step, Team } from "../../state/forms";
import { Icon } from "../../ui/Icon";
import { Card, Figure, Result, toneOf } from "../../ui/layout";
import { reveal } from "../../ui/reveal";
import { title } from "../../ui/words";
import { bagFor } from "./bag";
import { Board } from "./Board";
import { Choices, OtherItem } from "./Choices";
import { Corrections } from "./Corrections";
import { draftOf } from "./draft";
import { Happened } from "./Happened";
import { useForecast } from "./useForecast";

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
  onNext: (step: Step) => void;
  onUndo?: () => void;
}

export function turnOf({ situation }: Step): number {
  return (situation.turns ?? 0) + 1;
}

/** One question of the fight. What to press and what came of it go first, to share a phone's screen. */
export function Turn({ team, battle, plan, now, onNext, onUndo }: Props) {
  const top = useRef<HTMLDivElement>(null);
  const [draft, edit] = draftOf(now);
  const { situation, outcome } = now;
  const isOn = outcome === "unfinished";
  const terms = isOn ? termsOf(battle, team) : undefined;
  const advice = useAnswer(
    terms && now.choices.length > 0
      ? { op: "fight", ...terms, ...aimOf(plan, battle), bag: bagFor(battle, now), situation }
      : undefined,
  );
  const forecast = useForecast(terms, now);
  const request = terms && { op: "turn" as const, ...terms, bag: bagFor(battle, now, draft.item), situation };
  const withItem = useAnswer(draft.item === undefined ? undefined : request);

  const answer = advice.status === "answered" ? advice.answered?.answer : undefined;
  const choices = (withItem.status === "answered" && withItem.answered?.answer.outcomes[0]?.choices) || now.choices;
  const added = choices.filter(({ choice }) => !now.choices.some((legal) => legal.choice === choice));
  const pressed =
    choices.find(({ choice }) => choice === draft.pressed) ??
    added[0] ??
    choices.find(({ choice }) => choice === answer?.choices[0]?.choice);
  const asked = now.player.find(({ spot }) => spot === now.asking && spot !== null);
  const hasLostOne = now.player.some(({ hp }, slot) => hp === 0 && team.party[slot]?.hp !== 0);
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
        {isOn ? <Obstacle {...{ battle, team }} /> : <Board step={now} />}
      </Card>
    );
  }

  return (
    <>
      <div class="turn" ref={top}>
        <Card title={`Turn ${turnOf(now)}`} aside={undo}>
          {advice.status !== "idle" && (
            <Result asking={advice}>{(answer) => <Advice {...{ answer, hasLostOne }} />}</Result>
          )}
          {pressed && pressed.choice !== answer?.choices[0]?.choice && (
            <p>
              You pressed <ChoiceName label={pressed.label} />.
            </p>
          )}
          <Happened
            request={
              pressed || choices.length === 0 ? { ...request, choices: pressed ? [pressed.choice] : [] } : undefined
            }
            {...{ battle, now, onNext }}
          />
        </Card>
      </div>
      {choices.length > 0 && (
        <Card
          title={asked && asked.hp > 0 ? `What you pressed for ${asked.name}` : "What you pressed"}
          aside={answer && <small>{`${goalLabel(answer, hasLostOne)}. ${certainty(answer)}`}</small>}
        >
          <Choices
            {...{ choices, answer }}
            choice={pressed?.choice}
            asked={asked?.name}
            attacks={forecast?.pair.moves ?? []}
            onPress={(pressed) => edit({ pressed })}
            onTap={() => reveal(() => top.current)}
          />
          <OtherItem
            team={team}
            item={draft.item}
            isOfNoUse={withItem.status === "answered" && added.length === 0}
            onChange={(item) => edit({ item, pressed: undefined })}
          />
          {forecast && <FoeChoice {...forecast} />}
          <Taken {...{ battle, team }} hurt={answer?.hurt ?? []} />
        </Card>
      )}
      <Card title="How it stands">
        <Board step={now} />
        <Corrections request={{ ...request, bag: bagFor(battle, now) }} {...{ now, onNext }} />
      </Card>
    </>
  );
}

function Advice({ answer, hasLostOne }: { answer: FightAnswer; hasLostOne: boolean }) {
  const [best] = answer.choices;
  const label = goalLabel(answer, hasLostOne);
  return (
    <div class="press">
      <div role="group" aria-label="Press now">
        <h3>Press now</h3>
        <strong>{best && <ChoiceName label={best.label} />}</strong>
      </div>
      <div class="figures">
        <Figure
          label={label}
          value={odds(answer, answer.success)}
          note={answer.exact ? undefined : "sampled"}
          tone={toneOf(answer.success)}
        />
        {answer.goal !== "catch" && label !== "Win" && <Figure label="Win" value={odds(answer, answer.win)} />}
      </div>
    </div>
  );
}
