import type { EncounterOddsAnswer, Met } from "../../generated/answer";
import { dex, typesOf } from "../engine/dex";
import type { EntryOf } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import { DEFAULTS, HOENN } from "../state/defaults";
import type { Leg } from "../state/forms";
import { GAMES, isHoenn } from "../state/games";
import { form } from "../state/store";
import { type Bar, Bars, Curve, Histogram, running } from "../ui/charts";
import { Combobox, ManyOf } from "../ui/Combobox";
import { binder, Check, NumberField, Segments, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Card, Fields, Figure, More, Notes, Question, Table, Working } from "../ui/layout";
import { Who } from "../ui/pokemon";
import { count, fixed, named, percent, span, title } from "../ui/words";

type StretchWorking = EntryOf<EncounterOddsAnswer["working"]>;

const ABILITIES = named("illuminate", "stench");
const HOENN_ABILITIES = named(
  ...["arena-trap", "hustle", "illuminate", "intimidate", "keen-eye", "magnet-pull", "pressure", "sand-veil"],
  ...["static", "stench", "sticky-hold", "suction-cups", "vital-spirit", "white-smoke"],
);
const MOST_STEPS = 10_000;
/** Counts rarer than this are left off the chart's ends. */
const RAREST = 0.0005;

export function Encounters() {
  const [trip, setTrip] = form("encounters");
  const asking = useAnswer({ op: "encounter-odds", ...trip, explain: true });
  const bind = binder(trip, setTrip);
  const lead = binder(trip.lead, bind("lead").onChange, "lead");
  const setRoute = bind("route").onChange;
  const hidden = [trip.lead.ability, trip.lead.item, trip.sweet_scent && "sweet-scent", trip.sandstorm && "sandstorm"];
  const isInHoenn = isHoenn(trip.game);
  // Another region has other areas.
  const setGame = (game: string) =>
    setTrip({ ...(isHoenn(game) === isInHoenn ? trip : (isHoenn(game) ? HOENN : DEFAULTS).encounters), game });

  const fields = (
    <>
      <Card title="Where">
        <Segments label="Game" options={GAMES} {...bind("game")} onChange={setGame} />
        {trip.route.map((leg, index) => (
          <LegFields
            key={index}
            game={trip.game}
            leg={leg}
            index={index}
            onChange={(leg) => setRoute(trip.route.with(index, leg))}
            onRemove={index > 0 ? () => setRoute(trip.route.toSpliced(index, 1)) : undefined}
          />
        ))}
        <button onClick={() => setRoute([...trip.route, { ...trip.route.at(-1) }])}>
          <Icon name="plus" /> Add a stretch
        </button>
      </Card>
      <Card title="How">
        <Fields>
          <NumberField label="Repel steps left" max={MOST_STEPS} placeholder="0" {...bind("repel")} />
          <NumberField label="Lead's level" min={1} max={100} placeholder="100" {...lead("level")} />
          <ManyOf label="Skip as duplicates" options={dex.species} {...bind("skip")} />
        </Fields>
        <More set={hidden.map((id) => id && title(id))}>
          <Fields>
            <Select
              label="Lead's ability"
              blank="Other"
              options={isInHoenn ? HOENN_ABILITIES : ABILITIES}
              {...lead("ability")}
            />
            <Select label="Lead's item" blank="Other" options={named("cleanse-tag")} {...lead("item")} />
            <Check label="Sweet Scent" {...bind("sweet_scent")} />
            {isInHoenn && <Check label="In a sandstorm" {...bind("sandstorm")} />}
          </Fields>
        </More>
      </Card>
    </>
  );
  return (
    <Question
      title="Encounters"
      about="How many wild Pokémon a walk will bring, how soon, and which."
      asking={asking}
      form={fields}
    >
      {(answer) => <Odds answer={answer} />}
    </Question>
  );
}

interface LegProps {
  game: string;
  leg: Leg;
  index: number;
  onChange: (leg: Leg) => void;
  onRemove: (() => void) | undefined;
}

function LegFields({ game, leg, index, onChange, onRemove }: LegProps) {
  const areas = useAnswer({ op: "areas", game }).answered?.answer.areas ?? [];
  const bind = binder(leg, onChange, `route[${index + 1}]`);
  const methodsIn = (id?: string) => areas.find((area) => area.id === id)?.tables.map(({ method }) => method) ?? [];
  const options = areas.map(({ id, name, tables }) => {
    const species = new Set(tables.flatMap((table) => table.species.map(({ name }) => name)));
    return { id, name, detail: [...species].join(", ") };
  });
  const setArea = (area?: string) =>
    onChange({ ...leg, area, method: methodsIn(area).find((method) => method === leg.method) ?? methodsIn(area)[0] });

  return (
    <div class={onRemove && "sequel"} role="group" aria-label={`Stretch ${index + 1}`}>
      <Fields columns={3}>
        <Combobox
          wide
          label="Area"
          placeholder="An area or a Pokémon"
          options={options}
          {...bind("area")}
          onChange={setArea}
        />
        <Select label="Method" options={named(...methodsIn(leg.area))} {...bind("method")} />
        <NumberField label="Steps or tries" min={1} max={MOST_STEPS} {...bind("steps")} />
        <Select label="Flute" blank="None" options={named("white", "black")} {...bind("flute")} />
        <Check wide label="On the bike" {...bind("bike")} />
      </Fields>
      {onRemove && (
        <button class="quiet" aria-label={`Remove stretch ${index + 1}`} onClick={onRemove}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

function barOf(id: string, { levels }: Met, chance: number): Bar {
  const numbers = Object.keys(levels).map(Number);
  const note = numbers.length > 0 && `Lv ${span(Math.min(...numbers), Math.max(...numbers))}`;
  return { label: <Who pokemon={{ species: id }} />, note, chance, type: typesOf(id)[0] };
}

function Odds({ answer }: { answer: EncounterOddsAnswer }) {
  const counts = answer.count.map((chance, number) => ({ label: `${number}`, chance }));
  const isLikely = ({ chance }: { chance: number }) => chance >= RAREST;
  const species = Object.entries(answer.met ?? {}).sort(([, one], [, other]) => other.chance - one.chance);
  // One less a tiny chance rounds to 1.
  const any = answer.none > 0 ? Math.min(1 - answer.none, 1 - Number.EPSILON) : 1;
  return (
    <>
      <Card title={answer.route.map(({ name, steps }) => `${name}, ${count(steps, "step")}`).join(" → ")}>
        <div class="figures">
          <Figure label="At least one encounter" value={percent(any)} />
          <Figure label="Encounters on average" value={fixed(answer.expected_count, 2)} />
          <Figure
            label="Steps to the first"
            value={answer.expected_steps === null ? "Never" : fixed(answer.expected_steps, 1)}
          />
        </div>
        <div class="pair">
          <Histogram
            label="Number of encounters"
            columns={counts.slice(counts.findIndex(isLikely), counts.findLastIndex(isLikely) + 1)}
          />
          <Curve label="Chance of one by then" unit="Step" chances={running(answer.first, any)} />
        </div>
        <Notes notes={answer.notes} />
      </Card>
      {species.length > 0 && (
        <div class="pair">
          <Card title="Met during the walk" aside={<small>At least once</small>}>
            <Bars label="Met" bars={species.map(([id, met]) => barOf(id, met, met.chance))} />
          </Card>
          <Card title="What comes first" aside={<small>If the walk brings any</small>}>
            <Bars label="First" bars={species.map(([id, met]) => barOf(id, met, met.first))} />
          </Card>
        </div>
      )}
      <Working>
        {answer.working?.map((working, index) => (
          <Stretch key={index} name={answer.route[index]?.name} working={working} />
        ))}
      </Working>
    </>
  );
}

function Stretch({ name, working }: { name: string | undefined; working: StretchWorking }) {
  const { modifiers, checks, slots } = working;
  return (
    <>
      <h3>{name}</h3>
      <Table
        head={["Modifier", "#Cooldown", "#Early pass", "#Roll below"]}
        rows={modifiers.map(({ cause, cooldown, early_pass, roll }) => [cause, cooldown, early_pass, roll])}
      />
      <Table
        head={["Check", "Passes if", "When", "#Chance"]}
        rows={checks.map((check) => [
          title(check.purpose),
          `draw mod ${check.modulus} < ${check.below}`,
          check.when,
          percent(check.chance),
        ])}
      />
      <Table
        head={["Slot", "Pokémon", "#Levels", "#Chance"]}
        rows={slots.map((slot, index) => [
          index + 1,
          slot.name,
          span(slot.min_level, slot.max_level),
          percent(slot.chance),
        ])}
      />
    </>
  );
}
