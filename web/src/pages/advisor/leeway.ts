// A foe's HP is only read off a bar, so each turn must allow for all that it could have been.
import type { Standing, Step } from "../../state/forms";
import { outOf } from "./Board";

const MOST_LEEWAY = 50;

function leewayOf({ foe }: Step): number {
  const [only, partner] = outOf(foe);
  // In doubles that would multiply too many outcomes.
  return only && !partner
    ? Math.min(Math.max(0, ...only.hp_range.map((hp) => Math.abs(hp - only.hp))), MOST_LEEWAY)
    : 0;
}

function withFoeHp(situation: Step["situation"], hp: number[]): Step["situation"] {
  const party = situation.foe?.party?.map((member, slot) => ({ ...member, hp: hp[slot] }));
  return { ...situation, foe: { ...situation.foe, party } };
}

/**
 * Where a turn starts from. A leeway round the estimate keeps the next one unbiased, but a new reading of the bar must
 * be weighed against only what the HP can have been.
 */
export function startOf(now: Step, isBarRead: boolean): { situation: Step["situation"]; leeway: number } {
  const [{ situation }, [foe], leeway] = [now, outOf(now.foe), leewayOf(now)];
  if (!foe || !isBarRead || leeway === 0) return { situation, leeway };
  const [least = 0, most = 0] = foe.hp_range;
  const middle = Math.ceil((least + most) / 2);
  const hp = now.foe.map((member) => (member === foe ? middle : member.hp));
  return { situation: withFoeHp(situation, hp), leeway: Math.min(middle - least, MOST_LEEWAY) };
}

/** The leeway spreads evenly round the estimate. Where nothing touched a foe, what was known before still holds. */
export function steadied<S extends Step>(before: Step, after: S): S {
  const steady = (now: Standing, slot: number): Standing => {
    const was = before.foe[slot];
    if (!was || after.log.some((line) => line.startsWith(`Foe ${now.name}: `) && line.includes(" → "))) return now;
    const [[least = 0, most = 0], [from = 0, to = 0]] = [was.hp_range, now.hp_range];
    const overlap = [Math.max(least, from), Math.min(most, to)] as const;
    if (overlap[0] > overlap[1]) return now;
    // A reading of the bar can narrow that down, for one that had leeway.
    const [low, high] = was.spot && leewayOf(before) > 0 ? overlap : [least, most];
    return { ...now, hp: Math.max(low, Math.min(was.hp, high)), hp_range: [low, high] };
  };
  const foe = after.foe.map(steady);
  const hp = foe.map((member) => member.hp);
  return { ...after, foe, situation: withFoeHp(after.situation, hp) };
}
