import { useState } from "preact/hooks";

import type { Sight } from "../../../generated/request";
import { dex, nameIn } from "../../engine/dex";
import type { AnswerOf, EntryOf, RequestOf } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import type { Step } from "../../state/forms";
import { Faults } from "../../ui/faults";
import { binder, NumberField, Select } from "../../ui/fields";
import { Card, Fields, Result } from "../../ui/layout";
import { HpBar, Status } from "../../ui/pokemon";
import { percent, span } from "../../ui/words";
import { outOf, SIDES, told } from "./Board";

const FIRST_OUTCOMES = 6;
const MOST_OUTCOMES = 200;
const MOST_LEEWAY = 50;
const OTHER_ACTIONS = [
  { id: "switch", name: "A switch" },
  { id: "none", name: "Nothing" },
];

interface Props {
  request: RequestOf<"turn">;
  now: Step;
  onNext: (step: Step) => void;
}

/** A foe's HP is only read off a bar, so the next turn must allow for all that it could have been. */
function leewayOf({ foe }: Step): number {
  const [only, partner] = outOf(foe);
  // In doubles that would multiply too many outcomes.
  return only && !partner
    ? Math.min(Math.max(0, ...only.hp_range.map((hp) => Math.abs(hp - only.hp))), MOST_LEEWAY)
    : 0;
}

/** What the turn could have been, narrowed down by what the player saw. */
export function Happened({ request, now, onNext }: Props) {
  const [own, foes] = [outOf(now.player), outOf(now.foe)];
  const blank = () => ({ player: own.map((): Sight => ({})), foe: foes.map((): Sight => ({})) });
  const [seen, setSeen] = useState(blank);
  const [limit, setLimit] = useState(FIRST_OUTCOMES);
  const asking = useAnswer({ ...request, seen, limit, grouped: true, leeway: leewayOf(now) });
  const sight = (side: (typeof SIDES)[number], index: number) =>
    binder(
      seen[side][index] ?? {},
      (changed) => setSeen({ ...seen, [side]: seen[side].with(index, changed) }),
      `seen.${side}[${index + 1}]`,
    );
  const items = dex.trainers.find(({ id }) => id === request.trainer)?.items ?? [];

  return (
    <Faults fault={asking.fault}>
      <Card title="What happened?" aside={<small>Narrow it down, then pick one</small>}>
        <Fields columns={3}>
          {foes.map((foe, index) => {
            const share = sight("foe", index)("hp_share");
            const actions = [
              ...foe.moves.map((id) => ({ id, name: nameIn(dex.moves, id) })),
              ...[...new Set(items)].map((id) => ({ id, name: nameIn(dex.items, id) })),
              ...OTHER_ACTIONS,
            ];
            return [
              <Select
                key="action"
                label={`${foe.name} used`}
                blank="Anything"
                options={actions}
                {...sight("foe", index)("action")}
              />,
              <NumberField
                key="bar"
                label="Its bar now, %"
                max={100}
                path={share.path}
                value={typeof share.value === "number" ? Math.round(share.value * 100) : undefined}
                onChange={(bar) => share.onChange(bar === undefined ? undefined : bar / 100)}
              />,
              own[index] && (
                <NumberField
                  key="hp"
                  label={own.length > 1 ? `Your ${index === 0 ? "left" : "right"} HP` : "Your HP now"}
                  {...sight("player", index)("hp")}
                />
              ),
            ];
          })}
          {own.length > foes.length && <NumberField label="Your right HP" {...sight("player", 1)("hp")} />}
        </Fields>
        <Result asking={asking}>
          {({ outcomes, more, unexamined }) => (
            <>
              <div class="outcomes" role="group" aria-label="Outcomes">
                {outcomes.map((next, index) => (
                  <Outcome key={index} next={next} likeliest={outcomes[0] ?? next} onClick={() => onNext(next)} />
                ))}
              </div>
              {outcomes.length === 0 && (
                <p class="notes">No turn fits all of that. Check the figures, or correct the HP above.</p>
              )}
              {unexamined > 0 && (
                <small>
                  Rare turns, {percent(unexamined)} in all, are left out. Say more of what you saw to bring them in.
                </small>
              )}
              {more > 0 && limit < MOST_OUTCOMES && (
                <button onClick={() => setLimit(MOST_OUTCOMES)}>Show rarer ones</button>
              )}
            </>
          )}
        </Result>
      </Card>
    </Faults>
  );
}

type Next = EntryOf<AnswerOf<"turn">["outcomes"]>;

/** What sets it apart from the likeliest outcome is in bold. */
function Outcome({ next, likeliest, onClick }: { next: Next; likeliest: Next; onClick: () => void }) {
  const [lines, usual] = [told(next.log), told(likeliest.log)];
  return (
    <button onClick={onClick}>
      <b>{percent(next.chance)}</b>
      <span>
        {lines.map((line, index) => (usual.includes(line) ? `${line} ` : <b key={index}>{line} </b>))}
        {lines.length === 0 && "Go on to the next choice."}
      </span>
      <span class="after">
        {SIDES.flatMap((side) => outOf(next[side])).map(
          ({ spot, name, hp, max_hp, status, hp_range: [least = 0, most = 0] }) => (
            <small key={spot}>
              <bdi>{name}</bdi> {span(least, most)} <Status id={status} />
              <HpBar hp={hp} most={max_hp} />
            </small>
          ),
        )}
      </span>
    </button>
  );
}
