import type { ComponentChildren } from "preact";

import type { FightAnswer } from "../../../generated/answer";
import { ChoiceName } from "../../battle/ChoiceName";
import { certainty, goalLabel, odds } from "../../battle/plan";
import { TOLLS } from "../../battle/Ways";
import { Icon } from "../../ui/Icon";
import { Card, Figure, toneOf } from "../../ui/layout";
import { fixed, percent } from "../../ui/words";

interface Props {
  answer: FightAnswer;
  onPlay: () => void;
  onPlaySafest: () => void;
  children: ComponentChildren;
}

/** The plan's odds, and what to press. */
export function Verdict({ answer, onPlay, onPlaySafest, children }: Props) {
  const { goal, success, no_faint, win, safest, ceiling, exact } = answer;
  const [best] = answer.choices;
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
        Of all battles. On average: {averages.join(", ")}.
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
          <button onClick={onPlaySafest}>Play safest</button>
        </div>
      )}
      {children}
      {best && (
        <div class="press">
          <div role="group" aria-label="Press now">
            <h3>Press now{answer.leads?.[0] && `, leading with ${answer.leads[0].label}`}</h3>
            <strong>
              <ChoiceName label={best.label} />
            </strong>
          </div>
          <a class="button primary" href="#/advisor" onClick={onPlay}>
            Play it turn by turn <Icon name="next" />
          </a>
        </div>
      )}
    </Card>
  );
}
