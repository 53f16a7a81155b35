import type { RequestOf } from "../engine/types";
import type { Forms, Team } from "../state/forms";
import { riskOf, weightsOf } from "../team/party";
import { type Battle, situationOf, termsOf } from "./terms";

/** The question about a whole fight or run. The advisor names the very same at every turn, and so follows its plan. */
export function fightRequest(battle: Battle, team: Team, plan: Forms["plan"]): RequestOf<"fight"> | undefined {
  const [terms, { goal, protect, effort, best_lead }] = [termsOf(battle, team), plan];
  const aim = { goal, protect: goal === "protect" ? protect : undefined, risk: riskOf(weightsOf(team.party, plan)) };
  return (
    terms && {
      op: "fight",
      ...{ ...terms, ...aim, effort, bag: battle.bag },
      ...(battle.against === "run" && { trainer: undefined, trainers_in_turn: battle.run }),
      ...(battle.against === "state" ? { situation: situationOf(battle), owned: battle.state?.owned } : { best_lead }),
    }
  );
}
