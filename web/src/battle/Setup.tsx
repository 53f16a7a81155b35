import type { ComponentChildren } from "preact";

import type { Trainer } from "../../generated/answer";
import { dex, nameIn, nameOf, written } from "../engine/dex";
import type { Team } from "../state/forms";
import { form } from "../state/store";
import { Badges } from "../team/Badges";
import { Members } from "../team/Members";
import { canBeMet } from "../team/owners";
import { DetailFields, SpeciesFields } from "../team/PokemonFields";
import { TeamCard } from "../team/TeamCard";
import { TeamInput } from "../team/TeamInput";
import { Combobox, type Option } from "../ui/Combobox";
import { FaultAt } from "../ui/faults";
import { binder, Check, Segments, Select, Toggles } from "../ui/fields";
import { Card, Fields, More } from "../ui/layout";
import { count, named, title } from "../ui/words";
import { badgesOf, foesOf, styleOf, trainerOf } from "./terms";

const OPPONENTS = [...named("trainer", "wild"), { id: "paste", name: "Pasted team" }];

/** The cards that say who fights whom. `children` stand between the two. */
export function Setup({ team, children }: { team: Team; children?: ComponentChildren }) {
  const [battle, setBattle] = form("battle");
  const bind = binder(battle, setBattle);
  const badges = badgesOf(battle, team);
  const style = styleOf(battle, team);
  const { against, weather } = battle;
  return (
    <>
      <Card title="The foe">
        <Segments label="Kind" options={OPPONENTS} {...bind("against")} />
        {against === "trainer" && <TrainerFields />}
        {against === "paste" && <PasteFields />}
        {against === "wild" && (
          <>
            <SpeciesFields {...bind("wild")} path="foe[1]" />
            <DetailFields {...bind("wild")} path="foe[1]" />
          </>
        )}
        <More label="Terms" set={[count(badges.length, "badge"), `${title(style)} style`, weather && title(weather)]}>
          <Fields>
            <Badges {...bind("badges")} value={badges} />
            <Select label="Battle style" options={named("set", "shift")} {...bind("style")} value={style} />
            <Select
              label="Lasting weather"
              blank="None"
              options={named("rain", "sun", "sandstorm")}
              {...bind("weather")}
            />
          </Fields>
        </More>
      </Card>
      {children}
      <TeamCard team={team} />
    </>
  );
}

function optionFor({ id, name, place_name, rematch, doubles, party }: Trainer): Option {
  const members = written(party).map((pokemon) => `${nameOf(pokemon)} ${pokemon.level ?? ""}`);
  return {
    id,
    name,
    heading: rematch ? `Rematch · ${place_name}` : place_name,
    detail: `${doubles ? "Double: " : ""}${members.join(", ")}`,
  };
}

function TrainerFields() {
  const [battle, setBattle] = form("battle");
  const trainer = trainerOf(battle);
  const facts = trainer && [
    trainer.place_name,
    trainer.doubles && "Double battle",
    ...[...new Set(trainer.items)].map(
      (item) => `${nameIn(dex.items, item)} ×${trainer.items.filter((each) => each === item).length}`,
    ),
  ];
  return (
    <>
      <Combobox
        label="Trainer"
        placeholder="A name, a place or a Pokémon"
        options={dex.trainers.filter(canBeMet).map(optionFor)}
        shown={trainer?.name}
        {...binder(battle, setBattle)("trainer")}
      />
      {facts && (
        <>
          <Members party={foesOf(battle)} />
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </>
      )}
    </>
  );
}

function PasteFields() {
  const [battle, setBattle] = form("battle");
  const bind = binder(battle, setBattle);
  if (!battle.foe) return <TeamInput onRead={({ party }) => setBattle({ ...battle, foe: written(party) })} />;
  return (
    <>
      <Members party={battle.foe} />
      <FaultAt path="foe" label="The foe" />
      <Toggles label="Its AI" options={named("bad-move", "viability", "try-to-faint")} {...bind("ai")} />
      <Check label="Double battle" {...bind("doubles")} />
      <button onClick={() => setBattle({ ...battle, foe: undefined })}>Paste another</button>
    </>
  );
}
