import { type Battle, foeName, termsOf } from "../../battle/terms";
import type { RequestOf } from "../../engine/types";
import { latest, useAnswer } from "../../engine/useAnswer";
import type { Step, Team } from "../../state/forms";
import { Icon } from "../../ui/Icon";
import { Result } from "../../ui/layout";
import { withinBag } from "./bag";
import { fightAt } from "./leg";

interface Props {
  /** The whole run's. */
  whole: { battle: Battle; team: Team };
  fight: RequestOf<"fight">;
  /** The step that won. */
  now: Step;
  onNext: (step: Step) => void;
}

/** What to do between two fights of a run. */
export function Onward({ whole, fight, now, onNext }: Props) {
  const situation = withinBag(fightAt(whole, now.leg).battle, now);
  const tending = useAnswer({ op: "advise", fight, leg: now.leg, situation, won: true });
  const tended = latest(tending)?.answer;
  const leg = (tended?.leg ?? undefined) as Step["leg"];
  const { battle, team } = fightAt(whole, leg);
  const terms = leg && termsOf(battle, team);
  const opening = useAnswer(terms && { op: "turn", ...terms, bag: battle.bag, situation: tended?.situation });
  if (!tended) return <Result asking={tending}>{() => null}</Result>;
  const { between = [] } = tended;
  return (
    <Result asking={opening}>
      {({ outcomes: [first] }) => (
        <>
          <h3>Before {foeName(battle)}</h3>
          <ol class="steps">
            {between.map((step, index) => (
              <li key={index}>{step}</li>
            ))}
          </ol>
          <button class="primary" onClick={() => first && onNext({ ...first, leg, log: between })}>
            On to the next fight <Icon name="next" />
          </button>
        </>
      )}
    </Result>
  );
}
