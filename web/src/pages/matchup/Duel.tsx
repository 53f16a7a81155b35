import { Fragment } from "preact";

import type { Pair, Strike } from "../../../generated/answer";
import { FoeChoice, isHarmful } from "../../battle/FoeChoice";
import { StrikeWorking } from "../../battle/StrikeWorking";
import { dex, nameIn, nameOf } from "../../engine/dex";
import type { Pokemon } from "../../engine/types";
import { Card, Working } from "../../ui/layout";
import { MoveName } from "../../ui/pokemon";
import { estimate, percent, sentence, span } from "../../ui/words";

/** A range of damage as a share of full HP, rounded down so that 100% is a knock-out. */
export function shareOf([least = 0, most = 0]: number[], target: Pokemon | undefined): string {
  const share = (damage: number) => Math.floor((100 * damage) / (target?.stats?.[0] ?? 1));
  if (share(least) >= 100) return "100%+";
  return most === 0 ? "–" : `${span(share(least), share(most))}%`;
}

/** One of the player's against one of the foe's. */
export function Duel({ pair, player, foes }: { pair: Pair; player: Pokemon[]; foes: Pokemon[] }) {
  const [own, foe] = [player[pair.slot - 1], foes[pair.foe_slot - 1]];
  const incoming = (move: Pair["moves"][number]) =>
    move.next
      .map(({ slot, chance }) => `${nameOf(foes[slot - 1])}${chance < 1 ? ` ${percent(chance)}` : ""}`)
      .join(" or ");

  return (
    <>
      <Card
        title={`${nameOf(own)} against ${nameOf(foe)}`}
        aside={
          <small>
            Speed {pair.speed} against {pair.foe_speed}
          </small>
        }
      >
        <FoeChoice pair={pair} foes={foes} />
        <div class="pair duel">
          <div class="stack">
            <h3>Its moves on {nameOf(own)}</h3>
            {pair.foe_moves.map((move, index) => (
              <Hit key={index} strike={move} target={own} />
            ))}
          </div>
          <div class="stack">
            <h3>Your moves on {nameOf(foe)}</h3>
            {pair.moves.map((move, index) => (
              <Hit key={index} strike={move} target={foe} next={incoming(move)} />
            ))}
          </div>
        </div>
        <small>Each bar is the target's HP. Solid is the least damage, then the most, then a critical hit.</small>
      </Card>
      <Working>
        {[...pair.foe_moves, ...pair.moves].filter(isHarmful).map((strike, index) => (
          <Fragment key={index}>
            <h3>
              {nameOf("next" in strike ? own : foe)}'s {nameIn(dex.moves, strike.move)}
            </h3>
            <StrikeWorking strike={strike} />
          </Fragment>
        ))}
      </Working>
    </>
  );
}

function Hit({
  strike,
  target,
  next,
}: {
  strike: Strike & { ko_chance: number; margin?: number | null };
  target: Pokemon | undefined;
  next?: string;
}) {
  const { move, type, range, crit_range, hit_chance, ko_chance, margin } = strike;
  const [least = 0, most = 0] = range;
  const width = (damage = 0) => ({ width: `${Math.min((100 * damage) / (target?.hp ?? 1), 100)}%` });
  const facts = [
    isHarmful(strike) && `Critical ${span(crit_range[0] ?? 0, crit_range[1] ?? 0)}`,
    strike.why_not && sentence(strike.why_not),
    hit_chance < 1 && `Hits ${percent(hit_chance)}`,
    ko_chance > 0 && `Knock-out ${estimate(ko_chance, Boolean(margin))}`,
    next && `Then comes ${next}`,
  ];
  return (
    <div class="hit" data-type={type} role="group" aria-label={nameIn(dex.moves, move)}>
      <MoveName id={move} />
      {isHarmful(strike) ? (
        <>
          <b>
            {span(least, most)} <small>{shareOf(range, target)}</small>
          </b>
          <span class="track">
            <span style={width(crit_range[1])} />
            <span style={width(most)} />
            <span style={width(least)} />
          </span>
        </>
      ) : (
        <small>No damage</small>
      )}
      <small class="facts">{facts.filter(Boolean).join(" · ")}</small>
    </div>
  );
}
