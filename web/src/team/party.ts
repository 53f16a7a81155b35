import type { Pokemon } from "../engine/types";
import type { Forms, Team } from "../state/forms";

type Plan = Forms["plan"];

export function isHurt({ hp, stats, status }: Pokemon): boolean {
  return Boolean(status) || (hp ?? Infinity) < (stats?.[0] ?? 0);
}

export function healed(pokemon: Pokemon): Pokemon {
  return { ...pokemon, hp: undefined, pp: undefined, status: undefined, sleep_turns: undefined };
}

/** A plan's `risk`, from each party member's weight if it has one. */
export function riskOf(weights: (number | undefined)[]): Plan["risk"] {
  const entries = weights.flatMap((weight, index) => (weight === undefined ? [] : [[index + 1, weight] as const]));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The team with its members in another order. The aim names them by slot, so it has to follow. */
export function rearranged(team: Team, plan: Plan, party: Pokemon[]): { team: Team; plan: Plan } {
  const isProtected = (pokemon: Pokemon) => plan.protect?.includes(`${team.party.indexOf(pokemon) + 1}`);
  const protect = plan.protect && party.flatMap((pokemon, index) => (isProtected(pokemon) ? [`${index + 1}`] : []));
  const risk = riskOf(party.map((pokemon) => plan.risk?.[team.party.indexOf(pokemon) + 1]));
  return { team: { ...team, party }, plan: { ...plan, protect, risk } };
}

/** The same, with those in these slots, from 1, at its head. */
export function ledBy(team: Team, plan: Plan, slots: readonly number[] = []): { team: Team; plan: Plan } {
  const leads = slots.flatMap((slot) => team.party[slot - 1] ?? []);
  return rearranged(team, plan, [...leads, ...team.party.filter((pokemon) => !leads.includes(pokemon))]);
}
