import type { DamageAnswer, Strike } from "../../generated/answer";
import { StrikeWorking } from "../battle/StrikeWorking";
import { Unstated } from "../battle/Taken";
import { dex, nameIn, nameOf, written } from "../engine/dex";
import type { Pokemon } from "../engine/types";
import { useAnswer } from "../engine/useAnswer";
import type { Fighter, Forms } from "../state/forms";
import { form, game } from "../state/store";
import { Badges } from "../team/Badges";
import { PLAYER, usualBadges } from "../team/owners";
import { DetailFields, SpeciesFields, Stages, stageWords } from "../team/PokemonFields";
import { Bars, Histogram } from "../ui/charts";
import { Combobox, ManyOf } from "../ui/Combobox";
import { binder, Check, Segments, Select, Toggles } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Card, Fields, Figure, More, Notes, Question, Table, Working } from "../ui/layout";
import { MoveName, Types } from "../ui/pokemon";
import { count, estimate, fixed, named, percent, span, title } from "../ui/words";

const SIDES = [
  { id: "player", name: "Mine" },
  { id: "foe", name: "The foe's" },
];
const CONDITIONS = named(
  "charge",
  "curse",
  "defense-curl",
  "flash-fire",
  "foresight",
  "helping-hand",
  "leech-seed",
  "minimize",
  "mud-sport",
  "water-sport",
);

/** Badges that are not set by hand follow the save, or the trainer. */
export function settledDamage(): Forms["damage"] {
  const [strike] = form("damage");
  return { ...strike, badges: strike.badges ?? usualBadges([strike.attacker.owner, strike.defender.owner]) };
}

/** The attacker's side, as far as the two owners tell. Only the player's gets the badges' boosts. */
function sideOf({ attacker, defender, side }: Forms["damage"]): string {
  if (attacker.owner) return attacker.owner === PLAYER ? "player" : "foe";
  if (defender.owner) return defender.owner === PLAYER ? "foe" : "player";
  return side;
}

export function Damage() {
  const [strike, setStrike] = form("damage");
  const { side, move, attacker, defender, ...rest } = settledDamage();
  const other = side === "foe" ? "player" : "foe";
  const fighter = (given: Fighter, side: string) => ({ ...given, side, owner: undefined });
  const asking = useAnswer(
    move === undefined
      ? undefined
      : {
          op: "damage",
          game: game.value,
          ...rest,
          move,
          attacker: fighter(attacker, side),
          defender: fighter(defender, other),
          explain: true,
        },
  );
  const pick = (role: "attacker" | "defender") => (pokemon: Pokemon, owner: string | undefined) => {
    const picked = { ...strike, [role]: { ...pokemon, owner } };
    setStrike({ ...picked, side: sideOf(picked) });
  };
  const bind = binder(strike, setStrike);
  const moves = dex.moves.map(({ id, name, type }) => ({ id, name, types: [type] }));
  const known = attacker.moves ?? [];
  const menu = [
    ...moves.filter(({ id }) => known.includes(id)).map((entry) => ({ ...entry, heading: "Its moves" })),
    ...moves.filter(({ id }) => !known.includes(id)).map((entry) => ({ ...entry, heading: known[0] && "Any move" })),
  ];
  const swap = () =>
    setStrike({
      ...strike,
      attacker: defender,
      defender: attacker,
      side: other,
      move: defender.moves?.[0] ?? move,
      then: [],
    });

  const fields = (
    <>
      <Card
        title="Attacker"
        aside={
          <button class="quiet" onClick={swap}>
            <Icon name="swap" /> Swap
          </button>
        }
      >
        <SpeciesFields {...bind("attacker")} owner={attacker.owner} onPick={pick("attacker")} />
        <Combobox label="Move" options={menu} {...bind("move")} />
        <FighterFields {...bind("attacker")} />
      </Card>
      <Card title="Defender">
        <SpeciesFields {...bind("defender")} owner={defender.owner} onPick={pick("defender")} />
        <FighterFields {...bind("defender")} />
      </Card>
      <Card title="Battle">
        <Segments label="The attacker is" options={SIDES} {...bind("side")} />
        <Badges {...bind("badges")} value={rest.badges} />
        <More
          set={[
            rest.weather && title(rest.weather),
            rest.doubles && "Double battle",
            rest.then?.length && count(rest.then.length + 1, "move"),
          ]}
        >
          <Fields>
            <ManyOf canRepeat label="Later moves, in order" options={menu} {...bind("then")} />
            <Select
              wide
              label="Weather"
              blank="Clear"
              options={named("rain", "sun", "sandstorm", "hail")}
              {...bind("weather")}
            />
            <Check label="Double battle" {...bind("doubles")} />
          </Fields>
        </More>
      </Card>
    </>
  );
  return (
    <Question
      title="Damage"
      about="The real chance of a knock-out, with misses, critical hits, badges and berries."
      asking={asking}
      form={fields}
      idle="Pick a move."
    >
      {(answer, { move, then = [] }) => <Blow answer={answer} moves={[move, ...then]} />}
    </Question>
  );
}

function FighterFields(props: { value: Fighter; path: string; onChange: (fighter: Fighter) => void }) {
  const { stages, screens = [], conditions = [], focus_energy } = props.value;
  const bind = binder(props.value, props.onChange, props.path);
  const set = [...stageWords(stages), ...[...screens, ...conditions].map(title), focus_energy && "Focus Energy"];
  return (
    <DetailFields {...props} set={set}>
      <Stages {...bind("stages")} />
      <Toggles label="Screens on its side" options={named("reflect", "light-screen")} {...bind("screens")} />
      <ManyOf label="Conditions" options={CONDITIONS} {...bind("conditions")} />
      <Check label="Focus Energy" {...bind("focus_energy")} />
    </DetailFields>
  );
}

function whyNot({ move, why_not }: Strike): string | undefined {
  return why_not ? `${nameIn(dex.moves, move)} deals no damage: ${why_not}.` : undefined;
}

/** `moves` are used in order, and the last is repeated. */
function Blow({ answer, moves }: { answer: DamageAnswer; moves: string[] }) {
  const [attacker, defender] = written([answer.attacker, answer.defender]);
  const most = defender?.stats?.[0] ?? 1;
  const range = ([least = 0, greatest = 0]: number[]) => span(least, greatest);
  const share = (damage: number[]) => `${damage.map((each) => fixed((100 * each) / most, 1)).join("–")}% of ${most} HP`;
  const { extremes } = answer;
  const strikes = [answer, ...(answer.then ?? [])];
  return (
    <>
      <Card
        title={`${nameOf(attacker)}'s ${nameIn(dex.moves, answer.move)} on ${nameOf(defender)}`}
        aside={<Types types={[answer.type]} />}
      >
        <div class="figures">
          <Figure label="Damage" value={range(answer.range)} note={share(answer.range)} />
          <Figure label="Critical" value={range(answer.crit_range)} note={`${percent(answer.crit_chance)} of hits`} />
          <Figure label="Accuracy" value={percent(answer.hit_chance)} />
        </div>
        <Notes notes={strikes.flatMap((strike) => whyNot(strike) ?? [])} />
        {strikes.length > 1 && (
          <Table
            head={["In order", "#Damage", "#Critical", "#Accuracy"]}
            rows={strikes.map((strike) => [
              <MoveName id={strike.move} />,
              range(strike.range),
              range(strike.crit_range),
              percent(strike.hit_chance),
            ])}
          />
        )}
        <h3>Knock-out{!answer.exact && `, sampled within ±${percent(answer.margin)}`}</h3>
        <Bars
          label="Knock-out"
          bars={answer.ko_chance.map((chance, index) => ({
            label: `Within ${count(index + 1, "use")}`,
            note: moves.length > 1 && nameIn(dex.moves, moves[index] ?? moves.at(-1)),
            chance,
            figure: estimate(chance, !answer.exact),
            type: strikes[Math.min(index, strikes.length - 1)]?.type,
          }))}
        />
        <Unstated {...answer} />
      </Card>
      {extremes && (
        <Card title="Over what is not known">
          <Table
            head={["Case", "#Damage", "#HP", ...answer.ko_chance.map((_, index) => `#Within ${index + 1}`)]}
            rows={[extremes.least, extremes.most].map((bound, index) => [
              index === 0 ? "Least" : "Most",
              range(bound.range),
              bound.hp,
              ...bound.ko_chance.map(percent),
            ])}
          />
          {answer.thresholds && (
            <Table
              head={["What it turns on", "#Chance"]}
              rows={answer.thresholds.map(({ label, chance }) => [label, percent(chance)])}
            />
          )}
        </Card>
      )}
      <Card title="After one use">
        <Histogram
          label="HP lost. Red is a knock-out."
          columns={answer.histogram.map(({ damage, hp, chance }) => ({
            label: `${damage}`,
            chance,
            tone: hp === 0 ? "bad" : undefined,
          }))}
        />
      </Card>
      <Working>
        <StrikeWorking strike={answer} />
      </Working>
    </>
  );
}
