import type { FleeAnswer } from "../../generated/answer";
import { useAnswer } from "../engine/useAnswer";
import { isHoenn } from "../state/games";
import { form, game } from "../state/store";
import { DetailFields, SpeciesFields } from "../team/PokemonFields";
import { Bars } from "../ui/charts";
import { binder, Check, NumberField, Select } from "../ui/fields";
import { Card, Fields, Figure, Notes, Question, Steps, toneOf, Working } from "../ui/layout";
import { named, percent } from "../ui/words";

const REASONS: Record<string, string> = {
  speed: "Yours is at least as fast, so it always gets away.",
  "run-away": "Run Away always gets away.",
  "smoke-ball": "A Smoke Ball always gets away.",
  ghost: "You always get away from a ghost.",
  safari: "You always get away in the Safari Zone.",
  trapped: "Yours is trapped, and cannot try.",
  trainer: "There is no running from a trainer.",
};

export function Flee() {
  const [escape, setEscape] = form("flee");
  const asking = useAnswer({ op: "flee", game: game.value, ...escape, explain: true });
  const bind = binder(escape, setEscape);
  const fields = (
    <>
      <Card title="Your Pokémon">
        <SpeciesFields {...bind("runner")} />
        <DetailFields mayHaveEither {...bind("runner")} />
      </Card>
      <Card title="The wild Pokémon">
        <SpeciesFields {...bind("wild")} />
        <DetailFields mayHaveEither {...bind("wild")} />
      </Card>
      <Card title="Battle">
        <Fields>
          <NumberField label="Failed attempts" max={255} placeholder="0" {...bind("failed_attempts")} />
          <Select
            label="Kind"
            blank="Wild"
            options={named(...(isHoenn(game.value) ? [] : ["ghost"]), "safari")}
            {...bind("kind")}
          />
          <Check wide label="Held by Mean Look, Wrap or the like" {...bind("trapped")} />
        </Fields>
      </Card>
    </>
  );
  return (
    <Question title="Flee" about="The chance of getting away, now and on the next tries." asking={asking} form={fields}>
      {(answer) => <Escape answer={answer} />}
    </Question>
  );
}

function Escape({ answer }: { answer: FleeAnswer }) {
  const { chance, reason, speed, foe_speed, least_foe_speed, attempts, notes = [] } = answer;
  const why = REASONS[reason];
  return (
    <>
      <Card title="Running">
        <div class="figures">
          <Figure label="This attempt" value={percent(chance)} tone={toneOf(chance)} />
          <Figure label="Your Speed" value={`${speed}`} />
          <Figure label="Its Speed" value={least_foe_speed ? `${least_foe_speed}–${foe_speed}` : `${foe_speed}`} />
        </div>
        <Notes notes={why ? [why] : notes} />
        {attempts.length > 1 && (
          <>
            <h3>Away by</h3>
            <Bars
              label="Away by"
              bars={attempts.map((each) => ({
                label: `Attempt ${each.attempt}`,
                note: `${percent(each.chance)} alone`,
                chance: each.away_chance,
              }))}
            />
          </>
        )}
      </Card>
      <Working>
        {why ??
          attempts.map(({ attempt, working }) => <Steps key={attempt} name={`Attempt ${attempt}`} steps={working} />)}
      </Working>
    </>
  );
}
