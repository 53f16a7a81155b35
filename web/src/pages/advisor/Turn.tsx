import { useState } from "preact/hooks";

import type { Attack, FightAnswer } from "../../../generated/answer";
import { ChoiceName } from "../../battle/ChoiceName";
import { damageOf, FoeChoice } from "../../battle/FoeChoice";
import { aimOf, certainty, goalLabel, odds } from "../../battle/plan";
import { type Battle, termsOf } from "../../battle/terms";
import { dex, nameIn } from "../../engine/dex";
import { useAnswer } from "../../engine/useAnswer";
import type { Step, Team } from "../../state/forms";
import { form } from "../../state/store";
import { Icon } from "../../ui/Icon";
import { Card, Figure, Result, toneOf } from "../../ui/layout";
import { percent, title } from "../../ui/words";
import { Board } from "./Board";
import { Corrections } from "./Corrections";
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
  now: Step;
  onNext: (step: Step) => void;
  onUndo?: () => void;
}

/** One question of the fight: how it stands, what to press, and what came of it. */
export function Turn({ team, battle, now, onNext, onUndo }: Props) {
  const [pressed, press] = useState<string>();
  const terms = termsOf(battle, team);
  const { situation, outcome, choices } = now;
  const isOn = outcome === "unfinished";
  const advice = useAnswer(
    terms && isOn && choices.length > 0
      ? { op: "fight", ...terms, ...aimOf(form("plan")[0], battle), situation }
      : undefined,
  );
  const forecast = useForecast(terms, now);
  const answer = advice.status === "answered" ? advice.answered?.answer : undefined;
  const choice = choices.find((legal) => legal.choice === pressed)?.choice ?? answer?.choices[0]?.choice;
  const asked = now.player.find(({ spot }) => spot === now.asking && spot !== null);
  const request = terms && { op: "turn" as const, ...terms, bag: battle.bag, situation };

  return (
    <>
      <Card
        title={isOn ? `Turn ${(situation.turns ?? 0) + 1}` : (ENDINGS[outcome] ?? title(outcome))}
        aside={
          <button disabled={!onUndo} onClick={onUndo}>
            <Icon name="undo" /> Undo
          </button>
        }
      >
        <Board step={now} />
        {request && isOn && <Corrections {...{ request, now, onNext }} />}
      </Card>
      {advice.status !== "idle" && (
        <Card
          title={asked && asked.hp > 0 ? `What to press for ${asked.name}` : "What to press"}
          aside={answer && <small>{certainty(answer)}</small>}
        >
          <div class="pair advice">
            <Result asking={advice}>
              {(answer) => (
                <div class="figures">
                  <Figure
                    label={goalLabel(answer)}
                    value={odds(answer, answer.success)}
                    tone={toneOf(answer.success)}
                  />
                  {answer.goal !== "catch" && goalLabel(answer) !== "Win" && (
                    <Figure label="Win" value={odds(answer, answer.win)} />
                  )}
                </div>
              )}
            </Result>
            {forecast && <FoeChoice {...forecast} />}
          </div>
          <h3>{answer ? `${goalLabel(answer)}, by choice` : "Your choices"}</h3>
          <Choices {...{ choices, answer, choice, press }} asked={asked?.name} attacks={forecast?.pair.moves ?? []} />
        </Card>
      )}
      {request && isOn && (choice !== undefined || choices.length === 0) && (
        <Happened request={{ ...request, choices: choice === undefined ? [] : [choice] }} {...{ now, onNext }} />
      )}
    </>
  );
}

interface ChoicesProps {
  choices: Step["choices"];
  answer: FightAnswer | undefined;
  /** The name in the heading, which the labels of a double battle need not repeat. */
  asked: string | undefined;
  attacks: Attack[];
  choice: string | undefined;
  press: (choice: string) => void;
}

/** They keep the game's order, so that none moves from under a finger when the odds arrive. */
function Choices({ choices, answer, asked, attacks, choice, press }: ChoicesProps) {
  return (
    <div class="choices" role="radiogroup" aria-label="What you pressed">
      {choices.map((legal) => {
        const weighed = answer?.choices.find((each) => each.choice === legal.choice);
        const attack = attacks.find(({ move }) => nameIn(dex.moves, move) === legal.label);
        return (
          <label key={legal.choice}>
            <input type="radio" name="pressed" checked={legal.choice === choice} onChange={() => press(legal.choice)} />
            <ChoiceName label={legal.label.replace(`${asked ?? ""}: `, "")} />
            {attack && damageOf(attack) && (
              <small>
                {damageOf(attack)}
                {attack.ko_chance > 0 && ` · ${percent(attack.ko_chance)} KO`}
              </small>
            )}
            <small>
              <span>{answer && weighed && odds(answer, weighed.success)}</span>{" "}
              {weighed && weighed === answer?.choices[0] && <b>Best</b>}
            </small>
          </label>
        );
      })}
    </div>
  );
}
