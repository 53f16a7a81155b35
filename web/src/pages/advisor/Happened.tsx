import { useState } from "preact/hooks";

import { type Battle, trainerOf } from "../../battle/terms";
import { dex, nameIn } from "../../engine/dex";
import type { AnswerOf, EntryOf, RequestOf } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import type { Standing, Step } from "../../state/forms";
import { Faults } from "../../ui/faults";
import { Result } from "../../ui/layout";
import { HpBar, Status } from "../../ui/pokemon";
import { estimate, span } from "../../ui/words";
import { outOf, SIDES, told } from "./Board";
import { draftOf } from "./draft";
import { startOf, steadied } from "./leeway";
import { type Sight, Sighting } from "./Sighting";

const FIRST_OUTCOMES = 3;
const MOST_OUTCOMES = 200;
const OTHER_ACTIONS = [
  { id: "switch", name: "A switch" },
  { id: "none", name: "Nothing" },
];

interface Props {
  /** There is none until it is known what was pressed. */
  request: RequestOf<"turn"> | undefined;
  battle: Battle;
  now: Step;
  onNext: (step: Step) => void;
}

/** What the turn could have been, narrowed down by what the player saw. */
export function Happened({ request, battle, now, onNext }: Props) {
  const [draft, edit] = draftOf(now);
  const [limit, setLimit] = useState(FIRST_OUTCOMES);
  const sights = (side: (typeof SIDES)[number]) =>
    outOf(now[side]).map((_, index): Sight => draft[side]?.[index] ?? {});
  const seen = { player: sights("player"), foe: sights("foe") };
  const start = startOf(now, seen.foe[0]?.hp_share !== undefined);
  const asking = useAnswer(request && { ...request, ...start, seen, limit, grouped: true });
  const actionsOf = ({ moves }: Standing) => [
    ...[...new Set(moves)].map((id) => ({ id, name: nameIn(dex.moves, id) })),
    ...[...new Set(trainerOf(battle)?.items)].map((id) => ({ id, name: nameIn(dex.items, id) })),
    ...OTHER_ACTIONS,
  ];

  return (
    <Faults fault={asking.fault}>
      <div class="pair sightings">
        {SIDES.toReversed().flatMap((side) =>
          outOf(now[side]).map(
            (member, index) =>
              member.hp > 0 && (
                <Sighting
                  key={member.spot}
                  member={member}
                  actions={side === "foe" ? actionsOf(member) : undefined}
                  path={`seen.${side}[${index + 1}]`}
                  sight={seen[side][index] ?? {}}
                  onChange={(sight) => edit({ [side]: seen[side].with(index, sight) })}
                />
              ),
          ),
        )}
      </div>
      <div class="row prompt">
        <h3>Pick what happened</h3>
        {(draft.player ?? draft.foe) && (
          <button class="quiet" onClick={() => edit({ player: undefined, foe: undefined })}>
            Clear
          </button>
        )}
      </div>
      {request && (
        <Result asking={asking}>
          {({ outcomes, more, exact }) => (
            <>
              <div class="outcomes" role="group" aria-label="Outcomes">
                {outcomes
                  .map((next) => steadied(now, next))
                  .map((next, index, [likeliest = next]) => (
                    <Outcome
                      key={index}
                      next={next}
                      likeliest={likeliest}
                      isSampled={!exact}
                      onClick={() => onNext(next)}
                    />
                  ))}
              </div>
              {outcomes.length === 0 && (
                <p class="notes">No turn fits all of that. Check what you marked, or correct how it stands below.</p>
              )}
              {!exact && (
                <small>
                  These are a sample, and a rare turn may be missing. Say more of what you saw to bring it in.
                </small>
              )}
              {more > 0 && limit < MOST_OUTCOMES && (
                <button onClick={() => setLimit(MOST_OUTCOMES)}>Show rarer ones</button>
              )}
            </>
          )}
        </Result>
      )}
    </Faults>
  );
}

type Next = EntryOf<AnswerOf<"turn">["outcomes"]>;

interface OutcomeProps {
  next: Next;
  likeliest: Next;
  isSampled: boolean;
  onClick: () => void;
}

/** What sets it apart from the likeliest outcome is in bold. */
function Outcome({ next, likeliest, isSampled, onClick }: OutcomeProps) {
  const [lines, usual] = [told(next.log), told(likeliest.log)];
  return (
    <button onClick={onClick}>
      <b>{estimate(next.chance, isSampled)}</b>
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
