import { dex, nameIn } from "../../engine/dex";
import type { Pokemon } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import type { Combatant, Forms } from "../../state/forms";
import { isSame } from "../../state/format";
import { form, team } from "../../state/store";
import { Badges } from "../../team/Badges";
import { owned, ownedName, PLAYER, pokemonMenu, usualBadges } from "../../team/owners";
import { Combobox } from "../../ui/Combobox";
import { binder, Check, NumberField, Segments, Select, StageField, TextField, Toggles } from "../../ui/fields";
import { Card, Fields, More, Question } from "../../ui/layout";
import { count, named, signed, title } from "../../ui/words";
import { Orders } from "./Orders";

const RULES = [{ id: "firered", name: "FireRed" }, ...named("emerald", "ruby", "modern")];
const SIDES = [
  { id: "player", name: "Yours" },
  { id: "foe", name: "The foe's" },
];
const ACTIONS = [
  { id: "switch", name: "Switch" },
  { id: "item", name: "Bag item" },
];
/** Its place in a list of stats. */
const SPEED = 5;
const PLACES = ["Your Pokémon", "The foe's", "Your second", "The foe's second"];

/** Badges that are not set by hand follow the save, or the trainer. */
export function settledOrder(): Forms["order"] {
  const [turn] = form("order");
  const present = turn.combatants.slice(0, turn.double ? 4 : 2);
  return { ...turn, badges: turn.badges ?? usualBadges(present.map(({ owner }) => owner)) };
}

export function Order() {
  const [turn, setTurn] = form("order");
  const { rules, combatants, badges, compare, turns, double, field } = settledOrder();
  const isModern = rules === "modern";
  const present = combatants.slice(0, double ? 4 : 2);
  const asking = useAnswer({
    op: "order",
    ...{
      rules,
      compare,
      turns,
      combatants: present.map((each) => ({ ...each, owner: undefined })),
      explain: true,
      outspeed: 0,
    },
    field: isModern ? field : { weather: field.weather },
    badges: isModern && !compare ? undefined : badges,
  });
  const bind = binder(turn, setTurn);
  const bindField = binder(field, bind("field").onChange, "field");
  const conditions = isModern
    ? [field.trick_room && "Trick Room", field.tailwind?.length && "Tailwind", field.swamp?.length && "Swamp"]
    : [badges?.length && count(badges.length, "badge")];

  const fields = (
    <>
      <Card>
        <Segments label="Rules" options={RULES} {...bind("rules")} />
        <Fields>
          <Check label="Double battle" {...bind("double")} />
          <Check label={isModern ? "Compare FireRed" : "Compare modern"} {...bind("compare")} />
        </Fields>
        <More label="Field" set={[field.weather && title(field.weather), ...conditions, turns && count(turns, "turn")]}>
          <Fields>
            <Select
              label="Weather"
              blank="Clear"
              options={named("rain", "sun", "sandstorm", "hail")}
              {...bindField("weather")}
            />
            <NumberField label="Turns" min={1} max={20} placeholder="1" {...bind("turns")} />
            {isModern ? (
              <>
                <Toggles label="Tailwind" options={SIDES} {...bindField("tailwind")} />
                <Toggles label="Swamp" options={SIDES} {...bindField("swamp")} />
                <Check label="Trick Room" {...bindField("trick_room")} />
              </>
            ) : (
              <Badges {...bind("badges")} value={badges} />
            )}
          </Fields>
        </More>
      </Card>
      {present.map((combatant, index) => (
        <Card key={index} title={PLACES[index]}>
          <CombatantFields
            {...{ combatant, isModern }}
            path={`combatants[${index + 1}]`}
            onChange={(changed) => setTurn({ ...turn, combatants: combatants.with(index, changed) })}
          />
        </Card>
      ))}
    </>
  );
  return (
    <Question
      title="Turn order"
      about="Who acts first, by Generation 3's rules or the modern ones."
      asking={asking}
      form={fields}
    >
      {(answer) => <Orders answer={answer} />}
    </Question>
  );
}

/** What decides a Pokémon's Speed. */
function buildOf({ species, level, nature, ivs, evs }: Pokemon): Combatant {
  return {
    species: species ?? undefined,
    level: level ?? undefined,
    nature: nature ?? undefined,
    iv: ivs?.[SPEED],
    ev: evs?.[SPEED],
  };
}

function combatantOf(pokemon: Pokemon, owner: string): Combatant {
  const { item, ability, status, stats } = pokemon;
  // A save's stats lag behind its EVs until the next level.
  const speed = owner === PLAYER && team.value?.badges ? stats?.[SPEED] : undefined;
  return {
    ...buildOf(pokemon),
    owner,
    speed,
    item: item ?? undefined,
    ability: ability ?? undefined,
    status: status ?? undefined,
  };
}

interface CombatantProps {
  combatant: Combatant;
  isModern: boolean;
  path: string;
  onChange: (combatant: Combatant) => void;
}

function CombatantFields({ combatant, isModern, path, onChange }: CombatantProps) {
  const bind = binder(combatant, onChange, path);
  const lists = isModern ? dex.modern : { ...dex, items: dex.items.filter(({ held }) => held) };
  const { speed, nature, iv, ev, stage, ability, status, hp, action, item_used, turns_on_field } = combatant;
  const set = [
    ...[nature, ability, status, action].map((id) => id && nameIn(ACTIONS, id)),
    speed !== undefined && `Speed ${speed}`,
    iv !== undefined && `IV ${iv}`,
    ev && `${ev} EVs`,
    stage && signed(stage),
    hp && `HP ${hp}`,
    item_used && "Item used",
    turns_on_field && `${count(turns_on_field, "turn")} out`,
  ];
  const { species, level, move, owner } = combatant;
  const name = ownedName(owner, (member) => isSame(buildOf(member), { species, level, nature, iv, ev }));
  const pick = (id: string | undefined) => {
    const whole = owned(id);
    if (whole) onChange({ ...combatantOf(whole.pokemon, whole.owner), move });
    else onChange(owner ? { species: id, level, move } : { ...combatant, species: id });
  };
  const train = binder(combatant, (changed) => onChange(owner ? { ...changed, speed: undefined } : changed), path);
  return (
    <>
      <div class="lead-field">
        <Combobox
          label="Species"
          options={pokemonMenu(lists.species)}
          shown={name}
          {...bind("species")}
          onChange={pick}
        />
        <NumberField label="Level" min={1} max={100} placeholder="100" {...train("level")} />
      </div>
      <Fields>
        <Combobox label="Move" placeholder="Any plain one" options={lists.moves} {...bind("move")} />
        <Combobox label="Held item" placeholder="None" options={lists.items} {...bind("item")} />
      </Fields>
      <More set={set}>
        <Fields columns={3}>
          <Select label="Nature" blank="Neutral" options={dex.natures} {...train("nature")} />
          <NumberField label="Speed IV" max={31} placeholder="31" {...train("iv")} />
          <NumberField label="Speed EVs" max={255} placeholder="0" {...train("ev")} />
          <NumberField label="Or the stat" min={1} max={999} {...bind("speed")} />
          <StageField label="Stage" {...bind("stage")} />
          <Select label="Status" blank="None" options={dex.statuses} {...bind("status")} />
          <Combobox wide label="Ability" placeholder="Its first" options={lists.abilities} {...bind("ability")} />
          <Select
            label="Action"
            blank="Move"
            options={ACTIONS}
            {...bind("action")}
            onChange={(action) => onChange({ ...combatant, action, move: undefined })}
          />
          <TextField
            label="HP left"
            placeholder="1/4"
            {...bind("hp")}
            onChange={(hp) => onChange({ ...combatant, hp: hp || undefined })}
          />
          <NumberField label="Turns out" placeholder="0" {...bind("turns_on_field")} />
          <Check wide label="Its item is used up" {...bind("item_used")} />
        </Fields>
      </More>
    </>
  );
}
