import type { SafariAnswer } from "../../generated/answer";
import { dex, nameIn } from "../engine/dex";
import { useAnswer } from "../engine/useAnswer";
import { gameName, isHoenn } from "../state/games";
import { form, game } from "../state/store";
import { Combobox } from "../ui/Combobox";
import { binder, NumberField, Select } from "../ui/fields";
import { Card, Fields, Figure, Question, Steps, Table, Working } from "../ui/layout";
import { named, percent, title } from "../ui/words";

const COLOURS: Record<string, string> = {
  ball: "water",
  bait: "grass",
  rock: "fire",
  pokeblock: "grass",
  "go-near": "fire",
};

export function Safari() {
  const [target, setTarget] = form("safari");
  const { species, balls, pokeblocks, reaction } = target;
  const isInHoenn = isHoenn(game.value);
  const blocks = isInHoenn && { pokeblocks, reaction };
  const asking = useAnswer(
    species === undefined ? undefined : { op: "safari", game: game.value, species, balls, ...blocks, explain: true },
  );
  const areas = useAnswer({ op: "areas", game: game.value, query: "safari zone" }).answered?.answer.areas ?? [];
  const residents = new Set(
    areas.flatMap(({ tables }) => tables.flatMap((table) => table.species.map(({ species }) => species))),
  );
  const options = [
    ...dex.species
      .filter(({ id }) => residents.has(id))
      .map((entry) => ({ ...entry, heading: `In ${gameName(game.value)}'s Safari Zone` })),
    ...dex.species.filter(({ id }) => !residents.has(id)).map((entry) => ({ ...entry, heading: "Any other" })),
  ];
  const bind = binder(target, setTarget);
  const fields = (
    <Card title="The wild Pokémon">
      <div class="lead-field">
        <Combobox label="Pokémon" options={options} {...bind("species")} />
        <NumberField label="Balls left" min={1} max={30} placeholder="30" {...bind("balls")} />
      </div>
      {isInHoenn && (
        <Fields>
          <NumberField label="Pokéblocks" max={40} placeholder="0" {...bind("pokeblocks")} />
          <Select
            label="It takes them"
            blank="Not known"
            options={named("curious", "enthralled", "ignored")}
            {...bind("reaction")}
          />
        </Fields>
      )}
    </Card>
  );
  return (
    <Question
      title="Safari Zone"
      about={`The best mix of ${isInHoenn ? "ball, Pokéblock and going near" : "ball, bait and rock"} for the balls in hand.`}
      asking={asking}
      form={fields}
      idle="Pick a Pokémon."
    >
      {(answer) => <Plan answer={answer} isInHoenn={isInHoenn} />}
    </Question>
  );
}

function Plan({ answer, isInHoenn }: { answer: SafariAnswer; isInHoenn: boolean }) {
  const [first, ...later] = answer.plan;
  return (
    <>
      <Card title={`Catching ${nameIn(dex.species, answer.species)}`}>
        <div class="figures">
          <Figure label="By this plan" value={percent(answer.chance)} />
          <Figure label="With balls alone" value={percent(answer.balls_only_chance)} />
        </div>
        <h3>Throw, in order</h3>
        <Throws throws={first?.throws ?? []} />
        {later.length > 0 && (
          <details class="more">
            <summary>
              {isInHoenn
                ? "Then go on by how it took the Pokéblock"
                : "Whenever it is watching again, start over from the balls left"}
            </summary>
            <Table
              head={[isInHoenn ? "It was" : "Balls", "Throw", "#Catch factor", "#Chance"]}
              rows={later.map(({ balls, throws, catch_factor, reaction, chance }) => [
                reaction ? title(reaction) : balls,
                <Throws throws={throws} />,
                catch_factor,
                percent(chance),
              ])}
            />
          </details>
        )}
      </Card>
      <Working>
        <Table
          head={["Mood", "#Catch factor", "#A ball holds", "#It flees"]}
          rows={
            answer.moods?.map((mood) => [
              title(mood.mood),
              mood.catch_factor,
              percent(mood.catch_chance),
              percent(mood.flee_chance),
            ]) ?? []
          }
        />
        <Steps name="A ball on the first turn" steps={answer.working} />
        <small>
          A player who could read {isInHoenn ? "its nature" : "how long each mood will last"} would reach{" "}
          {percent(answer.ceiling)}.
        </small>
      </Working>
    </>
  );
}

function Throws({ throws }: { throws: string[] }) {
  const starts = throws.flatMap((thrown, index) => (thrown === throws[index - 1] ? [] : [index]));
  return (
    <ol class="throws">
      {starts.map((start, run) => {
        const [thrown = "", times] = [throws[start], (starts[run + 1] ?? throws.length) - start];
        return (
          <li key={start} class="type" data-type={COLOURS[thrown]}>
            {title(thrown).replace("Poke", "Poké")}
            {times > 1 && ` ×${times}`}
          </li>
        );
      })}
    </ol>
  );
}
