import type { ComponentChildren } from "preact";

import { dex, nameOf } from "../engine/dex";
import type { Forms, Team } from "../state/forms";
import { form } from "../state/store";
import { riskOf, weightsOf } from "../team/party";
import type { Option } from "../ui/Combobox";
import { FaultAt, useFault } from "../ui/faults";
import { binder, Check, NumberField, Select, Toggles } from "../ui/fields";
import { Card, Fields, More } from "../ui/layout";
import { named, toldApart } from "../ui/words";
import { Counted } from "./Counted";
import { GOALS } from "./plan";
import { bagWords } from "./Taken";

const MOST_RISK = 100;

interface Props {
  team: Team;
  plan: Forms["plan"];
  setPlan: (plan: Forms["plan"]) => void;
  children?: ComponentChildren;
}

/** What to play for, and how hard to think. */
export function PlanCard({ team, plan, setPlan, children }: Props) {
  const bind = binder(plan, setPlan);
  const members = team.party.map((pokemon, index) => ({ id: `${index + 1}`, name: nameOf(pokemon) }));
  return (
    <Card title="The aim">
      <Fields>
        <Select
          label="Play for"
          options={GOALS}
          {...bind("goal")}
          onChange={(goal = "safest") => setPlan({ ...plan, goal })}
        />
        <Select
          label="Effort"
          options={named("quick", "normal", "deep")}
          {...bind("effort")}
          onChange={(effort = "normal") => setPlan({ ...plan, effort })}
        />
        {plan.goal === "protect" && <Toggles label="Who must not faint" options={members} {...bind("protect")} />}
      </Fields>
      <RiskFields {...{ team, plan, setPlan }} />
      {children}
    </Card>
  );
}

/** The same for a fight that has not begun, whose lead and items are still open. */
export function OpenPlanCard({ team }: { team: Team }) {
  const [plan, setPlan] = form("plan");
  return (
    <PlanCard {...{ team, plan, setPlan }}>
      <BagFields team={team} />
      {form("battle")[0].against !== "state" && (
        <Check label="Pick my lead too" {...binder(plan, setPlan)("best_lead")} />
      )}
    </PlanCard>
  );
}

/** How much each would be missed. */
function RiskFields({ team, plan, setPlan }: Props) {
  const fault = useFault("risk");
  const names = toldApart(team.party.map(nameOf));
  const [stated, weights] = [names.map((_, index) => plan.risk?.[index + 1]), weightsOf(team.party, plan)];
  const set = names.flatMap((name, index) => ((weights[index] ?? 1) === 1 ? [] : `${name} ×${weights[index] ?? 1}`));
  return (
    <More label="Who would be missed" set={set.length > 0 ? set : ["All alike"]}>
      <small>One with 3 counts as three Pokémon lost. A defeat costs the whole party, and as much again.</small>
      <Fields columns={3}>
        {names.map((name, index) => (
          <NumberField
            key={index}
            label={`Loss of ${name}`}
            path={`risk.${index + 1}`}
            placeholder={`${weights[index] ?? 1}`}
            max={MOST_RISK}
            value={stated[index]}
            onChange={(weight) => setPlan({ ...plan, risk: riskOf(stated.with(index, weight)) })}
          />
        ))}
      </Fields>
      <FaultAt path={fault?.field === "risk" ? "risk" : undefined} label="Who would be missed" />
    </More>
  );
}

/** The items of use in battle. A save's own head the menu, and come with their counts. */
export function itemMenu({ bag }: Team): Option[] {
  const usable = dex.items.filter((item) => item.bag);
  const owned = usable.filter(({ id }) => id in bag);
  return [
    ...owned.map((item) => ({ ...item, heading: "In your Bag", detail: `×${bag[item.id] ?? 0}` })),
    ...usable.filter((item) => !owned.includes(item)).map((item) => ({ ...item, heading: owned[0] && "Any item" })),
  ];
}

/** The items that the plan may use. */
export function BagFields({ team }: { team: Team }) {
  const [battle, setBattle] = form("battle");
  const { bag = {} } = battle;
  const setBag = (bag: Team["bag"]) => setBattle({ ...battle, bag });
  const set = bagWords(bag);
  // There is one in the game, so it is thrown only if the player names it.
  const spare = itemMenu(team).filter(({ id }) => id in team.bag && !(id in bag) && id !== "master-ball");
  const allowAll = () => setBag({ ...bag, ...Object.fromEntries(spare.map(({ id }) => [id, team.bag[id] ?? 0])) });
  return (
    <More label="Items" set={set.length > 0 ? set : ["None"]}>
      <Counted
        label="Allow an item"
        path="bag"
        options={itemMenu(team)}
        usual={team.bag}
        value={bag}
        onChange={setBag}
      />
      {spare.length > 0 && <button onClick={allowAll}>Allow my save's Bag</button>}
      {Object.keys(bag).length > 0 && <button onClick={() => setBag({})}>Allow none</button>}
    </More>
  );
}
