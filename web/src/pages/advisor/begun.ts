import { termsOf } from "../../battle/terms";
import { setAside } from "../../state/fights";
import { isSame } from "../../state/format";
import type { Begun } from "../../state/forms";
import { form } from "../../state/store";

/** Whether two fights have the same party, foe and terms. */
export function isSameFight(one: Begun, other: Begun): boolean {
  const facts = ({ battle, team }: Begun) => [termsOf(battle, team), battle.bag ?? {}];
  return isSame(facts(one), facts(other));
}

/** The advisor goes on with this fight if it is under way there, and otherwise sets its own aside. */
export function play(wanted: Begun) {
  const [fight, setFight] = form("advisor");
  const { begun, steps } = fight;
  if (!begun) return;
  if (isSameFight(begun, wanted) && isSame(begun.lead, wanted.lead) && steps.at(-1)?.outcome === "unfinished") {
    setFight({ ...fight, begun: { ...begun, plan: wanted.plan } });
  } else setAside();
}
