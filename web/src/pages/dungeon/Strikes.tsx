import { Fragment } from "preact";

import type { DungeonHitAnswer, Roll } from "../../../generated/answer";
import { Card, Figure, Notes, Table, toneOf, Working } from "../../ui/layout";
import { percent, ratio, title } from "../../ui/words";

export function Strikes({ answer, labels }: { answer: DungeonHitAnswer; labels: string[] }) {
  const strikes = [answer, ...answer.next_strikes];
  const name = (who: string) => labels[answer.pokemon.findIndex((occupant) => occupant.who === who)] ?? who;
  // The answer tells two of a species apart by their ids, and the room by their numbers.
  const longestFirst = answer.pokemon.toSorted((one, other) => other.name.length - one.name.length);
  const told = (text: string) => longestFirst.reduce((text, each) => text.replaceAll(each.name, name(each.who)), text);
  const roll = (roll: Roll | null) => (roll ? percent(ratio(roll.chance)) : "–");
  const figure = (label: string, fraction: string) => (
    <Figure label={label} value={percent(ratio(fraction))} tone={toneOf(ratio(fraction))} />
  );
  return (
    <>
      <Card title={answer.move_name} aside={<small>Range: {title(answer.range)}</small>}>
        <div class="figures">
          {figure(strikes.length > 1 ? "Lands on all" : "Lands", answer.lands_on_all)}
          {strikes.length > 1 && figure("Lands on any", answer.lands_on_any)}
        </div>
        <Table
          head={["Target", "#First roll", "#Second roll", "#Lands"]}
          rows={strikes.map(({ target, defender, first_roll, second_roll, lands }) => [
            target === defender ? name(target) : `${name(target)} → ${name(defender)}`,
            roll(first_roll),
            roll(second_roll),
            <b>{percent(ratio(lands))}</b>,
          ])}
        />
        <Notes notes={strikes.flatMap(({ notes }) => notes).map(told)} />
      </Card>
      <Working>
        {strikes.map(({ target, working }, index) => (
          <Fragment key={index}>
            <h3>At {name(target)}</h3>
            <Table
              head={["Step", "What happens"]}
              rows={working?.map(({ step, text }) => [title(step), told(text)]) ?? []}
            />
          </Fragment>
        ))}
      </Working>
    </>
  );
}
