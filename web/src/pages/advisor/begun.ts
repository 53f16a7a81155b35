import { termsOf } from "../../battle/terms";
import { setAside } from "../../state/fights";
import { isSame } from "../../state/format";
import type { Begun, Fight } from "../../state/forms";
import { form } from "../../state/store";

/** Whether two fights have the same party, foe and terms. */
export function isSameFight(one: Begun, other: Begun): boolean {
  const facts = ({ battle, team }: Begun) => [termsOf(battle, team), battle.bag ?? {}];
  return isSame(facts(one), facts(other));
}

/** The fight with this aim from now on. A plan for another aim did not lead here, so it is open to a better one. */
export function aimed(fight: Fight, plan: Begun["plan"]): Fight {
  const { begun, steps } = fight;
  const now = steps.at(-1);
  if (!begun || !now || isSame(begun.plan, plan)) return fight;
  return { ...fight, begun: { ...begun, plan }, steps: steps.with(-1, { ...now, since: undefined, strayed: true }) };
}

/** The advisor goes on with this fight if it is under way there, and otherwise sets its own aside. */
export function play(wanted: Begun) {
  const [fight, setFight] = form("advisor");
  const { begun, steps } = fight;
  if (!begun) return;
  const isLedAlike = !begun.plan?.best_lead === !wanted.plan?.best_lead;
  if (isSameFight(begun, wanted) && isLedAlike && steps.at(-1)?.outcome === "unfinished") {
    setFight(aimed(fight, wanted.plan));
  } else setAside();
}
