import { useState } from "preact/hooks";

import type { FightOdds } from "../../../generated/answer";
import { ChoiceName } from "../../battle/ChoiceName";
import { certainty, goalLabel } from "../../battle/plan";
import { Press } from "../../battle/Press";
import { Ways } from "../../battle/Ways";
import type { AnswerOf, RequestOf } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import { Figure, Result } from "../../ui/layout";
import { estimate } from "../../ui/words";

type Answer = Omit<AnswerOf<"advise">, "op">;

/** The plan's choice, and what may come of it in this turn. `goal` is the one that the fight began with. */
export function Advice({ answer, goal }: { answer: Answer; goal: string }) {
  const { forecast } = answer;
  const [best] = answer.choices;
  const exchange = forecast?.exchanges.find(({ choice }) => choice === best?.choice);
  const isSampled = Boolean(forecast?.margin);
  const news = [
    answer.goal !== goal && "The aim is out of reach, so the plan now plays safest.",
    answer.replaced && "A new plan takes over from here.",
  ].filter(Boolean);
  return (
    <>
      <Press label={best?.label ?? ""}>
        {exchange && (
          <div class="figures">
            <Figure label="Foe faints" value={estimate(exchange.ko_chance, isSampled)} note="this turn" />
            <Figure
              label="Yours faints"
              value={estimate(exchange.faint_chance, isSampled)}
              note="this turn"
              tone={exchange.faint_chance > 0 ? "bad" : undefined}
            />
          </div>
        )}
      </Press>
      {news.length > 0 && <small>{news.join(" ")}</small>}
    </>
  );
}

/** The whole fight's odds after each choice. They take a moment, so they wait to be asked for. */
export function Alternatives({ request }: { request: RequestOf<"advise"> }) {
  const [isWanted, setWanted] = useState(false);
  const asking = useAnswer(isWanted ? { ...request, alternatives: true } : undefined);
  if (!isWanted) return <button onClick={() => setWanted(true)}>Show the odds of each choice</button>;
  return (
    <Result asking={asking}>
      {({ goal, choices, battles, exact }) => (
        <>
          <Ways
            label="Choice"
            goal={goal}
            ways={choices.map((each) => ({
              label: <ChoiceName label={each.label} />,
              odds: each as FightOdds,
              battles,
            }))}
          />
          <small>
            With the plan followed from there, its own choice first. Faints count from the start of the fight.{" "}
            {goalLabel(goal)}: {certainty({ battles, exact, margin: choices[0]?.margin })}.
          </small>
        </>
      )}
    </Result>
  );
}
