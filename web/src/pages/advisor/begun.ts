import { signal } from "@preact/signals";

import { situationOf, termsOf } from "../../battle/terms";
import { isUnderWay, setAside } from "../../state/fights";
import { isSame } from "../../state/format";
import type { Begun, Fight, Forms } from "../../state/forms";
import { form } from "../../state/store";

/** Whether two fights have the same party, foe and terms. */
export function isSameFight(one: Begun, other: Begun): boolean {
  const facts = ({ battle, team }: Begun) => [
    termsOf(battle, team),
    battle.bag ?? {},
    situationOf(battle),
    battle.against === "run" && battle.run,
  ];
  return isSame(facts(one), facts(other));
}

/** The fight with this aim from now on. A plan for another aim did not lead here, so it is open to a better one. */
export function aimed(fight: Fight, plan: Begun["plan"]): Fight {
  const { begun, steps } = fight;
  const now = steps.at(-1);
  if (!begun || !now || isSame(begun.plan, plan)) return fight;
  return { ...fight, begun: { ...begun, plan }, steps: steps.with(-1, { ...now, since: undefined, strayed: true }) };
}

/** A fight whose Play was pressed while it showed a draft, and that draft's effort. */
const drafted = signal<{ wanted: Begun; effort: string }>();

/** The plan for a fight that is about to begin. It is the one whose odds the player was shown. */
export function planShown(opening: Required<Pick<Begun, "team" | "battle" | "plan">>): Forms["plan"] {
  const { wanted, effort } = drafted.value ?? {};
  const isThatOne = wanted && effort && isSameFight(wanted, opening) && isSame(wanted.plan, opening.plan);
  return isThatOne ? { ...opening.plan, effort } : opening.plan;
}

/** The advisor goes on with this fight if it is under way there, and otherwise sets its own aside. */
export function play(wanted: Begun & { plan: Forms["plan"] }, effort = wanted.plan.effort) {
  drafted.value = { wanted, effort };
  const [fight, setFight] = form("advisor");
  const { begun } = fight;
  if (!begun) return;
  const isLedAlike = !begun.plan?.best_lead === !wanted.plan.best_lead;
  if (isSameFight(begun, wanted) && isLedAlike && (isUnderWay(fight) || fight.steps.length === 1)) {
    setFight(aimed(fight, { ...wanted.plan, effort }));
  } else setAside();
}
