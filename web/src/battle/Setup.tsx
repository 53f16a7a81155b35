import type { ComponentChildren } from "preact";

import { written } from "../engine/dex";
import type { Team } from "../state/forms";
import { isHoenn } from "../state/games";
import { form, game } from "../state/store";
import { Badges } from "../team/Badges";
import { Members } from "../team/Members";
import { DetailFields, SpeciesFields } from "../team/PokemonFields";
import { TeamCard } from "../team/TeamCard";
import { TeamInput } from "../team/TeamInput";
import { FaultAt } from "../ui/faults";
import { binder, Check, Segments, Select, Toggles } from "../ui/fields";
import { Card, Fields, More } from "../ui/layout";
import { count, named, title } from "../ui/words";
import { badgesOf, foeName, foesOf, styleOf, wildOf } from "./terms";
import { RunFields, TrainerFields } from "./Trainers";

const OPPONENTS = [...named("trainer", "run", "wild"), { id: "paste", name: "Pasted team" }];

/** The cards that say who fights whom. `children` stand between the two. */
export function Setup({ team, children }: { team: Team; children?: ComponentChildren }) {
  const [{ against }] = form("battle");
  return (
    <>
      <FoeCard team={team} />
      {children}
      {against !== "state" && <TeamCard team={team} />}
    </>
  );
}

export function FoeCard({ team }: { team: Team }) {
  const [battle, setBattle] = form("battle");
  const bind = binder(battle, setBattle);
  const badges = badgesOf(battle, team);
  const style = styleOf(battle, team);
  const { against, weather } = battle;
  if (against === "state") return <CapturedCard />;
  return (
    <Card title="The foe">
      <Segments label="Kind" options={OPPONENTS} {...bind("against")} />
      {against === "trainer" && <TrainerFields team={team} />}
      {against === "run" && <RunFields />}
      {against === "paste" && <PasteFields />}
      {against === "wild" && (
        <>
          <SpeciesFields {...bind("wild")} path="foe[1]" />
          <DetailFields {...bind("wild")} value={wildOf(battle)} path="foe[1]" />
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
  );
}

/** A battle that was read from the game has its own parties and terms. */
function CapturedCard() {
  const [battle, setBattle] = form("battle");
  const leave = () => setBattle({ ...battle, against: "trainer", trainer: battle.state?.trainer ?? battle.trainer });
  return (
    <Card
      title="From your game"
      aside={
        <button class="quiet" onClick={leave}>
          Pick another foe
        </button>
      }
    >
      <h3>Against {foeName(battle)}</h3>
      <Members party={foesOf(battle)} />
      <h3>Your team</h3>
      <Members party={battle.state?.player ?? []} />
    </Card>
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
      <Toggles
        label="Its AI"
        options={named(
          "bad-move",
          "viability",
          "try-to-faint",
          ...(isHoenn(game.value) ? ["setup-first-turn", "risky"] : []),
        )}
        {...bind("ai")}
      />
      <Check label="Double battle" {...bind("doubles")} />
      <button onClick={() => setBattle({ ...battle, foe: undefined })}>Paste another</button>
    </>
  );
}
