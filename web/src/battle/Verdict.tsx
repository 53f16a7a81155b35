import type { ComponentChildren } from "preact";

import type { FightAnswer } from "../../generated/answer";
import { form } from "../state/store";
import { Card, Figure, toneOf } from "../ui/layout";
import { fixed, percent } from "../ui/words";
import { certainty, goalLabel, odds } from "./plan";
import { TOLLS } from "./Ways";
import "./verdict.css";

/** A plan's odds. */
export function Verdict({ answer, children }: { answer: Omit<FightAnswer, "op">; children: ComponentChildren }) {
  const { goal, success, no_faint, win, safest, ceiling, exact } = answer;
  const [plan, setPlan] = form("plan");
  const tolls = TOLLS.map(({ id, name }) => ({ name, chance: answer[id] }));
  const isToldAlready = goal === "safest" || (goal === "flawless" && percent(success) === percent(no_faint));
  const figures = isToldAlready ? tolls : [{ name: goalLabel(goal), chance: success }, ...tolls];
  const averages = [`a loss of ${fixed(answer.cost, 3)} Pokémon`, `${fixed(answer.turns, 1)} turns`];
  if (answer.items > 0) averages.push(`${fixed(answer.items, 1)} items used`);
  return (
    <Card title={answer.trainer_name ?? "The fight"} aside={<small>{certainty(answer)}</small>}>
      <div class="figures verdict">
        {figures.map(({ name, chance }, rank) => (
          <Figure key={name} label={name} value={odds(answer, chance)} tone={rank === 0 ? toneOf(chance) : undefined} />
        ))}
      </div>
      <div class="toll" aria-hidden>
        {TOLLS.map(
          ({ id }) => answer[id] > 0 && <span key={id} class={id} style={{ width: `${answer[id] * 100}%` }} />,
        )}
      </div>
      <small>
        Of all {answer.run ? "runs" : "battles"}. On average: {averages.join(", ")}.
        {!exact && typeof ceiling === "number" && ceiling < 1 && (
          <> No plan can beat {`${percent(ceiling)} for ${goalLabel(goal).toLowerCase()}`}.</>
        )}
      </small>
      {safest && (
        <div class="notes price" role="note">
          <p>
            This aim costs {fixed((safest.win - win) * 100, 1)} points of wins: it wins {odds(answer, win)} of all
            battles, and the safest plan {odds(answer, safest.win)}.
          </p>
          <button onClick={() => setPlan({ ...plan, goal: "safest" })}>Play safest</button>
        </div>
      )}
      {children}
    </Card>
  );
}
