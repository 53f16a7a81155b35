import type { ComponentChildren } from "preact";

import { dex, nameIn, nameOf } from "../engine/dex";
import type { Team } from "../state/forms";
import { form } from "../state/store";
import { Combobox } from "../ui/Combobox";
import { FaultAt } from "../ui/faults";
import { binder, NumberField, Select, Toggles } from "../ui/fields";
import { Card, Fields, More } from "../ui/layout";
import { named } from "../ui/words";
import { GOALS } from "./plan";

/** What to play for, and how hard to think. */
export function PlanCard({ team, children }: { team: Team; children?: ComponentChildren }) {
  const [plan, setPlan] = form("plan");
  const bind = binder(plan, setPlan);
  const members = team.party.map((pokemon, index) => ({ id: `${index + 1}`, name: nameOf(pokemon) }));
  return (
    <Card title="The aim">
      <Fields>
        <Select
          label="Play for"
          options={GOALS}
          {...bind("goal")}
          onChange={(goal = "win") => setPlan({ ...plan, goal })}
        />
        <Select
          label="Effort"
          options={named("quick", "normal", "deep")}
          {...bind("effort")}
          onChange={(effort = "quick") => setPlan({ ...plan, effort })}
        />
        {plan.goal === "protect" && <Toggles label="Who must not faint" options={members} {...bind("protect")} />}
      </Fields>
      {children}
    </Card>
  );
}

/** The items that the plan may use. A save's own head the menu, and come with their counts. */
export function BagFields({ team }: { team: Team }) {
  const [battle, setBattle] = form("battle");
  const bag = Object.entries(battle.bag ?? {});
  const setBag = (entries: [string, number][]) => setBattle({ ...battle, bag: Object.fromEntries(entries) });
  const usable = dex.items.filter((item) => item.bag && !bag.some(([id]) => id === item.id));
  const owned = usable.filter(({ id }) => id in team.bag);
  const options = [
    ...owned.map((item) => ({ ...item, heading: "In your Bag", detail: `×${team.bag[item.id] ?? 0}` })),
    ...usable.filter((item) => !owned.includes(item)).map((item) => ({ ...item, heading: owned[0] && "Any item" })),
  ];
  const set = bag.filter(([, count]) => count > 0).map(([id, count]) => `${nameIn(dex.items, id)} ×${count}`);
  return (
    <More label="Items" set={set.length > 0 ? set : ["None"]}>
      <Combobox
        label="Allow an item"
        placeholder="Add…"
        options={options}
        value={undefined}
        onChange={(id) => id && setBag([...bag, [id, team.bag[id] ?? 1]])}
      />
      {bag.length > 0 && (
        <>
          <Fields columns={3}>
            {bag.map(([id, count], index) => (
              <NumberField
                key={id}
                label={nameIn(dex.items, id)}
                value={count}
                onChange={(count = 0) => setBag(bag.with(index, [id, count]))}
              />
            ))}
          </Fields>
          <button onClick={() => setBag([])}>Allow none</button>
        </>
      )}
      <FaultAt path="bag" />
    </More>
  );
}
