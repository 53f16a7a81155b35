import type { Other, Pair, Strike } from "../../generated/answer";
import { dex, nameIn, nameOf } from "../engine/dex";
import type { Pokemon } from "../engine/types";
import { Bars } from "../ui/charts";
import { MoveName } from "../ui/pokemon";
import { span, title } from "../ui/words";

export function isHarmful({ crit_range }: Strike): boolean {
  return crit_range.some(Boolean);
}

/** What a plain hit deals, or nothing for a move that deals no damage. */
function damageOf(strike: Strike): string | undefined {
  const [least = 0, most = 0] = strike.range;
  return isHarmful(strike) ? `${span(least, most)} HP` : undefined;
}

/** What the AI will pick this turn, likeliest first. */
export function FoeChoice({ pair, foes }: { pair: Pair; foes: Pokemon[] }) {
  const describe = ({ action, slot, item }: Other) =>
    slot ? `Switch to ${nameOf(foes[slot - 1])}` : item ? `Use ${nameIn(dex.items, item)}` : title(action);
  const choices = [
    ...pair.foe_moves.map((threat) => ({
      label: <MoveName id={threat.move} />,
      note: damageOf(threat),
      type: threat.type,
      chance: threat.chance,
    })),
    ...pair.foe_others.map((other) => ({ label: describe(other), chance: other.chance })),
  ].sort((one, other) => other.chance - one.chance);
  return (
    <div class="stack forecast">
      <h3>What {nameOf(foes[pair.foe_slot - 1])} will pick</h3>
      <Bars label="The foe's choice" bars={choices} />
    </div>
  );
}
