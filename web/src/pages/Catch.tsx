import type { CatchAnswer } from "../../generated/answer";
import { dex, nameIn } from "../engine/dex";
import { useAnswer } from "../engine/useAnswer";
import { isHoenn } from "../state/games";
import { form, game } from "../state/store";
import { Bars, Histogram } from "../ui/charts";
import { Combobox } from "../ui/Combobox";
import { binder, Check, NumberField, Select, Slider } from "../ui/fields";
import { Card, Fields, Figure, More, Notes, Question, Steps, Working } from "../ui/layout";
import { count, named, percent, title } from "../ui/words";

/** The chances that `needed` counts throws for. */
const SURENESS = ["50%", "90%", "99%"];

export function Catch() {
  const [target, setTarget] = form("catch");
  const isInHoenn = isHoenn(game.value);
  const { underwater, ...asked } = target;
  const { species, level, hp, hp_percent, max_hp, turns_passed, owned, kind } = target;
  const isWhole = species !== undefined && level !== undefined;
  const isSafari = kind === "safari";
  const asking = useAnswer(
    isWhole
      ? {
          op: "catch",
          ...{ ...asked, species, level, game: game.value, explain: true },
          terrain: isInHoenn && underwater ? "underwater" : undefined,
          hp_percent: hp === undefined ? hp_percent : undefined,
          ball: isSafari ? undefined : target.ball,
        }
      : undefined,
  );
  const bind = binder(target, setTarget);
  const set = [
    hp !== undefined && `${hp} HP`,
    max_hp && `of ${max_hp}`,
    turns_passed && count(turns_passed, "turn"),
    owned && "Caught before",
    kind && title(kind),
    isInHoenn && underwater && "Underwater",
  ];

  const fields = (
    <Card title="The wild Pokémon">
      <div class="lead-field">
        <Combobox label="Pokémon" options={dex.species} {...bind("species")} />
        <NumberField label="Level" min={1} max={100} {...bind("level")} />
      </div>
      {!isSafari && (
        <Slider
          label={hp === undefined ? `HP left: ${hp_percent ?? 100}%` : `HP left: ${hp}`}
          min={1}
          max={100}
          {...bind("hp_percent")}
          onChange={(hp_percent) => setTarget({ ...target, hp_percent, hp: undefined })}
        />
      )}
      {!isSafari && (
        <Fields>
          <Select label="Status" blank="None" options={dex.statuses} {...bind("status")} />
          <Select label="Ball" options={dex.items.filter(({ ball }) => ball)} {...bind("ball")} />
        </Fields>
      )}
      <More set={set}>
        <Fields>
          <NumberField label="Exact HP" min={1} {...bind("hp")} />
          <NumberField label="Its full HP" min={1} max={999} {...bind("max_hp")} />
          <NumberField label="Turns so far" max={255} placeholder="0" {...bind("turns_passed")} />
          <Select
            label="Battle"
            blank="Wild"
            options={named(...(isInHoenn ? [] : ["ghost", "ghost-unveiled"]), "safari")}
            {...bind("kind")}
          />
          <Check wide label="I have caught one before" {...bind("owned")} />
          {isInHoenn && <Check wide label="Underwater" {...bind("underwater")} />}
        </Fields>
      </More>
    </Card>
  );
  return (
    <Question
      title="Catch"
      about="The chance that a ball holds, and how many to bring."
      asking={asking}
      form={fields}
      idle="Give a Pokémon and its level."
    >
      {(answer) => <Throw answer={answer} />}
    </Question>
  );
}

function Throw({ answer }: { answer: CatchAnswer }) {
  const { species, ball, chance, needed, shakes, balls, working } = answer;
  return (
    <>
      <Card
        title={`${nameIn(dex.items, ball)} at ${nameIn(dex.species, species)}`}
        aside={
          <small>
            {answer.hp} of {answer.max_hp} HP
          </small>
        }
      >
        <div class="figures">
          <Figure label="One throw" value={percent(chance)} />
          {needed?.map((throws, index) => (
            <Figure key={index} label={`Balls for ${SURENESS[index] ?? ""}`} value={throws.toLocaleString("en")} />
          ))}
        </div>
        <Notes notes={answer.notes} />
        <Histogram
          label="How one throw ends"
          columns={[
            ...shakes.map((chance, number) => ({ label: count(number, "shake"), chance })),
            { label: "Caught", chance, tone: "good" },
          ]}
        />
      </Card>
      <Card title="Every ball">
        <Bars
          label="Balls"
          bars={balls.map((each) => ({
            label: nameIn(dex.items, each.ball),
            note: each.needed && `${each.needed[1] ?? ""} for 90%`,
            chance: each.chance,
            tone: each.ball === ball ? "good" : undefined,
          }))}
        />
      </Card>
      <Working>
        {working?.length ? <Steps name="Step" steps={working} /> : <p>The formula has no say in this throw.</p>}
      </Working>
    </>
  );
}
